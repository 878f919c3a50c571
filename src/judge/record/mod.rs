//! Recording a run of the user's own code, statement by statement.
//!
//! Probes report only values. A write, a push or a pop is the difference between two of them, so it
//! is seen however the code spells it.

mod calls;
mod datum;
mod effects;
mod probes;
mod recorder;
mod recording;
mod refusals;
#[cfg(test)]
pub mod stored_tests;
mod workbench;

pub use datum::Datum;
pub use recorder::Recorder;
pub use recording::{Effect, Recording, Step, StepKind};
pub use workbench::{Control, Logs, Replica, Workbench};
