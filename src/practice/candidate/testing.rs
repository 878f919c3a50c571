//! Trying grids of one's own, before the code is submitted.

use serde::{Deserialize, Serialize};

use super::coverage::caught_by;
use super::{Coverage, Message, Practice, Prompt};
use crate::grid::{Cost, Grid};
use crate::practice::listening::remark;
use crate::practice::round::{CodeSource, Phase, Purpose, typed};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Testing {
    /// A grid whose expected answer has been asked for.
    pub waiting: Option<Grid>,
    /// For each answer that was expected of a new grid, whether it was right.
    pub expectations: Vec<bool>,
    pub was_invited: bool,
    /// How many grids had been tried at the first `submit` on a terminal.
    pub before_submitting: Option<usize>,
}

/// A grid's text, and the answer that follows the word "expect".
fn split_expectation(text: &str) -> (&str, Option<Cost>) {
    let split = |(grid, answer): (_, &str)| Some((grid, Some(answer.trim().parse().ok()?)));
    text.rsplit_once("expect").and_then(split).unwrap_or((text, None))
}

impl Practice<'_> {
    pub(super) fn test(&mut self, text: &str) {
        let entry = self.in_hand();
        let read = |(text, expected)| typed::grid(entry, text).map(|grid| (grid, expected));
        // What cannot be read as a grid may be a sentence with one in it.
        let spoken =
            |error| remark::grid_and_answer(text).and_then(|it| read(it).ok()).ok_or(error);
        let reading = read(split_expectation(text)).or_else(spoken);
        let Some((grid, expected)) = self.unless_refused(reading) else { return };
        if expected.is_none() && self.state.is_live && self.is_own(&grid) {
            self.state.testing.waiting = Some(grid);
            return self.put(Prompt::Expectation);
        }
        self.try_grid(grid, expected);
    }

    /// Takes the answer for the grid that is waiting, or none. False if the line is no number.
    pub(super) fn expect(&mut self, line: &str) -> bool {
        let last = line.split_whitespace().last().map(|word| word.trim_end_matches('.').parse());
        let Ok(expected) = last.transpose() else { return false };
        if let Some(grid) = self.state.testing.waiting.take() {
            self.try_grid(grid, expected);
        }
        true
    }

    fn is_own(&self, grid: &Grid) -> bool {
        self.in_hand().examples.iter().all(|example| example.grid.get_ref() != grid)
    }

    fn try_grid(&mut self, grid: Grid, expected: Option<Cost>) {
        let coverage = Coverage::of(self.in_hand(), grid.clone());
        let Some(coverage) = self.unless_refused(coverage) else { return };
        let (is_own, state) = (self.is_own(&grid), &mut self.state);
        state.testing.waiting = None;
        if is_own && state.sequel.is_none() && !state.own_grids.contains(&grid) {
            state.own_grids.push(grid.clone());
            state.caught.extend(caught_by(self.entry, &state.own_grids));
            state.testing.expectations.extend(expected.map(|it| it == coverage.answer));
        }
        self.say(Message::Tested { coverage, expected, is_own });
        self.grade(Purpose::OwnGrid(grid), CodeSource::Current);
    }

    /// A person who has tried no grid of their own is asked for one first, but only once.
    pub(super) fn submit(&mut self, file: &str) {
        let state = &mut self.state;
        if state.is_live && !state.code_only && !state.is_unjudged {
            let is_untested = state.own_grids.is_empty() && state.submissions.is_empty();
            if is_untested && !state.testing.was_invited && file.is_empty() {
                return self.enter(Phase::Test);
            }
            let is_first = state.submissions.is_empty();
            state.testing.before_submitting =
                is_first.then_some(state.own_grids.len()).or(state.testing.before_submitting);
        }
        self.reach_code();
        self.grade(Purpose::Submission, CodeSource::named(file));
    }

    /// Leaves the phase. Code that has been tested and never submitted is submitted first.
    pub(super) fn move_on(&mut self) {
        let state = &self.state;
        let is_unsubmitted = state.submissions.is_empty() && !state.own_grids.is_empty();
        match self.prompt() {
            Prompt::Sequel => self.give_up_sequel(),
            Prompt::Points(_) => self.skip(),
            Prompt::Grid
                if state.is_live && is_unsubmitted && state.testing.before_submitting.is_none() =>
            {
                self.submit("")
            }
            _ => self.next_phase(),
        }
    }
}
