//! What a round leaves behind: a line of the history, an exit status and a JSON object.

use itertools::Itertools;
use serde_json::{Value, json};

use super::conduct::Side;
use super::desk::Desk;
use crate::cli::Status;
use crate::practice::history::{Attempt, Ending};
use crate::practice::round::{Dimension, Phase};

pub struct Conclusion {
    pub attempt: Attempt,
    /// False when it was left to be resumed.
    pub is_over: bool,
    /// Whether the code could not be graded at the end.
    pub has_failed: bool,
    /// Whether it was on the full screen, of which nothing is left to read.
    pub has_vanished: bool,
    pub can_resume: bool,
}

pub fn attempt<S: Side>(side: &S, desk: &Desk) -> Attempt {
    let (sitting, submissions, work) = (&desk.sitting, side.submissions(), &desk.sitting.work);

    let mut attempt = Attempt {
        session: sitting.session.clone(),
        seconds: side.clock().elapsed().as_secs(),
        overtime_seconds: side.clock().overtime().as_secs_f64().ceil() as u64,
        verdict: submissions.last().map_or(Ending::Unfinished, |last| last.verdict.into()),
        submissions: submissions.len() as u32,
        seed: Some(sitting.seed),
        language: work.language().map(|language| language.name.into()),
        // The code that earned the verdict.
        code: if submissions.is_empty() { work.draft() } else { work.code.clone() },
        ..Attempt::new(sitting.kind, &sitting.problem, sitting.started)
    };
    attempt.mistakes =
        submissions.iter().flat_map(|past| &past.mistakes).unique().cloned().collect();
    attempt.failing_grids =
        submissions.iter().flat_map(|past| &past.grid).unique().cloned().collect();
    side.describe(&mut attempt, desk);

    attempt
}

impl Conclusion {
    pub fn status(&self) -> Status {
        match self.attempt.verdict {
            _ if self.has_failed => Status::Failed,
            Ending::Judged(verdict) => verdict.into(),
            Ending::Unfinished => Status::Done,
        }
    }

    /// The keys that both sides report, with those of `more`.
    pub fn json<S: Side>(&self, side: &S, desk: &Desk, more: Value) -> Value {
        let attempt = &self.attempt;
        let phases = Phase::ALL.map(
            |phase| json!({ "phase": phase, "seconds": side.clock().spent_in(phase).as_secs() }),
        );
        let failure = side.submissions().last().filter(|last| last.grid.is_some());
        let mut object = json!({
            "problem": attempt.problem,
            "kind": attempt.kind,
            "started": attempt.started,
            "seconds": attempt.seconds,
            "overtime_seconds": attempt.overtime_seconds,
            "verdict": attempt.verdict,
            "mistakes": attempt.mistakes,
            "failure": failure.map(|last| json!({ "grid": last.grid, "expected": last.expected, "actual": last.actual })),
            "submissions": attempt.submissions,
            "hints": attempt.hints,
            "seed": attempt.seed,
            "language": attempt.language,
            "solution": desk.sitting.work.file.as_ref().map(|file| file.to_string_lossy()),
            "phases": phases,
            "resumable": self.can_resume,
        });
        more.as_object().into_iter().flatten().for_each(|(key, value)| object[key] = value.clone());
        object
    }
}

/// A mark for each dimension, or null, as JSON.
pub fn ratings(mark: impl Fn(Dimension) -> Option<u8>) -> Value {
    json!(std::collections::BTreeMap::from(
        Dimension::ALL.map(|dimension| (dimension, mark(dimension)))
    ))
}
