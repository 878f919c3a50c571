//! Counting the work that a solution does, where it expands cells again and again.

use itertools::Itertools;

use super::frontier::RecordedFrontier;
use crate::grid::{Cell, Size};
use crate::judge::record::{Recording, StepKind};
use crate::languages::code::Role;
use crate::problems::PathProblem;
use crate::search::Algorithm;

/// Fewer expansions of a cell than this are not worth a word.
const WASTEFUL: usize = 4;

/// How often a cell is expanded, where the best method expands it once.
#[derive(Clone)]
pub struct Waste {
    pub times: usize,
    /// Whether the count was stopped before the run ended.
    pub is_at_least: bool,
    pub size: Size,
    pub best: Algorithm,
}

#[derive(Clone)]
pub enum Work {
    /// It could not be recorded in time, or keeps no frontier whose entries could be counted.
    NotCounted,
    Lean,
    Wasteful(Waste),
}

pub fn work(problem: &dyn PathProblem, recording: &Recording) -> Work {
    let Recording { grid, is_cut, outcome, .. } = recording;
    let is_faithful = *is_cut || outcome.int() == Some(problem.true_answer(grid));
    let is_counted = |it: &RecordedFrontier| is_faithful && !it.restarts && !it.pops.is_empty();
    let Some(frontier) = RecordedFrontier::find(recording).filter(is_counted) else {
        return Work::NotCounted;
    };
    let expanded = expansions(recording, &frontier);
    // Which parts of an entry are its cell can be misread, but not how many entries there were.
    let reachable = problem.solve(grid).costs.values().iter().flatten().count();
    let times = expanded.iter().counts().into_values().max().unwrap_or(0);
    if expanded.len() <= reachable || times < WASTEFUL {
        return if *is_cut { Work::NotCounted } else { Work::Lean };
    }
    let (size, best) = (grid.size(), problem.algorithms()[0]);
    Work::Wasteful(Waste { times, is_at_least: *is_cut, size, best })
}

/// The cell of each entry that came off the frontier and went on to its neighbours.
pub fn expansions(recording: &Recording, frontier: &RecordedFrontier) -> Vec<Cell> {
    let ends = frontier.pops.iter().skip(1).map(|it| it.step).chain([recording.steps.len()]);
    let goes_on = |from: usize, to: usize| {
        let around = recording.part(from).ancestors().find(|it| it.is(Role::Loop));
        (from + 1..to).any(|step| {
            let part = recording.part(step);
            recording.steps[step].kind == StepKind::Enters
                && part.is(Role::Loop)
                && around.is_some_and(|it| it != part && it.holds(part))
        })
    };
    let pops = frontier.pops.iter().zip(ends).filter(|(pop, end)| goes_on(pop.step, *end));
    pops.map(|(pop, _)| pop.cell).collect()
}
