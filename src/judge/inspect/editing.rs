//! Setting up the search for an edit from what is known of a failure.

use super::story::telling;
use super::{Inspector, Seen};
use crate::judge::explain::{Clue, ClueSource, Fact, Patch};
use crate::judge::repair::{EditSearch, RealTrials, Repair, Screening, initialise, repair};
use crate::judge::report::{Failure, Finding, Location, SearchEnd};
use crate::languages::code::{Code, Part};

/// On a grid of this side, an exponential method takes far more steps than any edit that cures it.
const SLOW_SIDE: usize = 11;
const SLOW_STEPS: usize = 150_000;

impl Inspector<'_> {
    /// The best edit, which may only make progress, and how the search ended.
    pub(super) fn search(&self, failure: &Failure, seen: &Seen) -> (Option<Repair>, SearchEnd) {
        let repair = self.repair(failure, seen);
        let end = match (repair.as_ref().and_then(|it| it.fix.as_ref()), self.workbench.trouble()) {
            (Some(fix), _) => SearchEnd::Found(fix.clone()),
            (None, Some(cause)) => SearchEnd::CouldNotRun(cause.into()),
            (None, None) if self.workbench.job.is_cancelled() => SearchEnd::OutOfTime,
            (None, None) => SearchEnd::NoneFound,
        };
        (repair, end)
    }

    /// For a failure that comes and goes: the variable, if any, whose first value cures it.
    pub(super) fn with_any_unset_variable(&self, failure: Failure) -> Failure {
        let search = || {
            initialise(
                &self.code,
                &mut self.trials(&failure, &|_| false),
                self.saved(),
                self.file(),
            )
        };
        let Some(Repair { fix: Some(fix), line, .. }) =
            failure.finding.is_erratic().then(search).flatten()
        else {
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

    fn repair(&self, failure: &Failure, seen: &Seen) -> Option<Repair> {
        let (recording, blamed) = (seen.run.as_ref().map(|it| &it.recording), seen.blamed.as_ref());
        let (workbench, code) = (&self.workbench, &*self.code);
        // Every copy would crash as it loads too, and so need a new process for each grid.
        let is_outside = |it: &Clue| {
            let holds = |own: Part| (own.line()..=code.line_at(own.span().end)).contains(&it.line);
            it.source == ClueSource::Crash && !code.statements().any(holds)
        };
        (recording.is_some_and(|it| !it.steps.is_empty()) || !blamed.is_some_and(is_outside))
            .then_some(())?;
        let is_too_slow = matches!(failure.finding, Finding::TooSlow);
        // Some methods need the line that makes them slow, so it may only be told, and not blamed.
        let cause = blamed.or(seen.account.as_ref().filter(|_| is_too_slow));
        let search = EditSearch {
            problem: self.terms.entry.problem,
            code,
            entry: &|code| workbench.entry(code),
            recording,
            suspects: cause
                .into_iter()
                .chain(&seen.evident)
                .flat_map(|it| suspects(code, it))
                .collect(),
            is_too_slow,
            has_copies: seen.has_copies,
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
        wants_recording: &'t (dyn Fn(&Patch) -> bool + Sync),
    ) -> RealTrials<'t> {
        let (terms, workbench, code) = (self.terms, &self.workbench, &*self.code);
        let screen = Screening::new(terms, witness, tried, code.is_program);
        let (fuel, unfit) = Default::default();
        RealTrials { terms, workbench, code, witness, wants_recording, screen, fuel, unfit }
    }
}

/// The lines on which a clue makes an edit likelier.
fn suspects(code: &Code, clue: &Clue) -> Vec<usize> {
    let own = (clue.source == ClueSource::Run).then_some(clue.line);
    let (place, own) = match &clue.fact {
        Fact::OutOfRange { access, .. } => (access.split('[').next(), None),
        // The test may be right, and the first value wrong.
        Fact::NeverTrue { place, .. } => (Some(place.as_str()), own),
        _ => (None, own),
    };
    let made = code.part(0).descendants().flat_map(Part::assignments).map(|it| it.0);
    made.filter(|it| place == Some(it.text())).map(Part::line).chain(own).collect()
}
