//! Edits that may pass, but that nobody would make.

use itertools::Itertools;

use super::types;
use crate::judge::explain::idioms;
use crate::languages::code::{Code, Part, Revision, Role};

/// `new` is what the change writes, at `here`.
pub fn is_nonsense(change: &Revision, new: &str, here: Part) -> bool {
    let is_replaced = matches!(change, Revision::Replace(..));
    let operator = here.parent().filter(|it| it.is(Role::Binary)).map_or("", Part::operator);
    let is_right_side = here.parent().and_then(Part::first) != Some(here);
    let sides = || here.parent().into_iter().flat_map(Part::children);
    // Nobody multiplies or divides by 1, adds, divides or shifts by 0, or adds a negative number.
    let is_idle = match (new, operator) {
        ("1", "*" | "/" | "//") | ("0", ">>" | "<<" | "/" | "//" | "%") => true,
        ("0", "+" | "-") if here.is(Role::Number) && is_right_side => true,
        // People write `>= 0`, which is tried too.
        ("-1", ">") if here.number() == Some(0) && is_right_side => true,
        // Nothing is both below one number and above a higher one.
        ("&&" | "and", _) => is_range_test(here),
        // No length is below 0.
        (_, "==" | "===" | "<" | "<=") if sides().any(is_a_length) => {
            new.starts_with('-') || new.ends_with("+ 1") && sides().any(|it| it.number() == Some(0))
        }
        (_, "+" | "-") => is_right_side && new.starts_with('-') && here.is(Role::Number),
        _ => new == "-1" && here.is_in(Role::Index) && !here.code.traits().wraps_indexes,
    };
    // What may be missing cannot be written to.
    let is_target = is_replaced && here.field() == "left" && here.is_in(Role::Assign);
    let target = new.split_once(" = ").map(|it| it.0).or(is_target.then_some(new));
    let writes_to_nothing = target.is_some_and(|it| it.contains("?."));
    writes_to_nothing
        || is_replaced && stops_halving(new, here)
        || is_replaced && is_too_many(new, here)
        || is_replaced && never_marks(new, here)
        || uses_a_leftover(new, here, is_replaced)
        || leaves_no_result(new, here)
        || is_replaced && (is_idle || new.starts_with('-') && new != "-" && is_coordinate(here))
}

/// Whether it moves an end of a binary search by one step, or takes one of its ends for the middle.
fn stops_halving(new: &str, here: Part) -> bool {
    let is_a_step =
        here.is(Role::Name) && here.parent().is_some_and(|it| ["+", "-"].contains(&it.operator()));
    let set = here.ancestors().flat_map(Part::assignments).next().map(|it| it.0);
    let is_a_choice = new.to_lowercase().contains("max(") || new.contains(" ? ");
    idioms::halvings(here.code).any(|(middle, ends)| {
        let is_own = middle.text() == here.text() || set.is_some_and(|it| it.text() == new);
        is_a_step && is_own && ends.contains(&new) || is_a_choice && set == Some(middle)
    })
}

/// Whether it has the one write to a table of truths store what the table began with.
fn never_marks(new: &str, here: Part) -> bool {
    let (code, item) = (here.code, here.parent().and_then(Part::first));
    let table =
        item.filter(|it| it.is(Role::Index) && here.is(Role::Truth) && here.is_in(Role::Assign));
    table.map(|it| it.subscripts().0).is_some_and(|table| {
        let first = types::declared(table).map(|it| it.1.map_or("", Part::text));
        new == code.phrases().no
            && first.is_some_and(|it| !it.contains(&code.phrases().yes))
            && code.all(Role::Truth).filter(|it| it.text() == here.text()).count() == 1
    })
}

/// Whether it breaks from the loop that ends a function with a result. A compiler blames the function's
/// last line for that, and not the edit.
fn leaves_no_result(new: &str, here: Part) -> bool {
    let ends = |(around, function): (Part, Part)| {
        function.body().and_then(|it| it.contents().pop()) == Some(around)
            && idioms::open_end(function).is_none()
    };
    new.contains("break") && here.loops().next().zip(here.function()).is_some_and(ends)
}

/// Whether it asks for a list of a million items or more.
fn is_too_many(new: &str, here: Part) -> bool {
    let is_huge =
        new == here.code.phrases().huge || new.parse().is_ok_and(|it: u64| it >= 1_000_000);
    // A call on the right of anything else is what a loop goes through.
    let counts = |user: Part| {
        user.operator() == "*" && user.children().any(|it| it.is(Role::List))
            || user.is(Role::Call)
                && user.field() == "right"
                && !user.is_in(Role::Assign)
                && !user.is_in(Role::Binary)
    };
    is_huge && here.parent().is_some_and(counts)
}

/// Whether its last two clauses ask if one thing is below a number, and if it is above a higher one
/// or past an end.
fn is_range_test(joint: Part) -> bool {
    let is_outside = || {
        let (earlier, high) = joint.children().collect_tuple()?;
        let low = earlier.children().next_back().filter(|_| idioms::is_logic(earlier));
        let low = low.unwrap_or(earlier);
        let ((a, least), (b, most)) =
            (low.children().collect_tuple()?, high.children().collect_tuple()?);
        let signs = low.operator().starts_with('<') && high.operator().starts_with('>');
        let is_higher = most.number().map_or(least.number()? == 0, |it| Some(it) > least.number());
        Some(signs && a.text() == b.text() && is_higher)
    };
    is_outside() == Some(true)
}

fn is_a_length(part: Part) -> bool {
    let field = part.children().next_back().filter(|_| part.is(Role::Member));
    let words = part.code.words();
    words.lengths.has(part.calls()) || field.is_some_and(|it| words.sizes.has(it.text()))
}

/// Whether an edit leaves a table with fewer moves, adds, subtracts, compares or joins a thing and itself,
/// or has a function give the same constant whatever it finds.
pub fn throws_away(code: &Code, changes: &[Revision]) -> bool {
    let after = |part: Part| {
        let is_inside =
            |it: &&Revision| matches!(it, Revision::Replace(..)) && part.holds(code.site(it));
        let inside = changes.iter().filter(is_inside).cloned().collect_vec();
        part.revised(&inside).unwrap_or_default()
    };
    let moves = |table: Part, text: &dyn Fn(Part) -> String| {
        let all = table.children().map(|pair| pair.children().map(text).collect_vec());
        all.filter(|it| it.iter().any(|it| it != "0")).unique().count()
    };
    let has_fewer = |table: Part| {
        super::directions::is_table(table)
            && table.children().all(|it| it.children().count() == 2)
            && moves(table, &after) < moves(table, &|it| it.text().into())
    };
    let says_twice =
        |joint: Part| idioms::is_logic(joint) && joint.children().map(after).all_equal();
    let gives_one_truth = |function: Part| {
        let returns = function.within(Role::Return).filter(|it| it.function() == Some(function));
        let results = returns.filter_map(Part::first).collect_vec();
        results.iter().all(|it| it.is(Role::Truth)) && results.into_iter().map(after).all_equal()
    };
    let around = |change| code.site(change).ancestors().skip(1).find(|it| !it.is(Role::Index));
    changes.iter().filter_map(around).any(|whole| {
        let is_sum = whole.is(Role::Binary) && ["+", "-"].contains(&whole.operator());
        let compares = whole.is(Role::Binary) && whole.is_test() && !idioms::is_logic(whole);
        (is_sum || compares) && whole.children().map(after).all_equal()
            || whole.arguments().len() == 2
                && idioms::chooses(whole)
                && whole.arguments().into_iter().map(after).all_equal()
            || whole.parent().is_some_and(|it| has_fewer(it) || says_twice(it))
            || whole.is(Role::Return) && whole.function().is_some_and(gives_one_truth)
    })
}

/// Whether it reads a variable that only a finished loop has set.
fn uses_a_leftover(new: &str, here: Part, is_replaced: bool) -> bool {
    let words = new.split(|it: char| !it.is_alphanumeric() && it != '_');
    let is_old = |word: &str| is_replaced && here.descendants().any(|it| it.text() == word);
    words.filter(|it| !is_old(it)).any(|it| idioms::is_leftover(it, here))
}

/// Whether it is the row or the column of an entry, for which a side's length is outside the grid.
pub fn is_in_an_entry(part: Part) -> bool {
    part.is_in(Role::List) && is_coordinate(part)
}

/// Whether it stands for a row or a column: by its name, or by its place in an entry or a call that
/// is elsewhere given one.
fn is_coordinate(part: Part) -> bool {
    let pairs = idioms::pairs(part.unit());
    let is_named = |it: &Part| pairs.iter().flatten().any(|name| *name == it.text());
    let Some(list) = part.parent().filter(|it| it.is(Role::List) || it.is(Role::Call)) else {
        return is_named(&part);
    };
    let (place, length) = (list.children().position(|it| it == part), list.children().count());
    // Counted from the last, since a method's first parameter may be its object.
    let takes_one = |function: Part| {
        let parameter = function.outputs().into_iter().nth_back(length - 1 - place?)?;
        Some(idioms::pairs(function).concat().contains(&parameter.text()))
    };
    if part.code.function_named(list.calls()).and_then(takes_one) == Some(true) {
        return true;
    }
    let is_alike = |it: &Part| it.calls() == list.calls() && it.children().count() == length;
    let mut others = part.unit().within(list.role()).filter(is_alike);
    !list.ancestors().any(super::directions::is_table)
        && others
            .any(|it| place.and_then(|at| it.children().nth(at)).is_some_and(|it| is_named(&it)))
}
