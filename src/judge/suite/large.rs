//! The largest grids: those that find slow methods, small infinities and tables of fixed size.

use super::edges::{ARRANGEMENTS, arranged, constants, repaired};
use super::fair::is_fair;
use crate::grid::{Course, Grid, Route, Sampler, Size};
use crate::problems::{Problem, Shape};

#[derive(Clone)]
enum LargeGrid {
    Ready(Grid),
    Arranged(usize),
    Drawn(Shape, Size),
    Noise,
}

impl LargeGrid {
    /// The grid or, after each unfair `attempt`, a smaller random one.
    fn draw(&self, problem: &dyn Problem, attempt: u32, sampler: &mut Sampler) -> Grid {
        let bounds = problem.bounds();
        let reduced = |size: Size| {
            // A thin grid stays as thick as it is, or it would end as a single row.
            let side =
                |full: usize| (0..attempt).fold(full, |side, _| (side * 3 / 4).max(side.min(12)));
            bounds.fit(Size::new(side(size.rows), side(size.cols)))
        };
        match self {
            LargeGrid::Ready(grid) if attempt == 0 => grid.clone(),
            LargeGrid::Ready(grid) => {
                Shape::Uniform.generate(problem, reduced(grid.size()), sampler)
            }
            LargeGrid::Arranged(index) => {
                arranged(problem, reduced(bounds.largest()), ARRANGEMENTS[*index])
            }
            LargeGrid::Drawn(shape, size) => {
                shape.generate(problem, reduced(bounds.fit(*size)), sampler)
            }
            LargeGrid::Noise => noise(problem, reduced(bounds.largest()), sampler),
        }
    }
}

/// `count` grids, the thin ones first.
pub fn grids(
    problem: &'static dyn Problem,
    count: usize,
    mut sampler: Sampler,
) -> impl Iterator<Item = Grid> + Send {
    let mut all = Vec::new();
    (0..count).filter_map(move |index| {
        if all.is_empty() {
            all = kinds(problem);
        }
        // Fewer than a full set are spread over it, and more go round again from the largest.
        let place = match count < all.len() {
            true => (index + 1) * all.len() / count - 1,
            false if index < all.len() => index,
            false => all.len() - 1 - index % all.len(),
        };
        (0..)
            .map(|attempt| all[place].draw(problem, attempt, &mut sampler))
            .find(|grid| is_fair(problem, grid))
    })
}

fn kinds(problem: &dyn Problem) -> Vec<LargeGrid> {
    use Shape::*;
    let (largest, longest) = (problem.bounds().largest(), problem.bounds().longest_side());
    let both_ways = |shape, across: usize, along: usize| {
        [Size::new(across, along), Size::new(along, across)]
            .map(|size| LargeGrid::Drawn(shape, size))
    };
    let mut kinds = Vec::new();
    if !problem.bounds().square {
        kinds.extend(both_ways(Uniform, 1, longest));
        kinds.extend(both_ways(Snake, 2, longest.min(2_000)));
        kinds.extend(both_ways(Winding, 3, longest));
        kinds.extend(both_ways(Snake, 5, longest.min(2_000)));
        kinds.extend(both_ways(Winding, 7, longest.min(2_000)));
        kinds.extend(both_ways(Uniform, 12, longest));
        for size in [Size::new(1, longest), Size::new(longest, 1)] {
            kinds.extend(constants(problem, size).pop().map(LargeGrid::Ready));
        }
    }
    // Long paths are unfair on the largest grids of some problems, so they come at this size.
    let allows_sweeps = problem.paths().is_some_and(|paths| paths.allows_repeated_sweeps());
    let roomy = if allows_sweeps { Size::new(40, 40) } else { largest };
    kinds.extend(
        [Snake, Snake, Spiral, Spiral, Winding, Winding, Winding]
            .map(|shape| LargeGrid::Drawn(shape, roomy)),
    );
    kinds.extend(constants(problem, largest).into_iter().map(LargeGrid::Ready));
    // Where a way out of the start is kept open, the corners furthest apart give the largest answer.
    let furthest = Size::new(longest, longest.min(problem.bounds().cells.end() / longest));
    kinds.push(LargeGrid::Ready(arranged(problem, furthest, |_, cell| cell.row + cell.col > 1)));
    kinds.extend((0..ARRANGEMENTS.len()).map(LargeGrid::Arranged));
    kinds
        .extend([Extremes, Skewed, Uniform, Uniform].map(|shape| LargeGrid::Drawn(shape, largest)));
    kinds.extend([LargeGrid::Noise, LargeGrid::Noise]);
    kinds
}

/// Grids of the largest size, too hard to hold a slow right method to a time: two whose best path
/// visits as many cells as it can, and one of noise. They find limits on depth, length, the number
/// of sweeps and the size of a queue.
pub fn untimed(
    problem: &'static dyn Problem,
    mut sampler: Sampler,
) -> impl Iterator<Item = Grid> + Send {
    [Some((Course::Snake, 1)), Some((Course::Spiral, 2)), None].into_iter().map(move |course| {
        match course {
            Some((course, spacing)) => {
                let size = problem.bounds().largest();
                let route = course.route(size, spacing, &mut sampler);
                long_path(problem, size, &route, &mut sampler)
            }
            None => LargeGrid::Noise.draw(problem, 0, &mut sampler),
        }
    })
}

/// Values from the whole range.
fn noise(problem: &dyn Problem, size: Size, sampler: &mut Sampler) -> Grid {
    let values = problem.bounds().values;
    let grid = Grid::from_fn(size, |_| sampler.value(values.clone()));
    repaired(problem, Grid { parameters: problem.bounds().draw_parameters(size, sampler), ..grid })
}

/// A grid whose best path follows the route. Planting may break a route on purpose, so it is tried
/// until the path has nine tenths of its cells, or else the longest is taken.
fn long_path(problem: &dyn Problem, size: Size, route: &Route, sampler: &mut Sampler) -> Grid {
    let mut plant = || {
        let grid = repaired(problem, problem.plant(size, route, sampler));
        let path =
            problem.paths().and_then(|it| it.goal(size).and_then(|goal| it.solve(&grid).to(goal)));
        (path.map_or(0, |path| path.len()), grid)
    };
    let mut best = plant();
    for _ in 0..(200_000 / size.area()).min(20) {
        if best.0 < (route.len() * 9).div_ceil(10) {
            best = std::cmp::max_by_key(plant(), best, |(length, _)| *length);
        }
    }
    best.1
}
