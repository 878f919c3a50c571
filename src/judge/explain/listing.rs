//! For an answer that is a list: the push that put a wrong item in it.

use itertools::Itertools;

use super::{Fact, Misstep};
use crate::grid::{Answer, AnswerKind, Returns};
use crate::judge::record::{Datum, Effect, Recording};

/// The first item that is there too often, is out of turn, or does not belong at all.
pub fn wrong_item(recording: &Recording, expected: &Answer, returns: Returns) -> Option<Misstep> {
    matches!(returns.kind, AnswerKind::Ints | AnswerKind::Cells | AnswerKind::Strings)
        .then_some(())?;
    let (own, right) = (recording.outcome.answer()?.items(), expected.items());
    let so_far = |at: usize| own[..at].iter().filter(|it| **it == own[at]).count();
    let wanted = |at: usize| right.iter().filter(|it| **it == own[at]).count();
    let is_wrong = |&at: &usize| match returns.any_order {
        true => so_far(at) >= wanted(at),
        false => right.get(at) != Some(&own[at]),
    };
    let at = (0..own.len()).find(is_wrong)?;
    let pushes = filling(recording, own)?;
    let (step, push, _) = pushes.into_iter().filter(|it| is(it.2, &own[at])).nth(so_far(at))?;
    let (push, given) = (push.clone(), recording.inputs(step));
    let fact = match (1..=so_far(at)).contains(&wanted(at)) {
        true => Fact::AddedAgain(push, given),
        false => {
            Fact::Listed { push, given, due: right.get(at).filter(|_| !returns.any_order).cloned() }
        }
    };
    Some(Misstep { step, fact })
}

/// The pushes to the last collection to be given just the items of the answer. Each has its entry.
fn filling<'r>(
    recording: &'r Recording,
    own: &[Answer],
) -> Option<Vec<(usize, &'r Effect, &'r Datum)>> {
    let pushes = recording.effects().filter_map(|(step, effect)| match effect {
        Effect::Push { entry, .. } => Some((step, effect, entry)),
        _ => None,
    });
    let is_emptied = |place: &str| {
        recording.effects().any(|it| matches!(it.1, Effect::Pop { .. }) && it.1.place() == place)
    };
    let each = pushes.into_group_map_by(|it| it.1.place()).into_iter();
    let fits = |all: &Vec<(usize, &Effect, &Datum)>| {
        all.len() == own.len() && all.iter().all(|it| own.iter().any(|item| is(it.2, item)))
    };
    each.filter(|(place, all)| fits(all) && !is_emptied(place))
        .map(|it| it.1)
        .max_by_key(|it| it[it.len() - 1].0)
}

fn is(entry: &Datum, item: &Answer) -> bool {
    match (entry, item) {
        (Datum::Text(own), Answer::Text(word)) => own == word,
        (_, Answer::Int(number)) => entry.number() == Some(*number),
        (_, Answer::List(cell)) => {
            entry.numbers().into_iter().map(Some).eq(cell.iter().map(Answer::int))
        }
        _ => false,
    }
}
