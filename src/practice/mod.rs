//! Rounds and drills as state machines, with no clock or terminal inside; and their history.

pub mod candidate;
pub mod drill;
pub mod history;
pub mod interview;
pub mod listening;
pub mod round;
pub mod schedule;
pub mod timetable;
