//! Mistakes as running code.
//!
//! A mistake is a family: neighbour order and tie-breaking change what a wrong program returns, so
//! each combination is a model of its own. The files below hold methods that suit any problem.

pub mod families;
pub mod flawed_search;
mod pending;
pub mod sweep;
pub mod walk;

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::{PathProblem, Problem};
use crate::grid::{Cell, Cost, Direction, Grid, Matrix};
use crate::search::{Algorithm, Entry, Rule, Tracer};

/// What a model predicts that a program with its mistake does on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Claim {
    Answer(Cost),
    /// It never finds the goal, and returns whatever it uses for infinity or failure.
    Unreached,
    /// It hangs or crashes.
    Fails,
    /// It returns something, but the model cannot say what.
    Finishes,
    /// The model ran out of steps and predicts nothing.
    Unknown,
}

impl Claim {
    /// Whether a program that does this is certainly wrong.
    pub fn is_wrong(self, expected: Cost) -> bool {
        match self {
            Claim::Answer(answer) => answer != expected,
            Claim::Unreached => expected >= 0,
            Claim::Fails => true,
            Claim::Finishes | Claim::Unknown => false,
        }
    }
}

pub struct Prediction {
    pub claim: Claim,
    /// The costs from the start that the method leaves behind, if it keeps any.
    pub matrix: Option<Matrix>,
}

impl Prediction {
    /// The attempt of a method that reads its answer off a finished matrix.
    pub fn from_matrix(problem: &dyn PathProblem, grid: &Grid, matrix: Matrix) -> Prediction {
        let unreached = problem.goal(grid.size()).is_some_and(|goal| matrix[goal].is_none());
        let claim =
            if unreached { Claim::Unreached } else { Claim::Answer(problem.answer(grid, &matrix)) };
        Prediction { claim, matrix: Some(matrix) }
    }
}

impl From<Claim> for Prediction {
    fn from(claim: Claim) -> Prediction {
        Prediction { claim, matrix: None }
    }
}

type Predict = dyn Fn(&Grid, &mut dyn Tracer) -> Prediction + Send + Sync;

pub struct Model {
    /// The id under which the bank explains it.
    pub mistake: &'static str,
    /// What sets it apart within its family, such as "never moves up"; may be empty.
    pub detail: String,
    /// The frontier that it uses, if it is a search.
    pub algorithm: Option<Algorithm>,
    /// The order in which it tries neighbours, if that changes its result.
    pub order: Option<Vec<Direction>>,
    /// Whether it is named only when no other mistake fits as well.
    pub yields: bool,
    method: Box<Predict>,
}

impl Model {
    pub fn new(
        mistake: &'static str,
        method: impl Fn(&Grid, &mut dyn Tracer) -> Prediction + Send + Sync + 'static,
    ) -> Model {
        Model {
            mistake,
            detail: String::new(),
            algorithm: None,
            order: None,
            yields: false,
            method: Box::new(method),
        }
    }

    pub fn detailed(self, detail: impl Into<String>) -> Model {
        Model { detail: detail.into(), ..self }
    }

    pub fn run(&self, grid: &Grid) -> Prediction {
        self.trace(grid, &mut ())
    }

    pub fn trace(&self, grid: &Grid, tracer: &mut dyn Tracer) -> Prediction {
        (self.method)(grid, tracer)
    }
}

/// A list of models for each problem, built when first wanted. Two banks may use one id, so the key
/// has the problem's address too.
pub type PerProblem = Mutex<BTreeMap<(&'static str, usize), &'static [Model]>>;

/// A problem with no cost matrix has none.
pub fn cached(
    cache: &PerProblem,
    problem: &'static dyn Problem,
    build: fn(&'static dyn PathProblem) -> Vec<Model>,
) -> &'static [Model] {
    let Some(paths) = problem.paths() else { return &[] };
    let mut cache = cache.lock().unwrap_or_else(PoisonError::into_inner);
    cache
        .entry((problem.id(), std::ptr::from_ref(problem).addr()))
        .or_insert_with(|| build(paths).leak())
}

/// Every model of a problem.
pub fn of(problem: &'static dyn Problem) -> &'static [Model] {
    static BUILT: PerProblem = Mutex::new(BTreeMap::new());
    cached(&BUILT, problem, PathProblem::models)
}

/// The models of one mistake, plainest first.
pub fn family(problem: &'static dyn Problem, mistake: &str) -> Vec<&'static Model> {
    of(problem).iter().filter(|model| model.mistake == mistake).collect()
}

/// Up to `each` models of every mistake, spread over its family, for when running all is too slow.
pub fn representatives(problem: &'static dyn Problem, each: usize) -> Vec<&'static Model> {
    let families = of(problem).chunk_by(|a, b| a.mistake == b.mistake);
    families.flat_map(|family| family.iter().step_by(family.len().div_ceil(each))).collect()
}

type StepRule = dyn Fn(&Grid, Entry, Direction, Cell) -> Option<Cost> + Send + Sync;
type Starts = fn(&Grid) -> Vec<Entry>;

/// A problem's rule with a part of it misunderstood.
#[derive(Clone)]
pub struct Misread {
    pub problem: &'static dyn PathProblem,
    step: Option<std::sync::Arc<StepRule>>,
    starts: Option<Starts>,
}

impl Misread {
    /// The rule as it really is, until a part is replaced.
    pub fn of(problem: &'static dyn PathProblem) -> Misread {
        Misread { problem, step: None, starts: None }
    }

    pub fn stepping(
        self,
        step: impl Fn(&Grid, Entry, Direction, Cell) -> Option<Cost> + Send + Sync + 'static,
    ) -> Misread {
        Misread { step: Some(std::sync::Arc::new(step)), ..self }
    }

    pub fn starting(self, starts: Starts) -> Misread {
        Misread { starts: Some(starts), ..self }
    }
}

impl Rule for Misread {
    fn starts(&self, grid: &Grid) -> Vec<Entry> {
        self.starts.map_or_else(|| self.problem.starts(grid), |starts| starts(grid))
    }

    fn directions(&self) -> &'static [Direction] {
        self.problem.directions()
    }

    fn step(&self, grid: &Grid, from: Entry, direction: Direction, to: Cell) -> Option<Cost> {
        match &self.step {
            Some(step) => step(grid, from, direction, to),
            None => self.problem.step(grid, from, direction, to),
        }
    }
}

/// The orders in which people list these directions: every one for up to four, and for eight the
/// rotations of reading order and of the compass.
pub fn orders(directions: &[Direction]) -> Vec<Vec<Direction>> {
    use Direction::*;
    if directions.len() > 4 {
        let reading = [UpLeft, Up, UpRight, Left, Right, DownLeft, Down, DownRight];
        let compass = [Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft];
        let rotations = (0..8).map(|turn| [&compass[turn..], &compass[..turn]].concat());
        let forwards = [directions.to_vec(), reading.to_vec()].into_iter().chain(rotations);
        return forwards
            .flat_map(|order| [order.clone(), order.into_iter().rev().collect()])
            .collect();
    }
    if directions.len() <= 1 {
        return vec![directions.to_vec()];
    }
    let starting_with = |first: &Direction| {
        let rest: Vec<Direction> =
            directions.iter().copied().filter(|other| other != first).collect();
        orders(&rest).into_iter().map(|order| [vec![*first], order].concat()).collect::<Vec<_>>()
    };
    directions.iter().flat_map(starting_with).collect()
}
