//! How much work each frontier and neighbour order does on a grid.

use std::cell::Cell as Counter;
use std::ops::RangeInclusive;

use super::{Method, Trace};
use crate::grid::{Cell, Cost, Direction, Grid};
use crate::problems::{PathProblem, models};
use crate::search::{self, Algorithm, Entry, Event, Rule, Tally, Tracer};

/// A plain queue can be quadratic, so a search is starved once it has popped this many entries.
const MOST_POPS: usize = 15_000_000;
/// Every neighbour order is tried on grids up to this size.
const CHEAP_CELLS: usize = 900;

/// A problem's rule, which allows no move once too much has been popped.
struct Capped<'a> {
    rule: &'a dyn Rule,
    pops: Counter<usize>,
}

impl Rule for Capped<'_> {
    fn starts(&self, grid: &Grid) -> Vec<Entry> {
        self.rule.starts(grid)
    }

    fn step(&self, grid: &Grid, from: Entry, direction: Direction, to: Cell) -> Option<Cost> {
        self.rule.step(grid, from, direction, to).filter(|_| self.pops.get() < MOST_POPS)
    }
}

/// The real search, within that cap.
pub(super) fn search(
    problem: &dyn PathProblem,
    grid: &Grid,
    algorithm: Algorithm,
    order: &[Direction],
    tracer: &mut dyn Tracer,
) {
    let rule = Capped { rule: problem, pops: Counter::new(0) };
    search::search(grid, &rule, algorithm, order, &mut |event| {
        rule.pops.update(|pops| pops + usize::from(matches!(event, Event::Pop { .. })));
        tracer.note(event);
    });
}

pub struct Workload {
    /// Each frontier that solves the problem, with the trace's order.
    pub frontiers: Vec<(Algorithm, Tally)>,
    /// For the trace's own frontier, on a small grid: the pushes in the usual order, and the range
    /// of pushes over all the orders that people use.
    pub orders: Option<(usize, RangeInclusive<usize>)>,
}

impl Workload {
    /// Whether the search was stopped, so that its real counts are higher.
    pub fn was_stopped(tally: Tally) -> bool {
        tally.pops >= MOST_POPS
    }
}

impl Trace<'_> {
    pub fn work(&self) -> Workload {
        let problem = self.problem;
        let tally = |algorithm, order: &[Direction]| {
            let mut tally = Tally::default();
            search(problem, self.grid, algorithm, order, &mut tally);
            tally
        };
        let orders = match self.method {
            Method::Search(algorithm) if self.grid.size().area() <= CHEAP_CELLS => {
                let pushes = |order: &[Direction]| tally(algorithm, order).pushes;
                let own = pushes(&self.order);
                let all =
                    models::orders(problem.directions()).into_iter().map(|order| pushes(&order));
                let (least, most) = all.fold((own, own), |(a, b), n| (a.min(n), b.max(n)));
                Some((pushes(problem.directions()), least..=most))
            }
            _ => None,
        };
        let frontiers = problem.algorithms().iter().map(|&each| (each, tally(each, &self.order)));
        Workload { frontiers: frontiers.collect(), orders }
    }
}
