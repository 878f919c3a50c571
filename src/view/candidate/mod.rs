//! A practice round in words.

pub mod aside;
pub(super) mod clarify;
pub(super) mod costing;
pub mod debrief;
mod evidence;
mod explaining;
mod hand;
mod help;
pub(super) mod planning;
mod prompt;
mod puzzle;
mod replies;
mod testing;
pub mod welcome;

#[cfg(test)]
mod tests;

pub use prompt::{code, dashboard_of};

use super::round::dashboard::{self, menu, remark};
use super::round::{Passage, task};
use super::{Line, Page, Spell, Tone, bank, check, one_line, series};
use crate::bank::BankEntry;
use crate::grid::Grid;
use crate::languages::Language;
use crate::practice::candidate::{Message, Practice, Prompt, State};
use crate::practice::listening::Subject;
use crate::practice::round::{Phase, Round};
use crate::problems::MistakeId;

/// What the words need to know that the round does not.
pub struct Surroundings<'a> {
    pub file: Option<String>,
    /// The same, until a follow-up is written in a copy.
    pub first_file: Option<String>,
    pub language: Option<&'static Language>,
    /// The editor that `edit` opens, where it can open one.
    pub editor: Option<&'a str>,
    /// The judge's report on the last submission.
    pub report: Option<&'a Page>,
    pub command: Spell<'a>,
    /// The command that shows the last submission failing.
    pub trace: &'a dyn Fn(&Grid, Option<MistakeId>) -> Page,
}

pub fn passage(practice: &Practice, message: &Message, surroundings: &Surroundings) -> Passage {
    let (entry, state) = (practice.entry, practice.state());
    let current = practice.current_problem();
    let page = match message {
        Message::Resumed => {
            remark(Tone::Notice, "Resumed where you left off. Type problem to read the task again.")
        }

        Message::Entered(phase) => entered(entry, state, *phase),
        Message::Put(prompt) => return prompt::put(practice, *prompt, surroundings),
        Message::Problem => problem(current, state),
        Message::Menu => clarify::menu(current),
        Message::Clarified(place) => task::clarification(&current.clarifications[*place]),
        Message::Answered(Subject::Other) if practice.prompt() == Prompt::WrapUp => Page::saying(
            "I cannot answer that here, so keep it for your real interviewer. Is there anything else?",
        ),
        Message::Answered(Subject::Other) if practice.prompt() != Prompt::Clarification => {
            Page::saying("I will leave that one with you. Ask for a hint if you would like one.")
        }
        Message::Answered(subject) => clarify::answer(current, *subject),
        Message::Example(place) => clarify::example(current, *place),
        Message::Solved(grid, answer) => clarify::solved(current, grid, answer.as_ref()),
        Message::Languages => clarify::languages(surroundings.language),
        Message::Progress => replies::progress(practice),
        Message::Offered(guess) => replies::offer(practice, *guess),
        Message::Declined(guess) => replies::declined(*guess),
        Message::GoOn => replies::go_on(practice),
        Message::Insight(subject) => Page::saying("That is worth thinking about.")
            .append(clarify::answer(current, *subject))
            .clone(),
        Message::WorthTrying => {
            Page::saying("Let us find out. Save any change, and I will grade it when you say so.")
        }
        Message::OneThingFirst => replies::one_thing_first(practice),
        Message::Considered(plan) => planning::considered(current, plan),
        Message::Vague(rejected) => planning::vague(*rejected),
        Message::Refuted(refutation) => planning::refuted(current, refutation),
        Message::PlanKept(true) => {
            Page::saying("Then start with that. It may be too slow for the largest grids.")
        }
        Message::PlanKept(false) => Page::saying("It is your call. Keep that grid in mind."),
        Message::Held(is_said_to_hold, plan) => {
            planning::held(current, *is_said_to_hold, plan.as_ref())
        }
        Message::ComplexityChecked(plan, verdict) => {
            let is_later = practice.prompt() == Prompt::FollowUp;
            costing::checked(if is_later { current } else { entry }, plan.as_ref(), *verdict)
        }
        Message::TimeWanted => Page::saying("That is its space. And how long will it take?"),
        Message::PlanWanted => {
            Page::saying("And which method takes that long? Tell me how it works.")
        }
        Message::FasterNamed(named) => planning::faster_named(entry, *named),
        Message::PuzzleSolved(is_right) => {
            practice.puzzle.as_ref().map(|it| puzzle::answer(it, *is_right)).unwrap_or_default()
        }
        Message::TryAgain(check) => hand::try_again(practice, check),
        Message::Traced(true) => remark(Tone::Good, "That is right."),
        Message::Traced(false) => remark(Tone::Notice, "Not quite."),
        Message::LanguageNotes => match language_notes(entry, surroundings) {
            page if page.is_empty() => remark(Tone::Notice, "There are no notes on this language."),
            page => page,
        },
        Message::Uncounted => remark(
            Tone::Notice,
            "It is right, but I could not count its work, so it does not solve the follow-up yet. I count the cells that come off a queue, a deque or a heap. Submit a version that uses one, or type skip.",
        ),
        Message::Measured(claim, measured) => costing::measured(claim, measured),
        Message::StillWasteful => remark(
            Tone::Notice,
            "It is still right, and still repeats its work. Try again, or skip.",
        ),
        Message::FollowUpEnded(is_solved) => {
            let verdict =
                Line::of(Tone::Good, if *is_solved { "That solves the follow-up. " } else { "" });
            let is_same = current.id == entry.id;
            let back = match current.twist_of {
                _ if is_same => "Let us go on.",
                Some(_) => "Now back to the first rules.",
                None => "Now back to the first problem.",
            };
            Page::saying(verdict.with(Tone::Plain, back))
        }
        Message::NoFollowUp => remark(
            Tone::Notice,
            match &state.follow_up {
                Some(_) => "You have solved this round's follow-up.",
                None if state.is_accepted() => "This problem has no twist.",
                None => "The twist comes once your solution is accepted.",
            },
        ),
        Message::NoPuzzle => remark(
            Tone::Notice,
            match entry.problem.paths() {
                Some(_) => "Those questions come in the follow-up.",
                None => "This problem has no search to ask about.",
            },
        ),
        Message::Chose { question, right } => {
            let answer = bank::model_answer(&entry.questions[*question]);
            Page::saying(puzzle::verdict(*right)).append(answer).clone()
        }
        Message::Compared(question, is_disputable) => {
            explaining::compared(practice, *question, *is_disputable)
        }
        Message::Corrected(points) => explaining::corrected(*points),
        Message::GridWanted => testing::grid_wanted(practice),
        Message::Nudge(page) => help::nudge(practice, *page),
        Message::Failure(failure) => help::failure(current, failure),
        Message::Probe(failure) => help::probe(current, failure),
        Message::NextHint(hint) => help::next(*hint),
        Message::NothingToExplain { did_not_build } => help::nothing_to_explain(*did_not_build),
        Message::Checked(result) => {
            let mut page = remark(Tone::Strong, "Your hand trace:");
            page.append(check::page(entry, &state.agenda.grid, result));
            page
        }
        Message::Hint(place) => task::hint(current, *place),
        Message::NoMoreHints => remark(Tone::Notice, "There are no more hints."),
        Message::Tested { coverage, expected, is_own } => {
            testing::tested(practice, coverage, expected.as_ref(), *is_own)
        }
        Message::Time => dashboard::time(&state.clock),
        Message::Alarm(alarm) => dashboard::alarm(*alarm),
        Message::Overtime => {
            remark(Tone::Notice, "Overtime, which is recorded. Tell me when you want to stop.")
        }
        Message::Help => commands(),
        Message::Refused(cause) => remark(Tone::Notice, cause),
        Message::NotUnderstood(why) => replies::not_understood(practice, why),
        Message::NotYetTheSolution => remark(
            Tone::Notice,
            "The model solution comes with the debrief. Until then, you may ask for a hint.",
        ),
        Message::Debrief => debrief::page(practice, surroundings),
        Message::Solution => task::solution(entry, surroundings.language),
    };
    let is_fresh = matches!(
        message,
        Message::Entered(_)
            | Message::Debrief
            | Message::Checked(_)
            | Message::Tested { .. }
            | Message::TryAgain(_)
            | Message::Refuted(_)
    );
    Passage { page, is_fresh }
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
    if state.follow_up.as_ref().is_none_or(|follow_up| follow_up.twist.is_none()) {
        page.gap().append(clarify::so_far(entry, state));
    }
    page.gap().append(bank::examples(entry));
    page
}

fn language_notes(entry: &BankEntry, surroundings: &Surroundings) -> Page {
    let mut page = Page::default();
    let notes = surroundings.language.map(|it| (it, bank::language_notes(entry, it.name)));
    if let Some((language, notes)) = notes.filter(|(_, notes)| !notes.is_empty()) {
        page.heading(format!("In {}", language.title)).append(notes);
    }
    page
}

/// The names of mistakes, as a series.
pub fn mistake_names(
    entry: &BankEntry,
    ids: impl IntoIterator<Item = MistakeId>,
    conjunction: &str,
) -> String {
    let name =
        |id: MistakeId| entry.mistake(id).map_or(id.to_string(), |mistake| one_line(&mistake.name));
    series(ids.into_iter().map(|id| format!("\"{}\"", name(id))), conjunction)
}

fn commands() -> Page {
    let mut page = Page::saying("You can say any of these in your own words.");
    page.append(menu(&[
        ("next, skip", "Go to the next phase; pass over one question"),
        ("code", "Jump to a phase: clarify, approach, code, test, follow-up"),
        ("problem", "The statement again, with its examples and my answers"),
        ("ask QUESTION", "Ask at any time. ask alone lists what to ask, as a hint"),
        ("plan TEXT", "State your plan, or change it"),
        ("hint, notes", "The next hint; advice on your language. Each is recorded"),
        ("line, fix", "After a failure: the faulty line; the edit. Each is a hint"),
        ("matrix ROWS", "The hand trace at once: matrix 0 1 1 / 0 0 1. Or answer N"),
        ("edit, lang NAME", "Open your file in your editor; start one in another language"),
        ("run [FILE]", "Run the examples, as saving your file does. This is free"),
        ("test GRID", "Try a grid of your own: test [[1,2],[4,3]] expect 1"),
        ("submit [FILE]", "Grade your solution. Submissions are counted"),
        ("twist, quiz", "Once accepted: the rules change; one more question"),
        ("time, pause", "Read the clock; stop it until you type again"),
        ("finish", "Grade the file as it stands, and debrief. Then: solution"),
        ("quit", "Leave for now. practice --resume carries on"),
    ]));
    page
}
