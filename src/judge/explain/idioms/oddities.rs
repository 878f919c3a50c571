//! Shapes that right code seldom has, which both the misprints and the edits look for.

use itertools::Itertools;

use super::{is_logic, is_open_ended};
use crate::languages::code::{Part, Role};

/// Whether only loops that are over by `here` have set a variable, which has outlived them.
pub fn is_leftover(name: &str, here: Part) -> bool {
    let can_see = |it: &Part| it.function().is_none_or(|own| own.holds(here));
    let named = here.unit().within(Role::Name).filter(|it| it.binds() && it.text() == name);
    let mut bindings = named.filter(can_see).peekable();
    let is_over = |binding: Part| {
        binding.id > here.id || binding.loops().last().is_some_and(|it| !it.holds(here))
    };
    here.code.traits().assignment_binds
        && bindings.peek().is_some_and(|it| it.id < here.id)
        && bindings.all(is_over)
}

/// For an assignment in a search within two loops: the variable of the outer one, if it sets that, and
/// the search.
pub fn overwritten_counter(part: Part<'_>) -> Option<(Part<'_>, Part<'_>)> {
    let [search, _, outer] = part.loops().collect_vec()[..] else { return None };
    let counter = outer.child("left").filter(|it| it.is(Role::Name) && is_open_ended(search))?;
    let sets = part.assignments().iter().any(|it| it.0.text() == counter.text());
    (sets && part.code.traits().assignment_binds).then_some((counter, search))
}

/// For a loop over the moves that has `i + moves[i]`: each `i` that is meant as its counter.
pub fn hiding_counter(moves: Part<'_>) -> Option<Vec<Part<'_>>> {
    let head = Some(moves).filter(|it| it.is(Role::Loop))?.head();
    let counter = head.iter().filter(|it| it.binds()).exactly_one().ok()?.text();
    let is_it = |it: &Part| it.is(Role::Name) && it.text() == counter;
    let sums = moves.within(Role::Binary).filter(|it| it.operator() == "+");
    let offsets = sums.flat_map(|sum| {
        let is_step = |it: &Part| it.is(Role::Index) && it.descendants().any(|it| is_it(&it));
        let is_move = sum.children().any(|it| it.is(Role::Name));
        sum.children().filter(is_step).filter(|_| is_move).collect_vec()
    });
    let offsets = offsets.collect_vec();
    let is_added_to =
        |offset: &Part| offset.parent().is_some_and(|it| it.children().any(|it| is_it(&it)));
    let is_given = moves.function()?.outputs().iter().any(is_it);
    let own = head.iter().copied().chain(offsets.iter().flat_map(|it| it.descendants()));
    (is_given && offsets.iter().any(is_added_to)).then(|| own.filter(is_it).collect())
}

/// The last statement of a function that returns nothing anywhere.
pub fn open_end(function: Part<'_>) -> Option<Part<'_>> {
    let mut own = function.descendants().filter(|it| it.function() == Some(function));
    let is_silent = !own.any(|it| it.is(Role::Tail) || it.is(Role::Return) && it.first().is_some());
    function.body()?.contents().pop().filter(|_| is_silent && !function.code.is_program)
}

/// Where a semicolon ends an `if` before its body.
pub fn stray_semicolon(branch: Part) -> Option<usize> {
    let (test, end) = (branch.child("condition")?, branch.span().end);
    let rest = branch.code.text[test.span().end..end].trim_start_matches([')', ' ']);
    (branch.is(Role::Branch) && rest == ";").then(|| end - 1)
}

/// Whether it is an exclusive or such as `10 ^ 9` or `2 ^ 31 - 1`.
pub fn is_meant_as_power(part: Part) -> bool {
    let operands = part.children().collect_tuple().filter(|_| part.operator() == "^");
    operands.is_some_and(|(base, rest)| {
        let exponent = rest.number().or_else(|| rest.first()?.number());
        matches!(base.number(), Some(2 | 10)) && exponent.is_some_and(|it| it > 3)
    })
}

/// Whether it is the step of a loop that nothing else ends, and takes the counter away from its bound.
pub fn runs_away(step: Part) -> bool {
    let repeating = step.parent().filter(|it| it.is(Role::Loop) && step.is(Role::Step));
    let test = repeating.and_then(|it| it.child("condition")).zip(step.first());
    let leaves = |it: Part| it.is(Role::Jump) || it.is(Role::Return);
    test.is_some_and(|(test, counter)| {
        test.first().is_some_and(|it| it.text() == counter.text())
            && test.operator().starts_with(if step.text().contains("++") { '>' } else { '<' })
    }) && repeating.is_some_and(|it| !it.descendants().any(leaves))
}

/// For a loop's step of some other variable: the one that the loop declares and tests, if nothing changes that.
pub fn idle_counter(step: Part<'_>) -> Option<Part<'_>> {
    let repeating = step.parent().filter(|it| it.is(Role::Loop) && step.is(Role::Step))?;
    let (counter, test) =
        (repeating.head().into_iter().find(|it| it.binds())?, repeating.child("condition")?);
    let changes = repeating.descendants().flat_map(Part::assignments);
    let is_idle = changes.filter(|it| it.0.text() == counter.text()).count() == 1;
    (is_idle && test.first()?.text() == counter.text()).then_some(counter)
}

/// Whether it is a clause that its test has had already.
pub fn is_said_twice(clause: Part) -> bool {
    let joint = clause.parent().filter(|it| is_logic(*it) && it.first() != Some(clause));
    let is_same_joint =
        |it: &Part| is_logic(*it) && Some(it.operator()) == joint.map(Part::operator);
    let joints = std::iter::successors(joint, |it| it.first().filter(is_same_joint));
    joints.flat_map(Part::children).any(|it| it.id < clause.id && are_spelt_alike(it, clause))
        && !clause.descendants().any(|it| it.is(Role::Step) || it.is(Role::Assign))
}

pub fn are_spelt_alike(a: Part, b: Part) -> bool {
    let [a, b] = [a, b].map(|it| it.text().chars().filter(|it| !it.is_whitespace()));
    a.eq(b)
}
