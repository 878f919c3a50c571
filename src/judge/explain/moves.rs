//! Where the code works out a cell's neighbours, and which variables hold that cell.

use itertools::Itertools;

use super::idioms;
use crate::languages::code::{Code, Part, Role};

/// A row and a column that are worked out from another cell's, as in `grid[r + 1][c]` or `(nr, nc)`.
#[derive(Clone, Copy)]
pub struct Move<'c> {
    pub to: [Part<'c>; 2],
    pub from: [Part<'c>; 2],
}

pub fn moves(code: &Code) -> Vec<Move<'_>> {
    let side_by_side = |part| match Part::role(part) {
        Role::Index if !part.is_base() => part.subscripts().1,
        Role::Call => part.arguments(),
        Role::List => part.children().filter(|it| !it.binds()).collect(),
        _ => Vec::new(),
    };
    let known = idioms::pairs(code.part(0));
    let subscripts = idioms::subscript_pairs(code.part(0));
    let as_move = |(row, col): (Part<'_>, Part<'_>)| {
        let mut to = [code.part(row.bare().id), code.part(col.bare().id)];
        let bases = to.map(base);
        let mut from = [bases[0].unwrap_or(to[0]), bases[1].unwrap_or(to[1])];
        // Some code passes x before y, and subscripts with y first.
        let is_used = |[a, b]: [Part; 2]| subscripts.contains(&[a.text(), b.text()]);
        if [to, from].iter().any(|&[a, b]| is_used([b, a])) && !is_used(to) && !is_used(from) {
            to.reverse();
            from.reverse();
        }
        let is_cell = |pair: [Part; 2]| known.contains(&pair.map(Part::text));
        let is_subscripts = row.is_in(Role::Index) && col.is_in(Role::Index);
        let is_step = bases.iter().any(Option::is_some) && from[0].text() != from[1].text();
        (is_step && (is_subscripts || is_cell(to) || is_cell(from))).then_some(Move { to, from })
    };
    let all =
        code.part(0).descendants().flat_map(|it| side_by_side(it).into_iter().tuple_windows());
    let mut found = all.filter_map(as_move).collect_vec();
    // A loop may take the neighbours from a list of them that was made before.
    for to in code.part(0).descendants().filter_map(idioms::coordinates) {
        let [row, col] = to.map(|it| code.binding(it.text(), it).and_then(Part::statement));
        let is_new = found.iter().all(|it| it.from[0].text() != to[0].text() && it.to[0] != to[0]);
        let listing = found
            .iter()
            .rfind(|it| it.to[0].id < to[0].id && it.to[0].function() == to[0].function());
        let is_looped = row == col && row.is_some_and(|it| it.is(Role::Loop));
        found.extend(listing.filter(|_| is_new && is_looped).map(|it| Move { to, from: it.from }));
    }
    found
}

/// What an offset is added to, here or where a variable got its value.
fn base(coordinate: Part<'_>) -> Option<Part<'_>> {
    let code = coordinate.code;
    let is_sum = |it: &Part| it.is(Role::Binary) && ["+", "-"].contains(&it.operator());
    let sum = Some(coordinate).filter(is_sum).or_else(|| {
        let binding = code.binding(coordinate.text(), coordinate)?;
        // It may be declared at the top, and get its value in the loop.
        let all = coordinate.function()?.within(Role::Assign).flat_map(Part::assignments);
        let mut own = all.filter(|it| it.0.text() == coordinate.text() && it.0 != binding);
        if let (Some((target, Some(value))), None) = (own.next(), own.next())
            && target.id < coordinate.id
            && target.parent().is_some_and(|it| it.operator() == "=")
            && is_sum(&value.bare())
        {
            return Some(value.bare());
        }
        let made = binding.statement().filter(|it| !it.is(Role::Function))?;
        let mut assigned = made.head().into_iter().flat_map(Part::assignments);
        match assigned.find(|it| it.0 == binding).and_then(|it| it.1) {
            Some(value) if !made.is(Role::Loop) => Some(value.bare()).filter(is_sum),
            // A loop over the neighbours, from one less than the cell to one more.
            _ => {
                let sums = made.head().into_iter().filter(is_sum).collect_vec();
                let (first, _) = sums.iter().tuple_combinations().find(|(a, b)| {
                    a.operator() != b.operator()
                        && a.first().map(Part::text) == b.first().map(Part::text)
                })?;
                let is_alone = made.head().iter().filter(|it| it.binds()).count() == 1;
                is_alone.then_some(*first)
            }
        }
    })?;
    // The offset comes from a loop within the one that takes the cell, so it is declared later.
    let latest = |operand: &Part| {
        let names = operand.within(Role::Name).filter_map(|it| code.binding(it.text(), it));
        names.map(|it| it.id).max()
    };
    let varies = |operand: &Part| {
        let made = code.binding(operand.text(), *operand).and_then(Part::statement);
        let is_size = made.is_some_and(|it| {
            !it.is(Role::Function) && !it.is(Role::Loop) && it.loops().next().is_none()
        });
        !is_size
            || sum
                .unit()
                .descendants()
                .flat_map(Part::assignments)
                .filter(|it| it.0.text() == operand.text())
                .count()
                > 1
    };
    let operands = sum.children().map(Part::bare).filter(|it| latest(it).is_some());
    operands.min_by_key(latest).filter(varies)
}
