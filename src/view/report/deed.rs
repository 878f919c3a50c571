//! The words for what one step of a run read and did.

use itertools::Itertools;

use crate::judge::{Action, Datum, Effect, Inputs};
use crate::view::{count, cut, only_if, series};

/// A value is cut to this many characters.
pub(super) const VALUE_WIDTH: usize = 44;
const MOST_GIVEN: usize = 5;

/// The opening of a sentence, up to its first letter or to the same letter after the variables.
pub(super) fn with(alone: &str, after: &str, given: &Inputs) -> String {
    let each =
        given.iter().take(MOST_GIVEN).map(|(name, value)| format!("{name} = {}", shown(value)));
    match series(each, "and") {
        all if all.is_empty() => alone.into(),
        all => format!("With {all}, {after}"),
    }
}

/// To follow "a turn": what the loop gives its variables, if it has any.
pub(super) fn turn_of(turn: &[Effect]) -> String {
    let set = turn.iter().filter_map(|effect| match effect {
        Effect::Set { place, value } => Some(format!("{place} = {}", shown(value))),
        _ => None,
    });
    let all = series(set, "and");
    only_if(!all.is_empty(), format!(" with {all}"))
}

pub(super) fn act(act: &Action, other: &Action) -> String {
    match (act, other) {
        (
            Action::Does(Effect::Set { place, value }),
            Action::Does(Effect::Set { value: rival, .. }),
        ) if value.shape() != rival.shape() && value.shape().len() == 2 => {
            format!("makes {place} {}", value.shape().iter().join("×"))
        }
        (
            Action::Does(Effect::Set { place, value: Datum::List(_, length) }),
            Action::Does(Effect::Set { value: Datum::List(_, rival), .. }),
        ) if length != rival && length.max(rival) > &3 => {
            format!("gives {place} {}", count(*length, "item"))
        }
        (Action::Does(done), _) => effect(done),
        (Action::Passes(name, value), _) => format!("passes {} for {name}", shown(value)),
        (Action::Changes(place), _) => format!("changes several items of {place}"),
        (Action::Tests(holds), _) => format!("finds the test {holds}"),
        (Action::Returns(answer), _) => format!("returns {answer}"),
        (Action::Skips, _) => "skips the entry".into(),
        (Action::Leaves, _) => "leaves the loop".into(),
        (Action::Quits, _) => "returns".into(),
        (Action::Runs, _) => "runs this".into(),
        (Action::Nothing, Action::Does(Effect::Push { .. })) => "pushes nothing".into(),
        (Action::Nothing, Action::Does(Effect::Pop { .. })) => "takes nothing".into(),
        (Action::Nothing, Action::Does(Effect::Write { place, .. })) => {
            format!("leaves {place} as it is")
        }
        (Action::Nothing | Action::GoesRound(_) | Action::Ends, _) => "does no such thing".into(),
    }
}

/// To follow "it".
pub fn effect(effect: &Effect) -> String {
    match effect {
        Effect::Set { place, value } => format!("sets {place} to {}", shown(value)),
        Effect::Write { place, path, value } => {
            format!("sets {place}[{}] to {}", path.iter().join("]["), shown(value))
        }
        Effect::Push { place, entry } => format!("adds {} to {place}", shown(entry)),
        Effect::Pop { place, entry } => format!("takes {} from {place}", shown(entry)),
    }
}

fn shown(value: &Datum) -> String {
    cut(&value.to_string(), VALUE_WIDTH)
}
