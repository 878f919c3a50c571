//! Why a search comes to the same cells again and again.

use std::cmp::Reverse;

use itertools::Itertools;

use super::idioms;
use super::spelling::{spells_nothing, words};
use super::visits::{Visit, Visits};
use super::{Fact, Misstep};
use crate::grid::{Cell, Grid, Table};
use crate::judge::record::{Effect, Recording, StepKind};
use crate::languages::code::{Part, Role};

/// A right search expands no cell of a small grid so often.
const TOO_OFTEN: usize = 12;

/// How often a run expanded each cell of a small grid.
#[derive(Clone)]
pub struct Repetition {
    pub grid: Grid,
    pub times: Table<usize>,
    /// The one that it expanded most often.
    pub cell: Cell,
    /// Whether the run was stopped before its end.
    pub is_cut: bool,
    /// How many searches that took, where no one of them repeats itself.
    pub searches: Option<usize>,
    /// From how many cells those began.
    pub starts: usize,
    pub cause: Option<Misstep>,
}

/// `None` if it expands no cell often.
pub fn repetition(recording: &Recording) -> Option<Repetition> {
    let (visits, grid) = (Visits::of(recording).or_by_frontier(), recording.grid.clone());
    let expansions = visits.all.iter().filter(|it| it.goes_on).collect_vec();
    let mut times = grid.map(|_| 0);
    expansions.iter().for_each(|it| times[it.cell] += 1);
    let cell =
        grid.cells().rev().max_by_key(|&it| times[it]).filter(|&it| times[it] >= TOO_OFTEN)?;
    let in_one = expansions.iter().counts_by(|it| (it.search, it.cell)).into_iter();
    let ranked = in_one.sorted_by_key(|&(key, count)| (Reverse(count), key)).collect_vec();
    let most = ranked.first()?.1;
    let searches = (most <= 2).then(|| expansions.iter().map(|it| it.search).unique().count());
    let starts = expansions.iter().unique_by(|it| it.search).unique_by(|it| it.cell).count();
    let why = |cell: Cell| {
        let again = expansions.iter().copied().filter(|it| it.cell == cell).collect_vec();
        let by_method = if again[0].is_call { in_a_recursion } else { in_a_frontier };
        lowered(&visits, &again).or_else(|| by_method(&visits, &again))
    };
    // The cell that is entered most may be a dead end, at which the code marks nothing.
    let mut busiest = ranked.iter().filter(|it| it.1 > 2).map(|it| it.0.1).unique().take(4);
    // Where a path spells a word, its marks have to come off.
    let cause =
        if words(&grid).is_empty() { busiest.find_map(why) } else { spells_nothing(&visits) };
    Some(Repetition { grid, times, cell, is_cut: recording.is_cut, searches, starts, cause })
}

/// Where no cell is seen to be entered often: the loop that has far more turns than there are cells.
pub fn busiest_loop(recording: &Recording) -> Option<Misstep> {
    let is_a_turn = |&step: &usize| {
        recording.steps[step].kind == StepKind::Enters && recording.part(step).is(Role::Loop)
    };
    let all = (0..recording.steps.len())
        .filter(is_a_turn)
        .into_group_map_by(|&it| recording.steps[it].part);
    let (turns, step) = all.into_values().map(|it| (it.len(), it[0])).max()?;
    let (size, is_cut) = (recording.grid.size(), recording.is_cut);
    (turns >= TOO_OFTEN * size.area())
        .then_some(Misstep { step, fact: Fact::Busiest { turns, size, is_cut } })
}

/// For a run that was cut off: the round of calls that it kept making, none of which returned.
pub fn circling(visits: &Visits) -> Option<Misstep> {
    let last = visits.all.iter().rfind(|it| it.is_call && it.goes_on);
    let open = std::iter::successors(last, |it| Some(&visits.all[it.parent?])).collect_vec();
    let again = open.iter().positions(|it| it.cell == open[0].cell).collect_vec();
    let (&length, &first) = (again.get(1)?, again.last()?);
    let is_a_round =
        open[..=first].iter().zip(&open[length..=first]).all(|(a, b)| a.cell == b.cell);
    (is_a_round && again.len() >= TOO_OFTEN).then_some(())?;
    // The first round shows a mark that later ones only write again.
    let begins =
        (first..open.len()).take_while(|&it| open[it].cell == open[it % length].cell).last()?;
    let round = open[begins - length..=begins].iter().rev().collect_vec();
    let (steps, end) = (&visits.recording.steps, round[length].steps[0]);
    let mut writers = steps[round[0].steps[0]..end].iter();
    let writer = writers.find(|it| it.effects.iter().any(|it| !matches!(it, Effect::Set { .. })));
    let cells = round.iter().map(|it| it.cell).collect();
    Some(Misstep { step: end, fact: Fact::Circles { cells, writer: writer.map(|it| it.line) } })
}

/// Whether a cell came back only with a lower cost each time, which no guard can stop. `again` are
/// its visits.
fn lowered(visits: &Visits, again: &[&Visit]) -> Option<Misstep> {
    let (cell, search) = (again[0].cell, again[again.len() / 2].search);
    let own = visits.all.iter().filter(|it| it.search == search);
    let writes = own.flat_map(|it| visits.effects_on(it, cell)).filter_map(|(step, effect)| {
        let Effect::Write { place, value, .. } = effect else { return None };
        Some((place, (step, value.number()?)))
    });
    let times = again.iter().filter(|it| it.search == search).count();
    let falls = |all: &Vec<(usize, i64)>| {
        all.len() >= times.max(3) && all.iter().tuple_windows().all(|(a, b)| a.1 > b.1)
    };
    let each = writes.into_group_map().into_values().map(|it| it.into_iter().sorted().collect());
    let all = each.filter(falls).min()?;
    let (&(step, first), &(_, last)) = (all.first()?, all.last()?);
    Some(Misstep { step, fact: Fact::Lowered { cell, first, last } })
}

fn in_a_recursion(visits: &Visits, again: &[&Visit]) -> Option<Misstep> {
    let (recording, cell, first) = (visits.recording, again[0].cell, again[0]);
    if let Some(copied) = copied_table(visits, again) {
        return Some(copied);
    }
    // A mark may be made, or a result kept, by the caller.
    let callers = again.iter().filter_map(|it| Some(&visits.all[it.parent?])).collect_vec();
    let mut markers = again.iter().chain(&callers);
    if let Some(step) = markers.find_map(|visit| unmarking(visits, visit, cell)) {
        return Some(Misstep { step, fact: Fact::Unmarked(cell) });
    }
    let marks = |visit| visits.effects_on(visit, cell).find(|it| visits.is_mark(it.1));
    if let Some((step, kept)) = marks(first) {
        let (place, line) = (kept.place().into(), recording.steps[step].line);
        let unread = Misstep { step: first.steps[0], fact: Fact::NeverAsked { place, cell, line } };
        let cause = lets_back_in(visits, again.to_vec(), cell)
            .or_else(|| passes_an_equal(visits, again, kept.place()));
        let reads = |helper: Part| helper.descendants().any(|it| it.text() == kept.place());
        let asks_a_helper = |test: Part| {
            let mut helpers =
                test.head().into_iter().filter_map(|it| test.code.function_named(it.calls()));
            test.is(Role::Branch) && helpers.any(|it| !it.holds(test) && reads(it))
        };
        let is_asked = first
            .steps
            .iter()
            .any(|&it| visits.tests(it, kept.place()) || asks_a_helper(recording.part(it)));
        return cause.or(Some(unread).filter(|_| !is_asked));
    }
    match idioms::keeps_results(&recording.code) || callers.iter().any(|it| marks(it).is_some()) {
        true => lets_back_in(visits, callers, cell).or_else(|| misses_its_result(visits, again)),
        false => Some(Misstep { step: first.steps[0], fact: Fact::KeepsNothing(cell) }),
    }
}

/// The test of a kept result that a later call for the same cell gets past.
fn misses_its_result(visits: &Visits, again: &[&Visit]) -> Option<Misstep> {
    let (recording, later) = (visits.recording, again.last()?);
    let function = recording.part(later.steps[0]);
    let is_kept = |table: &Part| {
        idioms::is_result(function, table.text())
            && !idioms::writes(&recording.code, table.text()).is_empty()
    };
    let asks = |&step: &usize| {
        recording.part(step).is(Role::Branch) && recording.part(step).tables().iter().any(is_kept)
    };
    let step = later.steps.iter().copied().find(asks)?;
    Some(Misstep {
        step,
        fact: Fact::LetsBackIn { cell: later.cell, given: recording.inputs(step) },
    })
}

/// The step at which a visit takes off a mark that it has made on a cell.
fn unmarking(visits: &Visits, visit: &Visit, cell: Cell) -> Option<usize> {
    let recording = visits.recording;
    let marks = visits.effects_on(visit, cell).filter(|it| visits.is_mark(it.1));
    marks.unique_by(|it| it.1.place()).find_map(|(made, mark)| {
        let (step, last) =
            visits.effects_on(visit, cell).rfind(|it| it.1.place() == mark.place())?;
        let undoes = match last {
            Effect::Write { place, path, value } => {
                recording.before(made, place).and_then(|it| it.at(path)) == Some(value)
                    || idioms::holds_marks(&recording.code, place)
            }
            last => matches!(last, Effect::Pop { .. }),
        };
        (undoes && last != mark).then_some(step)
    })
}

/// A parameter that the function writes to in one place, and that lacks that write on a later way in.
fn copied_table(visits: &Visits, again: &[&Visit]) -> Option<Misstep> {
    let (recording, cell) = (visits.recording, again[0].cell);
    let function = recording.part(again[0].steps[0]);
    again.iter().tuple_windows().filter(|(a, b)| a.search == b.search).find_map(|(own, next)| {
        let (made, Effect::Write { place, path, value }) = visits.effects_on(own, cell).next()?
        else {
            return None;
        };
        let step = next.steps[0];
        let is_given = recording.steps[step].effects.iter().any(|it| it.place() == place);
        let writes = idioms::writes(&recording.code, place).into_iter();
        let is_lost = made < step && recording.after(step, place)?.at(path)? != value;
        (is_given && is_lost && writes.filter(|it| function.holds(it.0)).count() == 1)
            .then(|| Misstep { step, fact: Fact::Copied { place: place.clone(), cell } })
    })
}

fn in_a_frontier(visits: &Visits, again: &[&Visit]) -> Option<Misstep> {
    let cell = again[0].cell;
    // Another search may keep marks of its own.
    let search = again.iter().map(|it| it.search).dedup_with_count().max()?.1;
    let others = || visits.all.iter().filter(|it| it.cell != cell && it.search == search);
    // A cell's result may be written beside its mark.
    let marks = |visit| {
        let all = visits.effects_on(visit, cell).filter(|it| visits.is_mark(it.1));
        all.min_by_key(|it| !idioms::marks(visits.recording.part(it.0)))
    };
    let queues =
        |visit| visits.effects_on(visit, cell).find(|it| matches!(it.1, Effect::Push { .. }));
    let is_made_before = |mark: &(usize, &Effect)| {
        others().flat_map(|it| visits.effects_on(it, cell)).any(|it| it.1.place() == mark.1.place())
    };
    // A mark after which the cell is still queued is not late, but unheeded.
    let is_heeded = |mark: &(usize, _)| others().filter_map(queues).all(|it| it.0 < mark.0);
    let late = again.iter().filter(|it| it.search == search).find_map(|it| marks(it));
    let late = late.filter(|it| !is_made_before(it) && is_heeded(it));
    // A test for a wall reads the same table, and is not there to stop a second visit.
    let is_for_that = |it: &Misstep| {
        let test = visits.recording.part(it.step);
        late.is_none() || test.tables().iter().any(|it| ranks(test, it.text()))
    };
    let guard = lets_back_in(visits, others().collect(), cell).filter(is_for_that);
    let late = late.map(|(step, _)| Misstep { step, fact: Fact::MarkedWhenTaken(cell) });
    let requeued = others().filter_map(queues).nth(1);
    guard.or(late).or(requeued.map(|(step, _)| Misstep { step, fact: Fact::NeverMarked(cell) }))
}

/// The comparisons by size that a statement makes of a table's items.
fn rankings<'c>(statement: Part<'c>, place: &str) -> impl Iterator<Item = Part<'c>> {
    let compared = statement.head().into_iter().filter(|it| it.operator().starts_with(['<', '>']));
    let is_item = move |it: Part| it.is(Role::Index) && it.subscripts().0.text() == place;
    compared.filter(move |it| it.children().any(is_item))
}

fn ranks(statement: Part, place: &str) -> bool {
    rankings(statement, place).next().is_some()
}

/// The first test at which one of these calls, each of which goes on, brings just what the table holds.
fn passes_an_equal(visits: &Visits, again: &[&Visit], place: &str) -> Option<Misstep> {
    let recording = visits.recording;
    let is_level = |&step: &usize| {
        let value = |side: Part| recording.evaluate(step, side);
        let is_even =
            |it: Part| it.children().map(value).all_equal_value().is_ok_and(|it| it.is_some());
        visits.tests(step, place) && rankings(recording.part(step), place).any(is_even)
    };
    let step = again[1..].iter().flat_map(|it| it.steps.iter().copied()).find(is_level)?;
    let fact = Fact::LetsBackIn { cell: again[0].cell, given: recording.inputs(step) };
    Some(Misstep { step, fact })
}

/// The test that let one of these visits write a cell's entry again, to no purpose.
fn lets_back_in(visits: &Visits, writers: Vec<&Visit>, cell: Cell) -> Option<Misstep> {
    let recording = visits.recording;
    let marks = |visit| visits.effects_on(visit, cell).filter(|it| visits.is_mark(it.1));
    let left = writers
        .iter()
        .filter_map(|&visit| Some((visit, marks(visit).next()?.0, marks(visit).next_back()?.1)));
    let mut seen = Vec::new();
    let (visit, written, effect) = left.into_iter().find(|it| {
        seen.push(it.2);
        seen.iter().filter(|own| **own == it.2).count() > 1
    })?;
    let before = visit.parent.into_iter().flat_map(|it| &visits.all[it].steps).chain(&visit.steps);
    // A test of which is less is what should stop it, if there is one.
    let tests = before.copied().filter(|&it| it < written && visits.tests(it, effect.place()));
    let step = tests.max_by_key(|&it| (ranks(recording.part(it), effect.place()), it))?;
    Some(Misstep { step, fact: Fact::LetsBackIn { cell, given: recording.inputs(step) } })
}
