//! What the code keeps in its tables.

use itertools::Itertools;

use super::{adds_to_set, chooses, is_logic};
use crate::languages::code::{Code, Part, Role};

/// The assignments to an item of a place: each statement, its target, and any value.
pub fn writes<'c>(code: &'c Code, place: &str) -> Vec<(Part<'c>, Option<Part<'c>>)> {
    let all = code.part(0).descendants().flat_map(Part::assignments);
    all.filter(|(target, _)| target.is(Role::Index) && target.subscripts().0.text() == place)
        .collect()
}

/// Whether anything uses what a place holds.
pub fn is_read(code: &Code, place: &str) -> bool {
    let assignments = code.part(0).descendants().flat_map(Part::assignments);
    let written = assignments.map(|(target, _)| target.subscripts().0).collect_vec();
    let mut mentions = code.part(0).descendants().filter(|it| it.text() == place);
    mentions.any(|it| !it.binds() && !written.contains(&it))
}

/// Whether a place only ever has plain values written to it, as a table of visited cells has.
pub fn holds_marks(code: &Code, place: &str) -> bool {
    let is_literal = |value: Part| {
        matches!(value.bare().role(), Role::Number | Role::Truth)
            || value.text().starts_with(['\'', '"'])
    };
    let is_plain = |target: Part| target.parent().is_some_and(|it| it.operator() == "=");
    !is_ranked(code, place)
        && writes(code, place)
            .iter()
            .all(|&(target, value)| is_plain(target) && value.is_some_and(is_literal))
}

/// Whether the items of a place are compared by size.
pub fn is_ranked(code: &Code, place: &str) -> bool {
    let ranks = |user: Part| {
        chooses(user) || (user.is(Role::Binary) && user.operator().starts_with(['<', '>']))
    };
    // The length of a row may be compared too.
    let is_item = |it: &Part| {
        let (own, subscripts) = it.subscripts();
        !it.is_base() && own.text() == place && subscripts.len() == code.depth(place)
    };
    code.all(Role::Index).filter(is_item).any(|read| read.ancestors().skip(1).take(2).any(ranks))
}

/// Whether a statement gives every cell one starting value.
pub fn is_fill(statement: Part) -> bool {
    let code = statement.code;
    let varies = |part: Part| {
        let binding = code.binding(part.text(), part).filter(|_| part.is(Role::Name));
        let is_changed = || {
            let mut all = statement
                .unit()
                .descendants()
                .filter(|it| it.loops().next().is_some())
                .flat_map(Part::assignments);
            all.any(|(target, _)| target.text() == part.text())
        };
        (part.is(Role::Index) && !part.is_base())
            || binding.is_some_and(|it| it.loops().next().is_some() || is_changed())
    };
    let mut values =
        statement.head().into_iter().flat_map(Part::assignments).map(|(_, value)| value);
    let around = statement
        .ancestors()
        .skip(1)
        .find(|it| matches!(it.role(), Role::Loop | Role::Branch | Role::Function));
    around.is_some_and(|it| it.is(Role::Loop))
        && values.all(|value| value.is_some_and(|value| !value.descendants().any(varies)))
}

/// Whether a statement marks a cell as seen.
pub fn marks(statement: Part) -> bool {
    let head = statement.head();
    let mut written = head.iter().flat_map(|it| it.assignments()).map(|(target, _)| target);
    let is_mark =
        |it: Part| it.is(Role::Index) && holds_marks(statement.code, it.subscripts().0.text());
    statement.is(Role::Simple) && (written.any(is_mark) || head.iter().any(|it| adds_to_set(*it)))
}

/// Whether a function returns an item of a table that holds more than marks.
pub fn is_result(function: Part, place: &str) -> bool {
    let mut items = function.within(Role::Return).flat_map(|it| it.within(Role::Index));
    !holds_marks(function.code, place) && items.any(|it| it.subscripts().0.text() == place)
}

/// Whether a cell of a table is compared with a number, or is a test by itself.
pub fn takes_cells_for_numbers(code: &Code) -> bool {
    let is_number_test = |test: Part| match test.role() {
        Role::Binary if is_logic(test) => true,
        Role::Binary => test.is_test() && test.children().any(|it| it.number().is_some()),
        Role::Branch | Role::Unary => true,
        _ => false,
    };
    let cells = code.all(Role::Index).filter(|it| it.subscripts().1.len() == 2);
    let of_the_input = cells.filter(|cell| {
        let made = code.binding(cell.subscripts().0.text(), *cell).and_then(Part::statement);
        made.is_none_or(|it| it.is(Role::Function))
    });
    of_the_input.filter_map(Part::parent).any(is_number_test)
}
