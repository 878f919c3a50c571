//! 490, The Maze: whether a ball that rolls until it hits a wall can stop on a given cell.

use std::iter::successors;

use super::{Direct, TracedQueue, Working, counted, explained, holding, model};
use super::{scatter, serpentine, spread, without_each};
use crate::grid::{
    AnswerKind, Argument, Cell, Direction, Grid, Matrix, RouteShape, Sampler, Size, Violation,
};
use crate::problems::MistakeId::{NeverRolls, RollsOverGoal, VisitedAsWall};
use crate::problems::models::{Claim, Model};
use crate::problems::{Bounds, Domain, Parameter, Shape, Task};
use crate::search::Tracer;

const OPEN: i64 = 0;
const WALL: i64 = 1;
const NAMES: [&str; 2] = ["start", "destination"];

pub fn problem() -> Direct {
    let bounds = Bounds { cells: 2..=10_000, ..Bounds::new(1..=100, OPEN..=WALL) }
        .with_parameters(NAMES.map(|name| Parameter { name, domain: Domain::Cell }));
    let task = Task::new("490", "hasPath", "maze", bounds).returning(AnswerKind::Bool);
    let answer = |grid: &Grid| can_stop(grid, &Direction::FOUR).into();
    Direct {
        search: Some(|grid, tracer| drop(rolls(grid, &Direction::FOUR, tracer))),
        models,
        largest,
        violation,
        repair,
        vary,
        ..super::family(task, answer, working)
    }
}

fn ends(grid: &Grid) -> [Cell; 2] {
    [0, 1].map(|place| grid.argument(place).cell())
}

fn set_ends(grid: &mut Grid, ends: [Cell; 2]) {
    grid.parameters = NAMES.map(String::from).into_iter().zip(ends.map(Argument::Cell)).collect();
    ends.into_iter().for_each(|end| grid[end] = OPEN);
}

/// The cells of one roll, from where it begins to where it ends.
fn track(maze: &Grid, from: Cell, way: Direction) -> impl Iterator<Item = Cell> {
    successors(Some(from), move |&at| maze.neighbour(at, way).filter(|&next| maze[next] == OPEN))
}

fn stop(maze: &Grid, from: Cell, way: Direction) -> Cell {
    track(maze, from, way).last().unwrap_or(from)
}

/// The fewest rolls to each cell where the ball can stop.
fn rolls(grid: &Grid, moves: &[Direction], tracer: &mut dyn Tracer) -> Matrix {
    let mut queue = TracedQueue::new(grid.size(), ends(grid)[0], tracer);
    while let Some(here) = queue.pop() {
        for next in moves.iter().map(|&way| stop(grid, here.cell, way)) {
            if queue.costs[next].is_none() {
                queue.push(next, Some(here));
            }
        }
    }
    queue.costs
}

fn can_stop(grid: &Grid, moves: &[Direction]) -> bool {
    rolls(grid, moves, &mut ())[ends(grid)[1]].is_some()
}

/// Whether some roll covers a cell: a stop is then in line with it, with no wall between.
fn is_covered(grid: &Grid, stops: &Matrix, cell: Cell) -> bool {
    Direction::FOUR.into_iter().any(|way| track(grid, cell, way).any(|at| stops[at].is_some()))
}

fn working(grid: &Grid) -> Working {
    let (table, goal) = (rolls(grid, &Direction::FOUR, &mut ()), ends(grid)[1]);
    let outcome = match table[goal] {
        Some(count) => format!("It stops on {goal} after {}", counted(count, "roll")),
        None if is_covered(grid, &table, goal) => {
            format!("It can roll over {goal}, but not stop there")
        }
        None => format!("No roll takes it to {goal}"),
    };
    let reason =
        format!("Each cell where the ball can stop holds the fewest rolls to it. {outcome}.");
    explained("rolls", table, vec![goal], reason)
}

fn violation(grid: &Grid) -> Option<Violation> {
    let [start, goal] = ends(grid);
    let walled = NAMES.into_iter().zip([start, goal]).find(|&(_, cell)| grid[cell] == WALL);
    let (cell, cause) = match walled {
        Some((name, cell)) => {
            (Some(cell), format!("{name} is {cell}, which is a wall; choose a cell that holds 0"))
        }
        None if start == goal => (
            None,
            format!("start and destination are both {start}, but they always differ; move one"),
        ),
        None => return None,
    };
    Some(Violation { cell, cause })
}

fn repair(grid: &mut Grid) {
    let [start, mut goal] = ends(grid);
    if goal == start {
        let others = grid.cells().rev().filter(|&cell| cell != start);
        goal = others.min_by_key(|&cell| grid[cell]).unwrap_or(goal);
    }
    set_ends(grid, [start, goal]);
}

/// Moves the destination to a far stop, or to a cell that only seems to be within reach.
fn vary(grid: &mut Grid, shape: Shape, sampler: &mut Sampler) {
    let [start, goal] = ends(grid);
    if shape != Shape::Constant && sampler.chance(50) {
        scatter(grid, OPEN, WALL, sampler.pick(&[10, 20, 30]), sampler);
        set_ends(grid, [start, goal]);
    }
    let stops = rolls(grid, &Direction::FOUR, &mut ());
    let (on_foot, most) = (walks(grid), stops.values().iter().copied().max().flatten());
    let kind = sampler.count(1..=10);
    let suits = |&cell: &Cell| match kind {
        1..=3 => stops[cell] == most,
        4 => stops[cell].is_some(),
        5 | 6 => stops[cell].is_none() && is_covered(grid, &stops, cell),
        7 | 8 => on_foot[cell].is_some() && !is_covered(grid, &stops, cell),
        _ => stops[cell].is_none(),
    };
    let open = holding(grid, OPEN).into_iter().filter(|&cell| cell != start);
    let choices = Vec::from_iter(open.filter(suits));
    if !choices.is_empty() {
        set_ends(grid, [start, sampler.pick(&choices)]);
    }
}

fn largest(sampler: &mut Sampler) -> Vec<Grid> {
    let (size, middle) = (Size::new(100, 100), Cell::new(50, 50));
    let mut cluttered = Grid::from_fn(size, |_| sampler.chance(15).into());
    // Nothing beside the middle can stop the ball there, so the whole maze must be searched.
    cluttered.neighbours(middle).for_each(|cell| cluttered[cell] = OPEN);
    let stairs = Grid::from_fn(size, |at| i64::from(at.col != at.row && at.col != at.row + 1));
    // The ball needs every one of its many stops, so no two may share a key, as 1|23 and 12|3 may.
    let mut winding = Grid::filled(size, WALL);
    RouteShape::Winding.route(size, 2, sampler).into_iter().for_each(|cell| winding[cell] = OPEN);
    let mazes = [
        (winding, [Cell::TOP_LEFT, size.bottom_right()]),
        (Grid::filled(size, OPEN), [Cell::TOP_LEFT, middle]),
        (serpentine(size, OPEN, WALL), [Cell::new(99, 0), Cell::TOP_LEFT]),
        (stairs, [Cell::TOP_LEFT, size.bottom_right()]),
        (cluttered, [Cell::new(49, 49), middle]),
    ];
    let with_ends = |(mut maze, ends): (Grid, _)| {
        set_ends(&mut maze, ends);
        maze
    };
    mazes.map(with_ends).into()
}

fn walks(grid: &Grid) -> Matrix {
    spread(grid, &ends(grid)[..1], |cell| grid[cell] == OPEN, &Direction::FOUR, &mut ()).costs
}

fn models() -> Vec<Model> {
    let rolls_over = |grid: &Grid| {
        Claim::of(is_covered(grid, &rolls(grid, &Direction::FOUR, &mut ()), ends(grid)[1]))
    };
    let on_foot = |grid: &Grid| Claim::of(walks(grid)[ends(grid)[1]].is_some());
    let moving = |grid: &Grid, moves: &[_]| Claim::of(can_stop(grid, moves));
    let mut all = vec![
        model(RollsOverGoal, rolls_over),
        model(NeverRolls, on_foot),
        // Halted by its own marks, the ball goes back and forth until it has stopped everywhere.
        model(VisitedAsWall, on_foot),
    ];
    all.extend(without_each(&Direction::FOUR, moving));
    all
}
