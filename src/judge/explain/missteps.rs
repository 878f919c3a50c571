//! Holding a recording against the problem's rule, for the first thing that a right search could not
//! have done and that bears on the answer.

use itertools::Itertools;

use super::cells::CellEvent;
use super::memo::kept_too_soon;
use super::repeats::circling;
use super::search::RecordedSearch;
use super::trail::{departure_from_truth, let_through};
use super::visits::Visits;
use super::{Fact, Misstep};
use super::{idioms, idle, listing, origin, overrun, repetition};
use crate::grid::{Answer, AnswerKind, Cell, Cost, Matrix};
use crate::judge::matrix::{Derivation, Leniency, compare};
use crate::judge::record::{Datum, Effect, Recording, Step, StepKind};
use crate::languages::code::{Part, Role};
use crate::problems::Problem;
use crate::search::Entry;
use crate::solver::Outcome;

/// So many of a hang's last steps show what repeats.
const LAST_STEPS: usize = 400;

pub struct RuleCheck<'a> {
    pub problem: &'static dyn Problem,
    pub recording: &'a Recording,
    pub search: &'a RecordedSearch,
}

impl RuleCheck<'_> {
    pub fn first_misstep(&self) -> Option<Misstep> {
        match self.recording.outcome {
            _ if self.recording.is_cut => {
                let cause = repetition(self.recording).and_then(|it| it.cause);
                (cause.filter(|it| {
                    it.fact.blames_its_line() || matches!(it.fact, Fact::SpellsNothing { .. })
                }))
                .or_else(|| circling(&Visits::of(self.recording)))
                .or_else(|| self.repeats())
            }
            Outcome::Crash(_) => overrun::out_of_range(self.recording),
            _ => self.not_in_place().or_else(|| self.shared_rows()).or_else(|| self.wrong_result()),
        }
    }

    fn wrong_result(&self) -> Option<Misstep> {
        let (problem, recording) = (self.problem, self.recording);
        let expected = problem.expected(&recording.grid).ok();
        let expected = expected.filter(|it| recording.outcome.answer() != Some(it))?;
        let is_returned =
            problem.returns().kind != AnswerKind::InPlace && !recording.code.is_program;
        let unchanged = origin::unchanged_result(recording);
        if let Some(Misstep { fact: Fact::NeverChanged { .. }, .. }) = unchanged {
            return unchanged;
        }
        if let Some(misstep) =
            is_returned.then(|| idle::only_constants(recording, &expected)).flatten()
        {
            return Some(misstep);
        }
        let visits = &Visits::of(recording);
        if let Some(misstep) = kept_too_soon(visits) {
            return Some(misstep);
        }
        // A cost says more than a step does, unless the step shows what wrote what a test read.
        match (self.wrong_cost(), departure_from_truth(problem, visits, &expected)) {
            (Some(Misstep { fact: Fact::TurnedAway { .. }, .. }), Some(it))
                if matches!(it.fact, Fact::ClosedUnseen(_)) =>
            {
                Some(it)
            }
            (cost, step) => cost
                .or(step)
                .or(unchanged)
                .or_else(|| origin::wrong_cell(recording, &expected))
                .or_else(|| listing::wrong_item(recording, &expected, problem.returns()))
                .or_else(|| is_returned.then(|| origin::last_return(recording))?),
        }
    }

    fn repeats(&self) -> Option<Misstep> {
        let recording = self.recording;
        let recent = recording.steps.len().saturating_sub(LAST_STEPS)..recording.steps.len();
        let enters = recent.clone().filter(|&step| recording.steps[step].kind == StepKind::Enters);
        let size = |step: usize| recording.part(step).span().len();
        // The outermost of the loops that go round, or else the function that keeps calling itself.
        let step = enters.max_by_key(|&step| {
            (recording.part(step).is(Role::Loop) && !is_called_again(recording, step), size(step))
        })?;
        let lines =
            recent.map(|it| recording.part(it)).filter(|it| recording.part(step).holds(*it));
        let (first, last) = lines.map(Part::line).minmax().into_option()?;
        let taken = self.search.pops().iter().counts_by(|it| it.cell).into_iter();
        let commonest = taken.max_by_key(|&(cell, times)| (times, std::cmp::Reverse(cell)));
        let returning = commonest.filter(|(_, times)| *times > 8);
        let turns = (0..=step).filter(|&it| recording.part(it) == recording.part(step));
        let step = turns.take(8).last()?;
        Some(Misstep { step, fact: Fact::Repeats { lines: first..=last, returning } })
    }

    fn not_in_place(&self) -> Option<Misstep> {
        let (recording, problem) = (self.recording, self.problem);
        let left =
            recording.outcome.answer().filter(|_| problem.returns().kind == AnswerKind::InPlace)?;
        let right = problem.expected(&recording.grid).ok()?;
        if *left != Answer::from(&recording.grid) || *left == right {
            return None;
        }
        let is_table = |effect: &&Effect| matches!(effect, Effect::Set { value, .. } if value.shape().len() == 2);
        let name = recording.steps[0].effects.iter().find(is_table)?.place();
        let rebinds = |&step: &usize| {
            let part = recording.part(step);
            let mut targets = part.head().into_iter().flat_map(Part::assignments);
            part.function() == recording.part(0).function()
                && targets.any(|(target, _)| target.text() == name)
                && recording.after(step, name) != recording.after(0, name)
        };
        let rebound = (1..recording.steps.len()).find(rebinds);
        let gives_a_table = |&step: &usize| {
            let mut read = recording.part(step).inputs().into_iter().filter(|it| it.text() != name);
            read.any(|it| recording.before(step, it.text()).is_some_and(|it| it.shape().len() == 2))
        };
        let step = rebound.or_else(|| recording.last_return().filter(gives_a_table))?;
        Some(Misstep { step, fact: Fact::NotInPlace(rebound.map(|_| name.into())) })
    }

    fn shared_rows(&self) -> Option<Misstep> {
        let recording = self.recording;
        let (write, place) = recording.steps.iter().enumerate().find_map(|(step, current)| {
            let paths = current.effects.iter().filter_map(|effect| match effect {
                Effect::Write { place, path, .. } if path.len() == 2 => Some((place, path[1])),
                _ => None,
            });
            let (place, _) = paths.clone().all_equal_value().ok().filter(|_| paths.count() > 1)?;
            let assigned = recording.part(step).head().into_iter().flat_map(Part::assignments);
            // Rows that were filled through another name also seem to change with the next write.
            let has_equal_rows = |step| {
                let rows = recording.after(step, place).and_then(Datum::entries);
                rows.is_some_and(|rows| rows.iter().all_equal())
            };
            (assigned.filter(|(target, _)| target.is(Role::Index)).count() == 1
                && (step..=self.recording.last()).all(has_equal_rows))
            .then_some((step, place))
        })?;
        let made = |(_, effect): &(usize, &Effect)| matches!(effect, Effect::Set { place: own, .. } if own == place);
        let step = recording.effects().find(made).map_or(write, |(step, _)| step);
        Some(Misstep {
            step,
            fact: Fact::SharedRows { table: place.clone(), line: recording.steps[write].line },
        })
    }

    fn wrong_cost(&self) -> Option<Misstep> {
        let (problem, recording) = (self.problem.paths()?, self.recording);
        let grid = &recording.grid;
        let (held, truth) =
            (self.search.costs(recording, self.recording.last())?, problem.solve(grid).costs);
        let (expected, answer, implied) =
            (problem.true_answer(grid), recording.outcome.int(), problem.answer(grid, &held));
        if answer == Some(expected) {
            return None;
        }
        let goal = problem.goal(grid.size());
        let is_right_so_far = held[Cell::TOP_LEFT]
            .is_none_or(|it| Some(it) == truth[Cell::TOP_LEFT])
            && self.too_low(&truth).is_none();
        if implied == expected && is_right_so_far && goal.is_some_and(|goal| held[goal].is_some()) {
            let fact = Fact::ReturnedOther { cost: expected, answer: answer? };
            return Some(Misstep { step: recording.last_return()?, fact });
        }
        let comparison = compare(problem, grid, &held, Leniency::OwedBelow(None));
        let bears = answer == Some(implied) || goal.is_some_and(|goal| held[goal].is_none());
        let (cell, derivation) =
            comparison.first_wrong.filter(|_| bears && !comparison.backwards)?;
        if truth[cell].is_none() {
            return let_through(&Visits::of(recording), cell);
        }
        self.too_low(&truth).or_else(|| self.overwritten(cell, truth[cell]?)).or_else(|| {
            match derivation {
                Derivation::Neighbour { from, .. } => self.not_offered(cell, truth[cell]?, from),
                Derivation::Start => {
                    let given = self.offers().into_iter().find(|it| it.cell == cell)?;
                    self.miscounted(given, truth[cell]?)
                }
                Derivation::Unreachable => None,
            }
        })
    }

    /// Each cost that a cell was given.
    fn offers(&self) -> Vec<CellEvent> {
        let pushes = || self.search.frontier.iter().flat_map(|it| it.pushes.clone()).collect();
        self.search.table.as_ref().map_or_else(pushes, |table| table.writes.clone())
    }

    fn too_low(&self, truth: &Matrix) -> Option<Misstep> {
        let is_low =
            |it: &CellEvent| it.cost.zip(truth[it.cell]).is_some_and(|(cost, least)| cost < least);
        let pushes = self.search.frontier.iter().flat_map(|it| it.pushes.clone());
        let first =
            self.offers().into_iter().chain(pushes).filter(is_low).min_by_key(|it| it.step)?;
        self.miscounted(first, truth[first.cell]?)
    }

    /// At the statement that worked the cost out.
    fn miscounted(&self, given: CellEvent, truth: Cost) -> Option<Misstep> {
        let (recording, cost) = (self.recording, given.cost?);
        let statement = recording.part(given.step);
        let names = statement.inputs().into_iter().map(Part::text).collect_vec();
        let is_coordinate =
            |name: &str| idioms::pairs(statement.unit()).iter().flatten().any(|it| *it == name);
        let gives = |effect: &Effect| match effect {
            Effect::Set { place, value } if names.contains(&&**place) => {
                !is_coordinate(place) && value.number() == Some(cost)
            }
            _ => false,
        };
        let pops = |effect: &Effect| matches!(effect, Effect::Pop { .. });
        let earlier = recording.steps[..given.step].iter().enumerate().rev();
        let mut since = earlier.take_while(|(_, it)| it.kind != StepKind::Enters);
        let computes = |it: &Step| it.effects.iter().any(gives) && !it.effects.iter().any(pops);
        let computed = since.find(|(_, it)| computes(it)).map(|(step, _)| step);
        let is_passed_on = !statement.head().iter().any(|it| it.is(Role::Binary));
        let step = computed.filter(|_| is_passed_on).unwrap_or(given.step);
        Some(Misstep { step, fact: Fact::Miscounted { cell: given.cell, cost, truth } })
    }

    fn overwritten(&self, cell: Cell, right: Cost) -> Option<Misstep> {
        let table = self.search.table.as_ref()?;
        let writes = table.writes.iter().filter(|it| it.cell == cell);
        let worse =
            writes.skip_while(|it| it.cost != Some(right)).find(|it| it.cost != Some(right))?;
        let pops = self.search.pops().iter().filter(|it| it.step <= worse.step).collect_vec();
        let is_stale = pops.last().is_some_and(|it| it.cell == cell)
            && pops.iter().filter(|it| it.cell == cell).count() > 1;
        Some(Misstep {
            step: worse.step,
            fact: Fact::Overwrote { cell, right, with: worse.cost?, is_stale },
        })
    }

    /// Why a cell never got the cost that comes to it from a neighbour whose own cost is right.
    fn not_offered(&self, cell: Cell, cost: Cost, from: Entry) -> Option<Misstep> {
        let recording = self.recording;
        let offers = self.offers();
        let Some(frontier) = self.search.frontier.as_ref().filter(|it| !it.pops.is_empty()) else {
            // With no frontier to follow, only a cell that is worked out once has one line to blame.
            let only = offers.iter().filter(|it| it.cell == cell).exactly_one().ok()?;
            let sweeps = recording.code.all(Role::Loop).all(|it| !idioms::is_open_ended(it));
            return self.miscounted(*only, cost).filter(|_| {
                sweeps && self.problem.paths().is_some_and(|it| it.directions().len() == 2)
            });
        };
        let settled = offers.iter().find(|it| it.cell == from.cell && it.cost == Some(from.cost));
        let since = settled.map_or(0, |it| it.step);
        let is_its_turn = |it: &&CellEvent| {
            it.cell == from.cell && it.cost.map_or(it.step >= since, |own| own == from.cost)
        };
        let Some(turn) = frontier.pops.iter().find(is_its_turn) else {
            if frontier
                .waiting(recording, self.recording.last())
                .iter()
                .any(|it| it.cell == from.cell)
            {
                let step = recording.last_return()?;
                let misstep = Misstep { step, fact: Fact::ReturnedEarly { waiting: from } };
                return self.out_of_order(cell).or(Some(misstep));
            }
            return settled.map(|it| self.never_expanded(it.step, from));
        };
        let next = frontier.pops.iter().find(|it| it.step > turn.step);
        let end = next.map_or(recording.steps.len(), |it| it.step);
        if let Some(given) =
            offers.iter().find(|it| it.cell == cell && (turn.step + 1..end).contains(&it.step))
        {
            return match given.cost == Some(cost) {
                true => self.out_of_order(cell),
                false => self.miscounted(*given, cost),
            };
        }
        let pairs = idioms::pairs(recording.part(turn.step).unit());
        let is_loop = |step: &usize| {
            recording.steps[*step].kind == StepKind::Enters && recording.part(*step).is(Role::Loop)
        };
        let looks = (turn.step + 1..end).find(|&step| {
            let is_set =
                |name: &&str| recording.steps[step].effects.iter().any(|it| it.place() == *name);
            let value = |name| recording.after(step, name).and_then(Datum::number);
            pairs.iter().any(|pair| {
                is_set(&pair[1])
                    && pair.map(value) == [cell.row, cell.col].map(|it| Some(it as i64))
            })
        })?;
        let tests = (looks + 1..end).take_while(|step| !is_loop(step));
        let step = tests.filter(|&step| recording.steps[step].holds.is_some()).last()?;
        let fact = Fact::TurnedAway { cell, cost, from: from.cell, given: recording.inputs(step) };
        self.out_of_order(cell).or(Some(Misstep { step, fact }))
    }

    /// At the test, if there is one, that stood between the write of a cost and its push.
    fn never_expanded(&self, written: usize, entry: Entry) -> Misstep {
        let recording = self.recording;
        let keeps_off = |&step: &usize| {
            let mut body = recording.part(step).body().into_iter().flat_map(Part::contents);
            recording.steps[step].holds == Some(false) && body.any(idioms::pushes)
        };
        let rest = written + 1..recording.steps.len();
        match rest.take_while(|&it| recording.steps[it].kind != StepKind::Enters).find(keeps_off) {
            Some(step) => Misstep { step, fact: Fact::NotQueued(entry, recording.inputs(step)) },
            None => Misstep { step: written, fact: Fact::NeverExpanded(entry) },
        }
    }

    /// This cell was served while a cheaper entry waited, and never again.
    fn out_of_order(&self, cell: Cell) -> Option<Misstep> {
        let pop = self.search.pops().iter().filter(|it| it.cell == cell).exactly_one().ok()?;
        let [served, waiting] = self.search.overtaken(self.recording, pop)?;
        Some(Misstep { step: pop.step, fact: Fact::OutOfOrder { served, waiting } })
    }
}

/// Whether a loop goes round only because its function keeps being called.
fn is_called_again(recording: &Recording, step: usize) -> bool {
    let function = recording.part(step).function().map(|it| it.id);
    recording.steps.iter().rev().take(LAST_STEPS).any(|current| Some(current.part) == function)
}
