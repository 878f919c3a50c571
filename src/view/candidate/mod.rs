//! A practice round in words.

pub mod debrief;
mod prompt;
pub mod welcome;

pub use prompt::{code, dashboard_of};

use super::round::dashboard::{self, menu, remark};
use super::round::{Passage, task};
use super::{Line, Page, Spell, Tone, bank, check, count, one_line, panels, series};
use crate::bank::BankEntry;
use crate::grid::Grid;
use crate::languages::Language;
use crate::practice::candidate::{Coverage, Message, Practice, State, catchable};
use crate::practice::round::{Phase, Round};

/// What the words need to know that the round does not.
pub struct Surroundings<'a> {
    pub file: Option<String>,
    pub language: Option<&'static Language>,
    /// The editor that `edit` opens, where it can open one.
    pub editor: Option<&'a str>,
    /// The judge's report on the last submission.
    pub report: Option<&'a Page>,
    pub command: Spell<'a>,
    /// The command that shows the last submission failing.
    pub trace: &'a dyn Fn(&Grid, Option<&str>) -> Page,
}

pub fn passage(practice: &Practice, message: &Message, surroundings: &Surroundings) -> Passage {
    let (entry, state) = (practice.entry, practice.state());
    let page = match message {
        Message::Resumed => {
            remark(Tone::Notice, "Resumed where you left off. Type problem to read the task again.")
        }

        Message::Entered(phase) => entered(entry, state, *phase),
        Message::Put(prompt) => return prompt::put(practice, *prompt, surroundings),
        Message::Problem => problem(entry, state),
        Message::Clarified(place) => task::clarification(entry, *place),
        Message::Unanswered { typed, nearest } => unanswered(entry, typed, *nearest),
        Message::Constraints => bank::constraints(entry),
        Message::Chose { question, right } => {
            let mut page = if *right {
                remark(Tone::Good, "Right.")
            } else {
                remark(Tone::Bad, "Not that one.")
            };
            page.append(bank::model_answer(&entry.questions[*question]));
            page
        }
        Message::Checked(result) => {
            let mut page = remark(Tone::Strong, "Your hand trace:");
            page.append(check::page(entry, &state.plan.grid, result));
            page
        }
        Message::Hint(place) => task::hint(entry, *place),
        Message::NoMoreHints => remark(Tone::Notice, "There are no more hints."),
        Message::Tested(coverage) => tested(entry, state, coverage),
        Message::Time => dashboard::time(&state.clock),
        Message::Alarm(alarm) => dashboard::alarm(*alarm),
        Message::Overtime => {
            remark(Tone::Notice, "Overtime, which is recorded. Type finish when you are done.")
        }
        Message::Help => help(),
        Message::Refused(cause) => remark(Tone::Notice, cause),
        Message::NotUnderstood(meant) => dashboard::not_understood(*meant),
        Message::NotYetTheSolution => remark(
            Tone::Notice,
            "The model solution comes with the debrief. Type hint, or finish to end the round.",
        ),
        Message::Debrief => debrief::page(entry, state, surroundings),
        Message::Solution => task::solution(entry, surroundings.language),
    };
    let is_fresh = matches!(message, Message::Entered(_) | Message::Debrief | Message::Checked(_));
    Passage { page, is_fresh }
}

fn unanswered(entry: &BankEntry, typed: &str, nearest: Option<usize>) -> Page {
    let advice = match nearest {
        Some(place) => format!(
            "Did you mean {number}) {} If so, type ask {number}.",
            one_line(&entry.clarifications[place].ask),
            number = place + 1
        ),
        None => "Type ask for the questions I know, or constraints for all the limits.".into(),
    };
    remark(Tone::Notice, format!("I have no sure answer to \"{}\".\n{advice}", one_line(typed)))
}

fn entered(entry: &BankEntry, state: &State, phase: Phase) -> Page {
    if state.code_only {
        let mut page = task::statement(entry, 2);
        page.gap().append(bank::constraints(entry));
        return page;
    }
    let mut page = dashboard::phase_heading(&state.clock, phase);
    if phase == Phase::Clarify {
        page.append(task::statement(entry, 1));
    }
    page
}

fn problem(entry: &BankEntry, state: &State) -> Page {
    let mut page = Page::default();
    page.prose("", &entry.statement);
    if state.saw_constraints {
        page.gap().append(bank::constraints(entry));
    }
    for &place in &state.clarified {
        page.gap().append(task::clarification(entry, place));
    }
    page.gap().append(bank::examples(entry));
    page
}

/// The names of mistakes, as a series.
pub fn mistake_names<'a>(
    entry: &BankEntry,
    ids: impl IntoIterator<Item = &'a str>,
    conjunction: &str,
) -> String {
    let name = |id: &str| entry.mistake(id).map_or(id.into(), |mistake| one_line(&mistake.name));
    series(&ids.into_iter().map(name).collect::<Vec<_>>(), conjunction)
}

fn tested(entry: &BankEntry, state: &State, coverage: &Coverage) -> Page {
    let mut page = panels::grid(entry.problem, &coverage.grid);
    page.gap().say(format!("The answer is {}.", coverage.answer));
    let known = catchable(entry);
    if known.is_empty() {
        return page;
    }
    for (label, ids) in
        [("It would have caught:", &coverage.caught), ("And some forms of:", &coverage.partly)]
    {
        let label =
            if coverage.caught.is_empty() { "It would have caught some forms of:" } else { label };
        if !ids.is_empty() {
            page.labelled(
                label,
                &(mistake_names(entry, ids.iter().map(String::as_str), "and") + "."),
            );
        }
    }
    if coverage.caught.is_empty() && coverage.partly.is_empty() {
        page.say("Every known mistake gets this grid right, so it would have caught none of them.");
    }
    let so_far = format!(
        "Between them, your grids are sure to catch {} of {}.",
        state.caught.len(),
        count(known.len(), "known mistake")
    );
    match known.iter().find(|id| !state.caught.contains(**id)) {
        Some(&id) => {
            page.say(format!("{so_far} Can you catch \"{}\" too?", mistake_names(entry, [id], "")))
        }
        None => page.say(Line::of(Tone::Good, so_far)),
    };
    page
}

fn help() -> Page {
    menu(&[
        ("next, skip", "Go to the next phase; pass over one question"),
        ("code", "Jump to a phase: clarify, approach, code, test, follow-up"),
        ("problem", "The statement again, with every example"),
        ("ask QUESTION", "Ask by number or in words; constraints gives all the limits"),
        ("hint", "The next hint. Hints are recorded"),
        ("line, fix", "After a failure: the faulty line; the edit. Each is a hint"),
        ("matrix ROWS", "Check the hand trace at once: matrix 0 1 1 / 0 0 1"),
        ("answer N", "Check its answer alone; undo takes back a row"),
        ("edit", "Open your file in $VISUAL or $EDITOR"),
        ("lang NAME", "Start a fresh file in another language"),
        ("run [FILE]", "Run the examples. This is free"),
        ("submit [FILE]", "Grade your solution. Submissions are counted"),
        ("test GRID", "Try a grid of your own: test [[1,2],[4,3]]"),
        ("time, pause", "Read the clock; stop it until you type again"),
        ("finish", "End the round: grade the file as it stands, then debrief"),
        ("solution", "The model solution, once the round is over"),
        ("quit", "Leave for now. practice --resume carries on"),
    ])
}
