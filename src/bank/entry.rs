//! The words of one problem, as a bank file holds them.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::{Family, Method, Mistake, RatedPlan, Set, Topic, general};
use crate::grid::{Answer, Argument, Cost, Direction, Grid, Matrix};
use crate::problems::{MistakeId, PathProblem, Problem};
use crate::search::Algorithm;

/// A problem as users meet it: the words from a bank, joined to the rules that compute it.
#[derive(Clone)]
pub struct BankEntry {
    pub id: String,
    pub problem: &'static dyn Problem,
    /// The id of the problem whose rule this one changes.
    pub twist_of: Option<String>,
    /// What that does to the methods. It gives the answer away.
    pub changed: String,
    /// False only for a problem with no judge, which may be about anything.
    pub has_grid: bool,
    pub slug: String,
    /// Shorter names that also select the problem.
    pub aliases: Vec<String>,
    pub title: String,
    pub difficulty: String,
    /// Its place within its family, from 1.
    pub rung: u32,
    /// Whether a bare `practice` begins with it.
    pub core: bool,
    pub family: Family,
    /// The lists that have it, beside the core.
    pub lists: Vec<Set>,
    /// How many companies are reported to ask it.
    pub companies: u32,
    /// The id of the problem that follows it up, where that is no twist.
    pub next: Option<String>,
    pub teaches: String,
    /// The task without its bounds, so that a round can hold the constraints back.
    pub statement: String,
    pub constraints: Vec<String>,
    /// From the gentlest nudge to the whole method.
    pub hints: Vec<String>,
    pub examples: Vec<Example>,
    pub clarifications: Vec<Clarification>,
    /// Answered when asked, but on no list of what is worth asking.
    pub asides: Vec<Clarification>,
    /// To the topics that all problems share. They come before any clarification's.
    pub answers: BTreeMap<Topic, String>,
    pub cases: Vec<CaseStudy>,
    pub questions: Vec<Question>,
    /// Those that it words for itself.
    pub own_mistakes: Vec<Mistake>,
    pub plans: Vec<RatedPlan>,
    pub contrasts: Vec<Contrast>,
    pub notes: Vec<LanguageNote>,
    /// The best method comes first in each language.
    pub solutions: Vec<ModelSolution>,
}

impl BankEntry {
    pub(super) fn blank(problem: &'static dyn Problem) -> BankEntry {
        BankEntry {
            id: problem.id().into(),
            problem,
            twist_of: None,
            changed: String::new(),
            has_grid: true,
            slug: problem.id().to_lowercase(),
            aliases: Vec::new(),
            title: String::new(),
            difficulty: String::new(),
            rung: u32::MAX,
            core: false,
            family: if problem.paths().is_some() { Family::ShortestPaths } else { Family::Own },
            lists: Vec::new(),
            companies: 0,
            next: None,
            teaches: String::new(),
            statement: String::new(),
            constraints: Vec::new(),
            hints: Vec::new(),
            examples: Vec::new(),
            clarifications: Vec::new(),
            asides: Vec::new(),
            answers: BTreeMap::new(),
            cases: Vec::new(),
            questions: Vec::new(),
            own_mistakes: Vec::new(),
            plans: Vec::new(),
            contrasts: Vec::new(),
            notes: Vec::new(),
            solutions: Vec::new(),
        }
    }

    /// The known lists that have it.
    pub fn sets(&self) -> impl Iterator<Item = Set> {
        self.core.then_some(Set::Core).into_iter().chain(self.lists.iter().copied())
    }

    /// Lower is met sooner: the core, then a bank's own problems that were given a rung, then the most
    /// asked, and twists last.
    pub fn precedence(&self) -> impl Ord + use<> {
        let is_placed = self.core || self.companies == 0 && self.rung != u32::MAX;
        let asked = if is_placed { u32::MAX } else { self.companies };
        (!self.core, self.twist_of.is_some(), std::cmp::Reverse(asked), self.rung)
    }

    pub fn is_in(&self, set: Set) -> bool {
        set == Set::All || self.sets().any(|own| own == set)
    }

    pub fn plan(&self, method: Method) -> Option<&RatedPlan> {
        self.plans.iter().find(|plan| plan.method == method)
    }

    /// Everything that selects the problem, in lower case.
    pub fn names(&self) -> impl Iterator<Item = String> {
        [&self.id, &self.slug].into_iter().chain(&self.aliases).map(|name| name.to_lowercase())
    }

    pub(super) fn is_named(&self, name: &str) -> bool {
        // Loading asks this of every pair of problems, so the usual case allocates nothing.
        [&self.id, &self.slug].into_iter().chain(&self.aliases).any(|known| {
            match known.is_ascii() && name.is_ascii() {
                true => known.eq_ignore_ascii_case(name),
                false => known.to_lowercase() == name.to_lowercase(),
            }
        })
    }

    pub fn mistake(&self, id: MistakeId) -> Option<&Mistake> {
        self.all_mistakes().find(|mistake| mistake.id() == id)
    }

    /// Those that a solution's answers can show, commonest first: where several fit, the first is the
    /// one explained.
    pub fn mistakes(&self) -> impl Iterator<Item = &Mistake> {
        let general = general::in_answers(self.problem).filter(|it| !self.rewords(it));
        self.own_mistakes.iter().chain(general)
    }

    /// Those, and then the ones that only its code can show.
    pub fn all_mistakes(&self) -> impl Iterator<Item = &Mistake> {
        self.mistakes().chain(general::in_code(self.problem, self.family)).unique_by(|it| it.id())
    }

    fn rewords(&self, general: &Mistake) -> bool {
        self.own_mistakes.iter().any(|own| own.id == general.id)
    }

    /// The listed ones, and then the asides.
    pub fn all_clarifications(&self) -> impl Iterator<Item = &Clarification> {
        self.clarifications.iter().chain(&self.asides)
    }

    /// The id of one of those. Where the bank gives none, its number does.
    pub fn own_topic(&self, place: usize) -> String {
        let known = self.all_clarifications().nth(place);
        let id = known.and_then(|known| known.own_topic().or(known.topics.first()));
        id.cloned().unwrap_or_else(|| format!("clarification-{}", place + 1))
    }

    /// What the problem itself says on a shared topic.
    pub fn answer(&self, topic: Topic) -> Option<&String> {
        let covers = |known: &&Clarification| known.topics.iter().any(|id| id == topic.id());
        let listed = || self.all_clarifications().filter(covers).last().map(|known| &known.answer);
        self.answers.get(&topic).or_else(listed)
    }

    /// Every grid that the bank shows: examples, case studies, then witnesses of mistakes.
    pub fn grids(&self) -> impl Iterator<Item = &Grid> {
        let examples = self.examples.iter().map(|example| &example.grid);
        let cases = self.cases.iter().map(|case| &case.grid);
        let witnesses = self.own_mistakes.iter().flat_map(|mistake| &mistake.witness);
        examples.chain(cases).chain(witnesses.map(|witness| &witness.grid)).map(Spanned::get_ref)
    }
}

// A `Spanned` field is a claim that `bank check` recomputes, and reports by line when it is wrong.

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Example {
    pub grid: Spanned<Grid>,
    /// As the file gives them. They join the grid once its problem is known.
    #[serde(default)]
    pub(super) parameters: BTreeMap<String, Argument>,
    pub answer: Spanned<Answer>,
    #[serde(default)]
    pub explanation: String,
}

/// Something a candidate should ask before starting, and the interviewer's reply.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Clarification {
    pub ask: String,
    /// Where there are topics, it makes sense without the question.
    pub answer: String,
    /// The ids of the shared topics that it answers, and any id of its own.
    #[serde(default)]
    pub topics: Vec<String>,
    /// Other ways to ask what only it answers.
    #[serde(default, skip_serializing)]
    pub wordings: Vec<String>,
}

impl Clarification {
    pub fn own_topic(&self) -> Option<&String> {
        self.topics.iter().find(|id| Topic::find(id).is_none())
    }
}

/// One small grid, worked by hand.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct CaseStudy {
    pub title: String,
    pub grid: Spanned<Grid>,
    #[serde(default, skip_serializing)]
    pub(super) parameters: BTreeMap<String, Argument>,
    pub answer: Spanned<Answer>,
    pub matrix: Option<Spanned<Matrix>>,
    /// The search that `steps` follow; the problem's best when absent.
    pub algorithm: Option<Spanned<Algorithm>>,
    /// The order in which that search tries neighbours; the problem's own when absent.
    pub order: Option<Spanned<Vec<Direction>>>,
    /// A mistake that this grid exposes, with what it answers and the matrix it leaves.
    pub mistake: Option<Spanned<MistakeId>>,
    pub wrong_answer: Option<Spanned<Answer>>,
    pub wrong_matrix: Option<Spanned<Matrix>>,
    pub walkthrough: String,
    #[serde(default)]
    pub lessons: Vec<String>,
    #[serde(default)]
    pub steps: Vec<Spanned<CaseStep>>,
}

impl CaseStudy {
    pub fn algorithm(&self, problem: &dyn PathProblem) -> Algorithm {
        self.algorithm.as_ref().map_or(problem.algorithms()[0], |algorithm| *algorithm.get_ref())
    }

    pub fn order(&self, problem: &dyn PathProblem) -> &[Direction] {
        self.order.as_ref().map_or(problem.directions(), |order| order.get_ref())
    }
}

/// The state of a case study's search once one entry has been taken and expanded.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct CaseStep {
    /// Which entry taken off the frontier, from 1.
    pub step: usize,
    pub popped: (usize, usize),
    /// Some cells' values after the step, as (value, row, column).
    #[serde(default)]
    pub costs: Vec<(Cost, usize, usize)>,
    /// The whole frontier after the step, in serving order, as (value, row, column).
    pub frontier: Option<Vec<(Cost, usize, usize)>>,
    #[serde(default)]
    pub note: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum QuestionPhase {
    /// Asked before any code is written.
    Approach,
    #[default]
    FollowUp,
    Complexity,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    #[serde(default)]
    pub phase: QuestionPhase,
    pub ask: String,
    /// The model answer.
    pub answer: String,
    /// The method that it takes for granted, so that it is not put to someone who plans another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assumes: Option<Method>,
    /// The ids of the follow-ups that show its answer, after which it is not put.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shown_by: Vec<String>,
    /// What a free answer is marked against.
    #[serde(default)]
    pub points: Vec<String>,
    /// Empty for a question that is answered freely.
    #[serde(default)]
    pub choices: Vec<String>,
    /// Other ways to put each choice, or else each point.
    #[serde(default, skip_serializing)]
    pub wordings: Vec<Vec<String>>,
    /// The right choice, from 1.
    pub correct: Option<Spanned<usize>>,
}

/// A method that is a mistake elsewhere and right here.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Contrast {
    /// The id of a mistake, or any other name for the method.
    pub mistake: Spanned<String>,
    pub why: String,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct LanguageNote {
    pub language: String,
    pub text: String,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct ModelSolution {
    pub algorithm: String,
    pub language: String,
    pub code: String,
}
