//! The one shortest-path search behind every problem.
//!
//! Assumes that a step never lowers the cost, and that arriving somewhere more cheaply never makes
//! the next step dearer. With V cells it costs O(V log V) with a heap, O(V) with a deque (steps must
//! cost 0 or 1), and O(V²) at worst with a plain queue, which may expand a cell many times.

mod frontier;
#[cfg(test)]
pub mod replay;
mod run;
mod tracer;

use std::collections::{BinaryHeap, VecDeque};

pub use frontier::{Algorithm, Entry, Place};
use frontier::{Deque, Frontier, Heap, Queue};
pub use run::{Change, Run};
pub use tracer::{Event, Tally, Tracer};

use crate::grid::{Cell, Cost, Direction, Grid, Matrix, Table};

/// How a problem lets a path begin and go on.
pub trait Rule {
    /// Where paths begin, and what they have cost by then.
    fn starts(&self, _grid: &Grid) -> Vec<Entry> {
        vec![Entry { cost: 0, cell: Cell::TOP_LEFT }]
    }

    /// The moves allowed, in the order they are usually tried.
    fn directions(&self) -> &'static [Direction] {
        &Direction::FOUR
    }

    /// What a path costs once it has moved on from `from` to its neighbour `to`, if it may.
    fn step(&self, grid: &Grid, from: Entry, direction: Direction, to: Cell) -> Option<Cost>;
}

/// The best way to every cell.
pub struct Paths {
    pub costs: Matrix,
    /// The last move of each best path.
    arrived_by: Table<Option<Direction>>,
}

impl Paths {
    /// A best path to `goal` from a start, both included.
    pub fn to(&self, goal: Cell) -> Option<Vec<Cell>> {
        self.costs[goal]?;
        let before = |&cell: &Cell| self.costs.neighbour(cell, self.arrived_by[cell]?.opposite());
        let mut path: Vec<Cell> = std::iter::successors(Some(goal), before).collect();
        path.reverse();
        Some(path)
    }
}

/// Finds the least cost of every cell, trying neighbours in the given order.
pub fn search(
    grid: &Grid,
    rule: &(impl Rule + ?Sized),
    algorithm: Algorithm,
    order: &[Direction],
    tracer: &mut (impl Tracer + ?Sized),
) -> Paths {
    match algorithm {
        Algorithm::Queue => explore(grid, rule, Queue(VecDeque::new()), order, tracer),
        Algorithm::Deque => explore(grid, rule, Deque(VecDeque::new()), order, tracer),
        Algorithm::Heap => explore(grid, rule, Heap(BinaryHeap::new()), order, tracer),
    }
}

/// The three algorithms differ only in which entry the frontier serves next.
fn explore(
    grid: &Grid,
    rule: &(impl Rule + ?Sized),
    mut frontier: impl Frontier,
    order: &[Direction],
    tracer: &mut (impl Tracer + ?Sized),
) -> Paths {
    let mut costs: Matrix = Table::filled(grid.size(), None);
    let mut arrived_by = Table::filled(grid.size(), None);

    for start in rule.starts(grid) {
        costs[start.cell] = Some(start.cost);
        tracer.note(Event::Improve { entry: start, from: None, old: None });
        let place = frontier.push(start, false);
        tracer.note(Event::Push { entry: start, place });
    }

    // Invariant: each known cost belongs to a real path, and each cell whose cost has not yet been
    // offered to its neighbours is on the frontier. So an empty frontier means no path was missed.
    while let Some(here) = frontier.pop() {
        tracer.note(Event::Pop { entry: here });
        if costs[here.cell] != Some(here.cost) {
            // A cheaper way here was found after this entry was pushed.
            tracer.note(Event::Skip { entry: here });
            continue;
        }
        for &direction in order {
            let Some(cell) = grid.neighbour(here.cell, direction) else { continue };
            let Some(cost) = rule.step(grid, here, direction, cell) else { continue };
            let (next, old) = (Entry { cost, cell }, costs[cell]);
            if old.is_none_or(|old| cost < old) {
                costs[cell] = Some(cost);
                arrived_by[cell] = Some(direction);
                tracer.note(Event::Improve { entry: next, from: Some(here.cell), old });
                let place = frontier.push(next, cost == here.cost);
                tracer.note(Event::Push { entry: next, place });
            }
        }
    }
    Paths { costs, arrived_by }
}
