//! Looking into a solution's source: taking it through `record`, `explain` and `repair`.

mod editing;
mod story;
mod watching;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use self::watching::Seen;
use super::count::{Count, Counter};
use super::explain::{self, Fact, Replay, Work};
use super::names::CodeEvidence;
use super::record::{Recorder, Workbench};
use super::report::{Costs, Failure, Finding, Location, NotRecorded, SearchEnd};
use super::run::{Fault, Terms};
use super::suite::busy_grid;
use crate::grid::Grid;
use crate::languages::code::Code;
use crate::problems::MistakeId;
use crate::solver::{Outcome, Solver};

/// The safety clock, from the verdict.
const LONGEST_SEARCH: Duration = Duration::from_secs(27);
/// For counting work.
const MOST_STEPS: usize = 20_000;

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

    /// The recorder has one log, so whatever may come while this is under way waits for it first.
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
        let is_too_slow = matches!(failure.finding, Finding::TooSlow);
        let seen =
            self.watch(&failure, |costs, is_recorded| show(&failure, Some((costs, is_recorded))));
        let (entry, code, run) = (self.terms.entry, &*self.code, seen.run.as_ref());
        let evidence =
            CodeEvidence { entry, code, run, repair: None, waste: seen.waste, lacks_edit: false };
        let (suspected, blamed) =
            (failure.finding.mistakes(), seen.blamed.as_ref().map(|it| &it.fact));
        let is_a_sweep = suspected.contains(&MistakeId::TwoLoops)
            && evidence.confirms(MistakeId::TwoLoops) == Some(true)
            && !seen.evident.as_ref().is_some_and(|it| matches!(it.fact, Fact::Misprint(_)));
        let is_not_in_place =
            suspected == [MistakeId::NotInPlace] || matches!(blamed, Some(Fact::NotInPlace(_)));
        // Edited copies do not print, so any edit at all would seem to cure a flood.
        let (repair, search) =
            match is_a_sweep || is_not_in_place || matches!(blamed, Some(Fact::Prints)) {
                true => (None, SearchEnd::NotTried),
                false => self.search(&failure, &seen),
            };

        let first_suspect = suspected.first().copied();
        // Where a matrix is required, an edit may fail for that alone.
        let lacks_edit = is_a_sweep
            || matches!(search, SearchEnd::NoneFound) && !self.terms.options.check_matrix;
        let finding = match repair.as_ref().filter(|it| it.fix.is_some()) {
            None if is_not_in_place => Finding::Observed(MistakeId::NotInPlace),
            repair => CodeEvidence { repair, lacks_edit, ..evidence }.settle(failure.finding),
        };
        let name = finding.mistakes().first().copied();
        let location = Location { search, ..self.story(&seen, repair, name) };
        let Seen { run, mut costs, .. } = seen;
        if costs.are_the_models() && name != first_suspect {
            costs.compared = None;
        }
        let expected = failure.witness.expected.clone();
        let replay = run.filter(|_| !is_too_slow);
        let replay =
            replay.map(|run| Box::new(Replay::new(run, self.saved(), expected, &location.clues)));
        (Failure { costs, finding, location, ..failure }, replay.ok_or_else(|| self.not_recorded()))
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

    fn saved(&self) -> &str {
        self.workbench.source.launch.saved()
    }

    fn not_recorded(&self) -> NotRecorded {
        self.workbench
            .trouble()
            .map_or(NotRecorded::Unfaithful, |it| NotRecorded::CouldNotRun(it.into()))
    }

    fn file(&self) -> &str {
        self.workbench.source.launch.messages.file()
    }
}

/// Whether one run on the witness could show the fault.
fn is_in_the_code(Failure { finding, witness, .. }: &Failure) -> bool {
    !matches!(finding, Finding::InputFormat(_) | Finding::KeepsState(_) | Finding::Inconsistent)
        && !matches!(witness.fault, Fault::WrongMatrix | Fault::MissingMatrix)
}
