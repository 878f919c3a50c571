//! The built program, used as a user would use it.

mod bank;
mod check;
mod conduct;
#[path = "../programs/corpus.rs"]
mod corpus;
mod docs;
mod drill;
mod generate;
mod grade;
mod history;
mod input;
mod layers;
mod manual;
mod practice;
mod samples;
mod sandbox;
mod solve;
mod terminal;
mod trace;
