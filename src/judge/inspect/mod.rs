//! Looking into a solution's source: taking it through `record`, `explain` and `repair`.

mod lines;

use std::cmp::Reverse;
use std::mem::discriminant;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use itertools::Itertools;

use self::lines::{suspects, telling};
use super::count::{Count, Counter};
use super::explain::{
    self, Clue, ClueSource, Explanation, Fact, Misstep, Patch, Repetition, Replay, Work,
};
use super::matrix::{TableDoubt, cost_table};
use super::names::{CodeEvidence, waste};
use super::record::{Recorder, Recording, Workbench};
use super::repair::{EditSearch, RealTrials, Repair, Screening, initialise, repair};
use super::report::{Costs, Failure, Finding, Location, NotRecorded, SearchEnd, SingleCell};
use super::run::{Fault, HANG_CELLS, Observation, Terms, Witness};
use super::suite::busy_grid;
use crate::bank::Family;
use crate::grid::{AnswerKind, Grid};
use crate::languages::code::Code;
use crate::problems::MistakeId;
use crate::solver::{Outcome, Reply, Solver, TableSource};

/// The safety clock, from the verdict.
const LONGEST_SEARCH: Duration = Duration::from_secs(27);
/// For counting work.
const MOST_STEPS: usize = 20_000;
/// On a grid of this side, an exponential method takes far more steps than any edit that cures it.
const SLOW_SIDE: usize = 11;
const SLOW_STEPS: usize = 150_000;
const MANY_LIMITS: i64 = 1_000;

/// One solution, with the folder for its copies and the copy that has probes.
pub struct Inspector<'a> {
    terms: Terms<'a>,
    workbench: Workbench<'a>,
    code: Arc<Code>,
    is_silenced: bool,
    recorder: OnceLock<Option<Recorder>>,
    count: OnceLock<Option<Count>>,
}

impl<'a> Inspector<'a> {
    /// `None` for a solution that has no source.
    pub fn new(terms: Terms<'a>, solver: &'a dyn Solver) -> Option<Inspector<'a>> {
        let source = solver.source()?;
        let (workbench, code) =
            (Workbench::new(source, terms.entry.problem.returns()), source.launch.code());
        let silent = code.without_printing().filter(|_| !terms.options.check_matrix);
        let (is_silenced, code) = (silent.is_some(), Arc::new(silent.unwrap_or(code)));
        let (recorder, count) = Default::default();
        Some(Inspector { terms, workbench, code, is_silenced, recorder, count })
    }

    /// The first call builds it.
    fn recorder(&self) -> Option<&Recorder> {
        self.recorder.get_or_init(|| Recorder::build(&self.workbench, self.code.clone())).as_ref()
    }

    fn counter(&self) -> Option<Counter<'_>> {
        Some(Counter {
            problem: self.terms.entry.problem,
            recorder: self.recorder()?,
            workbench: &self.workbench,
        })
    }

    /// Copies share a folder, so whatever may come while this is under way waits for it first.
    pub fn count(&self) -> Option<&Count> {
        self.count.get_or_init(|| self.counter()?.count()).as_ref()
    }

    /// Ends whatever is being built or run.
    pub fn cancel(&self) {
        self.workbench.job.cancel();
    }

    pub fn count_work(&self, limit: Duration) -> (Work, Option<&Count>) {
        self.workbench.job.cancel_after(limit);
        let (problem, count) = (self.terms.entry.problem, self.count());
        let waste = || {
            let (paths, grid) = (problem.paths()?, busy_grid(problem)?);
            Some(explain::work(
                paths,
                &self.recorder()?.record(&self.workbench, &grid, MOST_STEPS)?,
            ))
        };
        (waste().unwrap_or(Work::NotCounted), count)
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

    /// What the answers showed of a failure, together with what the code shows, and its replay.
    /// `show` is given the costs, and whether there is a recording, as soon as those are settled.
    pub fn inspect(
        &self,
        failure: Failure,
        show: impl Fn(&Failure, Option<(&Costs, bool)>),
    ) -> (Failure, Result<Box<Replay>, NotRecorded>) {
        self.workbench.job.cancel_after(LONGEST_SEARCH);
        if !is_in_the_code(&failure) {
            return (self.with_any_unset_variable(failure), Err(NotRecorded::NotTried));
        }
        self.count();
        let (witness, suspected) = (&failure.witness, &failure.finding);
        let is_too_slow = matches!(suspected, Finding::TooSlow);
        let is_large_crash = matches!(witness.fault, Fault::Crash | Fault::OutputLimit)
            && witness.grid.size().area() > HANG_CELLS;
        let (small, repetition) =
            (is_too_slow || is_large_crash).then(|| self.repetition(&failure)).flatten().unzip();
        let has_copies = repetition.as_ref().is_some_and(|it| it.cause.is_some());
        let mut run = match small {
            Some(small) if is_too_slow => Some(small),
            _ if is_too_slow => None,
            _ => self.explain(&witness.grid, &witness.reply.outcome, Some(&failure)),
        };
        let mut costs =
            run.as_mut().map_or(failure.costs.clone(), |run| self.own_tables(&failure, run));
        costs.repetition = repetition.filter(|_| is_too_slow);
        if !costs.are_the_models() {
            show(&failure, Some((&costs, run.is_some())));
        }
        run.iter_mut().for_each(|run| self.corroborate(run, &failure));
        let seen = run.as_ref().and_then(|run| run.clue(self.saved()));
        let (blamed, account): (Vec<_>, Vec<_>) =
            seen.into_iter().partition(|it| it.fact.blames_its_line());
        // A test that turns away only a grid of one cell is right for every other.
        let is_fair = |it: &Clue| {
            it.source == ClueSource::Crash || failure.single_cell != Some(SingleCell::Only)
        };
        let blamed = blamed.into_iter().find(is_fair);
        let blamed = blamed.or_else(|| self.crash_line(&failure, run.as_ref()));
        let floods = witness.fault == Fault::OutputLimit && !has_copies;
        let blamed = blamed.or_else(|| self.print_line().filter(|_| floods));
        let (entry, code) = (self.terms.entry, &*self.code);
        let waste = self.waste(&failure, run.as_ref(), &costs);
        let is_unexplained = is_too_slow && costs.repetition.is_none() && waste.is_none();
        let blamed = blamed.or_else(|| self.list_line().filter(|_| is_unexplained));
        let evidence =
            CodeEvidence { entry, code, run: run.as_ref(), repair: None, waste, lacks_edit: false };
        let is_a_sweep = suspected.mistakes().contains(&MistakeId::TwoLoops)
            && evidence.confirms(MistakeId::TwoLoops) == Some(true);
        let is_not_in_place = suspected.mistakes() == [MistakeId::NotInPlace]
            || blamed.as_ref().is_some_and(|it| matches!(it.fact, Fact::NotInPlace(_)));
        // Edited copies do not print, so any edit at all would seem to cure a flood.
        let is_a_flood = blamed.as_ref().is_some_and(|it| matches!(it.fact, Fact::Prints));
        let is_beyond_edits = is_a_sweep || is_not_in_place || is_a_flood;

        let recording = run.as_ref().map(|run| &run.recording);
        let search = || self.repair(&failure, recording, blamed.as_ref(), has_copies);
        let repair = if is_beyond_edits { None } else { search() };
        let search =
            match (repair.as_ref().and_then(|it| it.fix.as_ref()), self.workbench.trouble()) {
                _ if is_beyond_edits => SearchEnd::NotTried,
                (Some(fix), _) => SearchEnd::Found(fix.clone()),
                (None, Some(cause)) => SearchEnd::CouldNotRun(cause.into()),
                (None, None) if self.workbench.job.is_cancelled() => SearchEnd::OutOfTime,
                (None, None) => SearchEnd::NoneFound,
            };

        let first_suspect = suspected.mistakes().first().copied();
        // Where a matrix is required, an edit may fail for that alone.
        let lacks_edit = is_a_sweep
            || matches!(search, SearchEnd::NoneFound) && !self.terms.options.check_matrix;
        let finding = match repair.as_ref().filter(|it| it.fix.is_some()) {
            None if is_not_in_place => Finding::Observed(MistakeId::NotInPlace),
            repair => CodeEvidence { repair, lacks_edit, ..evidence }.settle(failure.finding),
        };
        let name = finding.mistakes().first().copied();
        if costs.are_the_models() && name != first_suspect {
            costs.compared = None;
        }
        // No one line is to blame for a wrong method.
        let is_method = name.is_some_and(MistakeId::is_whole_method);
        let blamed = blamed.filter(|it| !is_method || it.source == ClueSource::Crash);
        // What the run shows by itself is surer than an edit that has not passed.
        let is_sure = |it: &Clue| {
            costs.repetition.is_some()
                || matches!(it.fact, Fact::NeverChanged { .. } | Fact::Prints)
        };
        let is_outweighed = is_method || blamed.as_ref().is_some_and(is_sure);
        let repair = repair.filter(|it| it.fix.is_some() || !is_outweighed);
        let more_remain = repair.as_ref().is_some_and(|it| it.fix.is_none() || it.kinds.len() > 1);
        let edited = repair.map(|repair| self.edited_line(&repair, recording, blamed.as_ref()));
        let is_about_the_fault = |it: &Clue| {
            edited.is_none() || matches!(it.fact, Fact::NeverLooked { .. } | Fact::Strayed { .. })
        };
        let account = account.into_iter().find(is_about_the_fault);
        let mut clues = Vec::from_iter(edited.into_iter().chain(blamed));
        // The cause of a repetition says more than a line that might be added somewhere near it.
        if costs.repetition.is_some()
            && clues.first().is_some_and(|it| matches!(it.fact, Fact::Missing(_)))
        {
            clues.reverse();
        }
        clues.dedup_by_key(|clue| clue.line);

        let (is_recorded, is_silenced) = (run.is_some(), self.is_silenced);
        let replay = run
            .filter(|_| !is_too_slow)
            .map(|run| Box::new(Replay::new(run, self.saved(), witness.expected.clone(), &clues)));
        let location =
            Location { file: None, clues, account, search, more_remain, is_silenced, is_recorded };
        (Failure { costs, finding, location, ..failure }, replay.ok_or_else(|| self.not_recorded()))
    }

    /// For a failure that comes and goes: the variable, if any, whose first value cures it.
    fn with_any_unset_variable(&self, failure: Failure) -> Failure {
        let is_erratic = matches!(failure.finding, Finding::KeepsState(_) | Finding::Inconsistent);
        let search = || {
            initialise(
                &self.code,
                &mut self.trials(&failure, &|_| false),
                self.saved(),
                self.file(),
            )
        };
        let Some(Repair { fix: Some(fix), line, .. }) = is_erratic.then(search).flatten() else {
            return failure;
        };
        let clues = vec![Clue::new(self.saved(), line, ClueSource::Fix, Fact::Unset, None)];
        let location = Location { clues, search: SearchEnd::Found(fix), ..Location::default() };
        Failure {
            finding: Finding::Unset(failure.finding.preceding().to_vec()),
            location,
            ..failure
        }
    }

    /// A run on a small grid that shows why a large one is too much, with that cause as its misstep.
    fn repetition(&self, failure: &Failure) -> Option<(Explanation, Repetition)> {
        let (recording, repetition) = self.counter()?.repetition(&failure.witness.grid)?;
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

    /// Drops a misstep that one grid may show by chance, unless a larger failing grid shows it too.
    fn corroborate(&self, run: &mut Explanation, failure: &Failure) {
        let place =
            |run: &Explanation| run.clue(self.saved()).map(|it| (it.line, discriminant(&it.fact)));
        let (own, Witness { grid, fault, .. }) = (place(run), &failure.witness);
        let is_telling = |seen: &&Observation| {
            seen.fault == Some(*fault)
                && seen.grid != *grid
                && (6..=30).contains(&seen.grid.size().area())
        };
        let mut others = failure.tried.iter().filter(is_telling).take(3).peekable();
        if run.misstep.as_ref().is_some_and(|it| it.fact.needs_a_second_grid())
            && others.peek().is_some()
        {
            let agree = others
                .filter_map(|seen| self.explain(&seen.grid, &seen.outcome, None))
                .any(|it| place(&it) == own);
            run.misstep.take_if(|_| !agree);
        }
    }

    /// The run on a failure's witness or, where that is too large or there is none, on another grid.
    /// It has a clock of its own, since it is wanted whatever came of the search.
    pub fn replay(
        &self,
        failure: Option<&Failure>,
        other: &Grid,
    ) -> Result<Box<Replay>, NotRecorded> {
        self.workbench.job.cancel_after(LONGEST_SEARCH);
        self.count();
        let small = failure.filter(|it| it.witness.grid.size().area() <= Recorder::MOST_CELLS);
        let grid = small.map_or(other, |it| &it.witness.grid);
        let expected = self.terms.entry.problem.expected(grid);
        let expected = expected.map_err(|error| NotRecorded::CouldNotRun(format!("{error:#}")))?;
        let outcome =
            small.map_or(Outcome::Answer(expected.clone()), |it| it.witness.reply.outcome.clone());
        let run = self.explain(grid, &outcome, failure).ok_or_else(|| self.not_recorded())?;
        let clues = small.map_or(&[][..], |it| &it.location.clues);
        Ok(Box::new(Replay::new(run, self.saved(), expected, clues)))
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

    fn saved(&self) -> &str {
        self.workbench.source.launch.saved()
    }

    fn not_recorded(&self) -> NotRecorded {
        self.workbench
            .trouble()
            .map_or(NotRecorded::Unfaithful, |it| NotRecorded::CouldNotRun(it.into()))
    }

    /// `failure` has the grids that the solution is known to get right.
    fn explain(
        &self,
        grid: &Grid,
        own: &Outcome,
        failure: Option<&Failure>,
    ) -> Option<Explanation> {
        let passing =
            passed(failure).take(2).filter_map(|seen| self.repeat(&seen.grid, &seen.outcome));
        Some(explain::explain(self.terms.entry.problem, self.repeat(grid, own)?, passing))
    }

    fn file(&self) -> &str {
        self.workbench.source.launch.messages.file()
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

    fn repair(
        &self,
        failure: &Failure,
        recording: Option<&Recording>,
        blamed: Option<&Clue>,
        has_copies: bool,
    ) -> Option<Repair> {
        let (workbench, code) = (&self.workbench, &*self.code);
        let is_too_slow = matches!(failure.finding, Finding::TooSlow);
        let search = EditSearch {
            problem: self.terms.entry.problem,
            code,
            entry: &|code| workbench.entry(code),
            recording,
            suspects: blamed.map_or(Vec::new(), |it| suspects(code, it)),
            is_too_slow,
            has_copies,
            is_slow_to_start: code.is_program
                && workbench.source.launch.toolchain.language.time_limit().as_secs() > 2,
        };
        let wants_recording =
            |patch: &Patch| recording.is_some() && !is_too_slow && telling(blamed, patch).is_none();
        let mut trials = self.trials(failure, &wants_recording);
        let hardest = || self.counter()?.hardest(&failure.witness.grid, SLOW_SIDE, SLOW_STEPS);
        if let Some((SLOW_STEPS.., grid)) = is_too_slow.then(hardest).flatten() {
            let expected = search.problem.expected(&grid).ok()?;
            trials.screen.put_first(grid, expected);
        }
        repair(&search, &mut trials, self.saved(), self.file())
    }

    fn trials<'t>(
        &'t self,
        Failure { witness, tried, .. }: &'t Failure,
        wants_recording: &'t dyn Fn(&Patch) -> bool,
    ) -> RealTrials<'t> {
        let (terms, workbench, code) = (self.terms, &self.workbench, &*self.code);
        let screen = Screening::new(terms, witness, tried, code.is_program);
        RealTrials { terms, workbench, code, witness, wants_recording, screen, woven: None }
    }
}

/// The small grids, with answers that say something, which the solution got right.
fn passed(failure: Option<&Failure>) -> impl Iterator<Item = &Observation> {
    failure.into_iter().flat_map(|it| &it.tried).filter(|seen| {
        seen.fault.is_none()
            && seen.expected.magnitude() > 0
            && (4..=16).contains(&seen.grid.size().area())
    })
}

/// Whether one run on the witness could show the fault.
fn is_in_the_code(Failure { finding, witness, .. }: &Failure) -> bool {
    !matches!(finding, Finding::InputFormat(_) | Finding::KeepsState(_) | Finding::Inconsistent)
        && !matches!(witness.fault, Fault::WrongMatrix | Fault::MissingMatrix)
}

/// The recorded costs, unless the solution gave a table of its own.
fn own_costs(Failure { witness, costs, .. }: &Failure, run: &Explanation) -> Costs {
    let doubt = costs.doubt.clone().filter(|it| !matches!(it, TableDoubt::NotHandedOver(_)));
    let known = Costs { doubt, ..costs.clone() };
    let has_own = known.compared.is_some() && !known.are_the_models();
    let has_answered = matches!(witness.fault, Fault::WrongAnswer | Fault::BadOutput);
    let held = run.costs().filter(|_| has_answered && !has_own);
    let Some((held, problem)) = held.zip(run.problem.paths()) else { return known };
    let reply = Reply { tables: vec![(TableSource::Captured, held)], ..witness.reply.clone() };
    let are_from_frontier = run.search.table.is_none();
    match cost_table(problem, &witness.grid, witness.expected.magnitude(), &reply, true, false) {
        Ok(own) => Costs { compared: Some(own), are_from_frontier, doubt: None, ..known },
        Err(doubt) => Costs { doubt: doubt.or(known.doubt), ..known },
    }
}
