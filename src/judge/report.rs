//! What grading finds.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::diagnose::{Evidence, Pattern};
use super::explain::{Clue, Growth, Repetition, Replay, Work};
use super::matrix::{Comparison, TableDoubt};
use super::repair::Fix;
use super::run::{Caveat, Fault, FirstContact, Observation, SuiteRun, Witness};
use super::suite::Origin;
use crate::grid::{Format, Grid, Matrix};
use crate::problems::MistakeId;
use crate::solver::TableSource;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    BadOutput,
    CompileError,
}

/// How far grading has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Started {
        cases: usize,
    },
    /// With how long the other cases should take, if the solution is slow.
    Passed {
        left: Option<Duration>,
    },
    Shrinking,
    Diagnosing,
    Locating,
}

pub struct Report {
    pub seed: u64,
    pub judgement: Judgement,
    /// What was done to the file that may be the cause of a failure, in words.
    pub remarks: Vec<String>,
    /// Of an accepted solution.
    pub work: Work,
    pub growth: Option<Growth>,
    /// The run on the witness, or on the grid that was asked for.
    pub replay: Result<Box<Replay>, NotRecorded>,
}

pub enum NotRecorded {
    NotTried,
    /// The grid is too large, or a copy with probes does not do what the code does.
    Unfaithful,
    /// With the reason, and what to do about it.
    CouldNotRun(String),
}

pub enum Judgement {
    /// With the compiler's words.
    CompileError(String),
    Accepted(SuiteRun, Option<Caveat>),
    Failed(SuiteRun, Box<Failure>),
}

pub struct Failure {
    /// The case that failed first.
    pub case: Origin,
    pub witness: Witness,
    pub costs: Costs,
    pub finding: Finding,
    pub first_contact: Option<FirstContact>,
    /// What the solution did on every grid that it failed, and on all but the largest of the rest.
    pub tried: Vec<Observation>,
    /// Where a grid of one cell failed.
    pub single_cell: Option<SingleCell>,
    pub location: Location,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SingleCell {
    /// It is the witness, and every larger case passed.
    Only,
    /// The witness is the smallest of the other grids that fail.
    Too,
}

/// What is known of why the witness fails.
pub enum Finding {
    /// The program gets every example right in this other format.
    InputFormat(Format),
    /// It ran out of time, or slowly out of memory, on a grid too large for that to prove a hang.
    TooSlow,
    /// The witness fails only after these grids, in the same process.
    KeepsState(Vec<Grid>),
    /// The same, for want of a first value in a variable.
    Unset(Vec<Grid>),
    /// The witness passed when it was run again.
    Inconsistent,
    /// It was not compared with the known mistakes.
    Undiagnosed,
    Mistake(Evidence),
    /// A mistake that has no model, or that only the code showed.
    Observed(MistakeId),
    /// With what its failures have in common.
    NoKnownMistake(Vec<Pattern>),
}

/// The cost tables of a witness.
#[derive(Clone, Default)]
pub struct Costs {
    /// `None` for a problem that has no cost matrix.
    pub truth: Option<Matrix>,
    /// The solution's own table, or else that of the mistake named.
    pub compared: Option<(TableSource, Comparison)>,
    /// Whether those came off a frontier, for want of a table.
    pub are_from_frontier: bool,
    /// Why the solution's own is not there.
    pub doubt: Option<TableDoubt>,
    /// Where there is no cost matrix: what the solution holds in place of the problem's working.
    pub own_working: Option<Matrix>,
    /// Where the witness is too large to follow: how often the code enters each cell of a small grid.
    pub repetition: Option<Repetition>,
}

/// What the code itself shows of a failure.
#[derive(Default)]
pub struct Location {
    /// The way to the file from the user's folder, for a report that gives places as `file:line`.
    pub file: Option<String>,
    /// That of an edit which passed, and then that which the recording blames.
    pub clues: Vec<Clue>,
    /// What the run did, on a line that may be right.
    pub account: Option<Clue>,
    /// What leads from the first clue to the first wrong cell.
    pub sequel: Option<Clue>,
    /// Another line on which an edit is as likely, and gets every small grid right too.
    pub rival: Option<usize>,
    pub search: SearchEnd,
    /// Whether an edit has shown that the first clue is not the only fault.
    pub more_remain: bool,
    /// Whether copies ran without the code's printing.
    pub is_silenced: bool,
    /// Whether a copy with probes did just what the solution does on the witness.
    pub is_recorded: bool,
}

/// What came of the search for an edit.
#[derive(Default)]
pub enum SearchEnd {
    /// It was not asked for, or no small edit could help.
    #[default]
    NotTried,
    Found(Fix),
    NoneFound,
    OutOfTime,
    /// With the reason, and what to do about it.
    CouldNotRun(String),
}

impl Location {
    pub fn fix(&self) -> Option<&Fix> {
        if let SearchEnd::Found(fix) = &self.search { Some(fix) } else { None }
    }
}

/// The part of a report that is settled, while the rest is still being worked out.
#[derive(Clone, Copy)]
pub struct Preview<'a> {
    pub seed: u64,
    pub run: &'a SuiteRun,
    /// From the answers alone.
    pub failure: &'a Failure,
    /// Once they are known, with whether the witness was recorded.
    pub costs: Option<(&'a Costs, bool)>,
}

impl Report {
    pub fn new(seed: u64, judgement: Judgement) -> Report {
        let (work, replay) = (Work::NotCounted, Err(NotRecorded::NotTried));
        Report { seed, judgement, remarks: Vec::new(), work, growth: None, replay }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.judgement {
            Judgement::CompileError(_) => Verdict::CompileError,
            Judgement::Accepted(..) => Verdict::Accepted,
            Judgement::Failed(_, failure) => failure.verdict(),
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.judgement.failure()
    }

    pub fn mistakes(&self) -> &[MistakeId] {
        self.failure().map_or(&[], |failure| failure.finding.mistakes())
    }
}

impl Judgement {
    pub fn failure(&self) -> Option<&Failure> {
        if let Judgement::Failed(_, failure) = self { Some(failure) } else { None }
    }
}

impl Failure {
    pub fn verdict(&self) -> Verdict {
        match self.witness.fault {
            Fault::WrongAnswer | Fault::WrongMatrix => Verdict::WrongAnswer,
            Fault::MissingMatrix | Fault::BadOutput => Verdict::BadOutput,
            Fault::Crash => Verdict::RuntimeError,
            Fault::TimeLimit => Verdict::TimeLimit,
            Fault::MemoryLimit => Verdict::MemoryLimit,
            Fault::OutputLimit => Verdict::OutputLimit,
        }
    }
}

impl Costs {
    pub fn are_the_models(&self) -> bool {
        matches!(self.compared, Some((TableSource::Model, _)))
    }
}

impl Finding {
    /// Whether the failure comes and goes on one grid.
    pub fn is_erratic(&self) -> bool {
        matches!(self, Finding::KeepsState(_) | Finding::Inconsistent)
    }

    /// Those that fit, the likeliest first.
    pub fn mistakes(&self) -> &[MistakeId] {
        match self {
            Finding::Mistake(evidence) => &evidence.mistakes,
            Finding::Observed(id) => std::slice::from_ref(id),
            Finding::KeepsState(_) => &[MistakeId::StateBetweenCalls],
            Finding::Unset(_) => &[MistakeId::Uninitialised],
            _ => &[],
        }
    }

    /// Grids that must run first for the witness to fail.
    pub fn preceding(&self) -> &[Grid] {
        if let Finding::KeepsState(grids) | Finding::Unset(grids) = self { grids } else { &[] }
    }
}
