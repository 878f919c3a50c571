//! What the shape of the code says of it. A library's function is known by its name, and the user's
//! by what it does.

mod cells;
mod methods;
mod oddities;
mod statements;
mod tables;

pub use cells::*;
pub use methods::*;
pub use oddities::*;
pub use statements::*;
pub use tables::*;
