//! The full-screen interface.

pub mod drill;
mod paint;
mod screen;
pub mod trace;

pub use paint::{draw_page, rule, styled};
pub use screen::{Input, Screen};
