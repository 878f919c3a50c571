//! Facts from a recording. Nothing here builds or runs anything.

mod cells;
mod departure;
mod fact;
mod frontier;
mod growth;
mod habits;
mod halving;
pub mod idioms;
mod idle;
mod listing;
mod marks;
mod memo;
mod mismatch;
mod misprints;
mod missteps;
mod moves;
mod origin;
mod overlay;
mod overrun;
mod own_working;
mod patch;
mod provenance;
mod repeats;
mod replay;
mod search;
mod sources;
mod spelling;
mod table;
#[cfg(test)]
mod tests;
mod trail;
mod visits;
mod work;

pub use departure::departure;
pub use fact::{Action, Clue, ClueSource, Fact, Inputs, Misstep, Traced};
pub use growth::{Growth, Order};
pub use halving::stray_halving;
pub use idle::{idle_code, never_fills};
pub use marks::mark_among_values;
pub use mismatch::mismatch;
pub use misprints::{Misprint, misprint};
pub use origin::{fell_off_its_end, goal_among_neighbours};
pub use overrun::{index_origin, weak_guard};
pub use own_working::own_working;
pub use patch::Patch;
pub use provenance::Provenance;
pub use repeats::{Repetition, busiest_loop, repetition};
pub use replay::Replay;
pub use spelling::{searches_for_each_word, words};
pub use work::{Waste, Work, work};

use super::record::Recording;
use crate::grid::Matrix;
use crate::languages::code::{Part, Role};
use crate::problems::Problem;
use missteps::RuleCheck;
use search::RecordedSearch;

/// A run, with what can be told from it.
pub struct Explanation {
    pub problem: &'static dyn Problem,
    pub recording: Recording,
    pub search: RecordedSearch,
    /// The first thing that no right solution could have done, and that bears on the answer.
    pub misstep: Option<Misstep>,
}

/// `passing` are runs of the same code that gave the right answer, which show what its costs mean.
pub fn explain(
    problem: &'static dyn Problem,
    recording: Recording,
    passing: impl IntoIterator<Item = Recording>,
) -> Explanation {
    let search = RecordedSearch::of(problem, &recording, passing);
    let misstep = RuleCheck { problem, recording: &recording, search: &search }.first_misstep();
    Explanation { problem, recording, search, misstep }
}

impl Explanation {
    /// Those that the code held in the end.
    pub fn costs(&self) -> Option<Matrix> {
        self.search.costs(&self.recording, self.recording.last())
    }

    /// The misstep, on its line of the user's file.
    pub fn clue(&self, saved: &str) -> Option<Clue> {
        let Misstep { step, fact } = self.misstep.clone()?;
        let is_crash = matches!(fact, Fact::OutOfRange { .. });
        let source = if is_crash { ClueSource::Crash } else { ClueSource::Run };
        let (line, code) = (self.recording.steps[step].line, &self.recording.code);
        // Of a test that fills several lines, the one that reads what the search has written.
        let is_written = |it: &Part| !idioms::writes(code, it.subscripts().0.text()).is_empty();
        let item = |test: Part<'_>| {
            test.head()
                .into_iter()
                .filter(|it| it.is(Role::Index))
                .rfind(is_written)
                .map(Part::line)
        };
        let guard = idioms::chain(self.recording.part(step)).find_map(item);
        let guard = guard.filter(|_| matches!(fact, Fact::LetsBackIn { .. }));
        Some(Clue::new(saved, guard.unwrap_or(line), source, fact, Some(step)))
    }
}
