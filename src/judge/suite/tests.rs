//! What every built-in suite promises, whatever the seed.

use std::collections::VecDeque;

use super::{Case, Suite};
use crate::bank::Bank;
use crate::grid::{Cell, Direction, Grid, Table};
use crate::problems::{Problem, models};
use crate::search::{Algorithm, Entry};

/// Counts as a candidate's plain queue would: bare cells, and no check for outdated ones.
fn pops_of_a_plain_queue(problem: &dyn Problem, grid: &Grid, order: &[Direction]) -> usize {
    let mut costs = Table::filled(grid.size(), i64::MAX);
    let mut queue: VecDeque<Cell> = VecDeque::new();
    for start in problem.starts(grid) {
        costs[start.cell] = start.cost;
        queue.push_back(start.cell);
    }
    let mut pops = 0;
    while let Some(cell) = queue.pop_front() {
        pops += 1;
        for (direction, next) in
            order.iter().filter_map(|&way| Some((way, grid.neighbour(cell, way)?)))
        {
            if let Some(cost) = problem
                .step(grid, Entry { cost: costs[cell], cell }, direction, next)
                .filter(|&cost| cost < costs[next])
            {
                costs[next] = cost;
                queue.push_back(next);
            }
        }
    }
    pops
}

#[test]
fn every_grid_is_legal_and_fair_to_a_plain_queue() {
    for (entry, seed) in Bank::load(None).unwrap().entries().iter().zip(1..) {
        let problem = entry.problem;
        let reversed: Vec<Direction> = problem.directions().iter().rev().copied().collect();
        for Case { grid, timed, .. } in
            Suite::standard(Suite::USUAL_CASES).cases(entry, seed).map(Result::unwrap)
        {
            assert!(problem.is_legal(&grid), "{} at {}", entry.id, grid.size());
            for order in [problem.directions(), &reversed]
                .into_iter()
                .filter(|_| timed && problem.algorithms().contains(&Algorithm::Queue))
            {
                assert!(
                    pops_of_a_plain_queue(problem, &grid, order) < 1_000_000,
                    "{} at {}",
                    entry.id,
                    grid.size()
                );
            }
        }
    }
}

#[test]
fn every_form_of_every_mistake_is_caught() {
    for (entry, seed) in Bank::load(None).unwrap().entries().iter().zip(20..) {
        let cases: Vec<_> =
            Suite::standard(Suite::USUAL_CASES).cases(entry, seed).map(Result::unwrap).collect();
        for model in models::of(entry.problem) {
            let caught =
                cases.iter().any(|case| model.run(&case.grid).claim.is_wrong(case.expected));
            assert!(caught, "{}: {} {:?} {}", entry.id, model.mistake, model.order, model.detail);
        }
    }
}

#[test]
fn a_suite_has_as_many_cases_as_were_asked_for() {
    let bank = Bank::load(None).unwrap();
    for count in [1, 2, 7, 30, 111, 500] {
        assert_eq!(Suite::standard(count).cases(bank.find("1368").unwrap(), 1).count(), count);
    }
}
