//! Finding a grid, or the answer for one, in a sentence.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::line::{Reading, TypedLine};
use crate::bank::BankEntry;
use crate::grid::{Answer, AnswerKind, Grid};
use crate::practice::candidate::{About, Command, Intent, Prompt};
use crate::practice::listening::{Phrase, Talk, numbers};
use crate::practice::round::{NotUnderstood, typed};

/// The words between a grid and its answer.
static EXPECTATION: LazyLock<Regex> = LazyLock::new(|| {
    let verbs = "expect(?:ed|ing|s)?|gives?|returns?|becomes?|(?:should|would|must|will) (?:give|be|return|become|output|get)|(?:the )?answer";
    Regex::new(&format!(r"(?i-u)(?:,? I(?:'?d)?)?,? ?\b(?:{verbs})\b:?"))
        .expect("the pattern is sound")
});

/// A grid to try the code on or, before there is any code, one that is asked about.
pub fn test(line: &TypedLine) -> Option<Reading> {
    let (entry, text) = (line.problem(), line.text);
    let is_written = text.contains(['[', '{'])
        || text.contains('/') && text.contains(|it: char| it.is_ascii_digit() || it.is_uppercase());
    let is_bare = line.prompt == Prompt::Grid && !text.starts_with(char::is_alphabetic);
    let is_early = matches!(line.prompt, Prompt::Clarification | Prompt::Plan);
    let may_test = line.is_coding() || line.prompt == Prompt::WrapUp;
    if !(is_written || line.prompt == Prompt::Grid) || !(may_test || is_early && line.talk.asks()) {
        return None;
    }
    match read(entry, text) {
        Ok((grid, _)) if is_early => {
            Some(Ok(Intent::Question { text: text.into(), about: About::Grid(grid) }))
        }
        Ok((grid, expected))
            if line.prompt == Prompt::Grid
                || text.contains(['/'])
                || text.replace(' ', "").contains("[[") =>
        {
            // Any short word is a row of letters.
            (is_written || is_bare || EXPECTATION.is_match(text) || text.contains('='))
                .then(|| Ok(Command::Test(grid, expected).into()))
        }
        // Brackets also come up in talk of the code.
        Err(why) if is_bare || may_test && text.contains("[[") && !text.contains(['*', '(']) => {
            Some(Err(why))
        }
        _ => None,
    }
}

/// A grid, and any answer that is expected of it.
pub fn read(entry: &BankEntry, text: &str) -> Result<(Grid, Option<Answer>), NotUnderstood> {
    let stated = |(grid, expected): (_, &str)| {
        Ok((typed::grid(entry, grid)?, Some(typed::answer(entry, expected.trim())?)))
    };
    let alone = || Ok((typed::grid(entry, text)?, None));
    let plain = EXPECTATION.splitn(text, 2).collect_tuple().map_or_else(alone, stated);
    plain.or_else(|why| spoken(entry, text).unwrap_or(Err(why)))
}

/// `None` if no grid stands out from the words.
fn spoken(entry: &BankEntry, text: &str) -> Option<Result<(Grid, Option<Answer>), NotUnderstood>> {
    static ROWS: LazyLock<Regex> = LazyLock::new(|| {
        let row = r"(?:-?[0-9]+|[A-Z.]+|INF)(?:[ ,]+(?:-?[0-9]+|[A-Z.]+)(?-u:\b))*";
        Regex::new(&format!(r"\[\s*\[.*?\]\s*\]|{row}(?: ?/ ?{row})+|\[[^\]]*\]"))
            .expect("the pattern is sound")
    });
    let rows = ROWS.find(text)?;
    let (mut written, mut rest) = (rows.as_str().to_owned(), text[rows.end()..].to_owned());
    let names = entry.problem.parameter_names();
    for name in &names {
        let value = r#"(\[[^\]]*\]|\([^)]*\)|"[^"]*"|'[^']*'|[^\s,;?]*[^\s,;.?])"#;
        let other = if names.len() == 1 { "|for|find" } else { "" };
        let named = format!(
            r"(?i)(?-u:\b)(?:{}{other})(?-u:\b)(?: the)?(?: {0})?(?: is| of|:| ?=)? *{value}",
            regex::escape(name)
        );
        let named = Regex::new(&named).ok()?;
        let found = named.captures(&rest).or_else(|| named.captures(&text[..rows.start()]));
        written += &found.map(|found| format!(", {name} = {}", &found[1])).unwrap_or_default();
        rest = named.replace(&rest, "").into_owned();
    }
    let said = EXPECTATION
        .splitn(&rest, 2)
        .last()
        .unwrap_or_default()
        .trim_start_matches([' ', ',', '-', '=', '>', ':']);
    let said = if rest.contains(" -1") && said.starts_with('1') { "-1" } else { said };
    Some(typed::grid(entry, &written).map(|grid| {
        let expected = answer_in(entry, &grid, said);
        (grid, expected)
    }))
}

/// The answer that some words give for a grid, if they give one.
pub fn answer_in(entry: &BankEntry, grid: &Grid, text: &str) -> Option<Answer> {
    let (problem, talk) = (entry.problem, Talk::new(text));
    let text = text.trim().trim_end_matches(['.', '!', '?']);
    let (kind, read) = (problem.returns().kind, |text: &str| problem.read_answer(text).ok());
    let bracketed =
        text.find('[').zip(text.rfind(']')).and_then(|(start, end)| read(text.get(start..=end)?));
    // Any words at all would pass for a list of strings, or for a row of letters.
    let is_words = kind == AnswerKind::Strings
        || kind.is_grid() && !text.contains('/') && text.contains(char::is_lowercase);
    let exact = bracketed.or_else(|| read(text).filter(|_| !is_words));
    let (numbers, cells) = (numbers(text), grid.size().area());
    let words = text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_none = || ["none", "nothing", "empty"].iter().any(|it| text.to_lowercase().contains(it));
    exact.or_else(|| match kind {
        AnswerKind::Int => {
            let clauses = text.split([',', ';', ':']).flat_map(|it| it.split(" because "));
            let clauses = clauses.flat_map(|it| it.split(" since ")).collect_vec();
            let concludes = |clause: &&&str| Talk::new(clause).has(Phrase::Concluding);
            let is_alone = |clause: &&&str| clause.split_whitespace().count() <= 3;
            let conclusion = clauses.iter().rfind(concludes).or(clauses.first().filter(is_alone));
            let said = if talk.words() <= 4 { text } else { conclusion? };
            let said = said.rsplit(" so ").next().unwrap_or(said);
            self::numbers(said).into_iter().exactly_one().ok().map(Answer::Int)
        }
        AnswerKind::Bool => {
            let is_put =
                talk.has(Phrase::Affirming) && (talk.words() <= 6 || talk.has(Phrase::Concluding));
            let named = words.filter_map(|word| word.to_lowercase().parse().ok()).next_back();
            let ending = text.rsplit_once(" so ").map(|(_, last)| Talk::new(last));
            let named = named.or(ending.filter(|it| it.words() < 3).and_then(|it| it.verdict()));
            let said =
                talk.verdict().filter(|&is_yes| !is_yes || text.to_lowercase().starts_with('y'));
            named.or(said).or(is_put.then(|| !talk.has(Phrase::Negation))).map(Answer::Bool)
        }
        AnswerKind::Grid | AnswerKind::InPlace => {
            let values = match grid.is_characters {
                true => words
                    .filter(|it| {
                        it.chars().all(|it| {
                            problem
                                .bounds()
                                .characters
                                .is_some_and(|all| all.contains(it.to_ascii_uppercase()))
                        })
                    })
                    .flat_map(str::chars)
                    .map(|it| it.to_ascii_uppercase().to_string())
                    .collect_vec(),
                false => numbers.iter().map(ToString::to_string).collect_vec(),
            };
            let is_same = talk.has(Phrase::Unchanged);
            let rows = values.chunks(grid.size().cols).map(|row| row.join(" ")).join(" / ");
            read(&rows).filter(|_| values.len() == cells).or(is_same.then(|| Answer::from(grid)))
        }
        AnswerKind::Ints => (2 * numbers.len() > cells).then(|| numbers.into_iter().collect()),
        AnswerKind::Cells if text.contains('(') => read(&numbers.iter().join(" ")),
        AnswerKind::Cells => read("none").filter(|_| is_none()),
        AnswerKind::Strings => {
            let listed =
                grid.parameters.iter().flat_map(|(_, argument)| argument.strings()).collect_vec();
            let words = words.collect_vec();
            let found = words
                .iter()
                .filter(|word| listed.iter().any(|it| it == *word))
                .unique()
                .collect_vec();
            match found.len() {
                0 if is_none() => read("none"),
                // With no list to go by, only a few bare words will do.
                0 => read(text)
                    .filter(|_| listed.is_empty() && !talk.has(Phrase::Pondering) && !talk.asks()),
                _ if talk.has(Phrase::Negation) || talk.has(Phrase::Pondering) => None,
                _ => read(&found.iter().join(" ")),
            }
        }
    })
}
