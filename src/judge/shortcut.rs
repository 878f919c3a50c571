//! Going straight to a grid that runs out of time, while the suite is still on its way to one.

use std::sync::Mutex;

use super::run::{Fault, Runner, Witness};
use super::suite::HardShape;
use crate::process::{Job, lock};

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

    /// Tries a shape on which a solution's work explodes. The suite must not be using this runner's solver.
    pub fn follow(&self, runner: Runner, shape: HardShape) -> Option<()> {
        let (problem, runner) = (runner.problem, runner.in_job(&self.job));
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
        assert_eq!([followed(100), followed(200)], [(Some(169), true), (Some(361), true)]);
    }

    #[test]
    fn any_other_failure_is_left_to_the_suite() {
        assert_eq!(followed(400), (None, false));
    }
}
