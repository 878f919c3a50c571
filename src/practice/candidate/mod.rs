//! The candidate's side of a mock interview: its phases, its deadline and its end.

mod act;
mod advice;
mod agenda;
mod answers;
mod clarify;
mod costing;
mod coverage;
mod exchange;
mod follow_up;
mod grids;
mod hand;
mod help;
mod intent;
mod plan;
mod planning;
mod puzzle;
mod rubric;
mod state;
mod testing;
mod understand;

#[cfg(test)]
pub mod tests;

use std::cell::OnceCell;
use std::time::Duration;

use itertools::Itertools;

pub use crate::bank::Soundness;
pub use agenda::{Agenda, PastRounds, case_study};
pub use coverage::{Coverage, catchable};
pub use exchange::{CostVerdict, Message, Prompt};
pub use grids::witness;
pub use intent::{About, Command, Given, Guess, Help, Intent, IntentKind, Remark};
pub use plan::{Plan, Refutation, best_method};
pub use puzzle::Puzzle;
pub use rubric::{Ceiling, Habit, NextStep, Score};
pub use state::{AnswerRecord, HandResult, HintPage, PlanStep, Planning, State};
use state::{Asked, FollowUp, PuzzleRecord, Stage, Turn};

use super::listening::{Listener, MOST_CHARACTERS};
use super::round::{
    Alarm, Clock, CodeHint, CodeSource, Effect, GradingRequest, Phase, Purpose, Round, RoundEvent,
    Submission,
};
use crate::bank::{BankEntry, QuestionPhase};
use crate::grid::{Grid, Size};
use crate::problems::Solved;

pub struct Practice<'a> {
    pub entry: &'a BankEntry,
    /// Of that problem, for the follow-up.
    twists: &'a [BankEntry],
    /// Where there is no goal, it takes an example to say what a cell's cost is.
    pub example: Option<Solved>,
    /// Whether the problem's grids can have cells that no path reaches.
    pub has_unreachable: bool,
    past: PastRounds,
    /// The latest one record.
    pub puzzle: Option<Puzzle>,
    /// Whether that puzzle was asked for, and so comes before all else.
    is_quizzing: bool,
    /// Fitted at the first question.
    listener: OnceCell<Listener>,
    /// What "yes" would mean.
    offer: Option<Guess>,
    /// The free answer that has just been marked, while its marking may still be disputed.
    disputable: Option<usize>,
    /// The hint for which a free run is being inspected, unless it is simply the next.
    wanted: Option<CodeHint>,
    /// Whether they have been asked to answer something before they start on the code.
    was_held_back: bool,
    state: State,
    /// Whether anyone is known to be there. If not, the round ends without waiting for an answer.
    is_attended: bool,
    effects: Vec<Effect<Message>>,
}

impl<'a> Practice<'a> {
    /// Fails if the problem's judge does, which is better found before the clock starts.
    pub fn new(
        entry: &'a BankEntry,
        twists: &'a [BankEntry],
        mut state: State,
        past: PastRounds,
    ) -> anyhow::Result<Practice<'a>> {
        // A bank can change before a round is resumed.
        state.agenda.questions.retain(|&question| question < entry.questions.len());
        state.replies.retain(|reply| reply.question < entry.questions.len());
        state.clarified.retain(|&asked| asked < entry.all_clarifications().count());
        if let Some(id) = state.follow_up.as_ref().and_then(|follow_up| follow_up.twist.as_ref())
            && twists.iter().all(|twist| twist.id != *id)
        {
            anyhow::bail!(
                "the round's follow-up is {id}, which its bank no longer has; put it back to resume"
            );
        }

        if !entry.problem.is_legal(&state.agenda.grid) {
            state.agenda.grid = case_study(entry);
        }
        let size = state.agenda.grid.size();
        state.hand.rows.retain(|row| row.len() == size.cols);
        state.hand.rows.truncate(size.rows - 1);
        state.is_unjudged = !entry.problem.is_judged();
        let grids =
            [&state.agenda.grid].into_iter().chain(entry.grids()).filter(|_| !state.is_unjudged);
        let solved: Vec<Solved> =
            grids.map(|grid| Solved::new(entry.problem, grid)).try_collect()?;
        let has_unreachable =
            solved.iter().flat_map(|it| &it.costs).any(|costs| costs.values().contains(&None));
        let is_roomy = |size: Size| size.rows.min(size.cols) > 2;
        let others = solved
            .into_iter()
            .filter(|it| it.grid != state.agenda.grid && is_roomy(it.grid.size()));
        let example = others.min_by_key(|other| other.grid.size().area());
        Ok(Practice {
            entry,
            twists,
            example,
            has_unreachable,
            past,
            puzzle: state.puzzles.last().and_then(|record| Puzzle::new(entry, record.seed)),
            is_quizzing: false,
            listener: OnceCell::new(),
            offer: None,
            disputable: None,
            wanted: None,
            was_held_back: false,
            state,
            is_attended: false,
            effects: Vec::new(),
        })
    }

    pub fn prompt(&self) -> Prompt {
        match self.state.stage {
            Stage::Working if self.state.clock.paused => Prompt::Paused,
            Stage::TimeUp => Prompt::Overtime,
            _ => self.awaited(),
        }
    }

    /// The prompt that stands behind a pause or the offer of overtime, both of which a line ends.
    fn awaited(&self) -> Prompt {
        match self.state.stage {
            Stage::Grading(_) => Prompt::Grading,
            Stage::Over => Prompt::Over,
            _ if self.state.testing.waiting.is_some() => Prompt::Expectation,
            _ if self.is_quizzing => Prompt::Puzzle,
            Stage::Working | Stage::TimeUp => self.task().unwrap_or(Prompt::Code),
        }
    }

    /// Those of the code now being worked on, which may be a follow-up's.
    pub fn latest_submissions(&self) -> &[Submission] {
        self.state.follow_up.as_ref().map_or(&self.state.submissions, |it| &it.submissions)
    }

    /// What is left to do in this phase.
    fn task(&self) -> Option<Prompt> {
        let State { clock, is_unjudged, .. } = &self.state;
        match clock.phase {
            Phase::Clarify => Some(Prompt::Clarification),
            Phase::Approach => {
                self.plan_task().or_else(|| self.question(true)).or_else(|| self.hand_task())
            }
            Phase::Code => Some(Prompt::Code),
            Phase::Test => (!is_unjudged).then_some(Prompt::Grid),
            Phase::FollowUp => (self.faster_task().or_else(|| self.follow_up_task()))
                .or_else(|| self.question(false))
                .or_else(|| self.puzzle_task())
                .or(Some(Prompt::WrapUp)),
        }
    }

    fn question(&self, before_code: bool) -> Option<Prompt> {
        self.state.agenda.questions.iter().find_map(|&place| {
            let question = &self.entry.questions[place];
            let is_early =
                question.phase == QuestionPhase::Approach && !self.state.defers_questions();
            let reply = self.state.replies.iter().find(|reply| reply.question == place);
            match reply.map(|reply| &reply.answer) {
                _ if is_early != before_code => None,
                None if self.is_covered(question) => None,
                None if question.choices.is_empty() => Some(Prompt::FreeAnswer(place)),
                None => Some(Prompt::Choice(place)),
                Some(AnswerRecord::Written(_)) if !question.points.is_empty() => {
                    Some(Prompt::Points(place))
                }
                Some(AnswerRecord::Written(_)) => Some(Prompt::Mark(place)),
                Some(_) => None,
            }
        })
    }

    fn is_coding(&self) -> bool {
        !self.state.is_unjudged
            && matches!(self.prompt(), Prompt::Code | Prompt::Grid | Prompt::FollowUp)
    }

    fn say(&mut self, message: Message) {
        self.effects.push(Effect::Say(message));
    }

    fn put(&mut self, prompt: Prompt) {
        let grid = match prompt {
            Prompt::Row(_) | Prompt::HandAnswer => Some(&self.state.agenda.grid),
            Prompt::Puzzle => self.puzzle.as_ref().map(Puzzle::grid),
            _ => None,
        };
        let is_new = |grid: &&Grid| !self.state.set_grids.contains(grid);
        self.state.set_grids.extend(grid.filter(is_new).cloned());
        self.say(Message::Put(prompt));
    }

    /// Puts the next task, moving on if this phase has none left.
    fn proceed(&mut self) {
        match self.task() {
            Some(task) => self.put(task),
            None => self.next_phase(),
        }
    }

    fn enter(&mut self, phase: Phase) {
        (self.state.clock.phase, self.is_quizzing) = (phase, false);
        self.state.testing.waiting = None;
        self.state.testing.was_invited |= phase == Phase::Test;
        if phase == Phase::FollowUp && self.state.puzzles.is_empty() {
            self.pose_puzzle();
        }
        if self.task().is_some() {
            self.say(Message::Entered(phase));
        }
        self.proceed();
    }

    fn next_phase(&mut self) {
        match self.state.clock.phase.next().filter(|_| !self.state.code_only) {
            Some(phase) => self.enter(phase),
            None => self.close(),
        }
    }

    fn open(&mut self, resumed: bool) {
        self.is_attended = resumed;
        if resumed {
            self.say(Message::Resumed);
        }
        let is_late = self.state.clock.left().is_zero();
        match self.state.stage.clone() {
            Stage::Over => self.debrief(),
            Stage::Grading(Purpose::Closing) => self.close(),
            Stage::TimeUp => self.offer_overtime(),
            _ if is_late && !self.state.overtime => self.call_time(),
            Stage::Working | Stage::Grading(_) => {
                self.state.stage = Stage::Working;

                self.enter(self.state.clock.phase);
            }
        }
    }

    fn grade(&mut self, purpose: Purpose, source: CodeSource) {
        self.state.stage = Stage::Grading(purpose.clone());
        // What failed in earlier rounds is no test of a twist.
        let is_twist = self.current_problem().id != self.entry.id;
        let older = if is_twist { &[][..] } else { &self.past.failing_grids };
        let request = GradingRequest::new(purpose, source, self.latest_submissions(), older);
        self.effects.push(Effect::Grade(request));
    }

    fn graded(&mut self, purpose: Purpose, submission: Option<Submission>) {
        self.state.stage = Stage::Working;
        self.state.runs += usize::from(purpose == Purpose::Examples && submission.is_some());
        if !purpose.counts() {
            return submission.into_iter().for_each(|result| self.note_free_run(&purpose, result));
        }
        let submission = submission.map(|it| self.supersede_failure(it));
        let is_solved = submission.as_ref().is_some_and(Submission::is_accepted);
        let was_open = submission.is_some() && self.follow_up_task().is_some();
        let has_failed = submission.is_some() && !is_solved;
        self.state.current_work().0.extend(submission);
        if is_solved && purpose != Purpose::Closing && self.state.follow_up.is_none() {
            self.hold_code_to_its_claim();
        }

        match purpose {
            Purpose::Closing => self.debrief(),
            Purpose::Deadline => self.offer_overtime(),
            _ if was_open => self.weigh_follow_up(),
            _ if self.state.follow_up.is_some() => {}
            _ if is_solved && self.state.code_only => self.close(),
            _ if is_solved => self.begin_follow_up(),
            _ if has_failed && self.state.clock.phase == Phase::Test => {
                self.state.clock.phase = Phase::Code
            }
            _ => {}
        }
    }

    fn call_time(&mut self) {
        // A round resumed past its deadline has not had this alarm, and must not have it later.
        self.state.clock.alarm();
        self.say(Message::Alarm(Alarm::Deadline));
        match self.is_attended {
            true => self.grade(Purpose::Deadline, CodeSource::Current),
            false => self.close(),
        }
    }

    fn offer_overtime(&mut self) {
        if self.state.code_only && self.state.is_accepted() {
            return self.debrief();
        }
        self.state.stage = Stage::TimeUp;
        self.say(Message::Put(Prompt::Overtime));
    }

    fn stop_clock(&mut self) {
        self.state.clock.paused = true;
        if !self.state.overtime {
            self.state.clock.wind_back();
        }
    }

    /// Grades the code as it stands, and then ends the round.
    fn close(&mut self) {
        self.stop_clock();
        self.grade(Purpose::Closing, CodeSource::Current);
    }

    fn debrief(&mut self) {
        self.stop_clock();
        self.state.stage = Stage::Over;
        self.effects.extend([Effect::Record, Effect::Say(Message::Debrief)]);
        if !self.is_attended {
            self.effects.push(Effect::Leave);
        }
    }

    fn end_input(&mut self) {
        self.is_attended = false;
        match self.state.stage {
            Stage::Over => self.effects.push(Effect::Leave),
            Stage::TimeUp => self.debrief(),
            Stage::Working | Stage::Grading(_) => self.close(),
        }
    }

    /// Rings any alarm that is due. True if that was the deadline.
    fn ring(&mut self) -> bool {
        let alarm =
            (self.state.stage == Stage::Working).then(|| self.state.clock.alarm()).flatten();
        match alarm {
            Some(Alarm::Deadline) => self.call_time(),
            Some(Alarm::Warning) => self.say(Message::Alarm(Alarm::Warning)),
            None => {}
        }
        alarm == Some(Alarm::Deadline)
    }
}

impl Round for Practice<'_> {
    type Intent = Intent;
    type Message = Message;
    type State = State;

    fn understand(&self, line: &str) -> Intent {
        self.read(line.trim()).unwrap_or_else(Intent::Unclear)
    }

    fn hear(&mut self, line: &str) -> Intent {
        let (intent, text) = (self.understand(line), line.trim().chars().take(MOST_CHARACTERS));
        let turn =
            Turn { phase: self.state.clock.phase, text: text.collect(), heard: intent.kind() };
        self.state.turns.push(turn);
        intent
    }

    fn update(&mut self, event: RoundEvent<Intent>, now: Duration) -> Vec<Effect<Message>> {
        let clock = &mut self.state.clock;
        match (event, self.state.stage.clone()) {
            (RoundEvent::Opened { resumed }, _) => {
                clock.advance(now);
                self.open(resumed);
            }
            (RoundEvent::Graded(submission), Stage::Grading(purpose)) => {
                let submission = submission.map(|it| *it);
                // The clock was last read when the code was handed in.
                let latest = if self.state.overtime { Duration::MAX } else { clock.limit };
                let at = clock.elapsed().min(latest);
                clock.advance(now);
                self.graded(purpose, submission.map(|graded| Submission { at, ..graded }));
                self.ring();
            }
            (_, Stage::Grading(_)) => {}
            (event, _) => {
                clock.advance(now);
                self.is_attended |= matches!(event, RoundEvent::Said(_) | RoundEvent::Saved);
                match event {
                    RoundEvent::InputEnded => self.end_input(),
                    _ if self.ring() => {}
                    RoundEvent::Said(intent) => self.act(intent),
                    RoundEvent::Saved if self.is_coding() => {
                        self.grade(Purpose::Examples, CodeSource::Current)
                    }
                    RoundEvent::Leaving => self.quit(),
                    _ => {}
                }
            }
        }
        std::mem::take(&mut self.effects)
    }

    fn state(&self) -> &State {
        &self.state
    }

    fn clock(&self) -> &Clock {
        &self.state.clock
    }

    fn is_over(&self) -> bool {
        self.state.stage == Stage::Over
    }

    fn submissions(&self) -> &[Submission] {
        &self.state.submissions
    }

    fn current_problem(&self) -> &BankEntry {
        let id = self.state.follow_up.as_ref().and_then(|follow_up| follow_up.twist.as_ref());
        self.twists.iter().find(|twist| Some(&twist.id) == id).unwrap_or(self.entry)
    }
}
