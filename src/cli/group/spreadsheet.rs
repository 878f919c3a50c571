//! The file that `--csv` writes.

use std::io::{self, ErrorKind};
use std::path::Path;

use anyhow::{Result, anyhow};

use crate::cli::output;
use crate::judge::Group;
use crate::store::files;
use crate::view;

/// Fails now, before any grading, if the file could not be written afterwards.
pub fn check(path: &Path) -> Result<()> {
    let tried = files::create(path, "").and_then(|()| std::fs::remove_file(path));
    tried.map_err(|error| refusal(path, &error))
}

pub fn write(path: &Path, group: &Group) -> Result<()> {
    files::create(path, &view::group::csv(group)?).map_err(|error| refusal(path, &error))?;
    output::note(&format!("Wrote {}", path.display()));
    Ok(())
}

fn refusal(path: &Path, error: &io::Error) -> anyhow::Error {
    let name = path.display();
    match error.kind() {
        ErrorKind::AlreadyExists => {
            anyhow!("{name} already exists, and is never overwritten; give --csv another name")
        }
        ErrorKind::NotFound => {
            anyhow!(
                "cannot write {name}: its folder does not exist; create it, or give --csv another name"
            )
        }
        _ => anyhow!("cannot write {name} ({error}); give --csv another name"),
    }
}
