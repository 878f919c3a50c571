//! Grids, their arguments and answers, and matrices: types, text forms and seeded sampling.

mod answer;
mod argument;
mod direction;
mod input;
mod layout;
mod parameters;
mod preamble;
mod printed;
mod read;
mod route;
mod sampler;
mod serial;
mod table;
mod typed;
mod value;
mod write;

pub use answer::{Answer, AnswerKind, Returns};
pub use argument::{Argument, ArgumentKind};
pub use direction::Direction;
pub use input::{Grid, character};
pub use printed::tables_in;
pub use read::{
    Dialect, Header, ReadError, Reading, Violation, line_and_column, read_grid, read_matrix,
};
pub use route::{Route, RouteShape, stairs};
pub use sampler::Sampler;
use serial::Rows;
pub use serial::{GridJson, Value};
pub use table::{Cell, Cost, Matrix, Size, Table};
pub use typed::PUNCTUATION;
pub use write::Format;

/// The largest grid that any command takes.
pub const MAX_CELLS: usize = 1_000_000;
/// The largest file that may hold one.
pub const MAX_GRID_BYTES: u64 = 32 * crate::text::MEBIBYTE;

#[cfg(test)]
mod tests;
