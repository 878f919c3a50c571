//! How sound a plan is on a problem, going by the solver and the mistake models.

use serde::{Deserialize, Serialize};

use super::grids;
use crate::bank::{BankEntry, Method, Soundness};
use crate::grid::{Answer, Grid, Matrix, Sampler, Size};
use crate::practice::listening::{Growth, StatedPlan, Wording};
use crate::problems::models::{self, Claim, Model};
use crate::problems::{MistakeId, PathProblem};
use crate::search::Algorithm;

/// A plan, as it was put and as it was understood.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    pub text: String,
    pub method: Option<Method>,
    #[serde(rename = "standing")]
    pub soundness: Soundness,
    /// Of its time, where that follows from the method.
    pub growth: Option<Growth>,
    /// Whether it is brute force, which is a start and no more.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_start: bool,
}

/// What a flawed method makes of a grid.
#[derive(Clone, Debug)]
pub struct Refutation {
    pub method: Method,
    pub grid: Grid,
    /// `None` on a problem that has no cost matrix.
    pub truth: Option<Matrix>,
    pub answer: Answer,
    pub claim: Claim,
    pub costs: Option<Matrix>,
}

pub fn best_method(problem: &dyn PathProblem) -> (Method, Growth) {
    match problem.algorithms()[0] {
        _ if problem.method_names().contains(&"two-loops") => (Method::TwoLoops, Growth::Linear),
        Algorithm::Queue => (Method::Queue, Growth::Linear),
        Algorithm::Deque => (Method::Deque, Growth::Linear),
        Algorithm::Heap => (Method::Heap, Growth::Logarithmic),
    }
}

/// How a method's time grows, if it is right. `repeats` is for one that goes back to a cell.
fn growth_if_right(problem: &dyn PathProblem, method: Method, repeats: bool) -> Option<Growth> {
    let has = |name| problem.method_names().contains(&name);
    let is_level = problem.algorithms()[0] == Algorithm::Queue;
    match method {
        Method::Heap => Some(Growth::Logarithmic),
        Method::BinarySearch => has("binary-search").then_some(Growth::Logarithmic),
        Method::UnionFind => has("union-find").then_some(Growth::Logarithmic),
        Method::TwoLoops | Method::Dfs if has("two-loops") => Some(Growth::Linear),
        Method::Queue | Method::Deque if is_level => Some(Growth::Linear),
        Method::Deque if has("deque") => Some(Growth::Linear),
        Method::TwoLoops | Method::Queue | Method::Deque => repeats.then_some(Growth::Polynomial),
        _ => None,
    }
}

/// Those that are a method's usual form, and the frontier with which they are.
fn usual_mistakes(method: Method) -> (&'static [MistakeId], Option<Algorithm>) {
    match method {
        Method::TwoLoops => (&[MistakeId::TwoLoops], None),
        Method::Queue => (
            &[MistakeId::VisitedOnPush, MistakeId::NoRequeue, MistakeId::WrongFrontier],
            Some(Algorithm::Queue),
        ),
        Method::Deque => (&[MistakeId::WrongFrontier], Some(Algorithm::Deque)),
        Method::Dfs => (&[MistakeId::DfsMemo, MistakeId::DepthFirst], None),
        Method::Greedy => (&[MistakeId::GreedyWalk, MistakeId::FollowArrows], None),
        _ => (&[], None),
    }
}

/// The plainest ways in which a method goes wrong on a problem.
fn flaws(entry: &BankEntry, method: Method) -> Vec<&'static Model> {
    if entry.problem.paths().is_none() {
        let usual = entry.plan(method).and_then(|plan| plan.mistake.as_ref());
        return usual
            .iter()
            .flat_map(|id| models::family(entry.problem, *id.get_ref()))
            .take(1)
            .collect();
    }
    let (mistakes, frontier) = usual_mistakes(method);
    let forms = mistakes.iter().flat_map(|&id| models::family(entry.problem, id));
    forms.filter(|model| frontier.is_none() || model.algorithm == frontier).take(2).collect()
}

/// Whether a right method is brute force, though it was not called that.
fn is_far_slower(entry: &BankEntry, method: Option<Method>, growth: Option<Growth>) -> bool {
    // A search that goes back to cells is slow only on grids that are made to slow it.
    let least =
        if entry.problem.paths().is_some() { Growth::Exponential } else { Growth::Polynomial };
    let best = entry.plans.iter().find(|plan| plan.standing == Soundness::Best);
    matches!(method, Some(Method::Scan | Method::EachWord))
        || growth >= Some(least) && growth > best.and_then(|best| best.growth)
}

impl Plan {
    pub fn new(entry: &BankEntry, stated: &StatedPlan) -> Plan {
        let method = stated.method;
        let Wording { repeats, scans, is_exhaustive, is_brute_force, .. } = stated.wording;
        let usual = method.and_then(|method| match method {
            Method::Heap | Method::BinarySearch | Method::UnionFind => Some(Growth::Logarithmic),
            Method::TwoLoops | Method::Queue | Method::Deque => Some(Growth::Linear),
            _ => None,
        });
        let (soundness, growth) = match (entry.problem.paths(), method) {
            (None, _) if entry.plans.is_empty() => (Soundness::Open, None),
            (_, None) => (Soundness::Unproven, None),
            (None, Some(method)) => match entry.plan(method) {
                // One that goes back to cells is not the usual form, which is the one that fails.
                Some(rated) if !(repeats && rated.standing == Soundness::Flawed) => {
                    (rated.standing, rated.growth)
                }
                _ => (Soundness::Unproven, None),
            },
            (Some(problem), Some(Method::Queue | Method::Dfs))
                if scans && problem.method_names().contains(&"binary-search") =>
            {
                (Soundness::Slower, None)
            }
            (Some(problem), Some(Method::Dfs))
                if is_exhaustive && problem.goal(Size::new(2, 2)).is_some() =>
            {
                (Soundness::Slower, Some(Growth::Exponential))
            }
            (Some(problem), Some(method)) => match growth_if_right(problem, method, repeats) {
                Some(growth) if growth > best_method(problem).1 => {
                    (Soundness::Slower, Some(growth))
                }
                Some(growth) => (Soundness::Best, Some(growth)),
                None if repeats || flaws(entry, method).is_empty() => (Soundness::Unproven, None),
                None => (Soundness::Flawed, usual),
            },
        };
        let is_start = match soundness {
            Soundness::Best | Soundness::Flawed => false,
            Soundness::Slower => is_brute_force || is_far_slower(entry, method, growth),
            Soundness::Unproven | Soundness::Open => is_brute_force,
        };
        Plan { text: stated.text.clone(), method, soundness, growth, is_start }
    }

    pub fn is_sound(&self) -> bool {
        matches!(self.soundness, Soundness::Best | Soundness::Slower)
    }

    /// Whether a mistake is the use of some other method than this one.
    pub(super) fn rules_out(&self, mistake: MistakeId) -> bool {
        let owns = |method| usual_mistakes(method).0.contains(&mistake);
        let whole = [Method::TwoLoops, Method::Dfs, Method::Greedy];
        self.soundness == Soundness::Flawed
            && whole.into_iter().any(|other| owns(other) && self.method != Some(other))
    }

    /// Whether a mistake is its own flaw.
    pub fn makes(&self, entry: &BankEntry, mistake: MistakeId) -> bool {
        let flaws = self.method.map_or(Vec::new(), |method| flaws(entry, method));
        self.soundness == Soundness::Flawed && flaws.iter().any(|it| it.mistake == mistake)
    }

    /// A small grid on which it fails: `first` if that will do, and otherwise none that is `seen`.
    pub fn breaking_grid(
        &self,
        entry: &BankEntry,
        first: &Grid,
        seen: &[Grid],
        sampler: &mut Sampler,
    ) -> Option<Grid> {
        let flaws = flaws(entry, self.method?);
        match grids::defeats(entry, &flaws, first) {
            true => Some(first.clone()),
            false => grids::defeating(entry, &flaws, seen, sampler),
        }
    }

    /// `None` unless it fails on the grid.
    pub fn refutation(&self, entry: &BankEntry, grid: &Grid) -> Option<Refutation> {
        let (method, problem) = (self.method?, entry.problem);
        let prediction = flaws(entry, method).first()?.run(grid);
        let (truth, answer) =
            (problem.paths().map(|it| it.solve(grid).costs), problem.known_answer(grid)?);
        let (claim, costs) = (prediction.claim, prediction.matrix);
        claim.is_wrong(&answer).then(|| Refutation {
            method,
            grid: grid.clone(),
            truth,
            answer,
            claim,
            costs,
        })
    }
}
