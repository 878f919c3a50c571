//! The feedback report, in Markdown.

use super::{dated, next_steps, outcome_name, unfinished};
use crate::bank::BankEntry;
use crate::judge::Check;
use crate::languages::snippet::Sketch;
use crate::practice::interview::State;
use crate::practice::round::{Dimension, Phase};
use crate::view::candidate::debrief::submission_summary;
use crate::view::round::dashboard::{dimension_name, minutes, phase_name};
use crate::view::round::task;
use crate::view::{Page, check, harmless, one_line};

const WIDTH: usize = 80;

/// What the report needs to know that the interview does not.
pub struct Facts<'a> {
    pub date: String,
    pub code: Option<&'a str>,
    pub language: &'a str,
    /// The judge's report on the last submission.
    pub verdict: Option<&'a Page>,
    /// The edit that mends it, if one was found.
    pub edit: &'a str,
    /// Empty for code that was accepted.
    pub sketch: Sketch,
    /// One for each piece of work by hand.
    pub checks: Vec<Option<Check>>,
}

/// People's words, made to stay words: no markup, no HTML and no new block.
pub(super) fn text(words: &str) -> String {
    let escape = |symbol: char| {
        "\\`*_[]<>|#&~$".contains(symbol).then_some('\\').into_iter().chain([symbol])
    };
    harmless(&one_line(words)).chars().flat_map(escape).collect()
}

/// A fence that is longer than any inside it.
fn fenced(language: &str, body: &str) -> String {
    let longest = body.split(|symbol| symbol != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(3.max(longest + 1));
    format!("{fence}{language}\n{}\n{fence}", harmless(body).trim_matches('\n'))
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().map(|item| format!("- {item}")).collect::<Vec<_>>().join("\n")
}

fn table(headings: [&str; 2], rows: impl IntoIterator<Item = (&'static str, String)>) -> String {
    let rows: String =
        rows.into_iter().map(|(name, value)| format!("\n| {name} | {value} |")).collect();
    format!("| {} |\n|---|---|{rows}", headings.join(" | "))
}

pub fn markdown(entry: &BankEntry, state: &State, facts: &Facts) -> String {
    let clock = &state.clock;
    let candidate =
        state.candidate.as_ref().map_or(String::new(), |name| format!(": {}", text(name)));
    let difficulty = if entry.difficulty.is_empty() {
        String::new()
    } else {
        format!(" ({})", text(&entry.difficulty))
    };
    let summary = list([
        format!("Problem: {}. {}{difficulty}", text(&entry.id), text(&entry.title)),
        format!("Date: {}", facts.date),
        format!("Time: {} of {}", minutes(clock.elapsed()), minutes(clock.limit)),
        format!(
            "Hints given: {} of {}{}",
            state.hints.len(),
            entry.hints.len(),
            task::code_hints(&state.submissions)
        ),
        format!("Outcome: **{}**", state.outcome().map_or("Not recorded", outcome_name)),
    ]);
    let rating = |dimension| (dimension_name(dimension), super::rating(state, dimension));
    let shared = state.notes.iter().filter(|note| !note.is_private);
    let question = |(place, mark): (usize, Option<u8>)| {
        let mark = mark.map_or("(not marked)".into(), |mark| format!("**{mark} of 4**"));
        format!("{} {mark}", text(&entry.questions[place].ask))
    };
    let hint = |(&at, hint): (_, &String)| format!("{}: {}", minutes(at), text(hint));
    let suspected = state.suspected.iter().filter_map(|id| entry.mistake(id));
    let sections = [
        ("Ratings", table(["Dimension", "Rating"], Dimension::ALL.map(rating))),
        ("Notes", list(shared.map(|note| text(&dated(note))))),
        (
            "Clarifying questions they asked",
            list(state.clarified.iter().map(|&place| text(&entry.clarifications[place].ask))),
        ),
        ("Questions put to them", list(state.questions().into_iter().map(question))),
        ("Hints given", list(state.hints.iter().zip(&entry.hints).map(hint))),
        ("Work by hand", by_hand(entry, state, &facts.checks)),
        (
            "Mistakes that the interviewer suspected",
            list(suspected.map(|known| {
                format!(
                    "**{}.** {} {}",
                    text(&known.name),
                    text(&known.explanation),
                    text(&known.fix)
                )
            })),
        ),
        ("Code", code(entry, state, facts)),
        (
            "Time by phase",
            table(
                ["Phase", "Time"],
                Phase::ALL.map(|phase| (phase_name(phase), minutes(clock.spent_in(phase)))),
            ),
        ),
        ("Next steps", list(next_steps::all(entry, state, &facts.sketch))),
    ];
    let filled = sections.into_iter().filter(|(_, body)| !body.is_empty());
    let body: String =
        filled.map(|(heading, body)| format!("\n## {heading}\n\n{body}\n")).collect();
    format!("# Interview feedback{candidate}\n\n{summary}\n{body}")
}

fn by_hand(entry: &BankEntry, state: &State, checks: &[Option<Check>]) -> String {
    let checks = state.workings.iter().zip(checks).filter_map(|(working, result)| {
        Some(fenced("text", &check::page(entry, &working.grid, result.as_ref()?).plain(WIDTH)))
    });
    checks.collect::<Vec<_>>().join("\n\n")
}

/// The reader has no command to add `--fix` to, so the edit stands in place of its offer. A resumed
/// interview has the verdict only as text.
fn with_edit(verdict: &Page, edit: &str) -> String {
    let verdict = verdict.plain(WIDTH);
    let is_offer = |line: &str| line.ends_with("add --fix to see it.");
    let lines = verdict.lines().filter(|line| !line.starts_with("The clock ended the search"));
    let lines = lines.map(|line| if is_offer(line) { edit.trim_end() } else { line });
    lines.collect::<Vec<_>>().join("\n")
}

fn code(entry: &BankEntry, state: &State, facts: &Facts) -> String {
    let graded = state
        .submissions
        .iter()
        .map(|past| format!("{}: {}", minutes(past.at), text(&submission_summary(entry, past))));
    let parts = [
        Some(list(graded)).filter(|graded| !graded.is_empty()),
        facts.verdict.map(|verdict| fenced("text", &with_edit(verdict, facts.edit))),
        Some(list(facts.sketch.omissions.iter().map(|it| text(&unfinished::sentence(it)))))
            .filter(|missing| !missing.is_empty())
            .map(|missing| format!("What the code still lacks:\n\n{missing}")),
        facts.code.map(|code| fenced(facts.language, code)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_edit_stands_in_place_of_the_offer_of_it() {
        let mut verdict = Page::default();
        verdict.say("Look at line 3.");
        verdict.say("One small edit makes your code pass every case: add --fix to see it.");
        assert_eq!(with_edit(&verdict, "-old\n+new\n"), "Look at line 3.\n-old\n+new");
    }
}
