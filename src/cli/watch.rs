//! `grade --watch`: grading a file again each time it is saved.

use std::path::Path;

use super::Status;
use crate::grid::Grid;
use crate::judge::Report;

/// `grade` prints its report, having tried the grids that it is given first.
pub fn run(
    _file: &Path,
    _grade: &dyn Fn(&[Grid]) -> anyhow::Result<Report>,
) -> anyhow::Result<Status> {
    anyhow::bail!("--watch is not built yet")
}
