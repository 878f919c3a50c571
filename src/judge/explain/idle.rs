//! Code that every right answer needs, and that no grid gets to run.

use itertools::Itertools;

use super::{Fact, Misstep, idioms};
use crate::grid::Answer;
use crate::judge::record::{Effect, Recording, StepKind};
use crate::languages::code::{Part, Role};

/// Whether each return of the function that is given the grid is a constant, and none is `expected`.
pub fn only_constants(recording: &Recording, expected: &Answer) -> Option<Misstep> {
    let (step, phrases) = (recording.last_return()?, recording.code.phrases());
    let (entry, right) = (recording.part(step).function()?, expected.int());
    let is_other = |it: Part| match expected {
        Answer::Bool(truth) => it.text() == if *truth { &phrases.no } else { &phrases.yes },
        Answer::List(items) => !items.is_empty() && it.is(Role::List) && it.first().is_none(),
        _ => it.number().is_some() && it.number() != right,
    };
    let fact = Fact::OnlyConstants(expected.clone());
    results(entry).all(|it| it.first().is_some_and(is_other)).then_some(Misstep { step, fact })
}

/// For a list that is returned empty: the one loop that would have filled it, if that has no turn.
pub fn never_fills(recording: &Recording) -> Option<Misstep> {
    let result = recording.part(recording.last_return()?).first()?.bare();
    let is_result = |it: &Part| it.text() == result.text() && *it != result;
    let uses = recording.part(0).within(Role::Name).filter(is_result).skip(1);
    let repeating = uses.map(|it| it.loops().last()).all_equal_value().ok()??;
    let step = recording
        .steps
        .iter()
        .positions(|it| repeating.holds(result.code.part(it.part)))
        .exactly_one()
        .ok()?;
    let fact = Fact::NoTurn { given: recording.inputs(step), place: result.text().into() };
    let is_empty = matches!(recording.outcome.answer()?, Answer::List(items) if items.is_empty());
    // A queue that stays empty is the fault of whatever should have filled it.
    let counts =
        repeating.child("condition")?.descendants().all(|it| !it.code.is_compound(it.text()));
    (is_empty && counts).then_some(Misstep { step, fact })
}

/// The test that keeps the search from ever taking a step, or from ever giving a truth that is
/// `unreached`. The first of the runs is on the witness.
pub fn idle_code(runs: &[&Recording], unreached: Option<bool>) -> Option<Misstep> {
    let code = &runs[0].code;
    let searches = idioms::recursive_searches(code);
    let goes_on = |it: &Part| {
        let own = it.function().filter(|it| searches.contains(it));
        own.is_some_and(|own| it.head().iter().any(|it| it.calls() == own.name()))
            || idioms::pushes(*it) && it.loops().any(idioms::is_open_ended)
    };
    let stopped = barrier(runs, &code.statements().filter(goes_on).collect_vec());
    stopped
        .map(|it| first_values(runs[0], runs[0].part(it.step)).unwrap_or(it))
        .or_else(|| never_returns(runs, runs[0].part(0), unreached?))
}

/// Where it is a table's first value that decides a test, the line that made the table.
fn first_values(own: &Recording, test: Part) -> Option<Misstep> {
    let items = test.head().into_iter().filter(|it| it.is(Role::Index) && !it.is_base());
    let item = items.exactly_one().ok()?;
    let place = item.subscripts().0.text();
    let made = own.effects().find(|it| it.1.place() == place)?.0;
    let decided = |step: usize| {
        let (path, value) = (own.path(step, item)?, own.evaluate(step, item)?);
        let is_written = |effect: &Effect| match effect {
            Effect::Write { place: own, path: at, .. } => own == place && *at == path,
            _ => false,
        };
        let decides = own.compares(step, item.parent()?)? == own.steps[step].holds?;
        (decides && !own.effects().any(|it| is_written(it.1))).then_some(value)
    };
    let mut turns = (0..own.steps.len()).filter(|&it| own.part(it) == test);
    let value = turns.find_map(decided).filter(|_| !own.part(made).is(Role::Function))?;
    let fact = Fact::TakenForAResult { place: place.into(), value, line: test.line() };
    Some(Misstep { step: made, fact })
}

fn never_returns(runs: &[&Recording], function: Part, truth: bool) -> Option<Misstep> {
    let (code, phrases) = (function.code, function.code.phrases());
    let wanted = if truth { &phrases.yes } else { &phrases.no };
    let (right, others): (Vec<_>, Vec<_>) =
        results(function).partition(|it| it.first().is_some_and(|it| it.text() == wanted));
    others.iter().all(|it| it.first().is_some_and(|it| it.is(Role::Truth))).then_some(())?;
    let found = barrier(runs, &right)?;
    let test = runs[0].part(found.step).head();
    let is_choice = |it: &&Part| it.operator() == phrases.or;
    let mut ways = test.iter().filter(is_choice).flat_map(|it| it.children());
    let only_calls = ways.all(|it| it.is(Role::Call) || is_choice(&&it));
    match test.iter().find_map(|it| code.function_named(it.calls())) {
        Some(_) if !only_calls => None,
        // What it looks in may have been filled wrongly.
        None => {
            let asked = test.iter().map(|it| it.text()).collect_vec();
            let mut changed = runs.iter().flat_map(|it| it.effects()).map(|it| it.1);
            let is_asked =
                |it: &Effect| !matches!(it, Effect::Set { .. }) && asked.contains(&it.place());
            (!changed.any(is_asked)).then_some(found)
        }
        // Its first way to that answer is a call to itself, so it has no other.
        Some(called) if called == function && right.len() == 1 => {
            let step = runs[0].steps.iter().position(|it| it.part == function.id)?;
            Some(Misstep { step, fact: Fact::NoBaseCase(truth) })
        }
        Some(called) if called.id != function.id && function == runs[0].part(0) => {
            never_returns(runs, called, truth)
        }
        Some(_) => None,
    }
}

/// If none of these statements ever runs, the test that stands before the first.
fn barrier(runs: &[&Recording], needed: &[Part]) -> Option<Misstep> {
    let steps = || runs.iter().flat_map(|it| &it.steps);
    let has_run = |part: &Part| steps().any(|it| it.part == part.id);
    let first = needed.first().filter(|_| !needed.iter().any(has_run))?;
    let inside = first.ancestors().take_while(|it| !it.is(Role::Function));
    let (test, holds) = inside.into_iter().find_map(|part| {
        let beside = part.parent().filter(|it| it.is(Role::Block)).into_iter();
        let earlier = beside.flat_map(Part::children).filter(|it| it.id < part.id).rfind(has_run);
        let owner = part.parent().filter(has_run).filter(|it| !it.is(Role::Function));
        earlier.map(|it| (it, true)).or(owner.map(|it| (it, part.field() == "alternative")))
    })?;
    // A queue that stays empty is the fault of whatever should have filled it.
    let condition = test.child("condition")?;
    let is_settled = match test.role() {
        Role::Branch => steps().filter(|it| it.part == test.id).all(|it| it.holds != Some(!holds)),
        _ => !holds && !condition.descendants().any(|it| test.code.is_compound(it.text())),
    };
    let step =
        runs[0].steps.iter().position(|it| it.part == test.id && it.kind == StepKind::Runs)?;
    let fact = Fact::NeverRuns { line: first.line(), holds, others: runs.len() - 1 };
    is_settled.then_some(Misstep { step, fact })
}

/// The statements that may give a function's result.
fn results(function: Part<'_>) -> impl Iterator<Item = Part<'_>> {
    let gives = |it: &Part| it.is(Role::Return) || it.is(Role::Tail);
    function.descendants().filter(gives).filter(move |it| it.function() == Some(function))
}
