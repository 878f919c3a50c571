//! How far an edit gets, and what the search needs in order to find that out.

use std::collections::HashSet;

use super::edits::Edit;
use crate::judge::explain::Patch;
use crate::judge::record::Recording;
use crate::languages::code::Code;

/// A larger grid is slow to run with every edit.
pub const SMALL_CELLS: usize = 150;
/// An edit is progress if it fixes so many in a hundred of the grids that failed.
pub const PROGRESS: usize = 50;
/// The rarity up to which an edit is among the commonest slips.
pub const LIKELY: i32 = 13;

/// How far an edit got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Nowhere,
    Further(Gain),
    All,
}

/// What an edit does for the grids, where it leaves some wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gain {
    /// How many in a hundred of those that failed it fixes, less twice the share of the others that it
    /// breaks. Past a hundred, it goes on to pass that many new ones.
    pub share: usize,
    pub fixes_witness: bool,
    pub breaks_none: bool,
    /// Whether it fixes the witness and several others, and breaks nothing.
    pub is_sound: bool,
}

pub enum Verification {
    /// With its run on the witness, if that could say what the edit changes.
    Passed(Option<Box<Recording>>),
    /// It is right until a large grid takes it too long.
    TooSlow,
    /// It cures several small grids, and is right until it fails in another way on a large one.
    FailsWhenLarge,
    /// Its answers are right, but the sanitisers would stop it.
    MisusesMemory,
    /// With whether it failed on a new grid, which later edits will be tried on too.
    Failed { is_new_grid: bool },
}

/// One copy that can switch between edits, which are numbered from 1.
pub trait Wave {
    /// False for an edit that the compiler refused.
    fn holds(&self, number: usize) -> bool;
    /// Without `is_hopeful`, an edit that leaves the witness wrong gets nowhere.
    fn reach(&self, number: usize, is_hopeful: bool) -> Reach;
    /// The functions, loops and branches that are entered with that edit, or for 0 with none, on
    /// so many of the small grids.
    fn coverage(&self, number: usize, grids: usize) -> HashSet<usize>;
}

/// Whatever builds and runs edited code.
pub trait Trials: Sync {
    /// The size of the first grid that an edit is tried on.
    fn witness_cells(&self) -> usize;
    /// How many copies may be built and run at once. It changes no result.
    fn jobs(&self) -> usize;
    fn together(&self, code: &Code, edits: &[Edit]) -> Option<Box<dyn Wave + '_>>;
    /// In a build of its own.
    fn reach_alone(&self, text: &str) -> Reach;
    /// Holds `text` to the whole suite, and records `patch` meanwhile.
    fn verify(&mut self, text: &str, patch: &Patch) -> Verification;
    /// Its run on the witness, if that could say what the edit changes.
    fn record(&self, patch: &Patch) -> Option<Box<Recording>>;
    fn is_stopped(&self) -> bool;
}
