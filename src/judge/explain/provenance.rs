//! Following a number back through copies, choices and calls, to the step that worked it out.

use std::iter::successors;

use itertools::Itertools;

use super::{Action, Fact, Misstep, Traced, idioms};
use crate::judge::record::{Effect, Recording, StepKind};
use crate::languages::code::{Part, Role};

/// A step that hands the number on, or makes it.
#[derive(Clone, Copy)]
struct Link<'r> {
    step: usize,
    /// What the step takes it from, where that is one expression.
    source: Option<Part<'r>>,
    /// Where the step puts it. A return has none.
    effect: Option<&'r Effect>,
}

/// The way by which one number came to a step.
pub struct Provenance<'r> {
    recording: &'r Recording,
    value: i64,
    what: Traced,
    /// From that step back.
    links: Vec<Link<'r>>,
}

impl<'r> Provenance<'r> {
    pub fn of_answer(recording: &'r Recording) -> Option<Provenance<'r>> {
        let value = recording.outcome.int().filter(|_| !recording.code.is_program)?;
        Some(Provenance::from(
            recording,
            returned(recording, recording.last_return()?),
            value,
            Traced::Answer,
        ))
    }

    /// `None` unless the step's one write stores what a function of the user's returned, now or before.
    pub fn of_write(recording: &'r Recording, step: usize) -> Option<Provenance<'r>> {
        let write = recording.steps[step].effects.iter().exactly_one().ok()?;
        let Effect::Write { value, .. } = write else { return None };
        let whole = Provenance::from(
            recording,
            stored(recording, step, write),
            value.number()?,
            Traced::FirstWrongCell,
        );
        whole.links.iter().any(|it| it.effect.is_none()).then_some(whole)
    }

    /// For a subscript of the last step. `None` if that step works it out.
    pub fn of_index(
        recording: &'r Recording,
        source: Part<'r>,
        value: i64,
    ) -> Option<Provenance<'r>> {
        let last = Link { step: recording.last(), source: Some(source), effect: None };
        Some(Provenance::from(recording, last, value, Traced::Index))
            .filter(|it| it.links.len() > 1)
    }

    /// The return that made the number, if it is written out there. With the number.
    pub fn constant(&self) -> Option<(usize, i64)> {
        let made = self.links.last().filter(|it| it.effect.is_none())?;
        let source = made.source?.bare();
        let arms = source.children().filter(|_| source.is(Role::Choice));
        let mut results = arms.chain([source]);
        results.any(|it| it.number() == Some(self.value)).then_some((made.step, self.value))
    }

    fn from(recording: &'r Recording, last: Link<'r>, value: i64, what: Traced) -> Provenance<'r> {
        let links = successors(Some(last), |it| earlier(recording, it.step, it.source?, value));
        Provenance { recording, value, what, links: links.take(recording.steps.len()).collect() }
    }

    pub fn account(&self) -> Misstep {
        let (steps, Link { step, effect, .. }) =
            (&self.recording.steps, self.links[self.links.len() - 1]);
        let did = match effect {
            Some(Effect::Set { place, value })
                if self.is_passed(&self.links[self.links.len() - 1]) =>
            {
                Action::Passes(place.clone(), value.clone())
            }
            Some(effect) => Action::Does(effect.clone()),
            None => Action::Returns(self.value),
        };
        let lines = self.links[1..].iter().rev().map(|it| steps[it.step].line);
        let by = lines.filter(|&it| it != steps[step].line).unique().collect();
        let (given, what) = (self.recording.inputs(step), self.what);
        Misstep { step, fact: Fact::CameFrom { given, did, by, what } }
    }

    /// Whether a recursion handed it down as an argument, and no call handed it back.
    pub fn is_handed_down(&self) -> bool {
        let searches = idioms::recursive_searches(&self.recording.code);
        let is_inside = |it: &&Link| {
            self.recording.part(it.step).function().is_some_and(|it| searches.contains(&it))
        };
        let inside = || self.links.iter().filter(is_inside);
        inside().any(|it| self.is_passed(it)) && inside().all(|it| it.effect.is_some())
    }

    fn is_passed(&self, link: &Link) -> bool {
        let own = &self.recording.steps[link.step].effects;
        link.effect.is_some_and(|it| !own.iter().any(|own| std::ptr::eq(own, it)))
    }
}

fn returned(recording: &Recording, step: usize) -> Link<'_> {
    Link { step, source: recording.part(step).first(), effect: None }
}

fn stored<'r>(recording: &'r Recording, step: usize, effect: &'r Effect) -> Link<'r> {
    let part = recording.part(step);
    if let Some(call) = recording.steps[step].caller {
        // Counted from the last, since a method's first parameter may be its object.
        let place = part.outputs().iter().rev().position(|it| it.text() == effect.place());
        let calls = recording.part(call).head().into_iter().filter(|it| it.calls() == part.name());
        let arguments = calls.exactly_one().ok().map(Part::arguments);
        let source = arguments.zip(place).and_then(|(all, at)| all.into_iter().nth_back(at));
        return Link { step: call, source, effect: Some(effect) };
    }
    let plain = part.head().into_iter().filter(|it| !it.is(Role::Assign) || it.operator() == "=");
    let own =
        plain.flat_map(Part::assignments).filter(|it| it.0.subscripts().0.text() == effect.place());
    Link { step, source: own.exactly_one().ok().and_then(|it| it.1), effect: Some(effect) }
}

/// The step from which an expression has its value, unless it works that out itself.
fn earlier<'r>(recording: &'r Recording, step: usize, part: Part, value: i64) -> Option<Link<'r>> {
    let (part, steps) = (part.bare(), &recording.steps);
    match part.role() {
        Role::Name | Role::Member | Role::Index => {
            let (place, path) = (part.subscripts().0.text(), recording.path(step, part)?);
            (recording.evaluate(step, part)? == value).then_some(())?;
            let (made, effect) = recording.effects().rfind(|&(made, effect)| {
                let (at, held) = match effect {
                    Effect::Set { value, .. } => (&[][..], value),
                    Effect::Write { path, value, .. } => (&path[..], value),
                    Effect::Push { .. } | Effect::Pop { .. } => return false,
                };
                made < step && effect.place() == place && at == path && held.number() == Some(value)
            })?;
            Some(stored(recording, made, effect))
        }
        Role::Call if idioms::chooses(part) => {
            let (known, unknown): (Vec<_>, Vec<_>) = part
                .arguments()
                .into_iter()
                .partition(|it| recording.evaluate(step, *it).is_some());
            let chosen = known.into_iter().find(|it| recording.evaluate(step, *it) == Some(value));
            earlier(recording, step, chosen.or(unknown.into_iter().exactly_one().ok())?, value)
        }
        Role::Call => {
            let function = recording.code.function_named(part.calls())?;
            let is_made_here = |call: usize| {
                call <= step
                    && (steps[call].part, steps[call].call) == (steps[step].part, steps[step].call)
            };
            let entry = steps.iter().rposition(|it| {
                (it.part, it.kind) == (function.id, StepKind::Enters)
                    && it.caller.is_some_and(is_made_here)
            })?;
            let last = steps.iter().rposition(|it| it.call == Some(entry))?;
            recording.part(last).is(Role::Return).then(|| returned(recording, last))
        }
        // The arm that was taken is the only one that holds the value.
        Role::Choice => {
            let tested = usize::from(recording.code.traits().tests_in_the_middle);
            let arms = part.children().enumerate().filter(|it| it.0 != tested).map(|it| it.1);
            let may_be_taken =
                |it: &Part| recording.evaluate(step, *it).is_none_or(|it| it == value);
            earlier(recording, step, arms.filter(may_be_taken).exactly_one().ok()?, value)
        }
        _ => None,
    }
}
