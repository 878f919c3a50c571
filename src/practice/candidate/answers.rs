//! What a candidate types that is no command, taken as the answer to the present prompt.

use super::commands::near_miss;
use super::state::Answering;
use super::{Answer, Message, PlanStep, Practice, Prompt, Stage};
use crate::bank::Topic;
use crate::practice::listening::{Growth, Method, Subject, Understood};
use crate::practice::round::typed;

const READY: [&str; 14] = [
    "no",
    "nope",
    "none",
    "ready",
    "im ready",
    "no questions",
    "no more questions",
    "thats all",
    "thats it",
    "thats all my questions",
    "nothing else",
    "all clear",
    "im good",
    "lets go",
];
const THANKS: [&str; 8] = ["ok", "okay", "thanks", "thank you", "got it", "great", "cool", "i see"];
const INTENTIONS: [&str; 9] =
    ["i'd", "id", "i'll", "ill", "i would", "i will", "i think", "let's", "my plan"];

impl Practice<'_> {
    pub(super) fn answer(&mut self, line: &str) {
        let mark = typed::mark(line);
        match self.prompt() {
            Prompt::FreeAnswer(question) => self.reply(question, Answer::Written(line.into())),
            Prompt::Faster => self.hear_faster(line),
            _ if near_miss(line).is_some() => self.not_understood(line),
            Prompt::Clarification if self.state.is_live => self.open_the_conversation(line),
            Prompt::Clarification => self.clarify(line),
            Prompt::Plan | Prompt::Rethink if !self.is_clarifying(line) => self.propose(line),
            Prompt::Complexity if Growth::of(line).is_some() || !self.is_aside(line) => {
                self.hold_against_the_method(Growth::of(line))
            }
            Prompt::Choice(question) if self.choose(question, line) => {}
            Prompt::Puzzle if self.solve_puzzle(line) => {}
            Prompt::Mark(question) if mark.is_some() => self.mark(question, mark, None),
            Prompt::Points(_) if self.tick(line) => {}
            Prompt::Row(_) if typed::is_costs(line) => self.hand_costs(line),
            Prompt::HandAnswer if line.parse::<i64>().is_ok() => self.hand_answer(line),
            Prompt::Expectation if self.expect(line) => {}
            Prompt::Grid if !line.starts_with(char::is_alphabetic) || line.contains('[') => {
                self.test(line)
            }
            Prompt::Grid if !self.state.is_live => self.test(line),
            Prompt::Code | Prompt::Sequel if self.state.is_live && line.starts_with('[') => {
                self.test(line)
            }
            Prompt::Communication if mark.is_some() => self.rate_communication(mark),
            _ => self.overhear(line),
        }
    }

    /// In Clarify a person may also say that they are ready, or go straight to their plan.
    fn open_the_conversation(&mut self, line: &str) {
        let opening = line.to_lowercase().replace('’', "'");
        let intends = INTENTIONS.iter().any(|words| opening.starts_with(&format!("{words} ")));
        let is_short = line.split_whitespace().count() <= 4;
        if is_short && typed::is_one_of(&READY, line) {
            self.next_phase()
        } else if is_short && !line.ends_with('?') && typed::is_one_of(&THANKS, line) {
            self.say(Message::GoOn)
        } else if (intends || Method::is_mentioned_in(line))
            && Method::of(line).is_some()
            && !typed::is_question(line)
            && (intends || !self.has_answer(line))
        {
            self.propose(line)
        } else {
            self.clarify(line)
        }
    }

    fn has_answer(&mut self, line: &str) -> bool {
        let heard = self.understand(line);
        matches!(
            heard,
            Understood::Sure(Subject::Shared(_) | Subject::Own(_) | Subject::Constraints)
        )
    }

    /// Whether a line that comes in place of a plan is a question about the task.
    fn is_clarifying(&mut self, line: &str) -> bool {
        let is_library = |heard| heard == Understood::Sure(Subject::Shared(Topic::Library));
        typed::is_question(line)
            && (!Method::is_mentioned_in(line) && self.has_answer(line)
                || Method::of(line).is_none()
                || is_library(self.understand(line)))
    }

    fn is_aside(&mut self, line: &str) -> bool {
        typed::is_question(line) && self.has_answer(line)
    }

    /// Words that do not answer the prompt: a late question, a new plan, or thinking aloud.
    fn overhear(&mut self, line: &str) {
        let (is_working, is_live) = (self.state.stage == Stage::Working, self.state.is_live);
        let is_sentence = line.split_whitespace().count() > 2;
        let is_solving = matches!(self.prompt(), Prompt::Row(_) | Prompt::Code | Prompt::Grid);
        let may_be_plan = is_live && is_solving && !self.state.is_accepted();
        let method =
            Some(line).filter(|it| may_be_plan && Method::is_mentioned_in(it)).and_then(Method::of);
        let planning = &self.state.planning;
        if is_working && typed::is_question(line) {
            self.clarify(line)
        } else if method.is_some() && method != planning.latest().and_then(|plan| plan.method) {
            self.propose(line)
        } else if planning.step == PlanStep::Costing && is_live && line.contains("O(") {
            self.hold_against_the_method(Growth::of(line))
        } else if is_working && is_live && is_sentence {
            self.say(Message::GoOn)
        } else {
            self.not_understood(line)
        }
    }

    /// Passes over the present question or, where there is none, the phase.
    pub(super) fn skip(&mut self) {
        match self.prompt() {
            Prompt::Plan | Prompt::Complexity => {
                self.state.planning.step = PlanStep::Settled;
                self.proceed();
            }
            Prompt::Rethink => self.keep_plan(),
            Prompt::Faster => self.hear_faster(""),
            Prompt::Choice(question) | Prompt::FreeAnswer(question) => {
                self.reply(question, Answer::Skipped)
            }
            Prompt::Mark(question) | Prompt::Points(question) => self.mark(question, None, None),
            Prompt::Row(_) | Prompt::HandAnswer => self.skip_hand(),
            Prompt::Expectation => _ = self.expect(""),
            Prompt::Sequel => self.give_up_sequel(),
            Prompt::Puzzle => self.close_puzzle(Answer::Skipped),
            Prompt::Communication => self.rate_communication(None),
            _ => self.move_on(),
        }
    }

    /// False if the line is no choice.
    fn choose(&mut self, question: usize, line: &str) -> bool {
        let asked = &self.entry.questions[question];
        let Some(index) = typed::choice(line, asked.choices.len()) else { return false };
        let choice = index + 1;
        let right = asked.correct.as_ref().is_some_and(|correct| *correct.get_ref() == choice);
        self.say(Message::Chose { question, right });
        self.reply(question, Answer::Chosen { choice, right });
        true
    }

    fn reply(&mut self, question: usize, answer: Answer) {
        self.state.replies.push(Answering { question, answer });
        self.proceed();
    }

    /// Marks a free answer by its key points. False if none is waiting, or the line ticks none.
    pub(super) fn tick(&mut self, line: &str) -> bool {
        let (Prompt::Mark(question) | Prompt::Points(question)) = self.prompt() else {
            return false;
        };
        let points = self.entry.questions[question].points.len();
        let Some(ticked) = typed::ticks(line, points).filter(|_| points > 0) else { return false };
        let mark = 1 + (3 * ticked.len() + (points - 1) / 2) / points;
        self.mark(question, Some(mark as u8), Some(ticked));
        true
    }

    fn mark(&mut self, question: usize, mark: Option<u8>, ticked: Option<Vec<usize>>) {
        for reply in self.state.replies.iter_mut().filter(|reply| reply.question == question) {
            if let Answer::Written(text) = &reply.answer {
                reply.answer = Answer::Rated { text: text.clone(), mark, ticked: ticked.clone() };
            }
        }
        self.proceed();
    }

    pub(super) fn rate_communication(&mut self, mark: Option<u8>) {
        (self.state.communication, self.state.reflected) = (mark, true);
        if self.state.stage == Stage::Reflecting { self.debrief() } else { self.close() }
    }
}
