//! Building a copy of a solution with probes in it, and running that.

use std::sync::Arc;

use super::probes::{Log, Probes};
use super::{Control, Logs, Recording, Replica, Workbench};
use crate::grid::Grid;
use crate::languages::code::Code;
use crate::solver::Outcome;

const MOST_STEPS: usize = 30_000;
/// A hang needs fewer to show itself.
const STEPS_OF_A_HANG: usize = 6_000;

pub struct Recorder {
    probes: Probes,
    replica: Replica,
}

impl Recorder {
    /// A larger grid would give more steps than anyone could follow.
    pub const MOST_CELLS: usize = 150;

    pub fn build(workbench: &Workbench, code: Arc<Code>) -> Option<Recorder> {
        let probes = Probes::new(code);
        let (replica, _) = workbench.build_woven(&probes.code, |refused| probes.weave(refused))?;
        Some(Recorder { probes, replica })
    }

    /// Stops the run after `most` steps.
    pub(super) fn log(&self, workbench: &Workbench, grid: &Grid, most: usize) -> Option<Log> {
        let control = Control { edit: 0, fuel: most + 1, logs: Logs::StepsAndValues };
        let outcome = workbench.run(&self.replica, grid, control)?;
        let (text, is_whole) = self.replica.log();
        let arrivals = text.lines().filter(|line| !line.contains(' ')).count();
        Some(Log { outcome, text, is_cut: arrivals >= most || !is_whole })
    }

    /// How many steps it takes on a grid, up to `most`, and what comes of them.
    pub fn count(
        &self,
        workbench: &Workbench,
        grid: &Grid,
        most: usize,
    ) -> Option<(usize, Outcome)> {
        let control = Control { edit: 0, fuel: most + 1, logs: Logs::Steps };
        let outcome = workbench.run(&self.replica, grid, control)?;
        Some((self.replica.log().0.lines().count(), outcome))
    }

    pub fn record(&self, workbench: &Workbench, grid: &Grid, most: usize) -> Option<Recording> {
        self.probes.read(grid, self.log(workbench, grid, most)?)
    }

    /// The run on a small grid, if the copy has the outcome that the solution has there.
    pub fn repeat(&self, workbench: &Workbench, grid: &Grid, own: &Outcome) -> Option<Recording> {
        let most = if own.is_endless() { STEPS_OF_A_HANG } else { MOST_STEPS };
        let grid = Some(grid).filter(|grid| grid.size().area() <= Recorder::MOST_CELLS)?;
        self.record(workbench, grid, most).filter(|recording| recording.is_faithful_to(own))
    }
}
