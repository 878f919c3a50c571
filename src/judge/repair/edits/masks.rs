//! Edits that may pass, but that nobody would make.

use crate::judge::explain::idioms;
use crate::languages::code::{Code, Part, Revision, Role};

/// `new` is what the change writes, at `here`.
pub fn is_nonsense(change: &Revision, new: &str, here: Part) -> bool {
    let is_replaced = matches!(change, Revision::Replace(..));
    uses_a_leftover(new, here, is_replaced)
        || is_replaced && new.starts_with('-') && is_coordinate(here)
}

/// Whether all that an edit does is to turn a move into none.
pub fn stills_a_move(code: &Code, changes: &[Revision]) -> bool {
    matches!(changes, [change @ Revision::Replace(_, new)]
        if new == "0" && is_the_whole_of_a_move(code.site(change)))
}

/// Whether it is the one offset that is not 0, in a table of moves.
fn is_the_whole_of_a_move(part: Part) -> bool {
    let is_move = |pair: &Part| {
        pair.children().count() == 2 && pair.parent().is_some_and(super::directions::is_table)
    };
    let is_still = |pair: Part| pair.children().all(|it| it == part || it.number() == Some(0));
    part.parent().filter(is_move).is_some_and(is_still)
}

/// Whether it reads a variable that only a finished loop has set.
fn uses_a_leftover(new: &str, here: Part, is_replaced: bool) -> bool {
    let words = new.split(|it: char| !it.is_alphanumeric() && it != '_');
    let is_old = |word: &str| is_replaced && here.descendants().any(|it| it.text() == word);
    let is_leftover = |word: &str| {
        let mut bindings =
            here.unit().within(Role::Name).filter(|it| it.binds() && it.text() == word).peekable();
        let is_over = |binding: Part| {
            binding.id > here.id || binding.loops().last().is_some_and(|it| !it.holds(here))
        };
        bindings.peek().is_some_and(|it| it.id < here.id) && bindings.all(is_over)
    };
    here.code.traits().assignment_binds && words.filter(|it| !is_old(it)).any(is_leftover)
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
    let is_alike = |it: &Part| it.calls() == list.calls() && it.children().count() == length;
    let mut others = part.unit().within(list.role()).filter(is_alike);
    !list.ancestors().any(super::directions::is_table)
        && others
            .any(|it| place.and_then(|at| it.children().nth(at)).is_some_and(|it| is_named(&it)))
}
