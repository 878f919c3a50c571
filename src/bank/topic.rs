//! The things that a candidate may ask of any problem.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    Size,
    Values,
    Empty,
    SingleCell,
    Moves,
    Revisit,
    Reachable,
    /// The path, or only the number.
    Output,
    /// Whether the input may be changed.
    Mutate,
    Overflow,
    Library,
    Complexity,
}

impl Topic {
    pub const ALL: [(Topic, &str); 12] = [
        (Topic::Size, "size"),
        (Topic::Values, "values"),
        (Topic::Empty, "empty"),
        (Topic::SingleCell, "single-cell"),
        (Topic::Moves, "moves"),
        (Topic::Revisit, "revisit"),
        (Topic::Reachable, "reachable"),
        (Topic::Output, "output"),
        (Topic::Mutate, "mutate"),
        (Topic::Overflow, "overflow"),
        (Topic::Library, "library"),
        (Topic::Complexity, "complexity"),
    ];

    pub fn id(self) -> &'static str {
        Topic::ALL[self as usize].1
    }

    pub fn find(id: &str) -> Option<Topic> {
        Topic::ALL.iter().find(|(_, known)| *known == id).map(|(topic, _)| *topic)
    }
}
