//! Running the solution: on the suite, and on whatever grids the later stages ask about.

mod cases;
mod observation;
mod pace;
mod prober;
mod protocol;
mod runner;
pub mod sequence;
#[cfg(test)]
mod tests;
mod whole;

pub use cases::{Caveat, Pass, SuiteRun, run_suite};
pub use observation::{Fault, Observation, Scale};
pub use prober::{Probe, Prober};
pub use protocol::{FirstContact, first_contact};
pub use runner::{Options, Runner, Terms, Witness};
pub use whole::{misuses_memory, run_whole};

/// Running out of time on a grid this small is a hang, not slowness.
pub const HANG_CELLS: usize = 20;
