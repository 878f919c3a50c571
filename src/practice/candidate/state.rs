//! Everything that has happened in a practice round. Saved rounds hold it as it is.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Asked, Plan, Planning, Posed, Sequel, Testing};
use crate::bank::Topic;
use crate::grid::{Cost, Grid};
use crate::practice::round::{Clock, CodeHint, Phase, Purpose, Submission};

/// A new field needs a default, so that older saved rounds still load.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    pub clock: Clock,
    pub code_only: bool,
    /// Taken from the problem each time, so that the phases which need answers are left out.
    #[serde(skip)]
    pub is_unjudged: bool,
    /// Whether a person is at a terminal. A script gets no prompt that it did not ask for.
    #[serde(skip)]
    pub is_live: bool,
    pub plan: Plan,
    pub(super) stage: Stage,
    /// Whether the user chose to go on past the deadline.
    pub(super) overtime: bool,
    /// Places in the bank's list of clarifications.
    pub clarified: BTreeSet<usize>,
    pub saw_constraints: bool,
    pub replies: Vec<Answering>,
    pub hand: Hand,
    /// Of the bank's own.
    pub hints: usize,
    /// How often the examples were run.
    pub runs: usize,
    pub submissions: Vec<Submission>,
    pub own_grids: Vec<Grid>,
    /// The mistakes that those grids expose between them.
    pub caught: BTreeSet<String>,
    /// Self-rated, from 1 to 4.
    pub communication: Option<u8>,
    /// Whether that rating has been given or declined.
    pub(super) reflected: bool,
    #[serde(default)]
    pub asked: Vec<Asked>,
    /// The shared topics that have been answered.
    #[serde(default)]
    pub topics: BTreeSet<Topic>,
    #[serde(default)]
    pub aids: BTreeSet<Aid>,
    #[serde(default)]
    pub planning: Planning,
    #[serde(default)]
    pub testing: Testing,
    #[serde(default)]
    pub sequel: Option<Sequel>,
    #[serde(default)]
    pub puzzles: Vec<Posed>,
    /// Those that have been put to the user, by hand or in a puzzle.
    #[serde(default)]
    pub set_grids: Vec<Grid>,
}

/// Help that counts as one hint, however often it is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aid {
    Menu,
    LanguageNotes,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Stage {
    Working,
    Grading(Purpose),
    /// The deadline has passed, and overtime is on offer.
    TimeUp,
    /// The clock has stopped, and only the self-rating is left.
    Reflecting,
    Over,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answering {
    /// Its place in the bank's list of questions.
    pub question: usize,
    pub answer: Answer,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Skipped,
    Chosen {
        choice: usize,
        right: bool,
    },
    /// Not yet compared with the model answer.
    Written(String),
    Rated {
        text: String,
        mark: Option<u8>,
        /// The key points that were made, if it was marked by them.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        ticked: Option<Vec<usize>>,
    },
}

/// The grid worked by hand.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Hand {
    /// The rows typed so far.
    pub rows: Vec<Vec<Option<Cost>>>,
    /// The first thing that was checked.
    pub result: Option<Worked>,
    /// Whether a second try was right, before the answer had been shown.
    #[serde(default)]
    pub is_mended: bool,
    /// The commonest mistake that gives those costs. One grid proves nothing, so the history is not told.
    pub mistake: Option<String>,
    pub done: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Worked {
    RightMatrix,
    WrongMatrix,
    RightAnswer,
    WrongAnswer,
}

impl Worked {
    pub fn is_right(self) -> bool {
        matches!(self, Worked::RightMatrix | Worked::RightAnswer)
    }
}

impl State {
    pub fn new(plan: Plan, limit: Duration, code_only: bool) -> State {
        State {
            clock: Clock::new(limit, if code_only { Phase::Code } else { Phase::Clarify }),
            code_only,
            is_unjudged: false,
            is_live: false,
            plan,
            stage: Stage::Working,
            overtime: false,
            clarified: BTreeSet::new(),
            saw_constraints: code_only,
            replies: Vec::new(),
            hand: Hand::default(),
            hints: 0,
            runs: 0,
            submissions: Vec::new(),
            own_grids: Vec::new(),
            caught: BTreeSet::new(),
            communication: None,
            reflected: code_only,
            asked: Vec::new(),
            topics: BTreeSet::new(),
            aids: BTreeSet::new(),
            planning: Planning::default(),
            testing: Testing::default(),
            sequel: None,
            puzzles: Vec::new(),
            set_grids: Vec::new(),
        }
    }

    pub fn all_hints(&self) -> usize {
        self.hints + CodeHint::count(&self.submissions) + self.aids.len() + self.sequel_hints()
    }

    pub fn sequel_hints(&self) -> usize {
        self.sequel.as_ref().map_or(0, |it| it.hints + CodeHint::count(&it.submissions))
    }

    /// The submissions of the code now being worked on, and how many hints it has had.
    pub(super) fn in_hand(&mut self) -> (&mut Vec<Submission>, &mut usize) {
        match &mut self.sequel {
            Some(Sequel { twist: Some(_), submissions, hints, .. }) => (submissions, hints),
            Some(Sequel { submissions, .. }) => (submissions, &mut self.hints),
            None => (&mut self.submissions, &mut self.hints),
        }
    }

    /// Whether the questions that are meant for Approach wait for the follow-up.
    pub fn defers_questions(&self) -> bool {
        self.is_live && !self.is_unjudged && self.planning.is_in_the_dark()
    }

    pub fn is_accepted(&self) -> bool {
        self.submissions.last().is_some_and(Submission::is_accepted)
    }

    /// For each choice that was made, whether it was right.
    pub fn choices(&self) -> impl Iterator<Item = bool> {
        let puzzles = self.puzzles.iter().flat_map(|posed| &posed.answer);
        let answers = self.replies.iter().map(|reply| &reply.answer).chain(puzzles);
        answers.filter_map(|answer| match *answer {
            Answer::Chosen { right, .. } => Some(right),
            _ => None,
        })
    }
}
