//! Following the best path, or a true region, to the first step that the code did not take.

use itertools::Itertools;

use super::spelling::{used_twice, words};
use super::visits::{Visit, Visits};
use super::{Fact, Misstep, idioms};
use crate::grid::{Answer, Cell, Direction, Grid, Matrix, Table};
use crate::judge::record::{Datum, Effect, Recording, StepKind};
use crate::languages::code::{Part, Role};
use crate::problems::Problem;
use crate::problems::direct::Style;
use crate::search::Event;

/// `expected` is the right answer, which the run did not give.
pub fn departure_from_truth(
    problem: &dyn Problem,
    visits: &Visits,
    expected: &Answer,
) -> Option<Misstep> {
    let grid = &visits.recording.grid;
    let actual = visits.recording.outcome.answer();
    match problem.working(grid) {
        _ if *expected == false.into() && words(grid).len() == 1 => used_twice(visits),
        Some(working) if working.style == Style::Regions => in_a_region(visits, &working.table),
        _ => {
            // An answer that is too low comes of no missed step.
            let (own, right) = (actual.and_then(Answer::int), expected.int());
            let is_low =
                own.zip(right).is_some_and(|(own, right)| right < 0 || (0..right).contains(&own));
            if is_low {
                return trespass(problem, visits);
            }
            let wrong = actual.and_then(|it| it.first_difference(expected));
            let path = best_path(problem, grid, wrong)?;
            one_walk(visits, &path).or_else(|| along(visits, &path))
        }
    }
}

/// To the cell that decides the answer, or to the first wrong one of an answer that is a grid.
fn best_path(problem: &dyn Problem, grid: &Grid, wrong: Option<Cell>) -> Option<Vec<Cell>> {
    if let Some(paths) = problem.paths() {
        let best = paths.solve(grid);
        return best.to(paths
            .goal(grid.size())
            .or_else(|| grid.cells().max_by_key(|&it| best.costs[it]))?);
    }
    let (working, search) = (problem.working(grid)?, problem.direct()?.search);
    let Some(search) = search else {
        let numbered = grid.cells().filter(|&it| working.table[it].is_some());
        let is_found = |it: Answer| it == true.into() || it.items().len() == 1;
        let is_spelt = working.style == Style::Order
            && words(grid).len() == 1
            && problem.known_answer(grid).is_some_and(is_found);
        return is_spelt.then(|| numbered.sorted_by_key(|&it| working.table[it]).collect());
    };
    let mut before = Table::filled(grid.size(), None);
    search(grid, &mut |event| {
        if let Event::Improve { entry, from, old: None } = event {
            before[entry.cell] = from;
        }
    });
    let end =
        wrong.filter(|_| problem.returns().kind.is_grid()).or(working.deciding.last().copied())?;
    let back = std::iter::successors(Some(end), |&cell| before[cell]).take(grid.size().area());
    Some(back.collect_vec().into_iter().rev().collect())
}

/// A loop that moves from cell to cell, and keeps nothing of those that it passes over.
fn one_walk(visits: &Visits, best: &[Cell]) -> Option<Misstep> {
    let walked = [*best.first()?]
        .into_iter()
        .chain(visits.all.iter().map(|it| it.cell))
        .dedup()
        .collect_vec();
    let keeps_others = |visit: &Visit| {
        let mut others = visits.recording.grid.cells().filter(|it| !walked.contains(it));
        visit.is_call || others.any(|cell| visits.effects_on(visit, cell).next().is_some())
    };
    let has_frontier = visits.recording.effects().any(|it| matches!(it.1, Effect::Pop { .. }));
    let is_one_walk = walked.iter().tuple_windows().all(|(a, b)| a.direction_to(*b).is_some());
    let parts = walked.iter().zip(best).position(|(own, right)| own != right)?;
    let fact = Fact::OneWalk { from: best[parts - 1], took: walked[parts], best: best[parts] };
    (is_one_walk && !has_frontier && !visits.all.iter().any(keeps_others))
        .then(|| Misstep { step: visits.all[0].steps[0], fact })
}

fn along(visits: &Visits, path: &[Cell]) -> Option<Misstep> {
    let is_the_end = |cell| {
        path.last() == Some(&cell) && !visits.all.iter().any(|it| it.cell == cell && it.goes_on)
    };
    let is_taken = |from: Cell, to: Cell| {
        visits.all.iter().any(|visit| match visit.is_call {
            true => {
                visit.cell == to
                    && visit.parent.is_some_and(|it| visits.all[it].cell == from)
                    && (visit.goes_on || is_the_end(to))
            }
            false => visit.cell == to || queues(visits, visit, to),
        })
    };
    let (from, to) =
        path.iter().copied().tuple_windows().find(|&(from, to)| !is_taken(from, to))?;
    let turns = visits.all.iter().filter(|it| it.cell == from && it.goes_on).collect();
    missed_step(visits, turns, to, false)
}

fn queues(visits: &Visits, visit: &Visit, cell: Cell) -> bool {
    let taken = &visits.recording.steps[visit.steps[0]].effects;
    let is_frontier = |place: &str| {
        taken.iter().any(|it| matches!(it, Effect::Pop { .. }) && it.place() == place)
    };
    visits.effects_on(visit, cell).any(|(_, it)| {
        matches!(it, Effect::Push { .. }) && (is_frontier(it.place()) || !visits.is_mark(it))
    })
}

fn in_a_region(visits: &Visits, regions: &Matrix) -> Option<Misstep> {
    let spreading = || visits.all.iter().filter(|it| it.goes_on);
    spreading().filter(|it| regions[it.cell].is_some()).find_map(|visit| {
        let (from, is_joined) = (visit.cell, |cell: &Cell| regions[*cell] == regions[visit.cell]);
        let leads_to = |next: &&Visit| match next.parent {
            Some(parent) => visits.all[parent].steps[0] == visit.steps[0],
            None => next.search == visit.search && queues(visits, visit, next.cell),
        };
        if let Some(next) = spreading().filter(|it| !is_joined(&it.cell)).find(leads_to) {
            return Some(Misstep {
                step: next.steps[0],
                fact: Fact::Strayed { from, cell: next.cell },
            });
        }
        let is_reached = |cell: &Cell| {
            let mut so_far = visits.all.iter().filter(|it| it.search <= visit.search);
            so_far.any(|it| it.cell == *cell && (it.goes_on || !it.is_call))
        };
        let missed = regions.neighbours(from).filter(is_joined).find(|it| !is_reached(it))?;
        missed_step(visits, vec![visit], missed, true)
    })
}

/// The test that ended a step: the last that names its cell, unless that let it through. A later one may
/// know the cell by some key.
fn refusal(recording: &Recording, named: usize) -> Option<usize> {
    let steps = &recording.steps;
    let lets_through = |step: usize| {
        let (branch, holds) = (recording.part(step), steps[step].holds == Some(true));
        let body = branch.body().map_or(Vec::new(), Part::contents);
        let leaves = body.last().is_some_and(|it| it.is(Role::Jump) || it.is(Role::Return));
        let has_another_arm = branch.child("alternative").is_some();
        match holds {
            true => body.into_iter().any(idioms::pushes) || !leaves && !has_another_arm,
            false => leaves && body.len() == 1,
        }
    };
    let is_same_turn = |&step: &usize| {
        steps[step].kind == StepKind::Runs
            && steps[step].call == steps[named].call
            && steps[step].line >= steps[named].line
    };
    let later = (named + 1..steps.len()).take_while(is_same_turn);
    [named].into_iter().chain(later).find(|&it| steps[it].holds.is_some() && !lets_through(it))
}

/// What kept these visits, all of one cell, from going on to a neighbour.
fn missed_step(
    visits: &Visits,
    turns: Vec<&Visit>,
    cell: Cell,
    is_in_a_region: bool,
) -> Option<Misstep> {
    let (recording, from) = (visits.recording, turns.first()?.cell);
    let (way, own) = (from.direction_to(cell)?, [cell.row as i64, cell.col as i64]);
    let called = |turn: &Visit| {
        visits.all.iter().find(|it| {
            it.cell == cell
                && it.parent.is_some_and(|parent| visits.all[parent].steps[0] == turn.steps[0])
        })
    };
    if let Some(step) = closed_unseen(visits, cell) {
        return Some(Misstep { step, fact: Fact::ClosedUnseen(cell) });
    }
    let looks = turns.iter().flat_map(|turn| visits.looks(turn)).collect_vec();
    let steps = match turns.iter().rev().find_map(|turn| called(turn)) {
        Some(call) => call.steps.clone(),
        None => looks.iter().filter(|it| it.1 == Some(own)).map(|it| it.0).collect(),
    };
    if steps.is_empty() {
        let ends =
            turns.last()?.steps.iter().copied().filter(|&it| recording.part(it).is(Role::Return));
        let is_among_moves = |&step: &usize| {
            let moves = recording.part(step).loops().next();
            moves.is_some_and(|it| looks.iter().any(|look| it.holds(recording.part(look.0))))
        };
        if let Some(step) = ends.into_iter().find(is_among_moves).filter(|_| is_in_a_region) {
            return Some(Misstep { step, fact: Fact::LeftEarly { from, cell } });
        }
        let is_tried = |turn: &Visit| {
            visits.looks(turn).any(|(_, to)| to.is_none_or(|to| is_towards(turn.cell, to, way)))
        };
        let fact =
            Fact::NeverLooked { from, cell, way, is_always: !visits.all.iter().any(is_tried) };
        return looks
            .iter()
            .map(|it| it.1.map(|_| it.0))
            .next_back()?
            .filter(|_| looks.iter().all(|it| it.1.is_some()))
            .map(|step| Misstep { step, fact });
    }
    let named = steps.into_iter().rfind(|&step| recording.steps[step].holds.is_some())?;
    let test = refusal(recording, named)?;
    let refused = Misstep {
        step: test,
        fact: Fact::Refused { from, cell, given: recording.inputs(test), is_in_a_region },
    };
    let entered = visits.all.iter().find(|it| it.cell == cell && it.goes_on);
    let marks = visits.all.iter().flat_map(|it| visits.effects_on(it, cell));
    let read = marks.filter(|(step, mark)| {
        *step < test && visits.is_mark(mark) && visits.tests(test, mark.place())
    });
    // One that was taken off again, or made in a copy, is not what the test met.
    let stands = |(made, mark): &(usize, &Effect)| {
        let held = |step| recording.before(step, mark.place());
        match mark {
            Effect::Write { path, .. } => {
                held(test).and_then(|it| it.at(path)) != held(*made).and_then(|it| it.at(path))
            }
            Effect::Push { entry, .. } => {
                held(test).and_then(Datum::entries).is_some_and(|it| it.contains(entry))
            }
            _ => false,
        }
    };
    let read = read.sorted_by_key(|it| it.0).collect_vec();
    let last = read.last().filter(|_| read.first().is_some_and(stands));
    Some(match entered.zip(last.map(|it| it.0)) {
        Some((&Visit { parent: Some(other), .. }, step)) => {
            Misstep { step, fact: Fact::TakenEarlier { from, cell, by: visits.all[other].cell } }
        }
        Some((start, step)) if start.is_call && turns.iter().any(|it| it.search > start.search) => {
            Misstep { step, fact: Fact::LeftMarked { from, cell } }
        }
        _ => refused,
    })
}

/// The step that marked a cell to which the search never went, if a later test asked for that mark.
fn closed_unseen(visits: &Visits, cell: Cell) -> Option<usize> {
    let is_unseen = !visits.all.iter().any(|it| it.cell == cell || queues(visits, it, cell));
    let mut marks = visits.all.iter().flat_map(|it| visits.effects_on(it, cell));
    let (step, mark) = marks.find(|it| is_unseen && visits.is_mark(it.1))?;
    let own = Some([cell.row as i64, cell.col as i64]);
    let mut looks = visits.all.iter().flat_map(|it| visits.looks(it));
    looks
        .any(|(later, to)| later > step && to == own && visits.tests(later, mark.place()))
        .then_some(step)
}

/// What let the search go on from a cell that no path reaches.
fn trespass(problem: &dyn Problem, visits: &Visits) -> Option<Misstep> {
    let truth = problem.paths()?.solve(&visits.recording.grid).costs;
    let is_barred = |it: &&Visit| truth[it.cell].is_none();
    let mut onward = visits.all.iter().filter(|it| it.goes_on);
    onward.next().filter(|it| !is_barred(it))?;
    let_through(visits, onward.find(is_barred)?.cell)
}

/// The last test before the search first queued a cell that no path reaches.
pub fn let_through(visits: &Visits, cell: Cell) -> Option<Misstep> {
    let (recording, own) = (visits.recording, Some([cell.row as i64, cell.col as i64]));
    let visit = visits.all.iter().find(|it| it.cell != cell && queues(visits, it, cell))?;
    let queued = visits.effects_on(visit, cell).next_back()?.0;
    let tests = visits
        .looks(visit)
        .filter(|it| it.0 < queued && it.1 == own && recording.steps[it.0].holds.is_some());
    let step = tests.last()?.0;
    // A test that only changes the cost keeps the search from nothing.
    let test = recording.part(step);
    let leaves = |it: Part| it.is(Role::Jump) || it.is(Role::Return);
    (test.holds(recording.part(queued)) || test.descendants().any(leaves)).then_some(())?;
    Some(Misstep { step, fact: Fact::LetThrough { from: visit.cell, cell } })
}

fn is_towards(from: Cell, [row, col]: [i64; 2], way: Direction) -> bool {
    ((row - from.row as i64) as isize, (col - from.col as i64) as isize) == way.offset()
}
