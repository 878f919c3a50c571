//! Settling a mistake's name: the answers suggest some, and the code bears them out or does not.

use itertools::Itertools;

use super::diagnose::Evidence;
use super::explain::{self, Explanation, Fact, Misprint, Repetition, idioms};
use super::repair::{EditKind, Repair};
use super::report::Finding;
use crate::bank::{BankEntry, Family};
use crate::grid::Grid;
use crate::languages::code::{Code, Part, Role};
use crate::problems::MistakeId::{self, *};
use crate::search::Algorithm;

/// All that is known from the code itself.
pub struct CodeEvidence<'a> {
    pub entry: &'a BankEntry,
    pub code: &'a Code,
    pub run: Option<&'a Explanation>,
    pub repair: Option<&'a Repair>,
    /// Why it is too slow, where the cause is the whole method and no line shows it.
    pub waste: Option<MistakeId>,
    /// Whether no small edit passes. A search that was stopped does not show that.
    pub lacks_edit: bool,
}

/// The method that makes a solution too slow, if it is one that searches many times over. `function`
/// is given the grid.
pub fn waste(function: Part, grid: &Grid, repetition: Option<&Repetition>) -> Option<MistakeId> {
    if explain::words(grid).len() > 1 {
        return explain::searches_for_each_word(function).then_some(WordByWord);
    }
    let Repetition { searches, starts, .. } = repetition?;
    match (*searches)? {
        _ if *starts == 1 => idioms::search_bounds(function.code).is_empty().then_some(EveryLimit),
        searches => (3 * starts > searches.min(24)).then_some(SearchPerCell),
    }
}

impl CodeEvidence<'_> {
    /// What was found from the answers alone, in the light of the code.
    pub fn settle(&self, suspected: Finding) -> Finding {
        let observed = self.observed();
        let observed = observed.filter(|&id| self.entry.mistake(id).is_some());
        let unnamed = match suspected {
            Finding::Mistake(evidence) => match self.sifted(evidence, observed.is_some()) {
                Some(evidence) => return Finding::Mistake(evidence),
                None => Finding::NoKnownMistake(Vec::new()),
            },
            Finding::Observed(_) => return suspected,
            other => other,
        };
        observed.map_or(unnamed, Finding::Observed)
    }

    /// With only the names that the code allows; `None` if it allows none.
    fn sifted(&self, mut evidence: Evidence, has_rival: bool) -> Option<Evidence> {
        let (first, suspects) = (evidence.mistakes[0], evidence.mistakes.iter().copied());
        // An edit would show that the method is not the fault, so it takes a whole search to say so.
        let is_sure = |&id: &MistakeId| {
            self.confirms(id) == Some(true) && (self.lacks_edit || !id.is_whole_method())
        };
        let sure = suspects.clone().chain(evidence.lookalikes.iter().map(|it| it.0)).find(is_sure);
        let is_outdone = has_rival
            && matches!(self.fact(), Some(Fact::SharedRows { .. } | Fact::Overwrote { .. }));
        let open = suspects.filter(|&id| !is_outdone && self.confirms(id) != Some(false));
        evidence.mistakes = sure.map_or_else(|| open.collect_vec(), |id| vec![id]);
        evidence.is_confirmed = sure.is_some();
        evidence.lookalikes.retain(|&(id, _)| sure.is_none() && self.confirms(id).is_none());
        if *evidence.mistakes.first()? != first {
            evidence.detail.clear();
        }
        Some(evidence)
    }

    /// Whether the code has the mistake that it answers like; `None` where nothing shows either way.
    pub fn confirms(&self, id: MistakeId) -> Option<bool> {
        let (code, fact, is_fixed) = (self.code, self.fact(), self.repair.is_some());
        let has_frontier = self.run.is_some_and(|run| !run.search.pops().is_empty())
            || self.pushes().next().is_some();
        let recurses = || idioms::searches_by_recursion(code);
        let is_out_of_order = || self.run?.serves_out_of_order();
        match id {
            _ if is_fixed && id.is_whole_method() => Some(false),
            // Whatever else is wrong, it is not why this grid fails.
            _ if matches!(fact, Some(Fact::NeverChanged { .. })) => Some(false),
            _ if self.is_fixed_by(EditKind::Cures(id)) || self.method() == Some(id) => Some(true),
            TwoLoops if has_frontier || code.all(Role::Loop).any(idioms::is_open_ended) => {
                Some(false)
            }
            // Sets that are joined in one sweep reach every way.
            TwoLoops | MissingDirection if idioms::joins_sets(code) => Some(false),
            TwoLoops => (!recurses()).then_some(true),
            DfsMemo => Some(recurses() && idioms::keeps_results(code)),
            NoRequeue => match fact {
                Some(Fact::NeverExpanded(_) | Fact::NotQueued(..)) => Some(true),
                Some(Fact::OutOfOrder { .. }) => Some(false),
                _ => (is_fixed || !has_frontier).then_some(false),
            },
            EarlyExit if matches!(fact, Some(Fact::ReturnedEarly { .. })) => Some(true),
            EarlyExit | VisitedOnPush if matches!(fact, Some(Fact::Overwrote { .. })) => {
                Some(false)
            }
            EarlyExit | VisitedOnPush if !has_frontier && !recurses() => Some(false),
            EarlyExit => (!self.leaves_loops(if is_fixed { 2 } else { 1 })).then_some(false),
            VisitedOnPush => self.marks_on_push(),
            MaxHeap | WrongEnd | WrongFrontier if !has_frontier => Some(false),
            MaxHeap => Some(is_out_of_order()? && self.run?.serves_the_dearest()),
            WrongEnd | WrongFrontier => {
                Some(is_out_of_order()? && (!is_fixed || self.fixes_frontier()))
            }
            ReservedValue if matches!(fact, Some(Fact::MarkIsAValue(_))) => Some(true),
            ZeroBorder if is_fixed => (!self.edits_a_zero()).then_some(false),
            NeverRolls => Some(!idioms::rolls(code)),
            VisitedAsWall => Some(idioms::rolls(code)),
            CharAsNumber => Some(idioms::takes_cells_for_numbers(code)),
            SearchBounds if is_fixed => Some(self.fixes_bounds()),
            SearchBounds => idioms::search_bounds(code).is_empty().then_some(false),
            _ => None,
        }
    }

    /// A name that the code's answers alone did not give.
    fn observed(&self) -> Option<MistakeId> {
        let best = self.entry.problem.paths().map(|paths| paths.algorithms()[0]);
        let is_plain_queue = best == Some(Algorithm::Queue)
            || matches!(self.entry.family, Family::FloodFill | Family::BreadthFirstDistance);
        let skips_stale = self.is_fixed_by(EditKind::SkipStale);
        let is_late = skips_stale || self.is_fixed_by(EditKind::MarkOnPush);
        let ran = |habit: fn(&Explanation) -> bool| self.run.is_some_and(habit);
        let by_edit = self.repair.and_then(|repair| match repair.kinds[0] {
            EditKind::Cures(id) => Some(id),
            EditKind::Transpose => Some(RowsAndColumns),
            EditKind::Memoise => Some(EveryPath),
            EditKind::Initialise => Some(Uninitialised),
            _ => None,
        });
        Some(match self.fact() {
            Some(Fact::SharedRows { .. }) => SharedRows,
            Some(Fact::SpellsNothing { .. }) => NoPruning,
            Some(Fact::UsedTwice { .. }) if self.repair.is_none() => ReusesCell,
            Some(Fact::AddedAgain(..)) if self.lacks_edit => RepeatsWord,
            Some(Fact::Lowered { .. }) if self.repair.is_none() => KeepsCorrecting,
            _ if self.waste.is_some() && self.repair.is_none() => self.waste?,
            Some(Fact::MarkIsAValue(_)) => ReservedValue,
            Some(Fact::Overwrote { is_stale: true, .. }) => StaleEntry,
            Some(Fact::MarkedWhenTaken(_)) if is_plain_queue => MarkedLate,
            Some(Fact::MarkedWhenTaken(_)) => StaleEntry,
            Some(Fact::Unmarked(_) | Fact::KeepsNothing(_)) if self.repair.is_none() => EveryPath,
            _ if is_plain_queue
                && (is_late || self.lacks_edit)
                && ran(Explanation::marks_twice) =>
            {
                MarkedLate
            }
            _ if skips_stale && ran(Explanation::expands_twice) => StaleEntry,
            _ if by_edit.is_some() => by_edit?,
            _ if self.fixes_bounds() => SearchBounds,
            Some(Fact::NeverChanged { .. }) => return None,
            _ if self.lacks_edit && ran(Explanation::remembers_paths) => DfsMemo,
            _ if self.lacks_edit
                && self.entry.mistake(CellOnlyState).is_some()
                && ran(Explanation::closes_whole_cells) =>
            {
                CellOnlyState
            }
            _ if self.lacks_edit
                && self.entry.mistake(DepthNotArea).is_some()
                && ran(Explanation::counts_on_the_way_down) =>
            {
                DepthNotArea
            }
            _ if self.lacks_edit => {
                self.method().or_else(|| self.depth_first()).or_else(|| self.order())?
            }
            _ => return None,
        })
    }

    /// An order of work that cannot be right, and that this grid tells from a right one.
    fn order(&self) -> Option<MistakeId> {
        let run = self.run.filter(|it| it.recording.outcome.answer().is_some())?;
        let sweeps = self.confirms(TwoLoops) == Some(true) && run.lists_too_few();
        sweeps.then_some(TwoLoops).or_else(|| run.takes_sources_in_turn().then_some(SingleSource))
    }

    /// The method that was seen to leave the best path on this grid.
    fn method(&self) -> Option<MistakeId> {
        match self.fact()? {
            Fact::OneWalk { .. } => Some(GreedyWalk),
            Fact::UsedTwice { .. } => Some(ReusesCell),
            Fact::KeptTooSoon { .. } => Some(DfsMemo),
            Fact::TakenEarlier { .. } if self.entry.family == Family::Backtracking => {
                Some(NeverUnmarked)
            }
            Fact::TakenEarlier { .. } => (!self.run?.remembers_paths()).then_some(DepthFirst),
            Fact::NeverLooked { is_always: true, .. } => {
                let misprint = explain::misprint(&self.run?.recording).map(|it| it.1);
                (!matches!(misprint, Some(Misprint::Drifts(_)))).then_some(MissingDirection)
            }
            _ => None,
        }
    }

    /// Where paths can go round, the depth at which a recursion first meets a cell is no distance.
    fn depth_first(&self) -> Option<MistakeId> {
        let has_cycles = self.entry.problem.paths().is_none_or(|it| it.directions().len() > 2);
        self.entry.mistake(DepthFirst).filter(|_| has_cycles)?;
        let has_memo = self.run?.measures_by_depth()? && self.entry.mistake(DfsMemo).is_some();
        Some(if has_memo { DfsMemo } else { DepthFirst })
    }

    fn fact(&self) -> Option<&Fact> {
        Some(&self.run?.misstep.as_ref()?.fact)
    }

    fn is_fixed_by(&self, kind: EditKind) -> bool {
        self.repair.is_some_and(|repair| repair.kinds.contains(&kind))
    }

    /// The statements that the edit changes.
    fn edited(&self) -> impl Iterator<Item = Part<'_>> {
        self.code
            .statements()
            .filter(|it| self.repair.is_some_and(|repair| repair.line == it.line()))
    }

    /// Whether the edit is to a statement that has a 0 for a value, or adds one statement.
    fn edits_a_zero(&self) -> bool {
        let is_zero = |it: Part| it.number() == Some(0) && !it.is_in(Role::Index);
        self.edited().flat_map(Part::head).any(is_zero)
            || self.repair.is_some_and(|it| it.patch.adds_lines)
    }

    fn fixes_bounds(&self) -> bool {
        let bounds = idioms::search_bounds(self.code);
        let is_bound = |it: &Part| bounds.contains(&it.text());
        // One that moves the wrong end is out by more than one.
        let settings = |code: &Code, end: Part| {
            let all = code.part(0).descendants().flat_map(Part::assignments);
            all.filter(|it| it.0.text() == end.text()).count()
        };
        let fixed = self.repair.map(|it| self.code.with_text(it.patch.text.clone()));
        let stays =
            |end: Part| fixed.iter().all(|it| settings(it, end) >= settings(self.code, end));
        // A line may hold a test too, and the edit be to that.
        let copies =
            |code: &Code, own: Part| code.statements().filter(|it| it.text() == own.text()).count();
        let is_changed =
            |own: &Part| fixed.iter().any(|it| copies(it, *own) < copies(self.code, *own));
        self.edited().filter(is_changed).any(|statement| {
            let head = statement.head();
            head.iter().flat_map(|it| it.assignments()).any(|(end, _)| is_bound(&end) && stays(end))
                || statement.is(Role::Loop) && head.into_iter().filter(is_bound).count() > 1
        })
    }

    fn fixes_frontier(&self) -> bool {
        let frontier = self.run.and_then(|run| run.search.frontier.as_ref());
        let mut parts = self.edited().flat_map(Part::descendants);
        frontier.is_some_and(|frontier| parts.any(|part| part.text() == frontier.place))
    }

    /// Those in a loop that runs until its work is done.
    fn pushes(&self) -> impl Iterator<Item = Part<'_>> {
        let is_in_search = |it: &Part| it.loops().any(idioms::is_open_ended);
        self.code.statements().filter(is_in_search).filter(|it| idioms::pushes(*it))
    }

    /// Whether it returns or breaks from within so many loops.
    fn leaves_loops(&self, depth: usize) -> bool {
        let leaves = |it: &Part| it.is(Role::Return) || it.text().starts_with("break");
        self.code.statements().filter(leaves).any(|it| it.loops().count() >= depth)
    }

    /// True if a cell that waits with one cost was seen to be turned away with a better one.
    fn marks_on_push(&self) -> Option<bool> {
        let frontier = self.run.and_then(|run| run.search.frontier.as_ref());
        let has_mark_beside = |push: Part| {
            let mut near = push.loops().take(1).flat_map(Part::descendants);
            near.any(|mark| mark != push && idioms::marks(mark))
        };
        match (self.fact(), frontier) {
            (Some(Fact::TurnedAway { cell, .. }), Some(frontier)) => {
                Some(frontier.pushes.iter().any(|push| push.cell == *cell))
            }
            (Some(_), _) if self.repair.is_some() => Some(false),
            _ => (!self.pushes().any(has_mark_beside)).then_some(false),
        }
    }
}
