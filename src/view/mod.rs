//! Results as styled text. Nothing here does I/O, and colour is applied last.

pub mod bank;
pub mod check;
pub mod diff;
pub mod doctor;
pub mod drill;
pub mod history;
pub mod interview;
pub mod panels;
pub mod progress;
pub mod report;
pub mod session;
pub mod solve;
mod text;
pub mod trace;

pub use text::{Line, Page, Tone, harmless, one_line};

/// `1 grid`, `2 grids`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `a`, `a and b`, `a, b and c`.
pub fn series(items: &[String], conjunction: &str) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// One word of a command that the user may paste into a shell.
pub fn shell_word(word: &str) -> String {
    match shlex::try_quote(word) {
        // Commas need no quotes, and lists such as right,left,down,up read better without.
        _ if !word.is_empty()
            && word
                .chars()
                .all(|symbol| symbol.is_ascii_alphanumeric() || "-_./,".contains(symbol)) =>
        {
            word.into()
        }
        Ok(quoted) => quoted.into_owned(),
        Err(_) => harmless(word),
    }
}
