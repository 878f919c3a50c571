//! Telling a candidate what is wanted now.

use super::{Surroundings, explaining, hand, planning, puzzle, testing};
use crate::bank::BankEntry;
use crate::grid::AnswerKind;
use crate::practice::candidate::{PlanStep, Practice, Prompt, Puzzle};
use crate::practice::round::{Phase, Round};
use crate::view::round::dashboard::{Dashboard, Passage, clock_face, remark};
use crate::view::round::task;
use crate::view::{Line, Page, Tone, count, one_line, panels};

pub fn dashboard_of(practice: &Practice) -> Dashboard {
    let (entry, state) = (practice.entry, practice.state());
    let usual = |first: &str| format!("{first}, hint, problem, pause, finish, quit, help");
    let coding =
        |leave: &str| format!("edit, run, test GRID, submit, hint, problem, {leave}, help");
    let sides = if entry.problem.bounds().square { "a side of n" } else { "m rows and n columns" };
    let (prompt, commands): (&str, String) = match practice.prompt() {
        Prompt::Clarification => {
            ("Ask me anything, in your own words, or say that you are ready.", usual("next"))
        }
        Prompt::Plan => ("Tell me your plan, in your own words.", usual("skip")),
        Prompt::Rethink => {
            ("Tell me a new plan, or say that you will keep this one.", usual("keep"))
        }
        Prompt::Better => {
            ("Tell me a faster plan, or say that you will keep this one.", usual("keep"))
        }
        Prompt::Complexity => {
            (&format!("Give its time, in big-O or in words, for {sides}."), usual("skip"))
        }
        Prompt::Faster => ("Name the method, in your own words.", usual("skip")),
        Prompt::Puzzle => (
            &format!("Choose 1 to {}.", practice.puzzle.as_ref().map_or(0, Puzzle::choices)),
            usual("skip, next"),
        ),
        Prompt::Points(_) => {
            ("Add to your answer, or say that you have nothing to add.", usual("skip"))
        }
        Prompt::Expectation => (
            &format!("Type the answer that you expect{}.", form(practice.current_problem())),
            usual("skip"),
        ),
        Prompt::FollowUp => {
            ("Talk it through, change the code, and tell me when you are done.", coding("skip"))
        }
        Prompt::Choice(question) => (
            &format!("Choose 1 to {}.", entry.questions[question].choices.len()),
            usual("skip, next"),
        ),
        Prompt::FreeAnswer(_) => {
            ("Answer in a sentence or two, or say that you do not know.", usual("skip, next"))
        }
        Prompt::Mark(_) => {
            ("How close were you? 1 missed it, 2 partly, 3 mostly, 4 all of it.", usual("skip"))
        }
        Prompt::Row(row) => (
            &format!(
                "Type row r{row} of the costs: {}, with spaces between.",
                count(state.agenda.grid.size().cols, "number")
            ),
            usual(match state.planning.step {
                PlanStep::Trying => "undo, plan TEXT, skip",
                _ => "undo, answer N, skip",
            }),
        ),
        Prompt::HandAnswer => {
            (&format!("Type the answer for this grid{}.", form(entry)), usual("skip"))
        }
        Prompt::Code if state.is_unjudged => (
            "Write your code, and tell me when you are done. This problem has no judge.",
            usual("edit, next"),
        ),
        Prompt::Code => (
            "Write your code. Each save runs the examples. Tell me when you are done.",
            coding("next"),
        ),
        Prompt::Grid if !state.is_accepted() => (
            "Give me a grid and the answer you expect, or tell me to grade it.",
            usual("submit, edit"),
        ),
        Prompt::Grid => (
            "Give me a grid to test with, or say that you have tested enough.",
            usual("next, edit, submit"),
        ),
        Prompt::WrapUp => (
            "Say when you are ready for the debrief.",
            "finish, test GRID, twist, quiz, quit, help".into(),
        ),
        Prompt::Overtime => (
            "Time is up. Would you like to go on in overtime? Say yes or no.",
            "more, finish, quit".into(),
        ),
        Prompt::Paused => {
            ("The clock is stopped. Say anything to start it.", "resume, quit".into())
        }
        Prompt::Grading => ("Grading", String::new()),
        Prompt::Over => {
            let dashboard = Dashboard::untimed(
                "Ask for the model solution, or say goodbye.",
                "solution, debrief, quit",
            );
            return Dashboard { phases: Line::of(Tone::Accent, "[Debrief]"), ..dashboard };
        }
    };
    let phases: &[Phase] = if state.code_only { &[Phase::Code] } else { &Phase::ALL };
    Dashboard::new(&state.clock, phases, prompt, &commands)
}

/// How to type an answer, where that is not plain.
fn form(entry: &BankEntry) -> &'static str {
    match entry.problem.returns().kind {
        AnswerKind::Int => "",
        AnswerKind::Bool => ": yes or no",
        AnswerKind::Grid | AnswerKind::InPlace => ", with / between its rows",
        AnswerKind::Ints | AnswerKind::Strings => ", with spaces between, or none",
        AnswerKind::Cells => ", as in (0,1) (2,0), or none",
    }
}

pub(super) fn put(practice: &Practice, prompt: Prompt, surroundings: &Surroundings) -> Passage {
    let (entry, state) = (practice.entry, practice.state());
    let mut page = Page::default();
    match prompt {
        Prompt::Clarification => _ = page.heading("What would you like to know before you start?"),
        Prompt::Plan => _ = page.heading("How would you solve it? No code yet."),
        Prompt::Rethink => _ = page.heading("What would you like to do about that?"),
        Prompt::Better => _ = page.heading("Can you do better?"),
        Prompt::Complexity => _ = page.heading("How long will it take?"),
        Prompt::Faster => {
            let question =
                state.planning.latest().map(|plan| planning::faster_question(entry, plan));
            page.heading(question.unwrap_or_default());
        }
        Prompt::Puzzle => {
            page = practice.puzzle.as_ref().map(|it| puzzle::question(entry, it)).unwrap_or(page)
        }
        Prompt::Expectation => {
            if let Some(grid) = &state.testing.waiting {
                page = panels::grid(practice.current_problem().problem, grid);
            }
            page.heading("What should that give?");
        }
        Prompt::FollowUp => page = follow_up(practice, surroundings),
        Prompt::Choice(question) | Prompt::FreeAnswer(question) => {
            page = task::question(entry, question)
        }
        Prompt::Mark(question) => page = explaining::compared(practice, question, false),
        Prompt::Points(question) => page = explaining::ask_for_more(practice, question),
        Prompt::Row(_) => page = hand::trace(practice),
        Prompt::HandAnswer => {
            let grid = panels::grid(entry.problem, &state.agenda.grid);
            let trial = state.planning.latest().filter(|_| state.planning.step == PlanStep::Trying);
            page.heading(trial.map_or("Work this grid by hand.".into(), planning::trial));
            page.gap().append(grid);
        }
        Prompt::Code => {
            page = code(surroundings);
            let has_notes = |name| entry.notes.iter().any(|note| note.language == name);
            if let Some(language) = surroundings.language.filter(|it| has_notes(it.name)) {
                page.aside(format!(
                    "For advice on {}, type notes. It counts as a hint.",
                    language.title
                ));
            }
        }
        Prompt::Grid => page = testing::invitation(practice),
        Prompt::WrapUp => {
            _ = page.heading("That is all that I wanted to ask. Anything to add, before we finish?")
        }
        Prompt::Overtime if state.is_unjudged => {}
        Prompt::Overtime if state.submissions.is_empty() => {
            page = Page::saying("There was no code to grade.")
        }
        Prompt::Overtime => page = Page::saying("If you finish now, your last verdict stands."),
        Prompt::Paused | Prompt::Grading | Prompt::Over => {
            page.say(clock_face(&state.clock));
        }
    }
    let is_spoken = matches!(
        prompt,
        Prompt::Clarification
            | Prompt::Plan
            | Prompt::Rethink
            | Prompt::Better
            | Prompt::Mark(_)
            | Prompt::Points(_)
            | Prompt::WrapUp
            | Prompt::Complexity
            | Prompt::Expectation
    );
    let is_fresh = !is_spoken && !matches!(prompt, Prompt::Overtime | Prompt::Code);
    Passage { page, is_fresh }
}

fn follow_up(practice: &Practice, surroundings: &Surroundings) -> Page {
    let (mut page, entry) = (Page::default(), practice.current_problem());
    if entry.id == practice.entry.id {
        page.heading(
            "That is right, but it does far more work than it needs to. Can you do better?",
        );
    } else if entry.twist_of.is_none() {
        page.heading("Here is a related problem. How much of your method carries over?");
        page.append(task::statement(entry, 1));
    } else {
        page.heading("Now I change the rules. Does your method still hold?");
        let (old, new) = (&practice.entry.statement, &entry.statement);
        let changed = new.split("\n\n").filter(|part| !one_line(old).contains(&one_line(part)));
        page.prose("", &changed.collect::<Vec<_>>().join("\n\n"));
        page.append(task::examples(entry, 1));
    }
    match &surroundings.file {
        Some(file) if surroundings.file != surroundings.first_file => page
            .gap()
            .say(match task::shares_its_code(practice.entry, entry) {
                true => "Change this copy of your solution:",
                false => "Write it in this new file. Your first is kept.",
            })
            .fixed(Line::of(Tone::Accent, format!("  {file}"))),
        _ => page.gap().say("Change your solution, and submit it again."),
    };
    page
}

/// Where the user's code lives, and how to work on it.
pub fn code(surroundings: &Surroundings) -> Page {
    let mut page = Page::default();
    let Some(file) = &surroundings.file else {
        return remark(
            Tone::Notice,
            "You have no file yet. Type lang NAME for a starter, or submit FILE for one of your own.",
        );
    };
    page.say(match surroundings.editor {
        Some(name @ ("vi" | "vim" | "nvim")) => format!("Say \"open the editor\" for {name} (i to type; Esc :wq Enter to come back). Or use any editor on this file, and save it:"),
        Some(name) => format!("Say \"open the editor\" for {name}. Or use any editor on this file, and save it:"),
        None => "Write your solution in this file, and save it:".into(),
    });
    page.fixed(Line::of(Tone::Accent, format!("  {file}")));
    if surroundings.language.is_some() {
        page.aside("For a fresh file in another language, say \"switch to\" and its name.");
    }
    page
}
