//! The end of a practice round: what happened, how it rates, and what to do next.

use super::{Surroundings, mistake_names};
use crate::bank::BankEntry;
use crate::bank::general::has_no_model;
use crate::practice::candidate::{Answer, NextStep, State, Worked, catchable};
use crate::practice::round::{Clock, Dimension, Phase, Submission};
use crate::view::report::verdict_name;
use crate::view::round::dashboard::{dimension_name, minutes, phase_name};
use crate::view::round::task;
use crate::view::{Line, Page, Tone, bank, count, series, short_literal};

const BAR_WIDTH: f64 = 30.0;

pub fn page(entry: &BankEntry, state: &State, surroundings: &Surroundings) -> Page {
    let mut page = Page::default();
    page.heading("Debrief").append(bank::title(entry)).say(headline(state));
    if !state.code_only {
        page.gap().append(time_by_phase(&state.clock));
    }
    page.heading("Ratings, from 1 to 4");
    for dimension in Dimension::ALL {
        let is_self_rated = dimension == Dimension::Communication;
        let rating = match state.rating(entry, dimension) {
            Some(mark) if is_self_rated => format!("{mark}, self-rated."),
            Some(mark) => format!("{mark}."),
            None => "not rated.".into(),
        };
        let name = Line::of(Tone::Strong, format!("{}: {rating} ", dimension_name(dimension)));
        page.item("  - ", name.with(Tone::Plain, evidence(entry, state, dimension)));
    }
    if state.submissions.len() > 1 {
        page.heading("Submissions");
        for submission in &state.submissions {
            page.item(
                &format!("  {:>6}  ", minutes(submission.at)),
                submission_summary(entry, submission),
            );
        }
    }
    if let Some(report) = surroundings.report {
        page.gap().append(report.clone());
    }
    page.gap().append(bank::changed(entry)).gap().append(next_step(entry, state, surroundings));
    page
}

/// `no hints`, `1 hint`, `2 hints`.
fn some(number: usize, noun: &str) -> String {
    if number == 0 { format!("no {noun}s") } else { count(number, noun) }
}

fn headline(state: &State) -> Line {
    let (tone, verdict) = match state.submissions.last() {
        None if state.is_unjudged => (Tone::Notice, "Not judged".into()),
        None => (Tone::Notice, "Unfinished".into()),
        Some(last) => (
            if last.is_accepted() { Tone::Good } else { Tone::Bad },
            verdict_name(last.verdict).to_owned(),
        ),
    };
    let clock = &state.clock;
    let overtime = match clock.overtime().is_zero() {
        true => String::new(),
        false => format!(" ({} of it overtime)", minutes(clock.overtime())),
    };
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
    if let Some(grid) = &submission.grid {
        text += &format!(" on {}", grid.brief());
    }
    if let Some((expected, actual)) =
        submission.expected.zip(submission.actual).filter(|(a, b)| a != b)
    {
        text += &format!(": expected {expected}, got {actual}");
    }
    if !submission.mistakes.is_empty() {
        let names = mistake_names(entry, submission.mistakes.iter().map(String::as_str), "or");
        text += &format!(". Likely mistake: {names}");
    }
    text + "."
}

fn evidence(entry: &BankEntry, state: &State, dimension: Dimension) -> String {
    let mut facts: Vec<String> = Vec::new();
    match dimension {
        Dimension::Communication if state.code_only => facts.push("This was a timed solve".into()),
        Dimension::Communication => {
            let also = if state.saw_constraints { ", and for the constraints" } else { "" };
            facts.push(format!(
                "You asked {}{also}",
                some(state.clarified.len(), "clarifying question")
            ));
            let marks = state.replies.iter().filter_map(|reply| match reply.answer {
                Answer::Rated { mark, .. } => mark.map(|mark| mark.to_string()),
                _ => None,
            });
            let marks: Vec<String> = marks.collect();
            facts.extend((!marks.is_empty()).then(|| {
                format!("You gave your own explanations {} out of 4", series(&marks, "and"))
            }));
        }
        Dimension::ProblemSolving => {
            let choices = state.skipped_choices(entry);
            let hand = state.skipped().contains(&Phase::Approach).then(|| "the hand trace".into());
            let skipped: Vec<String> =
                (choices > 0).then(|| count(choices, "choice")).into_iter().chain(hand).collect();
            facts.extend((!skipped.is_empty()).then(|| {
                let verb =
                    if state.ran_out_before(Phase::Code) { "did not get to" } else { "skipped" };
                format!(
                    "In Approach you {verb} {}, which earns no more than a wrong try",
                    series(&skipped, "and")
                )
            }));
            let named = state.hand.mistake.as_deref().map(|id| {
                format!(", with the costs that \"{}\" would give", mistake_names(entry, [id], ""))
            });
            facts.extend(state.hand.result.map(|worked| match worked {
                Worked::RightMatrix => "The hand trace was right".into(),
                Worked::WrongMatrix => {
                    format!("The hand trace was wrong{}", named.unwrap_or_default())
                }
                Worked::RightAnswer => "Your answer by hand was right".into(),
                Worked::WrongAnswer => "Your answer by hand was wrong".into(),
            }));
            let (right, all) =
                (state.choices().filter(|&right| right).count(), state.choices().count());
            facts.extend((all > 0).then(|| format!("{right} of {} right", count(all, "choice"))));
            facts.extend(state.submissions.last().map(|last| {
                format!(
                    "The code {} the problem",
                    if last.is_accepted() { "solved" } else { "did not solve" }
                )
            }));
            let more = task::code_hints(&state.submissions);
            facts.push(match entry.hints.len() {
                0 => format!("You took {}", some(state.all_hints(), "hint")),
                all => format!("You took {} of {}{more}", state.hints, count(all, "hint")),
            });
        }
        Dimension::TechnicalCompetency | Dimension::Testing if state.is_unjudged => {
            facts.push("This problem has no judge".into())
        }
        Dimension::TechnicalCompetency => {
            let solved = state.submissions.iter().zip(1..).find(|(past, _)| past.is_accepted());
            facts.push(match (state.submissions.last(), solved) {
                (None, _) => "No code was graded".into(),
                (Some(last), Some((first, number))) if last.is_accepted() => {
                    let late = if first.at > state.clock.limit { ", in overtime" } else { "" };
                    format!("Solved at {}{late}, on submission {number}", minutes(first.at))
                }
                (Some(last), _) => {
                    format!("The last verdict was {}", verdict_name(last.verdict).to_lowercase())
                }
            });
        }
        Dimension::Testing => {
            let why = if state.ran_out_before(Phase::Test) {
                "Time ran out before Test"
            } else {
                "Test was skipped"
            };
            facts.extend(state.skipped().contains(&Phase::Test).then(|| why.into()));
            let ran = match state.runs {
                0 => "never ran the examples".into(),
                1 => "ran the examples once".into(),
                runs => format!("ran the examples {runs} times"),
            };
            facts.push(format!(
                "You {ran}, and tried {} of your own",
                some(state.own_grids.len(), "grid")
            ));
            let known = catchable(entry);
            let missed: Vec<&str> =
                known.iter().copied().filter(|id| !state.caught.contains(*id)).collect();
            if !state.own_grids.is_empty() && !known.is_empty() {
                facts.push(format!(
                    "That would catch {} of {}",
                    known.len() - missed.len(),
                    count(known.len(), "known mistake")
                ));
                facts.extend(
                    (!missed.is_empty())
                        .then(|| format!("Not caught: {}", mistake_names(entry, missed, "and"))),
                );
            }
        }
    }
    facts.join(". ") + "."
}

fn next_step(entry: &BankEntry, state: &State, surroundings: &Surroundings) -> Page {
    let mut page = Page::default();
    let (id, file) = (entry.id.as_str(), surroundings.file.as_deref().unwrap_or_default());
    let skipped: Vec<String> =
        state.skipped().into_iter().map(|phase| phase_name(phase).into()).collect();
    let repeat =
        format!("do the round again, and this time go through {}.", series(&skipped, "and"));
    let literal;
    let (advice, words) = match state.next_step(entry) {
        NextStep::Trace(last) => {
            page.labelled("Next step:", "follow the search on the grid that broke your code.");
            let mistake = last.mistakes.first().filter(|id| !has_no_model(id));
            if let Some(grid) = &last.grid {
                page.append((surroundings.trace)(grid, mistake.map(String::as_str)));
            }
            return page;
        }
        NextStep::Mend => (
            "get it to compile, with a verdict each time you save.",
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
    page.labelled("Next step:", advice)
        .fixed(Line::of(Tone::Accent, format!("  {}", (surroundings.command)(&words))));
    page
}
