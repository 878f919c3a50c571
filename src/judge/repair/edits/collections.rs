//! Edits that put one table, collection, flag or object for another.

use itertools::Itertools;

use super::{Edits, types};
use crate::judge::explain::idioms;
use crate::languages::code::{Part, Role};

impl<'c> Edits<'c> {
    pub(super) fn table(&mut self, part: Part<'c>) {
        let code = self.code;
        let is_of_cells = |name: &str| {
            code.all(Role::Index)
                .map(Part::subscripts)
                .any(|(own, at)| own.text() == name && at.len() == 2 && !at[1].is(Role::Number))
        };
        // In C#, a table takes its two subscripts either in one pair of brackets or in two.
        let has_rows = |name: &str| {
            code.all(Role::Index).any(|it| it.is_base() && it.subscripts().0.text() == name)
        };
        let kind = |name: &str| {
            (code.depth(name), is_of_cells(name), has_rows(name), self.wanted.others.contains(name))
        };
        let others = code.visible(part).into_iter().map(Part::text).filter(|it| *it != part.text());
        let is_written =
            part.ancestors().take(4).any(|it| it.field() == "left" && it.is_in(Role::Assign));
        let others = others.filter(|it| !is_written || !self.is_grid(it));
        let fits = |other: &&str| {
            kind(other) == kind(part.text())
                || self.reads.is_unread(other) && code.is_compound(other)
                || self.copies(part).contains(other)
        };
        for other in others.filter(fits).collect_vec() {
            self.replace(15 + self.crosses_offsets(part, other), part, other);
        }
    }

    /// A collection or an object, for another that was made in the same way, has a member of the same
    /// name, is never filled or, for one that is returned, takes as many subscripts.
    pub(super) fn collection(&mut self, part: Part<'c>) -> Option<()> {
        let code = self.code;
        (part.is(Role::Name) && !part.binds() && code.is_compound(part.text())).then_some(())?;
        let users = || part.ancestors().skip(1).take(2);
        let call = users().find(|it| it.is(Role::Call) && idioms::measures(*it).is_none());
        let is_taken = part.field() == "arguments" && call.is_some()
            || ["right", "value"].contains(&part.field()) && !part.is_in(Role::Binary);
        let is_returned = part.is_in(Role::Return) || part.is_in(Role::Tail);
        let is_filled =
            call.and_then(Part::receiver) == Some(part) && idioms::pushes(part.statement()?);
        let is_searched = users().any(|it| idioms::searched(it) == Some(part));
        // Where to take one is to use it up, a compiler blames its next use and not the edit.
        (is_taken && !code.traits().moves || is_returned || is_filled || is_searched)
            .then_some(())?;
        let made = |name: Part<'c>| {
            let (kind, value) = types::declared(name).filter(|_| code.is_compound(name.text()))?;
            Some((kind, value.map(Part::text))).filter(|_| value.is_some() || !kind.is_empty())
        };
        let stays_empty = |name: Part<'c>| {
            let mut owners = code.all(Role::Call).filter_map(Part::receiver);
            made(name).is_some_and(|it| it.1 == Some("[]"))
                && owners.all(|it| it.text() != name.text())
        };
        // Where types are declared, many of them have a method of one name.
        let members = |owner: Part<'c>| {
            let taken =
                code.all(Role::Member).filter(|it| !it.is_base() || code.is_quick_to_build());
            let pairs = taken.filter_map(|it| it.children().map(Part::text).collect_tuple());
            let own =
                pairs.filter(|(own, name)| *own == owner.text() && !code.words().sizes.has(name));
            own.map(|it| it.1).collect_vec()
        };
        let (own, own_members, depth) = (made(part), members(part), code.depth(part.text()));
        for other in code.visible(part) {
            if own.is_some() && (made(other) == own || is_filled && stays_empty(other)) {
                self.replace(12, part, other.text());
            } else if members(other).iter().any(|it| own_members.contains(it))
                || is_returned && depth > 0 && code.depth(other.text()) == depth
            {
                self.replace(17, part, other.text());
            }
        }
        Some(())
    }

    /// One constant of an `enum` for another.
    pub(super) fn constant(&mut self, part: Part<'c>) -> Option<()> {
        (part.runs() && matches!(part.role(), Role::Name | Role::Field)).then_some(())?;
        let lists = self.code.text.split("enum ").skip(1);
        let mut lists = lists.filter_map(|it| Some(it.split_once('{')?.1.split_once('}')?.0));
        let names =
            |list: &'c str| list.split(',').filter_map(|it| it.split('=').next()).map(str::trim);
        for other in names(lists.find(|it| names(it).contains(&part.text()))?) {
            self.replace(12, part, other);
        }
        Some(())
    }

    /// A set that begins empty, and should begin with what a list holds.
    pub(super) fn seeded(&mut self, call: Part<'c>) -> Option<()> {
        let (code, opening) = (self.code, call.text().strip_suffix("()")?);
        let set = call.parent()?.assignments().into_iter().find(|it| it.1 == Some(call))?.0;
        let mut searched = call.unit().descendants().filter_map(idioms::searched);
        searched.find(|it| it.text() == set.text())?;
        let is_list = |it: &&str| {
            code.is_compound(it) && code.depth(it) < 2 && code.function_named(it).is_none()
        };
        let is_local = |it: &Part| {
            it.function() == call.function() && it.statement().is_some_and(|it| !it.is(Role::Loop))
        };
        for list in code.visible(call).into_iter().filter(is_local).map(Part::text).filter(is_list)
        {
            self.replace(18, call, format!("{opening}({list})"));
        }
        Some(())
    }

    /// One flag for another, where it is read.
    pub(super) fn flag(&mut self, part: Part<'c>) {
        let is_read = part.is(Role::Name) && !part.binds() && part.field() != "left";
        let names =
            if is_read && types::is_flag(part) { self.code.visible(part) } else { Vec::new() };
        for other in names.into_iter().filter(|it| types::is_flag(*it)) {
            self.replace(10, part, other.text());
        }
    }

    /// An object whose member is written to, for another that has such a member.
    pub(super) fn owner(&mut self, part: Part<'c>) -> Option<()> {
        let (code, member) =
            (self.code, part.parent().filter(|it| it.is(Role::Member) && part.is_base())?);
        (member.field() == "left" && member.is_in(Role::Assign)).then_some(())?;
        let field = member.text().strip_prefix(part.text())?;
        let others = code.all(Role::Member).filter_map(|it| it.text().strip_suffix(field));
        for other in others.unique().filter(|it| code.binding(it, part).is_some()) {
            self.replace(14, part, other);
        }
        Some(())
    }
}
