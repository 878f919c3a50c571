//! Rating a practice round, and choosing the one thing to do next.

use super::{Answer, State, catchable};
use crate::bank::{BankEntry, QuestionPhase};
use crate::practice::round::{Dimension, Phase, Submission};

pub enum NextStep<'a> {
    /// Watch the search on the grid that broke the code.
    Trace(&'a Submission),
    /// Step through the code, where there is no search to watch.
    Replay(&'a Submission),
    /// Go over code that nothing has judged.
    Review,
    /// Get the code to build.
    Mend,
    Study,
    Drill,
    /// Go through the phases that were skipped.
    Repeat,
    /// Learn the mistakes that the user's own tests would have let through.
    Mistakes,
    MoveOn,
}

impl State {
    /// From 1 to 4; `None` when the round gave nothing to go on.
    pub fn rating(&self, entry: &BankEntry, dimension: Dimension) -> Option<u8> {
        match dimension {
            Dimension::Communication => self.communication,
            Dimension::ProblemSolving => self.problem_solving(entry),
            Dimension::TechnicalCompetency => {
                let last = self.submissions.last()?;
                let tries =
                    self.submissions.iter().take_while(|past| !past.is_accepted()).count() + 1;
                Some(match tries {
                    _ if !last.is_accepted() => 1,
                    _ if self.submissions[tries - 1].at > self.clock.limit => 2,
                    1 => 4,
                    2 | 3 => 3,
                    _ => 2,
                })
            }
            Dimension::Testing if self.own_grids.is_empty() => {
                let had_code_to_test = !self.code_only && !self.submissions.is_empty();
                (self.runs > 0 || had_code_to_test).then_some(1)
            }
            Dimension::Testing if catchable(entry).is_empty() => {
                Some(self.own_grids.len().min(3) as u8 + 1)
            }
            Dimension::Testing => {
                let quarters = 4 * self.caught.len() / catchable(entry).len().max(1);
                Some(quarters.clamp(1, 3) as u8 + 1)
            }
        }
    }

    /// The rated phases whose exercise was never tried: the hand trace, or a grid of one's own.
    pub fn skipped(&self) -> Vec<Phase> {
        let untried = [
            (Phase::Approach, self.hand.result.is_none()),
            (Phase::Test, self.own_grids.is_empty()),
        ];
        untried
            .into_iter()
            .filter(|&(_, untried)| untried && !self.code_only && !self.is_unjudged)
            .map(|(phase, _)| phase)
            .collect()
    }

    /// Whether it was the deadline, and not the user, that kept the round from reaching a phase.
    pub fn ran_out_before(&self, phase: Phase) -> bool {
        self.clock.left().is_zero() && self.clock.phase < phase
    }

    /// How many of the choices set in Approach were never made.
    pub fn skipped_choices(&self, entry: &BankEntry) -> usize {
        let is_skipped = |&&place: &&usize| {
            let question = &entry.questions[place];
            question.phase == QuestionPhase::Approach
                && !question.choices.is_empty()
                && self
                    .replies
                    .iter()
                    .all(|reply| reply.question != place || reply.answer == Answer::Skipped)
        };
        if self.code_only { 0 } else { self.plan.questions.iter().filter(is_skipped).count() }
    }

    /// The hand trace and the code each weigh as much as two choices. Half the hints cost a mark.
    /// What was skipped in Approach counts as wrong, or skipping would pay better than trying.
    fn problem_solving(&self, entry: &BankEntry) -> Option<u8> {
        let hand = self.hand.result.map(|worked| worked.is_right());
        let code = self.submissions.last().map(Submission::is_accepted);
        let seen: Vec<bool> =
            [hand, hand, code, code].into_iter().flatten().chain(self.choices()).collect();
        let right = seen.iter().filter(|&&right| right).count();
        if seen.is_empty() {
            return None;
        }
        let skipped = 2 * usize::from(self.skipped().contains(&Phase::Approach))
            + self.skipped_choices(entry);
        let earned = (3 * right / (seen.len() + skipped)) as u8;
        let led = self.all_hints() > 0 && 2 * self.all_hints() >= entry.hints.len();
        Some(1 + earned.saturating_sub(led.into()))
    }

    pub fn next_step(&self, entry: &BankEntry) -> NextStep<'_> {
        let slipped = self.hand.result.is_some_and(|worked| !worked.is_right());
        let tested_little = self.rating(entry, Dimension::Testing).is_some_and(|mark| mark < 3);
        let has_search = entry.problem.paths().is_some();
        match self.submissions.last() {
            _ if self.is_unjudged => NextStep::Review,
            Some(last) if last.grid.is_some() && !has_search => NextStep::Replay(last),
            Some(last) if last.grid.is_some() => NextStep::Trace(last),
            Some(last) if !last.is_accepted() => NextStep::Mend,
            _ if slipped && has_search => NextStep::Drill,
            None => NextStep::Study,
            Some(_) if !self.skipped().is_empty() => NextStep::Repeat,
            Some(_) if self.all_hints() > 1 && has_search => NextStep::Drill,
            Some(_) if tested_little && !self.code_only && has_search => NextStep::Mistakes,
            Some(_) => NextStep::MoveOn,
        }
    }
}
