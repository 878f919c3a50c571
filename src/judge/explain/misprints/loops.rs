//! Misprints in a loop, or in the use of its variable.

use itertools::Itertools;

use super::Misprint;
use crate::judge::explain::idioms;
use crate::languages::code::{Part, Role};

pub fn leftover_subscript(item: Part) -> Option<Misprint> {
    let cell = idioms::coordinates(item).filter(|_| item.is(Role::Index))?;
    let is_counter = |name: &Part| {
        let counts = item.code.binding(name.text(), *name).and_then(Part::statement);
        counts.is_some_and(|it| it.is(Role::Loop) && it.within(Role::Jump).next().is_none())
    };
    let is_stale = |it: &Part| is_counter(it) && idioms::is_leftover(it.text(), *it);
    (item.loops().next().is_some() && cell.iter().all(is_stale))
        .then(|| Misprint::LeftoverSubscript(cell[0].text().into()))
}

pub fn ends_first_turn(part: Part) -> Option<Misprint> {
    let repeating = part.loops().next()?;
    let body = repeating.body().filter(|_| part.is(Role::Return))?.contents();
    let goes_round =
        |it: Part| it.text().starts_with("continue") && it.loops().next() == Some(repeating);
    (body.len() > 1 && body.contains(&part) && !repeating.within(Role::Jump).any(goes_round))
        .then(|| Misprint::EndsFirstTurn(repeating.line()))
}

/// Only where a loop's variable belongs to its whole function.
pub fn wrong_counter(part: Part) -> Option<Misprint> {
    if let Some((counter, _)) = idioms::overwritten_counter(part) {
        let (name, line) = (counter.text().into(), counter.line());
        return Some(Misprint::OverwritesCounter { name, line });
    }
    let own = part.child("left").filter(|it| part.is(Role::Loop) && it.is(Role::Name))?.text();
    let mut read = part.body()?.within(Role::Name);
    read.clone().all(|it| it.text() != own && own != "_").then_some(())?;
    let leftover = read.find(|it| !it.binds() && idioms::is_leftover(it.text(), *it))?;
    Some(Misprint::ReadsLeftover { own: own.into(), leftover: leftover.text().into() })
}

pub fn drifts(part: Part) -> Option<Misprint> {
    let (name, sum) = *part.assignments().first().filter(|_| part.is(Role::Assign))?;
    let (moves, search) = part.loops().next_tuple()?;
    let mut terms = sum?.children().chain([sum?]).map(Part::text);
    let adds =
        part.operator() == "+=" || sum?.operator() == "+" && terms.clone().contains(&name.text());
    let offsets = moves.head().into_iter().filter(|it| it.binds()).map(Part::text).collect_vec();
    let is_a_move = offsets.len() == 2 && terms.any(|it| it == offsets[0]);
    let set = moves.descendants().flat_map(Part::assignments);
    let is_a_row = idioms::subscript_pairs(moves).iter().any(|it| it[0] == name.text());
    let is_taken = search.descendants().any(|it| it.code.words().pops.has(&it.calls_plainly()));
    (adds
        && is_a_move
        && is_a_row
        && is_taken
        && set.filter(|it| it.0.text() == name.text()).count() == 1)
        .then(|| Misprint::Drifts(name.text().into()))
}

pub fn runs_away(step: Part) -> Option<Misprint> {
    idioms::runs_away(step).then(|| Misprint::RunsAway(step.text().into()))
}

pub fn hides_a_coordinate(moves: Part) -> Option<Misprint> {
    Some(Misprint::Hides(idioms::hiding_counter(moves)?.first()?.text().into()))
}
