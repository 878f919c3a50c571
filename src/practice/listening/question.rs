//! Telling which clarifying question was asked.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::classifier::Classifier;
use super::words::split;
use crate::bank::{BankEntry, Clarification, Topic};

/// A question is answered when its best subject has this score, and this lead over the next.
const SURE: (f32, f32) = (-0.35, 0.35);
/// Below this, none is even offered.
const NEAR: f32 = -0.62;
/// A problem's own question with fewer wordings than this scores low beside the shared topics, which
/// have ten times as many. It is given this much.
const FEW_WORDINGS: usize = 20;
const FAVOUR: f32 = 0.2;

static WORDINGS: LazyLock<BTreeMap<String, Vec<String>>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../problems/general/wordings.toml"))
        .expect("the file is sound")
});

/// Those of the shared topics.
pub fn wordings() -> impl Iterator<Item = &'static String> {
    Topic::ALL.iter().flat_map(|(_, id)| &WORDINGS[*id])
}

/// A line, cut where one question may end and another begin.
pub fn questions_in(line: &str) -> Vec<&str> {
    static JOIN: LazyLock<Regex> = LazyLock::new(|| {
        super::regex(
            r"(?i-u)\? +|(,|,? and|,? also|\.) +(can|could|is|are|do|does|what|whats|what's|how|will|should|may|am)\b",
        )
    });
    let cut =
        |found: regex::Captures| found.get(2).map_or(found.get_match().end(), |it| it.start());
    let cuts = [0].into_iter().chain(JOIN.captures_iter(line).map(cut)).chain([line.len()]);
    let parts = cuts.tuple_windows().map(|(start, end)| line[start..end].trim());
    parts.filter(|part| !part.is_empty()).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Shared(Topic),
    /// A place among the problem's clarifications and then its asides.
    Own(usize),
    /// All the limits at once.
    Constraints,
    /// An example, or what one means.
    Example,
    /// Which method to use, which is not told.
    Method,
    /// Nothing that the bank answers.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Understood {
    Sure(Subject),
    /// To be offered, and not answered.
    Near(Subject),
}

impl Understood {
    /// The subject, if it is sure and the bank has something to say of it.
    pub fn answerable(self) -> Option<Subject> {
        match self {
            Understood::Sure(Subject::Method | Subject::Other) | Understood::Near(_) => None,
            Understood::Sure(subject) => Some(subject),
        }
    }
}

impl Subject {
    /// `None` for a question that gets no answer.
    pub fn id(self, entry: &BankEntry) -> Option<String> {
        match self {
            Subject::Shared(topic) => Some(topic.id().into()),
            Subject::Own(place) => Some(entry.own_topic(place)),
            Subject::Constraints => Some("constraints".into()),
            Subject::Example | Subject::Method | Subject::Other => None,
        }
    }
}

pub struct Listener {
    subjects: Vec<Subject>,
    classifier: Classifier,
    /// What is added to each subject's score.
    favour: Vec<f32>,
    /// The problem's questions as it words them, and their other wordings.
    listed: Vec<(Vec<String>, Subject)>,
    /// Pairs that have one answer, and so are no rivals.
    twins: Vec<[Subject; 2]>,
}

fn shared() -> (Vec<Subject>, Vec<Vec<&'static str>>) {
    let others = [
        (Subject::Constraints, "constraints"),
        (Subject::Example, "example"),
        (Subject::Method, "method"),
        (Subject::Other, "other"),
    ];
    let keys = Topic::ALL.map(|(topic, id)| (Subject::Shared(topic), id)).into_iter().chain(others);
    keys.map(|(subject, key)| (subject, WORDINGS[key].iter().map(String::as_str).collect())).unzip()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| word.len() > 3)
}

/// Whether a question is a listed one, or that with a few of its words left out.
fn is_much_of(typed: &[String], listed: &[String]) -> bool {
    let mut rest = listed.iter();
    let is_long_enough = typed.len() > 5 && 3 * typed.len() >= 2 * listed.len();
    typed == listed || is_long_enough && typed.iter().all(|word| rest.contains(word))
}

impl Listener {
    pub fn new(entry: &BankEntry) -> Listener {
        let (mut subjects, mut examples) = shared();
        let is_unlabelled = entry.all_clarifications().any(|known| known.topics.is_empty());
        let general = is_unlabelled.then(|| Listener::of(subjects.clone(), &examples, Vec::new()));
        let (mut listed, mut twins) = (Vec::new(), Vec::new());
        let common = examples.iter().flatten().flat_map(|it| words(it));
        let common: HashSet<&str> = common.collect();
        for (place, known) in entry.all_clarifications().enumerate() {
            let Clarification { ask, answer, topics, wordings } = known;
            let first = topics.first().and_then(|id| Topic::find(id));
            listed.push((split(ask), first.map_or(Subject::Own(place), Subject::Shared)));
            if topics.is_empty() {
                // A bank that names no topics may still answer a shared one, in its own terms.
                let heard = general.as_ref().map(|general| general.understand(ask));
                if let Some(Understood::Sure(Subject::Shared(topic))) = heard
                    && entry.answer(topic).is_none()
                {
                    subjects[topic as usize] = Subject::Own(place);
                    examples[topic as usize].push(ask);
                    continue;
                }
            } else if known.own_topic().is_none() {
                continue;
            }
            // A shared topic may have the same wording, with a vaguer answer.
            listed.extend(wordings.iter().map(|it| (split(it), Subject::Own(place))));
            let mut own = wordings.iter().map(String::as_str).collect_vec();
            own.extend((topics.len() < 2 || own.is_empty()).then_some(ask.as_str()));
            if wordings.is_empty() {
                // With so little to go on, each word that is this question's alone stands for it.
                let words = [ask, answer].into_iter().flat_map(|text| words(text));
                own.extend(words.filter(|word| !common.contains(&word.to_lowercase().as_str())));
            }
            let is_told = |topic: &Topic| entry.answer(*topic) == Some(answer);
            let told = topics.iter().filter_map(|id| Topic::find(id)).filter(is_told);
            twins.extend(told.map(|topic| [Subject::Shared(topic), Subject::Own(place)]));
            subjects.push(Subject::Own(place));
            examples.push(own);
        }
        Listener { twins, ..Listener::of(subjects, &examples, listed) }
    }

    fn of(
        subjects: Vec<Subject>,
        examples: &[Vec<&str>],
        listed: Vec<(Vec<String>, Subject)>,
    ) -> Self {
        let favour = |(subject, own): (&Subject, &Vec<&str>)| match subject {
            Subject::Own(_) if own.len() < FEW_WORDINGS => FAVOUR,
            _ => 0.0,
        };
        let favour = subjects.iter().zip(examples).map(favour).collect();
        Listener {
            subjects,
            classifier: Classifier::fit(examples),
            favour,
            listed,
            twins: Vec::new(),
        }
    }

    /// A long preamble can drown a question, so in doubt each sentence is heard alone, the last first.
    pub fn understand(&self, line: &str) -> Understood {
        let whole = self.weigh(line);
        let is_in_doubt = matches!(whole, Understood::Near(_) | Understood::Sure(Subject::Other));
        let sentences = line.rsplit(". ").filter(|it| is_in_doubt && it.len() < line.len());
        let is_sure =
            |it: &Understood| matches!(it, Understood::Sure(Subject::Shared(_) | Subject::Own(_)));
        sentences.map(|sentence| self.weigh(sentence)).find(is_sure).unwrap_or(whole)
    }

    fn weigh(&self, question: &str) -> Understood {
        let typed = split(question);
        if let Some((_, subject)) =
            self.listed.iter().rev().find(|(ask, _)| is_much_of(&typed, ask))
        {
            return Understood::Sure(*subject);
        }
        let favoured = |(class, score): (usize, f32)| (class, score + self.favour[class]);
        let ranked = self.classifier.rank(question).into_iter().map(favoured);
        let ranked = ranked.sorted_by(|a, b| b.1.total_cmp(&a.1)).collect_vec();
        let (best, score) = ranked[0];
        let pair = [best, ranked[1].0].map(|class| self.subjects[class]);
        let are_twins = self.twins.iter().any(|twins| pair.iter().all(|it| twins.contains(it)));
        let next = ranked[1 + usize::from(are_twins)].1;
        match self.subjects[best] {
            subject if score >= SURE.0 && score >= next + SURE.1 => Understood::Sure(subject),
            subject @ (Subject::Shared(_) | Subject::Own(_)) if score >= NEAR => {
                Understood::Near(subject)
            }
            _ => Understood::Sure(Subject::Other),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::practice::round::tests::{arrows, entries};

    #[test]
    fn a_question_is_understood_in_other_words_and_through_a_slip() {
        let listener = Listener::new(arrows());
        let cases = [
            ("how big can the grid get?", Some("size")),
            ("Am I allowed to go DIAGNOALLY", Some("moves")),
            ("ok if I overwrite the input?", Some("mutate")),
            ("could it be 1×1", Some("single-cell")),
            ("what if an arrow points outside the board", Some("off-grid")),
            ("what is for lunch", None),
            ("should I use Dijkstra?", None),
            ("", None),
        ];
        for (question, id) in cases {
            let Understood::Sure(subject) = listener.understand(question) else {
                panic!("unsure of {question}")
            };
            assert_eq!(subject.id(arrows()).as_deref(), id, "{question}");
        }
    }

    /// A fifth of the wordings is kept from the fitting, and then asked. Many were written to be unlike
    /// any other, so this is harder than a candidate's questions are.
    #[test]
    fn wordings_that_were_left_out_are_seldom_given_another_answer() {
        let (subjects, examples) = shared();
        let part = |is_kept: bool| {
            let of = |all: &Vec<&'static str>| {
                let chosen = all.iter().enumerate().filter(|(at, _)| (at % 5 > 0) == is_kept);
                chosen.map(|(_, text)| *text).collect_vec()
            };
            examples.iter().map(of).collect_vec()
        };
        let listener = Listener::of(subjects.clone(), &part(true), Vec::new());
        let (mut all, mut right, mut wrong) = (0, 0, 0);
        for (subject, questions) in subjects.into_iter().zip(part(false)) {
            for heard in questions.iter().map(|question| listener.understand(question)) {
                all += 1;
                match heard {
                    Understood::Sure(heard) if heard == subject => right += 1,
                    Understood::Sure(Subject::Shared(_)) => wrong += 1,
                    _ => {}
                }
            }
        }
        assert!(100 * right >= 75 * all && 100 * wrong <= 5 * all, "{right}, {wrong} of {all}");
    }

    #[test]
    fn a_bank_that_names_no_topics_answers_the_shared_ones_in_its_own_terms() {
        let known = |ask: &str, answer: &str| {
            let (topics, wordings) = Default::default();
            Clarification { ask: ask.into(), answer: answer.into(), topics, wordings }
        };
        let clarifications = vec![
            known("Does the forklift run out of fuel?", "No, the tank is always full."),
            known("How large can the grid be?", "Up to 100 bays each way."),
        ];
        let (asides, answers) = Default::default();
        let entry = BankEntry { clarifications, asides, answers, ..entries()[0].clone() };
        let listener = Listener::new(&entry);
        for (question, place) in [("can i run out of fuel", 0), ("how many rows at most?", 1)] {
            assert_eq!(listener.understand(question), Understood::Sure(Subject::Own(place)));
        }
    }
}
