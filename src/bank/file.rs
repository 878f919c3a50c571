//! One bank file: its format, and how it changes the problem that it names.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::entry::*;
use crate::grid::FileError;
use crate::problems::{self, Problem};

const VERSION: i64 = 1;

/// Takes the bytes at fault and the cause.
pub type Report<'a> = dyn FnMut(Range<usize>, String) + 'a;

#[derive(Debug, Serialize, thiserror::Error)]
#[error("{file}:{line}:{column}: {cause}")]
pub struct Defect {
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub cause: String,
}

impl Defect {
    pub(super) fn unreadable(file: String, error: &FileError) -> Defect {
        let cause = error.to_string().replacen(&format!("{file}: "), "", 1);
        Defect { file, line: 1, column: 1, cause }
    }
}

pub struct Origin<'a> {
    pub name: String,
    pub text: &'a str,
}

impl Origin<'_> {
    pub fn defect(&self, span: Range<usize>, cause: String) -> Defect {
        let before = self.text.get(..span.start).unwrap_or(self.text);
        let column = before.rsplit('\n').next().unwrap_or("").chars().count() + 1;
        Defect { file: self.name.clone(), line: before.matches('\n').count() + 1, column, cause }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum List {
    Hints,
    Examples,
    Clarifications,
    Cases,
    Questions,
    Contrasts,
    Notes,
    Solutions,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BankFile {
    pub id: Spanned<String>,
    /// The known problem that a new id retells.
    rules: Option<Spanned<String>>,
    /// Lists that start afresh; the others are added to.
    #[serde(default)]
    replace: Vec<List>,
    pub slug: Option<Spanned<String>>,
    #[serde(default)]
    pub aliases: Vec<Spanned<String>>,
    title: Option<String>,
    difficulty: Option<String>,
    rung: Option<u32>,
    core: Option<bool>,
    teaches: Option<String>,
    statement: Option<String>,
    constraints: Option<Vec<String>>,
    #[serde(default)]
    hints: Vec<String>,
    #[serde(default)]
    pub examples: Vec<Example>,
    #[serde(default)]
    clarifications: Vec<Clarification>,
    #[serde(default)]
    pub cases: Vec<CaseStudy>,
    #[serde(default)]
    pub questions: Vec<Spanned<Question>>,
    #[serde(default)]
    pub mistakes: Vec<Mistake>,
    #[serde(default)]
    pub contrasts: Vec<Contrast>,
    #[serde(default)]
    notes: Vec<LanguageNote>,
    #[serde(default)]
    solutions: Vec<ModelSolution>,
}

impl BankFile {
    /// Reads as much of the file as it can, so that one error does not hide the next.
    pub fn parse(origin: &Origin, defects: &mut Vec<Defect>) -> Option<BankFile> {
        let mut report = |span: Option<Range<usize>>, cause: String| {
            defects.push(origin.defect(span.unwrap_or(0..0), cause))
        };
        let (mut document, errors) = DeTable::parse_recoverable(origin.text);
        if let Some(error) = errors.first() {
            let cause = format!(
                "this is not valid TOML ({}); check the quotes and brackets",
                error.message().trim()
            );
            report(error.span(), cause);
            return None;
        }
        let version = document.get_mut().remove("version");
        match version
            .as_ref()
            .and_then(|version| version.get_ref().as_integer())
            .map(|number| number.as_str().parse())
        {
            Some(Ok(VERSION)) => {}
            Some(Ok(newer)) if newer > VERSION => {
                let cause = format!(
                    "this is a version {newer} bank, and this gridcoach reads version {VERSION}; update gridcoach"
                );
                report(version.map(|version| version.span()), cause);
                return None;
            }
            _ => report(
                version.map(|version| version.span()),
                format!("a bank file begins with its format; write version = {VERSION}"),
            ),
        }
        // People write a problem's number as a number.
        for (_, value) in document
            .get_mut()
            .iter_mut()
            .filter(|(key, _)| ["id", "rules"].contains(&key.get_ref().as_ref()))
        {
            if let Some(number) = value.get_ref().as_integer() {
                *value.get_mut() = DeValue::String(number.as_str().to_owned().into());
            }
        }
        let mut removed: Vec<String> = Vec::new();
        loop {
            let error = match BankFile::deserialize(Deserializer::from(document.clone())) {
                Ok(file) => return Some(file),
                Err(error) => error,
            };
            let message = error.message().trim().replace("field", "key");
            // A key that was dropped for its bad value has been reported already.
            if !removed.iter().any(|key| message == format!("missing key `{key}`")) {
                let advice = if message.starts_with("missing key") { "; add it" } else { "" };
                report(error.span(), format!("{message}{advice}"));
            }
            removed.push(remove(document.get_mut(), &error.span()?)?);
        }
    }

    /// The entry that this file changes: the one with its id, a copy of the one that it retells, or
    /// a blank one.
    pub fn base(&self, entries: &[Entry], report: &mut Report) -> Option<Entry> {
        let named = |name: &str| {
            entries.iter().find(|entry| entry.names().any(|known| known == name.to_lowercase()))
        };
        let id = self.id.get_ref();
        let retold = match &self.rules {
            Some(rules) => Some(named(rules.get_ref()).or_else(|| {
                report(
                    rules.span(),
                    format!(
                        "there is no problem '{}'; `gridcoach list` shows them all",
                        rules.get_ref()
                    ),
                );
                None
            })?),
            None => None,
        };
        let (at, cause) = match (named(id), retold, problems::find(id)) {
            (Some(known), Some(retold), _) if known.problem.id() != retold.problem.id() => (
                self.id.span(),
                format!("'{id}' is already a problem with other rules; choose another id"),
            ),
            (Some(known), ..) => return Some(known.clone()),
            (None, Some(_), _) if self.title.is_none() || self.statement.is_none() => {
                (self.id.span(), "a new problem needs its own title and statement; add them".into())
            }
            (None, Some(retold), _) => {
                let (id, slug) = (id.clone(), id.to_lowercase());
                return Some(Entry {
                    id,
                    slug,
                    aliases: Vec::new(),
                    rung: u32::MAX,
                    core: false,
                    ..retold.clone()
                });
            }
            (None, None, Some(problem)) => return Some(blank(problem)),
            (None, None, None) => (
                self.id.span(),
                format!(
                    "there is no problem '{id}'; to retell a known one under this id, add rules = \"1631\" or the like"
                ),
            ),
        };
        report(at, cause);
        None
    }

    pub fn lay_over(self, entry: &mut Entry) {
        fn set<T>(field: &mut T, value: Option<T>) {
            value.into_iter().for_each(|value| *field = value);
        }
        fn add<T>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>, afresh: bool) {
            list.retain(|_| !afresh);
            list.extend(items);
        }
        let afresh = |list| self.replace.contains(&list);
        set(&mut entry.slug, self.slug.map(Spanned::into_inner));
        set(&mut entry.title, self.title);
        set(&mut entry.difficulty, self.difficulty);
        set(&mut entry.rung, self.rung);
        set(&mut entry.core, self.core);
        set(&mut entry.teaches, self.teaches);
        set(&mut entry.statement, self.statement);
        set(&mut entry.constraints, self.constraints);
        add(&mut entry.aliases, self.aliases.into_iter().map(Spanned::into_inner), false);
        add(&mut entry.hints, self.hints, afresh(List::Hints));
        add(&mut entry.examples, self.examples, afresh(List::Examples));
        add(&mut entry.clarifications, self.clarifications, afresh(List::Clarifications));
        add(&mut entry.cases, self.cases, afresh(List::Cases));
        add(
            &mut entry.questions,
            self.questions.into_iter().map(Spanned::into_inner),
            afresh(List::Questions),
        );
        add(&mut entry.contrasts, self.contrasts, afresh(List::Contrasts));
        add(&mut entry.notes, self.notes, afresh(List::Notes));
        let rewritten = |old: &ModelSolution| {
            self.solutions
                .iter()
                .any(|new| (&new.algorithm, &new.language) == (&old.algorithm, &old.language))
        };
        entry.solutions.retain(|old| !rewritten(old));
        add(&mut entry.solutions, self.solutions, afresh(List::Solutions));
        for mistake in self.mistakes {
            match entry.mistakes.iter_mut().find(|known| known.id == mistake.id) {
                Some(known) => {
                    *known =
                        Mistake { witness: mistake.witness.or(known.witness.take()), ..mistake }
                }
                None => entry.mistakes.push(mistake),
            }
        }
    }
}

/// Removes the innermost key or list item at `span`, and returns the key that held it.
fn remove(table: &mut DeTable, span: &Range<usize>) -> Option<String> {
    let within = |outer: Range<usize>| outer.start <= span.start && span.end <= outer.end;
    for (key, value) in table.iter_mut() {
        let inner = match value.get_mut() {
            DeValue::Table(table) => remove(table, span),
            DeValue::Array(items) => items.iter_mut().find_map(|item| match item.get_mut() {
                DeValue::Table(table) => remove(table, span),
                _ => None,
            }),
            _ => None,
        };
        if inner.is_some() {
            return inner;
        }
        if let DeValue::Array(items) = value.get_mut() {
            let is_culprit =
                |item: &Spanned<DeValue>| item.get_ref().is_table() && item.span() == *span;
            if items.iter().any(is_culprit) {
                *items = items.iter().filter(|item| !is_culprit(item)).cloned().collect();
                return Some(key.get_ref().to_string());
            }
        }
    }
    let key = table
        .iter()
        .find(|(key, value)| within(key.span()) || within(value.span()))?
        .0
        .get_ref()
        .to_string();
    table.remove(key.as_str());
    Some(key)
}

fn blank(problem: &'static dyn Problem) -> Entry {
    Entry {
        id: problem.id().into(),
        problem,
        slug: problem.id().into(),
        aliases: Vec::new(),
        title: String::new(),
        difficulty: String::new(),
        rung: u32::MAX,
        core: false,
        teaches: String::new(),
        statement: String::new(),
        constraints: Vec::new(),
        hints: Vec::new(),
        examples: Vec::new(),
        clarifications: Vec::new(),
        cases: Vec::new(),
        questions: Vec::new(),
        mistakes: Vec::new(),
        contrasts: Vec::new(),
        notes: Vec::new(),
        solutions: Vec::new(),
    }
}
