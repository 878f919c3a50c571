//! What the code calls the grid, its sides and its cells.

use itertools::Itertools;

use crate::judge::explain::idioms::{self, measures};
use crate::languages::code::{Code, Part, Role};

/// Its parameter's name, and that of each place which is given the grid and nothing else.
pub fn grid_names<'c>(code: &'c Code, grid: Option<&'c str>) -> Vec<&'c str> {
    let set = code.part(0).descendants().flat_map(Part::assignments);
    let set = set.filter_map(|(place, value)| Some((place, value?)));
    let given = set.chain(code.all(Role::Call).flat_map(passed));
    let given =
        given.filter(|it| it.0.is_place()).map(|(place, value)| (place.text(), value.text()));
    let given = given.filter(|it| it.0 != it.1).collect_vec();
    let mut names = Vec::from_iter(grid);
    let is_new = |names: &[&str], place: &&str| {
        !names.contains(place) && given.iter().all(|it| it.0 != *place || names.contains(&it.1))
    };
    while let Some(place) = given.iter().map(|it| it.0).find(|it| is_new(&names, it)) {
        names.push(place);
    }
    names
}

/// Each parameter of one of the user's functions, with what a call gives for it. They are counted from the
/// last, since a method's first parameter may be its object.
fn passed(call: Part<'_>) -> impl Iterator<Item = (Part<'_>, Part<'_>)> {
    let parameters = call.code.function_named(call.calls()).map_or(Vec::new(), Part::outputs);
    parameters.into_iter().rev().zip(call.arguments().into_iter().rev())
}

/// The names for the grid's height and width. Other things have lengths too, so the height is that of
/// whatever has a width, or else of the grid.
pub fn sides<'c>(code: &'c Code, grid: Option<&'c str>) -> Option<[&'c str; 2]> {
    let plain = code
        .part(0)
        .descendants()
        .filter(|it| !it.is(Role::Assign) || it.operator() == "=" || it.operator() == ":=");
    let all = plain.flat_map(Part::assignments).filter_map(|(name, value)| Some((name, value?)));
    let named = |is_width: bool| all.clone().filter(move |it| measures(it.1) == Some(is_width));
    let width = named(true).next();
    let table = width.and_then(|it| {
        it.1.within(Role::Name)
            .find(|it| !it.is_base() || it.is_in(Role::Index) || it.is_in(Role::Member))
    });
    let table = table.map(Part::text).or(grid);
    let is_of_it = |it: &(Part, Part)| it.1.descendants().any(|it| Some(it.text()) == table);
    let height = named(false).find(is_of_it).or(named(false).next())?;
    Some([height, width.unwrap_or(height)].map(|it| it.0.text()))
}

/// The names for a row and a column, the commonest first.
pub fn pairs(code: &Code) -> Vec<[&str; 2]> {
    let used = idioms::pairs(code.part(0)).into_iter();
    let subscripts = code.all(Role::Index).flat_map(|it| it.children().skip(1));
    let subscripts = subscripts.flat_map(Part::descendants).map(Part::text).collect_vec();
    // Where only one of the two is ever a subscript, they are a node and its cost.
    let is_a_cell = |pair: &[&str; 2]| pair.iter().map(|it| subscripts.contains(it)).all_equal();
    used.chain(taken_pairs(code)).chain(passed_pairs(code)).unique().filter(is_a_cell).collect()
}

/// The two names that a search gives to what it takes off its frontier, or to the items of an entry.
fn taken_pairs(code: &Code) -> impl Iterator<Item = [&str; 2]> {
    let pops = |it: &Part| code.words().pops.has(&it.calls_plainly());
    code.statements().filter_map(move |it| {
        let [row, col] = it.head().into_iter().flat_map(Part::assignments).collect_array()?;
        let is_item = |value: Option<Part>, end| value.is_some_and(|it| it.text().ends_with(end));
        (it.head().iter().any(pops) || is_item(row.1, "[0]") && is_item(col.1, "[1]"))
            .then(|| [row.0.text(), col.0.text()])
    })
}

/// The two names that a call gives for the row and the column of a function.
fn passed_pairs(code: &Code) -> impl Iterator<Item = [&str; 2]> {
    code.all(Role::Call).filter_map(|call| {
        let function = code.function_named(call.calls())?;
        let known = idioms::subscript_pairs(function);
        let (col, row) = passed(call)
            .tuple_windows()
            .find(|(col, row)| known.contains(&[row.0.text(), col.0.text()]))?;
        (row.1.is(Role::Name) && col.1.is(Role::Name)).then(|| [row.1.text(), col.1.text()])
    })
}
