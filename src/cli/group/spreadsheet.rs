//! The file that `--csv` writes.

use std::path::Path;

use anyhow::Result;

use crate::cli::{new_file, output};
use crate::judge::Group;
use crate::store::files;
use crate::view;

pub fn write(path: &Path, group: &Group) -> Result<()> {
    files::create(path, &view::group::csv(group)?)
        .map_err(|error| new_file::refusal(path, "--csv", &error))?;
    output::note(&format!("Wrote {}", path.display()));
    Ok(())
}
