//! A mark that is written into the grid, where a cell may hold the same number from the start.

use itertools::Itertools;

use super::{Fact, Misstep};
use crate::grid::{Answer, Grid};
use crate::judge::record::Recording;
use crate::languages::code::{Part, Role};

/// Fewer failing grids than this may all hold one number by chance.
const LEAST_FAILED: usize = 3;

/// The statement that writes such a mark, if every grid that `failed` holds it. Each comes with its
/// right answer. The step is where it first does so or, on a grid that needs no mark, the test for it.
pub fn mark_among_values(recording: &Recording, failed: &[(&Grid, &Answer)]) -> Option<Misstep> {
    let (code, grid) = (&recording.code, &recording.grid);
    let holds = |grid: &Grid, mark: i64| grid.cells().any(|it| grid[it] == mark);
    // The right answer may itself put that number in a cell.
    let is_owed = |mark: i64| {
        failed.iter().any(|(given, right)| {
            let right = right.grid().filter(|it| it.size() == given.size());
            right
                .is_some_and(|right| given.cells().any(|it| right[it] == mark && given[it] != mark))
        })
    };
    let steps = || 0..recording.steps.len();
    let tests = code.all(Role::Binary).filter(|it| it.operator().starts_with(['=', '!']));
    tests.flat_map(Part::children).find_map(|sought| {
        let named = |step| recording.evaluate(step, sought).filter(|_| sought.is(Role::Name));
        let mark = sought.number().or_else(|| steps().filter_map(named).all_equal_value().ok())?;
        (failed.len() >= LEAST_FAILED && holds(grid, mark) && !is_owed(mark)).then_some(())?;
        failed.iter().all(|it| holds(it.0, mark)).then_some(())?;
        let is_the_mark = |it: Part| it.text() == sought.text() && !it.is_in(Role::Index);
        let writes_it = |(target, value): &(Part, Option<Part>)| {
            target.is(Role::Index) && value.is_some_and(|it| it.descendants().any(is_the_mark))
        };
        let write = code.part(0).descendants().flat_map(Part::assignments).find(writes_it)?.0;
        let runs = |part: Part| steps().find(|&it| Some(recording.part(it)) == part.statement());
        Some(Misstep { step: runs(write).or(runs(sought))?, fact: Fact::MarkIsAValue(mark) })
    })
}
