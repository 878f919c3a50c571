//! Writing grids as programs read them, and tables as JSON and TOML hold them.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Cost, Grid, Matrix, Table};

/// How a grid is written to a solution's standard input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// A line "ROWS COLS", then one line a row, values separated by spaces
    #[default]
    Plain,
    /// One line: [[1,2],[4,3]]
    Leetcode,
}

impl Format {
    pub fn other(self) -> Format {
        match self {
            Format::Plain => Format::Leetcode,
            Format::Leetcode => Format::Plain,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Format::Plain => "plain",
            Format::Leetcode => "leetcode",
        }
    }
}

impl Grid {
    /// The grid on one line, without a line end: `[[1,2],[4,3]]`.
    pub fn literal(&self) -> String {
        serde_json::to_string(self).expect("rows of integers are valid JSON")
    }

    /// The whole of a solution's input, last line end included.
    pub fn to_text(&self, format: Format) -> String {
        if format == Format::Leetcode {
            return self.literal() + "\n";
        }
        let mut text = format!("{} {}\n", self.size().rows, self.size().cols);
        let mut digits = itoa::Buffer::new();
        for row in self.rows() {
            for &value in row {
                text.push_str(digits.format(value));
                text.push(' ');
            }
            text.pop();
            text.push('\n');
        }
        text
    }
}

impl<T: Serialize> Serialize for Table<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

fn rectangular<T, E: Error>(rows: Vec<Vec<T>>) -> Result<Table<T>, E> {
    let width = rows.first().map_or(0, Vec::len);
    if let Some(row) = rows.iter().position(|row| row.len() != width) {
        let (number, length) = (row + 1, super::read::values(rows[row].len()));
        return Err(E::custom(format!(
            "row {number} has {length}, but the rows above have {width}"
        )));
    }
    Table::from_rows(rows)
        .ok_or_else(|| E::custom("there are no values; write rows such as [[1, 2], [4, 3]]"))
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Grid, D::Error> {
        rectangular(Vec::deserialize(deserializer)?)
    }
}

/// TOML has no null, so a negative value also stands for a cell without a cost.
impl<'de> Deserialize<'de> for Matrix {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Matrix, D::Error> {
        let table = rectangular::<Option<Cost>, D::Error>(Vec::deserialize(deserializer)?)?;
        Ok(table.map(|cost| cost.filter(|&cost| cost >= 0)))
    }
}
