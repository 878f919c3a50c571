//! Trying extra grids on a solution that has failed, and remembering all that it did.

use std::collections::hash_map::{Entry, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::run::on_threads;
use super::trial::Trial;
use super::{Fault, Outcome};
use crate::grid::{Cost, Grid};

/// Running out of time on a grid this small is a hang, not slowness.
pub const HANG_CELLS: usize = 20;
/// A grid that passed is kept as evidence while it is this small.
pub const KEPT_CELLS: usize = 10_000;
/// A safety net for slow programs. The budgets that normally end a search are counts of runs.
const CLOCK: Duration = Duration::from_secs(30);

#[derive(Clone, Debug)]
pub struct Observation {
    pub grid: Grid,
    pub expected: Cost,
    pub outcome: Outcome,
    pub fault: Option<Fault>,
}

pub struct Probe {
    pub grid: Grid,
    /// Whether a hang is what is being looked for, so that a short wait will do.
    pub should_hang: bool,
}

pub struct Lab<'a> {
    pub trial: &'a Trial<'a>,
    /// In the order made, no grid twice. A large grid that passed is left out, to save memory.
    pub observations: Vec<Observation>,
    /// How every grid fared, by its fingerprint.
    faults: HashMap<u64, Option<Fault>>,
    /// Long enough for a small grid, if the solution is going to answer it at all.
    short_limit: Duration,
    hangs: bool,
    /// Whether every run gets a fresh process.
    pub isolated: bool,
    /// Runs left in the present budget.
    budget: usize,
    deadline: Instant,
    pub cut_short: bool,
}

impl<'a> Lab<'a> {
    /// What a run that hits a limit takes out of a budget, since it takes so much longer.
    pub const LIMIT_COST: usize = 100;
    /// A crash may have to fill a deep stack first, and a class then needs a new process.
    const CRASH_COST: usize = 4;
    /// A large grid counts as one more run for each of this many cells.
    const CELLS_A_RUN: usize = 5_000;

    /// `usual` is how long the solution takes on a small grid, if it has ever finished one.
    pub fn new(trial: &'a Trial<'a>, usual: Duration) -> Lab<'a> {
        let short_limit = (trial.time_limit / 25)
            .max(usual * 8)
            .max(Duration::from_millis(50))
            .min(trial.time_limit);
        let (observations, faults) = Default::default();
        let deadline = Instant::now() + CLOCK;
        Lab {
            trial,
            observations,
            faults,
            short_limit,
            hangs: false,
            isolated: false,
            budget: 0,
            deadline,
            cut_short: false,
        }
    }

    pub fn record(&mut self, observation: Observation) {
        self.hangs |= observation.outcome == Outcome::TimeLimit;
        if let Entry::Vacant(new) = self.faults.entry(fingerprint(&observation.grid)) {
            new.insert(observation.fault);
            if observation.fault.is_some() || observation.grid.size().area() <= KEPT_CELLS {
                self.observations.push(observation);
            }
        }
    }

    /// Forgets all but the first `count` observations.
    pub fn truncate(&mut self, count: usize) {
        self.observations.truncate(count);
        let kept = self.observations.iter().map(|seen| (fingerprint(&seen.grid), seen.fault));
        self.faults = kept.collect();
    }

    pub fn has_seen(&self, grid: &Grid) -> bool {
        self.faults.contains_key(&fingerprint(grid))
    }

    /// Allows this many more runs, in place of whatever was left.
    pub fn allow(&mut self, runs: usize) {
        self.budget = runs;
    }

    pub fn is_spent(&mut self) -> bool {
        self.cut_short |= self.budget > 0 && Instant::now() > self.deadline;
        self.budget == 0 || self.cut_short
    }

    /// Whether the grid fails in just this way. Once the budget is spent, no new grid does.
    pub fn fails(&mut self, grid: &Grid, fault: Fault) -> anyhow::Result<bool> {
        self.observe(&[Probe { grid: grid.clone(), should_hang: fault == Fault::TimeLimit }])?;
        Ok(self.faults.get(&fingerprint(grid)) == Some(&Some(fault)))
    }

    /// Runs those of the probes that are new, unless the budget is spent.
    pub fn observe(&mut self, probes: &[Probe]) -> anyhow::Result<()> {
        let new: Vec<&Probe> = probes.iter().filter(|probe| !self.has_seen(&probe.grid)).collect();
        if new.is_empty() || self.is_spent() {
            return Ok(());
        }
        let (trial, isolated) = (self.trial, self.isolated);
        let (short, hangs) = (self.short_limit, self.hangs);
        let run = |Probe { grid, should_hang }: &Probe| -> anyhow::Result<Observation> {
            let time_limit = match (should_hang, hangs) {
                (true, _) => short,
                (false, true) => (short * 4).min(trial.time_limit),
                (false, false) => trial.time_limit,
            };
            if isolated {
                trial.solver.forget();
            }
            let expected = trial.standard.problem.expected(grid);
            let (fault, reply) = trial.attempt(grid, expected, time_limit, false, &|| false)?;
            Ok(Observation { grid: grid.clone(), expected, outcome: reply.outcome, fault })
        };
        let waiting = Mutex::new(new.iter().enumerate());
        let next = || waiting.lock().ok()?.next();
        let job = || {
            std::iter::from_fn(next).map(|(number, probe)| (number, run(probe))).collect::<Vec<_>>()
        };
        let mut made: Vec<_> =
            on_threads(trial.jobs.min(new.len()), job).into_iter().flatten().collect();
        made.sort_by_key(|(number, _)| *number);
        for (_, observation) in made {
            let observation = observation?;
            let cost = match observation.outcome {
                Outcome::TimeLimit | Outcome::MemoryLimit | Outcome::OutputLimit => Lab::LIMIT_COST,
                Outcome::Crash(_) => Lab::CRASH_COST,
                Outcome::Answer(_) | Outcome::BadOutput(_) => 1,
            };
            let surcharge = observation.grid.size().area() / Lab::CELLS_A_RUN;
            self.budget = self.budget.saturating_sub(cost + surcharge);
            self.record(observation);
        }
        Ok(())
    }
}

fn fingerprint(grid: &Grid) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(grid)
}
