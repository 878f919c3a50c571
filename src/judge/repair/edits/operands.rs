//! Edits that put one variable or expression for another, or add one.

use itertools::Itertools;

use super::{EditKind, Edits, measures, renaming, types};
use crate::judge::explain::idioms;
use crate::languages::code::{Part, Revision, Role};

/// The rarity from which two terms are of different sorts, as a row and a cost are.
const UNLIKE: i32 = 34;

impl<'c> Edits<'c> {
    pub(super) fn operands(&mut self, part: Part<'c>) {
        if part.statement().is_none()
            || part.field() == "macro"
            || part.is_in(Role::Step) && !part.parent().is_some_and(|it| it.is_in(Role::Simple))
        {
            return;
        }
        match part.role() {
            Role::Name | Role::Member | Role::Index | Role::Number
                if !part.binds() && !part.is_base() =>
            {
                self.term(part)
            }
            Role::Name if types::is_set_again(part) => self.term(part),
            Role::Name if part.is_in(Role::Index) => self.table(part),
            _ => {}
        }
        self.other_field(part);
        self.constant(part);
        self.seeded(part);
        self.other_cell(part);
        self.crossed(part);
        self.handed_on(part);
        self.side(part);
        self.edge(part);
        self.order(part);
        if part.is_statement() || (part.is(Role::Branch) && part.field() == "alternative") {
            self.whole_line(part);
        }
        if self.is_whole_amount(part) {
            self.extend(part);
        }
    }

    pub(super) fn swap(&mut self, rarity: i32, kind: EditKind, parts: &[Part]) {
        let moved = parts.iter().zip(parts.iter().cycle().skip(1));
        let changes = moved.map(|(to, from)| Revision::Replace(to.span(), from.text().into()));
        self.add(kind, rarity, changes.collect());
    }

    /// Another row and column: a known pair, any two names that one statement declares, or those of a
    /// table with a border.
    fn other_cell(&mut self, part: Part<'c>) -> Option<()> {
        let own = idioms::coordinates(part).filter(|_| !part.is(Role::Binary))?;
        let from = own.map(Part::text);
        for to in self.cells(part) {
            self.add(EditKind::Slip, 9, renaming(part, from, to));
        }
        let names = self.terms(part).into_iter().filter(|it| it.binds());
        for (_, together) in &names.chunk_by(|it| it.statement()) {
            let to = together.map(Part::text).collect_array().filter(|it| Some(*it) != self.sides);
            to.into_iter().for_each(|to| self.add(EditKind::Slip, 16, renaming(part, from, to)));
        }
        // The neighbour that the statement works out elsewhere.
        let sums = |name| {
            let is_moved = move |it: &Part| {
                it.operator() == "+" && it.first().is_some_and(|it| it.text() == name)
            };
            part.statement()
                .into_iter()
                .flat_map(Part::head)
                .filter(is_moved)
                .map(Part::text)
                .unique()
        };
        for (row, col) in sums(from[0]).collect_vec().into_iter().zip(sums(from[1])) {
            self.add(EditKind::Slip, 11, renaming(part, from, [row, col]));
        }
        for step in ["+ 1", "- 1"].into_iter().filter(|_| part.is(Role::Index)) {
            let moved = own.map(|it| Revision::Replace(it.span(), format!("{} {step}", it.text())));
            self.add(EditKind::Slip, 26, moved.into());
        }
        Some(())
    }

    /// The row for the column, in one call of several or one clause that is there twice.
    fn crossed(&mut self, part: Part<'c>) -> Option<()> {
        let has = |name: &str| part.within(Role::Name).any(|it| it.text() == name);
        let [row, col] = *self.pairs.iter().find(|pair| pair.iter().any(|it| has(it)))?;
        let changes = renaming(part, [row, col], [col, row]).into_iter();
        if idioms::is_said_twice(part) {
            let is_measured = |it: &Part| self.is_grid(it.text()) && !it.is_in(Role::Index);
            let width = |it: Part| Revision::Replace(it.span(), format!("{}[0]", it.text()));
            let widths = part.within(Role::Name).filter(is_measured).map(width);
            let sides = self.sides.into_iter().flat_map(|[a, b]| renaming(part, [a, b], [b, a]));
            self.add(EditKind::Slip, 7, changes.chain(widths).chain(sides).collect());
        } else if self.code.function_named(part.calls()).is_some() && has(row) && has(col) {
            self.add(EditKind::Slip, 11, changes.collect());
        }
        Some(())
    }

    /// A neighbour, for the cell that a recursion hands to itself just as it was given it.
    fn handed_on(&mut self, call: Part<'c>) -> Option<()> {
        let own = call
            .function()
            .filter(|it| !it.name().is_empty() && it.name() == call.calls())?
            .outputs();
        let is_given = |it: &Part| {
            own.iter().any(|own| own.text() == it.text()) && !self.code.is_compound(it.text())
        };
        let (row, col) = call
            .arguments()
            .into_iter()
            .tuple_windows()
            .find(|(a, b)| is_given(a) && is_given(b))?;
        for to in self.cells(call) {
            self.add(EditKind::Slip, 12, renaming(call, [row.text(), col.text()], to));
        }
        Some(())
    }

    /// How far a loop's counter has come, for the counter itself.
    fn turns_so_far(&mut self, counter: Part<'c>) -> Option<()> {
        let binding = self.code.binding(counter.text(), counter)?;
        let head = binding.statement().filter(|it| it.is(Role::Loop))?.head();
        let is_start = |it: &Part| it.id > binding.id && it.first().is_none() && !it.is_base();
        let start = head.into_iter().find(is_start).filter(|it| it.is(Role::Name))?;
        let new = format!("{} - {}", counter.text(), start.text());
        match counter.parent().filter(|it| it.first() != Some(counter))?.operator() {
            "-" => self.replace(19, counter, format!("({new})")),
            "=" | ":=" => self.replace(19, counter, new),
            _ if counter.is_in(Role::Declarator) => self.replace(19, counter, new),
            _ => {}
        }
        Some(())
    }

    fn term(&mut self, part: Part<'c>) {
        self.lone_side(part);
        self.inner_bound(part);
        self.turns_so_far(part);
        self.area(part);
        let terms = self.terms(part);
        let is_target = part.ancestors().take(2).any(|it| {
            it.field() == "left" && it.is_in(Role::Assign) && (it == part || it.is(Role::List))
        });
        if part.is(Role::Number) {
            let is_free = !part.is_in(Role::Index)
                && !part.is_in(Role::Tokens)
                && !part.ancestors().any(super::directions::is_table);
            let amounts = if is_free { self.amounts(part) } else { Vec::new() };
            let sides =
                self.sides.into_iter().flatten().filter(|_| is_free && part.is_in(Role::Binary));
            let first = self
                .grid_at(part)
                .filter(|_| {
                    is_free
                        && !part.ancestors().any(|it| it.is(Role::Index))
                        && part.number().is_some_and(|it| it <= 1)
                        && !self.problem.has_characters()
                })
                .map(|grid| format!("{grid}[0][0]"));
            first.into_iter().for_each(|first| self.replace(20, part, first));
            // A sign that is set, and should be turned.
            let sign = part.parent().filter(|it| it.operator() == "=" && part.number() == Some(-1));
            for sign in sign.and_then(Part::first).filter(|it| it.is_place()).into_iter() {
                self.replace(20, part, format!("-{}", sign.text()));
            }
            let is_a_step = part.number() == Some(1) && !part.is_in(Role::Binary);
            for other in amounts.iter().filter(|_| is_a_step) {
                self.replace(27, part, format!("{} + 1", other.text()));
            }
            for other in amounts.into_iter().map(Part::text).chain(sides) {
                self.replace(29, part, other);
            }
            // A subscript that stays the same may be the grid's, or that of a queue's first entry.
            let item = part.parent().filter(|it| {
                self.is_grid(it.subscripts().0.text())
                    || it.is(Role::Index) && part.number() == Some(0)
            });
            let is_fixed =
                item.is_some_and(|it| it.ancestors().take(3).all(|it| measures(it).is_none()));
            for name in terms.iter().filter(|it| is_fixed && it.is(Role::Name)) {
                self.replace(28, part, name.text());
            }
            return;
        }
        if part.is(Role::Name) && part.is_in(Role::Tokens) && !part.is_place() {
            return;
        }
        if terms.iter().all(|it| it.text() != part.text()) {
            if part.text().to_lowercase().contains("inf") {
                self.replace(26, part, "0");
                self.replace(18, part, &self.code.phrases().huge);
            }
            return;
        }
        for other in terms.into_iter().filter(|it| {
            it.text() != part.text()
                && (!is_target && !part.is_in(Role::Step)
                    || it.role() == part.role() && it.can_be_set_from(part))
        }) {
            let is_side = self
                .sides
                .is_some_and(|sides| [part, other].iter().all(|it| sides.contains(&it.text())));
            let kind = if is_side { EditKind::Transpose } else { EditKind::Slip };
            let rarity = if is_side { 8 } else { self.distance(part, other) };
            let rarity = rarity + self.crosses_offsets(part, other.text());
            if rarity < UNLIKE || !self.code.infers_types() {
                self.replace_as(kind, rarity, part, other.text());
            }
        }
        if !is_target && part.is(Role::Name) {
            let unread = [self.unread_items(part), self.unread_fields(part)].concat();
            unread.into_iter().for_each(|it| self.replace(16, part, it));
        }
        if !is_target && idioms::names_the_start(part) {
            self.replace(14, part, "0");
        } else if !is_target && !part.is_in(Role::Step) && !part.is_in(Role::Other) {
            self.replace(32, part, "0");
        }
    }

    /// How unlike two terms are, as a rarity.
    fn distance(&self, a: Part<'c>, b: Part<'c>) -> i32 {
        let side = |it: Part| {
            self.pairs.iter().find_map(|pair| pair.iter().position(|name| *name == it.text()))
        };
        let is_made_from = |made: Part, from: Part| {
            let mut all = a.unit().descendants().flat_map(Part::assignments);
            all.any(|(target, value)| {
                target.text() == made.text()
                    && value.is_some_and(|it| it.descendants().any(|it| it.text() == from.text()))
            })
        };
        let declared = |it: Part<'c>| self.code.binding(it.text(), a).and_then(Part::statement);
        let are_partners =
            self.pairs.iter().any(|pair| pair.contains(&a.text()) && pair.contains(&b.text()));
        let is_dimension = |it: Part| self.sides.is_some_and(|sides| sides.contains(&it.text()));
        match (side(a), side(b)) {
            (Some(a), Some(b)) if a == b => 11,
            _ if are_partners => 11,
            (Some(_), Some(_)) => 27,
            (Some(_), None) | (None, Some(_)) => UNLIKE + 2,
            _ if is_dimension(a) || is_dimension(b) => UNLIKE,
            _ if is_made_from(a, b) || is_made_from(b, a) => 13,
            _ if a.role() == b.role()
                && !a.is(Role::Name)
                && strsim::levenshtein(a.text(), b.text()) <= 3 =>
            {
                13
            }
            _ if declared(a).is_some() && declared(a) == declared(b) => 14,
            _ if a.role() == b.role() => 22,
            _ => 24,
        }
    }

    /// The items of a tuple, a pattern or a call in another order.
    fn order(&mut self, part: Part<'c>) {
        let items: Vec<Part> = match part.role() {
            Role::Call => part.arguments(),
            Role::Index if !part.is_base() => part.subscripts().1,
            Role::List if !part.ancestors().any(super::directions::is_table) => {
                part.children().collect()
            }
            Role::Other if part.children().all(|it| it.binds()) => part.children().collect(),
            _ => return,
        };
        let is_single = |it: &Part| {
            !self.code.is_compound(it.text()) && !types::is_no_number(*it) && it.field() != "type"
        };
        let sets_types = self.code.infers_types() && items.iter().all(|it| it.is(Role::Number));
        if !(2..=4).contains(&items.len()) || !items.iter().all(is_single) || sets_types {
            let is_own = part.is(Role::Call) && self.code.function_named(part.calls()).is_some();
            let is_number = |it: &Part| is_single(it) && self.may_be_number(*it);
            let can_move = |it: &Part| is_own && (is_number(it) || self.code.is_quick_to_build());
            for (pair, are_numbers) in items
                .windows(2)
                .filter(|it| !sets_types && it.iter().all(can_move))
                .map(|it| (it, it.iter().all(is_number)))
                .collect_vec()
            {
                self.swap(if are_numbers { 13 } else { 22 }, EditKind::Slip, pair);
            }
            return;
        }
        let is_sides = self.sides.is_some_and(|sides| {
            sides.iter().all(|side| items.iter().any(|it| it.text() == *side))
        });
        let kind = if part.is(Role::Index) || is_sides && items.len() == 2 {
            EditKind::Transpose
        } else {
            EditKind::Slip
        };
        for pair in items.iter().copied().combinations(2).filter(|_| !idioms::chooses(part)) {
            self.swap(12, kind, &pair);
        }
        if items.len() == 3 {
            self.swap(13, kind, &items);
            self.swap(13, kind, &[items[2], items[1], items[0]]);
        }
    }

    /// One change in several places of a line.
    fn whole_line(&mut self, statement: Part<'c>) {
        let head = statement.head();
        let is_used = |name: &str| head.iter().any(|it| it.text() == name && !it.binds());
        let pairs = self.pairs.clone().into_iter().chain(self.sides);
        for [row, col] in pairs.filter(|pair| pair.iter().all(|name| is_used(name))).collect_vec() {
            self.add(EditKind::Transpose, 10, renaming(statement, [row, col], [col, row]));
            for to in self.cells(statement) {
                self.add(EditKind::Slip, 12, renaming(statement, [row, col], to));
            }
        }
        // A comparator's two entries the other way round.
        let inline = statement.descendants().filter(|it| it.statement() == Some(statement));
        for function in inline.clone().filter(|it| it.is(Role::Function) && *it != statement) {
            let parameters = function.descendants().filter(|it| it.binds()).map(Part::text);
            if let Some(([a, b], body)) = parameters.collect_array().zip(function.body()) {
                self.add(EditKind::Slip, 11, renaming(body, [a, b], [b, a]));
            }
        }
        // The same item of two entries, as a comparator takes.
        let selectors = inline
            .filter(|it| {
                (it.is(Role::Number) && it.is_in(Role::Index))
                    || (it.is(Role::Field) && it.is_in(Role::Member))
            })
            .collect_vec();
        for selector in selectors.iter().duplicates_by(|it| it.text()) {
            let is_taken = |it: &Part| {
                let is_ours =
                    |whole: Part| whole.is_place() && !self.code.words().sizes.has(it.text());
                it.parent().is_some_and(|it| it.is(Role::Member) && !it.is_base() && is_ours(it))
            };
            let fields = self.code.all(Role::Field).filter(is_taken).map(Part::text);
            let others = if selector.is(Role::Number) {
                vec!["0", "1", "2"]
            } else {
                fields.unique().filter(|_| is_taken(selector)).collect()
            };
            for other in
                others.into_iter().filter(|_| !selector.parent().is_some_and(Part::is_base))
            {
                let same = selectors.iter().filter(|it| it.text() == selector.text());
                let changes = same.map(|it| Revision::Replace(it.span(), other.into()));
                self.add(EditKind::Slip, 14, changes.collect());
            }
        }
    }
}
