//! Noticing that a round's source file has been saved.

use std::path::PathBuf;

use crate::store::{FileVersion, SolutionFile};

#[derive(Default)]
pub struct Saves {
    file: Option<PathBuf>,
    /// The version that needs no run.
    known: Option<FileVersion>,
    last_seen: Option<FileVersion>,
}

impl Saves {
    pub fn know(&mut self, solution: &SolutionFile, version: FileVersion) {
        (self.file, self.known) = (solution.file.clone(), Some(version));
    }

    /// True once for each new version, when it has stood for two looks: an editor saves in steps.
    pub fn is_new(&mut self, solution: &SolutionFile) -> bool {
        if solution.language().is_none() {
            return false;
        }
        let version = solution.version();
        let has_stood = self.last_seen.replace(version.clone()).as_ref() == Some(&version);
        let is_same_file = self.file == solution.file;
        let is_written = version.code.is_some() && !solution.is_untouched(&version);
        let is_new =
            is_same_file && has_stood && is_written && self.known.as_ref() != Some(&version);
        if is_new || !is_same_file {
            self.know(solution, version);
        }
        is_new
    }
}
