//! The lines that a crash, the shape of the code or an edit can point to.

use std::cmp::Reverse;

use super::Inspector;
use crate::judge::explain::{self, Clue, ClueSource, Explanation, Fact, Patch, idioms};
use crate::judge::record::Recording;
use crate::judge::repair::{EditKind, Repair};
use crate::judge::report::Failure;
use crate::judge::run::Fault;
use crate::languages::code::{Code, Part};

impl Inspector<'_> {
    pub(super) fn crash_line(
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

    pub(super) fn print_line(&self) -> Option<Clue> {
        let code = self.workbench.source.launch.code();
        let busiest = code.printing().max_by_key(|it| (it.loops().count(), Reverse(it.id)))?;
        Some(Clue::new(self.saved(), busiest.line(), ClueSource::Run, Fact::Prints, None))
    }

    pub(super) fn list_line(&self) -> Option<Clue> {
        let (test, list) = idioms::search_of_a_list(&self.code)?;
        let fact = Fact::SearchesAList(list.into());
        Some(Clue::new(self.saved(), test.line(), ClueSource::Run, fact, None))
    }

    /// The line that an edit changes, with the best that can be said against it.
    pub(super) fn edited_line(
        &self,
        repair: &Repair,
        own: Option<&Recording>,
        blamed: Option<&Clue>,
    ) -> Clue {
        let patch = &repair.patch;
        let source = if repair.fix.is_some() { ClueSource::Fix } else { ClueSource::Progress };
        let line = patch.lines.first().copied().unwrap_or(1);
        let runs = own.zip(repair.recording.as_deref());
        let departure = runs.and_then(|(own, right)| explain::departure(own, right, patch));
        let on_the_line = blamed.filter(|it| it.line == line && departure.is_none());
        if let Some(clue) = telling(blamed, patch).or(on_the_line) {
            return Clue { source, ..clue.clone() };
        }
        let plain = if patch.adds_lines { Fact::Missing(None) } else { Fact::Editable };
        if repair.kinds == [EditKind::Initialise] {
            return Clue::new(self.saved(), line, source, Fact::Unset, None);
        }
        let (fact, step) = departure.map_or((plain, None), |it| (it.fact, Some(it.step)));
        Clue::new(self.saved(), line, source, fact, step)
    }
}

/// The lines on which a clue makes an edit likelier.
pub fn suspects(code: &Code, clue: &Clue) -> Vec<usize> {
    let Fact::OutOfRange { access, .. } = &clue.fact else {
        return Vec::from_iter((clue.source == ClueSource::Run).then_some(clue.line));
    };
    let made = code.part(0).descendants().flat_map(Part::assignments).map(|it| it.0);
    made.filter(|it| access.split('[').next() == Some(it.text())).map(Part::line).collect()
}

/// The recording's own clue, if it is on a line of the edit and says enough by itself.
pub fn telling<'c>(blamed: Option<&'c Clue>, patch: &Patch) -> Option<&'c Clue> {
    let says_little = |fact: &Fact| matches!(fact, Fact::Crashed | Fact::Miscounted { .. });
    blamed.filter(|clue| patch.lines.contains(&clue.line) && !says_little(&clue.fact))
}
