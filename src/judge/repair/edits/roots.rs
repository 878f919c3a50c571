//! Edits for code that joins sets, and takes a member for its root.

use itertools::Itertools;

use super::Edits;
use crate::judge::explain::idioms;
use crate::languages::code::{Part, Role};

impl<'c> Edits<'c> {
    /// A link that is read in place of the root, or written for a member that may not be one.
    pub(super) fn roots(&mut self) -> Option<()> {
        let code = self.code;
        let follower = code.all(Role::Index).find(|it| idioms::follows_a_link(*it))?;
        let (find, links) = (follower.function()?, last_word(follower.first()?));
        let is_link = |it: &Part| it.first().is_some_and(|it| last_word(it) == links);
        for link in code.all(Role::Index).filter(|it| is_link(it) && !find.holds(*it)) {
            let calls = link.unit().within(Role::Call).filter(|it| it.calls() == find.name());
            let (Some(call), Some(member)) = (calls.last(), link.children().nth(1)) else {
                continue;
            };
            let Some(given) = call.arguments().pop() else { continue };
            let (whole, given) = (call.span(), given.span());
            let [start, end] = [whole.start..given.start, given.end..whole.end];
            let root = |member: Part| {
                [&code.text[start.clone()], member.text(), &code.text[end.clone()]].concat()
            };
            self.replace(11, if link.field() == "left" { member } else { link }, root(member));
            // Both sides of a link are roots, wherever they were named.
            let joined = link
                .parent()
                .filter(|_| link.field() == "left")
                .into_iter()
                .flat_map(|it| it.within(Role::Name));
            let joined = joined.map(Part::text).collect_vec();
            for (name, value) in
                link.function().into_iter().flat_map(Part::descendants).flat_map(Part::assignments)
            {
                let value = value.filter(|it| it.is(Role::Name) && joined.contains(&name.text()));
                value.into_iter().for_each(|it| self.replace(12, it, root(it)));
            }
            self.joined_size(link, member);
        }
        Some(())
    }

    /// Beside a link that is written: all of the set that is hung on, for the 1 that is added.
    fn joined_size(&mut self, link: Part<'c>, member: Part<'c>) -> Option<()> {
        let beside = link.statement()?.parent().filter(|_| link.field() == "left")?;
        let (size, by) = beside
            .descendants()
            .flat_map(Part::assignments)
            .find(|it| it.0.is(Role::Index) && it.0 != link)?;
        let whole = format!("{}[{}]", size.first()?.text(), member.text());
        self.replace(13, by.filter(|it| it.number().is_some())?, whole);
        Some(())
    }

    /// Two roots that have just been found may be one and the same.
    pub(super) fn same_root(&mut self, statement: Part<'c>) -> Option<()> {
        let code = self.code;
        let earlier = statement.parent()?.children().filter(|it| it.id < statement.id);
        let found = earlier.flat_map(Part::head).flat_map(Part::assignments).filter_map(|it| {
            Some((it.0, it.1.filter(|call| code.function_named(call.calls()).is_some())?))
        });
        let ((a, one), (b, other)) = found.collect_tuple()?;
        let before = statement.parent()?.children().rfind(|it| it.id < statement.id)?;
        (one.calls() == other.calls() && before.holds(other) && idioms::joins_sets(code))
            .then_some(())?;
        let gives = statement.function()?.within(Role::Return).any(|it| it.first().is_some());
        let then = match statement.loops().next() {
            Some(_) => "continue".into(),
            None if gives => format!("return {}", code.phrases().no),
            None => "return".into(),
        };
        self.insert_before(
            14,
            statement,
            self.guard(&format!("{} == {}", a.text(), b.text()), &then),
        );
        Some(())
    }
}

fn last_word(place: Part<'_>) -> &str {
    place.descendants().last().unwrap_or(place).text()
}
