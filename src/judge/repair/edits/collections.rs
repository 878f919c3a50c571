//! Edits that put one table, collection, flag, field or constant for another.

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
        let taken = part.ancestors().skip(1).take_while(|it| it.is(Role::Index)).count();
        let others = others.filter(|it| fits(it) || code.depth(it) >= taken);
        for (rarity, other) in others.map(|it| (if fits(&it) { 15 } else { 28 }, it)).collect_vec()
        {
            let item = part.ancestors().nth(taken).unwrap_or(part);
            let (subscripts, is_cell) =
                (item.subscripts().1, is_of_cells(part.text()) && is_of_cells(other));
            if is_cell && has_rows(other) != has_rows(part.text()) && subscripts.len() == 2 {
                let joint = if has_rows(other) { "][" } else { ", " };
                self.replace(
                    16,
                    item,
                    format!("{other}[{}]", subscripts.iter().map(|it| it.text()).join(joint)),
                );
            } else {
                self.replace(rarity + self.crosses_offsets(part, other), part, other);
            }
        }
    }

    /// One field of an object for another.
    pub(super) fn other_field(&mut self, own: Part<'c>) -> Option<()> {
        let field = |member: Part<'c>| {
            let is_called = member.is_base() && member.is_in(Role::Call);
            let word =
                member.children().next_back().filter(|_| member.is(Role::Member) && !is_called)?;
            let is_own =
                member.is_place() && !member.code.words().selves.has(member.first()?.text());
            Some(word).filter(|it| is_own && !it.code.words().sizes.has(it.text()))
        };
        let word = field(own).filter(|_| !own.is_base())?;
        for other in self.code.all(Role::Member).filter_map(field).map(Part::text).unique() {
            self.replace(17, word, other);
        }
        Some(())
    }

    /// A collection or a flag, for another that was made in the same way or takes as many subscripts.
    pub(super) fn other_variable(&mut self, own: Part<'c>) -> Option<()> {
        let code = self.code;
        own.is(Role::Name).then_some(())?;
        let made = |name: Part<'c>| {
            let (kind, value) = types::declared(name)?;
            Some((kind, value.map(Part::text))).filter(|_| value.is_some() || !kind.is_empty())
        };
        let sort = |name: &str| {
            (code.is_compound(name), code.depth(name), code.function_named(name).is_some())
        };
        for other in code.visible(own) {
            let is_many = code.is_compound(own.text());
            if types::is_flag(own) && types::is_flag(other) {
                self.replace(10, own, other.text());
            } else if is_many && made(own).is_some() && made(own) == made(other) {
                self.replace(12, own, other.text());
            } else if is_many && sort(own.text()) == sort(other.text()) {
                self.replace(20, own, other.text());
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
}
