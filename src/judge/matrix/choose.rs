//! Choosing which of a reply's tables is the solution's cost matrix.

use super::compare::{Comparison, LEAST_SENTINEL, Leniency, compare, without_sentinels};
use crate::grid::{Cell, Cost, Grid, Matrix};
use crate::problems::PathProblem;
use crate::solver::{Reply, TableSource};

/// Why no table is shown as the solution's costs.
#[derive(Clone, Debug)]
pub enum TableDoubt {
    /// With the solver's words on what it could not read.
    Unreadable(String),
    /// It seems to hold the cost to the goal, and cannot be compared as such.
    Backwards,
    /// It printed several, and none gives its answer.
    NoneFits,
    /// With the line of code that would have handed one over.
    NotHandedOver(&'static str),
}

/// The reply's cost matrix beside the true one or, failing that, any reason for leaving its tables
/// out. By the protocol a program's `tables_are_costs`; any other solver's have to look the part.
pub fn cost_table(
    problem: &dyn PathProblem,
    grid: &Grid,
    expected: Cost,
    reply: &Reply,
    tables_are_costs: bool,
    is_required: bool,
) -> Result<(TableSource, Comparison), Option<TableDoubt>> {
    let Some(last) = reply.tables.last() else {
        return Err(reply.table_fault.clone().map(TableDoubt::Unreadable));
    };
    let (answer, truth) = (reply.outcome.int(), problem.solve(grid).costs);
    let leniency = match answer {
        Some(answer) if answer == expected => Leniency::StopsAtGoal,
        _ if problem.goal(grid.size()).is_none() => Leniency::KnownCells,
        _ => Leniency::OwedBelow(
            answer.filter(|answer| (0..LEAST_SENTINEL.max(2 * expected)).contains(answer)),
        ),
    };
    let compared = |(source, table): &(TableSource, Matrix)| {
        (*source, compare(problem, grid, table, leniency))
    };
    let starts_right = |table: &Matrix| {
        problem.starts(grid).iter().all(|start| table[start.cell] == Some(start.cost))
    };
    let is_the_grid = |table: &Matrix| {
        *table != truth
            && table.values().iter().copied().eq(grid.values().iter().map(|&value| Some(value)))
    };
    let ends_in_answer = |table: &Matrix| {
        let goal = problem.goal(grid.size()).and_then(|goal| table[goal]);
        let implied = || problem.answer(grid, &without_sentinels(grid, &truth, table));
        answer.is_some_and(|answer| goal == Some(answer) || implied() == answer)
    };
    let begins_with_answer = |table: &Matrix| {
        answer.is_some() && table[Cell::TOP_LEFT] == answer && problem.goal(grid.size()).is_some()
    };
    let is_vouched_for =
        |source: &TableSource| tables_are_costs || *source == TableSource::Captured;

    let latest_first =
        || reply.tables.iter().rev().filter(|(_, table)| tables_are_costs || !is_the_grid(table));
    let fits = |(source, table): &&(TableSource, Matrix)| {
        ends_in_answer(table) && (is_vouched_for(source) || starts_right(table))
    };
    if let Some(table) = latest_first().find(fits) {
        return Ok(compared(table));
    }
    if let Some(table) =
        latest_first().find(|(_, table)| begins_with_answer(table) && !starts_right(table))
    {
        let end = grid.size().bottom_right();
        let ends_at_nothing = table.1[end].is_none_or(|it| [0, 1, grid[end]].contains(&it));
        let doubt = (is_vouched_for(&table.0) && ends_at_nothing).then_some(TableDoubt::Backwards);
        return Some(compared(table)).filter(|(_, comparison)| comparison.backwards).ok_or(doubt);
    }
    if tables_are_costs {
        let is_plain = is_required || reply.tables.len() == 1;
        return if is_plain { Ok(compared(last)) } else { Err(Some(TableDoubt::NoneFits)) };
    }
    // A table that disagrees with the answer is the clue. A lone line may be any list of numbers.
    let looks_the_part = |(source, table): &&(TableSource, Matrix)| {
        is_vouched_for(source) || (grid.size().rows > 1 && starts_right(table))
    };
    latest_first().find(looks_the_part).map(compared).ok_or(None)
}
