//! Choosing the lines to report, from what the run and an edit show.

use super::{Inspector, Seen};
use crate::judge::explain::{self, Clue, ClueSource, Fact, Patch};
use crate::judge::record::Recording;
use crate::judge::repair::{EditKind, Repair};
use crate::judge::report::Location;
use crate::problems::MistakeId;
use crate::search::Entry;

impl Inspector<'_> {
    /// All but how the search ended. `name` is the mistake that the report leads with.
    pub(super) fn story(
        &self,
        seen: &Seen,
        repair: Option<Repair>,
        name: Option<MistakeId>,
    ) -> Location {
        let is_counted = seen.costs.repetition.is_some();
        // No one line is to blame for a wrong method.
        let is_method = name.is_some_and(MistakeId::is_whole_method);
        let mut blamed =
            seen.blamed.clone().filter(|it| !is_method || it.source == ClueSource::Crash);
        // What the run shows by itself is surer than an edit that has not passed.
        let is_sure = |it: &Clue| {
            is_counted
                || matches!(
                    it.fact,
                    Fact::NeverChanged { .. }
                        | Fact::OnlyConstants(_)
                        | Fact::AnswersEarly { .. }
                        | Fact::Unfit
                        | Fact::Prints
                        | Fact::MarkIsAValue(_)
                )
        };
        let is_settled = is_method || blamed.as_ref().is_some_and(is_sure);
        let evident = seen.evident.clone().filter(|_| !is_settled);
        let is_outweighed = is_settled || evident.is_some();
        let repair = repair.filter(|it| it.fix.is_some() || !is_outweighed);
        let recording = seen.run.as_ref().map(|it| &it.recording);
        let edited = repair.as_ref().map(|it| {
            let known = telling(seen.evident.as_ref(), &it.patch).or(blamed.as_ref());
            self.edited_line(it, recording, known)
        });
        let sequel = edited.as_ref().and_then(|it| self.sequel(seen, it));
        let edited = edited.or(evident);
        let symptom = blamed.take_if(|it| edited.is_none() && it.fact.may_be_a_symptom());
        let is_about_the_fault = |it: &Clue| match it.fact {
            Fact::NeverLooked { .. } | Fact::Strayed { .. } => true,
            Fact::Chosen { .. } if name.is_some() => false,
            _ => edited.is_none(),
        };
        let has_cause = blamed.as_ref().is_some_and(|it| it.source != ClueSource::Crash);
        let is_bare = edited.is_none() && !has_cause && symptom.is_none() && name.is_none();
        let mut origin = seen.origin.clone().filter(|_| is_bare);
        let choice = origin.take_if(|it| it.fact.blames_its_line());
        let account = symptom.or(origin).or(seen.account.clone().filter(is_about_the_fault));
        let account = account.filter(|_| choice.is_none());
        let mut clues = Vec::from_iter(edited.into_iter().chain(blamed).chain(choice));
        // A cause says more than a statement that might be added somewhere near it.
        let is_missing = clues.first().is_some_and(|it| matches!(it.fact, Fact::Missing { .. }));
        let has_cause = clues.last().is_some_and(|it| !matches!(it.fact, Fact::NeverMarked(_)));
        if is_counted && is_missing && has_cause
            || clues.last().is_some_and(|it| matches!(it.fact, Fact::GoalAmongNeighbours))
        {
            clues.reverse();
        }
        // What the run shows against the line of a crash does not tell the crash, as an edit's clue does.
        clues.dedup_by(|later, first| {
            later.line == first.line
                && (first.source, later.source) != (ClueSource::Run, ClueSource::Crash)
        });
        let rival = repair.as_ref().and_then(|it| it.rival).filter(|it| clues[0].line != *it);
        Location {
            clues,
            account,
            sequel,
            rival,
            more_remain: repair.is_some_and(|it| it.fix.is_none() || it.is_in_stages),
            is_silenced: self.is_silenced,
            is_recorded: recording.is_some(),
            ..Location::default()
        }
    }

    /// The write that spoils the first wrong cell, where that comes after what a clue tells.
    fn sequel(&self, Seen { run, costs, .. }: &Seen, clue: &Clue) -> Option<Clue> {
        let (run, (_, comparison)) = (run.as_ref()?, costs.compared.as_ref()?);
        let (cell, _) = comparison.first_wrong.filter(|_| !costs.are_the_models())?;
        let write = run.search.table.as_ref()?.writes.iter().rfind(|it| it.cell == cell)?;
        let cost = write.cost.filter(|_| write.cost == comparison.theirs[cell])?;
        let (step, line) = (Some(write.step), run.recording.steps[write.step].line);
        let is_later = matches!(clue.fact, Fact::Departs { .. }) && clue.step? < write.step;
        let fact = Fact::Spreads(Entry { cell, cost });
        is_later.then(|| Clue::new(self.saved(), line, ClueSource::Run, fact, step))
    }

    /// The line that an edit changes, with the best that can be said against it.
    fn edited_line(&self, repair: &Repair, own: Option<&Recording>, blamed: Option<&Clue>) -> Clue {
        let patch = &repair.patch;
        let source = if repair.fix.is_some() { ClueSource::Fix } else { ClueSource::Progress };
        let line = patch.lines.first().copied().unwrap_or(1);
        let runs = own.zip(repair.recording.as_deref());
        let departure = runs.and_then(|(own, right)| explain::departure(own, right, patch));
        let on_the_line = blamed.filter(|it| it.line == line && departure.is_none());
        if let Some(clue) = telling(blamed, patch).or(on_the_line) {
            return Clue { source, ..clue.clone() };
        }
        let missing = Fact::Missing { is_after: false, does: None };
        let plain = if patch.adds_lines { missing } else { Fact::Editable };
        if repair.kinds == [EditKind::Initialise] {
            return Clue::new(self.saved(), line, source, Fact::Unset, None);
        }
        if let Some(goes_in) = patch.indents(&self.code) {
            return Clue::new(self.saved(), line, source, Fact::Misplaced { goes_in }, None);
        }
        let (mut fact, step) = departure.map_or((plain, None), |it| (it.fact, Some(it.step)));
        // Of several edited lines, the clue is on the one at which the two runs part.
        let mut line = match fact {
            Fact::Departs { line: own, .. } if patch.lines.contains(&own) => own,
            _ => line,
        };
        if let Fact::Missing { is_after, .. } = &mut fact {
            (line, *is_after) = patch.beside_the_gap(&self.code).unwrap_or((line, false));
        }
        Clue::new(self.saved(), line, source, fact, step)
    }
}

/// The recording's own clue, if it is on a line of the edit and says enough by itself.
pub fn telling<'c>(blamed: Option<&'c Clue>, patch: &Patch) -> Option<&'c Clue> {
    let says_little = |fact: &Fact| matches!(fact, Fact::Crashed | Fact::Miscounted { .. });
    blamed.filter(|clue| patch.lines.contains(&clue.line) && !says_little(&clue.fact))
}
