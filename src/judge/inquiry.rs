//! From the first failing case to the smallest one, its matrix and its cause.

use super::compare::{Leniency, compare};
use super::diagnose::Suspects;
use super::lab::{HANG_CELLS, Lab, Observation, Probe, Trial};
use super::pattern::patterns;
use super::run::Pass;
use super::shrink::{Shrinker, mutate};
use super::suite::{self, Candidate, Case};
use super::tables::same_rows;
use super::{Failure, Fault, FirstContact, Progress, Reply, Source, sequence};
use crate::bank::{Entry, STATE_BETWEEN_CALLS};
use crate::grid::{Format, Grid, Sampler};
use crate::problems::models::Model;

/// A grid this small fits on a whiteboard.
const WHITEBOARD_CELLS: usize = 20;
/// Runs allowed for each part of shrinking.
const CUT_RUNS: usize = 300;
const SEARCH_RUNS: usize = 700;
const VALUE_RUNS: usize = 80;
/// Tables are gathered only from a grid this small, since capturing them can slow a solution down.
const TABLE_CELLS: usize = 10_000;
/// The sampler stream of the inquiry; the suite has the lower ones.
const STREAM: u64 = 100;

pub struct Inquiry<'a> {
    pub entry: &'a Entry,
    pub trial: &'a Trial<'a>,
    pub seed: u64,
    /// Whether to go beyond the failing case itself, to a smaller grid and a name.
    pub digs: bool,
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

impl Inquiry<'_> {
    pub fn explain(
        &self,
        case: Case,
        fault: Fault,
        reply: Reply,
        passed: Vec<Pass>,
    ) -> anyhow::Result<Failure> {
        let first_contact =
            if passed.is_empty() { self.first_contact(&case.grid, fault, &reply)? } else { None };
        let is_protocol = first_contact.as_ref().is_some_and(|contact| contact.works_in.is_some());
        let mut failure = Failure {
            fault,
            case: case.name,
            shrunk_from: None,
            cut_short: false,
            grid: case.grid,
            expected: case.expected,
            reply,
            preceding: Vec::new(),
            inconsistent: false,
            matrix: None,
            matrix_note: None,
            diagnosed: false,
            mistakes: Vec::new(),
            evidence: None,
            patterns: Vec::new(),
            first_contact,
        };
        // A smaller grid would not show slowness, and looking for one would take many time limits.
        let is_slow = fault == Fault::TimeLimit && failure.grid.size().area() > HANG_CELLS;
        if is_protocol || (is_slow && !self.trial.solver.keeps_state()) {
            return Ok(failure);
        }

        let usual = passed.iter().map(|pass| pass.elapsed).min().unwrap_or_default();
        let earlier: Vec<Observation> =
            passed.into_iter().filter_map(|pass| pass.observation).collect();
        let shared_process = self.trial.solver.keeps_state() && (is_slow || !earlier.is_empty());
        if shared_process
            && (is_slow || fault != Fault::TimeLimit)
            && self.trial.alone(&failure.grid, false)?.0.is_none()
        {
            return self.blame_state(failure, &earlier);
        }
        if is_slow {
            return Ok(failure);
        }

        if !self.digs {
            let again =
                if fault == Fault::TimeLimit { None } else { self.rerun(&failure.grid, fault)? };
            return Ok(self
                .with_matrix(Failure { reply: again.unwrap_or(failure.reply), ..failure }, None));
        }

        let mut lab = Lab::new(self.trial, usual);
        let outcome = failure.reply.outcome.clone();
        lab.record(Observation {
            grid: failure.grid.clone(),
            expected: failure.expected,
            outcome,
            fault: Some(fault),
        });
        earlier.iter().cloned().for_each(|observation| lab.record(observation));
        let known = lab.observations.len();
        let mut found = self.shrink_and_diagnose(&mut lab, &failure)?;
        if found.is_none() && self.trial.solver.keeps_state() && fault != Fault::TimeLimit {
            // What the solution kept from one probe to the next misled the search.
            lab.truncate(known);
            lab.isolated = true;
            found = self.shrink_and_diagnose(&mut lab, &failure)?;
        }
        failure.cut_short = lab.cut_short;
        let Some((grid, reply, suspects)) = found else {
            return match self.rerun(&failure.grid, fault)? {
                Some(reply) => Ok(self.with_matrix(Failure { reply, ..failure }, None)),
                None if shared_process => self.blame_state(failure, &earlier),
                None => Ok(Failure { inconsistent: true, ..failure }),
            };
        };
        failure.diagnosed = true;
        if grid != failure.grid {
            failure.shrunk_from = Some(failure.grid.size());
        }
        let mut failure = self.with_matrix(
            Failure { expected: self.entry.problem.expected(&grid), grid, reply, ..failure },
            Some(&suspects),
        );
        if failure.mistakes.is_empty() {
            let own =
                failure.matrix.as_ref().filter(|(_, comparison)| comparison.first_wrong.is_some());
            failure.matrix_note = own
                .and_then(|(_, comparison)| same_rows(&comparison.theirs))
                .or(failure.matrix_note);
            failure.patterns = patterns(self.entry.problem, &lab.observations, fault);
        }
        Ok(failure)
    }

    /// Shows the protocol at work, and tries the other input format.
    fn first_contact(
        &self,
        grid: &Grid,
        fault: Fault,
        reply: &Reply,
    ) -> anyhow::Result<Option<FirstContact>> {
        let (Some(sent), Some(other)) =
            (self.trial.solver.input_for(grid), self.trial.solver.in_other_format())
        else {
            return Ok(None);
        };
        let trial = Trial { solver: other.as_ref(), ..*self.trial };
        let time_limit =
            if fault == Fault::TimeLimit { trial.time_limit / 8 } else { trial.time_limit };
        let mut works = matches!(
            fault,
            Fault::WrongAnswer
                | Fault::BadOutput
                | Fault::Crash
                | Fault::TimeLimit
                | Fault::MemoryLimit
        );
        for example in [grid]
            .into_iter()
            .chain(self.entry.examples.iter().map(|example| example.grid.get_ref()))
        {
            let expected = self.entry.problem.expected(example);
            works = works
                && trial.attempt(example, expected, time_limit, false, &|| false)?.1.answer()
                    == Some(expected);
        }
        let other_format = if sent.starts_with('[') { Format::Plain } else { Format::Leetcode };
        Ok(Some(FirstContact {
            sent,
            reply: reply.clone(),
            works_in: works.then_some(other_format),
        }))
    }

    fn blame_state(&self, failure: Failure, earlier: &[Observation]) -> anyhow::Result<Failure> {
        let earlier: Vec<Grid> = earlier.iter().map(|seen| seen.grid.clone()).collect();
        Ok(match sequence::find(self.trial, &earlier, &failure.grid)? {
            Some((preceding, fault, reply)) => Failure {
                preceding,
                fault,
                reply,
                mistakes: vec![STATE_BETWEEN_CALLS.into()],
                ..failure
            },
            None => Failure { inconsistent: true, ..failure },
        })
    }

    /// The reply from one more run under the full limits, if the grid fails the same way again.
    fn rerun(&self, grid: &Grid, fault: Fault) -> anyhow::Result<Option<Reply>> {
        let is_answer =
            matches!(fault, Fault::WrongAnswer | Fault::WrongMatrix | Fault::MissingMatrix);
        let (again, reply) =
            self.trial.alone(grid, is_answer && grid.size().area() <= TABLE_CELLS)?;
        Ok((again == Some(fault)).then_some(reply))
    }

    /// The smallest failing grid found, with its reply when run again; `None` if it then passes.
    fn shrink_and_diagnose(
        &self,
        lab: &mut Lab,
        failure: &Failure,
    ) -> anyhow::Result<Option<(Grid, Reply, Suspects)>> {
        let (problem, fault) = (self.entry.problem, failure.fault);
        let mut sampler = Sampler::new(self.seed, STREAM);
        (self.progress)(Progress::Shrinking);
        let mut known: Vec<Grid> =
            self.entry.grids().cloned().chain(suite::small_edges(problem)).collect();
        known.retain(|grid| {
            grid.size().area() < failure.grid.size().area().min(WHITEBOARD_CELLS + 1)
        });
        known.sort_by_key(|grid| grid.size().area());
        let mut grid = with_shrinker(lab, fault, CUT_RUNS, |shrinker| {
            let start = shrinker.first_failing(known)?.unwrap_or(failure.grid.clone());
            shrinker.cut(start)
        })?;

        (self.progress)(Progress::Diagnosing);
        let mut pool = suite::probe_pool(problem, self.seed);
        // A rare fault shows best near the grids on which it has shown already.
        if grid.size().area() <= 1_000 {
            pool.extend(
                (0..100).map(|_| Candidate::new(problem, mutate(problem, &grid, &mut sampler))),
            );
        }
        let mut suspects = Suspects::investigate(lab, &pool)?;
        if suspects.leader().is_none()
            && !matches!(fault, Fault::TimeLimit | Fault::MemoryLimit | Fault::OutputLimit)
        {
            // With no model to test, more grids are still evidence for a pattern.
            lab.allow(60);
            for batch in pool.chunks(6).take(10) {
                let probe = |candidate: &Candidate| Probe {
                    grid: candidate.grid.clone(),
                    should_hang: false,
                };
                lab.observe(&batch.iter().map(probe).collect::<Vec<_>>())?;
            }
        }

        let failing = lab
            .observations
            .iter()
            .filter(|seen| seen.fault == Some(fault))
            .map(|seen| seen.grid.clone());
        let mut smaller: Vec<Grid> = failing
            .chain(
                suspects
                    .leader()
                    .map(|model| model_witnesses(self.entry, model, &pool))
                    .unwrap_or_default(),
            )
            .collect();
        smaller.retain(|other| other.size().area() < grid.size().area());
        smaller.sort_by_key(|other| other.size().area());
        let runs = if fault == Fault::TimeLimit { 1 } else { SEARCH_RUNS };
        grid = with_shrinker(lab, fault, runs, |shrinker| {
            let mut grid = match shrinker.first_failing(smaller)? {
                Some(smaller) => shrinker.cut(smaller)?,
                None => grid,
            };
            if grid.size().area() > WHITEBOARD_CELLS {
                let fresh = shrinker.first_failing(suite::spare_small_grids(
                    problem,
                    self.seed,
                    grid.size().area(),
                ))?;
                grid = fresh.map(|fresh| shrinker.cut(fresh)).transpose()?.unwrap_or(grid);
            }
            if grid.size().area() <= 8 * WHITEBOARD_CELLS {
                shrinker.wander(grid, WHITEBOARD_CELLS, 30, &mut sampler)
            } else {
                Ok(grid)
            }
        })?;
        // The bank's grids were chosen to be read, and the user may know them.
        if fault != Fault::TimeLimit && self.entry.grids().all(|known| *known != grid) {
            grid = with_shrinker(lab, fault, VALUE_RUNS, |shrinker| shrinker.simplify(grid))?;
        }
        suspects.hear(lab);
        let reply = self.rerun(&grid, fault)?;
        Ok(reply.map(|reply| (grid, reply, suspects)))
    }

    /// Adds the matrix and the diagnosis, each of which informs the other.
    fn with_matrix(&self, mut failure: Failure, suspects: Option<&Suspects>) -> Failure {
        match self.trial.standard.matrix(&failure.grid, failure.expected, &failure.reply) {
            Ok(matrix) => failure.matrix = Some(matrix),
            Err(note) => failure.matrix_note = note,
        }
        let own = failure.matrix.as_ref().map(|(_, comparison)| &comparison.theirs);
        let Some((models, evidence)) =
            suspects.and_then(|suspects| suspects.conclude(&failure.grid, own))
        else {
            return failure;
        };
        failure.mistakes = models.iter().map(|model| model.mistake.to_owned()).collect();
        failure.mistakes.dedup();
        failure.evidence = Some(evidence);
        if failure.matrix.is_none() && failure.fault == Fault::WrongAnswer {
            let modelled = models[0].run(&failure.grid).matrix;
            let compared = modelled.map(|matrix| {
                compare(self.entry.problem, &failure.grid, &matrix, Leniency::KnownCells)
            });
            failure.matrix = compared
                .filter(|comparison| !comparison.wrong.is_empty() && !comparison.backwards)
                .map(|comparison| (Source::Model, comparison));
        }
        failure
    }
}

/// Shrinks against the solution itself, within a number of runs.
fn with_shrinker(
    lab: &mut Lab,
    fault: Fault,
    runs: usize,
    work: impl FnOnce(&mut Shrinker) -> anyhow::Result<Grid>,
) -> anyhow::Result<Grid> {
    let problem = lab.trial.standard.problem;
    // Starting a process for every run is many times slower.
    lab.allow(if lab.isolated { runs.div_ceil(10) } else { runs });
    let mut test = |grid: &Grid| {
        if lab.has_seen(grid) || !lab.is_spent() {
            lab.fails(grid, fault).map(Some)
        } else {
            Ok(None)
        }
    };
    work(&mut Shrinker { problem, test: &mut test })
}

/// Small grids that the model gets wrong. Finding them costs no runs of the solution.
fn model_witnesses(entry: &Entry, model: &Model, pool: &[Candidate]) -> Vec<Grid> {
    let mut test =
        |grid: &Grid| Ok(Some(model.run(grid).claim.is_wrong(entry.problem.expected(grid))));
    let mut shrinker = Shrinker { problem: entry.problem, test: &mut test };
    let small = pool.iter().filter(|candidate| candidate.grid.size().area() <= 64);
    let wrong =
        small.filter(|candidate| model.run(&candidate.grid).claim.is_wrong(candidate.expected));
    wrong.take(60).filter_map(|candidate| shrinker.cut(candidate.grid.clone()).ok()).collect()
}
