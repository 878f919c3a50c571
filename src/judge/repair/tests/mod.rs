//! Trials that go by the edited text and build nothing.

mod choice;
mod slips;
mod text;

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::edits::Edit;
use super::reach::{Reach, Wave};
use super::*;
use crate::judge::record::stored_tests::recording;
use crate::languages::code::{Part, Role};

/// Each function is given the edited text.
struct Scripted<'a> {
    reach: &'a (dyn Fn(&str) -> Reach + Sync),
    coverage: &'a (dyn Fn(&str) -> Vec<usize> + Sync),
    passes_suite: &'a (dyn Fn(&str) -> bool + Sync),
    /// Whether the compiler takes it beside other edits.
    can_be_woven: &'a (dyn Fn(&str) -> bool + Sync),
    /// Trials left before the clock runs out.
    clock: AtomicUsize,
    verified: Vec<String>,
}

fn scripted(reach: &(dyn Fn(&str) -> Reach + Sync)) -> Scripted<'_> {
    Scripted {
        reach,
        coverage: &|_| Vec::new(),
        passes_suite: &|_| true,
        can_be_woven: &|_| true,
        clock: usize::MAX.into(),
        verified: Vec::new(),
    }
}

impl Wave for (&Scripted<'_>, Vec<String>) {
    fn holds(&self, number: usize) -> bool {
        (self.0.can_be_woven)(&self.1[number])
    }

    fn reach(&self, number: usize, _: bool) -> Reach {
        self.0.reach_alone(&self.1[number])
    }

    fn coverage(&self, number: usize, _: usize) -> HashSet<usize> {
        HashSet::from_iter((self.0.coverage)(&self.1[number]))
    }
}

impl Trials for Scripted<'_> {
    fn witness_cells(&self) -> usize {
        4
    }

    fn jobs(&self) -> usize {
        2
    }

    fn together(&self, code: &Code, edits: &[Edit]) -> Option<Box<dyn Wave + '_>> {
        let texts = edits.iter().map(|edit| code.changed(&edit.changes).unwrap());
        Some(Box::new((self, Vec::from_iter([String::new()].into_iter().chain(texts)))))
    }

    fn record(&self, _: &Patch) -> Option<Box<Recording>> {
        None
    }

    fn reach_alone(&self, text: &str) -> Reach {
        self.clock.fetch_sub(1, Relaxed);
        (self.reach)(text)
    }

    fn verify(&mut self, text: &str, _: &Patch) -> Verification {
        self.verified.push(text.into());
        match (self.passes_suite)(text) {
            true => Verification::Passed(None),
            false => Verification::Failed { is_new_grid: false },
        }
    }

    fn is_stopped(&self) -> bool {
        self.clock.load(Relaxed) == 0
    }
}

fn all_if(passes: bool) -> Reach {
    if passes { Reach::All } else { Reach::Nowhere }
}

fn last_function(code: &Code) -> Option<Part<'_>> {
    code.all(Role::Function).last()
}

fn repaired(code: &Code, trials: &mut Scripted) -> Option<Repair> {
    let search = EditSearch {
        problem: crate::problems::find("1368").unwrap(),
        code,
        entry: &last_function,
        recording: None,
        suspects: Vec::new(),
        is_too_slow: false,
        has_copies: false,
        is_slow_to_start: false,
    };
    repair(&search, trials, &code.text, "mine.py")
}
