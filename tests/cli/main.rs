//! The built program, used as a user would use it.

mod bank;
mod check;
mod conduct;
#[path = "../programs/corpus.rs"]
mod corpus;
mod drill;
mod generate;
mod grade;
mod history;
mod input;
mod manual;
mod practice;
mod samples;
mod sandbox;
mod solve;
mod terminal;
mod trace;
