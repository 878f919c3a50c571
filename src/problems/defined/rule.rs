//! A rule written as expressions, and the path problem that it makes.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use anyhow::Result;

use super::methods::Methods;
use super::{Defined, Kind, borderline, mistakes, planting};
use crate::grid::{Cell, Cost, Direction, Grid, Route, Sampler, Size};
use crate::problems::expression::{Expression, Undefined};
use crate::problems::models::Model;
use crate::problems::{Alternative, Oracle, PathProblem, Problem};
use crate::search::{Algorithm, Entry, Paths, Rule, search};

/// One of a rule's keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Formula {
    Start,
    Step,
    Allowed,
}

impl Formula {
    pub fn key(self) -> &'static str {
        ["start", "step", "allowed"][self as usize]
    }

    pub fn variables(self) -> &'static [&'static str] {
        if self == Formula::Start { &["here"] } else { &["cost", "here", "there", "direction"] }
    }
}

pub struct Formulas {
    start: Expression,
    step: Expression,
    allowed: Option<Expression>,
    numbers: Vec<i64>,
    methods: OnceLock<Methods>,
}

/// Why a rule gives no cost.
#[derive(Clone, Copy)]
pub(super) enum Flaw {
    Undefined(Formula, Undefined),
    /// With the cost that a path starts at, or falls to.
    TooLow(Formula, Cost),
}

impl Formulas {
    pub fn new(start: Expression, step: Expression, allowed: Option<Expression>) -> Formulas {
        let numbers =
            [&start, &step].into_iter().chain(&allowed).flat_map(Expression::numbers).collect();
        Formulas { start, step, allowed, numbers, methods: OnceLock::new() }
    }

    pub(super) fn comparisons(&self) -> impl Iterator<Item = (Formula, &[Expression; 2])> {
        let allowed = self.allowed.iter().map(|allowed| (Formula::Allowed, allowed));
        let all =
            [(Formula::Start, &self.start), (Formula::Step, &self.step)].into_iter().chain(allowed);
        all.flat_map(|(formula, it)| {
            it.comparisons().into_iter().map(move |sides| (formula, sides))
        })
    }

    /// No cost is below 0, since -1 means that there is none.
    pub(super) fn begin(&self, here: i64) -> Result<Cost, Flaw> {
        match self.start.evaluate(&[here]) {
            Ok(cost) if cost < 0 => Err(Flaw::TooLow(Formula::Start, cost)),
            start => start.map_err(|why| Flaw::Undefined(Formula::Start, why)),
        }
    }

    #[inline(always)]
    pub(super) fn advance(
        &self,
        cost: Cost,
        here: i64,
        there: i64,
        direction: Direction,
    ) -> Result<Option<Cost>, Flaw> {
        let variables = &[cost, here, there, direction as i64 + 1];
        let allowed = self.allowed.as_ref().map_or(Ok(1), |allowed| allowed.evaluate(variables));
        if allowed.map_err(|why| Flaw::Undefined(Formula::Allowed, why))? == 0 {
            return Ok(None);
        }
        match self.step.evaluate(variables) {
            Ok(next) if next < cost => Err(Flaw::TooLow(Formula::Step, next)),
            step => step.map(Some).map_err(|why| Flaw::Undefined(Formula::Step, why)),
        }
    }
}

impl Kind for Formulas {
    fn oracle(problem: &Defined<Formulas>) -> Oracle<'_> {
        Oracle::Search(problem)
    }

    fn landmarks(&self) -> &[i64] {
        &self.numbers
    }

    fn plant(
        &self,
        palette: RangeInclusive<i64>,
        size: Size,
        route: &Route,
        sampler: &mut Sampler,
    ) -> Grid {
        match sampler.chance(25) {
            true => planting::blindly(palette, size, route, sampler),
            false => planting::by_rule(self, palette, size, route, sampler),
        }
    }
}

impl Rule for Defined<Formulas> {
    fn starts(&self, grid: &Grid) -> Vec<Entry> {
        let cost = self.judge.begin(grid[Cell::TOP_LEFT]).unwrap_or(0);
        vec![Entry { cost, cell: Cell::TOP_LEFT }]
    }

    fn step(&self, grid: &Grid, from: Entry, direction: Direction, to: Cell) -> Option<Cost> {
        self.judge.advance(from.cost, grid[from.cell], grid[to], direction).ok()?
    }
}

impl Defined<Formulas> {
    pub(super) fn methods(&self) -> &Methods {
        self.judge.methods.get_or_init(|| Methods::of(self))
    }
}

impl PathProblem for Defined<Formulas> {
    fn algorithms(&self) -> &'static [Algorithm] {
        self.methods().algorithms
    }

    fn alternatives(&self) -> &'static [Alternative] {
        self.methods().alternatives
    }

    /// With the heap, so that no answer rests on what sampling says of the other frontiers.
    fn solve(&self, grid: &Grid) -> Paths {
        search(grid, self, Algorithm::Heap, self.directions(), &mut ())
    }

    fn try_solve(&self, grid: &Grid) -> Result<Paths> {
        self.watched_search(grid).map_err(|unsound| unsound.of(self.id()))
    }

    fn examine(&self, grid: &Grid) -> Result<()> {
        self.examine_closely(grid).map_err(|unsound| unsound.of(self.id()))
    }

    fn borderline_grids(&self) -> Vec<Grid> {
        borderline::grids(self)
    }

    fn is_reversible(&self) -> bool {
        self.methods().is_reversible
    }

    fn allows_repeated_sweeps(&self) -> bool {
        *self.task.bounds.cells.end() <= 10_000
    }

    fn describe_step(&self, grid: &Grid, from: Entry, direction: Direction, to: Cell) -> String {
        // Where only the worst step counts, each is told by itself.
        let is_bottleneck = self.methods().is_bottleneck;
        let from = if is_bottleneck { Entry { cost: 0, ..from } } else { from };
        let effect = match self.step(grid, from, direction, to) {
            None => "is not allowed".into(),
            Some(cost) if is_bottleneck => format!("counts as {cost}"),
            Some(cost) if cost == from.cost => "adds nothing".into(),
            Some(cost) => format!("adds {}", cost - from.cost),
        };
        let (here, there) = (grid[from.cell], grid[to]);
        match self.arrow(here) {
            Some(pointing) => format!("points {pointing}, so going {direction} {effect}"),
            None => format!("the move {direction}, from {here} to {there}, {effect}"),
        }
    }

    fn models(&'static self) -> Vec<Model> {
        mistakes::of(self)
    }
}
