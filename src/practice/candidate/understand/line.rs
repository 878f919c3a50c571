//! A line, with all that the readers may want to know of it. Each is worked out at most once.

use std::cell::OnceCell;

use crate::bank::BankEntry;
use crate::languages::{self, Language};
use crate::practice::candidate::{Intent, Practice, Prompt};
use crate::practice::listening::{
    Act, Listener, Phrase, Setting, StatedCost, StatedPlan, Talk, Understood, points_made,
};
use crate::practice::round::{NotUnderstood, Round};

pub type Reading = Result<Intent, NotUnderstood>;

pub struct TypedLine<'a> {
    pub round: &'a Practice<'a>,
    pub text: &'a str,
    pub prompt: Prompt,
    pub talk: Talk,
    subject: OnceCell<Understood>,
    plan: OnceCell<StatedPlan>,
    cost: OnceCell<StatedCost>,
    acts: OnceCell<Vec<(Act, f32)>>,
}

impl<'a> TypedLine<'a> {
    pub fn new(round: &'a Practice<'a>, text: &'a str) -> TypedLine<'a> {
        let (subject, plan, cost, acts) = Default::default();
        let (prompt, talk) = (round.awaited(), Talk::new(text));
        TypedLine { round, text, prompt, talk, subject, plan, cost, acts }
    }

    /// A faster method is asked for on the first problem, even once a follow-up has been set.
    pub fn problem(&self) -> &'a BankEntry {
        if self.prompt == Prompt::Faster { self.round.entry } else { self.round.current_problem() }
    }

    pub fn is_coding(&self) -> bool {
        matches!(self.prompt, Prompt::Code | Prompt::Grid | Prompt::FollowUp)
    }

    pub fn wants_a_plan(&self) -> bool {
        matches!(self.prompt, Prompt::Plan | Prompt::Rethink | Prompt::Better | Prompt::Faster)
    }

    pub fn subject(&self) -> Understood {
        *self.subject.get_or_init(|| self.subject_of(self.text))
    }

    pub fn subject_of(&self, question: &str) -> Understood {
        let round = self.round;
        round.listener.get_or_init(|| Listener::new(round.current_problem())).understand(question)
    }

    pub fn plan(&self) -> &StatedPlan {
        self.plan.get_or_init(|| StatedPlan::read(self.text, self.problem()))
    }

    pub fn cost(&self) -> &StatedCost {
        self.cost.get_or_init(|| StatedCost::read(self.text))
    }

    /// The language that it speaks of writing in.
    pub fn language(&self) -> Option<&'static Language> {
        let text = self.text.to_lowercase();
        let words = text.split([' ', ',', '.', '?', '!']).filter(|it| !it.is_empty());
        let words = Vec::from_iter([""].into_iter().chain(words));
        let is_named = |pair: &&[&str]| match pair[1] {
            // These are everyday words too.
            "go" | "c" => {
                ["in", "use"].contains(&pair[0]) || pair[0] == "to" && text.ends_with(pair[1])
            }
            _ => true,
        };
        words.windows(2).filter(is_named).find_map(|pair| languages::find(pair[1]).ok())
    }

    /// Every act with its chance, the likeliest first.
    pub fn acts(&self) -> &[(Act, f32)] {
        self.acts.get_or_init(|| {
            let last = self.closing_wish();
            let favour = |act| self.favour(act) * if Some(act) == last { 4.0 } else { 1.0 };
            self.talk.acts(self.setting(), favour)
        })
    }

    /// People often say what they have done, and then what they want: "fixed the bound, run it".
    fn closing_wish(&self) -> Option<Act> {
        let (_, last) = self.text.trim_end_matches(['.', '!']).rsplit_once([',', '.', ';'])?;
        let (act, chance) = Talk::new(last).acts(self.setting(), |_| 1.0)[0];
        (act < Act::Question && chance > 0.9).then_some(act)
    }

    pub fn chance_of(&self, acts: &[Act]) -> f32 {
        self.acts().iter().filter(|it| acts.contains(&it.0)).map(|it| it.1).sum()
    }

    /// The wish that it more likely is than not, if any.
    pub fn wish(&self) -> Option<Act> {
        let (act, chance) = self.acts()[0];
        (act < Act::Question && chance > 0.5).then_some(act)
    }

    fn is_known_question(&self) -> bool {
        let is_likely = self.talk.asks()
            || self.prompt == Prompt::Clarification && !self.plan().wording.is_named;
        is_likely && self.subject().answerable().is_some()
    }

    fn setting(&self) -> Setting {
        use Prompt::*;
        let has_failed = self.round.failure().is_some();
        match self.prompt {
            Clarification => Setting::Clarify,
            Plan | Faster => Setting::Plan,
            Rethink | Better => Setting::Rethink,
            Complexity => Setting::Cost,
            Row(_) | HandAnswer | Expectation => Setting::Hand,
            Choice(_) | FreeAnswer(_) | Points(_) | Mark(_) | Puzzle => Setting::Answer,
            Code | Grid | FollowUp if has_failed => Setting::Failed,
            Grid => Setting::Test,
            FollowUp if self.round.current_plan().is_none() => Setting::FollowUp,
            Code | FollowUp | Overtime | Paused | Grading => Setting::Code,
            WrapUp | Over => Setting::End,
        }
    }

    /// How many times likelier than usual an act is, by what the other readers find in the line.
    fn favour(&self, act: Act) -> f32 {
        let round = self.round;
        match (act, self.prompt) {
            (Act::Language, _) if self.language().is_none() => 0.0,
            (Act::Claim, _) if round.disputable.is_some() => 20.0,
            (Act::Ready | Act::Unsure, Prompt::Points(_)) => 40.0,
            (Act::Question, _) if self.is_known_question() => 4.0,
            (Act::Change, _) if self.talk.has(Phrase::Switch) => 40.0,
            (Act::Cost, _) => match self.cost() {
                StatedCost { time: None, has_space: false, .. } => 0.2,
                StatedCost { time: Some(_), is_implied: false, .. } => 3.0,
                _ => 1.0,
            },
            (Act::Plan, _) if self.wants_a_plan() && self.plan().wording.is_named => 3.0,
            (Act::Plan, Prompt::Clarification)
                if !self.talk.asks() && self.plan().wording.is_named =>
            {
                3.0
            }
            (Act::Plan, _) if self.wants_a_plan() && self.plan().method.is_none() => 0.3,
            (Act::Explanation, Prompt::FreeAnswer(place) | Prompt::Points(place))
                if !points_made(&round.entry.questions[place], self.text).is_empty() =>
            {
                10.0
            }
            (Act::Explanation, Prompt::FreeAnswer(_))
                if self.talk.verdict().is_some() && self.talk.words() > 1 =>
            {
                4.0
            }
            _ => 1.0,
        }
    }
}
