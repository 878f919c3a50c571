//! The history file: adding a line without risk to the others, and reading whatever is sound.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Seek, SeekFrom, Write};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::attempt::VERSION;
use super::{Attempt, History, Summary};

const FILE_NAME: &str = "history.jsonl";
/// Every record opens so, and nothing inside one can: a quote in a string is escaped.
const OPENING: &[u8] = br#"{"version":"#;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Debug, thiserror::Error)]
pub enum HistoryError {
    #[error("{}: cannot read the history ({cause}); check the file, or set GRIDCOACH_HOME to another folder", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("{}: this attempt was not recorded ({cause}); earlier ones are safe. Free some space, or set GRIDCOACH_HOME to a folder you can write to", path.display())]
    Write { path: PathBuf, cause: io::Error },
}

/// Adds a record to the history in `folder`, making both if need be. Any number of processes may do
/// so at once. A record replaces, for every reader, any earlier one of the same session.
pub fn append(folder: &Path, attempt: &Attempt) -> Result<(), HistoryError> {
    let path = folder.join(FILE_NAME);
    let write = || {
        fs::create_dir_all(folder)?;
        let mut file = File::options().read(true).append(true).create(true).open(&path)?;
        let mut last = [b'\n'];
        if let Some(end) = file.metadata()?.len().checked_sub(1) {
            file.read_exact_at(&mut last, end)?;
        }
        let mut line = if last == [b'\n'] { Vec::new() } else { vec![b'\n'] };
        serde_json::to_writer(&mut line, attempt)?;
        line.push(b'\n');
        // One write in append mode lands whole and after all others, so no lock is needed.
        file.write_all(&line)?;
        file.sync_data()
    };
    write().map_err(|cause| HistoryError::Write { path, cause })
}

impl History {
    /// The history in `folder`; empty if there is none yet. Damaged lines and those of a newer
    /// version are passed over, and reported by [`History::warnings`].
    pub fn read(folder: &Path) -> Result<History, HistoryError> {
        let mut history = History { path: folder.join(FILE_NAME), ..History::default() };
        match File::open(&history.path).and_then(|file| history.scan(file)) {
            Err(cause) if cause.kind() != ErrorKind::NotFound => Err(history.unreadable(cause)),
            _ => Ok(history),
        }
    }

    /// The whole record behind a summary.
    pub fn attempt(&self, summary: &Summary) -> Result<Attempt, HistoryError> {
        let read = || {
            let mut file = File::open(&self.path)?;
            file.seek(SeekFrom::Start(summary.offset))?;
            let mut json = serde_json::Deserializer::from_reader(BufReader::new(file));
            Ok(Attempt::deserialize(&mut json)?)
        };
        read().map_err(|cause| self.unreadable(cause))
    }

    fn unreadable(&self, cause: io::Error) -> HistoryError {
        HistoryError::Read { path: self.path.clone(), cause }
    }

    fn scan(&mut self, file: File) -> io::Result<()> {
        let mut reader = BufReader::with_capacity(1 << 16, file);
        let mut places = HashMap::new();
        let (mut line, mut offset, mut number) = (Vec::new(), 0, 0);
        while reader.read_until(b'\n', &mut line)? > 0 {
            number += 1;
            let start = if line.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
            let mut take = |from: usize, to: usize| {
                self.take(&line[from..to], offset + from as u64, &mut places)
            };
            if !take(start, line.len()) {
                // A record that was written just as another was torn shares its line.
                let mut cuts = vec![start];
                cuts.extend((start + 1..line.len()).filter(|&at| line[at..].starts_with(OPENING)));
                cuts.push(line.len());
                if cuts.windows(2).filter(|cut| !take(cut[0], cut[1])).count() > 0 {
                    self.damaged.push(number);
                }
            }
            offset += line.len() as u64;
            line.clear();
        }
        Ok(())
    }

    /// Takes in one record; false if the text is not one. `places` holds each session's index.
    fn take(&mut self, text: &[u8], offset: u64, places: &mut HashMap<String, usize>) -> bool {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        match serde_json::from_slice::<Summary>(text) {
            Ok(summary) if summary.version <= VERSION => {
                let next = self.summaries.len();
                let place = match summary.session.as_str() {
                    "" => next,
                    session => *places.entry(session.into()).or_insert(next),
                };
                let summary = Summary { number: place + 1, offset, ..summary };
                match self.summaries.get_mut(place) {
                    Some(earlier) => *earlier = summary,
                    None => self.summaries.push(summary),
                }
            }
            _ => match serde_json::from_slice(text) {
                Ok(Versioned { version }) if version > VERSION.into() => self.newer += 1,
                _ => return text.trim_ascii().is_empty(),
            },
        }
        true
    }
}
