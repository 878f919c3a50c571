//! Going straight to a grid that runs out of time, while the suite is still on its way to one.

use std::sync::OnceLock;

use super::run::{Fault, Runner, Witness};
use super::suite::HardShape;
use crate::process::Job;

/// The first two have only a share of the time limit, and few exponential methods finish both.
const SIDES: [usize; 4] = [13, 19, 32, 64];

/// A race with the suite. The first to find a failure cancels the other.
pub struct Shortcut {
    pub job: Job,
    found: OnceLock<Option<Witness>>,
}

impl Shortcut {
    pub fn new() -> Shortcut {
        Shortcut { job: Job::new(), found: OnceLock::new() }
    }

    /// Tries a shape on which a solution's work explodes, or waits for the call that is doing so. The
    /// suite must not be using this runner's solver.
    pub fn follow(&self, runner: Runner, shape: HardShape) -> Option<()> {
        let (problem, runner) = (runner.problem, runner.in_job(&self.job));
        let too_much = |side| {
            let grid = shape.square(problem, side)?;
            let (fault, reply) = runner.run(&grid, false).ok()?;
            let fault = fault.filter(|it| matches!(it, Fault::TimeLimit | Fault::MemoryLimit))?;
            let expected = problem.expected(&grid).ok()?;
            Some(Witness::new(grid, expected, fault, reply))
        };
        let sides = SIDES.into_iter().take_while(|_| !self.job.is_cancelled());
        self.found.get_or_init(|| { sides }.find_map(too_much)).as_ref()?;
        self.job.cancel();
        Some(())
    }

    /// Ends the race. If this gives a failure, the suite may have been stopped, and its own is void.
    pub fn finish(&self) -> Option<Witness> {
        // A run that is cancelled looks like one that ran out of time.
        let found = self.found.get().cloned().flatten();
        self.job.cancel();
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;
    use crate::judge::Options;
    use crate::solver::{Function, Outcome};

    /// The cells of the grid that it finds, and whether it stopped the suite.
    fn followed(most_cells: usize) -> (Option<usize>, bool) {
        let solver = Function(|grid: &Grid| match grid.size().area() > most_cells {
            true => (Outcome::TimeLimit, None),
            false => (Outcome::Answer((-7).into()), None),
        });
        let (time_limit, check_matrix) = Default::default();
        let options =
            Options { seed: 1, jobs: 1, time_limit, memory_limit: 1, check_matrix, is_paced: true };
        let (shortcut, problem) = (Shortcut::new(), crate::problems::find("1631").unwrap());
        shortcut.follow(Runner::new(problem, &solver, &options), HardShape::Ramp);
        let has_stopped = shortcut.job.is_cancelled();
        (shortcut.finish().map(|it| it.grid.size().area()), has_stopped)
    }

    #[test]
    fn the_first_grid_that_runs_out_of_time_stops_the_suite() {
        assert_eq!([100, 200, 400].map(followed), [169, 361, 1024].map(|it| (Some(it), true)));
    }

    #[test]
    fn any_other_failure_is_left_to_the_suite() {
        assert_eq!(followed(5_000), (None, false));
    }
}
