//! A line cut into clauses, and the set phrases that are in it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use serde::Deserialize;

use super::phrase::Phrases;
use super::{plain, regex};

/// Words that colour a line, without being its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phrase {
    Yes,
    No,
    Thanks,
    Farewell,
    /// It opens as a question does.
    Asking,
    /// It only seems to.
    Telling,
    /// What follows is the plan.
    Intention,
    /// The plan is changed, in words that no answer to a question would have.
    Switch,
    /// The plan was misheard.
    Correction,
    Holding,
    Breaking,
    Restart,
    Undo,
    Pondering,
    Realising,
    Negation,
    /// A further one of something is wanted.
    Another,
    Explaining,
    /// It comes to an answer.
    Concluding,
    /// It says that something is so, unless it has a negation.
    Affirming,
    /// It opens by saying what the rest comes to.
    Summing,
    /// A grid is left as it was.
    Unchanged,
    /// It asks in order to put a plan forward.
    Proposing,
    /// An interviewer's note tells of a question that the candidate asked.
    ReportedQuestion,
    /// It tells of their plan.
    ReportedPlan,
}

#[derive(Deserialize)]
struct TalkFile {
    spellings: BTreeMap<String, String>,
    openers: Vec<String>,
    closers: Vec<String>,
    leads: Vec<String>,
    phrases: BTreeMap<Phrase, Phrases>,
}

struct Rules {
    file: TalkFile,
    spelling: Regex,
    padding: Regex,
    lead: Regex,
}

static RULES: LazyLock<Rules> = LazyLock::new(|| {
    let text = include_str!("../../../problems/general/talk.toml");
    let file: TalkFile = toml::from_str(text).expect("the file is sound");
    let [openers, closers, leads] =
        [&file.openers, &file.closers, &file.leads].map(|it| it.join("|"));
    Rules {
        spelling: regex(&format!(r"\b(?:{})\b", file.spellings.keys().rev().join("|"))),
        padding: regex(&format!("^(?:(?:{openers}) )+|(?: (?:{closers}))+$")),
        lead: regex(&format!("^(?:(?:{leads}) )+")),
        file,
    }
});

pub struct Talk {
    /// Each as it was said, without its padding, and without its lead too.
    pub(super) clauses: Vec<[String; 3]>,
    /// A line for each of those.
    forms: String,
    pub(super) has_question_mark: bool,
    /// Those of code or of a formula.
    pub(super) has_symbols: bool,
}

impl Talk {
    pub fn new(line: &str) -> Talk {
        let text = plain(line);
        let words = |clause: &str| {
            clause.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).join(" ")
        };
        let respelt = |clause: String| {
            let usual = |found: &regex::Captures| RULES.file.spellings[&found[0]].clone();
            RULES.spelling.replace_all(&clause, usual).into_owned()
        };
        let parted = text.replace(" - ", ",").replace(" but ", ",but ");
        let said = parted.split([',', '.', ';', ':', '!', '?', '—', '…']).map(words).map(respelt);
        let forms = |said: String| {
            let clause = RULES.padding.replace_all(&said, "").into_owned();
            let bare = RULES.lead.replace(&clause, "").into_owned();
            [said, clause, bare]
        };
        let clauses = said.filter(|clause| !clause.is_empty()).map(forms).collect_vec();
        Talk {
            forms: clauses.iter().flatten().dedup().join("\n"),
            clauses,
            has_question_mark: text.contains('?'),
            has_symbols: text.contains(['[', '(', '=', '*', '^', '<', '>', '+']),
        }
    }

    fn unpadded(&self) -> impl Iterator<Item = &String> {
        self.clauses.iter().map(|[_, clause, _]| clause)
    }

    pub fn has(&self, phrase: Phrase) -> bool {
        RULES.file.phrases[&phrase].is_match(&self.forms)
    }

    /// Whether every clause is such a phrase.
    pub fn is_only(&self, phrase: Phrase) -> bool {
        let phrases = &RULES.file.phrases[&phrase];
        !self.clauses.is_empty() && self.unpadded().all(|clause| phrases.is_match(clause))
    }

    pub fn asks(&self) -> bool {
        // Without its lead, "we can go up" would open as a question does.
        let opens = |clause: &String| RULES.file.phrases[&Phrase::Asking].is_match(clause);
        self.has_question_mark || self.unpadded().any(opens) && !self.has(Phrase::Telling)
    }

    pub fn words(&self) -> usize {
        self.unpadded().map(|clause| clause.split(' ').count()).sum()
    }

    /// Whether it says yes or no, if it says either.
    pub fn verdict(&self) -> Option<bool> {
        let (is_yes, is_no) = (self.has(Phrase::Yes), self.has(Phrase::No));
        // "Oh yeah, no" is a no.
        (is_yes || is_no).then_some(!is_no)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_is_known_without_its_mark() {
        let asks = |line| Talk::new(line).asks();
        assert!(
            ["and is it square", "huh why is it 1", "it can be empty or no"].into_iter().all(asks)
        );
        assert!(!["do a bfs", "when it is pushed", "should be 3"].into_iter().any(asks));
    }

    #[test]
    fn every_phrase_has_its_patterns() {
        assert_eq!(RULES.file.phrases.len(), Phrase::ReportedPlan as usize + 1);
        assert!(RULES.file.phrases.keys().all(|&phrase| !Talk::new("zebra").has(phrase)));
    }
}
