//! The feedback report, which is drawn as Markdown or as HTML. It holds no private note.

use super::{dated, next_steps, outcome_name, unfinished};
use crate::bank::BankEntry;
use crate::judge::Check;
use crate::languages::snippet::Sketch;
use crate::practice::interview::State;
use crate::practice::round::{CodeHint, Dimension, Phase};
use crate::view::candidate::debrief::submission_summary;
use crate::view::page::{Block, Row};
use crate::view::report::clue::{OFFER_OF_THE_EDIT, OFFER_OF_THE_EDITS, SEARCH_CUT_SHORT};
use crate::view::round::dashboard::{dimension_name, minutes, phase_name};
use crate::view::round::task;
use crate::view::{Line, Page, SourceCode, Tone, check, one_line, only_if};

const WIDTH: usize = 80;
const NOTES: &str = "Notes";

/// What the report needs to know that the interview does not.
pub struct Facts<'a> {
    pub date: String,
    pub code: Option<&'a str>,
    pub language: &'a str,
    /// The judge's report on the last submission.
    pub verdict: Option<&'a Page>,
    /// The edit that fixes it, if one was found.
    pub edit: &'a str,
    /// Empty for code that was accepted.
    pub sketch: Sketch,
    /// One for each piece of work by hand.
    pub checks: Vec<Option<Check>>,
}

fn list<T: Into<Line>>(items: impl IntoIterator<Item = T>) -> Page {
    let mut page = Page::default();
    items.into_iter().for_each(|item| _ = page.item("- ", item));
    page
}

fn table(head: [&str; 2], rows: impl IntoIterator<Item = (&'static str, String)>) -> Page {
    let row = |(name, value): (&str, String)| Row {
        cells: vec![name.into(), value.into()],
        ..Row::default()
    };
    let (head, rows) = (head.map(Into::into).into(), rows.into_iter().map(row).collect());
    Page { blocks: vec![Block::Table { head, rows }] }
}

pub fn page(entry: &BankEntry, state: &State, facts: &Facts) -> Page {
    let clock = &state.clock;
    let candidate = state.candidate.as_ref().map_or(String::new(), |name| format!(": {name}"));
    let difficulty = only_if(!entry.difficulty.is_empty(), format!(" ({})", entry.difficulty));
    let (given, more) = (state.hints.len(), task::code_hints(CodeHint::count(&state.submissions)));
    let summary = list([
        one_line(&format!("Problem: {}. {}{difficulty}", entry.id, entry.title)).into(),
        format!("Date: {}", facts.date).into(),
        format!("Time: {} of {}", minutes(clock.elapsed()), minutes(clock.limit)).into(),
        format!("Hints given: {given} of {}{more}", entry.hints.len()).into(),
        Line::from("Outcome: ")
            .with(Tone::Strong, state.outcome().map_or("Not recorded", outcome_name)),
    ]);
    let rating = |dimension| (dimension_name(dimension), super::rating(state, dimension));
    let shared = state.notes.iter().filter(|note| !note.is_private);
    let question = |(place, mark): (usize, Option<u8>)| {
        let asked = Line::from(one_line(&entry.questions[place].ask) + " ");
        match mark {
            Some(mark) => asked.with(Tone::Strong, format!("{mark} of 4")),
            None => asked.with(Tone::Plain, "(not marked)"),
        }
    };
    let hint = |(&at, hint): (_, &String)| format!("{}: {}", minutes(at), one_line(hint));
    let suspected = state.suspected.iter().filter_map(|&id| entry.mistake(id)).map(|known| {
        let advice = format!(" {} {}", one_line(&known.explanation), one_line(&known.fix));
        Line::of(Tone::Strong, one_line(&known.name) + ".").with(Tone::Plain, advice)
    });
    let asked = state.clarified.iter().map(|&place| one_line(&entry.clarifications[place].ask));
    let time = |phase| (phase_name(phase), minutes(clock.spent_in(phase)));
    let sections = [
        ("Ratings", table(["Dimension", "Rating"], Dimension::ALL.map(rating))),
        (NOTES, list(shared.map(|note| one_line(&dated(note))))),
        ("Clarifying questions they asked", list(asked)),
        ("Questions put to them", list(state.questions().into_iter().map(question))),
        ("Hints given", list(state.hints.iter().zip(&entry.hints).map(hint))),
        ("Work by hand", by_hand(entry, state, &facts.checks)),
        ("Mistakes that the interviewer suspected", list(suspected)),
        ("Code", code(entry, state, facts)),
        ("Time by phase", table(["Phase", "Time"], Phase::ALL.map(time))),
        ("Next steps", list(next_steps::all(entry, state, &facts.sketch))),
    ];
    let mut page = Page::default();
    page.title(format!("Interview feedback{candidate}")).append(summary);
    for (heading, body) in sections.into_iter().filter(|(_, body)| !body.is_empty()) {
        page.heading(heading).append(body);
    }
    page
}

/// A stored report without its notes, whether it is blocks or lines of Markdown.
pub fn without_notes(mut report: Page) -> Page {
    let mut is_in_notes = false;
    report.blocks.retain(|block| {
        let text = Page { blocks: vec![block.clone()] }.plain(WIDTH);
        let heading = match block {
            Block::Heading(heading) => Some(heading.as_str()),
            _ => text.trim_end().strip_prefix("## "),
        };
        is_in_notes = heading.map_or(is_in_notes, |heading| heading == NOTES);
        !is_in_notes
    });
    report
}

fn by_hand(entry: &BankEntry, state: &State, checks: &[Option<Check>]) -> Page {
    let mut page = Page::default();
    for (working, result) in state.workings.iter().zip(checks) {
        result.iter().for_each(|it| _ = page.inset(check::page(entry, &working.grid, it)));
    }
    page
}

/// The reader has no command to add `--fix` to, so the edit stands in place of its offer. A resumed
/// interview has the verdict only as text.
fn with_edit(verdict: &Page, edit: &str) -> String {
    let verdict = verdict.plain(WIDTH);
    let lines = verdict.lines().filter(|line| *line != SEARCH_CUT_SHORT);
    let is_offer = |line| [OFFER_OF_THE_EDIT, OFFER_OF_THE_EDITS].contains(&line);
    let lines = lines.map(|line| if is_offer(line) { edit.trim_end() } else { line });
    lines.collect::<Vec<_>>().join("\n")
}

fn code(entry: &BankEntry, state: &State, facts: &Facts) -> Page {
    let mut page = list(state.submissions.iter().map(|past| {
        format!("{}: {}", minutes(past.at), one_line(&submission_summary(entry, past)))
    }));
    if let Some(verdict) = facts.verdict {
        let mut text = Page::default();
        text.inset(Page::default().verbatim("", &with_edit(verdict, facts.edit)).clone());
        // One that was kept only as text has no edit of its own.
        let is_text = !verdict.has_code() && !facts.edit.is_empty() && facts.code.is_some();
        page.either(text.clone(), if is_text { text } else { verdict.clone() });
    }
    if !facts.sketch.omissions.is_empty() {
        let missing = facts.sketch.omissions.iter().map(|it| one_line(&unfinished::sentence(it)));
        page.say("What the code still lacks:").append(list(missing));
    }
    if let Some(code) = facts.code {
        let listed = Page::default().code(SourceCode::new(code, Some(facts.language))).clone();
        page.either(listed.clone(), if page.has_code() { Page::default() } else { listed });
    }
    page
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
