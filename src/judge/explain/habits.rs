//! What a run shows of the way in which the code searches, whether or not that is the fault.

use itertools::Itertools;

use super::visits::{Visit, Visits};
use super::{Explanation, Provenance, idioms, work};
use crate::grid::Answer;
use crate::judge::record::{Effect, StepKind};
use crate::languages::code::{Part, Role};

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
                if path.len() == 2
                    && idioms::holds_marks(&recording.code, place)
                    && recording.part(step).loops().any(idioms::is_open_ended) =>
            {
                Some(((recording.steps[step].part, recording.steps[step].call), path))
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

    /// Whether a search with a frontier closes whole cells, and has missed the best path.
    pub fn closes_whole_cells(&self) -> bool {
        let (recording, visits) = (&self.recording, Visits::of(&self.recording));
        let is_in_search = |step| recording.part(step).loops().any(idioms::is_open_ended);
        let marks = recording.effects().filter(|it| is_in_search(it.0) && visits.is_mark(it.1));
        let is_by_cell = marks.map(|(_, mark)| match mark {
            Effect::Write { place, path, .. } => {
                path.len() == 2 && idioms::holds_marks(&recording.code, place)
            }
            Effect::Push { entry, .. } => entry.numbers().len() == 2,
            _ => false,
        });
        let right = self.problem.expected(&recording.grid).ok().and_then(|it| it.int());
        let has_missed = |(own, right)| right >= 0 && (own < 0 || own > right);
        is_by_cell.into_iter().all_equal_value() == Ok(true)
            && recording.outcome.int().zip(right).is_some_and(has_missed)
    }

    /// Whether an answer that is too low is a count that a recursion only hands down.
    pub fn counts_on_the_way_down(&self) -> bool {
        let right = self.problem.expected(&self.recording.grid).ok().and_then(|it| it.int());
        self.misstep.is_none()
            && self.recording.outcome.int() < right
            && Provenance::of_answer(&self.recording).is_some_and(|it| it.is_handed_down())
    }

    /// Whether its list only lacks items, on a grid that has room for a way to turn back.
    pub fn lists_too_few(&self) -> bool {
        let (grid, own) = (&self.recording.grid, self.recording.outcome.answer());
        let right =
            self.problem.expected(grid).ok().filter(|_| self.problem.returns().kind.is_list());
        let has_room = grid.size().area() >= 6 && grid.size().rows.min(grid.size().cols) > 1;
        let lacks = |(own, right): (&Answer, Answer)| {
            own.items().iter().all_unique()
                && own.items().iter().all(|it| right.items().contains(it))
        };
        has_room && own.zip(right).is_some_and(lacks)
    }

    pub fn expands_twice(&self) -> bool {
        let frontier = self.search.frontier.as_ref().filter(|it| !it.restarts);
        frontier.is_some_and(|it| !work::expansions(&self.recording, it).iter().all_unique())
    }

    /// For a recursion that measures a distance by its own depth, enters each cell once and never
    /// takes a mark off: whether it hands back a result that it has kept.
    pub fn measures_by_depth(&self) -> Option<bool> {
        let (code, visits) = (&*self.recording.code, Visits::of(&self.recording));
        let function = idioms::recursive_searches(code).into_iter().exactly_one().ok()?;
        let pairs = idioms::pairs(function).concat();
        let counts = |sum: Part| {
            let is_one = |it: Part| it.number() == Some(1);
            let is_amount = |it: Part| !is_one(it) && !pairs.contains(&it.text());
            sum.operator() == "+" && sum.children().any(is_one) && sum.children().any(is_amount)
        };
        let targets = function.descendants().flat_map(Part::assignments).map(|it| it.0);
        let tables = targets.filter(|it| it.is(Role::Index)).map(|it| it.subscripts().0.text());
        let tables = tables.collect_vec();
        let is_written =
            |it: Part| it.is(Role::Index) && tables.contains(&it.subscripts().0.text());
        let relaxes = |test: Part| {
            test.operator().starts_with(['<', '>'])
                && test.children().any(is_written)
                && test.children().all(|it| it.number().is_none())
        };
        let unmarks = self.recording.effects().any(|it| matches!(it.1, Effect::Pop { .. }))
            || tables.iter().duplicates().any(|it| idioms::holds_marks(code, it))
            || function.within(Role::Call).any(|it| it.calls() == code.phrases().set_remove);
        let expansions = visits.all.iter().filter(|it| it.goes_on).collect_vec();
        let writes_once = |visit: &&Visit| {
            let own = visits.effects_on(visit, visit.cell).map(|it| it.1.place());
            own.duplicates().all(|place| idioms::is_result(function, place))
        };
        let is_so = self.recording.outcome.answer().is_some()
            && function.within(Role::Binary).any(counts)
            && !function.within(Role::Binary).any(relaxes)
            && !unmarks
            && expansions.len() > 1
            && expansions.iter().all(|it| it.is_call)
            && expansions.iter().all(writes_once)
            && expansions.iter().map(|it| (it.search, it.cell)).all_unique();
        is_so.then(|| tables.iter().any(|place| idioms::is_result(function, place)))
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
            // What a return writes on its way out is not recorded.
            let writes = |it: Part| it.within(Role::Assign).next().is_some();
            let keeps_last = function.within(Role::Return).any(writes);
            (idioms::is_memoised(code) || keeps_last || inside().any(keeps))
                && inside().any(|effect| unmarks(function, effect))
        };
        recording.outcome.answer().is_some() && idioms::recursive(code).into_iter().any(does_both)
    }
}
