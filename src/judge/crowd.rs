//! Breeding small grids that crowd a plain queue, for a solution whose queue has a fixed size.
//!
//! No simple design does that well. So a grid is grown a row or a column at a time, and at each size
//! its cells are changed at random, keeping each change that leaves the queue no shorter. That takes
//! no runs of the solution, which sees only the best grid of each size.

use super::shrink::Shrinker;
use crate::grid::{Cell, Direction, Grid, Sampler, Size, Table};
use crate::problems::Problem;
use crate::problems::models::Misread;
use crate::problems::models::flawed_search::{Reads, Search, Serve};
use crate::search::Event;

/// Growing a grid to this size takes a few seconds.
const MOST_CELLS: usize = 900;
const CHANGES_A_SIZE: usize = 1_000;
/// The queue is followed for this many pops a cell, so that it is crowded early, while that matters.
const POPS_A_CELL: usize = 8;

/// The first bred grid that fails, if `grid` crowds a queue and that one is smaller; or else `grid`.
pub fn crowd(shrinker: &mut Shrinker, grid: Grid) -> anyhow::Result<Grid> {
    let (problem, size) = (shrinker.problem, grid.size());
    // One front that crosses the grid once is no crowd.
    if Crowding::of(problem, &grid).peak <= problem.starts(&grid).len() + size.rows + size.cols {
        return Ok(grid);
    }
    let (bounds, mut sampler) = (problem.bounds(), Sampler::new(0, 0));
    let seedling = Table::filled(bounds.fit(Size::new(2, 2)), *bounds.values.start());
    let next = |smaller: &Grid| {
        let grown = grown(problem, smaller, &mut sampler);
        (grown.size().area() < size.area().min(MOST_CELLS + 1) && bounds.allows(grown.size()))
            .then(|| bred(problem, grown, &mut sampler))
    };
    Ok(shrinker.first_failing(std::iter::successors(Some(seedling), next).skip(1))?.unwrap_or(grid))
}

#[derive(Default)]
struct Crowding {
    /// The most entries that wait at once.
    peak: usize,
    /// The sum of the fourth powers of the queue's lengths. Unlike the peak, it moves with almost
    /// every change, which gives the breeding something to follow.
    score: f64,
}

impl Crowding {
    fn of(problem: &'static dyn Problem, grid: &Grid) -> Crowding {
        let (mut crowding, mut waiting) = (Crowding::default(), 0);
        let mut count = |event| match event {
            Event::Push { .. } => waiting += 1,
            Event::Pop { .. } => {
                crowding.peak = crowding.peak.max(waiting);
                let square = (waiting * waiting) as f64;
                crowding.score += square * square;
                waiting -= 1;
            }
            _ => {}
        };
        let queue = Search { reads: Reads::Table, ..Search::with(Serve::Queue) };
        queue.run(
            grid,
            &Misread::of(problem),
            problem.directions(),
            POPS_A_CELL * grid.size().area(),
            &mut count,
        );
        crowding
    }
}

/// The grid with one row or column doubled, or one of each where it must stay square.
fn grown(problem: &dyn Problem, grid: &Grid, sampler: &mut Sampler) -> Grid {
    let Size { rows, cols } = grid.size();
    let mut lanes = |length: usize, grows: bool| {
        let mut lanes: Vec<usize> = (0..length).collect();
        lanes.extend(grows.then(|| sampler.count(0..=length - 1)));
        lanes.sort_unstable();
        lanes
    };
    let mut grown = grid
        .select(&lanes(rows, rows == cols), &lanes(cols, rows > cols || problem.bounds().square));
    problem.repair(&mut grown);
    grown
}

fn bred(problem: &'static dyn Problem, mut grid: Grid, sampler: &mut Sampler) -> Grid {
    let mut score = Crowding::of(problem, &grid).score;
    for _ in 0..CHANGES_A_SIZE {
        let changed = varied(problem, &grid, sampler);
        let new = if changed == grid { score } else { Crowding::of(problem, &changed).score };
        if new >= score {
            (grid, score) = (changed, new);
        }
    }
    grid
}

/// The grid with one cell set to a neighbour's value, give or take a little or a lot.
fn varied(problem: &dyn Problem, grid: &Grid, sampler: &mut Sampler) -> Grid {
    let (size, (low, high)) = (grid.size(), problem.bounds().values.into_inner());
    let cell = Cell::new(sampler.count(0..=size.rows - 1), sampler.count(0..=size.cols - 1));
    let beside = grid.neighbour(cell, sampler.pick(&Direction::EIGHT)).unwrap_or(cell);
    let reach = 1 << sampler.count(0..=(high - low).ilog2() as usize);
    let mut varied = grid.clone();
    varied[cell] =
        low + (grid[beside] + sampler.value(-reach..=reach) - low).rem_euclid(high - low + 1);
    problem.repair(&mut varied);
    varied
}
