//! Asking for a candidate's own test grids, and saying what each is worth.

use super::mistake_names;
use crate::grid::Answer;
use crate::practice::candidate::{Coverage, Practice, catchable};
use crate::practice::round::Round;
use crate::view::{Line, Page, Tone, count, only_if, panels};

/// How a test is written.
fn form(practice: &Practice) -> Page {
    let (entry, state) = (practice.current_problem(), practice.state());
    let examples =
        entry.examples.iter().map(|it| (it.grid.get_ref(), it.answer.get_ref().to_string()));
    let smallest =
        examples.filter(|(grid, _)| grid.size().rows > 1).min_by_key(|it| it.0.size().area());
    let (grid, answer) =
        smallest.unwrap_or((&state.agenda.grid, entry.problem.returns().example().into()));
    let form = format!("{} expect {answer}", grid.literal());
    let mut page = Page::default();
    page.item("  ", Line::of(Tone::Accent, form));
    let arrows =
        (1..=4).filter_map(|code| Some(format!("{code} {}", entry.problem.arrow(code)?.arrow())));
    if entry.problem.has_arrows() {
        page.fixed(Line::of(Tone::Faint, format!("  {}", arrows.collect::<Vec<_>>().join("   "))));
    }
    page
}

pub fn invitation(practice: &Practice) -> Page {
    let state = practice.state();
    let mut page =
        Page::saying(match state.submissions.is_empty() && !state.testing.was_volunteered {
            true => "Before you submit: which grid is likeliest to break your code?",
            false => "Which grids would you test with?",
        });
    if state.submissions.is_empty() && practice.failure().is_some() {
        page.say("Mind that your last run failed, so you may want to fix that first.");
    }
    page.say("Make one up, and give the answer that you expect. Your code is run on it, and that is free. Write it like this:");
    page.append(form(practice)).clone()
}

pub fn grid_wanted(practice: &Practice) -> Page {
    let advice = "Good. Write out the grid, with the answer that you expect, and I will run your code on it. Like this:";
    Page::saying(advice).append(form(practice)).clone()
}

pub fn tested(
    practice: &Practice,
    coverage: &Coverage,
    expected: Option<&Answer>,
    is_own: bool,
) -> Page {
    let (entry, state, answer) =
        (practice.current_problem(), practice.state(), coverage.answer.brief());
    let mut page = panels::grid(entry.problem, &coverage.grid);
    page.gap().say(match expected {
        Some(theirs) if *theirs == coverage.answer => {
            Line::of(Tone::Good, format!("The answer is {answer}, as you expected."))
        }
        Some(theirs) => Line::of(
            Tone::Notice,
            format!("The answer is {answer}, and you expected {}.", theirs.brief()),
        ),
        None => format!("The answer is {answer}.").into(),
    });
    let known = catchable(entry);
    if !is_own {
        page.say("That is one of the examples, so it does not count as a test of your own.");
    }
    if known.is_empty() || !is_own || state.follow_up.is_some() {
        return page;
    }
    let (caught, all) = (state.caught.len(), count(known.len(), "known mistake"));
    let so_far = format!("Your testing so far is sure to catch {caught} of {all}.");
    // Their names would tell someone who is still coding what to avoid.
    if !state.is_accepted() {
        let partly = coverage.partly.iter().filter(|id| !state.caught.contains(id)).count();
        page.say(
            so_far
                + &only_if(
                    partly > 0,
                    format!(" It may catch {partly} more, depending on how the code is written."),
                ),
        );
        return page;
    }
    for (label, ids) in
        [("It would have caught:", &coverage.caught), ("And some forms of:", &coverage.partly)]
    {
        let label =
            if coverage.caught.is_empty() { "It would have caught some forms of:" } else { label };
        if !ids.is_empty() {
            page.labelled(label, &(mistake_names(entry, ids.iter().copied(), "and") + "."));
        }
    }
    if coverage.caught.is_empty() && coverage.partly.is_empty() {
        page.say("Every known mistake gets this grid right, so it would have caught none of them.");
    }
    match known.iter().find(|id| !state.caught.contains(id)) {
        Some(&id) => {
            page.say(format!("{so_far} Can you catch \"{}\" too?", mistake_names(entry, [id], "")))
        }
        None => page.say(Line::of(Tone::Good, so_far)),
    };
    page
}
