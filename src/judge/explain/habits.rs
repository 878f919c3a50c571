//! What a run shows of the way in which the code searches, whether or not that is the fault.

use itertools::Itertools;

use super::{Explanation, idioms, work};
use crate::judge::record::{Effect, StepKind};
use crate::languages::code::Part;

impl Explanation {
    /// Whether an entry was ever served while a cheaper one waited. `None` where no costs show.
    pub fn serves_out_of_order(&self) -> Option<bool> {
        let (search, pops) = (&self.search, self.search.pops());
        let has_costs = pops.first()?.cost.is_some() || search.table.is_some();
        has_costs.then(|| pops.iter().any(|pop| search.overtaken(&self.recording, pop).is_some()))
    }

    pub fn serves_the_dearest(&self) -> bool {
        self.search.frontier.as_ref().is_some_and(|frontier| {
            frontier.pops.iter().all(|pop| {
                frontier.waiting(&self.recording, pop.step).iter().all(|it| it.cost <= pop.cost)
            })
        })
    }

    /// Whether one cell went on to a list twice, and was marked once for each time that it was taken.
    pub fn marks_twice(&self) -> bool {
        let recording = &self.recording;
        let marks = recording.effects().filter_map(|(step, effect)| match effect {
            Effect::Write { place, path, .. }
                if path.len() == 2 && idioms::holds_marks(&recording.code, place) =>
            {
                Some((recording.steps[step].part, path))
            }
            _ => None,
        });
        let pushed = recording.effects().filter_map(|(_, effect)| match effect {
            Effect::Push { entry, .. } => Some(entry.numbers()),
            _ => None,
        });
        let pushed = pushed.collect_vec();
        let times = |cell: &[i64]| pushed.iter().filter(|it| it.windows(2).contains(cell)).count();
        !recording.is_cut && marks.duplicates().any(|(_, cell)| times(cell) > 1)
    }

    pub fn expands_twice(&self) -> bool {
        let frontier = self.search.frontier.as_ref().filter(|it| !it.restarts);
        frontier.is_some_and(|it| !work::expansions(&self.recording, it).iter().all_unique())
    }

    /// Whether a recursion keeps results, and also marks and unmarks the cells of its path.
    pub fn remembers_paths(&self) -> bool {
        let (recording, code) = (&self.recording, &*self.recording.code);
        let keeps = |effect: &Effect| match effect {
            Effect::Write { place, value, .. } => {
                value.number().is_some() && !idioms::holds_marks(code, place)
            }
            _ => false,
        };
        let unmarks = |function: Part, effect: &Effect| match effect {
            Effect::Write { place, .. } if idioms::holds_marks(code, place) => {
                let own = idioms::writes(code, place).into_iter().filter(|it| function.holds(it.0));
                !own.map(|(_, value)| value.map(Part::text)).all_equal()
            }
            effect => matches!(effect, Effect::Pop { .. }),
        };
        let does_both = |function: Part| {
            let is_inside = |&(step, _): &(usize, &Effect)| {
                function.holds(recording.part(step))
                    && recording.steps[step].kind != StepKind::Enters
            };
            let inside = || recording.effects().filter(is_inside).map(|(_, effect)| effect);
            (idioms::is_memoised(code) || inside().any(keeps))
                && inside().any(|effect| unmarks(function, effect))
        };
        recording.outcome.answer().is_some() && idioms::recursive(code).into_iter().any(does_both)
    }
}
