//! Finding the small edit that makes a solution pass every case.

mod edits;
mod fix;
mod reach;
mod screen;
mod search;
#[cfg(test)]
mod tests;
mod trials;
mod waves;

pub use edits::{Edit, EditKind};
pub use fix::Fix;
pub use reach::SMALL_CELLS;
pub use screen::Screening;
pub use search::EditSearch;
pub use trials::{RealTrials, weave_edits};

use super::explain::Patch;
use super::record::Recording;
use crate::languages::code::{Code, Revision};
use crate::problems::Problem;
use reach::{Trials, Verification};
use waves::EditedCode;

const MOST_VERIFIED: usize = 3;

/// An edit that fixes the witness.
pub struct Repair {
    /// `None` for one that fixes some grids and breaks none, but does not pass the whole suite.
    pub fix: Option<Fix>,
    /// Of several edits, only those that the witness needs.
    pub patch: Patch,
    /// Where the edit was made: of several, the one that gets the witness right.
    pub line: usize,
    /// Another line on which an edit is as likely, and gets every small grid right too.
    pub rival: Option<usize>,
    pub kinds: Vec<EditKind>,
    /// Whether it took one edit on top of another, on more lines than one.
    pub is_in_stages: bool,
    /// The edited code's run on the witness.
    pub recording: Option<Box<Recording>>,
}

/// The best edit that passes or, failing that, one that makes progress. `saved` is the user's file,
/// and `name` what to call it.
pub fn repair(
    search: &EditSearch,
    trials: &mut dyn Trials,
    saved: &str,
    name: &str,
) -> Option<Repair> {
    let (old, mut may_search_again) = (&search.code.text, true);
    let (mut passing, mut progress) = search.run(trials);
    let (mut slow, mut large) = (None, None);
    for _ in 0..MOST_VERIFIED {
        let Some(best) = (!passing.is_empty() && !trials.is_stopped()).then(|| passing.remove(0))
        else {
            break;
        };
        let mut repair = unverified(old, best.clone());
        let whole = Patch::new(old, best.text.clone(), best.line);
        let Some(fix) = Fix::new(&whole, old, saved, name) else { continue };
        match trials.verify(&best.text, &repair.patch) {
            Verification::Passed(recording) => {
                (repair.fix, repair.recording) = (Some(fix), recording);
                repair.is_in_stages = best.kinds.len() > 1 && whole.lines.len() > 1;
                repair.rival = passing.iter().find(|it| it.rivals(&best)).map(|it| it.line);
                return Some(repair);
            }
            // The code may be slow whatever is done to it, so only one other line gets a turn.
            Verification::TooSlow if slow.is_some() => break,
            Verification::TooSlow => {
                passing.retain(|it| it.line != best.line);
                (slow, may_search_again) = (Some(best), false);
            }
            // A table may be too small, or a sum too large, whatever is done to this line.
            Verification::FailsWhenLarge | Verification::MisusesMemory => {
                _ = large.get_or_insert(best)
            }
            // Its rivals may fail on the same grid, which is quicker to find by the screen.
            Verification::Failed { is_new_grid: true } if may_search_again => {
                ((passing, progress), may_search_again) = (search.run(trials), false);
                passing.retain(|it| it.text != best.text);
            }
            Verification::Failed { .. } => {}
        }
    }
    // Where slowness is the fault, a slip's cure that leaves it slow has only got round one grid.
    let slow = slow.or(large).filter(|it| !search.is_too_slow || it.kinds != [EditKind::Slip]);
    let repair = unverified(old, slow.or(progress)?);
    Some(Repair { recording: trials.record(&repair.patch), ..repair })
}

fn unverified(old: &str, EditedCode { text, line, kinds, first_stage, .. }: EditedCode) -> Repair {
    let patch = Patch::new(old, first_stage.unwrap_or(text), line);
    Repair { fix: None, patch, line, rival: None, kinds, is_in_stages: false, recording: None }
}

/// For a failure that comes and goes, which no screen can follow: a first value that cures it.
pub fn initialise(code: &Code, trials: &mut dyn Trials, saved: &str, name: &str) -> Option<Repair> {
    let candidates = edits::remedies(code).filter(|it| it.kind == EditKind::Initialise);
    candidates.take(MOST_VERIFIED).find_map(|Edit { changes, kind, .. }| {
        let (text, line) = (code.changed(&changes)?, code.line_of(&changes[0]));
        let patch = Patch::new(&code.text, text, line);
        let fix = Fix::new(&patch, &code.text, saved, name);
        let passes = matches!(trials.verify(&patch.text, &patch), Verification::Passed(_));
        passes.then_some(Repair {
            fix,
            patch,
            line,
            rival: None,
            kinds: vec![kind],
            is_in_stages: false,
            recording: None,
        })
    })
}

/// The likeliest slips that one could make in right code, each of one word or sign.
pub fn slips(problem: &'static dyn Problem, code: &Code, most: usize) -> Vec<Edit> {
    let (others, weigh) = (&Default::default(), &|_: &Edit| Some(0));
    let wanted = edits::Wanted { others, weigh, is_stopped: &|| false };
    let is_single = |edit: &Edit| {
        matches!(edit.changes[..], [Revision::Replace(..)]) && edit.kind != EditKind::Enlarge
    };
    let all = Vec::from_iter(
        edits::likeliest(problem, code, None, &wanted).filter(is_single).take(3 * most),
    );
    all.iter().step_by(all.len().div_ceil(most).max(1)).cloned().collect()
}
