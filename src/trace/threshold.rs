//! The steps of the two methods that only ask whether the corners connect.

use serde::Serialize;

use crate::grid::{Cell, Cost, Grid, Table};
use crate::problems::PathProblem;
use crate::problems::threshold::{limits, steps_by_cost};

/// One round of a binary search on the answer.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Guess {
    pub low: Cost,
    pub high: Cost,
    pub limit: Cost,
    pub connected: bool,
}

impl Guess {
    /// Where the answer lies, once this round is over.
    pub fn narrowed(self) -> (Cost, Cost) {
        if self.connected { (self.low, self.limit) } else { (self.limit + 1, self.high) }
    }
}

/// A limit connects the corners exactly when it is at least the answer, so no flood need be run.
pub(super) fn guesses(problem: &dyn PathProblem, grid: &Grid, answer: Cost) -> Vec<Guess> {
    let guess = |(low, high): (Cost, Cost)| {
        let limit = low.midpoint(high);
        (low < high).then_some(Guess { low, high, limit, connected: limit >= answer })
    };
    let first = guess(limits(grid, problem));
    std::iter::successors(first, |last| guess(last.narrowed())).collect()
}

/// The step between two neighbours, as union-find opens it.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Link {
    pub cost: Cost,
    pub cells: [Cell; 2],
    /// False when the two were in one group already.
    pub joined: bool,
}

/// A union-find that remembers when each group was joined, so it can be asked about any step.
pub struct Unions {
    /// Those that were opened, up to the one that joins the corners.
    pub links: Vec<Link>,
    /// How many there are in the whole grid.
    pub total: usize,
    /// For a cell that has stopped standing for its group: what it was put under, and in which step.
    parents: Table<Option<(Cell, usize)>>,
    /// For a cell that has ever stood for several: the step in which it first did.
    founded: Table<Option<usize>>,
}

impl Unions {
    pub(super) fn new(problem: &dyn PathProblem, grid: &Grid) -> Unions {
        let links = steps_by_cost(grid, problem);
        let size = grid.size();
        let (parents, founded) = (Table::filled(size, None), Table::filled(size, None));
        let mut unions = Unions { links: Vec::new(), total: links.len(), parents, founded };
        let mut members = Table::filled(size, 1_u32);
        for ((cost, cells), step) in links.into_iter().zip(1..) {
            if unions.root(Cell::TOP_LEFT, step) == unions.root(size.bottom_right(), step) {
                break;
            }
            let [a, b] = cells.map(|cell| unions.root(cell, step));
            if a != b {
                // Paths cannot be shortened without losing the past; this keeps them short anyway.
                let (small, large) = if members[a] < members[b] { (a, b) } else { (b, a) };
                members[large] += members[small];
                unions.parents[small] = Some((large, step));
                unions.founded[large].get_or_insert(step);
            }
            unions.links.push(Link { cost, cells, joined: a != b });
        }
        unions
    }

    /// The cell that stands for this one's group after a step.
    pub fn root(&self, mut cell: Cell, step: usize) -> Cell {
        while let Some((parent, _)) = self.parents[cell].filter(|&(_, when)| when <= step) {
            cell = parent;
        }
        cell
    }

    /// The step in which a cell's group began; `None` while the cell is alone.
    pub fn group(&self, cell: Cell, step: usize) -> Option<usize> {
        self.founded[self.root(cell, step)].filter(|&when| when <= step)
    }
}
