//! Choosing which edits to try and in what order, for those that pass every small grid.
//!
//! Every budget here is a count, so that one seed gives one result.

use std::cell::LazyCell;
use std::collections::{HashSet, VecDeque};

use itertools::Itertools;

use super::edits::{self, Edit, EditKind, Wanted};
use crate::judge::explain::Patch;
use crate::judge::record::Recording;
use crate::languages::code::{Code, Part, Revision, Role, Weave};
use crate::problems::Problem;
use crate::solver::Outcome;

/// A larger grid is slow to run with every edit.
pub const SMALL_CELLS: usize = 150;
/// How many edits go into each build. Java limits the size of a method.
const WAVES: [usize; 3] = [350, 600, 600];
/// The same where each grid costs the start of a runtime, or the code is slow on all but the smallest.
const SLOW_WAVES: [usize; 1] = [120];
/// How many cells of a large witness may be run, over all edits.
const LARGE_BUDGET: usize = 300_000;
const LONE_RARITY: i32 = 18;
const MOST_PASSING: usize = 8;
/// An edit is progress if it fixes so many in a hundred of the grids that failed.
pub const PROGRESS: usize = 40;
/// Among many rarer edits than this, some fix a few grids by chance.
const UNLIKELY: i32 = 20;
const LIKELY: i32 = 13;
/// A language with so many builds to spare gets a third edit on top of two.
const CHEAP_BUILDS: usize = 20;
/// What the recording's blame takes off an edit's rarity, and what each block put out of reach adds.
const SUPPORT: i32 = 4;
const BYPASS: i32 = 12;

/// How far an edit got.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Nowhere,
    /// It fixes the witness and breaks nothing, and fixes so many in a hundred of the other grids that
    /// failed. Past a hundred, it goes on to pass that many new ones.
    Further(usize),
    All,
}

pub enum Verification {
    /// With its run on the witness, if that could say what the edit changes.
    Passed(Option<Box<Recording>>),
    /// It is right until a large grid takes it too long.
    TooSlow,
    /// With whether it failed on a new grid, which later edits will be tried on too.
    Failed { is_new_grid: bool },
}

/// Whatever builds and runs edited code. Edits that are built together are numbered from 1.
pub trait Trials {
    /// The size of the first grid that an edit is tried on.
    fn witness_cells(&self) -> usize;
    /// Builds one copy that can switch between edits. Says of each whether it is in that copy.
    fn build_together(&mut self, code: &Code, edits: &[Edit]) -> Vec<bool>;
    fn reach(&self, number: usize) -> Reach;
    /// The functions, loops and branches that are entered with that edit, or for 0 with none.
    fn coverage(&self, number: usize) -> HashSet<usize>;
    /// In a build of its own.
    fn reach_alone(&self, text: &str) -> Reach;
    fn verify(&mut self, patch: &Patch) -> Verification;
    /// Its run on the witness, if that could say what the edit changes.
    fn record(&self, patch: &Patch) -> Option<Box<Recording>>;
    fn is_stopped(&self) -> bool;
}

/// The code with an edit, or with one on top of another.
#[derive(Clone)]
pub struct EditedCode {
    pub text: String,
    pub line: usize,
    pub kinds: Vec<EditKind>,
    reach: Reach,
    rank: i32,
}

impl EditedCode {
    /// Many unlikely edits fix the witness by chance, and little else.
    fn is_worth_building_on(&self) -> bool {
        matches!(self.reach, Reach::Further(share) if share >= PROGRESS || self.rank <= LIKELY)
    }

    /// Lower is better. Of two that only get further, the likelier may fix a few grids less.
    fn standing(&self) -> (bool, i32) {
        match self.reach {
            Reach::Further(share) => (true, 3 * self.rank - share as i32),
            reach => (reach != Reach::All, self.rank),
        }
    }
}

/// What is known of a fault, before any edit is tried.
pub struct EditSearch<'a> {
    pub problem: &'static dyn Problem,
    pub code: &'a Code,
    /// Finds the function that is given the grid.
    pub entry: &'a dyn Fn(&Code) -> Option<Part<'_>>,
    /// Of the witness. It rules out the edits that it never came to.
    pub recording: Option<&'a Recording>,
    /// The line that the recording blames.
    pub suspect: Option<usize>,
    pub is_too_slow: bool,
    /// Whether it was seen to queue one cell many times, which no larger buffer cures.
    pub has_copies: bool,
    /// Whether each grid costs the start of a runtime.
    pub is_slow_to_start: bool,
}

impl EditSearch<'_> {
    /// Those that pass every small grid, the best first, and the one edit that makes the most progress.
    pub fn run(&self, trials: &mut dyn Trials) -> (Vec<EditedCode>, Option<EditedCode>) {
        let is_dear = self.is_slow_to_start || self.is_too_slow;
        let waves: &[usize] = if is_dear { &SLOW_WAVES } else { &WAVES };
        let ran = self.recording.filter(|it| !it.is_cut);
        let edits = self.edits(trials, self.code, ran);
        let mut found = try_edits(trials, self.code, edits, waves);
        let is_progress =
            |it: &&EditedCode| it.reach >= Reach::Further(PROGRESS) && it.reach != Reach::All;
        let progress = found.first().filter(is_progress).cloned();
        let more = 1 + usize::from(self.code.traits().lone_builds >= CHEAP_BUILDS);
        for _ in 0..if is_dear { 0 } else { more } {
            let Some(best) = found.first().filter(|it| it.is_worth_building_on()).cloned() else {
                break;
            };
            let code = &self.code.with_text(best.text.clone());
            let edits = self.edits(trials, code, None);
            let on_top = |next: EditedCode| {
                let kinds = [&best.kinds[..], &next.kinds].concat();
                EditedCode { line: best.line, kinds, ..next }
            };
            let next = try_edits(trials, code, edits, &waves[..1]).into_iter();
            found = next.filter(|it| it.reach > best.reach).map(on_top).collect();
        }
        found.retain(|it| it.reach == Reach::All);
        (found, progress)
    }

    /// The likeliest first.
    fn edits(&self, trials: &dyn Trials, code: &Code, run: Option<&Recording>) -> Vec<Edit> {
        let ran: Option<HashSet<usize>> = run.map(|it| it.steps.iter().map(|it| it.part).collect());
        let was_reached = |site: Part| {
            let statement = site.statement().filter(|it| it.is_statement() && it.runs());
            statement.zip(ran.as_ref()).is_none_or(|(it, ran)| ran.contains(&it.id))
        };
        let support = |edit: &Edit| {
            let is_blamed =
                edit.changes.iter().any(|change| Some(code.line_of(change)) == self.suspect);
            let suits_scale = match edit.kind {
                EditKind::SkipStale | EditKind::MarkOnPush => self.is_too_slow || self.has_copies,
                // With one cell there is no search, so what is missing comes before it.
                EditKind::Slip if trials.witness_cells() == 1 => {
                    return SUPPORT
                        * 2
                        * i32::from(
                            edit.changes.iter().all(|it| matches!(it, Revision::Before(..))),
                        );
                }
                EditKind::Enlarge => trials.witness_cells() > SMALL_CELLS && !self.is_too_slow,
                _ => false,
            };
            // Slowness comes of a guard, or of a statement that is missing or should be.
            let is_whole = edit.changes.iter().all(|it| !matches!(it, Revision::Replace(..)));
            let suits_slowness = self.is_too_slow && (is_whole || is_blamed);
            SUPPORT * (i32::from(is_blamed) + 3 * i32::from(suits_slowness))
                + 20 * i32::from(suits_scale)
        };
        let weigh = |edit: &Edit| {
            let is_small_crash = self.recording.is_some_and(|it| {
                matches!(it.outcome, Outcome::Crash(_)) && it.grid.size().area() <= 9
            });
            let masks = edit.kind == EditKind::Enlarge
                && (self.has_copies || is_small_crash && edit.rarity > UNLIKELY);
            let is_reached = edit.changes.iter().any(|change| was_reached(code.site(change)));
            (is_reached && !masks).then(|| support(edit))
        };
        let others = &self.recording.map(Recording::non_numbers).unwrap_or_default();
        let wanted = Wanted { others, weigh: &weigh, is_stopped: &|| trials.is_stopped() };
        edits::likeliest(self.problem, code, (self.entry)(code), &wanted).collect()
    }
}

/// Those of the edits that get anywhere, the best first. `waves` are the sizes of the shared builds.
pub fn try_edits(
    trials: &mut dyn Trials,
    code: &Code,
    edits: Vec<Edit>,
    waves: &[usize],
) -> Vec<EditedCode> {
    let can_switch = |edit: &Edit| Weave::default().add_edit(code, 1, &edit.changes).is_some();
    let (switched, lone): (Vec<_>, Vec<_>) = edits.into_iter().partition(can_switch);
    let is_aimed = |edit: &Edit| edit.kind != EditKind::Slip;
    // A build of its own is spent only on a likely slip, and not in looking for a second one.
    let is_worth_a_build = |it: &Edit| is_aimed(it) || it.rarity <= LONE_RARITY && waves.len() > 1;
    let mut lone = VecDeque::from_iter(lone.into_iter().filter(is_worth_a_build));
    let (mut left, mut builds, mut results) =
        (&switched[..], code.traits().lone_builds, Vec::new());
    let best = |results: &[EditedCode]| {
        results.iter().filter(|it| it.reach == Reach::All).map(|it| it.rank).min()
    };
    for (place, &size) in waves.iter().enumerate() {
        let wave = left.split_off(..size.min(left.len())).unwrap_or_default();
        let built = if wave.is_empty() { Vec::new() } else { trials.build_together(code, wave) };
        let (kept, refused): (Vec<_>, Vec<_>) = (1..).zip(wave).partition(|it| built[it.0 - 1]);
        results.extend(try_wave(trials, code, kept));
        lone.extend(refused.into_iter().map(|(_, edit)| edit.clone()).filter(is_aimed));
        lone.make_contiguous().sort_by_key(|edit| (!is_aimed(edit), edit.rarity));

        // A build that could hold hundreds of edits goes first to one that is aimed and likely.
        let is_last = place + 1 == waves.len() || left.is_empty();
        let is_cheap = code.traits().lone_builds >= CHEAP_BUILDS;
        let is_urgent = |it: &Edit| is_aimed(it) && (is_cheap || it.rarity <= LIKELY);
        while let Some(edit) = lone.front().filter(|it| builds > 0 && (is_last || is_urgent(it)))
            && best(&results).is_none_or(|best| edit.rarity < best)
            && !trials.is_stopped()
        {
            results.extend(edited(code, edit, |text| trials.reach_alone(text)));
            (_, builds) = (lone.pop_front(), builds - 1);
        }
        if best(&results).is_some() || is_last || trials.witness_cells() > 4 * SMALL_CELLS {
            break;
        }
    }
    results.sort_by_key(EditedCode::standing);
    results
}

/// Tries edits that have been built together, each with its number.
fn try_wave(trials: &dyn Trials, code: &Code, edits: Vec<(usize, &Edit)>) -> Vec<EditedCode> {
    let most = (LARGE_BUDGET / trials.witness_cells()).max(10);
    let (mut further, mut passed) = (Vec::new(), Vec::<(usize, EditedCode)>::new());
    let before = LazyCell::new(|| trials.coverage(0));
    // A test that only turns a search back may rightly never hold once the fault is gone.
    let block = |id: &usize| {
        let part = code.part(*id);
        let is_else = part.field() == "alternative" && !part.is(Role::Branch);
        if is_else { part.contents() } else { part.body().map_or(Vec::new(), Part::contents) }
    };
    let does_work = |id: &usize| {
        let gives_a_result = |it: &Part| it.within(Role::Name).next().is_some();
        let works = |it: &Part| !it.is(Role::Jump) && (!it.is(Role::Return) || gives_a_result(it));
        block(id).iter().any(works)
    };
    let skips = |id: &usize| block(id).iter().all(|it| it.is(Role::Jump));
    let masks = |number| before.difference(&trials.coverage(number)).any(does_work);
    for (number, edit) in edits.into_iter().take(most) {
        // An edit that is much rarer than one in hand would not be chosen.
        let is_outranked = passed.first().is_some_and(|(_, best)| edit.rarity > best.rank + BYPASS);
        if passed.len() == MOST_PASSING || is_outranked || trials.is_stopped() {
            break;
        }
        match edited(code, edit, |_| trials.reach(number)) {
            Some(found) if found.reach != Reach::All => {
                further.extend(Some((number, found)).filter(|_| edit.rarity <= UNLIKELY))
            }
            found => passed.extend(found.filter(|_| !masks(number)).map(|it| (number, it))),
        }
    }
    if !passed.iter().map(|(_, found)| found.line).all_equal() {
        let covered = passed
            .iter()
            .map(|(number, _)| {
                trials.coverage(*number).iter().filter(|it| does_work(it) || skips(it)).count()
            })
            .collect_vec();
        let most = covered.iter().copied().max().unwrap_or(0);
        for ((_, found), own) in passed.iter_mut().zip(covered) {
            found.rank += BYPASS * (most - own) as i32;
        }
    }
    further.sort_by_key(|(_, it)| it.standing());
    let furthest = further.into_iter().take(MOST_PASSING).find(|it| !masks(it.0));
    passed.into_iter().chain(furthest).map(|(_, found)| found).collect()
}

/// `None` for an edit that gets nowhere.
fn edited(code: &Code, edit: &Edit, reach: impl FnOnce(&str) -> Reach) -> Option<EditedCode> {
    let (text, line) = (code.changed(&edit.changes)?, code.line_of(edit.changes.first()?));
    let reach = Some(reach(&text)).filter(|reach| *reach != Reach::Nowhere)?;
    Some(EditedCode { text, line, kinds: vec![edit.kind], reach, rank: edit.rarity })
}
