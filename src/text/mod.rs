//! Finding files and reading them as text, whichever editor saved them.

mod folders;
pub mod hash;
mod numbers;

use std::fs::File;
use std::io::ErrorKind::{InvalidFilename, NotFound};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub use folders::{from_here, without_folders};
pub use numbers::numbers_in;

pub const MEBIBYTE: u64 = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("{name}: there is no such file; check the name and the folder you are in")]
    Missing { name: String },
    #[error("{name}: this is a folder; name a file in it")]
    Folder { name: String },
    #[error("{name}: larger than the limit of {} MiB; check that this is the file you meant", limit / MEBIBYTE)]
    TooLarge { name: String, limit: u64 },
    #[error(
        "{name}: this is not a text file; save it as plain text in UTF-8 (from a spreadsheet, as CSV)"
    )]
    Binary { name: String },
    #[error("{name}: cannot be read ({cause}); check the file and its permissions")]
    Unreadable { name: String, cause: io::Error },
}

/// Follows a file's name.
pub const NOT_UTF8: &str = "is not UTF-8, so some of it was misread; in your editor, choose Save As with the encoding UTF-8";

/// With `\n` line ends and no byte-order mark.
pub struct Decoded {
    pub text: String,
    /// Whether some bytes meant nothing, and were replaced.
    pub is_lossy: bool,
}

/// Reads a text file of at most `limit` bytes.
pub fn read_text_file(path: &Path, limit: u64) -> Result<String, FileError> {
    Ok(read_saved(path, limit)?.text)
}

/// The same, for a caller that reports bytes which were replaced.
pub fn read_saved(path: &Path, limit: u64) -> Result<Decoded, FileError> {
    let name = path.display().to_string();
    if path.is_dir() {
        return Err(FileError::Folder { name });
    }
    let file = match File::open(path) {
        Ok(file) => file,
        Err(cause) if matches!(cause.kind(), NotFound | InvalidFilename) => {
            return Err(FileError::Missing { name });
        }
        Err(cause) => return Err(FileError::Unreadable { name, cause }),
    };
    match file.metadata() {
        Ok(metadata) if metadata.len() > limit => Err(FileError::TooLarge { name, limit }),
        _ => read_text(file, &name, limit),
    }
}

/// Reads at most `limit` bytes of text from a stream that messages call `name`.
pub fn read_text(stream: impl Read, name: &str, limit: u64) -> Result<Decoded, FileError> {
    let name = name.to_owned();
    let mut bytes = Vec::new();
    if let Err(cause) = stream.take(limit + 1).read_to_end(&mut bytes) {
        return Err(FileError::Unreadable { name, cause });
    }
    if bytes.len() as u64 > limit {
        return Err(FileError::TooLarge { name, limit });
    }
    let read = decode(&bytes);
    if read.text.contains('\0') { Err(FileError::Binary { name }) } else { Ok(read) }
}

/// From UTF-8, or whatever a byte-order mark says.
pub fn decode(bytes: &[u8]) -> Decoded {
    let (text, _, is_lossy) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    Decoded { text, is_lossy }
}

/// What a program printed, with `\n` line ends on every system.
pub fn printed(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace("\r\n", "\n")
}

/// The files with this extension, in any letter case, sorted by name.
pub fn files_ending(folder: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    // Hidden files are editors' locks and macOS's `._` copies.
    let visible = folder
        .read_dir()?
        .flatten()
        .filter(|file| !file.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<PathBuf> = visible.map(|file| file.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)));
    paths.sort();
    Ok(paths)
}
