//! The thousands of small grids that follow the chosen cases, for faults that nothing foresaw.

use std::cmp::Reverse;

use itertools::Itertools;

use super::edges::{beside_constants, repaired};
use super::fair::is_fair;
use super::select::Tier;
use crate::grid::{Grid, Sampler};
use crate::problems::Problem;

/// A class of ordinary speed answers this many in about a second.
pub const RANDOM_CASES: usize = 3_000;
const MOST_CONSTANTS: usize = 8;
const GRIDS_EACH: usize = 12;

/// Without end.
pub fn random_grids(problem: &'static dyn Problem, seed: u64) -> impl Iterator<Item = Grid> + Send {
    let (mut sampler, marked) = (Sampler::new(seed, 10), beside_constants(problem));
    let draw = move || {
        let tier = if sampler.chance(50) { Tier::Tiny } else { Tier::Small };
        let (_, grid) = tier.draw(problem, &mut sampler);
        if marked.is_empty() || sampler.chance(65) {
            return grid;
        }
        let values =
            [*problem.bounds().values.start(), sampler.pick(&marked), sampler.pick(&marked)];
        repaired(problem, grid.with_values(|_| sampler.pick(&values)))
    };
    std::iter::repeat_with(draw).filter(move |grid| is_fair(problem, grid))
}

/// Small grids that hold a solution's own constants. A value that it keeps for a mark, or takes for
/// infinity, is wrong if a cell may hold it, and chance would never put it there.
pub fn holding(problem: &'static dyn Problem, constants: Vec<i64>, seed: u64) -> Vec<Grid> {
    let (mut sampler, bounds) = (Sampler::new(seed, 11), problem.bounds());
    let is_possible = |value: &i64| {
        value.unsigned_abs() > 1 && bounds.values.contains(value) && bounds.characters.is_none()
    };
    let values = constants.into_iter().flat_map(|it| [it, -it]).filter(is_possible).unique();
    let values = values.sorted_by_key(|it| Reverse(it.unsigned_abs())).take(MOST_CONSTANTS);
    let place = |value| {
        let (_, mut grid) = Tier::Tiny.draw(problem, &mut sampler);
        let cell = sampler.cell(grid.size());
        grid[cell] = value;
        repaired(problem, grid)
    };
    let grids = values.flat_map(|value| [value; GRIDS_EACH]).map(place);
    grids.filter(|grid| is_fair(problem, grid)).collect()
}
