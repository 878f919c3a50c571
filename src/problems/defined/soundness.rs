//! Holding a rule to what the search assumes: that a step never lowers the cost, and that arriving
//! more cheaply never makes a step dearer or forbidden.
//!
//! Only costs that a real path has are tried, so a rule is never refused for what cannot happen.

use std::cell::OnceCell;
use std::collections::VecDeque;

use itertools::Itertools;

use super::rule::{Flaw, Formula, Formulas};
use super::{Defined, Kind};
use crate::grid::{Cell, Cost, Direction, Grid, Sampler, Size, Table};
use crate::problems::expression::Undefined;
use crate::problems::{PathProblem, Problem, Shape};
use crate::search::{Algorithm, Entry, Paths, Rule, search};

/// A rule's fault, with an example.
pub struct Unsound {
    pub formula: Formula,
    pub cause: String,
}

impl Unsound {
    pub(super) fn of(self, problem: &str) -> anyhow::Error {
        anyhow::anyhow!(
            "the [rule] of problem {problem} is at fault, so there is no answer: {}",
            self.cause
        )
    }

    fn new(flaw: Flaw, place: &str) -> Unsound {
        let (formula, fault, advice) = match flaw {
            Flaw::Undefined(formula, why @ Undefined::Overflow) => {
                (formula, why.to_string(), "use smaller values or a smaller grid")
            }
            Flaw::Undefined(formula, why) => {
                (formula, why.to_string(), "change the divisor, or the values that the grid allows")
            }
            Flaw::TooLow(Formula::Start, cost) => {
                (Formula::Start, format!("gives {cost}"), "a cost is never below 0, so change it")
            }
            Flaw::TooLow(formula, cost) => (
                formula,
                format!("lowers the cost to {cost}"),
                "it gives the whole new cost, as cost + 1 does, and that may never fall. Change it, or use a reference",
            ),
        };
        Unsound { formula, cause: format!("{} {fault} {place}; {advice}", formula.key()) }
    }
}

fn at(grid: &Grid, from: Entry, direction: Direction, to: Cell) -> String {
    let (Entry { cost, cell }, here, there) = (from, grid[from.cell], grid[to]);
    format!(
        "on {}, moving {direction} from {cell} with cost = {cost}, here = {here} and there = {there}",
        grid.brief()
    )
}

/// A rule that keeps the first flaw that the search meets.
struct Watched<'a> {
    problem: &'a Defined<Formulas>,
    flaw: OnceCell<Unsound>,
}

impl Rule for Watched<'_> {
    fn starts(&self, grid: &Grid) -> Vec<Entry> {
        self.problem.starts(grid)
    }

    fn step(&self, grid: &Grid, from: Entry, direction: Direction, to: Cell) -> Option<Cost> {
        let step = self.problem.judge.advance(from.cost, grid[from.cell], grid[to], direction);
        let keep =
            |flaw| self.flaw.get_or_init(|| Unsound::new(flaw, &at(grid, from, direction, to)));
        step.map_err(keep).ok()?
    }
}

impl Defined<Formulas> {
    /// Tries the rule on many grids, the smallest first. Gives the highest answer that it met.
    pub fn check(&self) -> Result<Cost, Unsound> {
        let (mut sampler, bounds) = (Sampler::new(0, 1), self.bounds());
        for grid in self.samples(300).iter().sorted_by_key(|grid| grid.size().area()) {
            self.try_dearer_ways(grid, 6)?;
        }
        let Size { rows, cols } = bounds.largest();
        let size = bounds.fit(Size::new(rows.min(100), cols.min(100)));
        let shapes =
            [Shape::Extremes, Shape::Snake].map(|it| it.generate(self, size, &mut sampler));
        let mut noise = Grid::from_fn(size, |_| sampler.value(bounds.values.clone()));
        let mut highest = Grid::filled(bounds.largest(), *bounds.values.end());
        [&mut noise, &mut highest].into_iter().for_each(|grid| self.repair(grid));
        let mut most = self.answer(&highest, &self.watched_search(&highest)?.costs);
        for grid in shapes.iter().chain([&noise]) {
            most = most.max(self.answer(grid, &self.try_dearer_ways(grid, 2)?.costs));
        }
        Ok(most)
    }

    /// Small grids: half from the generator, and half of the values that the rule singles out.
    pub(super) fn samples(&self, count: usize) -> Vec<Grid> {
        let (mut sampler, bounds) = (Sampler::new(0, 0), self.bounds());
        let (low, high) = bounds.values.clone().into_inner();
        let marked =
            self.judge.landmarks().iter().flat_map(|&it| [it, -it, it.saturating_add(low)]);
        let near = |it: i64| it.saturating_sub(1)..=it.saturating_add(1);
        let notable = [low, high, 0].into_iter().chain(marked).flat_map(near).unique();
        let notable = notable.filter(|value| bounds.values.contains(value)).collect_vec();
        let draw = |place: usize| {
            let sides = if place.is_multiple_of(2) { 2..=7 } else { 1..=3 };
            let size = bounds.fit(Size::new(sampler.count(sides.clone()), sampler.count(sides)));
            if place.is_multiple_of(2) {
                return sampler.pick(&Shape::MIX).generate(self, size, &mut sampler);
            }
            let mut grid = Grid::from_fn(size, |_| sampler.pick(&notable));
            self.repair(&mut grid);
            grid
        };
        (0..count).map(draw).collect()
    }

    pub(super) fn watched_search(&self, grid: &Grid) -> Result<Paths, Unsound> {
        self.judge
            .begin(grid[Cell::TOP_LEFT])
            .map_err(|flaw| Unsound::new(flaw, &format!("on {}", grid.brief())))?;
        let rule = Watched { problem: self, flaw: OnceCell::new() };
        let paths = search(grid, &rule, Algorithm::Heap, self.directions(), &mut ());
        rule.flaw.into_inner().map_or(Ok(paths), Err)
    }

    pub(super) fn examine_closely(&self, grid: &Grid) -> Result<(), Unsound> {
        self.try_dearer_ways(grid, (20_000 / grid.size().area()).clamp(3, 200)).map(drop)
    }

    /// Comes to each cell at up to `each` costs, and holds every step to that from the least.
    fn try_dearer_ways(&self, grid: &Grid, each: usize) -> Result<Paths, Unsound> {
        let paths = self.watched_search(grid)?;
        let mut seen = Table::filled(grid.size(), Vec::new());
        let mut waiting = VecDeque::from(self.starts(grid));
        while let Some(from) = waiting.pop_front() {
            let best = Entry { cost: paths.costs[from.cell].unwrap_or(from.cost), ..from };
            for direction in Direction::FOUR {
                let Some(to) = grid.neighbour(from.cell, direction) else { continue };
                let place = || at(grid, from, direction, to);
                let cost = match self.judge.advance(from.cost, grid[from.cell], grid[to], direction)
                {
                    // No right search follows a dear path so far.
                    Ok(None) | Err(Flaw::Undefined(_, Undefined::Overflow)) => continue,
                    Ok(Some(cost)) => cost,
                    Err(flaw) => return Err(Unsound::new(flaw, &place())),
                };
                let from_best = self.step(grid, best, direction, to);
                if best.cost < from.cost && from_best.is_none_or(|own| own > cost) {
                    return Err(punishes_thrift(&place(), cost, best.cost, from_best));
                }
                if seen[to].len() < each && !seen[to].contains(&cost) {
                    seen[to].push(cost);
                    waiting.push_back(Entry { cost, cell: to });
                }
            }
        }
        Ok(paths)
    }
}

fn punishes_thrift(place: &str, gives: Cost, less: Cost, instead: Option<Cost>) -> Unsound {
    let (formula, what, outcome) = match instead {
        Some(cost) => (Formula::Step, "dearer", format!("gives {cost}")),
        None => (Formula::Allowed, "forbidden", "is not allowed".into()),
    };
    let cause = format!(
        "arriving more cheaply makes a step {what}: {place} gives {gives}, but with cost = {less} it {outcome}; a search keeps only the least cost of each cell, so change the rule, or use a reference"
    );
    Unsound { formula, cause }
}
