//! The values, cells and tables that an edit could name at some place in the code.

use itertools::Itertools;

use super::{Edits, types};
use crate::grid::AnswerKind;
use crate::judge::explain::idioms;
use crate::languages::code::{Part, Role};

impl<'c> Edits<'c> {
    pub(super) fn is_grid(&self, name: &str) -> bool {
        self.grid_names.contains(&name)
    }

    /// What the grid is called at `here`.
    pub(super) fn grid_at(&self, here: Part<'c>) -> Option<&'c str> {
        let is_there =
            |name: &&str| name.contains(['.', '>']) || self.code.binding(name, here).is_some();
        self.grid_names.iter().copied().find(is_there)
    }

    /// The values that a cell may hold, as the code would write them, if there are few.
    pub(super) fn cell_values(&self) -> Vec<String> {
        let bounds = self.problem.bounds();
        let mut all = match bounds.characters {
            Some(all) => all.chars().map(|it| format!("'{it}'")).collect_vec(),
            None => vec!["0".into(), "1".into()],
        };
        all.truncate(if all.len() > 2 { 0 } else { 2 });
        all
    }

    /// Those of the tables that hold only marks, or those that hold anything else.
    pub(super) fn tables_of(&self, here: Part<'c>, has_marks: bool) -> Vec<Part<'c>> {
        let fits = |table: &Part| {
            let place = table.subscripts().0.text();
            // A table whose one write is missing may be of either sort.
            let is_unwritten = !self.is_grid(place) && idioms::writes(self.code, place).is_empty();
            match types::holds_truths(*table) {
                Some(true) => has_marks,
                _ => is_unwritten || idioms::holds_marks(self.code, place) == has_marks,
            }
        };
        self.tables(here).into_iter().filter(fits).collect()
    }

    /// Whether a statement here could return the problem's answer, and that is a number.
    pub(super) fn may_return_number(&self, here: Part) -> bool {
        let gives = |it: Part| {
            it.function() == here.function() && it.first().is_some_and(|it| !it.is_test())
        };
        self.problem.returns().kind == AnswerKind::Int
            && (here.function() == self.entry
                || here.function().is_some_and(|it| it.within(Role::Return).any(gives)))
    }

    pub(super) fn may_be_number(&self, part: Part) -> bool {
        let place = part.subscripts().0.text();
        let is_text = self.is_grid(place) && self.problem.has_characters();
        !is_text && !self.wanted.others.contains(place)
    }

    /// The expressions for single values that could be written at `here`: variables, members and items.
    pub(super) fn terms(&self, here: Part<'c>) -> Vec<Part<'c>> {
        let code = self.code;
        let is_usable = |part: &Part| {
            let is_whole = match part.role() {
                Role::Index => part.subscripts().1.len() == code.depth(part.subscripts().0.text()),
                _ => !code.is_compound(part.text()),
            };
            let has_effect = |it: Part| matches!(it.role(), Role::Call | Role::Step | Role::Assign);
            is_whole
                && !part.is_base()
                && !part.descendants().any(has_effect)
                && part.within(Role::Name).all(|name| is_known(name, here))
        };
        let names = code.visible(here).into_iter().filter(|it| {
            !code.is_compound(it.text()) && it.is_place() && types::has_a_value(*it, here)
        });
        let others =
            here.unit().descendants().filter(|it| matches!(it.role(), Role::Member | Role::Index));
        names
            .chain(others.filter(is_usable))
            .filter(|it| self.may_be_number(*it))
            .unique_by(|it| it.text())
            .collect()
    }

    /// For each entry of which some items are read, the first that is not.
    pub(super) fn unread_items(&self, here: Part<'c>) -> Vec<String> {
        let is_an_item = |it: &Part| it.is(Role::Index) && it.subscripts().1.len() == 1;
        let items = self.terms(here).into_iter().filter(is_an_item);
        let items =
            items.filter_map(|it| Some((it.subscripts().0.text(), it.subscripts().1[0].number()?)));
        let each = items.into_group_map().into_iter().sorted();
        let unread = |(entry, read): (&str, Vec<i64>)| {
            let is_taken = self.code.binding(entry, here)?.loops().next().is_some();
            let first = (0..4).find(|it| !read.contains(it)).filter(|_| is_taken)?;
            Some(format!("{entry}[{first}]"))
        };
        each.filter_map(unread).collect()
    }

    /// For each object, each field that is only ever set.
    pub(super) fn unread_fields(&self, here: Part<'c>) -> Vec<String> {
        let field = |it: Part<'c>| Some((it.children().next_back()?.text(), it));
        let uses = self.code.all(Role::Member).filter_map(field).into_group_map();
        let is_set = |it: &Part| it.field() == "left" && it.is_in(Role::Assign);
        let fields = uses.into_iter().filter(|it| it.1.iter().all(is_set)).map(|it| it.0).sorted();
        let members = self.terms(here).into_iter().filter(|it| it.is(Role::Member));
        let owners = members.filter_map(Part::first).filter(|it| it.is_place()).map(Part::text);
        let all = owners.unique().cartesian_product(fields);
        all.map(|(owner, field)| format!("{owner}.{field}")).collect()
    }

    /// Those of the terms that are no row or column, and may be costs.
    pub(super) fn amounts(&self, here: Part<'c>) -> Vec<Part<'c>> {
        let is_position =
            |text: &str| self.pairs.iter().chain(&self.sides).flatten().any(|it| *it == text);
        let is_offset = |part: &Part| {
            part.is(Role::Index)
                && part.subscripts().1.len() == 1
                && part.is_in(Role::Binary)
                && part.parent().is_some_and(|sum| sum.children().any(|it| is_position(it.text())))
        };
        let is_length = |part: &Part| {
            let field = part.children().next_back().filter(|_| part.is(Role::Member));
            field.is_some_and(|it| self.code.words().sizes.has(it.text()))
        };
        let all = self.terms(here).into_iter();
        all.filter(|term| !is_position(term.text()) && !is_offset(term) && !is_length(term))
            .collect()
    }

    /// The pairs that can be used at `here`.
    pub(super) fn cells(&self, here: Part<'c>) -> Vec<[&'c str; 2]> {
        let terms = self.terms(here).into_iter().map(Part::text).collect_vec();
        let usable = self.pairs.iter().filter(|pair| pair.iter().all(|name| terms.contains(name)));
        usable.filter(|pair| Some(**pair) != self.sides).take(3).copied().collect()
    }

    /// What to add to the rarity of putting one offset for another. People declare the row's first.
    pub(super) fn crosses_offsets(&self, own: Part<'c>, other: &str) -> i32 {
        let crosses = || {
            let sum = own.ancestors().take(3).find(|it| it.operator() == "+")?;
            let base = sum.children().find(|it| !it.holds(own))?;
            let side = self.pairs.iter().find_map(|it| it.iter().position(|it| *it == base.text()));
            let [own, other] = [own.text(), other].map(|it| self.code.binding(it, own));
            Some((other?.id > own?.id) != (side? == 1))
        };
        2 * i32::from(crosses() == Some(true))
    }

    /// One use of each table that is given a row and a column near `here`.
    pub(super) fn tables(&self, here: Part<'c>) -> Vec<Part<'c>> {
        let uses = here
            .unit()
            .within(Role::Index)
            .filter(|it| !it.is_base() && idioms::coordinates(*it).is_some());
        let known =
            uses.filter(|it| it.subscripts().0.within(Role::Name).all(|name| is_known(name, here)));
        known.unique_by(|it| it.subscripts().0.text()).collect()
    }
}

/// Whether a name means something at `here`.
fn is_known(name: Part, here: Part) -> bool {
    let (code, name) = (name.code, name.text());
    code.words().selves.has(name) || code.binding(name, here).is_some()
}
