//! 63, Unique Paths II: counting the ways right and down past obstacles.

use super::{Earlier, earlier, from_either_end, last_value, model, sweep, turned, values};
use crate::grid::{Cell, Grid, Sampler, Size, Table, Violation};
use crate::problems::MistakeId::*;
use crate::problems::direct::{Direct, Working};
use crate::problems::models::Model;
use crate::problems::{Bounds, Shape, Task};

const OPEN: i64 = 0;
const OBSTACLE: i64 = 1;
const MOST_PATHS: i64 = 2_000_000_000;

pub fn problem() -> Direct {
    let bounds = Bounds::new(1..=100, OPEN..=OBSTACLE);
    let task = Task::new("63", "uniquePathsWithObstacles", "obstacleGrid", bounds);
    let direct = Direct::new(task, |grid| paths(grid).into(), working);
    Direct { models, largest, is_fair, violation, repair, vary, ..direct }
}

fn arriving(cell: Cell, earlier: Earlier) -> i64 {
    if cell == Cell::TOP_LEFT { 1 } else { earlier.above.saturating_add(earlier.left) }
}

fn counts(grid: &Table<i64>) -> Table<i64> {
    sweep(grid.size(), |cell, earlier| if grid[cell] == OPEN { arriving(cell, earlier) } else { 0 })
}

fn paths(grid: &Grid) -> i64 {
    last_value(&counts(grid))
}

fn working(grid: &Grid) -> Working {
    let (table, goal) = (counts(grid), grid.size().bottom_right());
    let Earlier { above, left, .. } = earlier(&table, goal);
    let outcome = match table[goal] {
        _ if grid[Cell::TOP_LEFT] == OBSTACLE => "The start is an obstacle, so none begins".into(),
        _ if grid[goal] == OBSTACLE => "The goal is an obstacle, so none ends there".into(),
        _ if goal == Cell::TOP_LEFT => "The start is the goal, which makes one path".into(),
        0 => "The obstacles cut the goal off".into(),
        all => format!("The goal gets {above} from above and {left} from the left, {all} in all"),
    };
    values("counts", &table, goal, format!("Each cell counts the paths that reach it. {outcome}."))
}

fn violation(grid: &Grid) -> Option<Violation> {
    let cause = "the grid has over 2,000,000,000 paths, but this problem's grids never do; add obstacles or use a smaller one";
    (paths(grid) > MOST_PATHS).then(|| Violation { cell: None, cause: cause.into() })
}

fn repair(grid: &mut Grid) {
    if paths(grid) > MOST_PATHS {
        block_overflows(grid);
    }
}

/// Puts an obstacle wherever a count, from either end, would pass the limit.
fn block_overflows(grid: &mut Grid) {
    for _ in 0..2 {
        let mut table = Table::filled(grid.size(), 0);
        for cell in grid.cells() {
            match arriving(cell, earlier(&table, cell)) {
                count if count <= MOST_PATHS && grid[cell] == OPEN => table[cell] = count,
                _ => grid[cell] = OBSTACLE,
            }
        }
        grid.table = turned(grid);
    }
}

/// From either end, no count overflows an `int`.
fn is_fair(grid: &Grid) -> bool {
    [grid.table.clone(), turned(grid)].iter().all(|it| super::greatest(&counts(it)) <= MOST_PATHS)
}

/// A random path from the start to the goal.
fn staircase(size: Size, sampler: &mut Sampler) -> Vec<Cell> {
    let (mut at, goal) = (Cell::TOP_LEFT, size.bottom_right());
    let mut path = vec![at];
    while at != goal {
        let (down, right) = (goal.row - at.row, goal.col - at.col);
        *(if sampler.count(1..=down + right) <= down { &mut at.row } else { &mut at.col }) += 1;
        path.push(at);
    }
    path
}

/// Few random grids have any path, so most lose some obstacles.
fn vary(grid: &mut Grid, shape: Shape, sampler: &mut Sampler) {
    if shape != Shape::Constant {
        let cleared = sampler.pick(&[0, 40, 60, 80, 90]);
        *grid = grid.with_values(|&value| if sampler.chance(cleared) { OPEN } else { value });
        if sampler.chance(70) {
            staircase(grid.size(), sampler).into_iter().for_each(|cell| grid[cell] = OPEN);
        }
        for end in [Cell::TOP_LEFT, grid.size().bottom_right()] {
            grid[end] = if sampler.chance(7) { OBSTACLE } else { OPEN };
        }
    }
    block_overflows(grid);
}

fn largest(sampler: &mut Sampler) -> Vec<Grid> {
    // These have 1,609,344,100 paths, and one more lane would make too many.
    let open = [Size::new(7, 100), Size::new(100, 7)].map(|size| Grid::filled(size, OPEN));
    // A memo that takes 0 for "not known yet" walks every path towards an end that is walled in.
    let walled = [Cell::new(17, 17), Cell::TOP_LEFT].map(|end| {
        let is_beside = |it: Cell| it.row.abs_diff(end.row) + it.col.abs_diff(end.col) == 1;
        Grid::from_fn(Size::new(18, 18), |it| if is_beside(it) { OBSTACLE } else { OPEN })
    });
    let crowded = (0..3).map(|_| crowded(Size::new(100, 100), sampler));
    open.into_iter().chain(walled).chain(crowded).collect()
}

/// A grid with nearly as many paths as are allowed, and no dead end.
fn crowded(size: Size, sampler: &mut Sampler) -> Grid {
    let (mut grid, kept) = (Grid::filled(size, OPEN), staircase(size, sampler));
    while paths(&grid) > MOST_PATHS {
        let added = if paths(&grid) == i64::MAX { 400 } else { 40 };
        (0..added).for_each(|_| grid[sampler.cell(size)] = OBSTACLE);
        kept.iter().for_each(|&cell| grid[cell] = OPEN);
    }
    let (before, onward) = (counts(&grid), turned(&counts(&turned(&grid))));
    Grid::from_fn(size, |cell| if before[cell] > 0 && onward[cell] > 0 { OPEN } else { OBSTACLE })
}

fn has_open_ends(grid: &Grid) -> bool {
    grid[Cell::TOP_LEFT] == OPEN && last_value(grid) == OPEN
}

fn paths_ignoring(grid: &Grid, ignored: Cell) -> i64 {
    let mut grid = grid.clone();
    grid[ignored] = OPEN;
    paths(&grid)
}

/// The cells of an edge get 1 whatever lies before them. With `is_blind`, so do its obstacles.
fn with_preset_edge(grid: &Grid, is_preset: fn(Cell) -> bool, is_blind: bool) -> i64 {
    last_value(&sweep(grid.size(), |cell, earlier| match grid[cell] {
        _ if is_blind && is_preset(cell) => 1,
        OBSTACLE => 0,
        _ if is_preset(cell) => 1,
        _ => arriving(cell, earlier),
    }))
}

/// One row is reused, and an obstacle leaves the count from above in its place.
fn with_stale_row(grid: &Grid) -> i64 {
    last_value(&sweep(grid.size(), |cell, earlier| match grid[cell] {
        OBSTACLE => arriving(cell, Earlier { left: 0, ..earlier }),
        _ => arriving(cell, earlier),
    }))
}

/// A search that enters each cell once comes to the goal once from each side.
fn with_visited_set(grid: &Grid) -> i64 {
    let goal = grid.size().bottom_right();
    let reached = counts(grid).map(|&count| count.min(1));
    reached[goal] * arriving(goal, earlier(&reached, goal))
}

fn models() -> Vec<Model> {
    let both_edges: fn(Cell) -> bool = |cell| cell.row == 0 || cell.col == 0;
    let [row, column]: [fn(Cell) -> bool; 2] = [|it| it.row == 0, |it| it.col == 0];
    let mut models = Vec::new();
    for (edge, is_blind) in [(both_edges, false), (both_edges, true), (row, false), (column, false)]
    {
        let answer = move |grid: &Grid| with_preset_edge(grid, edge, is_blind);
        let guarded = move |grid: &Grid| if has_open_ends(grid) { answer(grid) } else { 0 };
        models.extend(from_either_end(PastObstacle, answer));
        models.extend(from_either_end(PastObstacle, guarded));
    }
    let ends: [fn(Size) -> Cell; 2] = [|_| Cell::TOP_LEFT, Size::bottom_right];
    for (mistake, end) in [BlockedStart, BlockedGoal].into_iter().zip(ends) {
        let answer = move |grid: &Grid| paths_ignoring(grid, end(grid.size()));
        // On a grid of one cell, a test of the other end covers both.
        let guarded =
            move |grid: &Grid| if grid.size().area() > 1 { answer(grid) } else { paths(grid) };
        models.extend([model(mistake, answer), model(mistake, guarded)]);
    }
    let guarded = |grid: &Grid| if has_open_ends(grid) { with_stale_row(grid) } else { 0 };
    models.extend(from_either_end(StaleValue, with_stale_row));
    models.extend(from_either_end(StaleValue, guarded));
    models.extend(from_either_end(NeverUnmarked, with_visited_set));
    models
}
