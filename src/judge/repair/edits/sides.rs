//! Edits to where the code uses a side of the grid, or should.

use itertools::Itertools;

use super::{EditKind, Edits, measures};
use crate::judge::explain::idioms;
use crate::languages::code::{Part, Role};

impl<'c> Edits<'c> {
    /// The width for the height, in code that has a name for the height alone.
    pub(super) fn lone_side(&mut self, part: Part<'c>) -> Option<()> {
        let grid = self.grid.filter(|_| self.sides == Some([part.text(); 2]))?;
        let mut assignments = self.code.part(0).descendants().flat_map(Part::assignments);
        let height =
            assignments.find(|it| it.0.text() == part.text())?.1?.text().trim_matches(['{', '}']);
        // C has a parameter for each side, and remedies of its own.
        let width = Some(height).filter(|it| it.contains(['(', '.']))?.replacen(
            grid,
            &format!("{grid}[0]"),
            1,
        );
        self.replace_as(EditKind::Transpose, 11, part, &width);
        Some(())
    }

    /// An inner loop that should begin or end where an outer one has got to.
    pub(super) fn inner_bound(&mut self, part: Part<'c>) -> Option<()> {
        let inner =
            part.statement().filter(|it| it.is(Role::Loop) && !idioms::is_open_ended(*it))?;
        let is_side = self.sides.is_some_and(|it| it.contains(&part.text()));
        (is_side || part.number() == Some(0)).then_some(())?;
        let counters = inner.loops().flat_map(Part::head).filter(|it| it.binds());
        for outer in counters.filter(|it| !it.code.is_compound(it.text())) {
            self.replace(18, part, outer.text());
        }
        Some(())
    }

    /// The whole grid, for a side that is returned.
    pub(super) fn area(&mut self, side: Part<'c>) -> Option<()> {
        let [rows, cols] = self.sides.filter(|it| it.contains(&side.text()))?;
        (side.is_in(Role::Return) || side.is_in(Role::Choice))
            .then(|| self.replace(18, side, format!("{rows} * {cols}")))
    }

    /// The length of the grid for that of its first row, or the other way.
    pub(super) fn side(&mut self, part: Part<'c>) {
        let user = part.parent().and_then(|it| {
            if it.is(Role::Member) {
                it.parent().filter(|call| it.is_base() && call.is(Role::Call)).or(Some(it))
            } else {
                Some(it)
            }
        });
        let is_measured = user.is_some_and(|it| {
            matches!(it.role(), Role::Call | Role::Member) && measures(it).is_some()
        });
        // A loop may go through a grid for its subscripts.
        let counts_columns = |each: Part| {
            let is_counter = |name| each.first().is_some_and(|it| it.binds() && it.text() == name);
            part.field() == "right"
                && idioms::subscript_pairs(each).iter().any(|it| is_counter(it[1]))
        };
        let is_measured =
            is_measured || part.parent().is_some_and(|it| it.is(Role::Loop) && counts_columns(it));
        let new = match part.role() {
            Role::Name if is_measured && self.is_grid(part.text()) => {
                format!("{}[0]", part.text())
            }
            Role::Index if is_measured && part.text().ends_with("[0]") => {
                part.subscripts().0.text().into()
            }
            _ => return,
        };
        // Code that has measured both sides does not want one of them measured twice.
        let mut head = part.statement().into_iter().flat_map(Part::head);
        let is_a_side =
            head.any(|it| it.binds() && self.sides.is_some_and(|all| all.contains(&it.text())));
        let has_both = self.sides.is_some_and(|[rows, cols]| rows != cols) && is_a_side;
        self.replace_as(EditKind::Transpose, if has_both { 24 } else { 8 }, part, &new);
    }

    /// The last row or column for the first, or the other way.
    pub(super) fn edge(&mut self, part: Part<'c>) -> Option<()> {
        let is_place = part.is_in(Role::Index) && !part.is_base()
            || part.field() == "arguments"
            || part.is_in(Role::List) && !part.ancestors().any(super::directions::is_table);
        for side in self.sides.filter(|_| is_place)?.into_iter().dedup() {
            match part.text().replace(' ', "") {
                text if text == "0" => self.replace(18, part, format!("{side} - 1")),
                text if text == format!("{side}-1") => self.replace(18, part, "0"),
                _ => {}
            }
        }
        Some(())
    }
}
