//! Hints that are made for the moment: about a question that has been put, or about a failure.

use crate::bank::BankEntry;
use crate::judge::{HANG_CELLS, Verdict};
use crate::practice::candidate::{HintPage, Practice, catchable};
use crate::practice::round::{CodeHint, Round, Submission};
use crate::view::round::dashboard::remark;
use crate::view::{Page, Tone, one_line, panels};

const SLOW: &str = "How many times does your code come to the same cell, and what does each visit cost? \
    Look for anything that is searched, rebuilt or copied each time, such as a table that is passed by value.";

fn hint(text: &str) -> Page {
    Page::default().heading("Hint").prose("  ", text).clone()
}

pub fn nudge(practice: &Practice, page: HintPage) -> Page {
    let (entry, state) = (practice.entry, practice.state());
    hint(&match page {
        HintPage::Question(place) => {
            let question = &entry.questions[place];
            let right = question.correct.as_ref().map(|it| *it.get_ref());
            let wrong = (1..=question.choices.len()).rfind(|&choice| Some(choice) != right);
            let heard = practice.heard_points(place);
            let unheard = (0..question.points.len()).find(|point| !heard.contains(point));
            match (wrong, unheard.map(|point| &question.points[point])) {
                (Some(wrong), _) => {
                    format!("It is not choice {wrong}. Try each of the others on a small grid.")
                }
                (None, point) => format!("Here is a start. {}", point.map_or("", String::as_str)),
            }
        }
        HintPage::Testing => {
            let uncaught = catchable(entry).into_iter().find(|id| !state.caught.contains(id));
            let mistake = uncaught.and_then(|id| entry.mistake(id));
            let aim = mistake.map(|it| {
                format!(" Then make one that would catch this mistake: {}.", one_line(&it.name))
            });
            format!("Try the smallest grid that is allowed.{}", aim.unwrap_or_default())
        }
        _ => {
            "How many times can your method come to one cell, and what does each visit cost?".into()
        }
    })
}

/// The first step of help: it leads towards the fault, and does not say what that is.
pub fn probe(entry: &BankEntry, failure: &Submission) -> Page {
    let mistake = failure.mistakes.first().and_then(|&id| entry.mistake(id));
    let is_small = failure.grid.as_ref().is_some_and(|grid| grid.size().area() <= HANG_CELLS);
    let own = match (failure.verdict, failure.first_wrong) {
        (Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit, _) if is_small => {
            "A grid this small should take no time at all. What is meant to end your loop or your recursion, and does that ever happen here?".into()
        }
        (Verdict::Accepted | Verdict::TimeLimit | Verdict::MemoryLimit, _) => SLOW.into(),
        (Verdict::RuntimeError, _) => {
            "Follow your code on this grid until it crashes. What does each variable hold at that moment?".into()
        }
        (Verdict::WrongAnswer, Some(cell)) => {
            format!("Look at {cell}. What should your code have there, and which step gave it what it has?")
        }
        (Verdict::WrongAnswer, None) => {
            "Work this grid by hand, and then follow your code on it, line by line. Where do the two first part?".into()
        }
        _ => "What exactly does your code give back or print, and what does the task ask for?".to_owned(),
    };
    let is_vague = failure.verdict == Verdict::WrongAnswer && failure.first_wrong.is_none();
    hint(&match mistake.map(|it| one_line(&it.question)) {
        Some(question) if is_vague => format!("Follow your code on this grid. {question}"),
        Some(question) => format!("{own} {question}"),
        None => own,
    })
}

/// What the report of a failure has shown already, so it is no hint.
pub fn failure(entry: &BankEntry, failure: &Submission) -> Page {
    let mut page =
        failure.grid.as_ref().map(|it| panels::grid(entry.problem, it)).unwrap_or_default();
    let expected = failure.expected.iter().map(|it| format!("The answer is {}.", it.brief()));
    let actual = failure.actual.iter().map(|it| format!("Your code gave {}.", it.brief()));
    let opening = ["That is the grid.".to_owned()].into_iter();
    page.say(Vec::from_iter(opening.chain(expected).chain(actual)).join(" "));
    page
}

pub fn next(hint: CodeHint) -> Page {
    let what = match hint {
        CodeHint::Question | CodeHint::Line => "point at the line",
        CodeHint::Name => "explain what went wrong",
        CodeHint::Edit => "show the edit that fixes it",
    };
    remark(Tone::Faint, format!("Another hint would {what}."))
}

pub fn nothing_to_explain(did_not_build: bool) -> Page {
    Page::saying(match did_not_build {
        true => {
            "It did not build, so it never ran. Start with the first error above, at the line that it names."
        }
        false => {
            "I have not seen it fail. Run it, or give me a grid to try it on, and we can look at what happens."
        }
    })
}
