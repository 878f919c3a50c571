//! What a statement did to a place, from the place's value before and after.

use super::{Datum, Effect, Recording, Step, StepKind};
use crate::languages::code::{Part, Role};

/// A statement that changes more items than this is filling a table, or ordering a heap.
const MOST_WRITES: usize = 12;

/// `new` is not yet in the recording.
pub fn effects(recording: &Recording, step: usize, place: Part, new: &Datum) -> Vec<Effect> {
    let (head, name) = (recording.part(step).head(), place.text());
    // A library may call back into code that has its own variable of this name, as Go's heap does.
    let modules = &recording.code.words().queue_modules;
    let calls_back = head.iter().filter_map(|it| it.receiver()).any(|it| modules.has(it.text()));
    let is_start = |it: &Step| (it.part, it.kind) == (recording.steps[step].part, StepKind::Runs);
    let is_resumed = recording.steps[step].kind == StepKind::Resumes && calls_back;
    let began = is_resumed.then(|| recording.steps.iter().rposition(is_start)).flatten();
    let old = recording.before(began.unwrap_or(step), name);
    let assignments = || head.iter().flat_map(|part| part.assignments());
    let is_read =
        head.iter().filter(|part| part.text() == name && part.role() == place.role()).count() > 1;
    let is_plain = |target: &Part| {
        target.parent().is_none_or(|it| !it.is(Role::Assign) || it.operator() == "=")
    };
    let is_replaced = assignments().any(|(target, _)| target.text() == name && is_plain(&target));
    let is_declared = place.binds() && !place.is_in(Role::Assign);
    if is_declared
        || (is_replaced && !is_read)
        || (!new.is_collection()
            && (is_replaced || old != Some(new) || assignments().any(|it| it.0.text() == name)))
    {
        return vec![Effect::Set { place: name.into(), value: new.clone() }];
    }
    let write = |path: Vec<i64>| {
        Some(Effect::Write { place: name.into(), value: new.at(&path)?.clone(), path })
    };
    let targets = assignments().map(|(target, _)| target);
    let own =
        targets.filter(|target| target.is(Role::Index) && target.subscripts().0.text() == name);
    let stated: Vec<Vec<i64>> = own.filter_map(|target| recording.path(step, target)).collect();
    let mut found: Vec<Effect> = stated.iter().cloned().filter_map(write).collect();
    // A field may first be seen as it is given its first entry.
    let words = recording.code.words();
    let adds = |it: &Part| it.receiver() == Some(place) && words.pushes.has(&it.calls_plainly());
    let empty = Datum::List(Vec::new(), 0);
    let is_first = new.entries().is_some_and(|it| it.len() == 1) && head.iter().any(adds);
    let Some(old) = old.or(is_first.then_some(&empty)) else { return found };

    if let (Some(old), Some(new), true) = (old.entries(), new.entries(), stated.is_empty())
        && old.len() != new.len()
    {
        let place = || name.to_owned();
        found.extend(
            surplus(old, new).into_iter().map(|entry| Effect::Pop { place: place(), entry }),
        );
        found.extend(
            surplus(new, old).into_iter().map(|entry| Effect::Push { place: place(), entry }),
        );
        return found;
    }
    let mut changed = Vec::new();
    differences(old, new, &mut Vec::new(), &mut changed);
    changed.retain(|path| stated.iter().all(|known| !path.starts_with(known)));
    // A write may show in other rows that are the same list. Any other change was made earlier,
    // through another name.
    let mirrors =
        |own: &Vec<i64>, path: &Vec<i64>| own.last() == path.last() && new.at(own) == new.at(path);
    changed.retain(|path| stated.is_empty() || stated.iter().any(|own| mirrors(own, path)));
    if changed.len() <= MOST_WRITES {
        found.extend(changed.into_iter().filter_map(write));
    }
    found
}

/// The entries of `more` that `fewer` lacks.
fn surplus(more: &[Datum], fewer: &[Datum]) -> Vec<Datum> {
    let mut left = more.to_vec();
    for entry in fewer {
        left.iter()
            .position(|other| other == entry)
            .into_iter()
            .for_each(|at| drop(left.remove(at)));
    }
    left
}

fn differences(old: &Datum, new: &Datum, path: &mut Vec<i64>, found: &mut Vec<Vec<i64>>) {
    match (old, new) {
        _ if old == new => {}
        (Datum::List(old, before), Datum::List(new, after)) if before == after => {
            for (index, (old, new)) in old.iter().zip(new).enumerate() {
                path.push(index as i64);
                differences(old, new, path, found);
                path.pop();
            }
        }
        (Datum::Map(old), Datum::Map(new)) => {
            let fresh = new.iter().filter(|pair| !old.contains(pair));
            found.extend(fresh.map(|(key, _)| [path.clone(), key.numbers()].concat()));
        }
        _ => found.extend((!path.is_empty()).then(|| path.clone())),
    }
}
