//! A bank's own solution as the judge of its problem, trusted only while it agrees with the bank.

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use anyhow::{Result, anyhow};

use super::{Defined, Judging};
use crate::grid::{Answer, Grid};
use crate::problems::{HasOracle, Oracle, Problem};
use crate::process::lock;

/// Runs a reference. It does nothing until it is first asked.
pub trait Answerer: Send + Sync {
    /// With `alone`, in a process that has answered nothing else.
    fn answer(
        &self,
        problem: &dyn Problem,
        reference: &Reference,
        grid: &Grid,
        alone: bool,
    ) -> Result<Answer>;
}

/// An answer that the bank gives in an example.
#[derive(Clone)]
pub struct StatedAnswer {
    pub grid: Grid,
    pub answer: Answer,
    /// Its file and line.
    pub place: String,
}

pub struct Reference {
    pub path: PathBuf,
    text: String,
    answerer: Box<dyn Answerer>,
    stated: Mutex<Vec<StatedAnswer>>,
    has_agreed: AtomicBool,
}

impl Judging for Reference {
    fn constants(&self) -> Vec<i64> {
        crate::text::numbers_in(&self.text)
    }
}

impl HasOracle for Defined<Reference> {
    fn oracle(&self) -> Oracle<'_> {
        Oracle::Reference(&self.judge)
    }
}

impl Reference {
    pub fn new(path: PathBuf, text: String, answerer: Box<dyn Answerer>) -> Reference {
        Reference {
            path,
            text,
            answerer,
            stated: Mutex::default(),
            has_agreed: AtomicBool::new(false),
        }
    }

    /// It must give this answer before any other of its answers is believed.
    pub fn hold_to(&self, stated: StatedAnswer) {
        lock(&self.stated).push(stated);
    }

    pub fn stated(&self) -> Vec<StatedAnswer> {
        lock(&self.stated).clone()
    }

    /// `what` follows its name.
    pub fn fault(&self, what: &str) -> anyhow::Error {
        anyhow!("the bank is at fault: its reference {} {what}", self.path.display())
    }

    pub(in crate::problems) fn answer(&self, problem: &dyn Problem, grid: &Grid) -> Result<Answer> {
        if !self.has_agreed.load(SeqCst) {
            for StatedAnswer { grid, answer, place } in self.stated() {
                let own = self.answerer.answer(problem, self, &grid, false)?;
                if Some(&own) != problem.returns().normal(answer.clone()).as_ref() {
                    let (own, answer) = (own.brief(), answer.brief());
                    return Err(self.fault(&format!(
                        "answers {own} where the example at {place} says {answer}; correct one or the other"
                    )));
                }
            }
            self.has_agreed.store(true, SeqCst);
        }
        self.answerer.answer(problem, self, grid, false)
    }

    /// A reference that keeps state between grids, or is erratic, would fail right solutions.
    pub(in crate::problems) fn vouch(&self, problem: &dyn Problem, grid: &Grid) -> Result<()> {
        let (usual, alone) =
            (self.answer(problem, grid)?, self.answerer.answer(problem, self, grid, true)?);
        match usual == alone {
            true => Ok(()),
            false => Err(self.fault(&format!(
                "answered {} and then {} for {}; look in it for state that is kept from one call to the next", usual.brief(), alone.brief(),
                grid.brief()
            ))),
        }
    }
}
