//! Code being run in the middle of a round, and what came of it.

use std::path::Path;

use super::dashboard::{Passage, remark};
use crate::bank::BankEntry;
use crate::judge::{Judgement, Progress, Report};
use crate::practice::history::Activity;
use crate::practice::round::{CodeHint, NotRun, Purpose, Submission};
use crate::store::KeptReport;
use crate::view::illustrated;
use crate::view::report::{Disclosure, clue, withheld};
use crate::view::{Line, Page, Room, SourceCode, Tone, count, only_if, report, stored};

/// How far the judge has got.
#[derive(Default)]
pub struct GradingProgress {
    last: Option<Progress>,
    cases: usize,
    passed: usize,
}

impl GradingProgress {
    pub fn add(&mut self, news: Progress) {
        self.last = Some(news);
        match news {
            Progress::Started { cases } => (self.cases, self.passed) = (cases, 0),
            Progress::Passed { .. } => self.passed += 1,
            Progress::Shrinking | Progress::Diagnosing | Progress::Locating => {}
        }
    }

    pub fn line(&self) -> Line {
        let running = format!("Running: {} of {} passed", self.passed, self.cases);
        let doing = match self.last {
            None => "Building your code…".into(),
            Some(Progress::Shrinking) => {
                "A case failed. Looking for the smallest grid that does…".into()
            }
            Some(Progress::Diagnosing | Progress::Locating) => {
                "A case failed. Working out why…".into()
            }
            Some(Progress::Passed { left: Some(left) }) => {
                format!("{running}, {}…", report::time_left(left))
            }
            Some(_) => running + "…",
        };
        Line::of(Tone::Notice, doing)
    }
}

pub fn commands() -> Line {
    Line::of(Tone::Faint, "The clock is stopped. Esc cancels.")
}

pub fn saved() -> Page {
    remark(Tone::Faint, "You saved your file, so I am running the examples.")
}

pub const UNCHANGED: &str = "note: the file has not changed since it was last graded. Is it saved?";

/// `None` where there is nothing to say.
pub fn not_run(why: NotRun, file: Option<&Path>) -> Option<String> {
    Some(match why {
        NotRun::NoJudge => "This problem has no judge, so the code is kept but not run.".into(),
        NotRun::NoFile => "error: there is no file yet; type its name after the command".into(),
        NotRun::Starter => format!(
            "This is still the starter, so nothing was counted; write your solution in it, and save it:\n{}",
            file?.display()
        ),
        NotRun::NothingSaved => "You have saved no code yet, so none was run on it.".into(),
        NotRun::Cancelled => "Grading was cancelled, and nothing was counted.".into(),
        NotRun::Needless => return None,
    })
}

/// The report for the debrief, which gives the line away, and all of it that is to be stored.
pub fn for_later(
    entry: &BankEntry,
    graded: &Report,
    code: Option<SourceCode>,
) -> (Page, KeptReport) {
    let (page, html) = match Submission::of(graded).never_ran && graded.failure().is_some() {
        true => (withheld::error_alone(entry, graded), None),
        false => {
            let html = illustrated::page(entry, graded, code, Room::HISTORY);
            (report::page(entry, graded, Disclosure::Line), stored::keep(&html))
        }
    };
    let kept = KeptReport { text: Some(page.plain(80)), blocks: html, ..hints(entry, graded) };
    (illustrated::recalled(page, kept.blocks.as_ref()), kept)
}

/// What a round holds back of a report, until it is asked for.
pub fn hints(entry: &BankEntry, graded: &Report) -> KeptReport {
    let Some(found) = graded.failure().map(|it| &it.location) else { return KeptReport::default() };
    KeptReport {
        line_hint: clue::line(found).plain(78),
        name_hint: withheld::explanation(entry, graded).plain(78),
        edit_hint: clue::edit(found, true).plain(78),
        faulty_line: found.clues.first().map(|clue| clue.line),
        ..KeptReport::default()
    }
}

/// The debrief's report again, in a round that is resumed.
pub fn recalled(kept: &KeptReport) -> Option<Page> {
    let text = Page::default().verbatim("", kept.text.as_ref()?).clone();
    Some(illustrated::recalled(text, kept.blocks.as_ref()))
}

pub fn hint(kept: &KeptReport, hint: Option<CodeHint>, side: Activity) -> Page {
    let text = match hint {
        Some(CodeHint::Line) => &kept.line_hint,
        Some(CodeHint::Name) => &kept.name_hint,
        Some(CodeHint::Edit) => &kept.edit_hint,
        Some(CodeHint::Question) | None => {
            let text = "Nothing of the kind was found in the last run, so no hint is counted.";
            return remark(Tone::Notice, text);
        }
    };
    let preface = match side {
        Activity::Interview => "Recorded as a hint, and worded so that you can read it out:",
        _ => "",
    };
    remark(Tone::Faint, preface).verbatim("", text).clone()
}

pub fn result(entry: &BankEntry, purpose: &Purpose, graded: &Report, side: Activity) -> Passage {
    let mut page = match (purpose, &graded.judgement) {
        // Whatever ends the round shows it.
        (Purpose::Closing, _) => return Page::default().into(),
        (Purpose::OwnGrid(_), Judgement::Accepted(..)) => {
            return remark(Tone::Good, "Your code gets it right.").into();
        }
        (Purpose::Examples, Judgement::Accepted(run, _)) => {
            let examples = entry.examples.len().clamp(1, run.cases.max(1));
            let more = only_if(run.cases > examples, ", and the grid that it failed on".into());
            let mut page =
                remark(Tone::Good, format!("Passed {}{more}.", count(examples, "example")));
            page.say("Tell me when you want it graded on all my cases.");
            return page.into();
        }
        (Purpose::Inspection(_), Judgement::Accepted(..)) => {
            return remark(Tone::Notice, "Your code no longer fails there, so no hint is counted.")
                .into();
        }
        (Purpose::Inspection(grid), Judgement::Failed(_, failure)) => {
            if failure.witness.grid == *grid {
                return Page::default().into();
            }
            remark(Tone::Plain, "It is easier to see on this grid, where your code fails too.")
        }
        (Purpose::Examples | Purpose::OwnGrid(_) | Purpose::Inspection(_), _) => {
            remark(Tone::Faint, "A free run, not counted as a submission.")
        }
        (Purpose::Deadline, _) => remark(Tone::Faint, "The file as it was saved at the deadline:"),
        (Purpose::Submission, _) => Page::default(),
    };
    match side {
        Activity::Interview => page.append(withheld::for_the_interviewer(entry, graded)),
        _ => page.append(withheld::for_the_candidate(entry, graded)),
    };
    if graded.failure().is_some()
        && side != Activity::Interview
        && !matches!(purpose, Purpose::Inspection(_))
    {
        page.gap()
            .aside("Have a look yourself, or ask me why. Each step of help counts as a hint.");
    }
    Passage { page, is_fresh: true }
}

/// For an editor with a window of its own.
pub fn opened(editor: &str) -> Page {
    let advice = format!("Your file is open in {editor}. Save it there, and come back here.");
    remark(Tone::Plain, advice)
}

/// Left on the terminal, where it is seen only if the editor turns out not to use it.
pub fn waiting(editor: &str) -> String {
    format!("Close {editor} to come back to the round.")
}
