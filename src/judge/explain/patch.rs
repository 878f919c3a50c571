//! An edited copy of the code, held against the original line by line.

use std::ops::Range;

use similar::{DiffOp, DiffTag, TextDiff};

use crate::languages::code::Code;

pub struct Patch {
    /// The code as it is built.
    pub text: String,
    /// The user's lines that are changed, or that follow what is added; the likeliest fault first.
    pub lines: Vec<usize>,
    pub adds_lines: bool,
    /// For each of its lines, the user's line that it was.
    origins: Vec<Option<usize>>,
}

impl Patch {
    /// `first` is the line to put first, if it is one of them.
    pub fn new(old: &str, text: String, first: usize) -> Patch {
        let (mut lines, mut origins) = (Vec::new(), Vec::new());
        for change in TextDiff::from_lines(old, &text).ops() {
            let (tag, old, new) = change.as_tag_tuple();
            origins.extend(
                (0..new.len()).map(|place| (place < old.len()).then_some(old.start + place + 1)),
            );
            if tag != DiffTag::Equal {
                lines.extend(old.start + 1..=old.end.max(old.start + 1));
            }
        }
        lines.sort_by_key(|line| line.abs_diff(first));
        let adds_lines = text.lines().count() > old.lines().count();
        Patch { text, lines, adds_lines, origins }
    }

    /// The text with each of its changes taken back in turn, if it has several.
    pub fn with_one_change_less(&self, old: &str) -> Vec<String> {
        let diff = TextDiff::from_lines(old, &self.text);
        let changes = diff.ops().iter().filter(|it| it.tag() != DiffTag::Equal);
        let without = |change: &DiffOp| {
            let (new, old) = (diff.new_slices(), diff.old_slices());
            let Range { start, end } = change.new_range();
            [&new[..start], &old[change.old_range()], &new[end..]].concat().concat()
        };
        changes.map(without).filter(|it| it != old).collect()
    }

    /// The line of code to show for a statement that is added, and whether that goes after it. The
    /// line that follows may be blank, or belong to an outer block.
    pub fn beside_the_gap(&self, old: &Code) -> Option<(usize, bool)> {
        let (&gap, new) = (self.lines.first()?, Vec::from_iter(self.text.lines()));
        let is_added = |&at: &usize| {
            self.origins[at].is_none()
                && self.origins[..at].iter().flatten().last() == Some(&(gap - 1))
        };
        let depth = |line: &str| line.len() - line.trim_start().len();
        let added = depth(new[(0..new.len()).find(is_added)?]);
        let is_code = |line: &str| !line.is_empty() && !old.words().line_comments.has(line);
        let lines = (1..).zip(old.text.lines()).filter(|it| is_code(it.1.trim()));
        let (before, after): (Vec<_>, Vec<_>) = lines.partition(|it| it.0 < gap);
        match after.first() {
            Some(&(line, text)) if depth(text) >= added => Some((line, false)),
            _ => Some((before.last()?.0, true)),
        }
    }

    /// If all that it does to its first line is to change its indentation: whether that grows.
    pub fn indents(&self, old: &Code) -> Option<bool> {
        let line = *self.lines.first().filter(|_| old.traits().indents && !self.adds_lines)?;
        let new = self.origins.iter().position(|it| *it == Some(line))?;
        let (old, new) = (old.text.lines().nth(line - 1)?, self.text.lines().nth(new)?);
        (old != new && old.trim() == new.trim()).then_some(new.len() > old.len())
    }

    pub fn old_line(&self, line: usize) -> Option<usize> {
        *self.origins.get(line - 1)?
    }
}
