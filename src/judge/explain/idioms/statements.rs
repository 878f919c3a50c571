//! What a statement or a test does.

use itertools::Itertools;

use super::coordinates;
use crate::languages::code::{Part, Role};

/// A branch, and each `else if` that follows it. A recording has one step for them all.
pub fn chain(branch: Part<'_>) -> impl Iterator<Item = Part<'_>> {
    let is_next = |it: &Part| it.is(Role::Branch) && it.field() == "alternative";
    branch
        .within(Role::Branch)
        .filter(move |it| it.ancestors().take_while(|it| *it != branch).all(|it| is_next(&it)))
}

pub(super) fn is_equality(part: Part) -> bool {
    part.is(Role::Binary) && part.operator().starts_with(['=', '!'])
}

/// Whether it joins two tests.
pub fn is_logic(part: Part) -> bool {
    let phrases = part.code.phrases();
    part.is(Role::Binary) && [&*phrases.and, &phrases.or].contains(&part.operator())
}

/// Whether a loop runs until something happens, and does not count through a range.
pub fn is_open_ended(repeating: Part) -> bool {
    let counts = repeating.child("update").or(repeating.child("increment")).is_some();
    let opening = String::from_iter(repeating.text().chars().take(12).filter(|it| *it != ' '));
    repeating.child("condition").is_some() && !counts
        || repeating.code.words().untested_loops.has(&opening)
}

/// Whether a call gives the lesser or the greater of its operands.
pub fn chooses(call: Part) -> bool {
    let Some(function) = call.code.function_named(call.calls()) else {
        return call.code.words().choosers.has(&call.calls().to_lowercase());
    };
    let parameters = function.outputs().into_iter().map(Part::text).collect_vec();
    let is_parameter = |it: Part| parameters.contains(&it.bare().text());
    let compares =
        |it: Part| it.operator().starts_with(['<', '>']) && it.children().all(is_parameter);
    let only_chooses = |it: Part| match it.role() {
        Role::Binary => compares(it),
        role => !matches!(role, Role::Index | Role::Call | Role::Number | Role::Loop),
    };
    let body = || function.body().into_iter().flat_map(Part::descendants);
    body().any(|it| it.is(Role::Choice) || it.is(Role::Branch)) && body().all(only_chooses)
}

/// The collection in which a test looks for something.
pub fn searched(test: Part<'_>) -> Option<Part<'_>> {
    let asks = |word: &str| test.code.words().membership.has(word);
    match test.role() {
        Role::Binary if asks(test.operator()) => test.children().next_back(),
        Role::Call if asks(test.calls()) => test.receiver(),
        _ => None,
    }
}

/// Whether a statement adds an entry to a collection, by itself or through a function of the user's.
pub fn pushes(statement: Part) -> bool {
    let code = statement.code;
    let adds = |part: Part| {
        code.words().pushes.has(&part.calls_plainly())
            || adds_to_set(part)
            || part.is(Role::Index) && part.text().contains("++")
    };
    let is_pusher = |function: Part| {
        let mut once = function.descendants().filter(|it| it.loops().next().is_none());
        let grows =
            |it: Part| it.operator() == "+=" || it.is(Role::Step) && it.text().contains('+');
        let stores = function
            .descendants()
            .flat_map(Part::assignments)
            .any(|it| it.0.within(Role::Index).next().is_some());
        let is_a_search = function.descendants().any(|it| it.loops().next().is_some() && adds(it))
            || function.descendants().any(|it| it.is(Role::Index) && coordinates(it).is_some());
        !is_a_search && once.any(|it| adds(it) || stores && grows(it))
    };
    let is_push = |part: Part| code.function_named(part.calls()).map_or(adds(part), is_pusher);
    statement.is(Role::Simple) && statement.head().into_iter().any(is_push)
}

/// Whether a call puts something into a set.
pub fn adds_to_set(call: Part) -> bool {
    call.code.words().set_adds.has(call.calls())
}
