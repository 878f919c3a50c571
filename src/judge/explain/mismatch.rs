//! Tests that compare things which cannot belong together, as the values of a run show.

use std::mem::discriminant;

use itertools::Itertools;

use super::{Misprint, idioms};
use crate::judge::record::{Datum, Effect, Recording};
use crate::languages::code::{Part, Role};

/// The first in the code that this run came to.
pub fn mismatch(recording: &Recording) -> Option<(Part<'_>, Misprint)> {
    let turns = recording.steps.iter().enumerate().map(|(step, it)| (it.part, step));
    let turns = turns.into_group_map().into_iter().sorted();
    turns.into_iter().find_map(|(id, steps)| {
        let statement = recording.code.part(id);
        let mut tests = statement.head().into_iter().filter(|it| it.is(Role::Binary));
        let size = recording.grid.size();
        let square = (size.rows != size.cols)
            .then(|| one_side(statement).or_else(|| turned(recording, steps[0])))
            .flatten();
        let is_wide = (2..size.cols).contains(&size.rows);
        let square = square.or_else(|| numbered_by_height(statement).filter(|_| is_wide));
        square.or_else(|| tests.find_map(|it| Some((it, unalike(recording, it, &steps)?))))
    })
}

/// A test, or a loop within another, that holds a row and a column to the same length.
pub(super) fn one_side(statement: Part<'_>) -> Option<(Part<'_>, Misprint)> {
    let pairs = idioms::subscript_pairs(statement.unit());
    let bounds = match statement.role() {
        Role::Loop if !idioms::is_open_ended(statement) => {
            let both = [statement.loops().next()?, statement].map(|it| {
                let head = it.head();
                Some((*head.iter().find(|it| it.binds())?, head.into_iter().find_map(length)?))
            });
            both.into_iter().flatten().collect_vec()
        }
        _ => {
            let tests = statement.head().into_iter().filter(|it| it.is_test());
            let ends = tests.filter_map(|it| it.children().rev().next_tuple());
            ends.filter_map(|(side, own)| Some((own, length(side)?))).collect()
        }
    };
    let ((_, height), (_, width)) = bounds.into_iter().tuple_combinations().find(|(a, b)| {
        idioms::are_spelt_alike(a.1, b.1) && pairs.contains(&[a.0.text(), b.0.text()])
    })?;
    // Where each has a name, the fault is in the measuring.
    let is_measured_twice = height != width && !statement.holds(width);
    Some((
        if is_measured_twice { width } else { statement },
        Misprint::OneSide(width.text().into()),
    ))
}

/// For a statement that has `row * height + col`.
pub(super) fn numbered_by_height(statement: Part<'_>) -> Option<(Part<'_>, Misprint)> {
    let code = statement.code;
    let mut sums = statement.head().into_iter().filter(|it| it.operator() == "+");
    sums.find_map(|sum| {
        let (scaled, col) = sum.children().map(Part::bare).collect_tuple()?;
        let (a, b) = scaled.children().collect_tuple().filter(|_| scaled.operator() == "*")?;
        let is_crossed = |&(row, side): &(Part, Part)| {
            let Some(height) = length(side).filter(|it| idioms::measures(*it) == Some(false))
            else {
                return false;
            };
            let is_measured = |item: &Part| {
                height.within(Role::Name).any(|it| it.text() == item.subscripts().0.text())
            };
            let mut cells =
                code.all(Role::Index).filter(is_measured).filter_map(idioms::coordinates);
            cells.any(|it| it.map(Part::text) == [row.text(), col.text()])
        };
        let (_, side) = [(a, b), (b, a)].into_iter().find(is_crossed)?;
        Some((sum, Misprint::NumberedByHeight(side.text().into())))
    })
}

/// For a step that makes a table with the grid's sides the other way round, padded or not, or with its
/// shorter side for both.
fn turned(recording: &Recording, step: usize) -> Option<(Part<'_>, Misprint)> {
    let (size, statement) = (recording.grid.size(), recording.part(step));
    let made = |step: usize, shape: [usize; 2]| {
        recording.steps[step].effects.iter().find_map(|effect| match effect {
            Effect::Set { place, value } if value.shape() == shape => Some(place),
            _ => None,
        })
    };
    let grid = made(0, [size.rows, size.cols])?;
    let turned = (0..3).find_map(|pad| made(step, [size.cols + pad, size.rows + pad]));
    let table = turned.or_else(|| made(step, [size.rows.min(size.cols); 2]))?;
    let misprint = if turned.is_some() { Misprint::Turned } else { Misprint::Square };
    let cells = |place: &str| {
        let items = statement.code.all(Role::Index).filter(|it| it.subscripts().0.text() == place);
        items.filter_map(idioms::coordinates).map(|it| it.map(Part::text)).collect_vec()
    };
    let (own, others) = (cells(table), cells(grid));
    (statement.body().is_none() && !own.is_empty() && own.iter().all(|it| others.contains(it)))
        .then(|| (statement, misprint(table.clone())))
}

/// The length of a table that a part is, or that it is the name for.
fn length(part: Part<'_>) -> Option<Part<'_>> {
    let is_of_a_table = |value: &Part| {
        let mut items = part.code.all(Role::Index).filter(|it| idioms::coordinates(*it).is_some());
        let names = value.within(Role::Name).map(Part::text).collect_vec();
        idioms::measures(*value).is_some()
            && items.any(|it| names.contains(&it.subscripts().0.text()))
    };
    let made = part.code.part(0).descendants().flat_map(Part::assignments);
    let values = made.filter(|it| it.0.text() == part.text()).filter_map(|it| it.1);
    values.chain([part]).filter(is_of_a_table).exactly_one().ok()
}

/// A value that is sought only among values of another type, or a tuple that is compared with a list.
fn unalike(recording: &Recording, test: Part, steps: &[usize]) -> Option<Misprint> {
    // Elsewhere a compiler has refused such a test, or one type is turned into the other.
    test.code.words().own_operators.has("in").then_some(())?;
    let (own, other) = test.children().collect_tuple()?;
    let is_search = idioms::searched(test).is_some();
    (is_search || ["==", "!="].contains(&test.operator())).then_some(())?;
    let mut met = Vec::new();
    for &step in steps {
        let (own, other) = (kind(&value(recording, step, own)?)?, value(recording, step, other)?);
        let others = match &other {
            Datum::List(items, _) if is_search => items.iter().collect_vec(),
            Datum::Map(pairs) if is_search => pairs.iter().map(|it| &it.0).collect(),
            Datum::List(..) | Datum::Fields(_) if ["list", "tuple"].contains(&own) => vec![&other],
            _ => return None,
        };
        let others = others.into_iter().unique_by(|it| discriminant(*it));
        met.extend(others.map(|it| Some([own, kind(it)?])));
    }
    let kinds = met.into_iter().all_equal_value().ok()?.filter(|it| it[0] != it[1])?;
    Some(Misprint::Unalike { sides: [own, other].map(|it| it.text().into()), kinds, is_search })
}

/// Of a tuple or a list that is written out, only the type.
fn value(recording: &Recording, step: usize, part: Part) -> Option<Datum> {
    match (part.role(), part.text().chars().next()?) {
        (Role::List, '(') => Some(Datum::Fields(Vec::new())),
        (Role::List, '[') => Some(Datum::List(Vec::new(), 0)),
        _ => {
            let place = recording.before(step, part.subscripts().0.text())?;
            place.at(&recording.path(step, part)?).cloned()
        }
    }
}

fn kind(value: &Datum) -> Option<&'static str> {
    Some(match value {
        Datum::Number(_) => "number",
        Datum::Text(_) => "string",
        Datum::List(..) => "list",
        Datum::Fields(_) => "tuple",
        _ => return None,
    })
}
