//! Understanding a statement as a plan, as its complexity, or as a word on whether it stands.

use super::line::{Reading, TypedLine};
use crate::practice::candidate::{Given, Intent, Plan, PlanStep, Prompt, Soundness};
use crate::practice::listening::{Act, Phrase};

/// One that says that the plan was misheard.
pub fn correction(line: &TypedLine) -> Option<Reading> {
    let round = line.round;
    let follows_a_plan = line.wants_a_plan()
        || matches!(line.prompt, Prompt::Complexity | Prompt::Row(_) | Prompt::HandAnswer);
    let corrects = follows_a_plan
        && line.talk.has(Phrase::Correction)
        && round.current_plan().is_some()
        && line.cost().time.is_none()
        && (line.plan().method.is_some() || round.state.planning.step == PlanStep::Trying);
    corrects.then(|| Ok(Intent::Plan(line.plan().clone())))
}

/// What a statement says of the plan, if anything.
pub fn meaning(line: &TypedLine, act: Act) -> Option<Intent> {
    let is_of_the_method = matches!(act, Act::Holding | Act::Keep | Act::Plan | Act::Change)
        || act == Act::Explanation && line.talk.verdict().is_some();
    if let Some(holds) = is_of_the_method.then(|| holding(line)).flatten() {
        return Some(Given::Holds(holds).into());
    }
    let is_plan = if line.wants_a_plan() { is_awaited(line, act) } else { is_new(line, act) };
    match () {
        _ if is_plan => Some(Intent::Plan(line.plan().clone())),
        _ if is_complexity(line, act) => Some(Intent::Complexity(line.cost().clone())),
        _ => (act == Act::Keep && line.wants_a_plan()).then(|| Given::KeepPlan.into()),
    }
}

fn is_complexity(line: &TypedLine, act: Act) -> bool {
    let cost = line.cost();
    match line.prompt {
        Prompt::Complexity if act == Act::Cost => cost.time.is_some() || cost.has_space,
        Prompt::Complexity => cost.time.is_some() && (!cost.is_implied || act == Act::Explanation),
        Prompt::FreeAnswer(_) | Prompt::Points(_) | Prompt::Mark(_) | Prompt::Choice(_) => false,
        Prompt::Over | Prompt::Puzzle => false,
        _ => act == Act::Cost && cost.time.is_some(),
    }
}

/// Whether it is the plan that was asked for.
fn is_awaited(line: &TypedLine, act: Act) -> bool {
    let (talk, plan, problem) = (&line.talk, line.plan(), line.problem());
    let is_named = plan.wording.is_named || plan.wording.is_brute_force;
    let is_revising = matches!(line.prompt, Prompt::Rethink | Prompt::Better);
    let is_same = is_revising && plan.method.is_some() && !line.names_another();
    match act {
        Act::Keep => is_named && !is_same,
        // Seeing why it fails, or what it costs, is no reason to keep it.
        _ if is_same => act != Act::Cost && (talk.has(Phrase::Intention) || talk.words() <= 4),
        Act::Plan | Act::Change | Act::Narration | Act::Explanation => {
            // Where nothing is known of a problem's methods, whatever is said is the plan.
            let is_open = problem.plans.is_empty() && problem.problem.paths().is_none();
            let says_enough = is_open || talk.words() > 3 && line.prompt != Prompt::Faster;
            is_named || plan.method.is_some() || !plan.wording.rejected.is_empty() || says_enough
        }
        _ => is_named,
    }
}

/// Whether a plan is being put forward, though none was asked for. People name the parts of their
/// method as they go, so it takes more to replace a sound plan than to replace one that is not.
fn is_new(line: &TypedLine, act: Act) -> bool {
    let (talk, round) = (&line.talk, line.round);
    if !matches!(act, Act::Plan | Act::Change) && line.prompt != Prompt::FollowUp {
        return false;
    }
    let (plan, changes) = (line.plan(), act == Act::Change);
    let is_named = plan.wording.is_named || plan.wording.is_brute_force;
    let is_another = line.names_another() || plan.wording.is_brute_force;
    let is_settled = round.current_plan().is_some_and(|it| it.is_sound() && !it.is_start);
    let intends = talk.has(Phrase::Intention);
    let is_best = || Plan::new(line.problem(), plan).soundness == Soundness::Best;
    match line.prompt {
        Prompt::Clarification => is_another || talk.words() > 6,
        Prompt::FreeAnswer(_) | Prompt::Choice(_) => {
            is_another && talk.has(Phrase::Switch) && !round.state.is_accepted()
        }
        Prompt::FollowUp => {
            let proposes = act == Act::Plan || is_named && act != Act::Gist;
            is_another && (changes || proposes && !is_settled)
        }
        Prompt::Code | Prompt::Grid => {
            let is_meant = changes || intends && !is_settled;
            is_another && is_named && is_meant && !round.state.is_accepted()
        }
        Prompt::Complexity | Prompt::Row(_) | Prompt::HandAnswer if changes => {
            is_another || line.cost().time.is_none() && talk.words() > 5
        }
        Prompt::Complexity | Prompt::Row(_) | Prompt::HandAnswer => {
            let replaces = !is_settled && (is_named || line.cost().time.is_none());
            is_another && (replaces || is_named && intends && is_best())
        }
        _ => false,
    }
}

impl TypedLine<'_> {
    /// Whether it has a method, and not that of the present plan.
    fn names_another(&self) -> bool {
        let current = self.round.current_plan().and_then(|it| it.method);
        self.plan().method.is_some_and(|method| Some(method) != current)
    }
}

/// Their yes or no to "does your method still hold?", unless they go on to name another.
pub fn holding(line: &TypedLine) -> Option<bool> {
    let (talk, state) = (&line.talk, &line.round.state);
    let follow_up = state.follow_up.as_ref().filter(|_| line.prompt == Prompt::FollowUp)?;
    let (plan, first) = (line.plan(), state.planning.latest().and_then(|it| it.method));
    let is_open =
        follow_up.twist.is_some() && !follow_up.is_discussed && follow_up.submissions.is_empty();
    if !is_open || plan.wording.is_named && plan.method != first {
        return None;
    }
    let breaks =
        talk.has(Phrase::Breaking) || first.is_some_and(|it| plan.wording.rejected.contains(&it));
    // A bare "ok" takes in the new rules, and says nothing of the method.
    let is_only_heard = talk.has(Phrase::Pondering)
        || talk.has(Phrase::Thanks) && !line.text.to_lowercase().contains('y');
    let said = talk.verdict().filter(|&is_yes| !is_yes || !is_only_heard);
    breaks.then_some(false).or(talk.has(Phrase::Holding).then_some(true)).or(said)
}
