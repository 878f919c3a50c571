//! The three ways to hold the cells that wait to be expanded.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Cost};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Algorithm {
    Queue,
    Deque,
    Heap,
}

impl Algorithm {
    pub fn name(self) -> &'static str {
        match self {
            Algorithm::Queue => "queue",
            Algorithm::Deque => "deque",
            Algorithm::Heap => "heap",
        }
    }
}

/// A cell and the cost of one path to it. Entries are ordered by cost, then row, then column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(Cost, usize, usize)", into = "(Cost, usize, usize)")]
pub struct Entry {
    pub cost: Cost,
    pub cell: Cell,
}

impl From<(Cost, usize, usize)> for Entry {
    fn from((cost, row, col): (Cost, usize, usize)) -> Entry {
        Entry { cost, cell: Cell { row, col } }
    }
}

impl From<Entry> for (Cost, usize, usize) {
    fn from(entry: Entry) -> (Cost, usize, usize) {
        (entry.cost, entry.cell.row, entry.cell.col)
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({},{},{})", self.cost, self.cell.row, self.cell.col)
    }
}

/// Where in the serving order a new entry goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Front,
    Back,
    /// Behind every smaller entry.
    Ascending,
    /// Behind every larger entry; only a mistaken heap does this.
    Descending,
}

pub trait Frontier {
    /// Adds an entry. `free` says that the step to it added nothing to the cost.
    fn push(&mut self, entry: Entry, free: bool) -> Place;
    fn pop(&mut self) -> Option<Entry>;
}

/// First come, first served. A cell may be expanded before its cost is final, and then again.
pub struct Queue(pub VecDeque<Entry>);

impl Frontier for Queue {
    fn push(&mut self, entry: Entry, _free: bool) -> Place {
        self.0.push_back(entry);
        Place::Back
    }

    fn pop(&mut self) -> Option<Entry> {
        self.0.pop_front()
    }
}

/// Free steps jump the queue. With steps of 0 or 1 that keeps it sorted, at no cost.
pub struct Deque(pub VecDeque<Entry>);

impl Frontier for Deque {
    fn push(&mut self, entry: Entry, free: bool) -> Place {
        if free {
            self.0.push_front(entry);
            Place::Front
        } else {
            self.0.push_back(entry);
            Place::Back
        }
    }

    fn pop(&mut self) -> Option<Entry> {
        self.0.pop_front()
    }
}

/// The cheapest first, so a cell's cost is final when it is first popped.
///
/// An entry is packed into one integer that sorts as (cost, row, column) does, because comparing is
/// most of what a heap does.
pub struct Heap(pub BinaryHeap<Reverse<i128>>);

impl Frontier for Heap {
    #[inline]
    fn push(&mut self, Entry { cost, cell }: Entry, _free: bool) -> Place {
        self.0.push(Reverse((cost as i128) << 64 | (cell.row as i128) << 32 | cell.col as i128));
        Place::Ascending
    }

    #[inline]
    fn pop(&mut self) -> Option<Entry> {
        let Reverse(key) = self.0.pop()?;
        Some(Entry {
            cost: (key >> 64) as Cost,
            cell: Cell::new((key >> 32) as u32 as usize, key as u32 as usize),
        })
    }
}
