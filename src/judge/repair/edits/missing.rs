//! Edits that add a statement to the search itself.

use itertools::Itertools;

use super::statements::{calls_own, ends_its_block, is_counter};
use super::{EditKind, Edits, for_cell, is_docstring, of_set, types};
use crate::judge::explain::idioms::{self, pushes};
use crate::languages::code::{Part, Revision, Role, spell};

impl<'c> Edits<'c> {
    /// The statements that mark a cell as seen, each for this cell.
    pub(super) fn marks(&self, here: Part<'c>, cell: [&str; 2]) -> Vec<(Option<Part<'c>>, String)> {
        let phrases = self.code.phrases();
        let own = here
            .unit()
            .within(Role::Simple)
            .filter(|it| idioms::marks(*it))
            .filter_map(|it| Some((Some(it), for_cell(it, cell)?)));
        let mut all = own.collect_vec();
        for table in self.tables_of(here, true) {
            let place = table.subscripts().0.text();
            let is_an_amount = |it: Part| {
                let is_computed_with =
                    it.parent().is_some_and(|it| it.is(Role::Binary) && !it.is_test());
                it.text().starts_with(place) && is_computed_with
            };
            let is_taken =
                || self.problem.has_characters() || self.code.all(Role::Index).any(is_an_amount);
            if self.is_grid(place) && is_taken() {
                continue;
            }
            let values: &[&str] =
                if self.is_grid(place) { &["2", "1", "0"] } else { &[&phrases.yes, "1"] };
            let item = for_cell(table, cell).unwrap_or_default();
            let truths = types::holds_truths(table);
            let values =
                values.iter().filter(|it| truths.is_none_or(|own| own == (**it == phrases.yes)));
            all.extend(values.map(|value| (None, format!("{item} = {value}{}", phrases.end))));
        }
        let is_text =
            |it: &Part| self.problem.has_characters() && types::holds_truths(*it) != Some(true);
        if let Some(grid) = self.tables(here).into_iter().find(is_text) {
            let item = for_cell(grid, cell).unwrap_or_default();
            all.push((None, format!("{item} = '#'{}", phrases.end)));
        }
        let sets =
            here.unit().descendants().filter_map(idioms::searched).filter(|it| it.is_place());
        all.extend(sets.filter_map(|set| Some((None, of_set(&phrases.set_add, set, cell)?))));
        all
    }

    /// What may have been left out beside a statement of the search.
    pub(super) fn missing(&mut self, statement: Part<'c>) {
        let end = &self.code.phrases().end;
        let is_last =
            statement.parent().and_then(|it| it.children().next_back()) == Some(statement);
        let pushes = pushes(statement)
            || statement.is(Role::Branch)
                && statement.body().is_some_and(|it| it.contents().into_iter().all(pushes))
                && statement.child("alternative").is_some();
        let amounts = self.amounts(statement);
        for cell in self.cells(statement) {
            let is_meant = pushes && statement.descendants().any(|it| it.text() == cell[0]);
            for (donor, mark) in self.marks(statement, cell) {
                if is_meant {
                    let put = Revision::Before(statement.id, mark);
                    self.add(EditKind::MarkOnPush, 15, vec![put.clone()]);
                    let earlier = donor.filter(|it| *it != statement && it.is_switchable());
                    let moved = [put].into_iter().chain(earlier.map(|it| Revision::Delete(it.id)));
                    self.add(EditKind::MarkOnPush, 20, moved.collect());
                } else if statement.is(Role::Loop) || statement.descendants().any(calls_own) {
                    self.insert_before(19, statement, mark);
                }
            }
            for table in self.tables_of(statement, false) {
                let item = for_cell(table, cell).unwrap_or_default();
                let compared = statement
                    .ancestors()
                    .filter_map(|it| it.child("condition"))
                    .flat_map(|it| it.within(Role::Binary));
                let offers = compared
                    .filter(|it| it.is_test() && it.children().any(|side| side.text() == item))
                    .flat_map(Part::children);
                let values = offers
                    .map(|it| (14, it))
                    .chain(amounts.iter().filter(|it| it.is(Role::Name)).map(|it| (21, *it)));
                if is_meant && !statement.loops().any(idioms::is_open_ended) {
                    self.insert_before(14, statement, format!("{item} = 0{end}"));
                }
                let is_place = is_meant || statement.is(Role::Loop) || statement.is(Role::Return);
                for (rarity, value) in values.filter(|it| is_place && it.1.text() != item) {
                    self.insert_before(
                        rarity,
                        statement,
                        format!("{item} = {}{end}", value.text()),
                    );
                }
            }
        }
        let settable = |it: &Part| it.can_be_set_from(statement);
        let moves = |it: &Part| is_counter(*it) || is_last && is_idle_bound(*it, statement);
        for counter in amounts.into_iter().filter(|it| moves(it) && settable(it)) {
            if statement.is(Role::Loop) || calls_own(statement) {
                self.insert_before(18, statement, format!("{} = 0{end}", counter.text()));
            }
            for new in ["+=", "-="].map(|by| format!("{} {by} 1{end}", counter.text())) {
                if is_last && !ends_its_block(statement) {
                    self.insert_after(
                        21 + i32::from(statement.is(Role::Branch)),
                        statement,
                        new.clone(),
                    );
                }
            }
        }
        self.takes(statement, pushes);
        self.keeps_the_best(statement);
        self.afresh(statement);
        self.next_round(statement);
    }

    /// For a recursion that keeps its results in a table, and never looks there.
    pub(super) fn lookups(&mut self, function: Part<'c>) -> Option<()> {
        let mut body = function.body()?.contents().into_iter();
        let first =
            body.find(|it| !it.is(Role::Branch) && it.has_room_beside() && !is_docstring(*it))?;
        let written = function.descendants().flat_map(Part::assignments).map(|it| it.0);
        let is_kept = |item: &Part| {
            let mut tests = function.within(Role::Branch).flat_map(Part::head);
            let place = item.subscripts().0.text();
            item.is(Role::Index) && !tests.any(|it| it.text() == place)
        };
        for item in written.filter(is_kept).map(Part::text).unique() {
            let result = if idioms::open_end(function).is_some() { "" } else { item };
            for unknown in ["0", "-1", "1"] {
                let guard =
                    self.guard(&format!("{item} != {unknown}"), format!("return {result}").trim());
                self.add(EditKind::SkipStale, 16, vec![Revision::Before(first.id, guard)]);
            }
        }
        Some(())
    }

    /// For a test against the best so far, whose branch does not keep the new one.
    fn keeps_the_best(&mut self, branch: Part<'c>) -> Option<()> {
        let test = branch.child("condition").filter(|_| branch.is(Role::Branch))?;
        let first =
            branch.body()?.contents().into_iter().next().filter(|it| it.has_room_beside())?;
        let ranks = test.within(Role::Binary).filter(|it| it.operator().starts_with(['<', '>']));
        for (a, b) in ranks.filter_map(|it| it.children().collect_tuple()) {
            let is_idle = |it: Part| is_set_once(it) && it.can_be_set_from(first);
            for (best, new) in [(a, b), (b, a)].into_iter().filter(|it| it.1.is(Role::Index)) {
                if self.code.binding(best.text(), best).is_some_and(is_idle) {
                    let end = &self.code.phrases().end;
                    self.insert_before(16, first, format!("{} = {}{end}", best.text(), new.text()));
                }
            }
        }
        Some(())
    }

    /// For an entry that is read, and never taken off the collection that the loop tests.
    fn takes(&mut self, statement: Part<'c>, pushes: bool) {
        let (code, Some(block)) = (self.code, statement.parent()) else { return };
        let test =
            block.parent().filter(|it| it.is(Role::Loop)).and_then(|it| it.child("condition"));
        let names = test.into_iter().flat_map(|it| it.within(Role::Name)).map(Part::text);
        let next = block.children().find(|it| it.id > statement.id).map_or(Vec::new(), Part::head);
        let pops = |it: Part| code.words().pops.has(&it.calls_plainly());
        let is_settled = |queue: &str| {
            self.is_grid(queue)
                || code.binding(queue, statement).is_none()
                || block.descendants().any(|it| pops(it) && it.text().contains(queue))
        };
        for queue in names.filter(|it| code.is_compound(it) && !is_settled(it)).collect_vec() {
            let reads = statement.text().contains(queue);
            let fits =
                statement.is(Role::Declaration) || statement.is(Role::Simple) && reads && !pushes;
            let is_taken = next.iter().any(|it| it.text() == queue);
            for take in code.phrases().takes.iter().filter(|_| fits && !is_taken) {
                let rarity = if reads { 12 } else { 15 };
                self.insert_after(rarity, statement, spell(take, &[("a", queue)]));
            }
        }
    }
}

/// Whether a variable keeps the value with which it is declared.
fn is_set_once(binding: Part) -> bool {
    let all = binding.unit().descendants().flat_map(Part::assignments);
    all.filter(|it| it.0.text() == binding.text()).count() == 1
}

/// Whether a variable that nothing changes is in the test of the open-ended loop which a statement ends.
fn is_idle_bound(binding: Part, last: Part) -> bool {
    let around = last.parent().and_then(Part::parent).filter(|it| it.is(Role::Loop));
    let test = around.filter(|it| idioms::is_open_ended(*it)).and_then(|it| it.child("condition"));
    is_set_once(binding)
        && test.is_some_and(|it| it.descendants().any(|it| it.text() == binding.text()))
}
