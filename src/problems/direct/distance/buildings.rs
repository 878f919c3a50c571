//! 317, Shortest Distance from All Buildings: the empty cell with the least total walk to them.

use super::{Direct, Working, counted, descend, explained, holding, in_each_order, model};
use super::{scatter, serpentine, spread, sprinkle, with_diagonals, without_each};
use crate::grid::{Cell, Cost, Direction, Grid, Matrix, Sampler, Size, Violation};
use crate::problems::MistakeId::{DepthFirst, PartialReach, SharedVisited, ThroughWalls};
use crate::problems::models::{Claim, Model};
use crate::problems::{Bounds, Shape, Task, shapes};
use crate::search::{Entry, Event, Tracer};

const EMPTY: i64 = 0;
const BUILDING: i64 = 1;
const OBSTACLE: i64 = 2;

pub fn problem() -> Direct {
    let task = Task::new("317", "shortestDistance", "grid", Bounds::new(1..=50, EMPTY..=OBSTACLE));
    let answer = |grid: &Grid| least(&true_totals(grid)).into();
    Direct {
        search: Some(search),
        models,
        largest,
        violation,
        repair,
        plant: |_, size, route, sampler| {
            shapes::corridor(size, route, EMPTY..=EMPTY, OBSTACLE..=OBSTACLE, sampler)
        },
        vary,
        ..super::family(task, answer, working)
    }
}

fn walks(grid: &Grid, building: Cell, open: &[i64], moves: &[Direction]) -> Matrix {
    spread(grid, &[building], |cell| open.contains(&grid[cell]), moves, &mut ()).costs
}

/// The sum of the buildings' distances, in each empty cell that has one from them all.
fn totals(grid: &Grid, distances: impl Fn(Cell) -> Matrix) -> Matrix {
    let mut totals = grid.map(|&value| (value == EMPTY).then_some(0));
    for building in holding(grid, BUILDING) {
        if totals.values().iter().all(Option::is_none) {
            break;
        }
        let costs = distances(building);
        totals = Matrix::from_fn(grid.size(), |cell| Some(totals[cell]? + costs[cell]?));
    }
    totals
}

fn true_totals(grid: &Grid) -> Matrix {
    totals(grid, |building| walks(grid, building, &[EMPTY], &Direction::FOUR))
}

/// From each building in turn, through the land that all of them reach, adding to its totals.
fn search(grid: &Grid, tracer: &mut dyn Tracer) {
    let (shared, mut totals) = (true_totals(grid), grid.map(|_| 0));
    for building in holding(grid, BUILDING) {
        let mut add_up = |event| match event {
            Event::Improve { from: None, .. } => {}
            Event::Improve { entry: Entry { cost, cell }, from, .. } => {
                let old = Some(totals[cell]).filter(|&total| total > 0);
                totals[cell] += cost;
                tracer.note(Event::Improve { entry: Entry { cost: totals[cell], cell }, from, old })
            }
            other => tracer.note(other),
        };
        spread(grid, &[building], |cell| shared[cell].is_some(), &Direction::FOUR, &mut add_up);
    }
}

fn least(totals: &Matrix) -> Cost {
    totals.values().iter().flatten().min().copied().unwrap_or(-1)
}

fn working(grid: &Grid) -> Working {
    let table = true_totals(grid);
    let total = least(&table);
    let best = table.cells().find(|&cell| table[cell] == Some(total));
    let reason = match best {
        Some(cell) => format!(
            "Each empty cell that can reach every building holds the sum of its walks to them. The least is {}, from {cell}.",
            counted(total, "step")
        ),
        None if grid.lowest() > EMPTY => "There is no empty cell, so the answer is -1.".into(),
        None => {
            "No empty cell can reach every building over empty cells alone, so the answer is -1."
                .into()
        }
    };
    explained("totals", table, Vec::from_iter(best), reason)
}

fn violation(grid: &Grid) -> Option<Violation> {
    let cause =
        "the grid has no building, but this problem's grids have at least one; change a cell to 1";
    (!grid.values().contains(&BUILDING)).then(|| Violation { cell: None, cause: cause.into() })
}

fn repair(grid: &mut Grid) {
    if !grid.values().contains(&BUILDING) {
        grid[Cell::TOP_LEFT] = BUILDING;
    }
}

/// Among many buildings one is nearly always shut in, and the answer is -1.
fn vary(grid: &mut Grid, shape: Shape, sampler: &mut Sampler) {
    if shape == Shape::Constant || sampler.chance(10) {
        return;
    }
    if !matches!(shape, Shape::Snake | Shape::Spiral | Shape::Winding) || sampler.chance(40) {
        scatter(grid, EMPTY, OBSTACLE, sampler.pick(&[0, 10, 20, 25]), sampler);
    }
    let most = (grid.size().area() / 3).clamp(2, 7);
    sprinkle(grid, BUILDING, sampler.count(2..=most), sampler);
}

/// About half of each is empty, so that a search from every empty cell still ends in time.
fn largest(sampler: &mut Sampler) -> Vec<Grid> {
    let size = Size::new(50, 50);
    let corridor = serpentine(size, EMPTY, OBSTACLE);
    let lined = |is_built: &mut dyn FnMut(Cell) -> bool| {
        Grid::from_fn(size, |at| {
            if corridor[at] != EMPTY && is_built(at) { BUILDING } else { corridor[at] }
        })
    };
    // Nearly 300 buildings at its two ends make a sum that is past a small infinity.
    let far_apart = lined(&mut |at| !(6..45).contains(&at.row));
    let street = |at: Cell| at.row.is_multiple_of(4) || at.col.is_multiple_of(4);
    let town = Grid::from_fn(size, |at| match (at.row % 8, at.col % 8) {
        _ if street(at) => EMPTY,
        (1, 1) => BUILDING,
        _ => OBSTACLE,
    });
    vec![town, lined(&mut |_| sampler.chance(2)), far_apart]
}

/// Each model searches once for each building.
fn if_quick(grid: &Grid, answer: impl Fn() -> Cost) -> Claim {
    let steps = holding(grid, BUILDING).len() * grid.size().area();
    if steps > 100_000 { Claim::Unknown } else { Claim::of(answer()) }
}

fn crossing(grid: &Grid, open: &[i64], moves: &[Direction]) -> Claim {
    if_quick(grid, || least(&totals(grid, |building| walks(grid, building, open, moves))))
}

fn models() -> Vec<Model> {
    let moving = |grid: &Grid, moves: &[_]| crossing(grid, &[EMPTY], moves);
    let through = |open: &'static [i64], detail| {
        model(ThroughWalls, move |grid| crossing(grid, open, &Direction::FOUR)).detailed(detail)
    };
    let mut all = vec![
        model(PartialReach, |grid| if_quick(grid, || least(&partial_totals(grid)))),
        through(&[EMPTY, BUILDING], "walks through buildings"),
        through(&[EMPTY, OBSTACLE], "walks through obstacles"),
        through(&[EMPTY, BUILDING, OBSTACLE], "walks through buildings and obstacles"),
        // No cell is counted by a second building, so none is counted by all.
        model(SharedVisited, |grid| match holding(grid, BUILDING).len() {
            1 => Claim::of(least(&true_totals(grid))),
            _ => Claim::of(-1),
        }),
        with_diagonals(moving),
    ];
    all.extend(without_each(&Direction::FOUR, moving));
    all.extend(in_each_order(DepthFirst, |grid: &Grid, order: &[_]| {
        let depths = |building| {
            let mut costs = Matrix::filled(grid.size(), None);
            descend(&mut costs, building, |cell| grid[cell] == EMPTY, order);
            costs
        };
        if_quick(grid, || least(&totals(grid, depths)))
    }));
    all
}

/// The sum over whichever buildings reach each cell, if any does.
fn partial_totals(grid: &Grid) -> Matrix {
    let or_zero =
        |building| walks(grid, building, &[EMPTY], &Direction::FOUR).map(|cost| cost.or(Some(0)));
    totals(grid, or_zero).map(|total| total.filter(|&total| total > 0))
}
