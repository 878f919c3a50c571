//! The grids on which edits are tried before the suite, in the order that rejects them soonest.

use std::collections::HashSet;

use itertools::Itertools;

use super::reach::{Gain, PROGRESS, Reach, SMALL_CELLS};
use crate::grid::{Answer, Grid};
use crate::judge::record::{Control, Logs, Replica, Workbench};
use crate::judge::run::{Observation, Terms, Witness};
use crate::judge::suite::probe_pool;
use crate::solver::Outcome;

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
}

/// A copy that is being held to the screen.
pub struct Screened<'a> {
    screen: &'a Screening,
    workbench: &'a Workbench<'a>,
    replica: Replica,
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
        let known = answered
            .map(|seen| (seen.grid.clone(), seen.outcome.clone()))
            .take(count / 3)
            .collect();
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
        Screening { cases, kept, failed, spare, is_slow: false, known }
    }

    pub fn witness(&self) -> &Grid {
        &self.cases[0].0
    }

    /// Whether it holds too many failing grids for an edit to get them all right by chance.
    pub fn is_telling(&self) -> bool {
        self.failed >= 3
    }

    /// Adds a grid that an edit failed in the suite.
    pub fn learn(&mut self, grid: Grid, expected: Answer) {
        self.cases.push((grid, expected));
    }

    /// In place of a witness that is too large to run often: a smaller grid that takes too many steps.
    pub fn put_first(&mut self, grid: Grid, expected: Answer) {
        (self.cases[0], self.is_slow) = ((grid, expected), true);
    }

    pub fn hold<'a>(
        &'a self,
        workbench: &'a Workbench,
        replica: Replica,
        fuel: Option<usize>,
    ) -> Screened<'a> {
        let fuel = fuel.unwrap_or(LEAST_FUEL);
        Screened { screen: self, workbench, replica, fuel, left: Vec::new() }
    }
}

impl Screened<'_> {
    fn control(&self, edit: usize, grid: &Grid) -> Control {
        let is_cure = self.screen.is_slow && grid == self.screen.witness();
        let fuel = if is_cure { FUEL_OF_A_CURE } else { self.fuel };
        Control { edit, fuel: (fuel * (grid.size().area() + 4)).min(1 << 30), logs: Logs::Nothing }
    }

    fn run(&self, edit: usize, grid: &Grid) -> Option<Outcome> {
        self.workbench.run(&self.replica, grid, self.control(edit, grid))
    }

    /// Finds how much fuel the woven solution needs with no edit on. `None` if it mostly answers
    /// unlike the original. Code that reads past an array may do so now and then.
    pub fn calibrate(&mut self) -> Option<usize> {
        let known = &self.screen.known;
        self.fuel = LEAST_FUEL / 2;
        let mut best = (0, 0);
        for _ in 0..6 {
            let agreed =
                known.iter().filter(|it| self.run(0, &it.0).as_ref() == Some(&it.1)).count();
            if agreed > best.0 || known.is_empty() {
                best = (agreed, 2 * self.fuel);
            }
            if agreed == known.len() {
                break;
            }
            self.fuel *= 6;
        }
        self.fuel = best.1;
        (2 * best.0 >= known.len()).then_some(self.fuel)
    }

    /// For a woven copy of code that has one edit in it already.
    pub fn build_on(&mut self) {
        let fails = |(grid, expected): &(Grid, Answer)| {
            self.run(0, grid).is_none_or(|it| it.answer() != Some(expected))
        };
        self.left = self.screen.cases.iter().positions(fails).take(MOST_LEFT).collect();
    }

    /// A few that fail without an edit. One that gets anywhere fixes one of them.
    fn gates(&self) -> Vec<usize> {
        let Screening { kept, failed, .. } = *self.screen;
        let others = [0, failed / 2].into_iter().filter(|it| *it < failed).dedup();
        let usual = [0].into_iter().chain(others.map(|it| 1 + kept + it));
        if self.left.is_empty() { usual.collect() } else { self.left.clone() }
    }

    /// With `is_hopeful`, an edit may get further though it leaves the witness wrong, or breaks a
    /// few grids: one fault often hides another.
    pub fn try_edit(&self, edit: usize, is_hopeful: bool) -> Reach {
        let (screen, run) = (self.screen, |grid: &Grid| self.run(edit, grid));
        let passes = |(grid, expected): &(Grid, Answer)| {
            // An earlier edit may have spoilt the memory of the process, which a crash replaces.
            let outcome = match run(grid) {
                Some(Outcome::Crash(_)) if grid != screen.witness() => run(grid),
                outcome => outcome,
            };
            outcome.is_some_and(|it| it.answer() == Some(expected))
        };
        // A cure may rightly do far more work than code that gave up early.
        let passes_slowly = |(grid, expected): &(Grid, Answer)| {
            let usual = self.control(edit, grid);
            let control = Control { fuel: (usual.fuel * 40).min(1 << 30), ..usual };
            !screen.is_slow
                && self
                    .workbench
                    .run(&self.replica, grid, control)
                    .is_some_and(|it| it.answer() == Some(expected))
        };
        let (old, new) =
            screen.cases[1..].split_at((screen.kept + screen.failed).min(screen.cases.len() - 1));
        let (kept, failed) = old.split_at(screen.kept.min(old.len()));
        let is_large = screen.is_slow || screen.witness().size().area() > SMALL_CELLS;
        let is_hopeful = is_hopeful && !is_large;
        let gates = self.gates().into_iter().take(if is_hopeful { MOST_LEFT } else { 1 });
        // A crash or a hang is dear, and seldom a step on the way.
        let mut answers = gates
            .filter_map(|it| screen.cases.get(it))
            .map_while(|(grid, expected)| Some(run(grid)?.answer()? == expected));
        if !(if is_large { kept.iter().all(passes) } else { answers.any(|is_right| is_right) }) {
            return Reach::Nowhere;
        }
        let fixes_witness = passes(&screen.cases[0]);
        let allowed = if is_hopeful { kept.len() / 4 } else { 0 };
        let breaks =
            |it: &&(Grid, Answer)| !(is_large || passes(it) || fixes_witness && passes_slowly(it));
        let broken = || kept.iter().filter(breaks).take(allowed + 1).count();
        let broken = (fixes_witness || is_hopeful).then(broken).filter(|it| *it <= allowed);
        let Some(broken) = broken else { return Reach::Nowhere };
        let (some, rest) = failed.split_at(failed.len().div_ceil(3));
        let is_fixed =
            |it: &&(Grid, Answer)| run(&it.0).is_some_and(|own| own.answer() == Some(&it.1));
        let mut fixed = some.iter().filter(is_fixed).collect_vec();
        if 4 * fixed.len() >= some.len() {
            fixed.extend(rest.iter().filter(is_fixed));
        }
        let is_clean = fixes_witness && broken == 0;
        let mut others = failed.iter().filter(|it| !fixed.contains(it));
        if is_clean && 3 * fixed.len() >= 2 * failed.len() && others.all(passes_slowly) {
            let Some(passed) = new.iter().position(|it| !passes(it) && !passes_slowly(it)) else {
                return Reach::All;
            };
            let is_sound = screen.is_telling();
            let share = 100 * usize::from(is_sound) + passed.min(PROGRESS - 1);
            return Reach::Further(Gain { share, fixes_witness, breaks_none: true, is_sound });
        }
        let share = 100 * (fixed.len() + usize::from(fixes_witness)) / (failed.len() + 1);
        let Some(share) = share.checked_sub(200 * broken / kept.len().max(1)) else {
            return Reach::Nowhere;
        };
        // A constant fixes every grid that has it for its answer.
        let answers = fixed.iter().copied().chain(&screen.spare).map(|it| &it.1);
        let is_telling = fixed.len() >= 3.max(failed.len() / 6) && !answers.into_iter().all_equal();
        let is_sound = is_clean && is_telling && screen.spare.iter().all(passes);
        Reach::Further(Gain { share, fixes_witness, breaks_none: broken == 0, is_sound })
    }

    /// The probes that an edit passes, on the witness and on other grids, up to `most`.
    pub fn coverage(&self, edit: usize, most: usize) -> HashSet<usize> {
        let grids = self.screen.cases.iter().map(|it| &it.0).filter(|it| it.size().area() <= 40);
        let passed = |grid: &Grid| {
            // Each probe is a write, and a slow method has come to all of its blocks long before it ends.
            let fuel = self.fuel.min(FUEL_OF_A_CURE) * (grid.size().area() + 4);
            let control = Control { edit, fuel, logs: Logs::Steps };
            self.workbench.run(&self.replica, grid, control);
            self.replica.log().0.lines().unique().filter_map(|it| it.parse().ok()).collect_vec()
        };
        grids.take(most).flat_map(passed).collect()
    }
}
