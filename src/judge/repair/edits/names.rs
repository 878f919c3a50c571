//! How often each variable is read. One that never is was meant to be used somewhere.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use crate::languages::code::{Code, Part, Revision, Role};

/// What an edit gains by reading such a variable, and loses by taking away the one read of another.
const WEIGHT: i32 = 6;

pub struct Reads<'c> {
    code: &'c Code,
    counts: HashMap<&'c str, usize>,
}

impl<'c> Reads<'c> {
    pub fn of(code: &'c Code) -> Reads<'c> {
        let assigned = code.part(0).descendants().flat_map(Part::assignments);
        let written: HashSet<usize> = assigned.map(|it| it.0.id).collect();
        let is_variable = |it: &Part| {
            let owner = it.statement();
            // A loop may only count its turns, and the judge chooses a method's parameters.
            let is_given = owner.is_some_and(|it| matches!(it.role(), Role::Loop | Role::Function));
            it.binds() && it.text() != "_" && !is_given && code.function_named(it.text()).is_none()
        };
        let variables = code.all(Role::Name).filter(is_variable);
        let mut counts: HashMap<_, _> = variables.map(|it| (it.text(), 0)).collect();
        let names = code.all(Role::Name).chain(code.all(Role::Field));
        for name in names.filter(|it| !it.binds() && !written.contains(&it.id)) {
            counts.entry(name.text()).and_modify(|count| *count += 1);
        }
        Reads { code, counts }
    }

    pub fn is_unread(&self, name: &str) -> bool {
        self.counts.get(name) == Some(&0)
    }

    /// What to add to the rarity of an edit.
    pub fn surcharge(&self, changes: &[Revision]) -> i32 {
        let words = |text| str::split(text, |it: char| !it.is_alphanumeric() && it != '_');
        let replaced = changes.iter().filter_map(|change| match change {
            Revision::Replace(span, _) => Some(&self.code.text[span.clone()]),
            _ => None,
        });
        let old = replaced.flat_map(words).collect_vec();
        let new = changes.iter().flat_map(|it| words(it.written())).collect_vec();
        let is_set =
            |word: &str| changes.iter().any(|it| it.written().starts_with(&format!("{word} =")));
        let uses = new.iter().any(|it| self.is_unread(it) && !old.contains(it) && !is_set(it));
        let orphans = old.iter().any(|it| self.counts.get(it) == Some(&1) && !new.contains(it));
        WEIGHT * (i32::from(orphans) - i32::from(uses))
    }
}
