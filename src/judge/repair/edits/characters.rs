//! Edits of characters: one for another, one that is taken for its number, or a digit that lacks
//! its quotes or should not have them.

use super::Edits;
use crate::languages::code::{Part, Role, spell};

impl Edits<'_> {
    /// For a grid of numbers, a digit without its quotes.
    pub(super) fn unquoted(&mut self, part: Part) {
        if let [b'\'' | b'"', digit @ b'0'..=b'9', _] = *part.text().as_bytes() {
            self.replace(4, part, char::from(digit));
        }
    }

    /// `all` are the problem's characters.
    pub(super) fn characters(&mut self, part: Part, all: &str) {
        // Among many letters none means anything, and one for another only hides a mark.
        if all.len() > 10 {
            return;
        }
        let is_copied = part.field() == "right"
            && part.parent().is_some_and(|it| it.operator().ends_with('=') && it.is(Role::Assign));
        if is_copied && part.subscripts().1.len() == 2 && self.is_grid(part.subscripts().0.text()) {
            self.replace(11, part, spell(&self.code.phrases().digit, &[("a", part.text())]));
        }
        match *part.text().as_bytes() {
            [quote @ (b'\'' | b'"'), _, end] | [quote @ (b'\'' | b'"'), end] if end == quote => {
                let quote = char::from(quote);
                all.chars()
                    .for_each(|other| self.replace(8, part, format!("{quote}{other}{quote}")));
            }
            [digit] if part.is(Role::Number) && all.contains(char::from(digit)) => {
                let is_beside_a_cell = |it: Part| it.children().any(|own| own.is(Role::Index));
                if !part.is_in(Role::Index) && part.parent().is_some_and(is_beside_a_cell) {
                    self.replace(8, part, format!("'{}'", char::from(digit)));
                }
            }
            _ => {}
        }
    }
}
