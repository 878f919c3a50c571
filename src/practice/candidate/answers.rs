//! What a candidate types that is no command, taken as the answer to the present prompt.

use super::commands::near_miss;
use super::state::Answering;
use super::{Answer, Message, PlanStep, Practice, Prompt, Stage};
use crate::practice::listening::{Growth, remark};
use crate::practice::round::typed;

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
            Prompt::Complexity
                if remark::Remark::Correction.is_in(line) && Growth::of(line).is_none() =>
            {
                self.propose(line)
            }
            Prompt::Complexity if Growth::of(line).is_some() || !typed::is_question(line) => {
                self.hold_against_the_method(Growth::of(line))
            }
            Prompt::Choice(question) if self.choose(question, line) => {}
            Prompt::Puzzle if self.solve_puzzle(line) => {}
            Prompt::Mark(question) if mark.is_some() => self.mark(question, mark, None),
            Prompt::Points(_) if self.tick(line) => {}
            Prompt::Row(_) if typed::is_costs(line) => self.hand_costs(line),
            Prompt::Row(_) if self.state.is_live && self.hear_row(line) => {}
            Prompt::HandAnswer if line.parse::<i64>().is_ok() => self.hand_answer(line),
            Prompt::Expectation if self.expect(line) => {}
            Prompt::Grid if !line.starts_with(char::is_alphabetic) || line.contains('[') => {
                self.test(line)
            }
            Prompt::Grid if !self.state.is_live => self.test(line),
            Prompt::Code | Prompt::Sequel
                if self.state.is_live && line.contains("[[") && !line.ends_with('?') =>
            {
                self.test(line)
            }
            Prompt::Communication if mark.is_some() => self.rate_communication(mark),
            _ => self.overhear(line),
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
        let spoken =
            || remark::repeated_choice(&asked.choices, line).filter(|_| self.state.is_live);
        let Some(index) = typed::choice(line, asked.choices.len()).or_else(spoken) else {
            return false;
        };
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
