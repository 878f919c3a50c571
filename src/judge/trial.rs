//! A solution, and the terms on which it is run.

use std::time::Duration;

use super::tables::Standard;
use super::{Fault, Reply, Request, Solver};
use crate::grid::{Cost, Grid};

pub struct Trial<'a> {
    pub solver: &'a dyn Solver,
    pub standard: Standard,
    pub time_limit: Duration,
    pub memory_limit: u64,
    pub jobs: usize,
}

impl Trial<'_> {
    pub fn attempt(
        &self,
        grid: &Grid,
        expected: Cost,
        time_limit: Duration,
        wants_tables: bool,
        cancelled: &(dyn Fn() -> bool + Sync),
    ) -> anyhow::Result<(Option<Fault>, Reply)> {
        let wants_tables = wants_tables || self.standard.check_matrix;
        let reply = self.solver.run(
            grid,
            &Request { time_limit, memory_limit: self.memory_limit, wants_tables, cancelled },
        )?;
        Ok((self.standard.fault(grid, expected, &reply), reply))
    }

    /// Runs one grid under the full limits, first in a fresh process where that makes a difference.
    pub fn alone(&self, grid: &Grid, wants_tables: bool) -> anyhow::Result<(Option<Fault>, Reply)> {
        self.solver.forget();
        self.attempt(
            grid,
            self.standard.problem.expected(grid),
            self.time_limit,
            wants_tables,
            &|| false,
        )
    }
}
