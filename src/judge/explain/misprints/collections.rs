//! Misprints in the use of a collection.

use itertools::Itertools;

use super::Misprint;
use crate::judge::explain::idioms;
use crate::languages::code::{Part, Role};

pub fn never_filled(test: Part) -> Option<Misprint> {
    let returned = test.first().filter(|_| test.is(Role::Return));
    let (code, set) =
        (test.code, returned.or(idioms::searched(test)).filter(|it| it.is(Role::Name))?);
    let made = made_empty(set)?;
    let is_asked = |it: Part| it.ancestors().take(3).any(|own| idioms::searched(own) == Some(it));
    let mentions = code.all(Role::Name).chain(code.all(Role::Field));
    let mut others = mentions.filter(|it| it.text() == set.text() && *it != made);
    let misprint = if returned.is_some() { Misprint::ReturnedEmpty } else { Misprint::NeverFilled };
    // An empty list may be the answer to a special case.
    let is_last = test.parent().is_some_and(|it| it.is_in(Role::Function));
    (others.all(|it| it == set || is_asked(it)) && (returned.is_none() || is_last))
        .then(|| misprint(set.text().into()))
}

pub fn never_seeded(search: Part) -> Option<Misprint> {
    let (code, test) = (search.code, search.child("condition").filter(|_| search.is(Role::Loop))?);
    let queue = test.within(Role::Name).filter(|it| it.is_place()).exactly_one().ok()?;
    let (made, is_it) = (made_empty(queue)?, |it: &Part| it.text() == queue.text());
    let takes = |call: Part| {
        code.words().pops.has(&call.calls_plainly()) && call.descendants().any(|it| is_it(&it))
    };
    let mut mentions = code.all(Role::Name).chain(code.all(Role::Field)).filter(is_it);
    (test.id < search.body()?.id
        && search.within(Role::Call).any(takes)
        && mentions.all(|it| it == made || search.holds(it)))
    .then(|| Misprint::NeverSeeded(queue.text().into()))
}

pub fn outlives_its_entry(declaration: Part) -> Option<Misprint> {
    let (code, block) = (declaration.code, declaration.parent()?);
    let (declared, _) =
        declaration.text().split_once('=').filter(|_| declaration.is(Role::Declaration))?;
    let entry = declaration.within(Role::Call).exactly_one().ok()?;
    let mut later = block.children().filter(|it| it.id > declaration.id);
    let pop = later.next()?.first().filter(|it| code.words().pops.has(&it.calls_plainly()))?;
    let is_the_same = matches!(
        (entry.calls(), pop.calls()),
        ("front" | "top", "pop") | ("front", "pop_front") | ("back", "pop_back")
    );
    (declared.contains('&') && is_the_same && entry.receiver()?.text() == pop.receiver()?.text())
        .then(|| Misprint::OutlivesItsEntry(pop.line()))
}

/// Where a collection is declared, if it begins empty.
fn made_empty(name: Part<'_>) -> Option<Part<'_>> {
    let (code, made) = (name.code, name.code.binding(name.text(), name)?);
    let making = made.statement().filter(|it| it.is(Role::Declaration) || it.is(Role::Simple))?;
    let value = making.head().into_iter().flat_map(Part::assignments).find(|it| it.0 == made)?.1;
    let is_empty = |it: Part| match it.role() {
        Role::Call if it.receiver().is_some() || code.function_named(it.calls()).is_some() => false,
        Role::Call => it.arguments().is_empty(),
        role => role == Role::List && it.first().is_none(),
    };
    // One of several names that are unpacked has a value, though none of its own.
    let is_bare = making.is(Role::Declaration) && !making.text().contains('=');
    value.map_or(is_bare, is_empty).then_some(made)
}
