//! Understanding a candidate's own words: a question, a plan, a complexity, an answer or a wish.

mod act;
mod answers;
mod classifier;
mod complexity;
mod method;
mod order;
mod phrase;
mod plan;
mod question;
mod regression;
mod talk;
mod terms;
mod words;

#[cfg(test)]
mod tests;

pub use crate::bank::Growth;
pub use act::{Act, Setting, prepare};
pub use answers::{Pick, is_on_topic, numbers, picked, points_made};
pub use complexity::{Bound, StatedCost};
pub use method::Wording;
pub use plan::StatedPlan;
pub use question::{Listener, Subject, Understood, questions_in};
pub use talk::{Phrase, Talk};

/// Nobody types a longer question or plan, so the rest of a longer line is not read.
pub const MOST_CHARACTERS: usize = 2000;

/// In lower case, without apostrophes, and with symbols as a keyboard has them.
fn plain(text: &str) -> String {
    let symbols = text.chars().take(MOST_CHARACTERS).filter(|symbol| !"'’`".contains(*symbol));
    let text = symbols.collect::<String>().to_lowercase();
    let raised = text.replace('²', "^2").replace('³', "^3").replace('⁴', "^4").replace('ⁿ', "^n");
    raised.replace('×', "x").replace('·', "*").replace('−', "-")
}

fn regex(pattern: &str) -> regex::Regex {
    // Word boundaries in Unicode are slow to build, and the patterns are all in ASCII.
    regex::Regex::new(&pattern.replace(r"\b", r"(?-u:\b)")).expect("the pattern is sound")
}
