//! Running a solution on one grid, and judging its reply.

use std::time::Duration;

use super::observation::Fault;
use crate::bank::BankEntry;
use crate::grid::{Answer, Grid, Size};
use crate::judge::matrix::{Comparison, TableDoubt, cost_table};
use crate::judge::suite::Suite;
use crate::problems::Problem;
use crate::process::{Deadline, Job, Timing};
use crate::solver::{Interface, Obstacle, Outcome, Reply, Request, Solver, TableSource, obstacle};

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub seed: u64,
    pub jobs: usize,
    /// The solver's own default when `None`.
    pub time_limit: Option<Duration>,
    /// In bytes.
    pub memory_limit: u64,
    pub check_matrix: bool,
    /// Whether to keep the wait short: by less time for small grids, and by the order of the cases.
    pub is_paced: bool,
}

impl Options {
    /// With room for what they keep beside each block.
    pub fn for_sanitisers(&self) -> Options {
        Options { memory_limit: 4 * self.memory_limit, ..*self }
    }
}

/// All that a solution is held to.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub entry: &'a BankEntry,
    pub suite: &'a Suite,
    pub options: &'a Options,
}

/// A grid that the solution fails.
#[derive(Clone)]
pub struct Witness {
    pub grid: Grid,
    pub expected: Answer,
    pub fault: Fault,
    pub reply: Reply,
    /// The size of the case that failed first, if this is another grid.
    pub shrunk_from: Option<Size>,
    /// Whether the clock, and not a budget of runs, ended the search.
    pub cut_short: bool,
}

impl Witness {
    pub fn new(grid: Grid, expected: Answer, fault: Fault, reply: Reply) -> Witness {
        Witness { grid, expected, fault, reply, shrunk_from: None, cut_short: false }
    }

    /// Whether a method that had to change its argument in place left it as it was.
    pub fn is_unchanged(&self) -> bool {
        self.fault == Fault::WrongAnswer
            && self.reply.outcome.answer() == Some(&(&self.grid).into())
    }

    /// Whether such a method gave its result back instead.
    pub fn returns_a_new_grid(&self) -> bool {
        let is_its_result = |returned: &Answer| {
            *returned == self.expected
                || self.is_unchanged() && Some(returned) != self.reply.outcome.answer()
        };
        self.fault == Fault::WrongAnswer && self.reply.ignored.as_ref().is_some_and(is_its_result)
    }
}

/// A solution, and the terms on which it is run.
#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub problem: &'static dyn Problem,
    pub solver: &'a dyn Solver,
    /// For a grid of any size but the smallest.
    pub time_limit: Duration,
    /// When a paced run must be over.
    pub deadline: Option<Deadline>,
    /// The solution runs within it, and whatever knows the right answers does not.
    pub(super) job: Option<&'a Job>,
    pub(super) options: &'a Options,
}

impl<'a> Runner<'a> {
    pub fn new(
        problem: &'static dyn Problem,
        solver: &'a dyn Solver,
        options: &'a Options,
    ) -> Self {
        let time_limit = options.time_limit.unwrap_or(solver.default_time_limit());
        Runner { problem, solver, time_limit, deadline: None, job: None, options }
    }

    /// In a paced run, a grid of fewer than 400 cells gets its share of the limit.
    pub fn limit_for(&self, cells: usize) -> Duration {
        let share = self.time_limit.mul_f64(cells as f64 / 400.0);
        let least = self.solver.least_time_limit().filter(|_| self.options.is_paced);
        least.map_or(self.time_limit, |least| share.max(least).min(self.time_limit))
    }

    /// The same with a shorter limit.
    pub fn within(&self, limit: Duration) -> Self {
        Runner { time_limit: limit.min(self.time_limit), ..*self }
    }

    pub fn in_job(&self, job: &'a Job) -> Self {
        Runner { job: Some(job), ..*self }
    }

    pub fn has_time_for(&self, work: Duration) -> bool {
        self.deadline.is_none_or(|deadline| work < deadline.left())
    }

    pub(super) fn timing(&self) -> Timing {
        if self.options.time_limit.is_some() { Timing::WallClock } else { Timing::Own }
    }

    /// The crash as the sanitisers tell it, if there are any and they see it too.
    pub fn closer_look(&self, grid: &Grid) -> Option<Reply> {
        let solver = self.solver.sanitised()?;
        let options = &self.options.for_sanitisers();
        let (fault, reply) =
            Runner { solver: solver.as_ref(), options, ..*self }.run(grid, false).ok()?;
        (fault == Some(Fault::Crash)).then_some(reply)
    }

    /// What confinement refused the solution as it failed, given the last grid that it passed.
    pub fn obstacle(&self, failed: &Witness, last: Option<&Grid>) -> Option<Obstacle> {
        let (time_limit, memory_limit) = (self.time_limit, self.options.memory_limit);
        let request = Request {
            returns: self.problem.returns(),
            time_limit,
            timing: Timing::Own,
            memory_limit,
            wants_tables: false,
        };
        obstacle(self.solver, &failed.grid, &failed.reply, last, &request)
    }

    pub fn shares_a_process(&self) -> bool {
        matches!(self.solver.interface(), Interface::Class { .. })
    }

    pub(super) fn is_program(&self) -> bool {
        matches!(self.solver.interface(), Interface::Program(_))
    }

    /// Capturing tables can slow a solution down, so a large witness goes without.
    pub fn gathers_tables(grid: &Grid) -> bool {
        grid.size().area() <= 10_000
    }

    pub(super) fn attempt(
        &self,
        grid: &Grid,
        expected: &Answer,
        wants_tables: bool,
    ) -> anyhow::Result<(Option<Fault>, Reply)> {
        let Options { memory_limit, check_matrix, .. } = *self.options;
        let (time_limit, timing) = (self.limit_for(grid.size().area()), self.timing());
        let wants_tables = wants_tables || check_matrix;
        let request = Request {
            returns: self.problem.returns(),
            time_limit,
            timing,
            memory_limit,
            wants_tables,
        };
        let run = || self.solver.run(grid, &request);
        let mut reply = self.job.map_or_else(run, |job| job.run(run))?;
        if reply.outcome == Outcome::TimeLimit {
            reply.elapsed = time_limit;
        }
        let fault = match &reply.outcome {
            Outcome::Answer(answer) if answer != expected => Some(Fault::WrongAnswer),
            Outcome::Answer(_) if check_matrix => match self.matrix(grid, expected, &reply) {
                Ok((_, comparison)) => comparison.first_wrong.map(|_| Fault::WrongMatrix),
                Err(_) => Some(Fault::MissingMatrix),
            },
            Outcome::Answer(_) => None,
            Outcome::BadOutput(_) => Some(Fault::BadOutput),
            Outcome::Crash(_) => Some(Fault::Crash),
            Outcome::TimeLimit => Some(Fault::TimeLimit),
            Outcome::MemoryLimit => Some(Fault::MemoryLimit),
            Outcome::OutputLimit => Some(Fault::OutputLimit),
        };
        Ok((fault, reply))
    }

    pub fn run(&self, grid: &Grid, wants_tables: bool) -> anyhow::Result<(Option<Fault>, Reply)> {
        self.attempt(grid, &self.problem.expected(grid)?, wants_tables)
    }

    /// Runs the grid first in a fresh process, where that makes a difference.
    pub fn alone(&self, grid: &Grid, wants_tables: bool) -> anyhow::Result<(Option<Fault>, Reply)> {
        self.solver.restart();
        self.run(grid, wants_tables)
    }

    /// The grid as a witness, if it fails in this way once more, alone and under the full limits.
    pub fn confirm(&self, grid: &Grid, fault: Fault) -> anyhow::Result<Option<Witness>> {
        let answers = matches!(
            fault,
            Fault::WrongAnswer | Fault::WrongMatrix | Fault::MissingMatrix | Fault::BadOutput
        );
        let (again, reply) = self.alone(grid, answers && Runner::gathers_tables(grid))?;
        let witness = Witness::new(grid.clone(), self.problem.expected(grid)?, fault, reply);
        Ok((again == Some(fault)).then_some(witness))
    }

    pub fn matrix(
        &self,
        grid: &Grid,
        expected: &Answer,
        reply: &Reply,
    ) -> Result<(TableSource, Comparison), Option<TableDoubt>> {
        let (is_program, is_required) = (self.is_program(), self.options.check_matrix);
        cost_table(
            self.problem.paths().ok_or(None)?,
            grid,
            expected.int().ok_or(None)?,
            reply,
            is_program,
            is_required,
        )
    }

    /// How many may run the solution at once.
    pub(super) fn threads(&self) -> usize {
        if self.shares_a_process() { 1 } else { self.options.jobs }
    }

    /// One for a single case, within any that the runner has.
    pub(super) fn new_job(&self) -> Job {
        self.job.map_or_else(Job::new, |job| job.run(Job::new))
    }
}
