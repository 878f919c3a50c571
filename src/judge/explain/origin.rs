//! Following a wrong result back to where it came from.

use itertools::Itertools;

use super::{Fact, Misstep, idioms};
use crate::grid::{Answer, Cell};
use crate::judge::record::{Datum, Effect, Recording};
use crate::languages::code::{Part, Role};

/// A result that is still the value with which its variable began.
pub fn unchanged_result(recording: &Recording) -> Option<Misstep> {
    let (step, code) = (recording.last_return()?, &recording.code);
    let result = recording.part(step).first()?.bare().subscripts().0;
    let (place, returned) = (result.text(), recording.part(step).first()?);
    let value =
        recording.evaluate(step, returned).filter(|&it| Some(it) == recording.outcome.int())?;
    let is_scalar = result.is_place() && code.depth(place) <= 1;
    let made =
        recording.effects().filter(|it| is_scalar && it.1.place() == place).exactly_one().ok()?.0;
    let changes = |statement: &Part| {
        let mut targets = statement.head().into_iter().flat_map(Part::assignments);
        *statement != recording.part(made) && targets.any(|it| it.0.subscripts().0.text() == place)
    };
    let works = |it: Part| idioms::measures(it).is_none() && it.descendants().any(Part::is_place);
    let is_constant = recording.part(made).inputs().is_empty()
        && !recording.part(made).within(Role::Call).any(works)
        && recording.part(made).tables().is_empty()
        && recording.steps[made].effects.iter().all(|it| matches!(it, Effect::Set { .. }));
    let ran = |part: &Part| recording.steps.iter().position(|it| it.part == part.id);
    let (changers, place) = (code.statements().filter(changes).collect_vec(), place.to_owned());
    match changers[..] {
        [] if is_constant => Some(Misstep { step, fact: Fact::NeverChanged { place, value } }),
        [only] if ran(&only).is_none() => {
            let step = only.ancestors().skip(1).find_map(|it| ran(&it))?;
            let fact = Fact::NeverTrue { place, line: only.line() };
            recording.part(step).is(Role::Branch).then_some(Misstep { step, fact })
        }
        _ => None,
    }
}

/// A return of no answer at all, or of a constant that a test chose.
pub fn last_return(recording: &Recording) -> Option<Misstep> {
    let step = recording.last_return().filter(|&it| {
        it == recording.last() || recording.part(it).within(Role::Call).next().is_some()
    })?;
    if recording.outcome.answer().is_none() {
        // A list, or an item of one, is spoilt where it is filled.
        let result = recording.part(step).first().map(|it| it.subscripts().0);
        let is_list = result.is_some_and(|it| recording.code.is_compound(it.text()));
        return (!is_list).then_some(Misstep { step, fact: Fact::Unfit });
    }
    let (part, test) = (recording.part(step), step.checked_sub(1)?);
    let is_fixed = |it: Part| matches!(it.role(), Role::Number | Role::Truth | Role::List);
    let is_constant = |it: Part| it.number().is_some() || it.descendants().all(is_fixed);
    // The last test of a loop that has ended chose nothing.
    let has_chosen = recording.steps[test].holds.is_some()
        && recording.part(test).loops().all(|it| it.holds(part));
    (part.first().is_some_and(is_constant) && has_chosen).then_some(())?;
    let works = |it: Part| {
        matches!(it.role(), Role::Loop | Role::Comprehension)
            || it.is(Role::Call) && idioms::measures(it).is_none()
    };
    let is_early = recording.part(test).holds(part)
        && !(1..step).any(|it| recording.part(it).head().into_iter().any(works));
    let (line, given) = (part.line(), recording.inputs(test));
    let fact =
        if is_early { Fact::AnswersEarly { line, given } } else { Fact::Chosen { line, given } };
    Some(Misstep { step: test, fact })
}

/// The last statement of a helper whose result is stored, and one of whose calls ended with no return.
pub fn fell_off_its_end(recording: &Recording) -> Option<Part<'_>> {
    let steps = &recording.steps;
    let calls = steps.iter().enumerate().filter_map(|(entry, it)| Some((entry, it.caller?)));
    calls
        .filter(|it| {
            !recording.is_cut && recording.part(it.1).head().iter().any(|it| it.is(Role::Assign))
        })
        .find_map(|(entry, _)| {
            let last = steps.iter().rposition(|it| it.call == Some(entry))?;
            let end = recording.part(entry).body()?.contents().pop()?;
            (end.is(Role::Loop) && !recording.part(last).is(Role::Return)).then_some(end)
        })
}

/// On a grid of one cell: the one test that ends the search, which is made of neighbours and never held.
pub fn goal_among_neighbours(recording: &Recording) -> Option<Part<'_>> {
    let is_matched = |it: Part| it.is(Role::Binary) && it.operator().starts_with("==");
    let ends =
        |it: &Part| it.is(Role::Return) && it.first().is_some_and(|it| it.number() != Some(-1));
    let is_for_the_goal = |branch: &Part| {
        branch.loops().count() > 1
            && branch.child("condition").is_some_and(|it| it.descendants().any(is_matched))
            && branch.body().is_some_and(|it| it.contents().iter().any(ends))
    };
    let test = recording.code.all(Role::Branch).filter(is_for_the_goal).exactly_one().ok()?;
    let held = recording.steps.iter().any(|it| it.part == test.id && it.holds == Some(true));
    let search = test.loops().last()?;
    let has_begun = recording
        .steps
        .iter()
        .any(|it| it.part != search.id && search.holds(recording.code.part(it.part)));
    (has_begun && !held).then_some(test)
}

/// For an answer that is a grid: the last write to its first wrong cell.
pub fn wrong_cell(recording: &Recording, expected: &Answer) -> Option<Misstep> {
    let actual = recording.outcome.answer()?;
    let (cell, own) = (actual.first_difference(expected)?, actual.grid()?);
    let held = |datum: &Datum| match datum {
        Datum::Text(text) => text.bytes().exactly_one().ok().map(i64::from),
        other => other.number(),
    };
    let is_answer = |place: &str| {
        let table = recording.after(recording.last(), place);
        own.cells().all(|it| {
            table.and_then(|table| held(table.at(&[it.row as i64, it.col as i64])?))
                == Some(own[it])
        })
    };
    let write = last_write(recording, &[cell.row as i64, cell.col as i64], is_answer);
    let is_to_stay = expected.grid()?[cell] == recording.grid[cell];
    let unwritten = || kept_its_first(recording, write.as_ref()?.step, cell);
    is_to_stay.then(unwritten).flatten().or(write)
}

/// For a step that copies a cell from another table: the line that made that, if nothing wrote the cell.
fn kept_its_first(recording: &Recording, step: usize, cell: Cell) -> Option<Misstep> {
    let copies = recording.part(step).head().into_iter().flat_map(Part::assignments);
    let item = copies.exactly_one().ok()?.1.filter(|it| it.is(Role::Index))?;
    let (place, path) = (item.subscripts().0.text(), recording.path(step, item)?);
    let is_own = path == [cell.row as i64, cell.col as i64];
    (is_own && last_write(recording, &path, |it| it == place).is_none()).then_some(())?;
    let makes = |it: &(usize, &Effect)| {
        matches!(it.1, Effect::Set { place: own, value } if own == place && value.is_collection())
            && !recording.part(it.0).is(Role::Function)
    };
    let (made, value) = (recording.effects().find(makes)?.0, recording.evaluate(step, item)?);
    Some(Misstep { step: made, fact: Fact::KeptItsFirst { place: place.into(), cell, value } })
}

pub fn last_write(
    recording: &Recording,
    item: &[i64],
    is_meant: impl Fn(&str) -> bool,
) -> Option<Misstep> {
    let (step, write) = recording.effects().rfind(|(_, effect)| {
        matches!(effect, Effect::Write { place, path, .. } if path == item && is_meant(place))
    })?;
    let assigns = |step: usize| {
        let mut targets = recording.part(step).head().into_iter().flat_map(Part::assignments);
        targets.any(|it| recording.path(step, it.0).is_some_and(|path| path == item))
    };
    // A write that a return makes is first seen in its caller.
    let made =
        (0..=step).rfind(|&it| assigns(it)).filter(|&it| recording.part(it).is(Role::Return));
    let step = made.unwrap_or(step);
    Some(Misstep { step, fact: Fact::LastWrote(write.clone(), recording.inputs(step)) })
}
