//! Telling a candidate what is wanted now.

use super::Surroundings;
use crate::bank::BankEntry;
use crate::grid::Cell;
use crate::practice::candidate::{Answer, Practice, Prompt};
use crate::practice::round::{Phase, Round};
use crate::view::panels::{self, Panel, Tile, side_by_side};
use crate::view::round::dashboard::{Dashboard, Passage, clock_face, menu, remark};
use crate::view::round::task;
use crate::view::{Line, Page, Tone, bank, count, one_line};

pub fn dashboard_of(practice: &Practice) -> Dashboard {
    let (entry, state) = (practice.entry, practice.state());
    let usual = |first: &str| format!("{first}, hint, problem, pause, finish, quit, help");
    let (prompt, commands) = match practice.prompt() {
        Prompt::Clarification if entry.clarifications.is_empty() => {
            ("Type next when you have read the task.".into(), usual("next"))
        }
        Prompt::Clarification => (
            "Ask by number or in your own words. Type next when you are ready.".into(),
            usual("next, constraints"),
        ),
        Prompt::Choice(question) => (
            format!("Choose 1 to {}.", entry.questions[question].choices.len()),
            usual("skip, next"),
        ),
        Prompt::FreeAnswer(_) => {
            ("Say your answer aloud, then type the gist of it.".into(), usual("skip, next"))
        }
        Prompt::Mark(_) => (
            "How close were you? 1 missed it, 2 partly, 3 mostly, 4 all of it.".into(),
            usual("skip"),
        ),
        Prompt::Row(row) => (
            format!(
                "Type row r{row} of the costs: {}, with spaces between.",
                count(state.plan.grid.size().cols, "number")
            ),
            usual("undo, answer N, skip"),
        ),
        Prompt::HandAnswer => ("Type the answer for this grid.".into(), usual("skip")),
        Prompt::Code if state.is_unjudged => (
            "Type edit to write, and next when you are done. This problem has no judge.".into(),
            usual("edit, next"),
        ),
        Prompt::Code => (
            "Type edit to write, run to try the examples, submit to be graded.".into(),
            usual("edit, run, submit, next"),
        ),
        Prompt::Grid => (
            "Type a grid to test with, or next when you have tested enough.".into(),
            usual("next, edit, submit"),
        ),
        Prompt::Communication => ("Rate your communication from 1 to 4.".into(), "skip".into()),
        Prompt::Overtime => (
            "Time is up. Type more to go on in overtime, or finish for the debrief.".into(),
            "more, finish, quit".into(),
        ),
        Prompt::Paused => {
            ("The clock is stopped. Type resume to start it.".into(), "resume, quit".into())
        }
        Prompt::Grading => ("Grading".into(), String::new()),
        Prompt::Over => {
            let dashboard = Dashboard::untimed(
                "Type solution for the model solution, or quit to leave.",
                "solution, debrief, quit",
            );
            return Dashboard { phases: Line::of(Tone::Accent, "[Debrief]"), ..dashboard };
        }
    };
    let phases: &[Phase] = if state.code_only { &[Phase::Code] } else { &Phase::ALL };
    Dashboard::new(&state.clock, phases, &prompt, &commands)
}

pub(super) fn put(practice: &Practice, prompt: Prompt, surroundings: &Surroundings) -> Passage {
    let (entry, state) = (practice.entry, practice.state());
    let mut page = Page::default();
    match prompt {
        Prompt::Clarification if entry.clarifications.is_empty() => page = bank::constraints(entry),
        Prompt::Clarification => {
            for (known, number) in entry.clarifications.iter().zip(1..) {
                page.item(&format!("  {number}) "), one_line(&known.ask));
            }
        }
        Prompt::Choice(question) | Prompt::FreeAnswer(question) => {
            page = task::question(entry, question)
        }
        Prompt::Mark(question) => {
            page.heading(&entry.questions[question].ask).gap();
            for reply in state.replies.iter().filter(|reply| reply.question == question) {
                if let Answer::Written(text) = &reply.answer {
                    page.item("Yours:  ", one_line(text)).gap();
                }
            }
            page.prose("Model:  ", &entry.questions[question].answer);
        }
        Prompt::Row(_) => page = hand_trace(practice),
        Prompt::HandAnswer => {
            page.heading("Work this grid by hand.")
                .gap()
                .append(panels::grid(entry.problem, &state.plan.grid));
        }
        Prompt::Code => page = code(entry, surroundings),
        Prompt::Grid => {
            let smallest = entry
                .examples
                .iter()
                .map(|example| example.grid.get_ref())
                .filter(|grid| grid.size().rows > 1);
            let example =
                smallest.min_by_key(|grid| grid.size().area()).unwrap_or(&state.plan.grid);
            let reward = entry
                .problem
                .paths()
                .map_or("its answer", |_| "which of the known mistakes it would have caught");
            page.say(format!(
                "Which grids would you test with? Type one, written like {}, and see {reward}. \
                 Your code is run on it too, and that is free.",
                example.literal()
            ));
        }
        Prompt::Communication => {
            page.heading("Last, the one thing I cannot observe. How well did you communicate?")
                .append(menu(&[
                    ("1", "I worked in silence"),
                    ("2", "I spoke now and then, but would have been hard to follow"),
                    ("3", "I explained my plan and most of my code"),
                    ("4", "I thought aloud throughout, and weighed the alternatives"),
                ]));
        }
        Prompt::Overtime if state.is_unjudged => {}
        Prompt::Overtime if state.submissions.is_empty() => {
            page = remark(Tone::Plain, "There was no code to grade.")
        }
        Prompt::Overtime => {
            page = remark(Tone::Plain, "If you finish now, your last verdict stands.")
        }
        Prompt::Paused | Prompt::Grading | Prompt::Over => {
            page.say(clock_face(&state.clock));
        }
    }
    let is_fresh = !matches!(prompt, Prompt::Clarification | Prompt::Overtime | Prompt::Code);
    Passage { page, is_fresh }
}

fn hand_trace(practice: &Practice) -> Page {
    let (entry, state) = (practice.entry, practice.state());
    let (mut page, grid, rows) = (Page::default(), &state.plan.grid, &state.hand.rows);
    let Some(problem) = entry.problem.paths() else { return page };
    page.heading("Work this grid by hand.");
    if rows.is_empty() && state.plan.aim.is_some() {
        page.say("It is aimed at a mistake that you have made before.");
    }
    if problem.goal(grid.size()).is_some() {
        page.say("A cell's cost is what the answer would be if that cell were the goal.");
    } else if let Some(example) = practice.example.as_ref().filter(|_| rows.is_empty()) {
        page.say(format!("{} For example:", problem.describe_answer().unwrap_or_default()));
        page.append(task::solved(entry, example)).gap();
    }
    if practice.has_unreachable {
        page.say("Write - for a cell that cannot be reached.");
    }
    let typed = |cell: Cell| match rows.get(cell.row) {
        Some(row) => row[cell.col].map_or(Tile::new('-'), Tile::new),
        None => Tile::cost(None),
    };
    let panels = [Panel::grid(problem, grid), Panel::new("your costs", typed)];
    page.gap().append(side_by_side(&panels, grid.size(), Cell::new(rows.len(), 0)));
    page
}

/// Where the user's code lives, and how to work on it.
pub fn code(entry: &BankEntry, surroundings: &Surroundings) -> Page {
    let mut page = Page::default();
    let Some(file) = &surroundings.file else {
        return remark(
            Tone::Notice,
            "You have no file yet. Type lang NAME for a starter, or submit FILE for one of your own.",
        );
    };
    page.say(match surroundings.editor {
        Some(name @ ("vi" | "vim" | "nvim")) => format!("edit opens your file in {name} (i to type; Esc :wq Enter to come back). Or use any editor, and save:"),
        Some(name) => format!("edit opens your file in {name}. Or use any editor, and save:"),
        None => "Write your solution in this file, and save it:".into(),
    });
    page.fixed(Line::of(Tone::Accent, format!("  {file}")));
    if surroundings.language.is_some() {
        page.say(Line::of(Tone::Faint, "For a fresh file in another language, type lang NAME."));
    }
    let notes = surroundings
        .language
        .map(|language| (language, bank::language_notes(entry, language.name)));
    if let Some((language, notes)) = notes.filter(|(_, notes)| *notes != Page::default()) {
        page.heading(format!("In {}", language.title)).append(notes);
    }
    page
}
