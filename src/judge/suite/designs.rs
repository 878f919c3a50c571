//! Grids that can be drawn at any size, each straining something as far as its size allows.

use super::edges::{ARRANGEMENTS, arranged, notable_values, repaired};
use crate::grid::{Cell, Course, Grid, Route, Sampler, Size, Table};
use crate::problems::Problem;

#[derive(Clone, Copy, Debug)]
pub enum Design {
    /// One value throughout, for the dearest path.
    Constant(i64),
    /// One of the arrangements of the extreme values. Those give round totals, which a float holds
    /// exactly, so one that is `blemished` has its middle cell off by one.
    Extremes { arrangement: usize, blemished: bool },
    /// The longest best path, with the most turns.
    Marathon { course: Course, spacing: usize, flip: bool },
    /// The busiest queue.
    Noise,
}

impl Design {
    /// The plainest to read come first.
    pub fn all(problem: &dyn Problem) -> Vec<Design> {
        let mut designs: Vec<Design> =
            notable_values(problem).into_iter().map(Design::Constant).collect();
        let has_many_values = problem.bounds().values.nth(designs.len()).is_some();
        for blemished in
            [false, true].into_iter().filter(|&blemished| has_many_values || !blemished)
        {
            designs.extend(
                (0..ARRANGEMENTS.len())
                    .map(|arrangement| Design::Extremes { arrangement, blemished }),
            );
        }
        for (course, spacing) in
            [(Course::Snake, 1), (Course::Snake, 2), (Course::Spiral, 2), (Course::Stairs, 1)]
        {
            designs.extend([false, true].map(|flip| Design::Marathon { course, spacing, flip }));
        }
        designs.push(Design::Noise);
        designs
    }

    /// Always the same grid for the same size, which the problem must allow.
    pub fn draw(self, problem: &dyn Problem, size: Size) -> Grid {
        let mut sampler = Sampler::new(0, 0);
        match self {
            Design::Constant(value) => repaired(problem, Table::filled(size, value)),
            Design::Extremes { arrangement, blemished } => {
                let mut grid = arranged(problem, size, ARRANGEMENTS[arrangement]);
                let middle = &mut grid[Cell::new(size.rows / 2, size.cols / 2)];
                let inwards = if middle == problem.bounds().values.start() { 1 } else { -1 };
                *middle += if blemished { inwards } else { 0 };
                repaired(problem, grid)
            }
            Design::Marathon { course, spacing, flip } => {
                let route = course.oriented(Some(flip), size, spacing, &mut sampler);
                marathon(problem, size, &route, route.len(), &mut sampler)
            }
            Design::Noise => noise(problem, size, &mut sampler),
        }
    }
}

/// Values from the whole range.
pub fn noise(problem: &dyn Problem, size: Size, sampler: &mut Sampler) -> Grid {
    let values = problem.bounds().values;
    repaired(problem, Table::from_fn(size, |_| sampler.value(values.clone())))
}

/// A grid whose best path follows the route. Planting may break a route on purpose, so it is tried
/// until the path has `enough` cells, or else the longest is taken.
pub fn marathon(
    problem: &dyn Problem,
    size: Size,
    route: &Route,
    enough: usize,
    sampler: &mut Sampler,
) -> Grid {
    let mut plant = || {
        let grid = repaired(problem, problem.plant(size, route, sampler));
        let path = problem.goal(size).and_then(|goal| problem.solve(&grid).to(goal));
        (path.map_or(0, |path| path.len()), grid)
    };
    let mut best = plant();
    for _ in 0..(200_000 / size.area()).min(20) {
        if best.0 < enough {
            best = std::cmp::max_by_key(plant(), best, |(length, _)| *length);
        }
    }
    best.1
}
