//! The built program, used as a user would use it.

#[path = "../programs/corpus.rs"]
mod corpus;
mod drill;
mod history;
mod practice;
mod samples;
mod sandbox;
mod terminal;
mod trace;
