//! The end of a practice round: what happened, how it rates, and what to do next.

use super::evidence::{self, some};
use super::{Surroundings, clarify, language_notes, mistake_names};
use crate::bank::BankEntry;
use crate::practice::candidate::{HintPage, NextStep, Practice, State};
use crate::practice::round::{Clock, Dimension, Phase, Round, Submission};
use crate::problems::models;
use crate::view::answer::Mismatch;
use crate::view::report::verdict_name;
use crate::view::round::dashboard::{dimension_name, minutes, phase_name};
use crate::view::{Line, Page, Tone, bank, only_if, series, short_literal};

const BAR_WIDTH: f64 = 30.0;

pub fn page(practice: &Practice, surroundings: &Surroundings) -> Page {
    let (entry, state, mut page) = (practice.entry, practice.state(), Page::default());
    page.heading("Debrief").append(bank::title(entry)).say(headline(state));
    if !state.code_only {
        page.gap().append(time_by_phase(&state.clock));
    }
    page.heading("Ratings, from 1 to 4");
    for dimension in Dimension::ALL {
        let rating = match state.rating(entry, dimension) {
            Some(mark) => format!("{mark}."),
            None => "not rated.".into(),
        };
        let name = Line::of(Tone::Strong, format!("{}: {rating} ", dimension_name(dimension)));
        page.item("  - ", name.with(Tone::Plain, evidence::of(entry, state, dimension)));
    }
    if state.submissions.len() > 1 {
        page.heading("Submissions");
        for submission in &state.submissions {
            let lead = format!("  {:>6}  ", minutes(submission.at));
            page.item(&lead, submission_summary(entry, submission));
        }
    }
    if let Some(report) = surroundings.report {
        if state.follow_up.is_some() {
            page.heading("Your first solution");
        }
        page.gap().append(report.clone());
    }
    page.gap().append(clarify::unasked(entry, state)).gap().append(missed_points(entry, state));
    if !state.hint_pages.contains(&HintPage::LanguageNotes) && !state.submissions.is_empty() {
        page.gap().append(language_notes(entry, surroundings));
    }
    page.gap().append(bank::changed(practice.current_problem()));
    page.gap().append(next_step(entry, state, surroundings));
    page
}

/// The key points that a free answer did not make.
fn missed_points(entry: &BankEntry, state: &State) -> Page {
    let missed = state.replies.iter().flat_map(|reply| {
        let points = entry.questions[reply.question].points.iter().enumerate();
        points.filter(|(place, _)| reply.points().is_some_and(|made| !made.contains(place)))
    });
    let (mut page, missed) = (Page::default(), Vec::from_iter(missed.map(|(_, point)| point)));
    if !missed.is_empty() {
        page.heading("Worth adding to your answers").bullets(missed);
    }
    page
}

fn headline(state: &State) -> Line {
    let (tone, verdict) = match state.submissions.last() {
        None if state.is_unjudged => (Tone::Notice, "Not judged"),
        None => (Tone::Notice, "Unfinished"),
        Some(last) if last.is_accepted() => (Tone::Good, verdict_name(last.verdict)),
        Some(last) => (Tone::Bad, verdict_name(last.verdict)),
    };
    let clock = &state.clock;
    let over = clock.overtime();
    let overtime = only_if(!over.is_zero(), format!(" ({} of it overtime)", minutes(over)));
    let (used, limit) = (minutes(clock.elapsed()), minutes(clock.limit));
    let (submissions, hints) =
        (some(state.submissions.len(), "submission"), some(state.all_hints(), "hint"));
    Line::of(tone, verdict)
        .with(Tone::Plain, format!(": {used} of {limit} used{overtime}, {submissions}, {hints}."))
}

fn time_by_phase(clock: &Clock) -> Page {
    let mut page = Page::default();
    page.fixed(Line::of(Tone::Strong, "Time by phase").with(Tone::Faint, "   spent   usual"));
    for phase in Phase::ALL {
        let (spent, usual) = (clock.spent_in(phase), clock.allowance(phase));
        let share = spent.div_duration_f64(clock.elapsed().max(clock.limit));
        let line = Line::from(format!("  {:12} {:>6}", phase_name(phase), minutes(spent)));
        let line = line.with(Tone::Faint, format!("  {:>6}  ", minutes(usual)));
        page.fixed(line.with(Tone::Accent, "█".repeat((share * BAR_WIDTH).round() as usize)));
    }
    page
}

/// A verdict, with its grid and its mistake if it has them.
pub fn submission_summary(entry: &BankEntry, submission: &Submission) -> String {
    let mut text = verdict_name(submission.verdict).to_owned();
    if let Some(grid) = submission.grid.as_ref().filter(|_| !submission.never_ran) {
        text += &format!(" on {}", grid.brief());
    }
    if let Submission { grid: Some(grid), expected: Some(expected), actual: Some(actual), .. } =
        submission
        && expected != actual
    {
        text +=
            &format!(": {}", Mismatch { problem: entry.problem, grid, expected, actual }.summary());
    }
    if !submission.mistakes.is_empty() {
        let names = mistake_names(entry, submission.mistakes.iter().copied(), "or");
        text += &format!(". Likely mistake: {names}");
    }
    text + "."
}

fn next_step(entry: &BankEntry, state: &State, surroundings: &Surroundings) -> Page {
    let mut page = Page::default();
    let (id, file) = (entry.id.as_str(), surroundings.file.as_deref().unwrap_or_default());
    let skipped = series(state.skipped().into_iter().map(phase_name), "and");
    let repeat = format!("do the round again, and this time go through {skipped}.");
    let literal;
    let (advice, words) = match state.next_step(entry) {
        NextStep::Trace(last) => {
            page.labelled("Next step:", "follow the search on the grid that broke your code.");
            let mistake =
                last.mistakes.first().filter(|&&id| !models::family(entry.problem, id).is_empty());
            if let Some(grid) = &last.grid {
                page.append((surroundings.trace)(grid, mistake.copied()));
            }
            return page;
        }
        NextStep::FixBuild => (
            "get it to run, with a verdict each time you save.",
            vec!["grade", id, file, "--watch"],
        ),
        NextStep::Replay(last) => {
            literal = last.grid.as_ref().and_then(short_literal);
            let words = ["replay", id, file].into_iter().chain(literal.as_deref());
            ("step through your code on the grid that broke it.", words.collect())
        }
        NextStep::Review => (
            "hold your code against the hints and the model answers.",
            vec!["show", id, "--hints", "--questions"],
        ),
        NextStep::Study if entry.cases.is_empty() => {
            ("read the hints, then try the round again.", vec!["show", id, "--hints"])
        }
        NextStep::Study => {
            ("read the worked cases, then try the round again.", vec!["show", id, "--cases"])
        }
        NextStep::Drill => ("do the search by hand until it is second nature.", vec!["drill", id]),
        NextStep::Repeat => (repeat.as_str(), vec!["practice", id]),
        NextStep::Mistakes => {
            ("see the grids that catch each mistake.", vec!["show", id, "--mistakes"])
        }
        NextStep::MoveOn => ("come back for whatever is due next.", vec!["practice"]),
    };
    page.labelled("Next step:", advice).command("  ", (surroundings.command)(&words));
    page
}
