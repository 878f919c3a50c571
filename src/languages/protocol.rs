//! What passes between gridcoach and a driver.
//!
//! A request is a line `ROWS COLS TABLE COUNT INTEGERS...` and then the rows. `TABLE` is 1 if a cost
//! table is wanted, and the `COUNT` integers are the method's arguments after the grid. A character
//! is sent as its code point; a driver is told what its cells are when it is built or started.
//!
//! The driver answers on standard output, among whatever the solution prints, with records: a mark,
//! a kind, a space, some text and a line end.

use crate::grid::{Cost, Grid, Matrix, Size, tables_in};

const MARK: &str = "\x1egridcoach ";
/// A thread of the solution's may go on printing after the last record, but not this much at once.
const TAIL: usize = 8 << 10;

#[derive(Debug, PartialEq)]
pub enum Record {
    /// The solution is loaded.
    Ready,
    /// A cost table, as rows in brackets.
    Table(String),
    /// Why no table is given.
    Doubt(String),
    /// Rows of the table are one and the same list.
    Shared,
    /// The answer that follows was a whole number, but not of an integer type.
    Float,
    Answer(Cost),
    /// What the method returned in place of an integer.
    Returned(String),
    /// The exception that it threw.
    Crash(String),
    Memory,
    /// What the solution needs and cannot have here, which is no fault of its logic.
    Lacks(String),
}

pub fn request(grid: &Grid, wants_table: bool) -> String {
    let (mut text, mut digits) = (String::new(), itoa::Buffer::new());
    let counts = [grid.size().rows, grid.size().cols, wants_table.into(), grid.parameters.len()];
    let integers = grid.parameters.iter().map(|&(_, value)| value);
    let header = Vec::from_iter(counts.map(|count| count as i64).into_iter().chain(integers));
    for line in [header.as_slice()].into_iter().chain(grid.rows()) {
        for &value in line {
            text.push_str(digits.format(value));
            text.push(' ');
        }
        text.pop();
        text.push('\n');
    }
    text
}

/// Whether the driver has said its last about the request in hand.
pub fn is_complete(stdout: &[u8]) -> bool {
    let tail = String::from_utf8_lossy(&stdout[stdout.len().saturating_sub(TAIL)..]);
    split(&tail).1.iter().any(|record| {
        !matches!(record, Record::Table(_) | Record::Doubt(_) | Record::Shared | Record::Float)
    })
}

/// Separates what the solution printed from the driver's records.
pub fn split(stdout: &str) -> (String, Vec<Record>) {
    let mut pieces = stdout.split(MARK);
    let mut printed = pieces.next().unwrap_or_default().to_owned();
    let mut records = Vec::new();
    for (line, rest) in pieces.filter_map(|piece| piece.split_once('\n')) {
        printed += rest;
        let (kind, text) = line.split_once(' ').unwrap_or((line, ""));
        let text = text.trim().to_owned();
        records.extend(match kind {
            "ready" => Some(Record::Ready),
            "table" => Some(Record::Table(text)),
            "doubt" => Some(Record::Doubt(text)),
            "answer" => Some(text.parse().map_or(Record::Returned(text), Record::Answer)),
            "returned" => Some(Record::Returned(text)),
            "crash" => Some(Record::Crash(text)),
            "shared" => Some(Record::Shared),
            "float" => Some(Record::Float),
            "memory" => Some(Record::Memory),
            "lacks" => Some(Record::Lacks(text)),
            _ => None,
        });
    }
    (printed, records)
}

/// The table in a record: rows of the grid's shape, or one row that holds every cell.
pub fn table(text: &str, size: Size) -> Result<Matrix, String> {
    let rows = text
        .split(']')
        .map(|row| row.split([',', ' ', '[']).filter(|word| !word.is_empty()).collect::<Vec<_>>());
    let rows: Vec<Vec<&str>> = rows.filter(|row| !row.is_empty()).collect();
    let is_flat = rows.len() == 1 && rows[0].len() == size.area();
    if !is_flat && (rows.len() != size.rows || rows.iter().any(|row| row.len() != size.cols)) {
        return Err(format!(
            "The table that you handed over is not {size}, as the grid is, so it is not shown."
        ));
    }
    let found = tables_in(&format!("[{}]", rows.concat().join(" ")), size).pop();
    found.ok_or_else(|| {
        "The table that you handed over holds more than whole numbers, so it is not shown."
            .to_owned()
    })
}
