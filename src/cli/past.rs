//! The user's history file, as every command reads it and adds to it.

use super::{home, output};
use crate::practice::history::{self, Attempt, History};

/// Lines that had to be passed over are noted on standard error.
pub fn read() -> anyhow::Result<History> {
    read_noting(&mut output::note)
}

/// For a session, which runs even without its history.
pub fn read_or_warn(mut warn: impl FnMut(&str)) -> History {
    let history = read_noting(&mut warn);
    history.inspect_err(|error| warn(&format!("warning: {error:#}"))).unwrap_or_default()
}

fn read_noting(note: &mut impl FnMut(&str)) -> anyhow::Result<History> {
    let history = History::read(&home::data()?)?;
    history.warnings().iter().for_each(|warning| note(&format!("warning: {warning}")));
    Ok(history)
}

/// Adds an attempt, or gives the warning to show.
pub fn record(attempt: &Attempt) -> Result<(), String> {
    let appended = home::data().and_then(|folder| Ok(history::append(&folder, attempt)?));
    appended.map_err(|error| format!("warning: {error:#}"))
}
