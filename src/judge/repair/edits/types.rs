//! What a variable's declaration says of its type. Each edit that a compiler refuses costs a build.

use crate::languages::code::{Part, Role};

/// The words before its name, and its first value.
pub fn declared<'c>(name: Part<'c>) -> Option<(&'c str, Option<Part<'c>>)> {
    let binding = Some(name).filter(|it| it.binds()).or(name.code.binding(name.text(), name))?;
    let is_whole = |it: &Part| {
        matches!(it.role(), Role::Declaration | Role::Assign | Role::Loop)
            || it.is_in(Role::Pattern)
            || it.parent().is_some_and(|all| all.field() == "body")
    };
    let whole = binding.ancestors().find(is_whole).filter(|it| !it.is(Role::Loop))?;
    let first = whole.descendants().find(|it| it.binds())?;
    let mut values = whole.descendants().flat_map(Part::assignments);
    let value = values.find(|it| it.0 == binding).and_then(|it| it.1);
    Some((&name.code.text[whole.span().start..first.span().start], value))
}

/// Whether a variable, or an item of it, is a truth; `None` where nothing says.
pub fn holds_truths(part: Part) -> Option<bool> {
    let ((kind, value), words) = (declared(part.subscripts().0)?, part.code.words());
    let text = [kind, value.map_or("", Part::text)].concat().to_lowercase();
    let is_truth = words.truths.has(&text);
    (is_truth || words.numbers.has(&text)).then_some(is_truth)
}

/// Whether assigning to it where it stands would change it. Even in an edit that is switched off, an
/// assignment that declares another variable would hide this one.
pub fn can_be_set(place: Part) -> bool {
    let binding = place.code.binding(place.text(), place);
    !place.binds() && binding.is_none_or(|it| it.can_be_set_from(place))
}

/// Where assigning also declares: whether it is all that is assigned, and had a value already.
pub fn is_set_again(name: Part) -> bool {
    let earlier = name.code.binding(name.text(), name).filter(|it| it.id < name.id);
    name.code.traits().assignment_binds && name.is_in(Role::Assign) && earlier.is_some()
}

/// Whether a variable begins as true or false.
pub fn is_flag(name: Part) -> bool {
    declared(name).and_then(|it| it.1).is_some_and(|it| it.is(Role::Truth))
}

/// Whether a collection can be added to at only one end.
pub fn has_one_end(collection: Part) -> bool {
    let words = &collection.code.words().one_ended;
    declared(collection).is_some_and(|it| words.has(it.0))
}

/// Whether it is surely no number, so that it cannot be ranked, added to or swapped with one.
pub fn is_no_number(part: Part) -> bool {
    let (code, part) = (part.code, part.bare());
    match part.role() {
        Role::Name | Role::Index => {
            let (name, subscripts) = part.subscripts();
            holds_truths(part) == Some(true)
                || code.is_compound(name.text())
                    && subscripts.len() < code.depth(name.text()).max(1)
        }
        Role::Call => part.text().starts_with("new ") || code.words().no_numbers.has(part.calls()),
        Role::Truth | Role::List | Role::Function => true,
        _ => part.text() == "null",
    }
}

/// Whether a variable has been given a value by `here`, unless it is a parameter or a member.
pub fn has_a_value(binding: Part, here: Part) -> bool {
    let is_bare = binding.function().is_some()
        && binding.is_in(Role::Declarator)
        && binding.parent().is_some_and(|it| it.children().count() == 1)
        && binding.statement().is_some_and(|it| it.is(Role::Declaration));
    let sets = |it: Part| {
        it.is(Role::Assign) && it.assignments().iter().any(|it| it.0.text() == binding.text())
    };
    let start = here.statement().unwrap_or(here).id;
    !is_bare || binding.unit().descendants().any(|it| it.id < start && sets(it))
}
