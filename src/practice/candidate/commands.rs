//! The commands that a candidate can give at any time.

use super::{Aid, Asked, Message, PlanStep, Practice, Prompt, Proposal, Stage};
use crate::languages;
use crate::practice::listening::{Growth, Subject};
use crate::practice::round::typed::{self, Spelling, alone, with_more};
use crate::practice::round::{CodeHint, CodeSource, Effect, Phase, Purpose};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Command {
    Help,
    Time,
    Problem,
    Constraints,
    Ask,
    Plan,
    Complexity,
    Tick,
    Notes,
    Twist,
    Quiz,
    Hint,
    Reveal(CodeHint),
    Skip,
    Next,
    Answer,
    Matrix,
    Undo,
    Edit,
    Language,
    Run,
    Submit,
    Test,
    Pause,
    Resume,
    Solution,
    Debrief,
    Finish,
    Quit,
}

const SPELLINGS: &[Spelling<Command>] = &[
    alone(Command::Help, &["help", "?", "h"]),
    alone(Command::Time, &["time", "clock", "status"]),
    alone(Command::Problem, &["problem", "statement", "examples", "show"]),
    alone(Command::Constraints, &["constraints"]),
    with_more(Command::Ask, &["ask", "questions"]),
    alone(Command::Ask, &["menu"]),
    with_more(Command::Plan, &["plan", "plan:"]),
    with_more(Command::Complexity, &["complexity"]),
    with_more(Command::Tick, &["tick"]),
    alone(Command::Notes, &["notes"]),
    alone(Command::Twist, &["twist"]),
    alone(Command::Quiz, &["quiz"]),
    alone(Command::Hint, &["hint"]),
    alone(Command::Reveal(CodeHint::Line), &["line"]),
    alone(Command::Reveal(CodeHint::Edit), &["fix"]),
    alone(Command::Skip, &["skip", "pass"]),
    alone(Command::Next, &["next"]),
    with_more(Command::Answer, &["answer"]),
    with_more(Command::Matrix, &["matrix"]),
    alone(Command::Undo, &["undo"]),
    alone(Command::Edit, &["edit", "e"]),
    with_more(Command::Language, &["lang", "language"]),
    with_more(Command::Run, &["run"]),
    with_more(Command::Submit, &["submit", "grade"]),
    with_more(Command::Test, &["test"]),
    alone(Command::Pause, &["pause"]),
    alone(Command::Resume, &["resume", "more", "continue", "overtime"]),
    alone(Command::Solution, &["solution"]),
    alone(Command::Debrief, &["debrief"]),
    alone(Command::Finish, &["finish", "end", "done"]),
    alone(Command::Quit, &["quit", "exit", "q"]),
];

impl Practice<'_> {
    pub(super) fn hear(&mut self, line: &str) {
        self.audience.has_typed();
        if let Some(subject) = self.offer.take_if(|_| !line.is_empty())
            && self.state.stage == Stage::Working
        {
            if typed::is_yes(line) {
                return self.tell(subject);
            } else if ["n", "no", "nope"].contains(&line.to_lowercase().as_str()) {
                return self.say(Message::Answered(Subject::Other));
            }
        }
        let command = typed::command(SPELLINGS, line);
        if let Some((Command::Plan, text)) = command.filter(|(_, more)| !more.is_empty())
            && !self.state.is_live
            && matches!(self.prompt(), Prompt::FreeAnswer(_))
        {
            // A script's answer that opens with the word is still its answer.
            self.state.planning.proposals.push(Proposal::new(self.entry, text));
        }
        let command = command.filter(|&(command, more)| !self.is_prose(command, more));
        match (command.map(|(command, _)| command), self.state.stage.clone()) {
            (Some(Command::Quit), _) => self.quit(),
            (Some(Command::Help), _) => self.say(Message::Help),
            (Some(Command::Time), _) => self.say(Message::Time),
            (Some(Command::Problem), _) => self.say(Message::Problem),
            (Some(Command::Solution), Stage::Over) => self.say(Message::Solution),
            (Some(Command::Notes), Stage::Over) => self.say(Message::LanguageNotes),
            (Some(Command::Debrief), Stage::Over) => self.say(Message::Debrief),
            (Some(Command::Finish | Command::Next), Stage::Over) => self.quit(),
            (Some(Command::Solution), _) => self.say(Message::NotYetTheSolution),
            (None, Stage::Working) if self.state.clock.paused && line.is_empty() => self.unpause(),
            _ if line.is_empty() => {}
            (_, Stage::Over) => self.say(Message::NotUnderstood(None)),
            (Some(Command::Skip | Command::Next | Command::Finish), Stage::Reflecting) => {
                self.rate_communication(None)
            }
            (_, Stage::Reflecting) => self.answer(line),
            (Some(Command::Finish | Command::Debrief), Stage::TimeUp) => self.reflect(),
            (None, Stage::TimeUp) if ["n", "no"].contains(&line) => self.reflect(),
            (None, Stage::TimeUp) if ["y", "yes"].contains(&line) => self.begin_overtime(true),
            (Some(Command::Resume), Stage::TimeUp) => self.begin_overtime(true),
            (None, Stage::TimeUp) if !line.contains(' ') => self.not_understood(line),
            (_, Stage::TimeUp) => {
                self.begin_overtime(false);
                self.hear(line);
            }
            (command, _) if self.state.clock.paused && command != Some(Command::Pause) => {
                self.unpause();
                self.hear(line);
            }
            _ => match (typed::phase(line).filter(|_| !self.state.code_only), command) {
                (Some(phase), _) => self.enter(phase),
                (None, Some((command, more))) => self.obey(command, more),
                (None, None) => self.answer(line),
            },
        }
    }

    /// Whether a line that opens with a command's word is a sentence all the same.
    fn is_prose(&self, command: Command, more: &str) -> bool {
        use Command::*;
        let is_wordy = more.starts_with(char::is_alphabetic) && !more.contains(['[', '.', '/']);
        match (self.prompt(), command) {
            (_, Complexity) => self.state.planning.step != PlanStep::Costing || more.is_empty(),
            (Prompt::FreeAnswer(_), Plan | Tick | Notes | Twist | Quiz) => !self.state.is_live,
            (_, Ask | Plan) if self.state.is_live => false,
            _ if more.is_empty() => false,
            (Prompt::FreeAnswer(_) | Prompt::Faster, _) => true,
            (Prompt::Plan | Prompt::Rethink, Run | Test | Matrix | Answer) => {
                is_wordy
                    || more.contains(char::is_alphabetic)
                        && more.contains(' ')
                        && !more.starts_with('[')
            }
            (_, Answer | Matrix | Language | Run | Test | Tick) if more.ends_with('?') => {
                more.starts_with(char::is_alphabetic)
            }
            (Prompt::Clarification, Answer) => is_wordy,
            (Prompt::Clarification, Matrix | Test) => is_wordy && !typed::is_costs(more),
            _ => false,
        }
    }

    fn obey(&mut self, command: Command, more: &str) {
        match command {
            Command::Constraints => {
                self.state.asked.push(Asked { text: "constraints".into(), topic: None });
                self.tell(Subject::Constraints);
            }
            Command::Ask if more.is_empty() => self.show_menu(),
            Command::Plan if more.is_empty() => self.say(Message::Refused(
                "Say what the plan is: plan, and then your own words.".into(),
            )),
            Command::Plan => self.propose(more),
            Command::Complexity => self.hold_against_the_method(Growth::of(more)),
            Command::Tick if self.tick(more) => {}
            Command::Tick => self.say(Message::NotUnderstood(None)),
            Command::Notes => {
                self.state
                    .aids
                    .extend((!self.entry.notes.is_empty()).then_some(Aid::LanguageNotes));
                self.say(Message::LanguageNotes);
            }
            Command::Twist => self.ask_for_sequel(),
            Command::Quiz => self.ask_for_puzzle(),
            Command::Ask => self.clarify(more),
            Command::Reveal(hint) => self.effects.push(hint.take(self.state.in_hand().0)),
            Command::Hint => self.hint(),
            Command::Skip => self.skip(),
            Command::Next => self.move_on(),
            Command::Answer
                if matches!(
                    self.prompt(),
                    Prompt::Choice(_) | Prompt::Puzzle | Prompt::Expectation
                ) =>
            {
                self.answer(more)
            }
            Command::Answer => self.hand_answer(more),
            Command::Submit if more.parse::<i64>().is_ok() => self.hand_answer(more),
            Command::Matrix => self.hand_matrix(more),
            Command::Undo => {
                self.state.hand.rows.pop();
                self.proceed();
            }
            Command::Edit => {
                self.reach_code();
                self.effects.push(Effect::Edit);
            }
            Command::Language => match languages::find(more) {
                Ok(language) => self.effects.push(Effect::Start(language)),
                Err(error) => self.say(Message::Refused(error.to_string())),
            },
            Command::Run => {
                self.reach_code();
                self.grade(Purpose::Examples, CodeSource::named(more));
            }
            Command::Submit => self.submit(more),
            Command::Test => self.test(more),
            Command::Pause => {
                self.state.clock.paused = true;
                self.say(Message::Time);
            }
            Command::Finish | Command::Debrief => self.close(),
            Command::Resume
            | Command::Help
            | Command::Time
            | Command::Problem
            | Command::Solution
            | Command::Quit => {}
        }
    }

    fn hint(&mut self) {
        let (all, taken) = (self.in_hand().hints.len(), self.state.in_hand().1);
        let next = (*taken < all).then_some(*taken);
        *taken += usize::from(next.is_some());
        self.say(next.map_or(Message::NoMoreHints, Message::Hint));
    }

    /// Working on the code is the Code phase, whether or not the user said so.
    pub(super) fn reach_code(&mut self) {
        if self.state.clock.phase < Phase::Code {
            self.enter(Phase::Code);
        }
    }

    fn unpause(&mut self) {
        self.state.clock.paused = false;
        self.say(Message::Time);
    }

    fn begin_overtime(&mut self, put_task: bool) {
        (self.state.stage, self.state.overtime) = (Stage::Working, true);
        self.say(Message::Overtime);
        if put_task {
            self.proceed();
        }
    }

    pub(super) fn quit(&mut self) {
        match self.state.stage {
            Stage::Reflecting => self.debrief(),
            Stage::TimeUp => self.stop_clock(),
            _ => {}
        }
        self.effects.push(Effect::Leave);
    }

    pub(super) fn not_understood(&mut self, line: &str) {
        self.say(Message::NotUnderstood(near_miss(line)));
    }
}

pub(super) fn near_miss(line: &str) -> Option<&'static str> {
    typed::near_miss(SPELLINGS, line)
}
