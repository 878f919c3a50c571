//! What a candidate can mean by a line. The round acts on these, and never on the words.

use serde::{Deserialize, Serialize};

use crate::grid::{Answer, Cost, Grid, Matrix};
use crate::languages::Language;
use crate::practice::listening::{Act, StatedCost, StatedPlan, Subject};
use crate::practice::round::{CodeHint, CodeSource, NotUnderstood, Phase};

#[derive(Clone)]
pub enum Intent {
    Command(Command),
    /// A question about the task. The text is kept only for the record.
    Question {
        text: String,
        about: About,
    },
    Plan(StatedPlan),
    Complexity(StatedCost),
    Answer(Given),
    Help(Help),
    Skip,
    Remark(Remark),
    /// It is to be put to the user, and acted on only if they agree.
    Perhaps(Guess),
    Unclear(NotUnderstood),
}

/// The kind of an intent, as a round's record of its lines has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum IntentKind {
    Command,
    Question,
    Plan,
    Complexity,
    Answer,
    Help,
    Skip,
    Remark,
    Unclear,
}

impl Intent {
    pub fn kind(&self) -> IntentKind {
        match self {
            Intent::Command(_) => IntentKind::Command,
            Intent::Question { .. } => IntentKind::Question,
            Intent::Plan(_) => IntentKind::Plan,
            Intent::Complexity(_) => IntentKind::Complexity,
            Intent::Answer(_) => IntentKind::Answer,
            Intent::Help(_) => IntentKind::Help,
            Intent::Skip => IntentKind::Skip,
            Intent::Remark(_) => IntentKind::Remark,
            Intent::Perhaps(_) | Intent::Unclear(_) => IntentKind::Unclear,
        }
    }
}

/// What "yes" would mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Question(Subject),
    Choice(usize),
    Hint,
    Skip,
    Next,
    Submit,
    Finish,
    /// That the last line was this act, which makes it a line of this kind.
    Meant(Act, IntentKind),
}

#[derive(Clone)]
pub enum Command {
    ListCommands,
    Time,
    Problem,
    Next,
    Enter(Phase),
    /// To go on to the code, which is not yet to pass over what has been asked.
    StartCoding,
    /// Take back the last row of the hand trace.
    Undo,
    /// Take back all of it.
    Restart,
    Edit,
    Language(&'static Language),
    Run(CodeSource),
    /// With the answer that is expected.
    Test(Grid, Option<Answer>),
    Submit(CodeSource),
    Twist,
    Quiz,
    Pause,
    Resume,
    Solution,
    Debrief,
    Finish,
    Quit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum About {
    /// A place in the list of questions that are worth asking.
    Listed(usize),
    /// One for each question on the line.
    Sure(Vec<Subject>),
    /// To be offered, and not answered.
    Perhaps(Subject),
    /// One that has not been shown, or else what the last one means.
    Example { is_new: bool },
    /// What a grid's answer is.
    Grid(Grid),
    /// What was just asked, or the task.
    Again,
    /// Which language may be used.
    Language,
    /// Whether all is well so far.
    Progress,
    /// The grid on which the last run failed.
    Failure,
}

/// An answer to something that the round asked. A number is an index, but a mark is from 1 to 4.
#[derive(Clone, Debug, PartialEq)]
pub enum Given {
    /// Whether what was offered is what is meant.
    Confirmation(bool),
    KeepPlan,
    /// Whether the round's method still holds for the follow-up.
    Holds(bool),
    /// A case to test, in words and not as a grid.
    Case,
    Choice(usize),
    Words(String),
    Mark(u8),
    /// The key points that a free answer made.
    Points(Vec<usize>),
    /// The next row of the hand trace, all of it, or its answer alone.
    Row(Vec<Option<Cost>>),
    Matrix(Matrix),
    HandAnswer(Answer),
    /// What a grid of the user's own should give.
    Expectation(Answer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    /// It asks for nothing, so a hint is only offered. Each of the rest counts as one.
    Stuck,
    /// Whatever would help most now.
    Hint,
    /// The same, about the last run.
    Why,
    Code(CodeHint),
    /// The questions that are worth asking.
    Menu,
    LanguageNotes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Blank,
    Thanks,
    ThinkingAloud,
    /// What they take to be wrong with the run that failed.
    Diagnosis,
    /// Something that has dawned on them about the rules.
    Insight(Subject),
}

impl From<Command> for Intent {
    fn from(command: Command) -> Intent {
        Intent::Command(command)
    }
}

impl From<Given> for Intent {
    fn from(given: Given) -> Intent {
        Intent::Answer(given)
    }
}
