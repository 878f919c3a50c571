//! Counting a solution's steps on small grids of the hard shapes, which no machine's speed changes.

use std::cmp::Reverse;

use itertools::Itertools;

use super::explain::Growth;
use super::record::{Recorder, Recording, Workbench};
use super::suite::HardShape;
use crate::grid::{ArgumentKind, Grid};
use crate::problems::Problem;

/// Every shape is counted at the first two, and only the hardest few at the rest.
const SIDES: [usize; 6] = [4, 6, 9, 13, 19, 28];
const HARDEST: usize = 3;
const MOST_STEPS: usize = 150_000;
const MOST_IN_ALL: usize = 450_000;
/// The sizes at which to look for a cell that is entered often, and how far to follow each run.
const SMALL_SIDES: [usize; 3] = [5, 7, 10];
const MOST_RECORDED: usize = 12_000;

pub struct Counter<'a> {
    pub problem: &'static dyn Problem,
    pub recorder: &'a Recorder,
    pub workbench: &'a Workbench<'a>,
}

/// What a solution's steps come to.
#[derive(Default)]
pub struct Count {
    pub growth: Option<Growth>,
    /// The shape on which they grow far faster than the square of the cells.
    pub steep: Option<HardShape>,
}

impl Counter<'_> {
    /// `None` if it gives a wrong answer, or the work goes by words and not by cells.
    pub fn count(&self) -> Option<Count> {
        let (problem, bounds) = (self.problem, self.problem.bounds());
        let is_words = |kind| matches!(kind, ArgumentKind::String | ArgumentKind::Strings);
        bounds.parameters.iter().all(|it| !is_words(it.kind())).then_some(())?;
        let (mut shapes, mut measured, mut spent) = (HardShape::all(problem), Vec::new(), 0);
        for side in SIDES {
            let grids = shapes.iter().filter_map(|&it| Some((it, it.square(problem, side)?)));
            let mut counts = Vec::new();
            for (shape, grid) in grids.unique_by(|it| it.1.clone()) {
                let (steps, outcome) = self.recorder.count(self.workbench, &grid, MOST_STEPS)?;
                if steps >= MOST_STEPS {
                    let growth = Growth::of(&measured);
                    let is_steep = growth.as_ref().is_none_or(|it| it.is_steep);
                    return Some(Count { growth, steep: is_steep.then_some(shape) });
                }
                (outcome.answer() == Some(&problem.expected(&grid).ok()?)).then_some(())?;
                counts.push((steps, grid.size().area(), shape));
                spent += steps;
            }
            counts.sort_by_key(|it| Reverse(it.0));
            let &(steps, cells, _) = counts.first()?;
            // A larger grid that costs less has been answered by a special case.
            if measured.last().is_none_or(|it: &(usize, usize)| it.0 < cells && it.1 <= 2 * steps) {
                measured.push((cells, steps));
            }
            if side > SIDES[0] {
                shapes = counts.iter().take(HARDEST).map(|it| it.2).collect();
            }
            if spent > MOST_IN_ALL / 2 && measured.len() > 2 {
                break;
            }
        }
        let growth = Growth::of(&measured);
        Some(Count { steep: growth.as_ref().filter(|it| it.is_steep).map(|_| shapes[0]), growth })
    }

    /// Runs on ever larger small grids that cost it much: of a hard shape, or cut from `failed`.
    pub fn hard_runs(&self, failed: &Grid) -> impl Iterator<Item = Recording> {
        SMALL_SIDES.into_iter().filter_map(|side| {
            let grid = self.hardest(failed, side, MOST_RECORDED)?.1;
            self.recorder.record(self.workbench, &grid, MOST_RECORDED)
        })
    }

    /// The grid of this side that takes the most steps, up to `most`.
    pub fn hardest(&self, failed: &Grid, side: usize, most: usize) -> Option<(usize, Grid)> {
        let problem = self.problem;
        let shaped = HardShape::all(problem).into_iter().filter_map(|it| it.square(problem, side));
        let mut counted = Vec::new();
        for grid in corners(problem, failed, side).into_iter().chain(shaped).unique() {
            counted.push((self.recorder.count(self.workbench, &grid, most)?.0, grid));
            if counted.last().is_some_and(|it| it.0 >= most) {
                break;
            }
        }
        counted.into_iter().rev().max_by_key(|it| it.0)
    }
}

/// The top left one and the bottom right one, where a search begins and ends.
fn corners(problem: &dyn Problem, grid: &Grid, side: usize) -> Vec<Grid> {
    let cut = |is_last: bool| {
        let part = |length: usize| match is_last {
            true => Vec::from_iter(length.saturating_sub(side)..length),
            false => Vec::from_iter(0..side.min(length)),
        };
        let mut corner = grid.select(&part(grid.size().rows), &part(grid.size().cols));
        problem.bounds().allows(corner.size()).then_some(())?;
        problem.repair(&mut corner);
        Some(corner).filter(|it| problem.is_legal(it))
    };
    [false, true].into_iter().filter_map(cut).collect()
}
