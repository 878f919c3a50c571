//! The result of grading a solution.

pub mod clue;
mod costs;
pub mod deed;
pub mod fact;
mod finding;
mod misprint;
mod printed;
pub mod withheld;

use std::time::Duration;

use super::{Line, Page, Tone, count, only_if};
use crate::bank::BankEntry;
use crate::grid::AnswerKind;
use crate::judge::{
    Caveat, Costs, Failure, Fault, Finding, Growth, Judgement, Order, Origin, Preview, Report,
    SearchEnd, SuiteRun, TableDoubt, Verdict, Waste, Work,
};
use crate::search::Algorithm;
use crate::solver::Outcome;
use crate::text::{MEBIBYTE, from_here, without_folders};

const COMPILER_LINES: usize = 40;

/// How much of what was found in the code to give away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Disclosure {
    /// In a round, the best method is not named.
    OnRequest,
    Line,
    Edit,
}

/// The report of a round, without the commands to run next: only the caller knows those.
pub fn page(entry: &BankEntry, report: &Report, disclosure: Disclosure) -> Page {
    joined(sections(entry, report, disclosure), 0)
}

/// The first of the [`sections`], as far as they are settled.
pub fn preview(entry: &BankEntry, Preview { seed, run, failure, costs }: Preview) -> Vec<Page> {
    let grids = costs.map(|(costs, is_recorded)| grids(entry, failure, costs, is_recorded));
    [failure_heading(entry, seed, run, failure)]
        .into_iter()
        .chain(grids)
        .map(Page::trimmed)
        .collect()
}

/// The verdict, the grids, the line, the edit and the rest. Any may be empty.
pub fn sections(entry: &BankEntry, report: &Report, disclosure: Disclosure) -> Vec<Page> {
    let mut sections = vec![heading(entry, report)];
    if let Judgement::Failed(run, failure) = &report.judgement {
        sections.extend(body(entry, run, failure, disclosure));
    }
    let mut page = Page::default();
    for note in worded_notes(report, disclosure) {
        page.gap().labelled("Note:", &note);
    }
    sections.push(page);
    sections.into_iter().map(Page::trimmed).collect()
}

/// The sections from the one at `first` on, each after a blank line. What follows the line belongs
/// with it.
pub fn joined(sections: Vec<Page>, first: usize) -> Page {
    let mut page = Page::default();
    for (place, section) in sections.into_iter().enumerate().skip(first) {
        if !section.is_empty() && ![0, 3].contains(&place) {
            page.fixed("");
        }
        page.append(section);
    }
    page
}

fn heading(entry: &BankEntry, report: &Report) -> Page {
    let (mut page, verdict, seed) = (Page::default(), verdict_name(report.verdict()), report.seed);
    match &report.judgement {
        Judgement::CompileError(output) => {
            page.headline(Line::of(Tone::Bad, verdict)).gap();
            page.append(printed::excerpt(output.trim(), COMPILER_LINES, false));
        }
        Judgement::Accepted(run, _) => {
            let largest =
                run.largest_passed.map_or(String::new(), |size| format!(", up to {size}"));
            let random =
                only_if(run.random_cases > 0, format!(", and {} more at random", run.random_cases));
            let detail = format!(": {}{largest}{random} (seed {seed})", count(run.cases, "case"));
            page.headline(Line::of(Tone::Good, verdict).with(Tone::Plain, detail));
            if run.retried > 0 {
                let grids = count(run.retried, "grid");
                page.say(format!("That includes {grids} on which you had failed before."));
            }
            let (slowest, limit) = (duration(run.slowest), duration(run.time_limit));
            page.say(format!("The slowest took {slowest} of the {limit} allowed."));
            report.growth.iter().for_each(|it| _ = page.say(growth(it)));
        }
        Judgement::Failed(run, failure) => return failure_heading(entry, seed, run, failure),
    }
    page
}

fn growth(Growth { order, cells, work, .. }: &Growth) -> String {
    let pace = match order {
        Order::Linear => "about as fast as the cells, or more slowly",
        Order::Superlinear => "faster than the cells",
        Order::Quadratic => "at least as the square of the cells",
    };
    let [few, many] = [0, cells.len() - 1].map(|at| format!("{} on {} cells", work[at], cells[at]));
    format!("Its steps grow {pace}: {few}, and {many}.")
}

fn failure_heading(entry: &BankEntry, seed: u64, run: &SuiteRun, failure: &Failure) -> Page {
    let own = failure.witness.grid.size();
    let origin = match failure.witness.shrunk_from {
        Some(size) if size != own && size.rows >= own.rows && size.cols >= own.cols => {
            format!("shrunk from {size}")
        }
        Some(_) => format!("simplified from {}", case_name(&failure.case)),
        None => case_name(&failure.case),
    };
    let line = Line::of(Tone::Bad, verdict_name(failure.verdict()))
        .with(Tone::Plain, format!(": {}", symptom(entry, run, failure)));
    Page::default().headline(line.with(Tone::Faint, format!(" ({origin}, seed {seed})"))).clone()
}

/// What is worth knowing, beside the verdict.
pub fn notes(report: &Report) -> Vec<String> {
    let mut notes = worded_notes(report, Disclosure::Line);
    if let Some(SearchEnd::CouldNotRun(cause)) = report.failure().map(|it| &it.location.search) {
        notes.push(clue::could_not_search(cause));
    }
    notes
}

fn worded_notes(report: &Report, disclosure: Disclosure) -> Vec<String> {
    let Judgement::Accepted(_, remark) = &report.judgement else { return report.remarks.clone() };
    let wasted =
        if let Work::Wasteful(it) = &report.work { Some(waste(it, disclosure)) } else { None };
    remark.iter().map(caveat).chain(wasted).collect()
}

fn waste(&Waste { times, is_at_least, size, best }: &Waste, disclosure: Disclosure) -> String {
    let bound = if is_at_least { "at least" } else { "up to" };
    let method = match best {
        _ if disclosure == Disclosure::OnRequest => "the best method",
        Algorithm::Queue => "a queue that marks cells as it pushes them",
        Algorithm::Deque => "a deque that skips outdated entries",
        Algorithm::Heap => "a heap that skips outdated entries",
    };
    format!(
        "It is right, but it expands a cell {bound} {times} times on one {size} grid; {method} expands it once."
    )
}

pub fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "Accepted",
        Verdict::WrongAnswer => "Wrong answer",
        Verdict::TimeLimit => "Time limit",
        Verdict::MemoryLimit => "Memory limit",
        Verdict::OutputLimit => "Output limit",
        Verdict::RuntimeError => "Runtime error",
        Verdict::BadOutput => "Bad output",
        Verdict::CompileError => "Compile error",
    }
}

fn caveat(caveat: &Caveat) -> String {
    match caveat {
        Caveat::Loose(AnswerKind::Bool) => "The result is not a boolean, but a value such as None or 1 that counts as one. Return true or false on every path.".into(),
        Caveat::Loose(_) => "The result is a float such as 7.0, not an integer, which LeetCode may refuse. Use // for /, or return int(...).".into(),
        Caveat::MetSmaller(hard, part) => format!("One {hard} grid that is made to defeat slow methods took it too long, so its case was a {part} corner of that grid. Real judges accept such methods, but a faster one exists."),
        Caveat::SecondTry => "One case ran out of time, then passed on a second try: the machine was busy, or the solution is close to the limit.".into(),
        Caveat::WrongMatrix(case, cell) => format!("On {} the answer is right but the printed matrix is wrong at {cell}; --check-matrix grades matrices too.", case_name(case)),
        Caveat::Table(doubt) => format!("{} That does not affect the verdict.", costs::doubt(doubt)),
    }
}

fn case_name(case: &Origin) -> String {
    match case {
        Origin::Example(number) => format!("example {number}"),
        Origin::CaseStudy(number) => format!("case study {number}"),
        Origin::Edge => "an edge case".into(),
        Origin::Generated => "a generated grid".into(),
        Origin::Random => "a random grid".into(),
        Origin::FailedBefore => "a grid that you failed before".into(),
        Origin::Own => "your grid".into(),
        Origin::File(path) => without_folders(&from_here(path).to_string_lossy()),
    }
}

/// A wait that is only estimated.
pub fn time_left(left: Duration) -> String {
    match left.as_secs() {
        ..90 => format!("about {} s left", left.as_secs().max(1).next_multiple_of(5)),
        seconds => format!("about {} minutes left", (seconds + 30) / 60),
    }
}

pub fn duration(time: Duration) -> String {
    match time.as_millis() {
        0..1000 => format!("{} ms", time.as_millis().max(1)),
        _ => format!("{} s", (time.as_secs_f64() * 10.0).round() / 10.0),
    }
}

fn symptom(entry: &BankEntry, run: &SuiteRun, Failure { witness, .. }: &Failure) -> String {
    match (&witness.reply.outcome, witness.fault) {
        (Outcome::Answer(answer), Fault::WrongMatrix) => {
            format!("the answer {answer} is right, but the matrix is not")
        }
        (Outcome::Answer(_), Fault::MissingMatrix) => {
            "the answer is right, but --check-matrix needs the cost matrix too".into()
        }
        (Outcome::Answer(_), _) => {
            costs::mismatch(entry.problem, witness).map(|it| it.summary()).unwrap_or_default()
        }
        (Outcome::BadOutput(cause) | Outcome::Crash(cause), _) => cause.clone(),
        (Outcome::TimeLimit, _) => format!("no answer within {}", duration(witness.reply.elapsed)),
        (Outcome::MemoryLimit, _) => {
            format!("it used more than {} MB", run.memory_limit / MEBIBYTE)
        }
        (Outcome::OutputLimit, _) => "it kept printing, far past an answer and a matrix".into(),
    }
}

/// Whether the first exchange with a program comes before the grids. It does not where a mistake is
/// named or the code ran, since the protocol is then not the cause.
fn exchange_leads(failure: &Failure, is_recorded: bool) -> bool {
    let has_run = is_recorded && failure.witness.reply.outcome.answer().is_some();
    !has_run && !matches!(failure.finding, Finding::Mistake(_))
}

fn grids(entry: &BankEntry, failure: &Failure, costs: &Costs, is_recorded: bool) -> Page {
    let mut page = Page::default();
    if exchange_leads(failure, is_recorded) {
        page.append(printed::first_contact(failure, &case_name(&failure.case)));
    }
    page.gap().append(costs::page(entry.problem, &failure.witness, costs)).clone()
}

/// The grids, the line, the edit and the name.
fn body(entry: &BankEntry, run: &SuiteRun, failure: &Failure, disclosure: Disclosure) -> [Page; 4] {
    let Failure { location, witness, costs, .. } = failure;
    let contact = printed::first_contact(failure, &case_name(&failure.case));
    let has_line = !location.clues.is_empty();
    let (finding, mut rest) = (finding::page(entry, run, failure, has_line), Page::default());
    if let Finding::InputFormat(_) = failure.finding {
        return [contact, Page::default(), Page::default(), finding];
    }
    let leads = exchange_leads(failure, location.is_recorded);
    let is_shown = leads && !contact.is_empty() && witness.shrunk_from.is_none();
    let after = if leads { Page::default() } else { contact };
    match &costs.doubt {
        Some(TableDoubt::NotHandedOver(_)) if has_line => rest.append(finding),
        Some(doubt @ TableDoubt::NotHandedOver(_)) => rest.append(finding).say(costs::doubt(doubt)),
        Some(doubt) => rest.say(costs::doubt(doubt)).append(finding),
        None => rest.append(finding),
    };
    if !is_shown {
        rest.gap().append(printed::output(failure, has_line));
    }
    rest.gap().append(after);
    let (line, edit) = (clue::line(location), clue::edit(location, disclosure == Disclosure::Edit));
    [grids(entry, failure, costs, location.is_recorded), line, edit, rest]
}
