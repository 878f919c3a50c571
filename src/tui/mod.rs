//! The full-screen interface.

mod aside;
mod conversation;
pub mod drill;
mod field;
mod frame;
mod paint;
mod paste;
pub mod replay;
mod screen;
pub mod trace;
mod transcript;

pub use conversation::{Conversation, Heard};
pub use screen::{Input, Screen};
