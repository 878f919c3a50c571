//! Code that cannot be what its author meant, whatever else is wrong with it.

mod collections;
mod loops;

use itertools::Itertools;

use super::idioms;
use crate::judge::record::Recording;
use crate::languages::code::{Code, Part, Role};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misprint {
    /// A test gives this variable a value.
    AssignsInATest(String),
    /// A semicolon ends an `if` before its body.
    EmptyBody,
    /// A statement only compares.
    ComparesInVain,
    /// A statement only does arithmetic.
    ComputesInVain,
    /// An arm of a branch does nothing but set this variable, which nothing reads.
    NeverRead(String),
    /// In a loop, a cell is named by this variable, which a finished loop left behind.
    LeftoverSubscript(String),
    /// A return ends the loop on this line in its first turn.
    EndsFirstTurn(usize),
    /// Each arm of this branch returns, so the line after it can never run.
    CutsOff(usize),
    /// This sets the variable of an outer loop, whose turn is not over.
    OverwritesCounter {
        name: String,
        line: usize,
    },
    /// A loop never reads its own variable, but does read one that a finished loop left behind.
    ReadsLeftover {
        own: String,
        leftover: String,
    },
    /// A loop over the moves adds each to this variable, and never sets it back.
    Drifts(String),
    /// A loop's step takes its counter away from the bound that should end it.
    RunsAway(String),
    /// A loop over the moves counts in a variable with this name, which is that of the cell's row or column.
    Hides(String),
    /// A power is written with `^`.
    NoPower(String),
    /// A swap takes both of its values from this one place.
    HalfSwap(String),
    ClauseTwice(String),
    MoveTwice(String),
    /// A statement calls this function, which changes nothing, and drops its result.
    ResultUnused(String),
    /// A recursion drops what each of its own calls found.
    FindingDropped(String),
    /// A test looks in this collection, which begins empty, and which nothing else mentions.
    NeverFilled(String),
    /// The same, for one that is returned.
    ReturnedEmpty(String),
    /// A loop empties this queue, which begins empty, and which only that loop fills.
    NeverSeeded(String),
    /// A reference is taken to the entry that this line then pops.
    OutlivesItsEntry(usize),
    /// A function that returns nothing counts in this parameter, which is its own copy.
    CountsInACopy(String),
    /// A recursion passes on just what it was given.
    SameCall(String),
    /// A test asks for this to be below 0, and also past an end.
    NeverBoth(String),
    /// The code holds a row and a column to this one length.
    OneSide(String),
    /// A cell's number is its column and its row times this, which is the height.
    NumberedByHeight(String),
    /// This table is subscripted as the grid is, but is as wide as that is high.
    Turned(String),
    /// The same, for one that has the grid's shorter side for both of its own.
    Square(String),
    /// The two sides of a test always have these types or, in a search, the second holds that type.
    Unalike {
        sides: [String; 2],
        kinds: [&'static str; 2],
        is_search: bool,
    },
}

/// The first in the code that this run came to.
pub fn misprint(recording: &Recording) -> Option<(Part<'_>, Misprint)> {
    let has_run = |part: &Part| {
        let statement = part.statement().filter(|it| it.is_statement() && it.runs());
        statement.is_none_or(|own| recording.steps.iter().any(|it| it.part == own.id))
    };
    // Only a search that finds nothing can have dropped what it found.
    let bears = |it: &Misprint| {
        !matches!(it, Misprint::FindingDropped(_))
            || recording.outcome.answer() == Some(&false.into())
    };
    misprints(&recording.code).find(|it| has_run(&it.0) && bears(&it.1))
}

pub(super) fn misprints(code: &Code) -> impl Iterator<Item = (Part<'_>, Misprint)> {
    let kinds = [
        clause_twice,
        in_a_test,
        by_itself,
        loops::ends_first_turn,
        cuts_off,
        loops::wrong_counter,
        loops::leftover_subscript,
        loops::drifts,
        loops::runs_away,
        no_power,
        half_swap,
        move_twice,
        finding_dropped,
        collections::never_filled,
        counts_in_a_copy,
        same_call,
        never_both,
        loops::hides_a_coordinate,
        collections::never_seeded,
        collections::outlives_its_entry,
    ];
    let all = code.part(0).descendants();
    all.filter_map(move |part| Some((part, kinds.iter().find_map(|kind| kind(part))?)))
}

fn clause_twice(clause: Part) -> Option<Misprint> {
    idioms::is_said_twice(clause).then(|| Misprint::ClauseTwice(clause.text().into()))
}

fn in_a_test(part: Part) -> Option<Misprint> {
    let test = part.child("condition").filter(|_| part.is(Role::Branch))?.bare();
    if idioms::stray_semicolon(part).is_some() {
        return Some(Misprint::EmptyBody);
    }
    // Where the body uses the variable, the test was meant to set it.
    let target = test.first().filter(|_| test.is(Role::Assign) && test.operator() == "=")?;
    let is_used = part.body()?.descendants().any(|it| it.text() == target.text());
    (!is_used).then(|| Misprint::AssignsInATest(target.text().into()))
}

fn by_itself(part: Part) -> Option<Misprint> {
    let code = part.code;
    let alone = Some(part).filter(|it| it.is(Role::Simple))?.children().exactly_one().ok()?;
    let is_pure = code.words().pure_calls.has(alone.calls()) || idioms::chooses(alone);
    let calls_own = alone.descendants().any(|it| code.function_named(it.calls()).is_some());
    match alone.role() {
        Role::Binary if alone.operator().starts_with("==") => Some(Misprint::ComparesInVain),
        Role::Binary if ["+", "-", "*", "|"].contains(&alone.operator()) => {
            alone.within(Role::Call).next().is_none().then_some(Misprint::ComputesInVain)
        }
        Role::Assign => never_read(alone),
        Role::Call if is_pure && !calls_own => Some(Misprint::ResultUnused(alone.calls().into())),
        _ => None,
    }
}

fn never_read(assignment: Part) -> Option<Misprint> {
    let (target, value) = assignment.assignments().into_iter().exactly_one().ok()?;
    let arm = assignment.statement()?.parent().filter(|it| it.children().count() == 1)?;
    let mut mentions = assignment.code.all(Role::Name).filter(|it| it.text() == target.text());
    (target.binds()
        && arm.is_in(Role::Branch)
        && value?.is(Role::Binary)
        && mentions.all(|it| it.field() == "left" && it.is_in(Role::Assign)))
    .then(|| Misprint::NeverRead(target.text().into()))
}

fn counts_in_a_copy(change: Part) -> Option<Misprint> {
    let (counter, by) = change.assignments().into_iter().exactly_one().ok()?;
    let counts = change.is(Role::Step) || change.operator() == "+=" && by?.number().is_some();
    let function = change.function().filter(|it| counts && idioms::open_end(*it).is_some())?;
    let is_it = |it: &Part| it.text() == counter.text();
    let parameter =
        function.outputs().into_iter().find(is_it).filter(|_| counter.is(Role::Name))?;
    let declared = change.code.text[..parameter.span().start].rsplit([',', '(']).next()?;
    let is_shared = declared.contains(['&', '*'])
        || declared.split_whitespace().any(|it| ["ref", "out"].contains(&it));
    let is_unused =
        |it: Part| it == counter || it.parent().is_some_and(|it| it.calls() == function.name());
    (!is_shared && function.body()?.within(Role::Name).filter(is_it).all(is_unused))
        .then(|| Misprint::CountsInACopy(counter.text().into()))
}

fn same_call(call: Part) -> Option<Misprint> {
    let function = call.function().filter(|it| call.is(Role::Call) && it.name() == call.calls())?;
    // Counted from the last, since a method's first parameter may be its object.
    let mut pairs = call.arguments().into_iter().rev().zip(function.outputs().into_iter().rev());
    let names = call.arguments().into_iter().map(Part::text).collect_vec();
    let mut set = function.body()?.descendants().flat_map(Part::assignments);
    (pairs.all(|(own, given)| own.text() == given.text())
        && idioms::subscript_pairs(function)
            .iter()
            .any(|it| it.iter().all(|it| names.contains(it)))
        && !set.any(|it| names.contains(&it.0.text())))
    .then(|| Misprint::SameCall(call.calls().into()))
}

fn never_both(joint: Part) -> Option<Misprint> {
    let (earlier, high) = joint
        .children()
        .collect_tuple()
        .filter(|_| joint.operator() == joint.code.phrases().and)?;
    let low = earlier
        .children()
        .next_back()
        .filter(|_| earlier.operator() == joint.operator())
        .unwrap_or(earlier);
    let ((own, least), (other, most)) =
        (low.children().collect_tuple()?, high.children().collect_tuple()?);
    (low.operator() == "<"
        && least.number() == Some(0)
        && high.operator() == ">="
        && most.number().is_none()
        && !most.is(Role::Unary)
        && own.text() == other.text())
    .then(|| Misprint::NeverBoth(own.text().into()))
}

fn cuts_off(branch: Part) -> Option<Misprint> {
    let returns = |arm: Part| arm.contents().last().is_some_and(|it| it.is(Role::Return));
    let other =
        branch.child("alternative").filter(|it| branch.is(Role::Branch) && !it.is(Role::Branch))?;
    let next = branch.parent()?.children().find(|it| it.id > branch.id && it.is_statement())?;
    (returns(branch.body()?) && returns(other.body().unwrap_or(other)) && !next.is(Role::Return))
        .then(|| Misprint::CutsOff(next.line()))
}

fn no_power(part: Part) -> Option<Misprint> {
    idioms::is_meant_as_power(part).then(|| Misprint::NoPower(part.text().into()))
}

fn half_swap(part: Part) -> Option<Misprint> {
    let ((first, a), (second, b)) = part.assignments().into_iter().collect_tuple()?;
    let (a, b) = (a?.text(), b?.text());
    (a == b && [first, second].iter().any(|it| it.text() == a))
        .then(|| Misprint::HalfSwap(a.into()))
}

fn move_twice(part: Part) -> Option<Misprint> {
    let is_step = |it: Part| it.number().is_some_and(|it| it.abs() <= 1);
    let is_move = |it: Part| it.children().count() == 2 && it.children().all(is_step);
    let table = part.parent().filter(|it| it.is(Role::List) && is_move(part))?;
    let is_table = [4, 8].contains(&table.children().count()) && table.children().all(is_move);
    let mut earlier = table.children().filter(|it| is_table && it.id < part.id);
    earlier
        .any(|it| idioms::are_spelt_alike(it, part))
        .then(|| Misprint::MoveTwice(part.text().into()))
}

/// For the first of a function's calls to itself, if another caller asks what it found.
fn finding_dropped(call: Part) -> Option<Misprint> {
    let (code, name) = (call.code, call.calls());
    let function = call.function().filter(|it| !name.is_empty() && it.name() == name)?;
    let finds = |it: Part| it.first().is_some_and(|it| it.text() == code.phrases().yes);
    let is_dropped = |it: &Part| it.is_in(Role::Simple);
    let calls = code.all(Role::Call).filter(|it| it.calls() == name);
    let (own, others): (Vec<_>, Vec<_>) = calls.partition(|it| function.holds(*it));
    (own.iter().all(is_dropped)
        && !others.iter().all(is_dropped)
        && function.within(Role::Return).any(finds))
    .then(|| Misprint::FindingDropped(name.into()))
}
