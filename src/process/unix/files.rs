//! What Unix knows of a file.

use std::fs::{DirBuilder, Metadata};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};

pub fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.mode() & 0o111 != 0)
}

/// Something that differs after any save, even one that puts the old modification time back.
pub fn change_stamp(file: &Metadata) -> [i64; 5] {
    [file.ino() as i64, file.mtime(), file.mtime_nsec(), file.ctime(), file.ctime_nsec()]
}

/// Whether another program's hold on a file caused this, so that waiting may help.
pub fn is_in_use(_: &io::Error) -> bool {
    false
}

/// A folder as tools should be given it. They report it with its links resolved.
pub fn for_tools(folder: &Path) -> io::Result<PathBuf> {
    folder.canonicalize()
}

/// A lasting folder among the temporary files, which no other user could have filled.
pub fn private_folder(name: &str) -> Option<PathBuf> {
    let user = tempfile::tempfile().ok()?.metadata().ok()?.uid();
    let folder = std::env::temp_dir().join(format!("{name}-{user}"));
    let _ = DirBuilder::new().mode(0o700).create(&folder);
    let found = folder.symlink_metadata().ok()?;
    (found.is_dir() && found.uid() == user && found.mode() & 0o077 == 0).then_some(folder)
}
