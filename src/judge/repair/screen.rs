//! The grids on which edits are tried before the suite, in the order that rejects them soonest.

use std::collections::HashSet;

use itertools::Itertools;

use super::search::{PROGRESS, Reach, SMALL_CELLS};
use crate::grid::{Answer, Grid};
use crate::judge::record::{Control, Logs, Workbench};
use crate::judge::run::{Observation, Terms, Witness};
use crate::judge::suite::probe_pool;
use crate::solver::{Outcome, Solver};

/// How many probes a right method may pass for each cell, until the solution shows that it needs more.
const LEAST_FUEL: usize = 120;
/// However many a slow one needs, a cure for its slowness passes no more than this.
const FUEL_OF_A_CURE: usize = 400;
const MOST_LEFT: usize = 3;

pub struct Screening {
    /// The witness first.
    cases: Vec<(Grid, Answer)>,
    /// How many after the witness the solution gets right as it is.
    kept: usize,
    /// How many after those it gets wrong.
    failed: usize,
    /// More that it gets right, for an edit that fixes only some.
    spare: Vec<(Grid, Answer)>,
    /// Whether the witness fails only by taking too many steps.
    is_slow: bool,
    /// What the solution answers, on a few small grids.
    known: Vec<(Grid, Outcome)>,
    fuel: usize,
    /// A few that an earlier edit leaves failing. One on top of it must fix one of them.
    left: Vec<usize>,
}

impl Screening {
    /// A program, which takes a process for each grid, gets fewer.
    pub fn new(
        terms: Terms,
        witness: &Witness,
        tried: &[Observation],
        is_program: bool,
    ) -> Screening {
        let (problem, count) = (terms.entry.problem, if is_program { 32 } else { 96 });
        let small =
            || tried.iter().filter(|seen| (2..=SMALL_CELLS).contains(&seen.grid.size().area()));
        let spread = |has_failed: bool, most: usize| {
            let all = small()
                .filter(|seen| seen.fault.is_some() == has_failed && seen.grid != witness.grid)
                .sorted_by_key(|seen| seen.grid.size().area())
                .collect_vec();
            all.iter().step_by(all.len().div_ceil(most).max(1)).copied().collect_vec()
        };
        let (passed, failed) = (spread(false, count / 8), spread(true, count / 4));
        let answered = passed.iter().chain(&failed).filter(|seen| {
            matches!(seen.outcome, Outcome::Answer(_) | Outcome::BadOutput(_))
                && seen.grid.size().area() <= 30
        });
        let known =
            answered.map(|seen| (seen.grid.clone(), seen.outcome.clone())).take(10).collect();
        let fresh = probe_pool(problem, terms.options.seed)
            .filter(|grid| (2..=SMALL_CELLS).contains(&grid.size().area()))
            .take(count);
        // These come last, so that an edit which leaves only them is the one that gets furthest.
        let single = tried.iter().filter(|seen| seen.grid.size().area() == 1);
        let old = passed.iter().chain(&failed).map(|seen| seen.grid.clone());
        let grids = old.chain(fresh).chain(single.map(|seen| seen.grid.clone()));
        let others = grids
            .unique()
            .filter(|grid| *grid != witness.grid)
            // An edit that gets past these meets the same failing reference again in the suite.
            .map_while(|grid| problem.expected(&grid).ok().map(|answer| (grid, answer)));
        let witness = (witness.grid.clone(), witness.expected.clone());
        let cases = [witness].into_iter().chain(others).collect();
        let spare =
            spread(false, count / 2).into_iter().map(|it| (it.grid.clone(), it.expected.clone()));
        let (kept, failed, spare) = (passed.len(), failed.len(), spare.collect());
        Screening {
            cases,
            kept,
            failed,
            spare,
            is_slow: false,
            known,
            fuel: LEAST_FUEL,
            left: Vec::new(),
        }
    }

    pub fn witness(&self) -> &Grid {
        &self.cases[0].0
    }

    /// Adds a grid that an edit failed in the suite.
    pub fn learn(&mut self, grid: Grid, expected: Answer) {
        self.cases.push((grid, expected));
    }

    fn control(&self, edit: usize, grid: &Grid) -> Control {
        let fuel = if self.is_slow && grid == self.witness() { FUEL_OF_A_CURE } else { self.fuel };
        Control { edit, fuel: (fuel * (grid.size().area() + 4)).min(1 << 30), logs: Logs::Nothing }
    }

    /// Finds how much fuel the woven solution needs with no edit on. False if it mostly answers
    /// unlike the original. Code that reads past an array may do so now and then.
    pub fn calibrate(&mut self, workbench: &Workbench, woven: &dyn Solver) -> bool {
        (self.fuel, self.left) = (LEAST_FUEL / 2, Vec::new());
        let mut best = (0, 0);
        for _ in 0..6 {
            let agrees = |(grid, outcome): &&(Grid, Outcome)| {
                workbench.run(woven, grid, self.control(0, grid)).as_ref() == Some(outcome)
            };
            let agreed = self.known.iter().filter(agrees).count();
            if agreed > best.0 || self.known.is_empty() {
                best = (agreed, 2 * self.fuel);
            }
            if agreed == self.known.len() {
                break;
            }
            self.fuel *= 6;
        }
        self.fuel = best.1;
        2 * best.0 >= self.known.len()
    }

    /// For a woven copy of code that has one edit in it already.
    pub fn build_on(&mut self, workbench: &Workbench, woven: &dyn Solver) {
        let fails = |&place: &usize| {
            let (grid, expected) = &self.cases[place];
            let outcome = workbench.run(woven, grid, self.control(0, grid));
            outcome.is_none_or(|it| it.answer() != Some(expected))
        };
        self.left = (0..self.cases.len()).filter(fails).take(MOST_LEFT).collect();
    }

    /// In place of a witness that is too large to run often: a smaller grid that takes too many steps.
    pub fn put_first(&mut self, grid: Grid, expected: Answer) {
        (self.cases[0], self.is_slow) = ((grid, expected), true);
    }

    pub fn try_edit(&self, workbench: &Workbench, solver: &dyn Solver, edit: usize) -> Reach {
        let passes = |(grid, expected): &(Grid, Answer)| {
            let run = || workbench.run(solver, grid, self.control(edit, grid));
            // An earlier edit may have spoilt the memory of the process, which a crash replaces.
            let outcome = match run() {
                Some(Outcome::Crash(_)) if grid != self.witness() => run(),
                outcome => outcome,
            };
            outcome.is_some_and(|it| it.answer() == Some(expected))
        };
        if !self.left.is_empty() && !self.left.iter().any(|&it| passes(&self.cases[it])) {
            return Reach::Nowhere;
        }
        let (old, new) =
            self.cases[1..].split_at((self.kept + self.failed).min(self.cases.len() - 1));
        let (kept, failed) = old.split_at(self.kept.min(old.len()));
        let is_large = self.is_slow || self.witness().size().area() > SMALL_CELLS;
        let [first, second] =
            if is_large { [kept, &self.cases[..1]] } else { [&self.cases[..1], kept] };
        if !first.iter().chain(second).all(passes) {
            return Reach::Nowhere;
        }
        let (some, rest) = failed.split_at(failed.len().div_ceil(2));
        let mut fixed = some.iter().filter(|it| passes(it)).collect_vec();
        if 4 * fixed.len() >= some.len() {
            fixed.extend(rest.iter().filter(|it| passes(it)));
        }
        if fixed.len() == failed.len() {
            let passed = new.iter().position(|it| !passes(it));
            let sure = if failed.len() < 3 { 0 } else { 100 };
            return passed
                .map_or(Reach::All, |passed| Reach::Further(sure + passed.min(PROGRESS - 1)));
        }
        // Chance, or a constant, fixes many grids that have one answer.
        let is_varied = !fixed.iter().map(|it| &it.1).all_equal();
        let share = 100 * fixed.len() / failed.len() / if is_varied { 1 } else { 2 };
        let is_sound = share < PROGRESS || fixed.len() >= 3 && self.spare.iter().all(passes);
        Reach::Further(if is_sound { share } else { 0 })
    }

    /// The probes that an edit passes, on the witness and a few other grids.
    pub fn coverage(
        &self,
        workbench: &Workbench,
        woven: &dyn Solver,
        edit: usize,
    ) -> HashSet<usize> {
        let grids = self.cases.iter().map(|(grid, _)| grid).filter(|it| it.size().area() <= 40);
        let passed = |grid| {
            workbench.run(woven, grid, Control { logs: Logs::Steps, ..self.control(edit, grid) });
            workbench.log().0.lines().unique().filter_map(|it| it.parse().ok()).collect_vec()
        };
        grids.take(24).flat_map(passed).collect()
    }
}
