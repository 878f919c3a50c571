//! Trying edits in shared builds, and ranking those that get anywhere.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

use itertools::Itertools;

use super::edits::{Edit, EditKind};
use super::reach::{LIKELY, Reach, SMALL_CELLS, Trials, Wave};
use crate::languages::code::{Code, Part, Revision, Role, Weave};
use crate::process::parallel;

/// How many cells of a large witness may be run, over all edits.
const LARGE_BUDGET: usize = 300_000;
const LONE_RARITY: i32 = 18;
/// In looking for an edit on top of another.
const LATER_LONE_BUILDS: usize = 2;
const MOST_PASSING: usize = 8;
const MOST_ON_A_LINE: usize = 3;
/// How many of a wave's edits that only get further are kept, each on a line of its own.
const MOST_FURTHER: usize = 3;
/// Past so many of those, each of which runs on dozens of grids, only one that harms none is wanted.
const MOST_HOPEFUL: usize = 30;
/// How many grids show which blocks run.
const FEW_GRIDS: usize = 24;
/// What each block that an edit puts out of reach adds to its rarity.
const BYPASS: i32 = 12;
/// In bytes.
const A_WORD: usize = 6;

/// The code with an edit, or with one on top of another.
#[derive(Clone)]
pub struct EditedCode {
    pub text: String,
    pub line: usize,
    pub kinds: Vec<EditKind>,
    pub reach: Reach,
    pub rank: i32,
    /// Those of the last edit.
    pub changes: Vec<Revision>,
    /// An earlier stage, if that got the witness right.
    pub first_stage: Option<String>,
}

impl EditedCode {
    /// Whether it changes another line, and is about as likely. Two lines that disagree, as a push and
    /// a pop may, are put right at either.
    pub fn rivals(&self, best: &EditedCode) -> bool {
        self.line != best.line && self.rank <= best.rank + 1 && self.rewrites() && best.rewrites()
    }

    fn rewrites(&self) -> bool {
        self.kinds.len() == 1 && self.changes.iter().all(|it| matches!(it, Revision::Replace(..)))
    }

    /// Lower is better. Of two that only get further, the likelier may fix a few grids less. Of two
    /// lines that disagree, the later was written to fit the earlier.
    pub fn standing(&self) -> (bool, i32, Reverse<Option<usize>>) {
        let (is_partial, rank) = match self.reach {
            Reach::Further(gain) => {
                (true, 3 * self.rank - gain.share as i32 - 15 * i32::from(gain.is_sound))
            }
            reach => (reach != Reach::All, self.rank),
        };
        (is_partial, rank, Reverse((!is_partial && self.rewrites()).then_some(self.line)))
    }
}

/// Those of the edits that get anywhere, the best first. `waves` are the sizes of the shared builds.
pub fn try_edits(
    trials: &dyn Trials,
    code: &Code,
    edits: Vec<Edit>,
    waves: &[usize],
    jobs: usize,
) -> Vec<EditedCode> {
    let hosts = |edit: &Edit| Weave::default().add_edit(code, 1, &edit.changes);
    let (switched, mut lone): (Vec<_>, Vec<_>) =
        edits.into_iter().partition(|it| hosts(it).is_some());
    let (is_aimed, is_first_edit) = (|edit: &Edit| edit.kind != EditKind::Slip, waves.len() > 1);
    // A build of its own is spent only on a likely slip, and not in looking for a second one.
    lone.retain(|it| is_aimed(it) || it.rarity <= LONE_RARITY && is_first_edit);
    let mut builds = if is_first_edit { code.traits().lone_builds } else { LATER_LONE_BUILDS };
    let (mut left, mut results) = (&switched[..], Vec::<EditedCode>::new());
    let best = |results: &[EditedCode]| {
        results.iter().filter(|it| it.reach == Reach::All).map(|it| it.rank).min()
    };
    let try_together = |edits: &[Edit]| {
        let wave = trials.together(code, edits);
        let (kept, refused): (Vec<_>, Vec<_>) =
            (1..).zip(edits).partition(|it| wave.as_ref().is_some_and(|wave| wave.holds(it.0)));
        // A statement that is refused beside others would be refused by itself too.
        let may_build = |edit: &Edit| {
            let is_value = |host: &usize| !code.part(*host).is_statement();
            kept.is_empty() || is_first_edit && hosts(edit).iter().flatten().any(is_value)
        };
        let refused = refused.into_iter().map(|it| it.1).filter(|it| is_aimed(it) && may_build(it));
        let refused = refused.cloned().collect_vec();
        (wave.map_or(Vec::new(), |it| try_wave(trials, it.as_ref(), code, kept)), refused)
    };
    // Most searches end with the first wave, and most of the others run to the last.
    for (sizes, is_last) in [(&waves[..1], !is_first_edit), (&waves[1..], true)] {
        let next = sizes.iter().filter_map(|&size| left.split_off(..size.min(left.len())));
        let next = next.filter(|it| !it.is_empty()).collect_vec();
        for (found, refused) in parallel::map(next, jobs, try_together) {
            results.extend(found);
            lone.extend(refused);
        }
        lone.sort_by_key(|edit| (!is_aimed(edit), edit.rarity));

        // A build that could hold hundreds of edits goes first to one that is aimed and likely.
        let is_last = is_last || left.is_empty();
        let is_urgent =
            |it: &Edit| is_aimed(it) && (code.is_quick_to_build() || it.rarity <= LIKELY);
        let due = lone.iter().take(builds).take_while(|it| is_last || is_urgent(it)).count();
        let due = lone.drain(..due).collect_vec();
        builds -= due.len();
        results.extend(try_alone(trials, code, &due, best(&results), jobs));
        if best(&results).is_some() || is_last || trials.witness_cells() > 4 * SMALL_CELLS {
            break;
        }
    }
    results.sort_by_key(EditedCode::standing);
    results
}

/// Gives each edit a build of its own, until one is no likelier than the `best` that has passed.
fn try_alone(
    trials: &dyn Trials,
    code: &Code,
    edits: &[Edit],
    best: Option<i32>,
    jobs: usize,
) -> Vec<EditedCode> {
    let rank = |found: &Option<EditedCode>| {
        found.as_ref().filter(|it| it.reach == Reach::All).map_or(i32::MAX, |it| it.rank)
    };
    let mut best = best.unwrap_or(i32::MAX);
    let so_far = AtomicI32::new(best);
    let due =
        edits.iter().take_while(|it| it.rarity < so_far.load(Relaxed) && !trials.is_stopped());
    let tried = parallel::map(due, jobs, |edit| {
        let found = edited(code, edit, |text| trials.reach_alone(text));
        so_far.fetch_min(rank(&found), Relaxed);
        found
    });
    // Those that one job alone would not have come to are left out, so that jobs change no result.
    let in_turn = edits.iter().zip(tried).take_while(|(edit, found)| {
        let is_due = edit.rarity < best;
        best = best.min(rank(found));
        is_due
    });
    in_turn.filter_map(|it| it.1).collect()
}

/// Tries edits that have been built together, each with its number.
fn try_wave(
    trials: &dyn Trials,
    wave: &dyn Wave,
    code: &Code,
    edits: Vec<(usize, &Edit)>,
) -> Vec<EditedCode> {
    let most = (LARGE_BUDGET / trials.witness_cells()).max(10);
    let (mut further, mut passed) = (Vec::new(), Vec::<(usize, EditedCode)>::new());
    let before = LazyCell::new(|| wave.coverage(0, FEW_GRIDS));
    // A test that only turns a search back may rightly never hold once the fault is gone.
    let block = |id: &usize| {
        let part = code.part(*id);
        let is_else = part.field() == "alternative" && !part.is(Role::Branch);
        if is_else { part.contents() } else { part.body().map_or(Vec::new(), Part::contents) }
    };
    let does_work = |id: &usize| {
        let gives_a_result = |it: &Part| it.within(Role::Name).next().is_some();
        let sets_a_limit = |it: &Part| {
            let values = it.head().into_iter().flat_map(Part::assignments).map(|it| it.1);
            values
                .exactly_one()
                .is_ok_and(|it| it.is_some_and(|it| code.words().limits.has(it.text())))
        };
        let works = |it: &Part| {
            !it.is(Role::Jump) && !sets_a_limit(it) && (!it.is(Role::Return) || gives_a_result(it))
        };
        block(id).iter().any(works)
    };
    let skips = |id: &usize| block(id).iter().all(|it| it.is(Role::Jump));
    // A block that only the fault brought the smallest grids to may be for larger ones.
    let masks = |number| {
        let loses_work = |grids| before.difference(&wave.coverage(number, grids)).any(does_work);
        loses_work(FEW_GRIDS) && loses_work(usize::MAX)
    };
    for (number, edit) in edits.into_iter().take(most) {
        // An edit that is much rarer than one in hand would not be chosen.
        let is_outranked = passed.first().is_some_and(|(_, best)| edit.rarity > best.rank + BYPASS);
        if passed.len() == MOST_PASSING || is_outranked || trials.is_stopped() {
            break;
        }
        let line = code.line_of(&edit.changes[0]);
        if passed.iter().filter(|it| it.1.line == line).count() == MOST_ON_A_LINE {
            continue;
        }
        let is_hopeful = passed.is_empty() && further.len() < MOST_HOPEFUL;
        match edited(code, edit, |_| wave.reach(number, is_hopeful)) {
            Some(found) if found.reach != Reach::All => further.push((number, found)),
            found => passed.extend(found.filter(|_| !masks(number)).map(|it| (number, it))),
        }
    }
    prefer_corrections(code, &mut passed);
    if passed.len() > 1 {
        let covered = passed
            .iter()
            .map(|(number, _)| {
                wave.coverage(*number, FEW_GRIDS)
                    .iter()
                    .filter(|it| does_work(it) || skips(it))
                    .count()
            })
            .collect_vec();
        let most = covered.iter().copied().max().unwrap_or(0);
        for ((_, found), own) in passed.iter_mut().zip(covered) {
            found.rank += BYPASS * (most - own) as i32;
        }
    }
    further.sort_by_key(|(_, it)| it.standing());
    let rivals = further.into_iter().take(if passed.is_empty() { 2 * MOST_PASSING } else { 0 });
    let mut furthest = Vec::<(usize, EditedCode)>::new();
    for (number, found) in rivals {
        let is_new = furthest.iter().all(|(_, it)| it.line != found.line);
        if furthest.len() < MOST_FURTHER && is_new && !masks(number) {
            furthest.push((number, found));
        }
    }
    passed.into_iter().chain(furthest).map(|(_, found)| found).collect()
}

/// A person puts a word or a sign right, and does not leave it wrong with new code beside it.
fn prefer_corrections(code: &Code, passed: &mut [(usize, EditedCode)]) {
    let adds = |it: &EditedCode| it.text.len() > code.text.len() + A_WORD;
    let additions = passed.iter().filter(|it| adds(&it.1)).map(|it| (it.1.line, it.1.rank));
    for (line, rank) in additions.collect_vec() {
        let corrects = |it: &EditedCode| it.text.len().abs_diff(code.text.len()) <= A_WORD;
        for (_, own) in passed.iter_mut().filter(|it| it.1.line == line && corrects(&it.1)) {
            own.rank = own.rank.min(rank - 1);
        }
    }
}

/// `None` for an edit that gets nowhere.
fn edited(code: &Code, edit: &Edit, reach: impl FnOnce(&str) -> Reach) -> Option<EditedCode> {
    let changes =
        emptied_branch(code, edit).map_or(edit.changes.clone(), |it| vec![Revision::Delete(it.id)]);
    let (text, line) = (code.changed(&changes)?, code.line_of(changes.first()?));
    let reach = Some(reach(&text)).filter(|reach| *reach != Reach::Nowhere)?;
    let kinds = vec![edit.kind];
    Some(EditedCode { text, line, kinds, reach, rank: edit.rarity, changes, first_stage: None })
}

/// The branch that an edit leaves with nothing to do, which a person would take out too.
fn emptied_branch<'c>(code: &'c Code, edit: &Edit) -> Option<Part<'c>> {
    let [Revision::Delete(id)] = edit.changes[..] else { return None };
    let branch = code.part(id).ancestors().skip(1).find(|it| !it.is(Role::Block))?;
    let acts = |it: Part| matches!(it.role(), Role::Call | Role::Assign | Role::Step);
    let is_plain = branch.is(Role::Branch) && branch.child("alternative").is_none();
    (is_plain
        && branch.has_room_beside()
        && branch.body()?.contents().len() == 1
        && !branch.child("condition")?.descendants().any(acts))
    .then_some(branch)
}
