//! Going straight to a grid that runs out of time, while the suite is still on its way to one.

use std::sync::Mutex;

use super::run::{Fault, Runner, Terms, Witness};
use super::suite::HardShape;
use crate::process::{Job, lock};
use crate::solver::Source;

/// Such grids still have only a share of the time limit, and no exponential method finishes the last.
const SIDES: [usize; 2] = [13, 19];

/// A race with the suite. Whichever ends first cancels the other.
pub struct Shortcut {
    pub job: Job,
    found: Mutex<Option<Witness>>,
}

impl Shortcut {
    pub fn new() -> Shortcut {
        Shortcut { job: Job::new(), found: Mutex::default() }
    }

    /// Runs the solution, in a process of its own, on a shape on which its work explodes.
    pub fn follow(&self, terms: Terms, source: Source, shape: HardShape) -> Option<()> {
        let (problem, solver) = (terms.entry.problem, source.solver(source.launch.clone()));
        let runner = Runner::new(problem, solver.as_ref(), terms.options).in_job(&self.job);
        let too_much = |side| {
            let grid = shape.square(problem, side)?;
            let (fault, reply) = runner.run(&grid, false).ok()?;
            let fault = fault.filter(|it| matches!(it, Fault::TimeLimit | Fault::MemoryLimit))?;
            let expected = problem.expected(&grid).ok()?;
            Some(Witness::new(grid, expected, fault, reply))
        };
        *lock(&self.found) = Some(SIDES.into_iter().find_map(too_much)?);
        self.job.cancel();
        Some(())
    }

    /// Ends the race. If this gives a failure, the suite may have been stopped, and its own is void.
    pub fn finish(&self) -> Option<Witness> {
        // A run that is cancelled looks like one that ran out of time.
        let found = lock(&self.found).take();
        self.job.cancel();
        found
    }
}
