//! When a round's code is run, and on which grids first.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Submission;
use crate::grid::Grid;
use crate::languages::Language;

/// A larger grid may have failed by its time, which each save would wait for.
const QUICK_CELLS: usize = 81;

/// Why code is being run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    Examples,
    OwnGrid(Grid),
    /// A free run failed on this grid, and a hint about that is wanted.
    Inspection(Grid),
    Submission,
    /// Time is up, and the round may go on.
    Deadline,
    /// The round is ending.
    Closing,
}

impl Purpose {
    /// Whether code is to be run, on a problem that may have no judge.
    pub fn admits(&self, code: CodeStatus, has_judge: bool) -> Result<(), NotRun> {
        use CodeStatus::*;
        use Purpose::*;
        match (self, code) {
            (Examples | Submission, _) if !has_judge => Err(NotRun::NoJudge),
            _ if !has_judge => Err(NotRun::Needless),
            (Examples | Submission, NoFile) => Err(NotRun::NoFile),
            (Examples | Submission, Starter) => Err(NotRun::Starter),
            (OwnGrid(_) | Inspection(_), NoFile | Starter) => Err(NotRun::NothingSaved),
            (Deadline | Closing, NoFile | Starter | Submitted) => Err(NotRun::Needless),
            _ => Ok(()),
        }
    }

    /// Whether the result is a submission.
    pub fn counts(&self) -> bool {
        !matches!(self, Purpose::Examples | Purpose::OwnGrid(_) | Purpose::Inspection(_))
    }
}

/// Which code to run. It is the round's solution from then on.
#[derive(Clone)]
pub enum CodeSource {
    Current,
    File(String),
    Pasted(String, &'static Language),
}

impl CodeSource {
    /// From what follows a command such as `submit`.
    pub fn named(name: &str) -> CodeSource {
        if name.is_empty() { CodeSource::Current } else { CodeSource::File(name.into()) }
    }
}

#[derive(Clone)]
pub struct GradingRequest {
    pub purpose: Purpose,
    pub source: CodeSource,
    /// Grids to try before the suite.
    pub first: Vec<Grid>,
}

impl GradingRequest {
    /// Code that counts first meets the grids that it failed on, the latest first, and then those
    /// of earlier rounds. The examples come with the one that the last submission failed on.
    pub fn new(
        purpose: Purpose,
        source: CodeSource,
        earlier: &[Submission],
        older: &[Grid],
    ) -> GradingRequest {
        let failed = earlier.iter().rev().filter_map(|past| past.grid.as_ref()).chain(older);
        let first = match &purpose {
            Purpose::Inspection(grid) => vec![grid.clone()],
            Purpose::Examples => {
                let last = earlier.last().and_then(|it| it.grid.clone());
                Vec::from_iter(last.filter(|it| it.size().area() <= QUICK_CELLS))
            }
            _ => failed.filter(|_| purpose.counts()).unique().cloned().collect(),
        };
        GradingRequest { purpose, source, first }
    }
}

/// How the code stands when it is to be run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeStatus {
    NoFile,
    Starter,
    /// It has not changed since it was last submitted.
    Submitted,
    Changed,
}

/// Why code was not run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotRun {
    NoJudge,
    NoFile,
    Starter,
    /// A grid of the user's own came before any code.
    NothingSaved,
    /// Nobody asked, and there is nothing new, so nothing is said.
    Needless,
    Cancelled,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_code_that_was_asked_for_or_has_changed_is_run() {
        use CodeStatus::*;
        let statuses = [NoFile, Starter, Submitted, Changed];
        let (needless, unsaved) = (Err(NotRun::Needless), Err(NotRun::NothingSaved));
        let asked = [Err(NotRun::NoFile), Err(NotRun::Starter), Ok(()), Ok(())];
        let own_grid = Purpose::OwnGrid(serde_json::from_str("[[1]]").unwrap());
        for (purpose, expected, unjudged) in [
            (Purpose::Examples, asked, Err(NotRun::NoJudge)),
            (Purpose::Submission, asked, Err(NotRun::NoJudge)),
            (own_grid, [unsaved, unsaved, Ok(()), Ok(())], needless),
            (Purpose::Deadline, [needless, needless, needless, Ok(())], needless),
            (Purpose::Closing, [needless, needless, needless, Ok(())], needless),
        ] {
            assert_eq!(statuses.map(|code| purpose.admits(code, true)), expected, "{purpose:?}");
            assert_eq!(purpose.admits(Changed, false), unjudged, "{purpose:?}");
        }
    }
}
