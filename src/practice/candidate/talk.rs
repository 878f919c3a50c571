//! What a person says that is no direct answer: a late question, a new plan, or thinking aloud.

use super::{Message, Practice, Prompt, Stage};
use crate::bank::{Method, Topic};
use crate::practice::listening::remark::Remark;
use crate::practice::listening::{Subject, Understood};
use crate::practice::round::typed;

impl Practice<'_> {
    /// In Clarify a person may also say that they are ready, or go straight to their plan.
    pub(super) fn open_the_conversation(&mut self, line: &str) {
        let (intends, asks) = (Remark::Intention.is_in(line), typed::is_question(line));
        let is_plan = (intends || Method::is_mentioned_in(line)) && Method::of(line).is_some();
        if is_plan && !asks && (intends || !self.has_answer(line)) {
            self.propose(line)
        } else if !asks && Remark::Ready.is_in(line) {
            self.next_phase()
        } else if !asks && Remark::Thanks.is_in(line) {
            self.say(Message::GoOn)
        } else if !asks
            && self.understand(line) == Understood::Sure(Subject::Other)
            && Remark::Pondering.is_in(line)
        {
            self.say(Message::Unclear)
        } else {
            self.clarify(line)
        }
    }

    fn has_answer(&mut self, line: &str) -> bool {
        use Subject::*;
        matches!(self.understand(line), Understood::Sure(Shared(_) | Own(_) | Constraints))
    }

    /// Whether a line that may be a plan is a question about the task.
    pub(super) fn is_clarifying(&mut self, line: &str) -> bool {
        typed::is_question(line)
            && match Method::is_mentioned_in(line) {
                true => self.understand(line) == Understood::Sure(Subject::Shared(Topic::Library)),
                false => self.has_answer(line) || Method::of(line).is_none(),
            }
    }

    pub(super) fn overhear(&mut self, line: &str) {
        let (is_working, is_live) = (self.state.stage == Stage::Working, self.state.is_live);
        let is_solving = matches!(self.prompt(), Prompt::Row(_) | Prompt::Code | Prompt::Grid);
        let planned = self.state.planning.latest().and_then(|plan| plan.method);
        let method = Some(line).filter(|it| Method::is_mentioned_in(it)).and_then(Method::of);
        let is_plan = match self.prompt() {
            Prompt::Sequel => method.is_some(),
            Prompt::Row(_) if planned.is_some() && Remark::Correction.is_in(line) => true,
            _ => is_solving && !self.state.is_accepted() && method.is_some() && method != planned,
        };
        if is_live && is_plan && !self.is_clarifying(line) {
            self.propose(line)
        } else if is_working && typed::is_question(line) {
            self.clarify(line)
        } else if is_working && is_live && line.split_whitespace().count() > 2 {
            self.say(if self.is_coding() { Message::GoOn } else { Message::Unclear })
        } else {
            self.not_understood(line)
        }
    }
}
