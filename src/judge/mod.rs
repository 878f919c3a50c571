//! Deciding whether a solution is right and, when it is not, finding out why.
//!
//! Each stage is a folder, and imports only from those before it: `suite`, `run`, `shrink`,
//! `diagnose`, `record`, `explain`, `repair`. All may use `matrix`. What comes out is data, for `view` to put into words.

mod check;
mod count;
mod diagnose;
mod explain;
#[cfg(test)]
mod family_tests;
mod grade;
mod group;
mod inspect;
mod investigate;
mod matrix;
mod mutants;
mod names;
mod record;
mod repair;
mod report;
mod run;
#[cfg(test)]
mod sample_tests;
mod shortcut;
mod shrink;
mod stop;
mod suite;
#[cfg(test)]
mod tests;
mod trust;

pub use check::{Check, check};
pub use diagnose::{Begins, Bias, Evidence, Feature, Measure, OnlyWhen, Pattern};
pub use explain::{
    Action, Clue, ClueSource, Fact, Growth, Inputs, Misprint, Order, Repetition, Replay, Traced,
    Waste, Work,
};
pub use grade::{Depth, grade};
pub use group::{CommonMistake, GradedFile, Group};
pub use matrix::{Comparison, Derivation, Leniency, TableDoubt, compare};
pub use mutants::{Mutant, mutants};
pub use record::{Datum, Effect, StepKind};
pub use report::{
    Costs, Failure, Finding, Judgement, Location, NotRecorded, Preview, Progress, Report,
    SearchEnd, SingleCell, Verdict,
};
pub use run::{Caveat, Fault, HANG_CELLS, Options, SuiteRun, Witness};
pub use stop::{Stop, StopReason};
pub use suite::{Origin, Suite, exposing, exposing_all};
pub use trust::try_judge;
