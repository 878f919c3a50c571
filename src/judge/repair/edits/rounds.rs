//! Edits that add what one round of a search must leave for the next.

use itertools::Itertools;

use super::statements::{calls_own, ends_its_block, sets_first};
use super::{Edits, types};
use crate::judge::explain::idioms;
use crate::languages::code::{Part, Role, spell};

impl<'c> Edits<'c> {
    /// At the end of a block: a flag is given the value that it is never given, or is raised after a write.
    pub(super) fn raises(&mut self, last: Part<'c>) -> Option<()> {
        let (code, phrases) = (self.code, self.code.phrases());
        let is_last = last.parent()?.children().next_back() == Some(last) && !ends_its_block(last);
        is_last.then_some(())?;
        let writes =
            last.head().into_iter().flat_map(Part::assignments).any(|it| it.0.is(Role::Index));
        let flags = code.visible(last).into_iter();
        for flag in flags.filter(|it| types::is_flag(*it) && it.can_be_set_from(last)) {
            let set = code.part(0).descendants().flat_map(Part::assignments);
            let given =
                set.filter(|it| it.0.text() == flag.text()).filter_map(|it| it.1).collect_vec();
            // A loop's flag may begin raised, only so that the loop has a first turn.
            let later = &given[usize::from(given.len() > 1)..];
            for value in [&phrases.yes, &phrases.no] {
                let is_lacking = later.iter().all(|it| it.is(Role::Truth) && it.text() != value);
                if is_lacking || writes && *value == phrases.yes {
                    let new = format!("{} = {value}{}", flag.text(), phrases.end);
                    self.insert_after(16 + i32::from(!writes), last, new);
                }
            }
        }
        Some(())
    }

    /// A statement that should wait for a flag, which nothing reads.
    pub(super) fn heeds_a_flag(&mut self, statement: Part<'c>) -> Option<()> {
        (statement.is(Role::Simple) && statement.is_switchable() && !sets_first(statement))
            .then_some(())?;
        let is_unheeded = |it: &Part| self.reads.is_unread(it.text()) && types::is_flag(*it);
        for flag in self.code.visible(statement).into_iter().filter(is_unheeded).collect_vec() {
            for test in [flag.text().into(), self.not(flag.text())] {
                self.replace(
                    17,
                    statement,
                    self.guard(&test, statement.text().trim_end_matches(';')),
                );
            }
        }
        Some(())
    }

    /// At the end of a loop's body: what the round has filled takes the place of what the loop tests.
    pub(super) fn next_round(&mut self, last: Part<'c>) -> Option<()> {
        let (code, body) = (self.code, last.parent()?);
        let test = body.parent().filter(|it| it.is(Role::Loop))?.child("condition")?;
        (body.children().next_back() == Some(last) && !ends_its_block(last)).then_some(())?;
        let is_many = |it: &Part| it.is(Role::Name) && code.is_compound(it.text());
        let own = body.children().filter(|it| it.body().is_none()).flat_map(Part::head);
        let is_new =
            |it: &Part| types::declared(*it).and_then(|it| it.1).is_some_and(types::is_no_number);
        let made = own.filter(|it| it.binds() && (is_many(it) || is_new(it)));
        let made = made.map(Part::text).collect_vec();
        let tested = test.descendants().filter(|it| is_many(it) && it.is_place());
        let tested = tested.filter(|it| !self.is_grid(it.text())).collect_vec();
        for (old, new) in tested.into_iter().cartesian_product(made) {
            self.insert_after(14, last, format!("{} = {new}{}", old.text(), code.phrases().end));
        }
        Some(())
    }

    /// Before each of several searches: the marks that the last one left are cleared.
    pub(super) fn afresh(&mut self, search: Part<'c>) -> Option<()> {
        let (code, around) = (self.code, search.loops().next()?);
        let is_within_one =
            search.function().is_some_and(|it| idioms::recursive(code).contains(&it));
        (calls_own(search) && !is_within_one).then_some(())?;
        let marks = code.statements().filter(|it| idioms::marks(*it));
        let places = marks.flat_map(Part::outputs).map(Part::text).unique();
        for name in places.filter(|it| !self.is_grid(it)).collect_vec() {
            let Some(made) = code.binding(name, search).filter(|it| !around.holds(*it)) else {
                continue;
            };
            let is_a_set = code.depth(name) == 0;
            let new = match types::declared(made).and_then(|it| it.1) {
                _ if is_a_set => Some(spell(&code.phrases().set_clear, &[("a", name)])),
                Some(value) if value.text().starts_with(['{', '(']) => None,
                Some(value) => Some(format!("{name} = {}", value.text())),
                None => code.phrases().zeroes.as_ref().map(|it| spell(it, &[("a", name)])),
            };
            for new in new.into_iter().filter(|it| !it.contains('\n')) {
                self.insert_before(18, search, format!("{new}{}", code.phrases().end));
            }
        }
        Some(())
    }
}
