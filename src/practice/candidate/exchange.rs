//! What passes between a candidate and the round: what it waits for, and what it says.

use super::{Coverage, Guess, HintPage, Plan, Refutation};
use crate::bank::Method;
use crate::grid::{Answer, Grid};
use crate::judge::Check;
use crate::practice::listening::Subject;
use crate::practice::round::{Alarm, CodeHint, MeasuredGrowth, NotUnderstood, Phase, Submission};

/// What the round is waiting for. A number is a place in one of the bank's lists, or a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Clarification,
    Plan,
    /// Whether to keep a plan that has been seen to fail.
    Rethink,
    /// A better plan than brute force.
    Better,
    Complexity,
    Choice(usize),
    FreeAnswer(usize),
    /// The user's own mark for a free answer.
    Mark(usize),
    /// More of a free answer, in which not every key point was heard.
    Points(usize),
    Row(usize),
    /// The hand grid's answer alone, where there is no cost matrix.
    HandAnswer,
    Code,
    Grid,
    /// The answer that the user expects for a grid of their own.
    Expectation,
    /// The follow-up's code.
    FollowUp,
    /// A faster method than the plan's.
    Faster,
    Puzzle,
    /// Nothing is left to ask.
    WrapUp,
    Overtime,
    Paused,
    Grading,
    Over,
}

#[derive(Clone, Debug)]
pub enum Message {
    Resumed,
    Entered(Phase),
    /// Sets out what a prompt is about.
    Put(Prompt),
    /// The statement, the examples and whatever has been clarified.
    Problem,
    /// The questions worth asking.
    Menu,
    /// One of those, asked for by its number.
    Clarified(usize),
    Answered(Subject),
    /// An example, by its place; `None` when all have been shown.
    Example(Option<usize>),
    /// The answer for a grid that was asked about, unless it is one that they are to work out.
    Solved(Grid, Option<Answer>),
    Languages,
    Progress,
    /// The last run that failed, once more.
    Failure(Box<Submission>),
    Offered(Guess),
    /// What was offered was not wanted.
    Declined(Guess),
    /// What was said is heard, and needs no answer.
    GoOn,
    Insight(Subject),
    /// Their own account of a failure, which only a run can bear out.
    WorthTrying,
    /// They would go on to the code, and something has been asked.
    OneThingFirst,
    Considered(Plan),
    /// A plan with no method in it, and any method that it turned down.
    Vague(Option<Method>),
    Refuted(Box<Refutation>),
    /// With whether it is only slow.
    PlanKept(bool),
    /// What they said of their method on the follow-up, and how it fares there if it is known.
    Held(bool, Option<Plan>),
    ComplexityChecked(Option<Plan>, CostVerdict),
    /// The space was given, and not the time.
    TimeWanted,
    /// A complexity was given, and no plan.
    PlanWanted,
    /// The faster method that was named, if any.
    FasterNamed(Option<Method>),
    Chose {
        question: usize,
        /// `None` if it was skipped.
        right: Option<bool>,
    },
    PuzzleSolved(Option<bool>),
    /// What is made of a free answer, and whether that may be disputed.
    Compared(usize, bool),
    /// How many key points now count, once that has been corrected.
    Corrected(usize),
    /// A case to test must be written as a grid.
    GridWanted,
    /// A wrong hand trace, of which the true costs are not yet told.
    TryAgain(Box<Check>),
    Checked(Box<Check>),
    /// Whether the trace of a plan's trial was right.
    Traced(bool),
    Hint(usize),
    NoMoreHints,
    /// A hint about what has been asked.
    Nudge(HintPage),
    /// A question about a failure.
    Probe(Box<Submission>),
    /// What the next hint about that failure would give.
    NextHint(CodeHint),
    /// There is no failure to explain, or only one that the compiler has explained.
    NothingToExplain {
        did_not_build: bool,
    },
    LanguageNotes,
    Tested {
        coverage: Coverage,
        expected: Option<Answer>,
        is_own: bool,
    },
    /// The complexity that was given, and what the accepted code does.
    Measured(String, MeasuredGrowth),
    StillWasteful,
    /// The follow-up's code is right, but its work could not be counted.
    Uncounted,
    /// Whether it was solved.
    FollowUpEnded(bool),
    /// It cannot be had yet, or on this problem.
    NoFollowUp,
    NoPuzzle,
    Time,
    Alarm(Alarm),
    Overtime,
    Help,
    /// Why the judge could not do what was asked.
    Refused(String),
    NotUnderstood(NotUnderstood),
    NotYetTheSolution,
    Debrief,
    Solution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CostVerdict {
    Right,
    /// Provided that its one letter stands for all the cells.
    RightInCells,
    Wrong,
    /// Nothing says whether it is right.
    Unmarked,
    Skipped,
}
