//! What was found out about a failure.

use itertools::Itertools;

use super::printed;
use crate::bank::{BankEntry, Mistake};
use crate::grid::{Answer, Format};
use crate::judge::{
    Begins, Bias, Evidence, Failure, Fault, Feature, Finding, HANG_CELLS, Measure, OnlyWhen,
    Pattern, SingleCell, SuiteRun,
};
use crate::problems::{MistakeId, models};
use crate::view::bank::names;
use crate::view::{Page, count, only_if};

/// Where the report `has_line`, that is the stronger evidence, and this is brief.
pub fn page(entry: &BankEntry, run: &SuiteRun, failure: &Failure, has_line: bool) -> Page {
    let (mut page, Failure { witness, finding, tried, .. }) = (Page::default(), failure);
    // What the run itself showed leaves no need to guess.
    let is_explained =
        has_line || failure.costs.repetition.is_some() || failure.location.account.is_some();
    let is_its_own = !matches!(
        finding,
        Finding::InputFormat(_) | Finding::Inconsistent | Finding::KeepsState(_)
    );
    if witness.fault == Fault::TimeLimit && is_its_own && !is_explained {
        if let Some(size) = run.largest_passed {
            let cases = count(run.cases + run.random_cases - 1, "case");
            page.say(format!(
                "It was right on every case that it finished: {cases} (up to {size})."
            ));
        }
        if witness.grid.size().area() <= HANG_CELLS && finding.mistakes().is_empty() {
            page.say("On a grid this small, that is most likely a loop that never ends, or a wait for input that never comes.");
        }
    }
    if witness.cut_short {
        page.say("The clock cut the search short, so there may be a smaller grid, and another run may find a different one.");
    }
    match failure.single_cell {
        Some(SingleCell::Only) => {
            page.say("Only a grid of one cell fails: every larger case passed.")
        }
        Some(SingleCell::Too) => {
            page.say("As it stands, your code fails on a grid of one cell too.")
        }
        None => &mut page,
    };
    match finding {
        Finding::NoKnownMistake(_) if has_line && witness.grid.size().area() <= HANG_CELLS => {}
        Finding::TooSlow if is_explained => {}
        Finding::Observed(_) | Finding::Unset(_) => {
            if let Some(mistake) = entry.mistake(finding.mistakes()[0]) {
                page.append(named(
                    mistake,
                    "Mistake:",
                    "",
                    has_line && finding.preceding().is_empty(),
                ));
                page.append(way_on(mistake));
            }
        }
        Finding::InputFormat(format) => {
            let reads = match format {
                Format::Leetcode => "one line such as [[1,2],[4,3]]",
                Format::Plain => "ROWS COLS and then the rows",
            };
            let advice = format!(
                "given {reads}, it gets every example right. Grade it again with --input {}.",
                format.name()
            );
            page.labelled("This is the input format, not your algorithm:", &advice);
        }
        Finding::TooSlow => {
            let what = match witness.fault {
                Fault::TimeLimit => "is too slow, or never ends",
                Fault::OutputLimit => "prints too much",
                _ => "keeps too much",
            };
            page.say(format!("On this {} grid it {what}. What does it do for each cell, and what does each of its calls to the library cost?", witness.grid.size()));
        }
        Finding::KeepsState(preceding) => {
            page.say(format!("By itself this grid passes every time. It fails every time after {} in the same process:", count(preceding.len(), "other grid")));
            let literals = preceding.iter().map(|grid| grid.literal()).join("\n");
            page.append(printed::excerpt(&literals, 5, true));
            if let Some(mistake) = entry.mistake(MistakeId::StateBetweenCalls) {
                page.gap().append(named(mistake, "Likely mistake:", "", false));
                page.labelled("Ask yourself:", &mistake.question);
            }
        }
        Finding::Inconsistent => {
            page.labelled("Inconsistent answers:", "run again by itself, this grid passed. Look for uninitialised memory, randomness, timing, or the order of a hash table.");
        }
        Finding::Undiagnosed => {}
        Finding::Mistake(evidence) => {
            _ = page.gap().append(mistake(entry, evidence, failure.location.is_recorded, has_line))
        }
        Finding::NoKnownMistake(patterns) => {
            if witness.fault == Fault::WrongAnswer
                && !has_line
                && !failure.location.is_recorded
                && !models::of(entry.problem).is_empty()
            {
                let grids = count(tried.len(), "grid");
                let text = format!("matches your answers on the {grids} tried, so none is named.");
                page.labelled("No known mistake", &text);
            }
            patterns.iter().for_each(|found| _ = page.item("  - ", pattern(found)));
        }
    }
    page
}

fn named(mistake: &Mistake, label: &str, detail: &str, is_brief: bool) -> Page {
    let detail = if detail.is_empty() { String::new() } else { format!(" ({detail})") };
    let explanation = if is_brief { "" } else { &mistake.explanation };
    Page::default().labelled(label, &format!("{}{detail}. {explanation}", mistake.name)).clone()
}

/// No edit rescues a wrong method, so for one of those it also says which kind can work.
fn way_on(mistake: &Mistake) -> Page {
    let mut page = Page::default();
    page.labelled("Ask yourself:", &mistake.question);
    if mistake.id().is_whole_method() {
        page.labelled("What can work:", &mistake.fix);
    }
    page
}

fn mistake(entry: &BankEntry, evidence: &Evidence, is_recorded: bool, has_line: bool) -> Page {
    let (mut page, Evidence { grids, wrong, detail, .. }) = (Page::default(), evidence);
    let mut known = evidence.mistakes.iter().filter_map(|&id| entry.mistake(id));
    let Some(mistake) = known.next() else { return page };
    if evidence.is_confirmed || (is_recorded && has_line && evidence.mistakes.len() == 1) {
        let label = if evidence.is_confirmed { "Mistake:" } else { "Likely mistake:" };
        page.append(named(mistake, label, detail, has_line));
        return page.append(way_on(mistake)).clone();
    }
    page.append(named(mistake, "Likely mistake:", detail, has_line));
    let more = if evidence.includes_failures { ", hangs and crashes included" } else { "" };
    let mut text = format!(
        "Your code answers like that method on all {grids} grids{more}, {wrong} of them wrong."
    );
    if !evidence.ruled_out.is_empty() {
        let twins = names(entry, &evidence.ruled_out);
        text +=
            &format!(" (The mistake {twins} answers the same, but usually leaves other costs.)");
    }
    page.say(text);
    for twin in known {
        let text = format!("{}, which answers just the same. {}", twin.name, twin.explanation);
        page.labelled("Or else:", &text);
    }
    page.labelled("Ask yourself:", &mistake.question);
    for (id, forms) in &evidence.lookalikes {
        if let Some(lookalike) = entry.mistake(*id) {
            let (name, forms) = (&lookalike.name, forms.join(" or "));
            let text = format!("look for {name}: {forms} can answer the same.");
            page.labelled("If that is not your code,", &text);
        }
    }
    page
}

fn pattern(pattern: &Pattern) -> String {
    match *pattern {
        Pattern::Answers(ref bias, failures) => {
            let how = match *bias {
                Bias::Always(Answer::Bool(truth)) => format!("{truth} in place of {}", !truth),
                Bias::Always(ref answer) => format!("{answer}, whatever the right one"),
                Bias::OffBy(gap @ 1..) => format!("exactly {gap} too high"),
                Bias::OffBy(gap) => format!("exactly {} too low", gap.unsigned_abs()),
                Bias::TooHigh => "too high".into(),
                Bias::TooLow => "too low".into(),
            };
            format!("All {failures} wrong answers were {how}.")
        }
        Pattern::OnlyWhen(OnlyWhen { feature: shared, failures, others }) => format!(
            "Of the grids tried, it failed only when {}: {failures} such grids failed, and {others} others passed.",
            feature(shared)
        ),
        Pattern::Begins(Begins { measure, right_up_to: most, wrong_at, passed_beyond }) => {
            let amount = match measure {
                Measure::Rows => format!("{most} rows"),
                Measure::Columns => format!("{most} columns"),
                Measure::LongerSide => format!("{most} rows or columns"),
                Measure::Answer => format!("an answer of {most}"),
                Measure::Cells => format!("{most} cells"),
                Measure::HighestValue => format!("a highest value of {most}"),
            };
            let beyond = format!(" From there up it fails only some: it passed {passed_beyond}.");
            let beyond = only_if(passed_beyond > 0, beyond);
            format!(
                "Of the grids tried, it was right up to {amount}, and wrong at {wrong_at}.{beyond}"
            )
        }
    }
}

fn feature(feature: Feature) -> String {
    let shape = match feature {
        Feature::SingleCell => "is a single cell",
        Feature::OneRow => "has one row",
        Feature::OneColumn => "has one column",
        Feature::OneRowOrColumn => "has one row or one column",
        Feature::SeveralRows => "has more than one row",
        Feature::SeveralColumns => "has more than one column",
        Feature::Wide => "is wider than it is tall",
        Feature::Tall => "is taller than it is wide",
        Feature::NotSquare => "is not square",
        Feature::Needs(moves) => {
            return format!("the best path goes {}", moves.iter().join(" or "));
        }
        Feature::Answer(answer) => return format!("the answer is {answer}"),
    };
    format!("the grid {shape}")
}
