//! Finding the earlier grids that make a right solution go wrong in the same process.

use super::trial::Trial;
use super::{Fault, Reply};
use crate::grid::Grid;

/// Each of these needs a fresh process, which is slow in some languages.
const MOST_TRIES: usize = 16;
const REPEATS: usize = 3;

/// The fewest of `earlier` grids that, run first, make `grid` fail; with how it then fails.
///
/// It is `None` unless that sequence fails every time and the grid alone passes every time, since
/// a solution that is merely erratic would otherwise be blamed for keeping state.
pub fn find(
    trial: &Trial,
    earlier: &[Grid],
    grid: &Grid,
) -> anyhow::Result<Option<(Vec<Grid>, Fault, Reply)>> {
    let after = |preceding: &[Grid]| -> anyhow::Result<Option<(Fault, Reply)>> {
        trial.solver.forget();
        let attempt = |grid: &Grid| {
            trial.attempt(
                grid,
                trial.standard.problem.expected(grid),
                trial.time_limit,
                false,
                &|| false,
            )
        };
        for grid in preceding {
            if attempt(grid)?.0.is_some() {
                return Ok(None);
            }
        }
        let (fault, reply) = attempt(grid)?;
        Ok(fault.map(|fault| (fault, reply)))
    };

    let mut preceding = earlier.to_vec();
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

    let mut failure: Option<(Fault, Reply)> = None;
    for _ in 0..REPEATS {
        let Some(again) = after(&preceding)? else { return Ok(None) };
        if trial.alone(grid, false)?.0.is_some()
            || failure.as_ref().is_some_and(|(fault, _)| *fault != again.0)
        {
            return Ok(None);
        }
        failure = Some(again);
    }
    Ok(failure.map(|(fault, reply)| (preceding, fault, reply)))
}
