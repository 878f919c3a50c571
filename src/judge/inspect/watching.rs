//! What a failure's own run shows, before any edit is tried.

use std::cmp::Reverse;
use std::mem::discriminant;

use itertools::Itertools;

use super::{Inspector, LONGEST_SEARCH, is_in_the_code};
use crate::bank::Family;
use crate::grid::{AnswerKind, Grid};
use crate::judge::explain::{
    self, Clue, ClueSource, Explanation, Fact, Misstep, Provenance, Repetition, idioms,
};
use crate::judge::matrix::{TableDoubt, cost_table};
use crate::judge::names::waste;
use crate::judge::record::Recording;
use crate::judge::report::{Costs, Failure, Finding, SingleCell};
use crate::judge::run::{Fault, HANG_CELLS, Observation, Witness};
use crate::problems::MistakeId;
use crate::solver::{Outcome, Reply, TableSource};

/// An answer above this takes too many searches if each limit up to it has one.
const MANY_LIMITS: i64 = 1_000;

pub struct Seen {
    /// On the witness or, for a solution that is too slow, on a small grid that shows why.
    pub run: Option<Explanation>,
    pub costs: Costs,
    pub blamed: Option<Clue>,
    /// What the run did, on a line that may be right.
    pub account: Option<Clue>,
    /// Where the wrong number was worked out, or the time went, for when there is nothing else to say.
    pub origin: Option<Clue>,
    /// A line that is wrong whatever else is, for when nothing better is found.
    pub evident: Option<Clue>,
    /// Why it is too slow, where the cause is the whole method.
    pub waste: Option<MistakeId>,
    /// Whether it queues one cell many times.
    pub has_copies: bool,
}

impl Inspector<'_> {
    /// `show` is given the costs, and whether there is a recording, as soon as those are settled.
    pub(super) fn watch(&self, failure: &Failure, show: impl Fn(&Costs, bool)) -> Seen {
        let (witness, is_too_slow) =
            (&failure.witness, matches!(failure.finding, Finding::TooSlow));
        let is_large_crash = matches!(witness.fault, Fault::Crash | Fault::OutputLimit)
            && witness.grid.size().area() > HANG_CELLS;
        let (small, repetition) =
            (is_too_slow || is_large_crash).then(|| self.repetition(failure)).flatten().unzip();
        let has_copies = repetition.as_ref().is_some_and(|it| it.cause.is_some());
        let mut run = match is_too_slow {
            true => small,
            false => self.explain(&witness.grid, &witness.reply.outcome, Some(failure)),
        };
        let mut costs =
            run.as_mut().map_or(failure.costs.clone(), |run| self.own_tables(failure, run));
        costs.repetition = repetition.filter(|_| is_too_slow);
        if !costs.are_the_models() {
            show(&costs, run.is_some());
        }
        if let Some(run) = &mut run {
            self.corroborate(run, failure);
            run.misstep = self.reserved_value(run, failure).or(run.misstep.take());
        }
        let mut account = run.as_ref().and_then(|run| run.clue(self.saved()));
        // A test that turns away only a grid of one cell is right for every other.
        let is_fair = |it: &Clue| {
            it.source == ClueSource::Crash
                || matches!(it.fact, Fact::AnswersEarly { .. })
                || failure.single_cell != Some(SingleCell::Only)
        };
        let waste = self.waste(failure, run.as_ref(), &costs);
        let floods = witness.fault == Fault::OutputLimit && !has_copies;
        let is_unexplained = is_too_slow && costs.repetition.is_none() && waste.is_none();
        let blamed = (account.take_if(|it| it.fact.blames_its_line()).filter(is_fair))
            .or_else(|| self.crash_line(failure, run.as_ref()))
            .or_else(|| self.goal_line(failure, run.as_ref()?))
            .or_else(|| self.print_line().filter(|_| floods))
            .or_else(|| self.list_line().filter(|_| is_unexplained));
        let evident = run.as_ref().and_then(|run| self.evident_line(failure, &run.recording));
        let origin = match is_unexplained && blamed.is_none() {
            true => self.busiest_loop(&witness.grid),
            false => run.as_ref().filter(|_| !is_too_slow).and_then(|run| self.origin(run)),
        };
        Seen { run, costs, blamed, account, origin, evident, waste, has_copies }
    }

    /// A wrong answer with the costs that its recording shows, and no line.
    pub fn with_own_costs(&self, failure: Failure) -> Failure {
        self.workbench.job.cancel_after(LONGEST_SEARCH);
        let Failure { witness, costs, .. } = &failure;
        let has_table = costs.truth.is_some() || self.compares_workings();
        let is_wanted = witness.fault == Fault::WrongAnswer && has_table;
        let record = || self.explain(&witness.grid, &witness.reply.outcome, Some(&failure));
        match (is_wanted && is_in_the_code(&failure)).then(record).flatten() {
            Some(mut run) => Failure { costs: self.own_tables(&failure, &mut run), ..failure },
            None => failure,
        }
    }

    /// A run on a small grid that shows why a large one is too much, with that cause as its misstep.
    fn repetition(&self, failure: &Failure) -> Option<(Explanation, Repetition)> {
        let repeats = |run| explain::repetition(&run).map(|found| (run, found));
        let (recording, repetition) =
            self.counter()?.hard_runs(&failure.witness.grid).find_map(repeats)?;
        let run = explain::explain(self.terms.entry.problem, recording, []);
        let mut misstep = repetition.cause.clone();
        if let Some(Misstep { fact: fact @ Fact::Unmarked(_), .. }) = &mut misstep
            && self.terms.entry.family == Family::FloodFill
            && self.terms.entry.mistake(MistakeId::EveryPath).is_none()
        {
            *fact = Fact::NeedlessUnmark(repetition.cell);
        }
        Some((Explanation { misstep, ..run }, repetition))
    }

    fn busiest_loop(&self, failed: &Grid) -> Option<Clue> {
        let busiest = |run| Some(self.told(&run, explain::busiest_loop(&run)?));
        Some(Clue { step: None, ..self.counter()?.hard_runs(failed).find_map(busiest)? })
    }

    fn told(&self, run: &Recording, Misstep { step, fact }: Misstep) -> Clue {
        Clue::new(self.saved(), run.steps[step].line, ClueSource::Run, fact, Some(step))
    }

    fn reserved_value(&self, run: &Explanation, failure: &Failure) -> Option<Misstep> {
        self.terms.entry.mistake(MistakeId::ReservedValue)?;
        let failed = failure.tried.iter().filter(|it| it.fault.is_some());
        explain::mark_among_values(
            &run.recording,
            &failed.map(|it| (&it.grid, &it.expected)).collect_vec(),
        )
    }

    /// Drops a misstep that one grid may show by chance, unless a larger failing grid shows it too.
    fn corroborate(&self, run: &mut Explanation, failure: &Failure) {
        let place =
            |run: &Explanation| run.clue(self.saved()).map(|it| (it.line, discriminant(&it.fact)));
        let (own, mut others) = (place(run), failed_alike(failure).take(3).peekable());
        if run.misstep.as_ref().is_some_and(|it| it.fact.needs_a_second_grid())
            && others.peek().is_some()
        {
            let agree = others
                .filter_map(|seen| self.explain(&seen.grid, &seen.outcome, None))
                .any(|it| place(&it) == own);
            run.misstep.take_if(|_| !agree);
        }
    }

    /// Whether the report has a place for the code's own working. A grid or a list is its own picture.
    fn compares_workings(&self) -> bool {
        let problem = self.terms.entry.problem;
        problem.direct().is_some()
            && matches!(problem.returns().kind, AnswerKind::Int | AnswerKind::Bool)
    }

    /// A wrong table also gives the run a misstep, if it has none.
    fn own_tables(&self, failure: &Failure, run: &mut Explanation) -> Costs {
        let is_wanted = self.compares_workings() && failure.witness.fault == Fault::WrongAnswer;
        let small = passed(Some(failure)).sorted_by_key(|seen| Reverse(seen.expected.magnitude()));
        let passing = small.take(3).filter_map(|seen| self.repeat(&seen.grid, &seen.outcome));
        let found = is_wanted.then(|| explain::own_working(run.problem, &run.recording, passing));
        let (own_working, write) = found.flatten().unzip();
        run.misstep = run.misstep.take().or(write.flatten());
        Costs { own_working, ..own_costs(failure, run) }
    }

    fn repeat(&self, grid: &Grid, own: &Outcome) -> Option<Recording> {
        self.recorder()?.repeat(&self.workbench, grid, own)
    }

    /// `failure` has the grids that the solution is known to get right.
    pub(super) fn explain(
        &self,
        grid: &Grid,
        own: &Outcome,
        failure: Option<&Failure>,
    ) -> Option<Explanation> {
        let passing =
            passed(failure).take(2).filter_map(|seen| self.repeat(&seen.grid, &seen.outcome));
        Some(explain::explain(self.terms.entry.problem, self.repeat(grid, own)?, passing))
    }

    /// A grid of two cells may be enough to keep a search going through every limit.
    fn waste(
        &self,
        failure: &Failure,
        run: Option<&Explanation>,
        costs: &Costs,
    ) -> Option<MistakeId> {
        let (function, Witness { grid, expected, .. }) =
            (self.workbench.entry(&self.code)?, &failure.witness);
        if matches!(failure.finding, Finding::TooSlow) {
            return waste(function, grid, costs.repetition.as_ref());
        }
        let cut = run
            .map(|it| &it.recording)
            .filter(|it| it.is_cut && expected.magnitude() > MANY_LIMITS)?;
        waste(function, grid, explain::repetition(cut).as_ref())
            .filter(|it| *it == MistakeId::EveryLimit)
    }

    fn crash_line(
        &self,
        Failure { witness, .. }: &Failure,
        run: Option<&Explanation>,
    ) -> Option<Clue> {
        let traced = self.workbench.source.launch.messages.crash_line(&witness.reply.stderr);
        let step = run.map(|run| run.recording.last());
        let line = traced.or(run.zip(step).map(|(run, step)| run.recording.steps[step].line))?;
        let is_crash = line > 0 && witness.fault == Fault::Crash;
        is_crash.then(|| Clue::new(self.saved(), line, ClueSource::Crash, Fact::Crashed, step))
    }

    fn origin(&self, run @ Explanation { recording, misstep, .. }: &Explanation) -> Option<Clue> {
        let provenance = match misstep {
            Some(Misstep { step, fact: Fact::LastWrote(..) })
                if self.terms.entry.problem.returns().kind.is_grid() =>
            {
                Provenance::of_write(recording, *step)
            }
            Some(Misstep { fact, .. }) if !fact.blames_its_line() => None,
            _ => Provenance::of_answer(recording),
        };
        let has_sources = self.terms.entry.mistake(MistakeId::SingleSource).is_some();
        let choice = has_sources.then(|| run.choice_of_result(provenance.as_ref())).flatten();
        let entry = self.terms.entry;
        let is_a_distance =
            entry.problem.paths().is_some() || entry.family == Family::BreadthFirstDistance;
        let choice =
            choice.or_else(|| run.counts_each_cell(provenance.as_ref().filter(|_| is_a_distance)?));
        let found = choice.or_else(|| Some(provenance?.account()));
        Some(self.told(recording, found.or_else(|| explain::index_origin(recording))?))
    }

    fn goal_line(&self, failure: &Failure, run: &Explanation) -> Option<Clue> {
        let is_reached = failure.witness.expected.int().is_some_and(|it| it >= 0);
        run.problem
            .paths()
            .filter(|_| is_reached && failure.single_cell == Some(SingleCell::Only))?;
        let line = explain::goal_among_neighbours(&run.recording)?.line();
        Some(Clue::new(self.saved(), line, ClueSource::Run, Fact::GoalAmongNeighbours, None))
    }

    fn evident_line(&self, failure: &Failure, own: &Recording) -> Option<Clue> {
        let clue = |line, fact| Clue::new(self.saved(), line, ClueSource::Run, fact, None);
        if let Some((part, misprint)) = explain::misprint(own).or_else(|| explain::mismatch(own)) {
            return Some(clue(part.line(), Fact::Misprint(misprint)));
        }
        if let Some(found) = explain::stray_halving(own).or_else(|| explain::never_fills(own)) {
            return Some(self.told(own, found));
        }
        if failure.witness.fault == Fault::Crash {
            return Some(self.told(own, explain::weak_guard(own)?));
        }
        if let Some(last) = idioms::open_end(own.part(0))
            && self.terms.entry.problem.returns().kind != AnswerKind::InPlace
            && matches!(failure.witness.fault, Fault::BadOutput | Fault::WrongAnswer)
        {
            let line = own.code.line_at(last.span().end);
            return Some(clue(line, Fact::NoReturn));
        }
        if failure.witness.fault == Fault::BadOutput {
            let end = explain::fell_off_its_end(own)?.span().end;
            return Some(clue(own.code.line_at(end), Fact::FallsOff));
        }
        let expected = &failure.witness.expected;
        // Code that has once given the truth that is wanted here has a way to it.
        let has_given = failure.tried.iter().any(|seen| seen.outcome.answer() == Some(expected));
        let unreached = [true, false].into_iter().find(|&it| *expected == it.into() && !has_given);
        let is_idle = |runs: &[&Recording]| explain::idle_code(runs, unreached);
        (failure.witness.fault == Fault::WrongAnswer).then(|| is_idle(&[own]))??;
        // A grid on which it gives the answer that is wanted here is the likeliest to run more.
        let passing = passed(Some(failure)).sorted_by_key(|seen| seen.expected != *expected);
        let larger = failed_alike(failure).sorted_by_key(|seen| Reverse(seen.grid.size().area()));
        let others = passing.take(2).chain(larger.take(4));
        let others = others.filter_map(|seen| self.repeat(&seen.grid, &seen.outcome)).collect_vec();
        let runs = [own].into_iter().chain(&others).collect_vec();
        Some(self.told(own, is_idle(&runs).filter(|_| others.len() >= 3)?))
    }

    fn print_line(&self) -> Option<Clue> {
        let code = self.workbench.source.launch.code();
        let busiest = code.printing().max_by_key(|it| (it.loops().count(), Reverse(it.id)))?;
        Some(Clue::new(self.saved(), busiest.line(), ClueSource::Run, Fact::Prints, None))
    }

    fn list_line(&self) -> Option<Clue> {
        let (test, list) = idioms::search_of_a_list(&self.code)?;
        let fact = Fact::SearchesAList(list.into());
        Some(Clue::new(self.saved(), test.line(), ClueSource::Run, fact, None))
    }
}

/// The other grids that fail as the witness does, and are neither tiny nor too large to record.
fn failed_alike(Failure { witness, tried, .. }: &Failure) -> impl Iterator<Item = &Observation> {
    let sizes = 6..=witness.grid.size().area().max(30);
    tried.iter().filter(move |seen| {
        seen.fault == Some(witness.fault)
            && seen.grid != witness.grid
            && sizes.contains(&seen.grid.size().area())
    })
}

/// The small grids, with answers that say something, which the solution got right.
fn passed(failure: Option<&Failure>) -> impl Iterator<Item = &Observation> {
    failure.into_iter().flat_map(|it| &it.tried).filter(|seen| {
        seen.fault.is_none()
            && seen.expected.magnitude() > 0
            && (4..=16).contains(&seen.grid.size().area())
    })
}

/// The recorded costs, unless the solution gave a table of its own.
fn own_costs(Failure { witness, costs, .. }: &Failure, run: &Explanation) -> Costs {
    let doubt = costs.doubt.clone().filter(|it| !matches!(it, TableDoubt::NotHandedOver(_)));
    let known = Costs { doubt, ..costs.clone() };
    let has_own = known.compared.is_some() && !known.are_the_models();
    let has_answered = matches!(witness.fault, Fault::WrongAnswer | Fault::BadOutput);
    let held = run
        .costs()
        .filter(|it| has_answered && !has_own && it.values().iter().any(Option::is_some));
    let Some((held, problem)) = held.zip(run.problem.paths()) else { return known };
    let reply = Reply { tables: vec![(TableSource::Captured, held)], ..witness.reply.clone() };
    let are_from_frontier = run.search.table.is_none();
    match cost_table(problem, &witness.grid, witness.expected.magnitude(), &reply, true, false) {
        Ok(own) => Costs { compared: Some(own), are_from_frontier, doubt: None, ..known },
        Err(doubt) => Costs { doubt: doubt.or(known.doubt), ..known },
    }
}
