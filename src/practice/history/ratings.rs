//! The four ratings of a practice round, and how they move from round to round.

use serde::{Deserialize, Serialize};

use super::{Activity, History, Summary};
use crate::practice::round::Dimension;

/// An average is taken over this many marks.
const MARKS_AVERAGED: usize = 5;
const BEST_MARK: u8 = 4;

/// A round's marks. A dimension has none when the round gave nothing to go on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Ratings {
    communication: Option<u8>,
    problem_solving: Option<u8>,
    technical_competency: Option<u8>,
    testing: Option<u8>,
}

impl Ratings {
    pub fn of(mark: impl Fn(Dimension) -> Option<u8>) -> Ratings {
        let [communication, problem_solving, technical_competency, testing] =
            Dimension::ALL.map(mark);
        Ratings { communication, problem_solving, technical_competency, testing }
    }

    /// From 1 to 4. The file can be edited, so any other number counts as no mark.
    pub fn mark(&self, dimension: Dimension) -> Option<u8> {
        let mark = match dimension {
            Dimension::Communication => self.communication,
            Dimension::ProblemSolving => self.problem_solving,
            Dimension::TechnicalCompetency => self.technical_competency,
            Dimension::Testing => self.testing,
        };
        mark.filter(|mark| (1..=BEST_MARK).contains(mark))
    }

    pub fn is_empty(&self) -> bool {
        Dimension::ALL.iter().all(|&dimension| self.mark(dimension).is_none())
    }
}

/// Where one rating stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Average {
    pub dimension: Dimension,
    /// Of its latest five marks, to one decimal place.
    pub recent: f64,
    /// Of the five before those.
    pub earlier: Option<f64>,
}

impl History {
    /// The practice rounds that have a rating, oldest first.
    pub fn rated(&self) -> impl DoubleEndedIterator<Item = &Summary> {
        self.own().filter(|past| past.kind == Activity::Practice && !past.ratings.is_empty())
    }

    /// One for each dimension that has ever been rated.
    pub fn averages(&self) -> Vec<Average> {
        let mean = |marks: &[u8]| {
            (10.0 * f64::from(marks.iter().sum::<u8>()) / marks.len() as f64).round() / 10.0
        };
        let average = |dimension| {
            let marks: Vec<u8> =
                self.rated().filter_map(|past| past.ratings.mark(dimension)).collect();
            let mut means = marks.rchunks(MARKS_AVERAGED).map(mean);
            Some(Average { dimension, recent: means.next()?, earlier: means.next() })
        };
        Dimension::ALL.into_iter().filter_map(average).collect()
    }

    /// The lowest of the averages, unless even that is full marks.
    pub fn weakest(&self) -> Option<Average> {
        let short = self.averages().into_iter().filter(|it| it.recent < f64::from(BEST_MARK));
        short.min_by(|a, b| a.recent.total_cmp(&b.recent))
    }
}
