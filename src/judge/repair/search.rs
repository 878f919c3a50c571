//! Choosing which edits to try and in what order, for those that pass every small grid.
//!
//! Every budget here is a count, so that one seed gives one result.

use std::collections::HashSet;
use std::mem::discriminant;

use super::edits::{self, Edit, EditKind, Wanted};
use super::reach::{LIKELY, PROGRESS, Reach, SMALL_CELLS, Trials};
use super::waves::{EditedCode, try_edits};
use crate::judge::explain::{Patch, idioms};
use crate::judge::record::Recording;
use crate::languages::code::{Code, Part, Revision};
use crate::problems::Problem;
use crate::process::parallel;
use crate::solver::Outcome;

/// How many edits go into each build. Java limits the size of a method.
const WAVES: [usize; 3] = [350, 600, 600];
/// The same where each grid costs the start of a runtime, or the code is slow on all but the smallest.
const SLOW_WAVES: [usize; 1] = [120];
/// One that breaks some, or leaves the witness wrong, must gain so many to be built on.
const UNSOUND: usize = 25;
/// Among many rarer edits than this, some fix a few grids by chance.
const UNLIKELY: i32 = 20;
/// Past this, not even an edit that harms nothing is built on for that alone.
const RARE: i32 = 22;
/// How many times edits that only get further are built on, where a build is quick and where it is slow.
const ROUNDS: [usize; 2] = [3, 2];
/// How many are built on each time, side by side.
const ABREAST: usize = 2;
/// What the recording's blame takes off an edit's rarity.
const SUPPORT: i32 = 4;

/// What is known of a fault, before any edit is tried.
pub struct EditSearch<'a> {
    pub problem: &'static dyn Problem,
    pub code: &'a Code,
    /// Finds the function that is given the grid.
    pub entry: &'a (dyn Fn(&Code) -> Option<Part<'_>> + Sync),
    /// Of the witness. It rules out the edits that it never came to.
    pub recording: Option<&'a Recording>,
    /// The lines that the recording blames.
    pub suspects: Vec<usize>,
    pub is_too_slow: bool,
    /// Whether it was seen to queue one cell many times, which no larger buffer cures.
    pub has_copies: bool,
    /// Whether each grid costs the start of a runtime.
    pub is_slow_to_start: bool,
}

impl EditSearch<'_> {
    /// Those that pass every small grid, the best first, and the one edit that makes the most progress.
    pub fn run(&self, trials: &dyn Trials) -> (Vec<EditedCode>, Option<EditedCode>) {
        let is_dear = self.is_slow_to_start || self.is_too_slow;
        let waves: &[usize] = if is_dear { &SLOW_WAVES } else { &WAVES };
        let ran = self.recording.filter(|it| !it.is_cut);
        let edits = self.edits(trials, self.code, ran, &[]);
        let mut open = try_edits(trials, self.code, edits, waves, trials.jobs());
        let progress = open.iter().find(|it| is_progress(it, &open)).cloned();
        let most = ROUNDS[usize::from(!self.code.is_quick_to_build())];
        // The fault that the witness shows may be a small one, beside another that spoils far more grids.
        let harmless =
            open.iter().find(|it| is_harmless(it) && it.rank <= RARE).map(|it| it.text.clone());
        for _ in 0..if is_dear { 0 } else { most } {
            open.retain(|it| is_worth_building_on(it) || Some(&it.text) == harmless.as_ref());
            if open.first().is_none_or(|it| it.reach == Reach::All) || trials.is_stopped() {
                break;
            }
            let best = Vec::from_iter(open.drain(..ABREAST.min(open.len())));
            let jobs = (trials.jobs() / best.len()).max(1);
            let build_on = |best: &EditedCode| {
                let code = &self.code.with_text(best.text.clone());
                let edits = self.edits(trials, code, None, &best.changes);
                let next = try_edits(trials, code, edits, &waves[..1], jobs).into_iter();
                // Two edits to one line can make nearly anything of it.
                let is_contrived =
                    |it: &EditedCode| it.line == best.line && it.rank.max(best.rank) > UNLIKELY;
                let next = next.filter(|it| share(it) > share(best) && !is_contrived(it));
                Vec::from_iter(next.map(|it| self.on_top(best, it)))
            };
            open.extend(parallel::map(&best, trials.jobs(), build_on).into_iter().flatten());
            open.sort_by_key(EditedCode::standing);
        }
        open.retain(|it| it.reach == Reach::All);
        let lean = open.first().and_then(|it| self.without_a_stage(trials, it));
        (lean.into_iter().chain(open).collect(), progress)
    }

    /// An early edit may only have got round the witness, and be needless once the later ones are made.
    fn without_a_stage(&self, trials: &dyn Trials, whole: &EditedCode) -> Option<EditedCode> {
        let (old, mut kinds) = (&self.code.text, whole.kinds.clone());
        (kinds.len() > 1).then_some(())?;
        let fewer = Patch::new(old, whole.text.clone(), whole.line).with_one_change_less(old);
        let passes = |text: String| (trials.reach_alone(&text) == Reach::All).then_some(text);
        let text = parallel::map(fewer, trials.jobs(), passes).into_iter().flatten().next()?;
        let Patch { text, lines, .. } = Patch::new(old, text, whole.line);
        let line = *lines.first()?;
        // The first kind is that of the edit on the line that is given.
        kinds.remove(if line == whole.line { kinds.len() - 1 } else { 0 });
        Some(EditedCode { text, line, kinds, first_stage: None, ..whole.clone() })
    }

    /// Of several edits, the one that gets the witness right gives the line.
    fn on_top(&self, earlier: &EditedCode, next: EditedCode) -> EditedCode {
        let rank = earlier.rank.max(next.rank);
        let changed = Patch::new(&self.code.text, next.text.clone(), earlier.line).lines;
        // A later edit may undo an earlier one, which was then only a way round another fault.
        if let Some(&line) = changed.first().filter(|it| it.abs_diff(earlier.line) > 1) {
            return EditedCode {
                line,
                rank,
                kinds: earlier.kinds[1..].iter().copied().chain(next.kinds).collect(),
                ..next
            };
        }
        if matches!(earlier.reach, Reach::Further(gain) if gain.fixes_witness) {
            let first_stage = earlier.first_stage.clone().or(Some(earlier.text.clone()));
            let kinds = [&earlier.kinds[..], &next.kinds].concat();
            return EditedCode { line: earlier.line, kinds, rank, first_stage, ..next };
        }
        let line = Patch::new(&self.code.text, earlier.text.clone(), 1).old_line(next.line);
        let kinds = [&next.kinds[..], &earlier.kinds].concat();
        EditedCode { line: line.unwrap_or(earlier.line), kinds, rank, ..next }
    }

    /// The likeliest first. `last` are the changes that the code has just had.
    fn edits(
        &self,
        trials: &dyn Trials,
        code: &Code,
        run: Option<&Recording>,
        last: &[Revision],
    ) -> Vec<Edit> {
        let ran: Option<HashSet<usize>> = run.map(|it| it.steps.iter().map(|it| it.part).collect());
        let was_reached = |site: Part| {
            let statement = site.statement().filter(|it| it.is_statement() && it.runs());
            statement.zip(ran.as_ref()).is_none_or(|(it, ran)| ran.contains(&it.id))
        };
        let support = |edit: &Edit| {
            let is_blamed =
                edit.changes.iter().any(|change| self.suspects.contains(&code.line_of(change)));
            let suits_scale = match edit.kind {
                EditKind::SkipStale | EditKind::MarkOnPush => self.is_too_slow || self.has_copies,
                // With one cell there is no search, so the fault is not in it.
                EditKind::Slip if trials.witness_cells() == 1 => {
                    let support = |change: &Revision| match change {
                        Revision::Before(..) => 2 * SUPPORT,
                        _ => -2 * SUPPORT * i32::from(code.site(change).loops().nth(1).is_some()),
                    };
                    return edit.changes.iter().map(support).min().unwrap_or(0);
                }
                EditKind::Enlarge => trials.witness_cells() > SMALL_CELLS && !self.is_too_slow,
                // Taking out the cause beats a guard against what comes of it.
                _ => {
                    is_blamed
                        && self.is_too_slow
                        && matches!(edit.changes[..], [Revision::Delete(_)])
                }
            };
            // Slowness comes of a guard, or of a statement that is missing or should be.
            let is_whole = edit.changes.iter().all(|it| !matches!(it, Revision::Replace(..)));
            let suits_slowness = self.is_too_slow && (is_whole || is_blamed);
            let is_the_cause = self.is_too_slow && is_whole && is_blamed;
            SUPPORT
                * (i32::from(is_blamed)
                    + 3 * i32::from(suits_slowness)
                    + 2 * i32::from(is_the_cause))
                + 20 * i32::from(suits_scale)
        };
        // A cache is only a second set of marks where a function gives nothing, or paths go round.
        let has_cycles = self.problem.paths().is_some_and(|it| it.directions().len() > 2);
        let is_no_use = idioms::recursive(code).into_iter().all(|it| {
            idioms::open_end(it).is_some() || has_cycles && it.descendants().any(idioms::marks)
        });
        let weigh = |edit: &Edit| {
            let is_small_crash = self.recording.is_some_and(|it| {
                matches!(it.outcome, Outcome::Crash(_)) && it.grid.size().area() <= 9
            });
            let masks = edit.kind == EditKind::Enlarge
                && (self.has_copies || is_small_crash && edit.rarity > UNLIKELY);
            let masks = masks
                || edit.kind == EditKind::Memoise
                    && (!self.is_too_slow || idioms::writes_results(code) || is_no_use);
            // The other end of the frontier may happen to meet fewer copies.
            let reorders = |it: &Revision| {
                let (words, new) = (code.words(), it.written().to_lowercase().replace('_', ""));
                words.pops.has(&new) || words.pushes.has(&new)
            };
            let masks =
                masks || self.has_copies && self.is_too_slow && edit.changes.iter().all(reorders);
            let is_reached = edit.changes.iter().any(|change| was_reached(code.site(change)));
            let likeness = 3 * SUPPORT * i32::from(are_alike(&edit.changes, last));
            (is_reached && !masks).then(|| support(edit) + likeness)
        };
        let others = &self.recording.map(Recording::non_numbers).unwrap_or_default();
        let wanted = Wanted { others, weigh: &weigh, is_stopped: &|| trials.is_stopped() };
        edits::likeliest(self.problem, code, (self.entry)(code), &wanted).collect()
    }
}

fn share(edited: &EditedCode) -> usize {
    if let Reach::Further(gain) = edited.reach { gain.share } else { usize::MAX }
}

fn is_harmless(edited: &EditedCode) -> bool {
    matches!(edited.reach, Reach::Further(gain) if gain.fixes_witness && gain.breaks_none)
}

fn is_sound(edited: &EditedCode) -> bool {
    matches!(edited.reach, Reach::Further(gain) if gain.is_sound)
}

/// Whether an edit that leaves some grids wrong is still good evidence against its line. Where edits
/// to other lines do nearly as well, each only shifts the fault about.
fn is_progress(own: &EditedCode, all: &[EditedCode]) -> bool {
    let is_rival = |it: &EditedCode| {
        it.line != own.line && it.rank <= own.rank + 2 * SUPPORT && share(it) >= share(own) / 2
    };
    is_sound(own) && share(own) >= PROGRESS && own.rank <= UNLIKELY && !all.iter().any(is_rival)
}

/// Many edits fix a few grids by chance, and the unlikelier or the more harmful they are, the more
/// they must fix.
fn is_worth_building_on(edited: &EditedCode) -> bool {
    let unlikeness = 2 * (edited.rank - LIKELY).max(0) as usize;
    share(edited) >= unlikeness + if is_sound(edited) { 0 } else { UNSOUND }
}

/// A slip is often made twice, so an edit like the last is likely to be wanted too.
fn are_alike(changes: &[Revision], others: &[Revision]) -> bool {
    let is_like = |(own, other): (&Revision, &Revision)| {
        discriminant(own) == discriminant(other)
            && strsim::normalized_levenshtein(own.written(), other.written()) >= 0.55
    };
    changes.len() == others.len() && changes.iter().zip(others).all(is_like)
}
