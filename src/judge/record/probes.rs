//! Where the probes go in some code, and what their log means.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::{Datum, Recording, Step, StepKind, effects};
use crate::grid::Grid;
use crate::languages::code::{Addition, Code, Part, Role, Tag, Weave};
use crate::solver::Outcome;

pub struct Probes {
    pub code: Arc<Code>,
    /// By their numbers.
    sites: Vec<ProbeSite>,
}

/// What one run of a probed copy left behind.
pub struct Log {
    pub outcome: Outcome,
    /// A line for each probe that fired: its number, and any value.
    pub text: String,
    pub is_cut: bool,
}

/// One probe: the statement that it is for, when it fires, and the place that it shows.
#[derive(Clone, Copy)]
struct ProbeSite {
    part: usize,
    timing: When,
    place: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum When {
    Before,
    Entering,
    /// The same, for a value that the step only reads.
    Turning,
    /// As a statement ends, for a value that it only reads.
    Back,
    After,
}

impl Probes {
    pub fn new(code: Arc<Code>) -> Probes {
        Probes { sites: sites(&code), code }
    }

    /// All but those that the compiler has refused.
    pub fn weave(&self, refused: &HashSet<Tag>) -> Weave {
        let mut weave = Weave::default();
        for (number, site) in self.sites.iter().enumerate() {
            let additions = match site.timing {
                _ if refused.contains(&Tag::Probe(number)) => continue,
                When::Before => &mut weave.before,
                When::Entering | When::Turning => &mut weave.entering,
                When::Back | When::After => &mut weave.after,
            };
            let addition =
                site.place.map_or(Addition::At(number), |place| Addition::See(number, place));
            additions.entry(site.part).or_default().push(addition);
        }
        weave
    }

    /// The same for any probes whose logs mean the same.
    #[cfg(test)]
    pub fn key(&self) -> String {
        let text = |id: usize| self.code.part(id).text();
        crate::text::hash::key(self.sites.iter().map(|it| text(it.place.unwrap_or(it.part))))
    }

    /// `None` for a log that is empty, or that the solution has spoilt.
    pub fn read(&self, grid: &Grid, Log { outcome, text, is_cut }: Log) -> Option<Recording> {
        let (code, grid) = (self.code.clone(), grid.clone());
        let mut recording =
            Recording { code, grid, outcome, is_cut, steps: Vec::new(), history: HashMap::new() };
        let mut boards = HashSet::new();
        for line in text.lines() {
            let (number, value) = line.split_once(' ').unwrap_or((line, ""));
            let site = *self.sites.get(number.parse::<usize>().ok()?)?;
            match site.place {
                Some(place) => {
                    let (place, mut value) = (self.code.part(place), Datum::read(value));
                    // Several languages hold a character as a number.
                    if recording.grid.is_characters && value.numbers() == recording.grid.values() {
                        boards.extend((value.shape().len() == 2).then_some(place.text()));
                    }
                    if boards.contains(place.text()) {
                        value = value.in_characters();
                    }
                    recording.see(site, place, value)
                }
                None => recording.arrive(site),
            }
        }
        recording.find_calls();
        (!recording.steps.is_empty()).then_some(recording)
    }
}

fn sites(code: &Code) -> Vec<ProbeSite> {
    let mut all = Vec::new();
    for part in code.part(0).descendants().filter(|part| part.runs()) {
        let mut add = |timing, arrives: bool, places: Vec<Part>| {
            let places =
                arrives.then_some(None).into_iter().chain(places.iter().map(|it| Some(it.id)));
            all.extend(places.map(|place| ProbeSite { part: part.id, timing, place }));
        };
        if part.is_statement() {
            let mut places = part.inputs();
            // A table may have been changed through another name for it.
            if matches!(part.role(), Role::Return | Role::Tail) {
                places.extend(part.tables());
            }
            add(When::Before, true, places);
        }
        match part.role() {
            Role::Simple | Role::Declaration if part.is_statement() => {
                add(When::Back, false, read_across_a_call(part));
                add(When::After, false, part.outputs())
            }
            Role::Function | Role::Loop | Role::Branch => add(When::Entering, true, part.outputs()),
            _ => {}
        }
        if part.is(Role::Branch) && part.is_statement() && part.child("alternative").is_none() {
            add(When::After, false, part.sets_added_to());
        }
        // After a recursive call, only the parameters show whose loop is going round.
        let recurs = |it: &Part| part.within(Role::Call).any(|call| call.calls() == it.name());
        if let Some(function) = part.function().filter(|it| part.is(Role::Loop) && recurs(it)) {
            let is_single = |it: &Part| !code.is_compound(it.text());
            add(When::Turning, false, function.outputs().into_iter().filter(is_single).collect());
        }
    }
    all
}

/// What an assignment reads, if it calls a function that may have variables of the same names.
fn read_across_a_call(statement: Part<'_>) -> Vec<Part<'_>> {
    let (head, outputs) = (statement.head(), statement.outputs());
    let calls_own = head.iter().any(|it| statement.code.function_named(it.calls()).is_some());
    let is_wanted = calls_own && head.iter().any(|it| !it.assignments().is_empty());
    let stays = |own: &Part| is_wanted && outputs.iter().all(|it| it.text() != own.text());
    statement.inputs().into_iter().filter(stays).collect()
}

impl Recording {
    fn begin(&mut self, part: usize, kind: StepKind, holds: Option<bool>) {
        let line = self.code.part(part).line();
        self.steps.push(Step {
            part,
            line,
            kind,
            holds,
            effects: Vec::new(),
            call: None,
            caller: None,
        });
    }

    fn arrive(&mut self, site: ProbeSite) {
        let role = self.code.part(site.part).role();
        match (site.timing, role, self.steps.last_mut()) {
            (When::Entering, Role::Branch, Some(last)) if last.part == site.part => {
                last.holds = Some(true)
            }
            (When::Entering, Role::Branch, _) => {
                self.begin(site.part, StepKind::Resumes, Some(true))
            }
            (When::Entering, _, last) => {
                // A test that calls a function has not come out yet.
                if let Some(last) =
                    last.filter(|last| role == Role::Function && last.holds == Some(false))
                {
                    let calls = |part: &Part| self.code.function_named(part.calls()).is_some();
                    last.holds.take_if(|_| self.code.part(last.part).head().iter().any(calls));
                }
                self.begin(site.part, StepKind::Enters, None)
            }
            _ => self.begin(site.part, StepKind::Runs, (role == Role::Branch).then_some(false)),
        }
    }

    fn see(&mut self, site: ProbeSite, place: Part, value: Datum) {
        if value == Datum::Unseen {
            return;
        }
        if self.steps.last().is_none_or(|last| last.part != site.part) {
            // The test held, so its change was seen as its body began.
            if site.timing == When::After && self.code.part(site.part).is(Role::Branch) {
                return;
            }
            self.begin(site.part, StepKind::Resumes, None);
        }
        let (step, is_after) =
            (self.steps.len() - 1, matches!(site.timing, When::Entering | When::After));
        if is_after {
            let effects = effects::effects(self, step, place, &value);
            self.steps[step].effects.extend(effects);
        }
        let seen = self.history.entry(place.text().into()).or_default();
        if seen.last().is_none_or(|(_, last)| *last != value) {
            seen.push((2 * step + usize::from(is_after), value));
        }
    }
}
