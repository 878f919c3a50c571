//! What a run shows where distances spread from many cells at once.

use itertools::Itertools;

use super::visits::Visits;
use super::{Action, Explanation, Fact, Misstep, Provenance};
use crate::grid::{Cell, Table};
use crate::judge::record::Effect;
use crate::languages::code::{Part, Role};

impl Explanation {
    /// Each cell that a right search comes to, with whether it starts there.
    fn reached(&self) -> Option<Vec<(Cell, bool)>> {
        let grid = &self.recording.grid;
        let costs = match self.problem.paths() {
            Some(paths) => paths.solve(grid).costs,
            None => {
                let right = self.problem.expected(grid).ok()?.grid()?;
                let is_distance = |it: &i64| (0..i32::MAX.into()).contains(it);
                Table::from_fn(right.size(), |cell| Some(right[cell]).filter(is_distance))
            }
        };
        Some(grid.cells().filter_map(|cell| Some((cell, costs[cell]? == 0))).collect())
    }

    /// Whether it makes several searches, each from a different source and from no other cell.
    pub fn takes_sources_in_turn(&self) -> bool {
        let (reached, visits) = (self.reached().unwrap_or_default(), Visits::of(&self.recording));
        let firsts = visits.all.iter().unique_by(|it| it.search).map(|it| it.cell).collect_vec();
        firsts.len() > 1
            && firsts.iter().all_unique()
            && firsts.iter().all(|&cell| reached.contains(&(cell, true)))
    }

    /// A distance that is too high, and that is counted up beside the statement which takes each cell.
    pub fn counts_each_cell(&self, provenance: &Provenance) -> Option<Misstep> {
        let (recording, Misstep { step, fact }) = (&self.recording, provenance.account());
        let Fact::CameFrom { did: Action::Does(Effect::Set { place, value }), .. } = fact else {
            return None;
        };
        let is_a_step = recording.before(step, &place)?.number()? + 1 == value.number()?;
        let right = self.problem.expected(&recording.grid).ok()?.int()?;
        let taking = recording.part(self.search.pops().iter().rfind(|it| it.step < step)?.step);
        let counting = recording.part(step);
        let is_own = |it: Part| it.is(Role::Step) || it.operator() == "+=";
        (is_a_step
            && counting.head().into_iter().any(is_own)
            && taking.parent() == counting.parent()
            && (0..recording.outcome.int()?).contains(&right))
        .then_some(Misstep { step, fact: Fact::CountsEachCell(place) })
    }

    /// On a grid where nothing spreads, a wrong constant is the fault of what chose it. A number that was
    /// worked out may still be the fault of the line that counts.
    pub fn choice_of_result(&self, provenance: Option<&Provenance>) -> Option<Misstep> {
        self.reached()?.iter().all(|it| it.1).then_some(())?;
        let (step, value, constant) = match &self.misstep {
            Some(Misstep { step, fact: Fact::Chosen { line, .. } }) => {
                (*step, self.recording.outcome.int()?, Some(*line))
            }
            _ => provenance?.constant().map(|(step, value)| (step, value, None))?,
        };
        let given = self.recording.inputs(step);
        Some(Misstep { step, fact: Fact::NothingSpreads { given, value, constant } })
    }
}
