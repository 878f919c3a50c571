//! What a search reports as it goes.

use super::{Entry, Place};
use crate::grid::{Cell, Cost};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Push {
        entry: Entry,
        place: Place,
    },
    /// A step begins. A method without a frontier reports each cell that it turns to this way.
    Pop {
        entry: Entry,
    },
    /// A cell takes a new cost, by way of `from` unless it is a start.
    Improve {
        entry: Entry,
        from: Option<Cell>,
        old: Option<Cost>,
    },
    /// The entry just popped is not expanded.
    Skip {
        entry: Entry,
    },
}

pub trait Tracer {
    fn note(&mut self, event: Event);
}

/// Listens to nothing, and compiles to nothing.
impl Tracer for () {
    #[inline]
    fn note(&mut self, _event: Event) {}
}

impl<F: FnMut(Event)> Tracer for F {
    fn note(&mut self, event: Event) {
        self(event);
    }
}

/// Counts the work done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Tally {
    pub pushes: usize,
    pub pops: usize,
    /// Pops of outdated entries.
    pub skipped: usize,
}

impl Tracer for Tally {
    fn note(&mut self, event: Event) {
        match event {
            Event::Push { .. } => self.pushes += 1,
            Event::Pop { .. } => self.pops += 1,
            Event::Skip { .. } => self.skipped += 1,
            Event::Improve { .. } => {}
        }
    }
}
