//! What the failures have in common, for when no mistake fits.

use super::lab::Observation;
use super::{Fault, Outcome};
use crate::grid::{Cost, Direction};
use crate::problems::Problem;
use crate::search::search;

/// Fewer failures than this show no pattern.
const LEAST_FAILURES: usize = 5;
/// The most likely that a shared feature may be, were the failures spread at random.
const COINCIDENCE: f64 = 0.001;

/// An observation with its counts: it holds for all `failures`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    AlwaysAnswers {
        answer: Cost,
        failures: usize,
    },
    OffBy {
        difference: Cost,
        failures: usize,
    },
    TooHigh {
        failures: usize,
    },
    TooLow {
        failures: usize,
    },
    /// Every failing grid has the feature, and the solution passed `others` grids that lack it.
    OnlyWhen {
        feature: String,
        failures: usize,
        others: usize,
    },
}

pub fn patterns(problem: &dyn Problem, observations: &[Observation], fault: Fault) -> Vec<Pattern> {
    let failing: Vec<&Observation> =
        observations.iter().filter(|seen| seen.fault == Some(fault)).collect();
    let passing: Vec<&Observation> =
        observations.iter().filter(|seen| seen.fault.is_none()).collect();
    let failures = failing.len();
    let is_certain = |lacking: usize| {
        let share = 1.0 - lacking as f64 / (passing.len() + failures) as f64;
        lacking >= 10 && share.powi(failures as i32) < COINCIDENCE
    };
    let mut found: Vec<Pattern> =
        values(&failing).filter(|_| fault == Fault::WrongAnswer).into_iter().collect();
    let shared = features(problem, &failing)
        .into_iter()
        .filter(|(_, has)| failing.iter().all(|seen| has(seen)));
    let counted =
        shared.map(|(feature, has)| (passing.iter().filter(|seen| !has(seen)).count(), feature));
    // The feature that fewest passing grids share says most.
    let sharpest = counted
        .filter(|(lacking, _)| is_certain(*lacking))
        .rev()
        .max_by_key(|(lacking, _)| *lacking);
    found.extend(sharpest.map(|(others, feature)| Pattern::OnlyWhen { feature, failures, others }));
    found
}

fn values(failing: &[&Observation]) -> Option<Pattern> {
    let answered = |seen: &&Observation| {
        if let Outcome::Answer(answer) = seen.outcome {
            Some((answer, seen.expected))
        } else {
            None
        }
    };
    let pairs: Vec<(Cost, Cost)> = failing.iter().filter_map(answered).collect();
    let failures = pairs.len();
    let &(answer, expected) = pairs.first().filter(|_| failures >= LEAST_FAILURES)?;
    let varied = pairs.iter().any(|pair| pair.1 != expected);
    let difference = answer.saturating_sub(expected);
    if varied && pairs.iter().all(|pair| pair.0 == answer) {
        Some(Pattern::AlwaysAnswers { answer, failures })
    } else if varied
        && failures >= 2 * LEAST_FAILURES
        && pairs.iter().all(|pair| pair.0.saturating_sub(pair.1) == difference)
    {
        Some(Pattern::OffBy { difference, failures })
    } else if pairs.iter().all(|pair| pair.0 > pair.1) {
        Some(Pattern::TooHigh { failures })
    } else {
        pairs.iter().all(|pair| pair.0 < pair.1).then_some(Pattern::TooLow { failures })
    }
}

type Feature<'a> = (String, Box<dyn Fn(&Observation) -> bool + 'a>);

/// Each completes "It fails only when".
fn features<'a>(problem: &'a dyn Problem, failing: &[&Observation]) -> Vec<Feature<'a>> {
    let size = |text: &str, has: fn(usize, usize) -> bool| -> Feature {
        (text.into(), Box::new(move |seen| has(seen.grid.size().rows, seen.grid.size().cols)))
    };
    let needs = |text: &str, banned: &'static [Direction]| -> Feature<'a> {
        let rest: Vec<Direction> = problem
            .directions()
            .iter()
            .copied()
            .filter(|direction| !banned.contains(direction))
            .collect();
        let has = move |seen: &Observation| {
            let costs = search(&seen.grid, problem, problem.algorithms()[0], &rest, &mut ()).costs;
            problem.goal(seen.grid.size()).is_some()
                && problem.answer(&seen.grid, &costs) != seen.expected
        };
        (text.into(), Box::new(has))
    };
    // A threshold is read off the failures themselves, so it is offered only where it is far above
    // the smallest grids.
    let at_least = |text: fn(i64) -> String,
                    floor: i64,
                    measure: fn(&Observation) -> i64|
     -> Option<Feature> {
        let least =
            failing.iter().map(|seen| measure(seen)).min().filter(|&least| least >= floor)?;
        Some((text(least), Box::new(move |seen| measure(seen) >= least)))
    };
    let mut features = vec![
        size("the grid is a single cell", |rows, cols| rows * cols == 1),
        size("the grid has one row", |rows, _| rows == 1),
        size("the grid has one column", |_, cols| cols == 1),
        size("the grid has one row or one column", |rows, cols| rows.min(cols) == 1),
        size("the grid has more than one row", |rows, _| rows > 1),
        size("the grid has more than one column", |_, cols| cols > 1),
        size("the grid is wider than it is tall", |rows, cols| cols > rows),
        size("the grid is taller than it is wide", |rows, cols| rows > cols),
        size("the grid is not square", |rows, cols| rows != cols),
        needs("the best path goes up", &[Direction::Up]),
        needs("the best path goes left", &[Direction::Left]),
        needs("the best path goes up or left", &[Direction::Up, Direction::Left]),
        ("the answer is 0".into(), Box::new(|seen| seen.expected == 0)),
        ("the answer is -1".into(), Box::new(|seen| seen.expected == -1)),
    ];
    features.extend(at_least(
        |least| format!("the answer is {least} or more"),
        50,
        |seen| seen.expected,
    ));
    features.extend(at_least(
        |least| format!("the grid has {least} or more rows"),
        10,
        |seen| seen.grid.size().rows as i64,
    ));
    features.extend(at_least(
        |least| format!("the grid has {least} or more columns"),
        10,
        |seen| seen.grid.size().cols as i64,
    ));
    features.extend(at_least(
        |least| format!("the grid has {least} or more cells"),
        50,
        |seen| seen.grid.size().area() as i64,
    ));
    // Last, so that size wins a tie: on some problems large values come only with large grids.
    features.extend(at_least(
        |least| format!("the grid holds a value of {least} or more"),
        100,
        |seen| seen.grid.highest(),
    ));
    features
}
