//! What a candidate types that is no command: questions, answers, costs and test grids.

use std::fmt::Display;

use super::commands::near_miss;
use super::coverage::caught_by;
use super::matching::{self, Match};
use super::state::Answering;
use super::{Answer, Coverage, Message, Practice, Prompt, Stage, Worked};
use crate::grid::{Matrix, Table, read_matrix};
use crate::judge::{self, Check, Verdict};
use crate::practice::round::{CodeSource, Purpose, typed};

impl Practice<'_> {
    /// Takes a line as the answer to the present prompt.
    pub(super) fn answer(&mut self, line: &str) {
        let mark = typed::mark(line);
        match self.prompt() {
            Prompt::FreeAnswer(question) => self.reply(question, Answer::Written(line.into())),
            _ if near_miss(line).is_some() => self.not_understood(line),
            Prompt::Clarification => self.clarify(line),
            Prompt::Choice(question) => self.choose(question, line),

            Prompt::Mark(question) if mark.is_some() => self.mark(question, mark),
            Prompt::Row(_) if typed::is_costs(line) => self.hand_costs(line),
            Prompt::HandAnswer => self.hand_answer(line),
            Prompt::Grid => self.test(line),
            Prompt::Communication if mark.is_some() => self.rate_communication(mark),
            _ => self.not_understood(line),
        }
    }

    /// Passes over the present question or, where there is none, the phase.
    pub(super) fn skip(&mut self) {
        match self.prompt() {
            Prompt::Choice(question) | Prompt::FreeAnswer(question) => {
                self.reply(question, Answer::Skipped)
            }
            Prompt::Mark(question) => self.mark(question, None),
            Prompt::Row(_) | Prompt::HandAnswer => {
                self.state.hand.done = true;
                self.proceed();
            }
            Prompt::Communication => self.rate_communication(None),
            _ => self.next_phase(),
        }
    }

    pub(super) fn clarify(&mut self, question: &str) {
        let by_number = typed::choice(question, self.entry.clarifications.len());
        if question.parse::<i64>().is_ok() && by_number.is_none() {
            return self.say(Message::NotUnderstood(None));
        }
        let is_general =
            ["constraint", "limits"].iter().any(|word| question.to_lowercase().contains(word));
        match by_number.map(Match::Sure).or_else(|| matching::clarification(self.entry, question)) {
            _ if is_general || self.entry.clarifications.is_empty() => self.reveal_constraints(),
            Some(Match::Sure(place)) => {
                self.state.clarified.insert(place);
                self.say(Message::Clarified(place));
            }
            Some(Match::Near(place)) => {
                self.say(Message::Unanswered { typed: question.into(), nearest: Some(place) })
            }
            None => self.say(Message::Unanswered { typed: question.into(), nearest: None }),
        }
    }

    pub(super) fn reveal_constraints(&mut self) {
        self.state.saw_constraints = true;
        self.say(Message::Constraints);
    }

    fn choose(&mut self, question: usize, line: &str) {
        let asked = &self.entry.questions[question];
        let Some(index) = typed::choice(line, asked.choices.len()) else {
            return self.not_understood(line);
        };
        let choice = index + 1;
        let right = asked.correct.as_ref().is_some_and(|correct| *correct.get_ref() == choice);
        self.say(Message::Chose { question, right });
        self.reply(question, Answer::Chosen { choice, right });
    }

    fn reply(&mut self, question: usize, answer: Answer) {
        self.state.replies.push(Answering { question, answer });
        self.proceed();
    }

    fn mark(&mut self, question: usize, mark: Option<u8>) {
        for reply in self.state.replies.iter_mut().filter(|reply| reply.question == question) {
            if let Answer::Written(text) = &reply.answer {
                reply.answer = Answer::Rated { text: text.clone(), mark };
            }
        }
        self.proceed();
    }

    pub(super) fn rate_communication(&mut self, mark: Option<u8>) {
        (self.state.communication, self.state.reflected) = (mark, true);
        if self.state.stage == Stage::Reflecting { self.debrief() } else { self.close() }
    }

    /// One row of the hand trace, all of it, or its answer alone.
    fn hand_costs(&mut self, line: &str) {
        let size = self.state.plan.grid.size();
        if size.cols > 1 && self.state.hand.rows.is_empty() && line.parse::<i64>().is_ok() {
            return self.hand_answer(line);
        }
        let Some(read) = self.read_costs(line) else { return };
        let has_later_rows = read.values()[size.cols..].iter().any(Option::is_some);
        if has_later_rows || line.contains(['/', '\n']) || line.replace(' ', "").contains("[[") {
            return self.check_matrix(&read);
        }
        self.state.hand.rows.push(read.values()[..size.cols].to_vec());
        if self.state.hand.rows.len() < size.rows {
            return self.proceed();
        }
        if let Some(matrix) = Table::from_rows(std::mem::take(&mut self.state.hand.rows)) {
            self.check_matrix(&matrix);
        }
    }

    pub(super) fn hand_matrix(&mut self, text: &str) {
        if let Some(matrix) = self.read_costs(text) {
            self.check_matrix(&matrix);
        }
    }

    fn read_costs(&mut self, text: &str) -> Option<Matrix> {
        self.unless_refused(self.entry.problem.need_paths())?;
        let reading = read_matrix(text, "your costs", self.state.plan.grid.size());
        self.unless_refused(reading).map(|read| read.table)
    }

    fn unless_refused<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|error| self.say(Message::Refused(format!("{error:#}")))).ok()
    }

    fn check_matrix(&mut self, matrix: &Matrix) {
        let check = judge::check(self.entry, &self.state.plan.grid, None, Some(matrix));
        let Some(check) = self.unless_refused(check) else { return };
        let hand = &mut self.state.hand;
        hand.rows.clear();
        let is_right = check.verdict == Verdict::Accepted;
        if is_right && !check.is_complete() {
            return self.say(Message::Checked(Box::new(check)));
        }
        // One wrong cell may be a slip of the finger, so it suggests no method.
        let wrong_cells = check.comparison.as_ref().map_or(0, |comparison| comparison.wrong.len());
        hand.mistake =
            check.mistakes.first().filter(|_| check.is_complete() && wrong_cells > 1).cloned();
        self.checked(check, if is_right { Worked::RightMatrix } else { Worked::WrongMatrix });
    }

    pub(super) fn hand_answer(&mut self, text: &str) {
        let Ok(answer) = text.parse() else { return self.say(Message::NotUnderstood(None)) };
        let check = judge::check(self.entry, &self.state.plan.grid, Some(answer), None);
        let Some(check) = self.unless_refused(check) else { return };
        let is_right = check.verdict == Verdict::Accepted;
        self.checked(check, if is_right { Worked::RightAnswer } else { Worked::WrongAnswer });
    }

    fn checked(&mut self, check: Check, worked: Worked) {
        let is_current = matches!(self.prompt(), Prompt::Row(_) | Prompt::HandAnswer);
        self.state.hand.result.get_or_insert(worked);
        // A wrong number teaches nothing until the matrix shows where it came from.
        self.state.hand.done |=
            worked != Worked::WrongAnswer || self.entry.problem.paths().is_none();
        self.say(Message::Checked(Box::new(check)));
        if is_current && self.state.hand.done {
            self.proceed();
        }
    }

    pub(super) fn test(&mut self, text: &str) {
        let Some(grid) = self.unless_refused(typed::grid(self.entry, text)) else { return };
        let Some(coverage) = self.unless_refused(Coverage::of(self.entry, grid.clone())) else {
            return;
        };
        if !self.state.own_grids.contains(&grid) {
            self.state.own_grids.push(grid.clone());
            self.state.caught.extend(caught_by(self.entry, &self.state.own_grids));
        }
        self.say(Message::Tested(coverage));
        self.grade(Purpose::OwnGrid(grid), CodeSource::Current);
    }
}
