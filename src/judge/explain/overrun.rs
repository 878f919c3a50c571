//! A subscript that is out of range, and the test that should have stopped it.

use itertools::Itertools;

use super::{Fact, Misstep, Provenance, idioms};
use crate::judge::record::{Datum, Recording};
use crate::languages::code::{Part, Role};
use crate::solver::Outcome;

/// The subscript on which a run crashed.
struct Overrun<'r> {
    access: Part<'r>,
    subscript: Part<'r>,
    index: i64,
    size: usize,
}

pub fn out_of_range(recording: &Recording) -> Option<Misstep> {
    let Overrun { access, index, size, .. } = overrun(recording)?;
    let fact = Fact::OutOfRange { access: access.text().into(), index, size };
    Some(Misstep { step: recording.last(), fact })
}

/// Where the subscript was worked out.
pub fn index_origin(recording: &Recording) -> Option<Misstep> {
    let Overrun { subscript, index, .. } = overrun(recording)?;
    let found = Provenance::of_index(recording, subscript, index)?.account();
    // A counter that goes through the grid is seldom the cause, and the table's size often is.
    (!recording.part(found.step).is(Role::Loop)).then_some(found)
}

/// The last test of bounds that the subscript went through, in the call that crashed.
pub fn weak_guard(recording: &Recording) -> Option<Misstep> {
    let Overrun { access, subscript, index, .. } = overrun(recording)?;
    let (name, last) = (subscript.text(), &recording.steps[recording.last()]);
    let own = (0..recording.steps.len()).rev().filter(|&it| recording.steps[it].call == last.call);
    let keeps = |&it: &usize| recording.steps[it].effects.iter().all(|it| it.place() != name);
    let (tests, others): (Vec<_>, Vec<_>) =
        own.take_while(keeps).partition(|&it| recording.part(it).is(Role::Branch));
    let walks = others.iter().filter(|&&it| recording.part(it).is(Role::Loop));
    // Each limit that a step puts on a variable, with whether it is the lower one.
    let limits = |step: usize, name: &str| {
        let all = recording.part(step).head().into_iter().filter(|it| it.is(Role::Binary));
        let ranked = all.filter(|it| it.operator().starts_with(['<', '>']) && it.is_test());
        let pairs = ranked.flat_map(|it| it.children().tuple_windows().collect_vec());
        let others = pairs.flat_map(|(a, b)| [(a, b), (b, a)]).filter(|it| it.0.text() == name);
        others.map(|it| ["0", "-1"].contains(&it.1.text())).collect_vec()
    };
    let is_limited = |step: &&usize| limits(**step, name).contains(&(index < 0));
    let is_for_bounds = |step: &&usize| {
        let cell = access.ancestors().take(2).find_map(idioms::coordinates);
        cell.into_iter().flatten().map(|it| limits(**step, it.text()).len()).sum::<usize>() > 1
    };
    let step =
        *tests.iter().find(is_limited).or_else(|| tests.iter().chain(walks).find(is_for_bounds))?;
    let fact = Fact::LetsOutOfRange { name: name.into(), index };
    subscript.is(Role::Name).then_some(Misstep { step, fact })
}

fn overrun(recording: &Recording) -> Option<Overrun<'_>> {
    let (step, statement) = (recording.last(), recording.part(recording.last()));
    // A name that nothing declares may have stopped it first.
    let Outcome::Crash(message) = &recording.outcome else { return None };
    let words = message.split(|it: char| !it.is_alphanumeric() && it != '_').collect_vec();
    let is_unknown =
        |it: &Part| it.is(Role::Name) && !it.is_base() && it.code.binding(it.text(), *it).is_none();
    statement
        .head()
        .into_iter()
        .filter(is_unknown)
        .all(|it| !words.contains(&it.text()))
        .then_some(())?;
    let indexes = statement.head().into_iter().filter(|it| it.is(Role::Index));
    // A test may have kept an earlier subscript from being reached, but not a later one.
    let is_guarded = |index: Part| {
        let around = index.ancestors().take_while(|it| *it != statement);
        around.tuple_windows().any(|(inner, outer)| {
            outer.first() != Some(inner) && (outer.is(Role::Choice) || idioms::is_logic(outer))
        })
    };
    indexes.sorted_by_key(|&it| (is_guarded(it), it.span().end)).find_map(|access| {
        let ((place, subscripts), path) = (access.subscripts(), recording.path(step, access)?);
        let mut list = recording.before(step, place.text())?;
        for (subscript, index) in subscripts.into_iter().zip(path) {
            let Datum::List(_, size) = *list else { return None };
            if !(0..size as i64).contains(&index) {
                let wraps = index < 0 && recording.code.traits().wraps_indexes;
                return (!wraps).then_some(Overrun { access, subscript, index, size });
            }
            list = list.at(&[index])?;
        }
        None
    })
}
