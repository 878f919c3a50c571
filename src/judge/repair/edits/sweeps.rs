//! Edits for a loop that fills a table, and has forgotten what a wall or a blank needs.

use itertools::Itertools;

use super::{EditKind, Edits, types};
use crate::judge::explain::idioms;
use crate::languages::code::{Part, Revision, Role};

impl<'c> Edits<'c> {
    /// An arm of a branch that does nothing, where the other writes to a row that is used again.
    pub(super) fn empty_arm(&mut self, branch: Part<'c>) -> Option<()> {
        let is_empty = |it: &Part| it.is(Role::Block) && it.statement() == Some(branch);
        let arm = branch.descendants().find(|it| is_empty(it) && it.first().is_none())?;
        let mut targets = branch.descendants().flat_map(Part::assignments).map(|it| it.0);
        let item = targets.find(|it| it.is(Role::Index) && branch.is(Role::Branch))?.text();
        let inside = arm.span().start + 1..arm.span().end - 1;
        let space = &self.code.text[inside.clone()];
        let indent = space.rsplit_once('\n').map_or(" ".into(), |it| format!("\n{}    ", it.1));
        let new = format!("{indent}{item} = 0{}", self.code.phrases().end);
        self.add(EditKind::Remedy, 10, vec![Revision::Replace(inside.start..inside.start, new)]);
        Some(())
    }

    pub(super) fn special_cell(&mut self, statement: Part<'c>) -> Option<()> {
        let around = statement.loops().next().filter(|it| !idioms::is_open_ended(*it))?;
        let grid = self.grid_at(statement)?;
        let items = |within: Part<'c>| {
            let targets = within.descendants().flat_map(Part::assignments).map(|it| it.0);
            targets.filter(|it| it.is(Role::Index) && it.subscripts().0.text() != grid)
        };
        let tests_a_cell = |it: &Part| it.within(Role::Name).any(|it| it.text() == grid);
        if let Some(test) = statement.child("condition").filter(tests_a_cell).map(Part::bare) {
            // What a reused row holds there is left over from the row before.
            for item in items(around)
                .filter(|it| !types::is_no_number(*it))
                .map(Part::text)
                .unique()
                .collect_vec()
            {
                for test in [test.text().to_owned(), self.not(test.text())] {
                    self.insert_before(19, statement, self.guard(&test, &format!("{item} = 0")));
                }
            }
        }
        let item = items(statement).next().filter(|_| statement.is(Role::Simple))?;
        let (row, col) = item.subscripts().1.into_iter().map(Part::text).collect_tuple()?;
        for (value, then) in self.cell_values().iter().cartesian_product(["break", "continue"]) {
            let guard = self.guard(&format!("{grid}[{row}][{col}] == {value}"), then);
            self.insert_before(21, statement, guard);
        }
        Some(())
    }
}
