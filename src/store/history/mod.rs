//! The history file, one attempt a line: adding one without risk to the others, and reading
//! whatever is sound. Every error here is worth a warning, and none is a reason to stop a round.

mod attempt;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use itertools::Itertools;
use serde::de::DeserializeOwned;

pub use attempt::Attempt;
use attempt::{Skimmed, VERSION, WithGrids};

use super::json::Versioned;
use super::paths::HISTORY;
use crate::grid::Grid;
use crate::practice::history::{History, Summary};
use crate::process::{create_owner_only, lock_file, owner_only_file, patiently};

/// How many old failing grids a new attempt is tried on.
const GRIDS_TO_RETRY: usize = 20;
/// Nobody remembers a grid from further back.
const ROUNDS_TO_RECALL: usize = 200;
const LOCK_NAME: &str = "history.lock";
/// Every record opens so, and nothing inside one can: a quote in a string is escaped.
const OPENING: &[u8] = br#"{"version":"#;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Adds a record to the history in `folder`, making both if need be. Any number of processes may do
/// so at once. A record replaces, for every reader, any earlier one with the same id.
pub fn append(folder: &Path, attempt: &Attempt) -> Result<()> {
    let path = folder.join(HISTORY);
    let write = || -> io::Result<()> {
        create_owner_only(folder)?;
        // Writers take turns, since a record that is half written looks like one that was cut short.
        // A lock on the history itself would keep its readers out on Windows. Where the disk has no
        // locks, appending out of turn is better than losing the attempt.
        let _turn = lock_file(&folder.join(LOCK_NAME)).and_then(|file| file.lock().map(|()| file));
        let open = || owner_only_file().read(true).append(true).create(true).open(&path);
        let mut file = patiently(open)?;
        let mut last = [b'\n'];
        if file.seek(SeekFrom::End(-1)).is_ok() {
            file.read_exact(&mut last)?;
        }
        let mut line = if last == [b'\n'] { Vec::new() } else { vec![b'\n'] };
        serde_json::to_writer(&mut line, attempt)?;
        line.push(b'\n');
        file.write_all(&line)?;
        file.sync_data()
    };
    write().map_err(|cause| anyhow!("{}: this attempt was not recorded ({cause}); earlier ones are safe. Free some space, or set GRIDCOACH_HOME to a folder you can write to", path.display()))
}

/// What a history file held when it was read.
#[derive(Default)]
pub struct HistoryFile {
    pub history: History,
    path: PathBuf,
    /// Where each attempt's whole record starts, and its length.
    spans: Vec<(u64, usize)>,
    /// Line numbers, from 1, of records that were cut short or are not records at all.
    damaged: Vec<usize>,
    newer: usize,
}

impl HistoryFile {
    /// The history in `folder`; empty if there is none yet. Damaged lines and those of a newer
    /// version are passed over, and reported by [`HistoryFile::warnings`].
    pub fn read(folder: &Path) -> Result<HistoryFile> {
        let mut history = HistoryFile { path: folder.join(HISTORY), ..Default::default() };
        match File::open(&history.path).and_then(|file| history.scan(file)) {
            Err(cause) if cause.kind() != ErrorKind::NotFound => Err(history.unreadable(cause)),
            _ => Ok(history),
        }
    }

    /// The whole record behind a summary.
    pub fn attempt(&self, summary: &Summary) -> Result<Attempt> {
        self.record(summary)
    }

    fn record<T: DeserializeOwned>(&self, summary: &Summary) -> Result<T> {
        let (offset, length) = self.spans[summary.number - 1];
        let read = || {
            let (mut file, mut text) = (File::open(&self.path)?, vec![0; length]);
            file.seek(SeekFrom::Start(offset))?;
            file.read_exact(&mut text)?;
            Ok(serde_json::from_slice(&text)?)
        };
        read().map_err(|cause| self.unreadable(cause))
    }

    /// The distinct grids on which the user's own code for this problem has failed, newest first,
    /// and at most twenty. The file can be edited, so check that each is legal before judging by it.
    pub fn failing_grids(&self, problem: &str) -> Vec<Grid> {
        let failures =
            self.history.own().rev().filter(|past| past.problem == problem && past.has_grids);
        let attempts = failures.filter_map(|summary| self.record::<WithGrids>(summary).ok());
        let grids = attempts.flat_map(|attempt| attempt.failing_grids.into_iter().rev());
        grids.unique().take(GRIDS_TO_RETRY).collect()
    }

    /// The grids that the user's latest rounds of this problem set as exercises.
    pub fn set_grids(&self, problem: &str) -> Vec<Grid> {
        let rounds = self.history.own().rev().filter(|past| past.problem == problem);
        let attempts =
            rounds.take(ROUNDS_TO_RECALL).filter_map(|past| self.record::<WithGrids>(past).ok());
        attempts.flat_map(|attempt| attempt.set_grids).collect()
    }

    /// Sentences for standard error about the lines that were passed over; usually none.
    pub fn warnings(&self) -> Vec<String> {
        let path = self.path.display();
        let damaged = self.damaged.first().map(|first| match self.damaged.len() {
            1 => format!("{path}:{first}: skipped a line that is cut short or damaged"),
            lines => format!("{path}:{first}: skipped {lines} lines that are cut short or damaged"),
        });
        let damaged = damaged.map(|text| text + "; the other attempts are intact");
        let newer = (self.newer > 0).then(|| {
            let (count, noun) = (self.newer, if self.newer == 1 { "record" } else { "records" });
            format!("{path}: left {count} {noun} from a newer version intact; update gridcoach to see everything")
        });
        damaged.into_iter().chain(newer).collect()
    }

    fn unreadable(&self, cause: io::Error) -> anyhow::Error {
        let path = self.path.display();
        anyhow!(
            "{path}: cannot read the history ({cause}); check the file, or set GRIDCOACH_HOME to another folder"
        )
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

    /// Takes in one record; false if the text is not one. `places` holds each id's index.
    fn take(&mut self, text: &[u8], offset: u64, places: &mut HashMap<String, usize>) -> bool {
        match serde_json::from_slice::<Skimmed>(text) {
            Ok(record) if record.version <= VERSION => {
                let (all, next) = (&mut self.history.all, self.spans.len());
                let place = match record.id.as_str() {
                    "" => next,
                    id => *places.entry(id.into()).or_insert(next),
                };
                let span = (offset, text.len());
                if place == next {
                    all.push(record.summary(place + 1, offset));
                    self.spans.push(span);
                } else {
                    (all[place], self.spans[place]) = (record.summary(place + 1, offset), span);
                }
            }
            _ => match serde_json::from_slice::<Versioned<()>>(text) {
                Ok(record) if record.version > VERSION.into() => self.newer += 1,
                _ => return text.trim_ascii().is_empty(),
            },
        }
        true
    }
}
