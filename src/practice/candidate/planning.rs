//! Hearing a candidate's plan, trying it on a grid, and asking what it costs.

use serde::{Deserialize, Serialize};

use super::{Message, Practice, Prompt, Proposal, Standing};
use crate::practice::listening::Growth;
use crate::practice::listening::remark::Remark;
use crate::practice::round::Phase;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Planning {
    /// Oldest first.
    pub proposals: Vec<Proposal>,
    pub step: PlanStep,
    /// Whether the complexity that was given is the method's, where that can be told.
    pub is_costed_right: Option<bool>,
    /// Whether a faster method was named, once that has been asked.
    pub found_faster: Option<bool>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PlanStep {
    #[default]
    Wanted,
    /// The grid that breaks it is being worked by hand.
    Trying,
    Rethinking,
    Costing,
    Settled,
}

impl Planning {
    pub fn latest(&self) -> Option<&Proposal> {
        self.proposals.last()
    }

    /// Whether questions about the right method would give it away.
    pub fn is_in_the_dark(&self) -> bool {
        !self.latest().is_some_and(|plan| plan.is_sound() || plan.standing == Standing::Open)
    }
}

impl Practice<'_> {
    /// What the plan still needs. A script is never kept waiting for it.
    pub(super) fn plan_task(&self) -> Option<Prompt> {
        match self.state.planning.step {
            _ if !self.state.is_live => None,
            PlanStep::Wanted => Some(Prompt::Plan),
            PlanStep::Trying => self.hand_task(),
            PlanStep::Rethinking => Some(Prompt::Rethink),
            PlanStep::Costing => Some(Prompt::Complexity),
            PlanStep::Settled => None,
        }
    }

    pub(super) fn propose(&mut self, text: &str) {
        let mut proposal = Proposal::new(self.in_hand(), text);
        if self.state.sequel.is_some() {
            return self.weigh_for_the_sequel(proposal);
        }
        let planning = &mut self.state.planning;
        if Remark::Correction.is_in(text)
            && let Some(misheard) = planning.proposals.pop()
        {
            // A plan that was misheard is not held against them, nor heard the same way again.
            if proposal.method == misheard.method && proposal.standing == Standing::Flawed {
                (proposal.standing, proposal.growth) = (Standing::Unproven, None);
            }
            planning.step = PlanStep::Wanted;
        }
        let (prompt, planning) = (self.prompt(), &mut self.state.planning);
        let is_same =
            |last: &Proposal| (last.method, last.standing) == (proposal.method, proposal.standing);
        let is_again = planning.latest().is_some_and(is_same);
        let is_vague = proposal.method.is_none() && proposal.standing != Standing::Open;
        if prompt == Prompt::Rethink && (is_again || (is_vague && Remark::Keeping.is_in(text))) {
            return self.keep_plan();
        }
        if is_vague && (prompt == Prompt::Rethink || !is_again) {
            // One that is still vague at the second time of asking is taken as it is.
            planning.proposals.extend((prompt != Prompt::Rethink).then_some(proposal));
            return self.say(Message::Vague);
        }
        planning.proposals.push(proposal.clone());
        planning.is_costed_right = None;
        if self.state.is_live && self.state.clock.phase == Phase::Clarify {
            self.state.clock.phase = Phase::Approach;
        }
        if proposal.standing == Standing::Flawed && self.try_out(&proposal) {
            return;
        }
        self.state.planning.step = PlanStep::Costing;
        self.suit_the_questions(&proposal);
        self.say(Message::Considered(proposal));
        match Growth::within(text) {
            Some(growth) => self.hold_against_the_method(Some(growth)),
            None if self.is_planning() => self.proceed(),
            None => self.say(Message::Put(Prompt::Complexity)),
        }
    }

    /// It is answered at once, and the round's own plan stands.
    fn weigh_for_the_sequel(&mut self, proposal: Proposal) {
        let (entry, mut sampler) = (self.in_hand(), self.state.plan.sampler(2));
        let is_flawed = proposal.standing == Standing::Flawed;
        let grid = is_flawed
            .then(|| proposal.breaking_grid(entry, &self.state.plan.grid, &[], &mut sampler));
        match grid.flatten().and_then(|grid| proposal.refutation(entry, &grid)) {
            Some(refutation) => self.say(Message::Refuted(Box::new(refutation))),
            None => self.say(Message::Considered(proposal)),
        }
    }

    /// A question that takes another method for granted gives way to the next that does not.
    fn suit_the_questions(&mut self, proposal: &Proposal) {
        let (all, state) = (&self.entry.questions, &mut self.state);
        let suits = |place: usize| all[place].assumes.is_none_or(|it| Some(it) == proposal.method);
        if !state.is_live || !proposal.is_sound() {
            return;
        }
        for place in std::mem::take(&mut state.plan.questions) {
            let is_put = state.replies.iter().any(|reply| reply.question == place);
            let is_free = |other: &usize| {
                all[*other].phase == all[place].phase && !state.plan.questions.contains(other)
            };
            let mut others = (place..all.len()).chain(0..place).filter(is_free);
            let chosen = others.find(|&other| is_put || suits(other));
            state.plan.questions.extend(chosen);
        }
    }

    /// Whether the plan's prompts are the round's.
    fn is_planning(&self) -> bool {
        self.state.is_live && self.state.clock.phase == Phase::Approach
    }

    /// Sets a grid that breaks the plan. False if none is found, and then nothing is claimed.
    fn try_out(&mut self, proposal: &Proposal) -> bool {
        let (first, mut sampler) = (&self.state.plan.grid, self.state.plan.sampler(1));
        let Some(grid) = proposal.breaking_grid(self.entry, first, &self.seen, &mut sampler) else {
            let latest = self.state.planning.proposals.last_mut();
            latest.into_iter().for_each(|plan| plan.standing = Standing::Unproven);
            return false;
        };
        if self.state.hand.result.is_some() {
            // One grid by hand is enough for a round.
            let refutation = proposal.refutation(self.entry, &grid);
            self.rethink(refutation.map(Box::new).map(Message::Refuted));
            if self.is_planning() {
                self.proceed();
            }
            return true;
        }
        if grid != self.state.plan.grid {
            (self.state.plan.grid, self.state.plan.aim) = (grid, None);
        }
        self.state.hand = Default::default();
        self.state.planning.step = PlanStep::Trying;
        self.put(Prompt::Row(0));
        true
    }

    /// The hand trace has ended. If it was the plan's trial, the plan's own costs are set beside it.
    pub(super) fn conclude_trial(&mut self) {
        if self.state.planning.step == PlanStep::Trying {
            let refute = |plan: &Proposal| plan.refutation(self.entry, &self.state.plan.grid);
            let refutation = self.state.planning.latest().and_then(refute);
            self.rethink(refutation.map(Box::new).map(Message::Refuted));
        }
    }

    fn rethink(&mut self, refutation: Option<Message>) {
        self.state.planning.step = PlanStep::Rethinking;
        refutation.into_iter().for_each(|message| self.say(message));
    }

    pub(super) fn keep_plan(&mut self) {
        self.state.planning.step = PlanStep::Costing;
        self.say(Message::PlanKept);
        self.proceed();
    }

    pub(super) fn hold_against_the_method(&mut self, claimed: Option<Growth>) {
        let planning = &mut self.state.planning;
        let truth = planning.latest().and_then(|plan| plan.growth);
        // A plan that fails in its usual form may be meant in another, with another bound.
        let is_sound = planning.latest().is_some_and(Proposal::is_sound);
        let is_right = claimed.zip(truth).map(|(claimed, truth)| claimed == truth);
        planning.is_costed_right = is_right.filter(|&is_right| is_right || is_sound);
        planning.step = PlanStep::Settled;
        self.say(Message::Costed(claimed));
        if self.is_planning() {
            self.proceed();
        }
    }

    /// A slower plan is asked about once the code is right, unless that code is to be made faster.
    pub(super) fn faster_task(&self) -> Option<Prompt> {
        let planning = &self.state.planning;
        let is_slower = planning.latest().is_some_and(|plan| plan.standing == Standing::Slower);
        let is_coded = self.state.sequel.as_ref().is_some_and(|sequel| sequel.twist.is_none());
        let is_due = self.state.is_live && is_slower && !is_coded;
        (is_due && planning.found_faster.is_none()).then_some(Prompt::Faster)
    }

    pub(super) fn hear_faster(&mut self, text: &str) {
        let proposal = Proposal::new(self.entry, text);
        let faster = proposal.method.filter(|_| proposal.standing == Standing::Best);
        self.state.planning.found_faster = Some(faster.is_some());
        self.say(Message::Hastened(faster));
        self.proceed();
    }
}
