//! What a plan says, before it is judged.

use super::complexity::StatedCost;
use super::method::{self, Wording};
use super::talk::{Phrase, Talk};
use crate::bank::{BankEntry, Method};

#[derive(Clone, Debug, Default)]
pub struct StatedPlan {
    pub text: String,
    pub method: Option<Method>,
    pub wording: Wording,
    /// The complexity that came with it.
    pub cost: Option<StatedCost>,
    /// Whether it says that the plan before was misheard.
    pub corrects: bool,
}

impl StatedPlan {
    pub fn read(text: &str, entry: &BankEntry) -> StatedPlan {
        let (method, wording) = method::read(text, entry);
        // "..., which is about m*n" puts a bound as plainly as big-O does.
        let last = text.trim_end_matches('.').rsplit([',', '.', ';']).next().unwrap_or_default();
        let summed = Some(StatedCost::read(last)).filter(|it| {
            it.time.is_some() && !it.is_implied && Talk::new(last).has(Phrase::Summing)
        });
        StatedPlan {
            text: text.into(),
            method,
            wording,
            cost: Some(StatedCost::read(text)).filter(|cost| cost.is_marked).or(summed),
            corrects: Talk::new(text).has(Phrase::Correction),
        }
    }
}
