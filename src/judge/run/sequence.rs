//! Finding the earlier grids that make a right solution go wrong in the same process.

use std::time::Duration;

use super::runner::{Runner, Witness};
use crate::grid::Grid;

/// Each of these needs a fresh process, which is slow in some languages.
const MOST_TRIES: usize = 16;
const REPEATS: usize = 3;

/// The fewest of the `preceding` grids that, run first, make `grid` fail.
///
/// It is `None` unless that sequence fails every time and the grid alone passes every time, since
/// a solution that is merely erratic would otherwise be blamed for keeping state.
pub fn find(
    runner: &Runner,
    mut preceding: Vec<Grid>,
    grid: &Grid,
) -> anyhow::Result<Option<(Vec<Grid>, Witness)>> {
    let after = |preceding: &[Grid]| {
        runner.solver.restart();
        for grid in preceding {
            if !runner.has_time_for(Duration::ZERO) || runner.run(grid, false)?.0.is_some() {
                return anyhow::Ok(None);
            }
        }
        let ((fault, reply), expected) = (runner.run(grid, false)?, runner.problem.expected(grid)?);
        Ok(fault.map(|fault| Witness::new(grid.clone(), expected, fault, reply)))
    };

    let (mut width, mut tries) = (preceding.len().div_ceil(2), 0);
    while width > 0 && preceding.len() > 1 && tries < MOST_TRIES {
        let before = preceding.len();
        for start in (0..before).step_by(width).take(MOST_TRIES - tries) {
            let shorter = [&preceding[..start], &preceding[(start + width).min(before)..]].concat();
            tries += 1;
            if after(&shorter)?.is_some() {
                preceding = shorter;
                break;
            }
        }
        width = if preceding.len() < before {
            preceding.len().div_ceil(2).min(width)
        } else {
            width / 2
        };
    }

    let mut witness: Option<Witness> = None;
    for _ in 0..REPEATS {
        let Some(again) = after(&preceding)? else { return Ok(None) };
        let varies = witness.is_some_and(|last| last.fault != again.fault);
        if varies || runner.alone(grid, false)?.0.is_some() {
            return Ok(None);
        }
        witness = Some(again);
    }
    Ok(witness.map(|witness| (preceding, witness)))
}
