//! A run as the cells that the code turned to, one after another, whatever its method.

use std::collections::HashMap;

use itertools::Itertools;

use super::cells::cell_of;
use super::frontier::RecordedFrontier;
use super::idioms;
use super::moves::{Move, moves};
use crate::grid::Cell;
use crate::judge::record::{Effect, Recording, Step, StepKind};
use crate::languages::code::{Part, Role};

/// One turn of a search: a call for a cell, or a cell taken in a loop.
pub struct Visit {
    pub cell: Cell,
    /// Its own steps, from the one that takes the cell. Those of the visits that it leads to are not.
    pub steps: Vec<usize>,
    /// For a call, the visit that made it.
    pub parent: Option<usize>,
    pub is_call: bool,
    /// Counted up whenever the code starts a search afresh.
    pub search: usize,
    /// Whether it came to the cell's neighbours, and did not turn back at once.
    pub goes_on: bool,
}

pub struct Visits<'r> {
    pub recording: &'r Recording,
    pub all: Vec<Visit>,
    frontier: Option<RecordedFrontier>,
    /// By the id of the statement that makes or tests them.
    moves: HashMap<usize, Vec<Move<'r>>>,
}

impl<'r> Visits<'r> {
    pub fn of(recording: &'r Recording) -> Visits<'r> {
        let every = moves(&recording.code);
        let made_by = |statement: Part<'r>| {
            let head = statement.head();
            let is_named =
                |it: &Part| it.is(Role::Name) && head.iter().any(|own| own.text() == it.text());
            let is_tested = |it: &Move| {
                statement.is(Role::Branch)
                    && it.to.iter().all(|own| own.is(Role::Name))
                    && it.to.iter().any(is_named)
                    && it.to[0].function() == statement.function()
            };
            let own = every.iter().filter(|it| head.contains(&it.to[0]) || is_tested(it));
            (statement.id, own.copied().collect_vec())
        };
        let moves =
            recording.code.statements().map(made_by).filter(|it| !it.1.is_empty()).collect();
        let mut visits = Visits {
            recording,
            all: Vec::new(),
            frontier: RecordedFrontier::find(recording),
            moves,
        };
        visits.follow(&takers(recording, &every));
        visits
    }

    /// Where the code's moves are not understood, each entry that comes off its frontier is a visit.
    pub fn or_by_frontier(mut self) -> Visits<'r> {
        let steps = &self.recording.steps;
        let is_lost = self.all.iter().all(|it| it.is_call)
            && !idioms::searches_by_recursion(&self.recording.code);
        let is_one_search = |it: &&RecordedFrontier| !it.restarts && !it.pops.is_empty();
        let Some(frontier) = self.frontier.as_ref().filter(is_one_search).filter(|_| is_lost)
        else {
            return self;
        };
        self.all.clear();
        let ends = frontier.pops.iter().skip(1).map(|it| it.step).chain([steps.len()]);
        for (pop, end) in frontier.pops.iter().zip(ends).filter(|(pop, end)| pop.step < *end) {
            let goes_on = (pop.step + 1..end).any(|it| self.recording.part(it).is(Role::Loop));
            let (cell, steps) = (pop.cell, Vec::from_iter(pop.step..end));
            self.all.push(Visit { cell, steps, parent: None, is_call: false, search: 1, goes_on });
        }
        self
    }

    fn follow(&mut self, takers: &HashMap<usize, [Part<'r>; 2]>) {
        let recording = self.recording;
        // The visit that each call is working for, and the loop in which that was taken.
        let mut current: HashMap<Option<usize>, (usize, Option<Part>)> = HashMap::new();
        let mut searches = 0;
        for (step, now) in recording.steps.iter().enumerate() {
            let part = recording.part(step);
            let is_call = part.is(Role::Function);
            let outer = now.caller.map_or(now.call, |caller| recording.steps[caller].call);
            let is_over = |(_, within): &(usize, Option<Part>)| {
                !is_call
                    && within.is_some_and(|it| {
                        !it.holds(part) || it == part && now.kind == StepKind::Runs
                    })
            };
            if current.get(&outer).is_some_and(is_over) {
                current.remove(&outer);
            }
            let mut visit = current.get(&outer).map(|it| it.0);
            if let Some(pair) = takers.get(&part.id).filter(|_| !now.effects.is_empty()) {
                let cell = taken(recording, step, *pair);
                let parent = visit.filter(|_| is_call);
                parent.into_iter().for_each(|it| self.all[it].goes_on = true);
                let search = visit
                    .map(|it| self.all[it].search)
                    .or((!is_call && self.is_in_search(step)).then_some(searches));
                searches += usize::from(search.is_none());
                let (search, steps) = (search.unwrap_or(searches), Vec::new());
                self.all.extend(cell.map(|cell| Visit {
                    cell,
                    steps,
                    parent,
                    is_call,
                    search,
                    goes_on: false,
                }));
                visit = cell.map(|_| self.all.len() - 1);
                let within =
                    [part].into_iter().filter(|it| it.is(Role::Loop)).chain(part.loops()).next();
                match visit {
                    Some(visit) => drop(current.insert(now.call, (visit, within))),
                    None => drop(current.remove(&now.call)),
                }
            } else if let Some(visit) = visit.filter(|_| is_call) {
                current.insert(now.call, (visit, None));
            }
            if let Some(visit) = visit {
                self.all[visit].steps.push(step);
                self.all[visit].goes_on |= self.moves.contains_key(&part.id);
            }
        }
    }

    /// Whether a loop that runs until its work is done has gone on since the last visit.
    fn is_in_search(&self, step: usize) -> bool {
        let recording = self.recording;
        let (taker, code) = (recording.part(step), &recording.code);
        // A loop over one level goes on with the search of the loop round it.
        let is_queue = |name: Part| {
            code.is_compound(name.text()) && taker.head().iter().any(|it| it.text() == name.text())
        };
        let tests_its_queue =
            |it: &Part| it.child("condition").is_some_and(|it| it.within(Role::Name).any(is_queue));
        let open = || taker.loops().filter(|it| idioms::is_open_ended(*it));
        let search = open().filter(tests_its_queue).last().or(open().next());
        let since = self.all.last().map(|it| it.steps[0]);
        search.zip(since).is_some_and(|(search, since)| {
            !(since..step).any(|it| {
                recording.part(it) == search && recording.steps[it].kind == StepKind::Runs
            }) && search.holds(recording.part(since))
        })
    }

    /// Each cell that a visit's steps work out, with the step; `None` where its value is not known.
    pub fn looks<'v>(
        &'v self,
        visit: &'v Visit,
    ) -> impl Iterator<Item = (usize, Option<[i64; 2]>)> + 'v {
        let recording = self.recording;
        // A test that calls a function is decided only when that is over.
        let is_own = |it: &Step| it.kind == StepKind::Runs || it.holds.is_some();
        let runs = visit.steps.iter().filter(move |&&step| is_own(&recording.steps[step]));
        runs.flat_map(move |&step| {
            let made = self.moves.get(&recording.steps[step].part).into_iter().flatten();
            made.map(move |it| {
                let [row, col] = it.to.map(|part| recording.evaluate(step, part));
                (step, row.zip(col).map(<[i64; 2]>::from))
            })
        })
    }

    /// What a visit's steps did to a cell: to its item of a table, or to an entry that holds it.
    pub fn effects_on<'v>(
        &'v self,
        visit: &'v Visit,
        cell: Cell,
    ) -> impl DoubleEndedIterator<Item = (usize, &'r Effect)> + 'v {
        let steps = &self.recording.steps;
        let all = visit
            .steps
            .iter()
            .flat_map(move |&step| steps[step].effects.iter().map(move |it| (step, it)));
        all.filter(move |(_, effect)| self.concerns(effect, cell))
    }

    fn concerns(&self, effect: &Effect, cell: Cell) -> bool {
        let (own, size) = ([cell.row as i64, cell.col as i64], self.recording.grid.size());
        let is_flat = |numbers: &[i64]| numbers.len() == 1 && cell_of(numbers, size) == Some(cell);
        match effect {
            Effect::Write { path, .. } => path.starts_with(&own) || is_flat(path),
            Effect::Push { entry, .. } | Effect::Pop { entry, .. } => {
                let numbers = entry.numbers();
                match self.frontier.as_ref().filter(|it| it.place == effect.place()) {
                    Some(frontier) => {
                        frontier.event(0, &numbers, size).is_some_and(|it| it.cell == cell)
                    }
                    None => {
                        numbers.starts_with(&own) || numbers.ends_with(&own) || is_flat(&numbers)
                    }
                }
            }
            Effect::Set { .. } => false,
        }
    }

    /// Whether an effect leaves something that the code can ask about later, as a queue's entry is not.
    pub fn is_mark(&self, effect: &Effect) -> bool {
        let mut asked = self.recording.code.part(0).descendants().filter_map(idioms::searched);
        match effect {
            // A heap of the user's own moves its entries about.
            _ if self.frontier.as_ref().is_some_and(|it| it.place == effect.place()) => false,
            Effect::Write { place, .. } => {
                self.recording.code.depth(place) != 1 || !self.is_filled_in_turn(place)
            }
            Effect::Push { place, .. } => asked.any(|it| it.text() == place),
            Effect::Set { .. } | Effect::Pop { .. } => false,
        }
    }

    /// Whether a place is a queue in an array, which is written at a count that goes up.
    fn is_filled_in_turn(&self, place: &str) -> bool {
        idioms::writes(&self.recording.code, place)
            .iter()
            .any(|it| it.0.within(Role::Step).next().is_some())
    }

    /// Whether a step is a test of what a place holds.
    pub fn tests(&self, step: usize, place: &str) -> bool {
        let part = self.recording.part(step);
        part.is(Role::Branch)
            && idioms::chain(part).flat_map(Part::head).any(|it| it.text() == place)
    }
}

/// The statements and functions that give a search its next cell, each with the names for that cell.
fn takers<'r>(recording: &'r Recording, moves: &[Move<'r>]) -> HashMap<usize, [Part<'r>; 2]> {
    let recursive = idioms::recursive(&recording.code);
    let taker = |it: &Move<'r>| {
        let root = |part: Part<'r>| part.within(Role::Name).next().map(Part::text);
        let names = [root(it.from[0])?, root(it.from[1])?];
        let sets = |setter: &Part| setter.outputs().iter().any(|own| names.contains(&own.text()));
        let has_both = |setter: &Part| {
            names.iter().all(|name| setter.outputs().iter().any(|own| own.text() == *name))
        };
        let in_loop = it.to[0].loops().find_map(|around| {
            let own = around.body()?.contents().into_iter().filter(|it| it.body().is_none());
            // Two loops, one for the row and one for the column, sweep the grid and search nothing.
            own.rev().find(sets).or(Some(around).filter(has_both))
        });
        let function = it.to[0].function().filter(has_both);
        let helps_a_loop = |function: &Part| {
            !recursive.contains(function)
                && function.within(Role::Loop).all(|it| !idioms::is_open_ended(it))
        };
        let called = function.filter(|it| recursive.contains(it) || helps_a_loop(it));
        Some((in_loop.or(called)?.id, it.from))
    };
    let all = moves.iter().filter_map(taker).collect_vec();
    let is_helper = |id: usize| {
        let part = recording.code.part(id);
        part.is(Role::Function) && !recursive.contains(&part)
    };
    let has_own = all.iter().any(|it| !is_helper(it.0));
    let mut all: HashMap<_, _> =
        all.into_iter().filter(|it| !has_own || !is_helper(it.0)).collect();
    // A recursion is given its cell, however it works out the next one.
    for function in idioms::recursive_searches(&recording.code) {
        let given = |name| function.outputs().into_iter().find(|it| it.text() == name);
        let mut pairs =
            idioms::subscript_pairs(function).into_iter().chain(idioms::pairs(function));
        if let Some(pair) = pairs.find_map(|[row, col]| Some([given(row)?, given(col)?])) {
            all.retain(|&id, _| id == function.id || !function.holds(recording.code.part(id)));
            all.entry(function.id).or_insert(pair);
        }
    }
    all
}

/// The cell that a step gave to a pair of names. An entry's fields are seen only once they are read.
fn taken(recording: &Recording, step: usize, pair: [Part; 2]) -> Option<Cell> {
    let value = |part: Part| {
        let is_read =
            |later: &usize| recording.part(*later).head().iter().any(|it| it.text() == part.text());
        match part.role() {
            Role::Name => recording.after(step, part.text())?.number(),
            _ => {
                recording.evaluate((step + 1..recording.steps.len()).take(12).find(is_read)?, part)
            }
        }
    };
    cell_of(&[value(pair[0])?, value(pair[1])?], recording.grid.size())
}
