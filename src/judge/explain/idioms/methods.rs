//! The method that the code follows.

use itertools::Itertools;

use super::{chooses, holds_marks, is_equality, is_open_ended, pushes, searched};
use crate::languages::code::{Code, Part, Role};

/// Whether some function calls itself.
pub fn recursive(code: &Code) -> Vec<Part<'_>> {
    let calls_itself = |function: &Part| {
        !function.name().is_empty()
            && function.within(Role::Call).any(|call| call.calls() == function.name())
    };
    code.all(Role::Function).filter(calls_itself).collect()
}

/// The middle of each binary search, with the names of its two ends.
pub fn halvings(code: &Code) -> impl Iterator<Item = (Part<'_>, [&str; 2])> {
    let halves = |part: Part| {
        let by = part.children().nth(1).and_then(Part::number);
        matches!((part.operator(), by), ("/" | "//", Some(2)) | (">>" | ">>>", Some(1)))
    };
    let in_loops = code.part(0).descendants().filter(|part| part.loops().next().is_some());
    in_loops.flat_map(Part::assignments).filter_map(move |(middle, value)| {
        let value = value.filter(|value| value.within(Role::Binary).any(halves))?;
        let ends = value.within(Role::Name).filter(|it| it.is_place()).map(Part::text);
        Some((middle, ends.unique().collect_array()?))
    })
}

/// The names of all those.
pub fn search_bounds(code: &Code) -> Vec<&str> {
    halvings(code).flat_map(|(middle, [low, high])| [low, high, middle.text()]).collect()
}

/// Whether a function calls itself for several neighbours, and does not just follow one chain.
pub fn searches_by_recursion(code: &Code) -> bool {
    !recursive_searches(code).is_empty()
}

pub fn recursive_searches(code: &Code) -> Vec<Part<'_>> {
    let searches = |&function: &Part| {
        let calls = function.within(Role::Call).filter(|it| it.calls() == function.name());
        let is_repeated = |call: Part| {
            let mut around = call.ancestors().take_while(|it| *it != function);
            around.any(|it| matches!(it.role(), Role::Loop | Role::Comprehension | Role::Function))
        };
        calls.clone().count() > 1 || calls.clone().any(is_repeated)
    };
    recursive(code).into_iter().filter(searches).collect()
}

/// Whether it follows links to a root, as union-find does.
pub fn joins_sets(code: &Code) -> bool {
    code.all(Role::Index).any(follows_a_link)
}

/// Whether `link[x]` is compared with `x`, takes its place, or goes to a recursive call.
pub fn follows_a_link(item: Part) -> bool {
    let follows = || {
        let ([index], user) = (item.subscripts().1.try_into().ok()?, item.parent()?);
        let index: Part = Part::bare(index);
        let is_beside = user.children().any(|it| it.bare().text() == index.text());
        let recurs = user.is(Role::Call) && user.calls() == item.function()?.name();
        let is_step = user.is(Role::Assign) && item.field() == "right";
        Some(index.is(Role::Name) && (recurs || is_beside && (is_step || is_equality(user))))
    };
    !item.is_base() && follows() == Some(true)
}

pub fn is_memoised(code: &Code) -> bool {
    code.words().memoisers.iter().any(|word| code.text.contains(word))
}

/// Whether a recursion keeps a result for later, and not only marks.
pub fn keeps_results(code: &Code) -> bool {
    is_memoised(code) || writes_results(code)
}

/// The same, by statements of its own.
pub fn writes_results(code: &Code) -> bool {
    let keeps = |part: Part| {
        let is_result =
            |it: &(Part, _)| it.0.is(Role::Index) && !holds_marks(code, it.0.subscripts().0.text());
        part.assignments().iter().any(is_result)
            || part.receiver().is_some()
                && part.arguments().len() == 2
                && !chooses(part)
                && code.function_named(part.calls()).is_none()
    };
    recursive(code).into_iter().flat_map(Part::descendants).any(keeps)
}

/// Whether some loop does nothing but go on in one direction.
pub fn rolls(code: &Code) -> bool {
    code.all(Role::Loop).any(|it| {
        is_open_ended(it)
            && it.within(Role::Loop).count() == 1
            && !it.within(Role::Simple).any(pushes)
    })
}

/// A test, in a search, of whether an item is in a list that the search adds to. With that list.
pub fn search_of_a_list(code: &Code) -> Option<(Part<'_>, &str)> {
    let recursive = recursive(code);
    let is_repeated = |it: &Part| {
        let is_called_often = |function: Part| {
            let mut calls = code.all(Role::Call).filter(|it| it.loops().next().is_some());
            recursive.contains(&function) || calls.any(|it| it.calls() == function.name())
        };
        it.loops().next().is_some() || it.function().is_some_and(is_called_often)
    };
    let is_list = |name: &str| {
        let mut made = code
            .part(0)
            .descendants()
            .filter(|it| it.assignments().iter().any(|own| own.0.text() == name));
        let adds = |it: Part| it.receiver().is_some_and(|it| it.text() == name);
        let grows = |it: Part| pushes(it) && it.head().into_iter().any(adds) && is_repeated(&it);
        made.any(|it| code.words().lists.has(it.statement().unwrap_or(it).text()))
            && code.statements().any(grows)
    };
    let mut tests =
        code.part(0).descendants().filter(|it| searched(*it).is_some() && is_repeated(it));
    tests.find_map(|test| Some((test, searched(test).map(Part::text).filter(|it| is_list(it))?)))
}
