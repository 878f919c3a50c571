//! The first step at which a run differs from that of the fixed code.

use super::{Action, Fact, Misstep, Patch};
use crate::judge::record::{Datum, Effect, Recording, Step, StepKind};
use crate::languages::code::Role;
use crate::solver::Outcome;

/// A list that is written in this many bytes is easier to read whole.
const SHORT_LIST: usize = 16;

pub fn departure(own: &Recording, right: &Recording, patch: &Patch) -> Option<Misstep> {
    if patch.adds_lines {
        return addition(own, right, patch);
    }
    // What the edit adds has no counterpart, and shows in what follows.
    let theirs: Vec<usize> = (0..right.steps.len())
        .filter(|&step| patch.old_line(right.steps[step].line).is_some())
        .collect();
    let turn = |run: &Recording, step: usize| {
        let is_same =
            |it: &&Step| (it.part, it.kind) == (run.steps[step].part, run.steps[step].kind);
        run.steps[..=step].iter().filter(is_same).count()
    };
    let at = |step: usize, did, should| {
        let (line, given) = (own.steps[step].line, own.inputs(step));
        Some(Misstep {
            step,
            fact: Fact::Departs { line, turn: turn(own, step), given, did, should },
        })
    };
    let repeats = |recording: &Recording, step: usize| {
        recording.steps[step].kind == StepKind::Enters && recording.part(step).is(Role::Loop)
    };
    let round = |it: &Step| Action::GoesRound(it.effects.clone());
    let misses_a_turn = |step: usize, turn: &Step| {
        let (line, did, should) = (patch.old_line(turn.line)?, Action::Ends, round(turn));
        Some(Misstep {
            step,
            fact: Fact::Departs { line, turn: 1, given: Vec::new(), did, should },
        })
    };
    for (step, &other) in (0..own.steps.len()).zip(&theirs) {
        let (current, counterpart) = (&own.steps[step], &right.steps[other]);
        let line = patch.old_line(counterpart.line)?;
        if current.line == line
            && own.part(step).is(Role::Branch)
            && right.part(other).is(Role::Loop)
        {
            return Some(Misstep { step, fact: Fact::TestedOnce });
        }
        if (current.line, current.kind) != (line, counterpart.kind) {
            // An `else if` leaves a step only if it holds, so the two runs parted at the first that does.
            let held = [(current, current.line, true), (counterpart, line, false)].into_iter();
            let held = held.filter(|it| it.0.kind == StepKind::Resumes && it.0.holds == Some(true));
            if let Some((_, line, holds)) = held.min_by_key(|it| it.1) {
                let given = if holds { own.inputs(step) } else { right.inputs(other) };
                let (did, should) = (Action::Tests(holds), Action::Tests(!holds));
                return Some(Misstep {
                    step,
                    fact: Fact::Departs { line, turn: 1, given, did, should },
                });
            }
            let earlier = (0..step).rfind(|&it| own.steps[it].line == line);
            return match (repeats(own, step), repeats(right, other)) {
                (true, false) => at(step, round(current), Action::Ends),
                (true, true) if current.line > line => at(step, round(current), Action::Ends),
                (_, true) => earlier.and_then(|_| misses_a_turn(step - 1, counterpart)),
                _ => at(
                    step,
                    current.effects.first().cloned().map_or(Action::Runs, Action::Does),
                    Action::Nothing,
                ),
            };
        }
        if step + 1 == own.steps.len() && matches!(own.outcome, Outcome::Crash(_)) {
            return None;
        }
        if let (Some(holds), Some(should)) = (current.holds, counterpart.holds)
            && holds != should
        {
            return at(step, Action::Tests(holds), Action::Tests(should));
        }
        // A table that has just been allocated may hold anything.
        let effects = |current: &Step| {
            let counts = |effect: &&Effect| {
                patch.lines.contains(&line)
                    || !matches!(effect, Effect::Set { value, .. } if value.is_collection())
            };
            current.effects.iter().filter(counts).cloned().collect::<Vec<_>>()
        };
        let (did, mut should) = (effects(current), effects(counterpart));
        should.sort_by_key(|it| did.iter().take_while(|own| own.place() != it.place()).count());
        // A statement that makes a call does its work only when that is over.
        let makes_a_call = |run: &Recording, at| {
            run.steps.get(at + 1).is_some_and(|it: &Step| it.caller == Some(at))
        };
        if makes_a_call(own, step) != makes_a_call(right, other) && did.len() != should.len() {
            return None;
        }
        if let Some(place) =
            (0..did.len().max(should.len())).find(|&it| did.get(it) != should.get(it))
        {
            let act =
                |all: &[Effect]| all.get(place).cloned().map_or(Action::Nothing, Action::Does);
            let [did, should] = narrowed([act(&did), act(&should)]);
            let passed = |act: Action| match act {
                Action::Does(Effect::Set { place, value }) => Action::Passes(place, value),
                other => other,
            };
            return match current.caller {
                Some(call) => at(call, passed(did), passed(should)),
                None => at(step, did, should),
            };
        }
    }
    // Code that changes its grid in place may end with a loop.
    let shared = own.steps.len().min(theirs.len());
    if shared < own.steps.len() && repeats(own, shared) {
        return at(shared, round(&own.steps[shared]), Action::Ends);
    }
    if let Some(&other) = theirs.get(shared).filter(|&&it| !own.is_cut && repeats(right, it)) {
        return misses_a_turn(own.last(), &right.steps[other]);
    }
    at(
        own.last_return()?,
        Action::Returns(own.outcome.int()?),
        Action::Returns(right.outcome.int()?),
    )
}

/// Two lists of one shape, as the first item in which they differ.
fn narrowed(acts: [Action; 2]) -> [Action; 2] {
    let [
        Action::Does(Effect::Set { place, value: own }),
        Action::Does(Effect::Set { value: other, .. }),
    ] = &acts
    else {
        return acts;
    };
    let (mut path, mut values) = (Vec::new(), [own, other]);
    while let [Datum::List(own, _), Datum::List(other, _)] = values
        && values[0].shape() == values[1].shape()
        && values[0].to_string().len() > SHORT_LIST
        && let Some(index) = own.iter().zip(other).position(|(a, b)| a != b)
    {
        path.push(index as i64);
        values = [&own[index], &other[index]];
    }
    let write = |value: &Datum| {
        Action::Does(Effect::Write {
            place: place.clone(),
            path: path.clone(),
            value: value.clone(),
        })
    };
    if path.is_empty() { acts.clone() } else { values.map(write) }
}

/// What the statement that an edit adds does, the first time that it does anything.
fn addition(own: &Recording, right: &Recording, patch: &Patch) -> Option<Misstep> {
    let is_new = |current: &Step| patch.old_line(current.line).is_none();
    let acts =
        |it: &Step| it.holds == Some(true) || it.kind != StepKind::Enters && !it.effects.is_empty();
    let (step, current) = right.steps.iter().enumerate().find(|(_, it)| is_new(it) && acts(it))?;
    let next = right.steps.get(step + 1).map(|_| right.part(step + 1).role());
    let act = match current.effects.first() {
        Some(Effect::Write { place, .. }) if current.effects.len() > 2 => {
            Action::Changes(place.clone())
        }
        Some(effect) => Action::Does(effect.clone()),
        None if next == Some(Role::Return) => {
            right.outcome.int().map_or(Action::Quits, Action::Returns)
        }
        None if right.part(step).text().contains("break") => Action::Leaves,
        None if right.part(step).text().contains("continue") => Action::Skips,
        None => Action::Does(
            right.steps.get(step + 1).filter(|it| is_new(it))?.effects.first()?.clone(),
        ),
    };
    let shared = right.steps[..step].iter().filter(|it| !is_new(it)).count();
    Some(Misstep {
        step: shared.min(own.last()),
        fact: Fact::Missing { is_after: false, does: Some((right.inputs(step), act)) },
    })
}
