//! Past attempts, and what they say of how the user is getting on.

mod advice;
mod ratings;
mod recurring;
mod summary;
mod trend;

pub use advice::{Advice, Cue};
pub use ratings::{Average, Ratings};
pub use recurring::Recurring;
pub use summary::{Activity, Ending, Summary};
pub use trend::Trend;

#[derive(Debug, Default)]
pub struct History {
    /// Every attempt, interviews included, in the order in which each was first recorded. Attempt
    /// number N is at index N - 1.
    pub all: Vec<Summary>,
}

impl History {
    /// The user's own attempts, oldest first: everything but the interviews that they gave.
    pub fn own(&self) -> impl DoubleEndedIterator<Item = &Summary> + Clone {
        self.all.iter().filter(|summary| summary.kind != Activity::Interview)
    }

    /// The attempt whose code this one's is best compared with: the same person's last at the same
    /// problem, in the same language if there is one.
    pub fn code_before(&self, attempt: &Summary) -> Option<&Summary> {
        let is_comparable = |past: &&Summary| {
            let is_same_person = past.kind == attempt.kind
                && past.candidate == attempt.candidate
                && (past.kind != Activity::Interview || past.candidate.is_some());
            past.has_code && attempt.has_code && past.problem == attempt.problem && is_same_person
        };
        let earlier = self.all[..attempt.number - 1].iter().filter(is_comparable);
        earlier.max_by_key(|past| (past.language == attempt.language, past.number))
    }
}
