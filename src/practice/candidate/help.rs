//! Help that knows where the candidate is: at a question, before any code, or after a failure.

use super::state::FreeRun;
use super::{Guess, Help, HintPage, Message, Practice, Prompt};
use crate::judge::Verdict;
use crate::practice::round::{
    CodeHint, CodeSource, Effect, Phase, Purpose, Round, RunKind, Submission,
};

impl Practice<'_> {
    pub(super) fn help(&mut self, help: Help) {
        match help {
            Help::Stuck => self.offer(Guess::Hint),
            Help::Hint => self.hint(),
            Help::Why => match self.failure().map(|(failure, _)| failure.verdict) {
                None => self.say(Message::NothingToExplain { did_not_build: false }),
                Some(Verdict::CompileError) => {
                    self.say(Message::NothingToExplain { did_not_build: true })
                }
                Some(_) if self.climb(None) => {}
                Some(_) => self.offer(Guess::Hint),
            },
            Help::Code(hint) if self.climb(Some(hint)) => {}
            Help::Code(_) => self.effects.push(Effect::Reveal(None, RunKind::Submitted)),
            Help::Menu => {
                let has_menu = !self.current_problem().clarifications.is_empty();
                self.state.hint_pages.extend(has_menu.then_some(HintPage::Menu));
                self.say(Message::Menu);
            }
            Help::LanguageNotes => {
                let has_notes = !self.entry.notes.is_empty();
                self.state.hint_pages.extend(has_notes.then_some(HintPage::LanguageNotes));
                self.say(Message::LanguageNotes);
            }
        }
    }

    fn hint(&mut self) {
        if self.is_coding() && self.climb(None) {
            return;
        }
        let prompt = self.prompt();
        let nudge = match prompt {
            Prompt::FreeAnswer(place) if self.entry.questions[place].points.is_empty() => None,
            Prompt::Choice(place) | Prompt::FreeAnswer(place) | Prompt::Points(place) => {
                Some(HintPage::Question(place))
            }
            Prompt::Complexity => Some(HintPage::Complexity),
            Prompt::Grid => Some(HintPage::Testing),
            _ => None,
        };
        // The bank's hints lead to a solution, which by the last questions has been found.
        let is_solved = self.state.clock.phase == Phase::FollowUp && prompt != Prompt::FollowUp;
        match nudge.filter(|&nudge| self.state.hint_pages.insert(nudge)) {
            Some(nudge) => self.say(Message::Nudge(nudge)),
            None if is_solved && self.state.is_accepted() => self.say(Message::NoMoreHints),
            None => {
                let (all, taken) =
                    (self.current_problem().hints.len(), self.state.current_work().1);
                let next = (*taken < all).then_some(*taken);
                *taken += usize::from(next.is_some());
                self.say(next.map_or(Message::NoMoreHints, Message::Hint));
            }
        }
    }

    /// The latest run that has something to explain: it failed, or is to be made faster.
    pub fn failure(&self) -> Option<(&Submission, RunKind)> {
        let free = self.state.free_run.as_ref().map(|run| (&run.result, RunKind::Free));
        let is_same_problem = self.current_problem().id == self.entry.id;
        let first = self.state.submissions.last().filter(|_| is_same_problem);
        let last = self.latest_submissions().last().or(first);
        let last = last.filter(|it| !it.is_accepted() || it.is_wasteful && is_same_problem);
        free.or(last.map(|last| (last, RunKind::Submitted)))
    }

    /// Gives the hint that is wanted about that run, or else the next. False if it has none such.
    fn climb(&mut self, wanted: Option<CodeHint>) -> bool {
        let Some((failure, kind)) = self.failure() else { return false };
        let hint = wanted.or(failure.next_hint());
        let is_uninspected = self.state.free_run.as_ref().is_some_and(|run| !run.is_inspected);
        if let Some(grid) =
            failure.grid.clone().filter(|_| is_uninspected && hint != Some(CodeHint::Question))
        {
            self.wanted = wanted;
            self.grade(Purpose::Inspection(grid), CodeSource::Current);
            return true;
        }
        let Some(hint) = hint.filter(|hint| failure.offered.contains(hint)) else { return false };
        let failure = self.take(hint);
        let next = failure.next_hint().filter(|_| !is_uninspected);
        self.effects.push(match hint {
            CodeHint::Question => Effect::Say(Message::Probe(Box::new(failure))),
            _ => Effect::Reveal(Some(hint), kind),
        });
        next.into_iter().for_each(|next| self.say(Message::NextHint(next)));
        true
    }

    /// Counts a hint against the latest failure, once, and gives that failure as it then stands.
    fn take(&mut self, hint: CodeHint) -> Submission {
        let state = &mut self.state;
        let (run_hints, later) = match &mut state.follow_up {
            Some(follow_up) => (&mut follow_up.run_hints, follow_up.submissions.last_mut()),
            None => (&mut state.run_hints, None),
        };
        let free = state.free_run.as_mut().map(|run| &mut run.result);
        let is_free = free.is_some();
        let failure = free.or(later).or(state.submissions.last_mut()).expect("a run has failed");
        if !failure.taken.contains(&hint) {
            failure.taken.push(hint);
            run_hints.extend(is_free.then_some(hint));
        }
        failure.clone()
    }

    /// Makes a run the latest. One that fails just as the last did is not asked the same question.
    pub(super) fn supersede_failure(&mut self, mut run: Submission) -> Submission {
        let is_alike = |last: &Submission| (&last.grid, &last.actual) == (&run.grid, &run.actual);
        let last = self.failure().map(|(last, _)| last).filter(|last| is_alike(last));
        if last.is_some_and(|last| last.next_hint() != Some(CodeHint::Question)) {
            run.offered.retain(|&hint| hint != CodeHint::Question);
        }
        self.state.free_run = None;
        run
    }

    pub(super) fn note_free_run(&mut self, purpose: &Purpose, result: Submission) {
        if !matches!(purpose, Purpose::Inspection(_)) {
            let result = self.supersede_failure(result);
            let run = FreeRun { result, is_inspected: false };
            self.state.free_run = Some(run).filter(|run| !run.result.is_accepted());
            return;
        }
        let taken = self.state.free_run.take().map(|run| run.result.taken).unwrap_or_default();
        if result.is_accepted() {
            return;
        }
        let mut result = Submission { taken, ..result };
        result.offered.retain(|&hint| hint != CodeHint::Question);
        self.state.free_run = Some(FreeRun { result, is_inspected: true });
        match self.wanted.take() {
            Some(hint) => self.help(Help::Code(hint)),
            None => self.help(Help::Why),
        }
    }
}
