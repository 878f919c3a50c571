//! Working out which of the shared mistakes are mistakes under a rule.

use itertools::Itertools;

use super::Defined;
use super::rule::Formulas;
use crate::grid::Cost;
use crate::problems::PathProblem;
use crate::problems::models::flawed_search::Serve;
use crate::problems::models::{Misread, Model, families};
use crate::search::{Algorithm, Entry, Rule};

/// On a twist: solving the problem as it was before.
const OLD_RULE: &str = "old-rule";

/// Each form of a mistake is kept if its plainest model gets some sample wrong.
pub fn of(problem: &'static Defined<Formulas>) -> Vec<Model> {
    let samples = problem.samples(600).into_iter();
    let samples = samples.map(|grid| (problem.true_answer(&grid), grid)).collect_vec();
    let forms = candidates(problem).into_iter().chunk_by(|it| (it.mistake, it.detail.clone()));
    let fails = |model: &Model| {
        samples.iter().any(|(answer, grid)| model.run(grid).claim.is_wrong(*answer))
    };
    let forms = forms.into_iter().map(|(_, form)| form.collect_vec());
    forms.filter(|form| fails(&form[0])).flatten().collect()
}

fn candidates(problem: &'static Defined<Formulas>) -> Vec<Model> {
    let original = problem.task.original.and_then(|original| original.paths());
    let frontiers = [families::ordered_frontiers(problem), vec![Serve::Queue]].concat();
    let has_deque = problem.algorithms().contains(&Algorithm::Deque);
    let joining = |join: fn(Cost, Cost) -> Cost| {
        Misread::of(problem).stepping(move |grid, from, direction, to| {
            Some(join(from.cost, problem.step(grid, Entry { cost: 0, ..from }, direction, to)?))
        })
    };
    let mut models =
        Vec::from_iter(original.map(|it| families::misread(OLD_RULE, Misread::of(it))));
    models.extend(families::two_loops(problem));
    models.extend(families::no_requeue(problem));
    models.extend(families::visited_on_push(problem, &frontiers));
    models.extend(families::early_exit(problem));
    if problem.methods().is_bottleneck {
        models.push(families::misread("sum-not-max", joining(Cost::saturating_add)));
        models.extend(families::last_step_only(&joining(|_, step| step)));
    }
    models.extend(families::max_heap(problem));
    models.extend(if has_deque { families::wrong_end(problem) } else { Vec::new() });
    models.extend(families::greedy_walk(problem));
    models.extend(families::missing_direction(problem));
    models.extend(families::dfs_memo(problem));
    models.extend(families::wrong_frontier(problem));
    // With no free step, a deque is a plain queue.
    let has_free_steps = problem.methods().has_free_steps;
    models.extend(if has_free_steps && !has_deque {
        families::outgrown_deque(problem)
    } else {
        Vec::new()
    });
    models
}
