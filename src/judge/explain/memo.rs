//! A recursion that keeps results, where cells depend on each other.

use itertools::Itertools;

use super::visits::{Visit, Visits};
use super::{Fact, Misstep, idioms};
use crate::grid::Cell;
use crate::judge::record::Effect;
use crate::languages::code::Role;

/// The write with which a recursion keeps a cell's result for good, after it has read the entry of a
/// neighbour whose own call had not returned.
pub fn kept_too_soon(visits: &Visits) -> Option<Misstep> {
    let (recording, code) = (visits.recording, &*visits.recording.code);
    let result = |visit: &Visit| {
        let (step, effect) = visits.effects_on(visit, visit.cell).next_back()?;
        let is_worked_out = matches!(effect, Effect::Write { .. })
            && !idioms::holds_marks(code, effect.place())
            && visits.looks(visit).next().is_none_or(|(look, _)| look < step);
        is_worked_out.then(|| (step, effect.clone()))
    };
    let expansions = || visits.all.iter().filter(|it| it.is_call && it.goes_on);
    expansions().map(|it| it.cell).all_unique().then_some(())?;
    let by_its_write = expansions().find_map(|visit| {
        let (step, Effect::Write { place, path, value }) = result(visit)? else { return None };
        // Backtracking puts back what the cell held, which is no result.
        let held = |step| recording.before(step, &place).and_then(|it| it.at(&path));
        if held(visit.steps[0] + 1) == Some(&value) && held(step) != Some(&value) {
            return None;
        }
        let reads = |step: usize| recording.part(step).tables().iter().any(|it| it.text() == place);
        let is_read = |cell: Cell| {
            let mut calls = visits.all.iter().filter(|it| it.cell == cell && !it.goes_on);
            let is_its_call =
                |it: &Visit| it.parent.is_some_and(|it| visits.all[it].steps[0] == visit.steps[0]);
            // A test may only look for a mark. What is returned or combined counts.
            let uses = |step: usize| reads(step) && !recording.part(step).is(Role::Branch);
            let own = Some([cell.row as i64, cell.col as i64]);
            calls.any(|it| is_its_call(it) && it.steps.iter().any(|&it| uses(it)))
                || visits
                    .looks(visit)
                    .any(|(look, to)| to == own && (look..step.min(look + 2)).any(uses))
        };
        let callers = std::iter::successors(visit.parent, |&it| visits.all[it].parent);
        let mut waiting = callers.map(|it| &visits.all[it]).filter(|it| result(it).is_some());
        let unfinished = waiting.find(|it| is_read(it.cell))?.cell;
        Some(Misstep { step, fact: Fact::KeptTooSoon { cell: visit.cell, unfinished } })
    });
    by_its_write.or_else(|| visits.all.iter().find_map(|it| stale_return(visits, it)))
}

/// For a call that returns a cell's entry, which the cell's own call goes on to change.
fn stale_return(visits: &Visits, call: &Visit) -> Option<Misstep> {
    let (recording, step) = (visits.recording, *call.steps.last().filter(|_| !call.goes_on)?);
    let item =
        recording.part(step).first().filter(|it| it.is(Role::Index) && it.is_in(Role::Return))?;
    let (place, path) = (item.subscripts().0.text(), recording.path(step, item)?);
    let held = |step| recording.after(step, place).and_then(|it| it.at(&path));
    let mut callers =
        std::iter::successors(call.parent, |&it| visits.all[it].parent).map(|it| &visits.all[it]);
    let (asker, owner) = (callers.next()?, callers.find(|it| it.cell == call.cell)?);
    let write = visits.effects_on(asker, asker.cell).rfind(|it| it.1.place() == place);
    let kept = write.map_or(step, |it| it.0);
    (held(step)? != held(*owner.steps.last()?)?).then_some(Misstep {
        step: kept,
        fact: Fact::KeptTooSoon { cell: asker.cell, unfinished: call.cell },
    })
}
