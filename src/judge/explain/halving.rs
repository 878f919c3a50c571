//! Where a binary search leaves the truth: its middle, the cell for that middle, or the target's range.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{Fact, Misstep, idioms};
use crate::grid::{Argument, Cell};
use crate::judge::record::{Effect, Recording, StepKind};
use crate::languages::code::{Part, Role};

/// A loop that works out a middle between two ends, and moves them to it.
struct Halving<'r> {
    recording: &'r Recording,
    repeating: Part<'r>,
    /// As the statement that works it out names it.
    middle: Part<'r>,
    /// The lower one first.
    ends: [&'r str; 2],
}

/// The first step that no right binary search could have taken.
pub fn stray_halving(recording: &Recording) -> Option<Misstep> {
    let all = idioms::halvings(&recording.code).filter_map(|it| Halving::of(recording, it.0, it.1));
    let found = all.flat_map(|it| [it.outside_its_ends(), it.wrong_cell(), it.loses_the_target()]);
    found.flatten().min_by_key(|it| it.step)
}

impl<'r> Halving<'r> {
    fn of(recording: &'r Recording, middle: Part<'r>, names: [&str; 2]) -> Option<Halving<'r>> {
        let repeating = middle.loops().next()?;
        let tests = repeating.head().into_iter().filter(|it| it.operator().starts_with('<'));
        let mut sides = tests.filter_map(|it| it.children().map(Part::text).collect_array());
        let ends = sides.find(|ends: &[&str; 2]| names.iter().all(|it| ends.contains(it)))?;
        // Half of the distance may be worked out too, which is no place.
        let is_moved_there = |(end, value): (Part, Option<Part>)| {
            let place = value.map(|it| it.first().filter(|_| it.is(Role::Binary)).unwrap_or(it));
            ends.contains(&end.text()) && place.is_some_and(|it| it.text() == middle.text())
        };
        (repeating.descendants().flat_map(Part::assignments).any(is_moved_there))
            .then_some(Halving { recording, repeating, middle, ends })
    }

    /// The steps at which a part is worked out.
    fn turns(&self, part: Part<'r>) -> impl Iterator<Item = usize> {
        let (steps, statement) = (&self.recording.steps, part.statement().map(|it| it.id));
        steps.iter().positions(move |it| Some(it.part) == statement && it.kind == StepKind::Runs)
    }

    fn outside_its_ends(&self) -> Option<Misstep> {
        let recording = self.recording;
        self.turns(self.middle).find_map(|step| {
            let [low, high] = self.ends.map(|it| recording.before(step, it)?.number());
            let (range, value) =
                (low?..=high?, recording.after(step, self.middle.text())?.number()?);
            let fact = Fact::MiddleOutside { given: recording.inputs(step), value };
            (!range.is_empty() && !range.contains(&value)).then_some(Misstep { step, fact })
        })
    }

    /// For each item of a table that the loop reads, what gives its row and its column.
    fn cells(&self) -> impl Iterator<Item = [Part<'r>; 2]> {
        let made = self.repeating.descendants().flat_map(Part::assignments).collect_vec();
        let items = self.repeating.within(Role::Index).filter(|it| !it.is_base());
        items.filter_map(move |item| {
            let spelt_out = |own: Part<'r>| {
                let is_own = |it: &&(Part, _)| it.0.text() == own.text() && it.0 != self.middle;
                made.iter().filter(is_own).exactly_one().ok().and_then(|it| it.1).unwrap_or(own)
            };
            item.subscripts().1.into_iter().map(spelt_out).collect_array()
        })
    }

    /// The one sum in a part, if that divides the middle by something.
    fn division(&self, part: Part<'r>) -> Option<Part<'r>> {
        let sum = part.within(Role::Binary).exactly_one().ok()?;
        (["/", "//", "%"].contains(&sum.operator()) && sum.first()?.text() == self.middle.text())
            .then_some(sum)
    }

    /// In a search that counts its places row by row, a row or a column that is not that of the middle.
    fn wrong_cell(&self) -> Option<Misstep> {
        let recording = self.recording;
        let [row, col] =
            self.cells().find_map(|it| self.division(it[0]).zip(self.division(it[1])))?.into();
        let wrong = |sum: Part<'r>, is_row: bool| {
            self.turns(sum).find_map(|step| {
                let (place, by) =
                    sum.children().map(|it| recording.evaluate(step, it)).collect_tuple()?;
                let (place, divide) = (
                    place?,
                    if sum.operator() == "%" { i64::checked_rem } else { i64::checked_div },
                );
                let (value, cell) =
                    (divide(place, by?)?, recording.grid.cells().nth(place.try_into().ok()?)?);
                let fact = Fact::NotItsCell { place, cell, value, is_row };
                (value != if is_row { cell.row } else { cell.col } as i64)
                    .then_some(Misstep { step, fact })
            })
        };
        wrong(row, true).into_iter().chain(wrong(col, false)).min_by_key(|it| it.step)
    }

    /// The first value of an end that leaves out every cell that holds the target. Only a loop that
    /// returns what it finds must keep one in range, since another may look for the place after it.
    fn loses_the_target(&self) -> Option<Misstep> {
        let (recording, grid) = (self.recording, &self.recording.grid);
        let Ok((_, Argument::Int(target))) = grid.parameters.iter().exactly_one() else {
            return None;
        };
        let is_whole = recording.code.all(Role::Loop).count() == 1;
        let has_missed = recording.outcome.answer() == Some(&false.into());
        (is_whole && has_missed && self.repeating.within(Role::Return).next().is_some())
            .then_some(())?;
        let [row, col] = self.cells().next()?;
        let place = |cell: Cell| match [row, col].map(|it| it.text() == self.middle.text()) {
            [true, false] => Some(cell.row),
            [false, true] => Some(cell.col),
            _ => self.division(row).map(|_| cell.row * grid.size().cols + cell.col),
        };
        let holders = grid.cells().filter(|&it| grid[it] == *target).collect_vec();
        let places = holders.iter().filter_map(|&it| Some(place(it)? as i64));
        let (least, most) = places.minmax().into_option()?;
        let lost = recording.effects().find_map(|(step, effect)| {
            let Effect::Set { place, value } = effect else { return None };
            let is_past = place == self.ends[0] && value.number()? > most
                || place == self.ends[1] && value.number()? < least;
            let (write, given) = (effect.clone(), recording.inputs(step));
            is_past.then(|| Misstep {
                step,
                fact: Fact::LosesTarget { write, given, cell: holders[0] },
            })
        });
        lost.or_else(|| self.leaves_one_place(least..=most, holders[0]))
    }

    /// A loop that ends with both ends on the target, where nothing looks at the grid afterwards.
    fn leaves_one_place(&self, places: RangeInclusive<i64>, cell: Cell) -> Option<Misstep> {
        let (recording, step) = (self.recording, self.turns(self.repeating).last()?);
        let ends = self.ends.map(|it| recording.after(recording.last(), it)?.number());
        let is_later = |it: &Part| it.span().start >= self.repeating.span().end;
        let looks_again = self.repeating.unit().within(Role::Index).any(|it| is_later(&it));
        (ends[0] == ends[1] && places.contains(&ends[0]?) && !looks_again)
            .then_some(Misstep { step, fact: Fact::LastPlace(cell) })
    }
}
