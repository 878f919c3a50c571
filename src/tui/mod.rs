//! The full-screen interface.

pub mod drill;
pub mod trace;
