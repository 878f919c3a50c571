//! The methods that a candidate may plan.

use serde::{Deserialize, Serialize};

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
}
