//! The screen before a first round, on which a language is chosen.

use std::time::Duration;

use super::board::{Board, minutes};
use crate::languages::Language;
use crate::view::{Line, Page, Tone};

pub fn page(found: &[&Language], limit: Duration) -> Page {
    let mut page = Page::default();
    page.say(format!(
        "A mock interview, with {} on the clock. You will clarify the task, work a small grid by \
         hand, write the code, test it and answer a few questions. You can skip any part, pause, \
         or quit and come back. The foot of the screen always says what to do next.",
        minutes(limit)
    ));
    page.heading("Which language will you write in? Your choice is remembered.");
    for (language, number) in found.iter().zip(1..) {
        page.item(&format!("  {number}) "), &language.title);
    }
    page
}

pub fn board(found: &[&Language]) -> Board {
    let prompt = format!(
        "Choose 1 to {}, or press Enter for {}. Then the clock starts.",
        found.len(),
        found[0].title
    );
    Board { phases: Line::of(Tone::Strong, "gridcoach"), ..Board::untimed(&prompt, "quit") }
}
