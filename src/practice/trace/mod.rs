//! One grid, solved in a way that can be watched: by a right method, and perhaps a faulty one.

mod faulty;
mod parting;

mod threshold;
mod work;

#[cfg(test)]
mod tests;

pub use faulty::Faulty;
pub use parting::Difference;

pub use threshold::{Probe, Unions};
pub use work::Work;

use crate::bank::{CaseStudy, Entry, Mistake};
use crate::grid::{Cell, Cost, Direction, Grid, Matrix, Table};
use crate::problems::Problem;
use crate::problems::models::sweep::{Sweeper, Visit};
use crate::search::{Algorithm, Run};

/// A right way to solve a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Search(Algorithm),
    BinarySearch,
    UnionFind,
    /// One sweep in reading order, where paths only move right and down.
    TwoLoops,
}

impl Method {
    /// Those that solve a problem, best first.
    pub fn all(problem: &dyn Problem) -> Vec<Method> {
        let offered = |method: &Method| {
            problem.alternatives().iter().any(|alternative| alternative.name == method.name())
        };
        let searches = problem.algorithms().iter().copied().map(Method::Search);
        searches
            .chain(
                [Method::BinarySearch, Method::UnionFind, Method::TwoLoops]
                    .into_iter()
                    .filter(offered),
            )
            .collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Method::Search(algorithm) => algorithm.name(),
            Method::BinarySearch => "binary-search",
            Method::UnionFind => "union-find",
            Method::TwoLoops => "two-loops",
        }
    }
}

/// What the user asked for. Whatever is left out is chosen to suit the rest.
#[derive(Clone, Default)]
pub struct Wish<'a> {
    pub method: Option<Method>,
    /// Each of the problem's directions, once.
    pub order: Option<Vec<Direction>>,
    pub mistake: Option<&'a Mistake>,
    /// The case study that the grid comes from.
    pub case: Option<&'a CaseStudy>,
}

impl Wish<'_> {
    /// The case study that shows the wish best. With a mistake, only one that exposes it will do.
    pub fn fitting_case<'a>(&self, entry: &'a Entry) -> Option<&'a CaseStudy> {
        let exposes = |case: &&CaseStudy| {
            self.mistake.is_none_or(|mistake| case.mistake.as_ref() == Some(&mistake.id))
        };
        let method = self.method.unwrap_or(Method::all(entry.problem)[0]);
        let misfit = |case: &&CaseStudy| {
            let order = self.order.as_ref().is_some_and(|order| order != case.order(entry.problem));
            let algorithm = Method::Search(case.algorithm(entry.problem)) != method;
            (self.method.is_some() && algorithm, order, algorithm)
        };
        entry.cases.iter().filter(exposes).min_by_key(misfit)
    }
}

/// The steps of a right method.
pub enum Working {
    Search(Run),
    Probes(Vec<Probe>),
    Unions(Unions),
}

pub struct Trace<'a> {
    pub entry: &'a Entry,
    pub grid: &'a Grid,
    pub case: Option<&'a CaseStudy>,
    pub truth: Matrix,
    pub answer: Cost,
    pub method: Method,
    pub order: Vec<Direction>,
    pub right: Working,
    pub faulty: Option<Faulty<'a>>,
}

impl<'a> Trace<'a> {
    pub fn new(entry: &'a Entry, grid: &'a Grid, wish: Wish<'a>) -> Trace<'a> {
        let problem = entry.problem;
        let truth = problem.solve(grid).costs;
        let answer = problem.answer(grid, &truth);
        let mut faulty = Faulty::choose(entry, grid, answer, &wish);
        let method = (faulty.as_ref().and_then(|faulty| faulty.counterpart(problem)))
            .or(wish.method)
            .or(wish.case.map(|case| Method::Search(case.algorithm(problem))))
            .unwrap_or(Method::all(problem)[0]);
        let order = (faulty.as_ref().and_then(|faulty| faulty.order(problem)))
            .or(wish.order.as_deref())
            .or(wish.case.map(|case| case.order(problem)))
            .unwrap_or(problem.directions())
            .to_vec();
        let right = match method {
            Method::Search(algorithm) => Working::Search(
                Run::record(|tracer| work::search(problem, grid, algorithm, &order, tracer)).0,
            ),
            Method::TwoLoops => Working::Search(
                Run::record(|tracer| {
                    Sweeper::new(grid, problem, tracer).sweep(grid.cells(), Visit::Pull, tracer)
                })
                .0,
            ),
            Method::BinarySearch => Working::Probes(threshold::probes(problem, grid, answer)),
            Method::UnionFind => Working::Unions(Unions::new(problem, grid)),
        };
        if let (Some(faulty), Working::Search(right)) = (&mut faulty, &right) {
            faulty.part_from(right, problem.goal(grid.size()));
        }
        Trace { entry, grid, case: wish.case, truth, answer, method, order, right, faulty }
    }

    /// The faulty method, if it has steps to show: then they are the trace's steps.
    pub fn leading(&self) -> Option<&Faulty<'a>> {
        self.faulty.as_ref().filter(|faulty| faulty.run.len() > 0)
    }

    /// How many steps there are to see, not counting the start, which is step 0.
    pub fn len(&self) -> usize {
        self.leading().map_or(self.right_len(), |faulty| faulty.run.len())
    }

    pub fn right_len(&self) -> usize {
        match &self.right {
            Working::Search(run) => run.len(),
            Working::Probes(probes) => probes.len(),
            Working::Unions(unions) => unions.links.len(),
        }
    }

    /// Where to stop unless asked for more: where the two methods part, or else at the end.
    pub fn stop(&self) -> usize {
        match &self.faulty {
            Some(Faulty { parting: Some(parting), run, .. }) if run.len() > 0 => parting.step,
            Some(faulty) if faulty.is_beyond_following() => 0,
            _ => self.len(),
        }
    }

    /// What the right method knows of a cell after a step. A method that only asks what is
    /// connected knows the cells that it has connected to the start.
    pub fn cost(&self, cell: Cell, step: usize) -> Option<Cost> {
        let limit = |probes: &[Probe]| probes.get(step.checked_sub(1)?).map(|probe| probe.limit);
        match &self.right {
            Working::Search(run) => run.cost(cell, step),
            Working::Probes(probes) => self.truth[cell].filter(|&cost| Some(cost) <= limit(probes)),
            Working::Unions(unions) => self.truth[cell]
                .filter(|_| unions.root(cell, step) == unions.root(Cell::TOP_LEFT, step)),
        }
    }

    pub fn matrix(&self, step: usize) -> Matrix {
        Table::from_fn(self.grid.size(), |cell| self.cost(cell, step))
    }

    /// The case study, if its notes describe these very steps.
    pub fn followed_case(&self) -> Option<&'a CaseStudy> {
        let problem = self.entry.problem;
        self.case.filter(|case| {
            self.faulty.is_none()
                && Method::Search(case.algorithm(problem)) == self.method
                && case.order(problem) == self.order
        })
    }
}
