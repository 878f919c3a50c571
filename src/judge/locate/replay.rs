//! A recorded run, ready to be stepped through.

use super::reading::{OwnSearch, Sighting};
use super::record::{Datum, Recorder, Recording};
use super::{Clue, Deed, Juncture};
use crate::grid::{Cell, Cost, Matrix};
use crate::languages::code::Role;
use crate::problems::Problem;

pub struct Replay {
    pub problem: &'static dyn Problem,
    pub recording: Recording,
    pub(super) reading: OwnSearch,
    /// The user's file as it was saved.
    pub source: String,
    pub expected: Cost,
    /// `None` for a problem that has no cost matrix.
    pub truth: Option<Matrix>,
    /// What went wrong, if a step shows it.
    pub clue: Option<Clue>,
}

/// One thing that a step did.
pub struct Happening<'a> {
    pub event: &'static str,
    pub name: Option<&'a str>,
    pub cell: Option<Cell>,
    pub value: Option<Datum>,
}

impl Replay {
    pub const MOST_CELLS: usize = Recorder::MOST_CELLS;

    pub fn last(&self) -> usize {
        self.recording.beats.len() - 1
    }

    pub fn first_wrong(&self) -> Option<usize> {
        self.clue.as_ref()?.step
    }

    /// The code's own costs after a step, with the name of its table if it has one.
    pub fn costs(&self, step: usize) -> Option<(Option<&str>, Matrix)> {
        let name = self.reading.table.as_ref().map(|table| table.place.as_str());
        Some((name, self.reading.costs(&self.recording, step)?))
    }

    pub fn frontier(&self, step: usize) -> Option<(&str, &Datum)> {
        let place = &self.reading.frontier.as_ref()?.place;
        Some((place, self.recording.after(step, place)?))
    }

    /// The value that a step returns, where the recording shows it.
    pub fn returned(&self, step: usize) -> Option<Cost> {
        match self.recording.last_return() == Some(step) {
            true => self.recording.outcome.answer(),
            false => self.recording.evaluate(step, self.recording.part(step).first()?),
        }
    }

    pub fn returns(&self, step: usize) -> bool {
        self.recording.part(step).is(Role::Return) || self.recording.last_return() == Some(step)
    }

    /// Never empty.
    pub fn happenings(&self, step: usize) -> Vec<Happening<'_>> {
        let (beat, size) = (&self.recording.beats[step], self.recording.grid.size());
        let frontier = self.reading.frontier.as_ref();
        let moved = |place: &str, entry: &Datum| {
            frontier
                .filter(|it| it.place == place)?
                .sighting(step, &entry.numbers(), size)
                .map(|it| it.cell)
        };
        let written = |place: &str, path: &[i64]| {
            let table = self.reading.table.as_ref().filter(|it| it.place == place);
            let own = table
                .and_then(|it| it.writes.iter().find(|it| it.step == step))
                .map(|it: &Sighting| it.cell);
            own.or_else(|| super::reading::cell_of(path, size).filter(|_| path.len() == 2))
        };
        let each = beat.deeds.iter().map(|deed| {
            let (event, cell, value) = match deed {
                Deed::Set { value, .. } => ("set", None, value),
                Deed::Write { place, path, value } => ("write", written(place, path), value),
                Deed::Push { place, entry } => ("push", moved(place, entry), entry),
                Deed::Pop { place, entry } => ("pop", moved(place, entry), entry),
            };
            Happening { event, name: Some(deed.place()), cell, value: Some(value.clone()) }
        });
        let plain = |event, value| Happening { event, name: None, cell: None, value };
        let mut all: Vec<Happening> = each.collect();
        all.extend(beat.holds.map(|holds| plain("branch", Some(Datum::Truth(holds)))));
        if self.returns(step) {
            all.push(plain("return", self.returned(step).map(Datum::Number)));
        } else if all.is_empty() {
            all.push(plain(if beat.moment == Juncture::Enters { "enter" } else { "run" }, None));
        }
        all
    }
}
