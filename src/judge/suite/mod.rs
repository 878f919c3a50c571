//! Which grids a solution is graded on.

mod busy;
mod edges;
mod expose;
mod extra;
mod fair;
mod hard;
mod large;
mod random;
mod select;
#[cfg(test)]
mod tests;
pub mod traps;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use busy::busy_grid;
pub use edges::small_edges;
pub use expose::{exposing, exposing_all};
pub use extra::{hard_grids, mutate, probe_pool};
pub use fair::fair_part;
use fair::is_fair;
pub use hard::HardShape;
pub use random::{RANDOM_CASES, holding, random_grids};
use select::Tier;

use crate::bank::BankEntry;
use crate::grid::{Answer, Grid, Sampler};
use crate::problems::Problem;
use crate::problems::case_files::{self, CaseFiles};

/// Where a case came from. Numbers count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Example(usize),
    CaseStudy(usize),
    Edge,
    Generated,
    Random,
    FailedBefore,
    /// The user typed it.
    Own,
    File(PathBuf),
}

#[derive(Clone, Debug)]
pub struct Case {
    pub origin: Origin,
    pub grid: Grid,
    pub expected: Answer,
    /// If not, a solution that runs out of time or memory on it may pass a fair part of it instead.
    pub timed: bool,
}

impl Case {
    pub(super) fn new(
        problem: &'static dyn Problem,
        origin: Origin,
        grid: Grid,
    ) -> anyhow::Result<Case> {
        Ok(Case { origin, expected: problem.expected(&grid)?, grid, timed: true })
    }
}

/// Cases are made or read as they are needed, so an early failure is reported at once.
pub type Cases<'a> = Box<dyn Iterator<Item = anyhow::Result<Case>> + Send + 'a>;

#[derive(Clone, Debug)]
pub struct Suite {
    /// Grids that this user has failed before.
    first: Vec<Grid>,
    body: Body,
    /// Whether small random grids follow.
    pub(super) goes_on: bool,
    /// The body's cases on one seed, where they have been made already.
    made: Option<(u64, Arc<[Case]>)>,
}

#[derive(Clone, Debug)]
enum Body {
    Standard {
        cases: usize,
    },
    Examples {
        cases: usize,
    },
    Folder(Vec<CaseFiles>),
    Own(Grid),
    /// The same, where no smaller grid is wanted.
    Just(Grid),
}

impl Suite {
    pub const USUAL_CASES: usize = 400;

    fn of(body: Body) -> Suite {
        Suite { first: Vec::new(), body, goes_on: false, made: None }
    }

    /// Examples, case studies, edge cases and then generated grids, small before large.
    pub fn standard(cases: usize) -> Suite {
        Suite::of(Body::Standard { cases })
    }

    /// What "accepted" means unless the user says otherwise.
    pub fn whole() -> Suite {
        Suite { goes_on: true, ..Suite::standard(Suite::USUAL_CASES) }
    }

    /// A problem that has none gets its smallest edge case.
    pub fn examples(entry: &BankEntry) -> Suite {
        Suite::of(Body::Examples { cases: entry.examples.len().max(1) })
    }

    /// The `.in` files of a folder, each with its `.out` or `.ans`; at most `most` of them.
    pub fn folder(folder: &Path, most: usize) -> anyhow::Result<Suite> {
        let files = case_files::list(folder)?.into_iter().take(most).collect();
        Ok(Suite::of(Body::Folder(files)))
    }

    pub fn own(grid: Grid) -> Suite {
        Suite::of(Body::Own(grid))
    }

    pub fn just(grid: Grid) -> Suite {
        Suite::of(Body::Just(grid))
    }

    /// The same with its cases made once, for many solutions, unless they are too large to keep.
    pub fn made(self, entry: &BankEntry, seed: u64) -> anyhow::Result<Suite> {
        const MOST_CELLS: usize = 8_000_000;
        let (mut cases, mut cells) = (Vec::new(), 0);
        for case in self.cases(entry, seed).skip(self.first.len()) {
            let case = case?;
            cells += case.grid.size().area();
            if cells > MOST_CELLS {
                break;
            }
            cases.push(case);
        }
        Ok(Suite { made: (cells <= MOST_CELLS).then(|| (seed, cases.into())), ..self })
    }

    /// The default suite, with its cases if this one has made them.
    pub(super) fn usual(&self) -> Suite {
        let is_same = matches!(self.body, Body::Standard { cases: Suite::USUAL_CASES });
        Suite { made: self.made.clone().filter(|_| is_same), ..Suite::whole() }
    }

    /// Tries these grids before any other. One that the problem does not allow is left out.
    pub fn preceded_by(self, entry: &BankEntry, mut first: Vec<Grid>) -> Suite {
        first.retain(|grid| entry.problem.is_legal(grid));
        Suite { first, ..self }
    }

    /// Whether to go beyond a failing case. Running the examples is free in a round, so it does not
    /// give the diagnosis away.
    pub(super) fn digs(&self) -> bool {
        !matches!(self.body, Body::Examples { .. } | Body::Just(_))
    }

    /// Whether it is the judge's own, made now or exported earlier.
    pub(super) fn is_standard(&self) -> bool {
        match &self.body {
            Body::Folder(all) => all.iter().all(|files| case_files::is_exported(&files.input)),
            body => matches!(body, Body::Standard { .. }),
        }
    }

    /// Whether it holds nothing that the default suite lacks.
    pub(super) fn is_usual(&self) -> bool {
        self.first.is_empty()
            && matches!(self.body, Body::Standard { cases: ..=Suite::USUAL_CASES })
    }

    pub(super) fn len(&self) -> usize {
        self.first.len()
            + match &self.body {
                Body::Standard { cases } | Body::Examples { cases } => *cases,
                Body::Folder(files) => files.len(),
                Body::Own(_) | Body::Just(_) => 1,
            }
    }

    pub fn cases<'a>(&'a self, entry: &'a BankEntry, seed: u64) -> Cases<'a> {
        let problem = entry.problem;
        let first = self.first.iter().map(move |grid| {
            let timed = is_fair(problem, grid);
            Ok(Case { timed, ..Case::new(problem, Origin::FailedBefore, grid.clone())? })
        });
        if let Some((_, made)) = self.made.as_ref().filter(|(own, _)| *own == seed) {
            return Box::new(first.chain(made.iter().cloned().map(Ok)));
        }
        let body: Cases = match &self.body {
            Body::Standard { cases } => Box::new(standard(entry, seed, *cases)),
            Body::Examples { cases } => Box::new(answered(problem, fixed(entry)).take(*cases)),
            Body::Folder(all) => Box::new(all.iter().map(move |files| {
                let (grid, expected) = files.read(problem)?;
                let origin = Origin::File(files.input.clone());
                Ok(Case { origin, grid, expected, timed: files.is_timed() })
            })),
            Body::Own(grid) | Body::Just(grid) => {
                Box::new([Case::new(problem, Origin::Own, grid.clone())].into_iter())
            }
        };
        Box::new(first.chain(body))
    }
}

/// The grids that every seed shares. Beyond the examples, none comes twice.
fn fixed(entry: &BankEntry) -> Vec<(Origin, Grid)> {
    let examples = entry.examples.iter().map(|example| example.grid.get_ref());
    let mut cases = Vec::from_iter((1..).map(Origin::Example).zip(examples.cloned()));
    let studies =
        (1..).map(Origin::CaseStudy).zip(entry.cases.iter().map(|case| case.grid.get_ref()));
    let edges = [small_edges(entry.problem), hard::grids(entry.problem, &[4])].concat();
    for (origin, grid) in
        studies.chain(entry.grids().chain(&edges).map(|grid| (Origin::Edge, grid)))
    {
        if cases.iter().all(|(_, known)| known != grid) {
            cases.push((origin, grid.clone()));
        }
    }
    cases
}

fn standard(
    entry: &BankEntry,
    seed: u64,
    cases: usize,
) -> impl Iterator<Item = anyhow::Result<Case>> + Send {
    let problem = entry.problem;
    let mut fixed = fixed(entry);
    // A short run still reaches every size.
    fixed.truncate(cases.min((cases / 2).max(entry.examples.len() + entry.cases.len())));
    // An exponential method cannot finish the first of these in a script, nor the second at all.
    let mut shaped = hard::grids(problem, &[12, 22]);
    shaped.truncate((cases - fixed.len()) / 8);
    let generated = cases - fixed.len() - shaped.len();
    let (large, medium, small) = (generated.div_ceil(8), generated * 2 / 9, generated * 3 / 10);
    let tiers = [
        (Tier::Tiny, generated - large - medium - small),
        (Tier::Small, small),
        (Tier::Medium, medium),
    ];
    let chosen = tiers.into_iter().flat_map(move |(tier, count)| {
        let mut sampler = Sampler::new(seed, tier as u64);
        // In rounds, so that a long run neither waits for nor holds all its candidates at once.
        let rounds = (0..count).step_by(150).map(move |done| (count - done).min(150));
        let first = if tier == Tier::Medium { std::mem::take(&mut shaped) } else { Vec::new() };
        first
            .into_iter()
            .chain(rounds.flat_map(move |count| tier.choose(problem, count, &mut sampler)))
    });
    let untimed = if problem.direct().is_some() { 0 } else { (large / 8).min(3) };
    let case = move |grid| Case::new(problem, Origin::Generated, grid);
    let timed =
        chosen.chain(large::grids(problem, large - untimed, Sampler::new(seed, 3))).map(case);
    let hardest = large::untimed(problem, Sampler::new(seed, 6))
        .take(untimed)
        .map(move |grid| Ok(Case { timed: false, ..case(grid)? }));
    answered(problem, fixed).chain(timed).chain(hardest)
}

fn answered(problem: &'static dyn Problem, grids: Vec<(Origin, Grid)>) -> Cases<'static> {
    Box::new(grids.into_iter().map(move |(origin, grid)| Case::new(problem, origin, grid)))
}
