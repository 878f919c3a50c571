//! The largest grids: those that find slow methods, small infinities and tables of fixed size.

use itertools::Itertools;

use super::edges::{ARRANGEMENTS, arranged, constants, repaired};
use super::fair::{fair_part, is_fair};
use super::hard::HardShape;
use crate::grid::{Grid, Route, RouteShape, Sampler, Size, stairs};
use crate::problems::{Problem, Shape};

/// A slow solution waits for every grid of more cells than this, which no other tier has.
const HEAVY_CELLS: usize = 720;
/// So a suite of the usual length has only this many. With the three untimed grids, they take under
/// a minute at a third of a ten-second limit each.
const MOST_HEAVY: usize = 13;
/// By then a grid of any size has come down as far as it goes.
const LAST_ATTEMPT: u32 = 50;
/// It takes about 190 rounds of sweeps, which a right method has time for.
const STAIRS: Size = Size::new(26, 26);

#[derive(Clone)]
enum LargeGrid {
    Ready(Grid),
    Arranged(usize),
    Hard(HardShape),
    Drawn(Shape, Size),
    Noise,
    /// For a method that sweeps only so many times.
    Stairs,
}

impl LargeGrid {
    /// Smaller with each `attempt`.
    fn size(&self, problem: &dyn Problem, attempt: u32) -> Size {
        let bounds = problem.bounds();
        let full = match self {
            LargeGrid::Ready(grid) => grid.size(),
            LargeGrid::Drawn(_, size) => bounds.fit(*size),
            LargeGrid::Stairs => bounds.fit(STAIRS),
            LargeGrid::Arranged(_) | LargeGrid::Hard(_) | LargeGrid::Noise => bounds.largest(),
        };
        // A thin grid stays as thick as it is, or it would end as a single row.
        let side =
            |full: usize| (0..attempt).fold(full, |side, _| (side * 3 / 4).max(side.min(12)));
        bounds.fit(Size::new(side(full.rows), side(full.cols)))
    }

    /// The grid or, at a later `attempt`, a smaller one of its kind.
    fn draw(&self, problem: &dyn Problem, attempt: u32, sampler: &mut Sampler) -> Grid {
        let size = self.size(problem, attempt);
        match self {
            LargeGrid::Ready(grid) if attempt == 0 => grid.clone(),
            LargeGrid::Ready(_) => Shape::Uniform.generate(problem, size, sampler),
            LargeGrid::Arranged(index) => arranged(problem, size, ARRANGEMENTS[*index]),
            LargeGrid::Hard(shape) => shape.grid(problem, size),
            LargeGrid::Drawn(shape, _) => shape.generate(problem, size, sampler),
            LargeGrid::Noise => noise(problem, size, sampler),
            LargeGrid::Stairs => long_path(problem, size, &stairs(size, sampler), sampler),
        }
    }

    /// The first attempt that costs a slow solution little.
    fn light(&self, problem: &dyn Problem) -> u32 {
        let most = (problem.bounds().largest().area() / 16).clamp(144, HEAVY_CELLS);
        (0..LAST_ATTEMPT).find(|&attempt| self.size(problem, attempt).area() <= most).unwrap_or(0)
    }
}

/// `count` grids, the thin ones first. Those that catch the most come at their full size.
pub fn grids(
    problem: &'static dyn Problem,
    count: usize,
    mut sampler: Sampler,
) -> impl Iterator<Item = Grid> + Send {
    let mut chosen = Vec::new();
    (0..count).map(move |index| {
        if chosen.is_empty() {
            chosen = match problem.direct() {
                Some(direct) => round_its_own(problem, (direct.largest)(&mut sampler), count),
                None => choose(problem, count),
            };
        }
        let (kind, first): &(LargeGrid, u32) = &chosen[index];
        let mut draw = |attempt| kind.draw(problem, attempt, &mut sampler);
        let fair = (*first..LAST_ATTEMPT).map(&mut draw).find(|grid| is_fair(problem, grid));
        fair.unwrap_or_else(|| fair_part(problem, &draw(LAST_ATTEMPT)))
    })
}

/// For a problem that has largest grids of its own: those last, and light ones of every other kind.
fn round_its_own(problem: &dyn Problem, own: Vec<Grid>, count: usize) -> Vec<(LargeGrid, u32)> {
    let kinds = kinds(problem).into_iter().map(|(_, kind)| kind).cycle();
    let light = kinds.take(count.saturating_sub(own.len())).map(|kind| {
        let is_heavy = kind.size(problem, 0).area() > HEAVY_CELLS;
        let attempt = if is_heavy { kind.light(problem) } else { 0 };
        (kind, attempt)
    });
    light.chain(own.into_iter().map(|grid| (LargeGrid::Ready(grid), 0))).collect()
}

/// Each with the attempt at which to begin.
fn choose(problem: &dyn Problem, count: usize) -> Vec<(LargeGrid, u32)> {
    let all = kinds(problem);
    // Fewer than a full set are spread over it, and more go round again from the largest.
    let place = |index: usize| match count < all.len() {
        true => (index + 1) * all.len() / count - 1,
        false if index < all.len() => index,
        false => all.len() - 1 - index % all.len(),
    };
    let mut chosen = Vec::from_iter((0..count).map(|index| (all[place(index)].1.clone(), 0)));
    let heavy = (0..count).filter(|&index| chosen[index].0.size(problem, 0).area() > HEAVY_CELLS);
    let ranked = heavy.sorted_by_key(|&index| (index / all.len(), all[place(index)].0));
    for index in ranked.skip(MOST_HEAVY.max(count / 4)) {
        chosen[index].1 = chosen[index].0.light(problem);
    }
    chosen
}

/// Each with its rank: the lower, the more it needs its full size.
fn kinds(problem: &dyn Problem) -> Vec<(u8, LargeGrid)> {
    use LargeGrid::{Arranged, Drawn, Hard, Noise, Ready};
    use Shape::*;
    let (largest, longest) = (problem.bounds().largest(), problem.bounds().longest_side());
    let both_ways = |rank, shape, across: usize, along: usize| {
        [Size::new(across, along), Size::new(along, across)].map(|size| (rank, Drawn(shape, size)))
    };
    let mut kinds = Vec::new();
    if !problem.bounds().square {
        kinds.extend(both_ways(7, Uniform, 1, longest));
        kinds.extend(both_ways(8, Snake, 2, longest.min(2_000)));
        kinds.extend(both_ways(2, Winding, 3, longest));
        kinds.extend(both_ways(9, Snake, 5, longest.min(2_000)));
        kinds.extend(both_ways(9, Winding, 7, longest.min(2_000)));
        kinds.extend(both_ways(9, Uniform, 12, longest));
        for (rank, size) in [(1, Size::new(1, longest)), (7, Size::new(longest, 1))] {
            kinds.extend(constants(problem, size).pop().map(|grid| (rank, Ready(grid))));
        }
    }
    // Long paths are unfair on the largest grids of some problems, so they come at this size.
    let allows_sweeps = problem.paths().is_some_and(|paths| paths.allows_repeated_sweeps());
    let roomy = if allows_sweeps { Size::new(40, 40) } else { largest };
    let paths = [(1, Snake), (8, Snake), (3, Spiral), (8, Spiral), (1, Winding), (5, Winding)];
    kinds.extend(paths.map(|(rank, shape)| (rank, Drawn(shape, roomy))));
    kinds.push(match problem.paths() {
        Some(_) => (8, LargeGrid::Stairs),
        None => (8, Drawn(Winding, roomy)),
    });
    let filled = constants(problem, largest);
    let rank = |place: usize| if place == 0 || place + 1 == filled.len() { 1 } else { 6 };
    kinds.extend(filled.iter().enumerate().map(|(place, grid)| (rank(place), Ready(grid.clone()))));
    // Where a way out of the start is kept open, the corners furthest apart give the largest answer.
    let furthest = Size::new(longest, longest.min(problem.bounds().cells.end() / longest));
    kinds.push((0, Ready(arranged(problem, furthest, |_, cell| cell.row + cell.col > 1))));
    kinds.extend([3, 6, 4, 2, 6].into_iter().zip((0..ARRANGEMENTS.len()).map(Arranged)));
    // A rule's own planting makes its long paths, and nothing is known of any other problem's.
    let rank = if problem.paths().is_some() { 9 } else { 1 };
    kinds.extend([HardShape::RisingSnake, HardShape::ConvexRamp].map(|shape| (rank, Hard(shape))));
    let random = [(2, Extremes), (4, Skewed), (0, Uniform), (6, Uniform)];
    kinds.extend(random.map(|(rank, shape)| (rank, Drawn(shape, largest))));
    kinds.extend([(0, Noise), (8, Noise)]);
    kinds
}

/// Grids of the largest size, too hard to hold a slow right method to a time: two whose best path
/// visits as many cells as it can, and one of noise. They find limits on depth, length, the number
/// of sweeps and the size of a queue.
pub fn untimed(
    problem: &'static dyn Problem,
    mut sampler: Sampler,
) -> impl Iterator<Item = Grid> + Send {
    [Some((RouteShape::Snake, 1)), Some((RouteShape::Spiral, 2)), None].into_iter().map(
        move |course| match course {
            Some((course, spacing)) => {
                let size = problem.bounds().largest();
                let route = course.route(size, spacing, &mut sampler);
                long_path(problem, size, &route, &mut sampler)
            }
            None => LargeGrid::Noise.draw(problem, 0, &mut sampler),
        },
    )
}

/// Values from the whole range.
fn noise(problem: &dyn Problem, size: Size, sampler: &mut Sampler) -> Grid {
    let values = problem.bounds().values;
    let mut grid = Grid::from_fn(size, |_| sampler.value(values.clone()));
    problem.bounds().draw_parameters(&mut grid, sampler);
    repaired(problem, grid)
}

/// A grid whose best path follows the route. Planting may break a route on purpose, so it is tried
/// until the path has nine tenths of its cells, or else the longest is taken.
fn long_path(problem: &dyn Problem, size: Size, route: &Route, sampler: &mut Sampler) -> Grid {
    let mut plant = || {
        let grid = repaired(problem, problem.plant(size, route, sampler));
        let middle = route[route.len() / 2];
        let path =
            problem.paths().and_then(|it| it.solve(&grid).to(it.goal(size).unwrap_or(middle)));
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
