//! The interviewer's notes, as the interviewer sees them.

use crate::practice::interview::{Note, State};
use crate::view::round::dashboard::{minutes, phase_name, remark};
use crate::view::{Line, Page, Tone, count, one_line};

/// `12:05, Code: calm`.
pub fn dated(note: &Note) -> String {
    format!("{}, {}: {}", minutes(note.at), phase_name(note.phase), note.text)
}

pub fn latest(state: &State) -> Page {
    let Some(note) = state.notes.last() else { return Page::default() };
    let label = if note.is_private { "Noted (private)" } else { "Noted" };
    let mut page = remark(Tone::Faint, format!("{label}: {}", note.text));
    if !note.is_private && note.text.to_lowercase().starts_with("private") {
        let advice = format!(
            "The candidate will see that, since it has no colon after private. To hide it, type private {}.",
            state.notes.len()
        );
        page.append(remark(Tone::Notice, advice));
    }
    page
}

pub fn page(state: &State) -> Page {
    if state.notes.is_empty() {
        return remark(Tone::Plain, "No notes yet. Type any sentence to make one.");
    }
    let mut page = list(state);
    page.say(Line::of(
        Tone::Faint,
        "private N keeps a note out of the report; share N puts it back.",
    ));
    page
}

fn list(state: &State) -> Page {
    let mut page = Page::default();
    for (note, number) in state.notes.iter().zip(1..) {
        let (tone, label) = match note.is_private {
            true => (Tone::Notice, "[private] "),
            false => (Tone::Good, "[shared] "),
        };
        let line = Line::of(tone, label).with(Tone::Plain, one_line(&note.text));
        page.item(&format!("{number:>4}) {:>5}  ", minutes(note.at)), line);
    }
    page
}

pub fn choice(state: &State) -> Page {
    let mut page = Page::default();
    page.heading("Which notes may the candidate see?")
        .say("Shared notes go in the report. Private ones stay in your history.")
        .gap()
        .append(list(state));
    page
}

pub fn no_such(state: &State) -> Page {
    let notes = count(state.notes.len(), "note");
    remark(
        Tone::Notice,
        format!("Nothing was changed: you have {notes}. Type notes to see their numbers."),
    )
}
