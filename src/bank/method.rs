//! The methods that a candidate may plan, and how a problem rates each.

use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::problems::MistakeId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    TwoLoops,
    Queue,
    Deque,
    Heap,
    BinarySearch,
    UnionFind,
    Dfs,
    Greedy,
    // Each of the rest is heard only on a problem that rates it.
    FloodFill,
    /// One search that starts from all the sources together.
    ManySources,
    /// A search inwards from the cells on the border.
    FromTheEdge,
    /// A fresh search from each cell.
    EachCell,
    /// A fresh search from each source, such as a gate or a building.
    EachSource,
    /// A search whose state has more in it than the cell.
    States,
    /// Numbering the regions, and keeping the size of each.
    Labels,
    /// Recursion that remembers each cell's result.
    Memo,
    /// Taking the cells in an order in which each needs only those before it.
    Topological,
    Backtracking,
    /// A separate search for each word.
    EachWord,
    Trie,
    /// From a corner, dropping a row or a column at each step.
    Staircase,
    /// A binary search in each row.
    EachRow,
    /// One search of all the cells, as if they were a single sorted list.
    OneList,
    /// Looking at every cell, or trying every candidate.
    Scan,
    /// Writing into a second grid.
    Copy,
    /// Changing cells as they are met, with no record of what they held.
    Overwrite,
    /// Ring by ring, between four bounds.
    Rings,
    /// Walking on, and turning where the way is blocked.
    Turning,
    /// Two reflections, such as a transpose and a reversal.
    Transpose,
    /// Keeping notes in the grid itself.
    Markers,
    /// A set or a list of flags for each row, column or box.
    Sets,
}

impl Method {
    /// Whether it is heard on every problem.
    pub fn is_general(self) -> bool {
        self <= Method::Greedy
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Soundness {
    Best,
    /// Right, where a method that takes less time or space is too.
    Slower,
    /// In its usual form, it fails on some grid.
    Flawed,
    /// Not known to be right, or to be wrong.
    Unproven,
    /// The problem rates no methods.
    Open,
}

/// How time grows with the number of cells. One letter may stand for a side or for all the cells,
/// so O(n) and O(n²) are both linear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Growth {
    /// A constant, or a logarithm.
    Sublinear,
    /// With the sides and not the cells: O(m + n), or O(m log n).
    Sides,
    Linear,
    /// The cells times a logarithm, of their number or of their values.
    Logarithmic,
    Polynomial,
    Exponential,
}

/// What an interviewer makes of one method, on a problem that has no cost matrix.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct RatedPlan {
    pub method: Method,
    pub standing: Soundness,
    /// What a candidate's bound is held to. With none, no bound is marked right or wrong.
    pub growth: Option<Growth>,
    /// To follow "Its time is".
    #[serde(default)]
    pub time: String,
    /// A sentence or two. For a flawed plan, it follows the grid that breaks it.
    #[serde(default)]
    pub remark: String,
    /// For a flawed plan: the mistake that is its usual form.
    pub mistake: Option<Spanned<MistakeId>>,
}
