//! Finding in a recording what the code holds in place of the table that explains the answer.

use itertools::Itertools;

use super::cells::{Addressing, cell_of};
use super::origin::last_write;
use super::{Misstep, idioms};
use crate::grid::{Cell, Matrix, Table};
use crate::judge::matrix::LEAST_SENTINEL;
use crate::judge::record::{Datum, Effect, Recording, StepKind};
use crate::languages::code::Role;
use crate::problems::Problem;
use crate::problems::direct::Style;

/// With the write that left its first wrong value. `passing` are runs of the same code that gave the right answer. They are drawn only if needed.
pub fn own_working(
    problem: &dyn Problem,
    recording: &Recording,
    passing: impl IntoIterator<Item = Recording>,
) -> Option<(Matrix, Option<Misstep>)> {
    let working = problem.working(&recording.grid)?;
    match working.style {
        Style::Regions => Some((regions(recording, &working.table)?, None)),
        Style::Values => {
            let meant = |run: Recording| table_that_holds(&run, &problem.working(&run.grid)?.table);
            let (place, addressing) = passing.into_iter().find_map(meant)?;
            let own = values(recording, &place, addressing, &working.table)?;
            let wrong = own.cells().find(|&it| own[it] != working.table[it]);
            let path = wrong.map(|it| addressing.path(it, own.size()));
            Some((own, path.and_then(|path| last_write(recording, &path, |it| it == place))))
        }
        Style::Order | Style::Cells | Style::Letters => None,
    }
}

/// The cells that each of the code's searches marked. They count only if the answer is how many
/// searches there were, or how many cells the largest had.
fn regions(recording: &Recording, truth: &Matrix) -> Option<Matrix> {
    let size = truth.size();
    let marked = |effect: &Effect| match effect {
        Effect::Write { path, .. } => cell_of(path, size).filter(|_| path.len() == 2),
        Effect::Push { entry, .. } => cell_of(&entry.numbers(), size),
        Effect::Set { .. } | Effect::Pop { .. } => None,
    };
    let (mut own, mut sizes, mut is_new) = (Table::filled(size, None), Vec::new(), true);
    for step in 0..recording.steps.len() {
        is_new |= turns_to_another_cell(recording, step);
        let effects =
            recording.steps[step].effects.iter().filter(|_| !idioms::is_fill(recording.part(step)));
        for cell in effects.filter_map(marked).filter(|&cell| truth[cell].is_some()) {
            if own[cell].is_none() {
                sizes.extend(std::mem::take(&mut is_new).then_some(0));
                own[cell] = Some(sizes.len() as i64 - 1);
                *sizes.last_mut()? += 1;
            }
        }
    }
    let answer = recording.outcome.int()?;
    [sizes.len() as i64, *sizes.iter().max()?].contains(&answer).then_some(own)
}

/// Whether a step begins a turn of the loops that look through the grid for a place to search from.
fn turns_to_another_cell(recording: &Recording, step: usize) -> bool {
    let part = recording.part(step);
    let loops = [part].into_iter().chain(part.loops()).collect_vec();
    recording.steps[step].kind == StepKind::Enters
        && part.is(Role::Loop)
        && part.function() == recording.part(0).function()
        && loops.len() <= 2
        && !loops.into_iter().any(idioms::is_open_ended)
}

/// The place that ends a run with just the true values, where those are too varied to be there by chance.
fn table_that_holds(run: &Recording, truth: &Matrix) -> Option<(String, Addressing)> {
    let is_telling = truth.values().iter().flatten().unique().count() >= 3;
    let places = run.effects().map(|(_, effect)| effect.place()).unique().filter(|_| is_telling);
    let ways = [Addressing::Rows(0), Addressing::Rows(1), Addressing::Flat];
    let fits =
        |&(place, way): &(&str, Addressing)| values(run, place, way, truth).as_ref() == Some(truth);
    places.cartesian_product(ways).find(fits).map(|(place, way)| (place.into(), way))
}

/// Where the truth has nothing to say, a 0 is taken for a cell that was never filled in.
fn values(run: &Recording, place: &str, addressing: Addressing, truth: &Matrix) -> Option<Matrix> {
    let held = run.after(run.last(), place).filter(|it| it.is_collection())?;
    let value = |cell: Cell| {
        let number = held.at(&addressing.path(cell, truth.size())).and_then(Datum::number);
        number.filter(|&it| (0..LEAST_SENTINEL).contains(&it) && (it > 0 || truth[cell].is_some()))
    };
    Some(Table::from_fn(truth.size(), value))
}
