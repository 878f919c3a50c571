//! The grid that a candidate works by hand.

use std::fmt::Display;

use super::{Message, PlanStep, Practice, Prompt, Worked};
use crate::bank::Method;
use crate::grid::{Matrix, Table, read_matrix};
use crate::judge::{self, Check, Verdict};
use crate::practice::listening::remark::{self, Remark};

impl Practice<'_> {
    pub(super) fn hand_task(&self) -> Option<Prompt> {
        let hand = &self.state.hand;
        let rows = self.entry.problem.paths().map(|_| Prompt::Row(hand.rows.len()));
        (!hand.done && !self.state.is_unjudged).then(|| rows.unwrap_or(Prompt::HandAnswer))
    }

    pub(super) fn skip_hand(&mut self) {
        self.state.hand.done = true;
        self.conclude_trial();
        self.proceed();
    }

    /// A row inside a sentence, or a wish to begin again. False if the line is neither.
    pub(super) fn hear_row(&mut self, line: &str) -> bool {
        let is_plan = Method::is_mentioned_in(line);
        match remark::numbers(line, self.state.plan.grid.size().cols).filter(|_| !is_plan) {
            Some(row) => self.hand_costs(&row),
            None if Remark::Restart.is_in(line) && !is_plan => {
                self.state.hand.rows.clear();
                self.proceed();
            }
            None => return false,
        }
        true
    }

    /// One row of the hand trace, all of it, or its answer alone.
    pub(super) fn hand_costs(&mut self, line: &str) {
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

    pub(super) fn unless_refused<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|error| self.say(Message::Refused(format!("{error:#}")))).ok()
    }

    fn check_matrix(&mut self, matrix: &Matrix) {
        let check = judge::check(self.entry, &self.state.plan.grid, None, Some(matrix));
        let Some(mut check) = self.unless_refused(check) else { return };
        let plan = self.state.planning.latest();
        check.mistakes.retain(|id| !plan.is_some_and(|plan| plan.rules_out(id)));
        let hand = &mut self.state.hand;
        hand.rows.clear();
        let is_right = check.verdict == Verdict::Accepted;
        if is_right && !check.is_complete() {
            return self.say(Message::Checked(Box::new(check)));
        }
        // One wrong cell may be a slip of the finger, so it suggests no method.
        let wrong_cells = check.comparison.as_ref().map_or(0, |comparison| comparison.wrong.len());
        let named = check.mistakes.first().filter(|_| check.is_complete() && wrong_cells > 1);
        hand.mistake = hand.mistake.take().or(named.cloned());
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
        let hand = &mut self.state.hand;
        let is_first = hand.result.is_none();
        hand.result.get_or_insert(worked);
        let has_second_try = self.state.is_live && !hand.done;
        if has_second_try && is_first && !worked.is_right() {
            return self.say(Message::TryAgain(Box::new(check)));
        }
        hand.is_mended |= has_second_try && !is_first && worked.is_right();
        // A wrong number teaches nothing until the matrix shows where it came from.
        hand.done |=
            worked != Worked::WrongAnswer || has_second_try || self.entry.problem.paths().is_none();
        // The refutation has the true costs in it.
        let is_trial = self.state.planning.step == PlanStep::Trying && self.state.hand.done;
        self.say(match is_trial {
            true => Message::Traced(worked.is_right()),
            false => Message::Checked(Box::new(check)),
        });
        if is_trial {
            self.conclude_trial();
        }
        if is_current && self.state.hand.done {
            self.proceed();
        }
    }
}
