//! Finding the least size at which a fault of scale shows.
//!
//! A small infinity, a narrow integer or a fixed table fails once something grows past a limit. The
//! grid that first showed it is seldom the most economical way there, and no cut makes it so: fifty
//! cells of 200 reach 10,000, where random values need twice as many. So each design is drawn at
//! many sizes, and the sizes are searched by halving.

use itertools::Itertools;

use super::shrink::Shrinker;
use super::suite::{Design, is_fair};
use crate::grid::{Grid, Size};
use crate::problems::Bounds;

/// How many designs go on from the halving to a search of every size.
const FINALISTS: usize = 3;
/// That search ends when this many sizes in a row have passed.
const PATIENCE: usize = 60;

/// The smallest drawing of a design that fails, unless `grid` is smaller still.
pub fn rescale(shrinker: &mut Shrinker, grid: Grid) -> anyhow::Result<Grid> {
    // A solution that got through an unfair grid is no slow method.
    let spares_slow = is_fair(shrinker.problem, &grid);
    Rescaler { shrinker, spares_slow }.smallest(grid)
}

struct Rescaler<'s, 'a, 't> {
    shrinker: &'s mut Shrinker<'a, 't>,
    /// Whether to keep to fair grids. On others a slow method would spend the budget running out of time.
    spares_slow: bool,
}

enum Drawing {
    Fails(Grid),
    Passes,
    Unfair,
}

impl Rescaler<'_, '_, '_> {
    fn smallest(&mut self, grid: Grid) -> anyhow::Result<Grid> {
        let (designs, bounds) =
            (Design::all(self.shrinker.problem), self.shrinker.problem.bounds());
        let mut least: Vec<Option<Grid>> = vec![None; designs.len()];
        // A design that is a little behind at these proportions may be ahead at others.
        let mut limit = 2 * grid.size().area();
        for sizes in proportions(&bounds) {
            for (&design, least) in designs.iter().zip(&mut least) {
                let below = least.as_ref().map_or(limit, |own| own.size().area().min(limit));
                let sizes = &sizes[..sizes.partition_point(|size| size.area() < below)];
                if let Some(found) = self.halve(design, sizes)? {
                    limit = limit.min(found.size().area() * 3 / 2);
                    *least = Some(found);
                }
            }
        }
        let mut live: Vec<(Design, Grid)> = designs
            .into_iter()
            .zip(least)
            .filter_map(|(design, found)| Some((design, found?)))
            .collect();
        live.sort_by_key(|(_, found)| found.size().area());
        let mut finished = Vec::new();
        for (design, found) in live.into_iter().take(FINALISTS) {
            finished.push(self.step_down(design, found)?);
        }
        Ok(finished
            .into_iter()
            .chain([grid])
            .min_by_key(|grid| grid.size().area())
            .expect("there is a grid"))
    }

    fn try_at(&mut self, design: Design, size: Size) -> anyhow::Result<Drawing> {
        if self.shrinker.is_spent {
            return Ok(Drawing::Passes);
        }
        let grid = design.draw(self.shrinker.problem, size);
        if self.spares_slow && !is_fair(self.shrinker.problem, &grid) {
            return Ok(Drawing::Unfair);
        }
        Ok(self.shrinker.first_failing([grid])?.map_or(Drawing::Passes, Drawing::Fails))
    }

    /// The first of these growing sizes at which the design fails, supposing that all later ones do.
    fn halve(&mut self, design: Design, sizes: &[Size]) -> anyhow::Result<Option<Grid>> {
        let (mut low, mut high, mut found) = (0, sizes.len(), None);
        while low < high {
            // The largest goes first, which is all that most designs take.
            let at = if high == sizes.len() { high - 1 } else { low.midpoint(high) };
            match self.try_at(design, sizes[at])? {
                Drawing::Fails(grid) => (found, high) = (Some(grid), at),
                Drawing::Unfair => high = at,
                Drawing::Passes => low = at + 1,
            }
        }
        Ok(found)
    }

    /// Tries the sizes just below a failing one in turn. Halving can miss them: they may be of other
    /// proportions, or suit the design better, as an odd number of rows suits a snake.
    fn step_down(&mut self, design: Design, mut found: Grid) -> anyhow::Result<Grid> {
        let bounds = self.shrinker.problem.bounds();
        let of_area = |area: usize| {
            let rows = (1..=area.isqrt()).filter(move |&rows| area.is_multiple_of(rows));
            rows.map(move |rows| Size::new(rows, area / rows))
                .flat_map(|size| [size, size.transposed()])
                .dedup()
        };
        let mut passed = 0;
        for size in
            (1..found.size().area()).rev().flat_map(of_area).filter(|&size| bounds.allows(size))
        {
            match self.try_at(design, size)? {
                Drawing::Fails(smaller) => (found, passed) = (smaller, 0),
                _ if passed == PATIENCE => break,
                _ => passed += 1,
            }
        }
        Ok(found)
    }
}

/// Runs of growing sizes: as thin as can be, as long as can be, square, and then a few lanes wide.
fn proportions(bounds: &Bounds) -> Vec<Vec<Size>> {
    let sides = || bounds.sides.clone();
    let rows = |rows: usize| sides().map(|cols| Size::new(rows, cols)).collect::<Vec<_>>();
    let square = sides().map(|side| Size::new(side, side)).collect();
    let lanes = [2, 3, 5].into_iter().filter(|rows| rows > bounds.sides.start()).map(rows);
    let runs =
        [rows(*bounds.sides.start()), rows(*bounds.sides.end()), square].into_iter().chain(lanes);
    let both_ways = runs.flat_map(|run| {
        let turned = run.iter().map(|size| size.transposed()).collect();
        [run, turned]
    });
    both_ways
        .map(|run: Vec<Size>| run.into_iter().filter(|&size| bounds.allows(size)).collect())
        .dedup()
        .collect()
}
