//! Choosing a round's questions, and the grid to work by hand.

use serde::{Deserialize, Serialize};

use crate::bank::{BankEntry, QuestionPhase};
use crate::grid::{Grid, Sampler, Size};
use crate::judge::exposing;
use crate::problems::Shape;

const MOST_CELLS_BY_HAND: usize = 16;
/// Clear of the streams that the judge draws from.
const STREAM: u64 = 100;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    /// Places in the bank's list of questions, in the order in which they are put.
    pub questions: Vec<usize>,
    pub grid: Grid,
    /// The recurring mistake that the grid was chosen to expose.
    pub aim: Option<String>,
}

impl Plan {
    /// Each of the `earlier` attempts moves the questions on, so that in time all are asked. A first
    /// attempt works a case study, and a later one a grid whose answer cannot be remembered.
    pub fn new(entry: &BankEntry, earlier: usize, recurring: &[&str], seed: u64) -> Plan {
        let quotas = [
            (QuestionPhase::Approach, 2),
            (QuestionPhase::FollowUp, 2),
            (QuestionPhase::Complexity, 1),
        ];
        let questions = quotas.into_iter().flat_map(|(phase, quota)| {
            let places = 0..entry.questions.len();
            let all: Vec<usize> = places.filter(|&at| entry.questions[at].phase == phase).collect();
            let turn = all.iter().cycle().skip(earlier * quota % all.len().max(1));
            let mut chosen: Vec<usize> = turn.take(quota.min(all.len())).copied().collect();
            chosen.sort();
            chosen
        });
        let mut sampler = Sampler::new(seed, STREAM);
        let aimed = recurring.iter().find_map(|&id| Some((id, fresh(entry, id, &mut sampler)?)));
        let (aim, grid) = aimed.unzip();
        let is_fresh = earlier > 0 || entry.cases.is_empty();
        let commonest = entry.mistakes().next().filter(|_| is_fresh);
        let grid = grid.or_else(|| fresh(entry, commonest?.id.get_ref(), &mut sampler));
        let grid = grid.or_else(|| entry.cases.is_empty().then(|| telling(entry, &mut sampler)));
        Plan {
            questions: questions.collect(),
            grid: grid.unwrap_or_else(|| case_study(entry)),
            aim: aim.map(String::from),
        }
    }
}

/// Sums of six digits test nothing but patience.
fn is_easy(entry: &BankEntry, grid: &Grid) -> bool {
    let plainest = entry.problem.bounds().plainest_value().abs();
    let most = if plainest < 10 { 30 } else { plainest + 30 };
    grid.is_characters || grid.values().iter().all(|value| value.abs() < most)
}

/// A small grid, nearly always an easy one.
fn easy(entry: &BankEntry, sampler: &mut Sampler) -> Grid {
    let size = entry.problem.bounds().fit(Size::new(3, 3));
    loop {
        let grid = sampler.pick(&Shape::MIX).generate(entry.problem, size, sampler);
        if is_easy(entry, &grid) || sampler.chance(1) {
            return grid;
        }
    }
}

/// An easy grid, if possible with an answer that takes some finding.
fn telling(entry: &BankEntry, sampler: &mut Sampler) -> Grid {
    let is_plain = |grid: &Grid| entry.problem.expected(grid).is_ok_and(|answer| answer <= 1);
    let found = (0..20).map(|_| easy(entry, sampler)).find(|grid| !is_plain(grid));
    found.unwrap_or_else(|| easy(entry, sampler))
}

/// A small grid that the mistake gets wrong.
fn fresh(entry: &BankEntry, mistake: &str, sampler: &mut Sampler) -> Option<Grid> {
    let witness = entry.mistake(mistake)?.witness.as_ref().map(|witness| witness.grid.get_ref());
    let small = witness.filter(|grid| grid.size().area() <= MOST_CELLS_BY_HAND);
    let found = exposing(entry.problem, mistake, || easy(entry, sampler));
    found.filter(|grid| is_easy(entry, grid)).or(small.cloned())
}

/// The first small case study that exposes a mistake, or failing that the nearest thing to one.
pub fn case_study(entry: &BankEntry) -> Grid {
    if entry.cases.is_empty() {
        return Plan::new(entry, 0, &[], 0).grid;
    }
    let (traps, plain): (Vec<_>, Vec<_>) =
        entry.cases.iter().partition(|case| case.mistake.is_some());
    let cases = traps.into_iter().chain(plain).map(|case| case.grid.get_ref());
    let grids = cases.chain(entry.grids());
    grids
        .min_by_key(|grid| grid.size().area().max(MOST_CELLS_BY_HAND))
        .expect("it has a case study")
        .clone()
}

/// A whiteboard grid that exposes a mistake: the bank's own, or else one found now.
pub fn witness(entry: &BankEntry, mistake: &str) -> Option<Grid> {
    match &entry.mistake(mistake)?.witness {
        Some(witness) => Some(witness.grid.get_ref().clone()),
        None => {
            let mut sampler = Sampler::new(0, STREAM);
            fresh(entry, mistake, &mut sampler).or_else(|| {
                let size = entry.problem.bounds().fit(Size::new(5, 5));
                let draw = || sampler.pick(&Shape::MIX).generate(entry.problem, size, &mut sampler);
                exposing(entry.problem, mistake, draw)
            })
        }
    }
}
