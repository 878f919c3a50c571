//! The line of the user's code, what it did, and the edit that fixes it.

use super::fact::why;
use crate::judge::{Clue, ClueSource, Fact, Location, SearchEnd};
use crate::view::{Line, Page, Tone, cut, only_if};

/// An interview's report finds these in a verdict that was kept as text, so each fits one line.
pub const OFFER_OF_THE_EDIT: &str =
    "One small edit makes your code pass every case: add --fix to see it.";
pub const OFFER_OF_THE_EDITS: &str =
    "A few small edits make your code pass every case: add --fix to see them.";
pub const SEARCH_CUT_SHORT: &str = "The clock ended the search for an edit, so none is offered.";

const CODE_WIDTH: usize = 200;

/// What the run did, and then the line to look at. A crash comes before its cause.
pub fn line(location: &Location) -> Page {
    let mut page = Page::default();
    let pointer = |label: String, clue: &Clue| {
        Line::of(Tone::Strong, label)
            .with(Tone::Accent, format!("  {}", cut(&clue.code, CODE_WIDTH)))
    };
    let place =
        |line| location.file.as_ref().map_or(format!("line {line}"), |it| format!("{it}:{line}"));
    for crash in location.clues.iter().filter(|it| it.source == ClueSource::Crash) {
        page.say(pointer(format!("It crashed on {}:", place(crash.line)), crash));
        if !matches!(crash.fact, Fact::Crashed) {
            page.say(why(crash));
        }
    }
    location.account.iter().for_each(|clue| _ = page.say(why(clue)));
    let Some(clue) = location.clues.first() else { return page };
    if clue.source != ClueSource::Crash {
        page.say(pointer(format!("Look at {}:", place(clue.line)), clue)).say(why(clue));
    }
    location.sequel.iter().for_each(|clue| _ = page.say(why(clue)));
    if let Some(rival) = location.rival.map(place) {
        page.say(format!(
            "The slip may be on {rival} instead: a small edit there fixes this grid too."
        ));
    }
    match (location.more_remain, location.fix()) {
        (false, _) => {}
        (true, Some(_)) => _ = page.say("More remains once this is fixed: another line needs a change too."),
        (true, None) => _ = page.say("A small edit here fixes this grid, but not every case. The fault may need a larger change, or more may remain."),
    }
    page
}

/// HTML always has the edit, behind a click.
pub fn edit(location: &Location, is_wanted: bool) -> Page {
    let mut page = Page::default();
    match &location.search {
        SearchEnd::Found(fix) => {
            let silent = only_if(location.is_silenced, " and without its printing".into());
            let (edits, offer) = match location.more_remain {
                true => ("these edits", OFFER_OF_THE_EDITS),
                false => ("this edit", OFFER_OF_THE_EDIT),
            };
            let mut diff =
                Page::saying(format!("With {edits}{silent}, your code passes every case:"));
            for line in fix.diff.lines().skip(2) {
                let tone = match line.chars().next() {
                    Some('+') => Tone::Good,
                    Some('-') => Tone::Bad,
                    _ => Tone::Faint,
                };
                diff.fixed(Line::of(tone, line));
            }
            let folded = Page::default().fold("Show the edit that fixes it", diff.clone()).clone();
            page.either(if is_wanted { diff } else { Page::saying(offer) }, folded);
        }
        SearchEnd::OutOfTime => _ = page.say(SEARCH_CUT_SHORT),
        SearchEnd::CouldNotRun(cause) => _ = page.say(could_not_search(cause)),
        SearchEnd::NoneFound if is_wanted => {
            _ = page.say("No small edit was found that passes every case.")
        }
        SearchEnd::NotTried if is_wanted => {
            _ = page.say("No edit is sought for a fault of this kind.")
        }
        SearchEnd::NoneFound | SearchEnd::NotTried => {}
    }
    page
}

pub fn could_not_search(cause: &str) -> String {
    format!("The search for an edit could not run: {cause}.")
}
