//! The `--html` flag, for every command that has it.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, bail};

use super::output;
use crate::solver::Target;
use crate::store::files;
use crate::text::{MEBIBYTE, read_text_file};
use crate::view::{Listing, Page, html};

#[derive(clap::Args, Clone, Default)]
pub struct HtmlFlag {
    /// Write a page to send: one new file, which needs no network
    #[arg(long = "html", id = "html", value_name = "FILE")]
    pub file: Option<PathBuf>,
}

impl HtmlFlag {
    pub fn is_given(&self) -> bool {
        self.file.is_some()
    }

    /// To call before any slow work.
    pub fn check(&self) -> anyhow::Result<()> {
        self.file.as_deref().map_or(Ok(()), |path| check_new(path, "--html"))
    }

    /// Does nothing without the flag. If the name has been taken since `check`, it is numbered.
    pub fn write(&self, page: impl FnOnce() -> Page) -> anyhow::Result<()> {
        let Some(wanted) = &self.file else { return Ok(()) };
        let path = files::create_beside(wanted, &html::document(&page())).with_context(|| {
            format!(
                "{}: cannot write the page; give --html a place you can write to",
                wanted.display()
            )
        })?;
        output::note(&format!("The page is in {}", path.display()));
        Ok(())
    }
}

pub fn check_new(path: &Path, flag: &str) -> anyhow::Result<()> {
    if path.symlink_metadata().is_ok() {
        bail!("{} already exists, and was left as it is; give {flag} a new name", path.display());
    }
    if !std::path::absolute(path)?.parent().is_some_and(|folder| folder.is_dir()) {
        bail!("the folder for {} does not exist; make it first", path.display());
    }
    Ok(())
}

/// A solution's code as it now stands, if it is a source file.
pub fn listing(target: &Target) -> Option<Listing> {
    // Reading a named pipe would leave nothing to grade.
    let file = target.source_file().filter(|file| file.is_file())?;
    let language = match target {
        Target::Source(_, language) => Some(*language),
        _ => crate::languages::of_file(file),
    };
    Some(Listing::new(&read_text_file(file, MEBIBYTE).ok()?, language.map(|it| it.name)))
}
