//! One change to a solution's text, and the text that results.

use std::ops::Range;

use super::{Code, Part, Role};

/// A statement is given by its id, and new code has no indentation.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Revision {
    Replace(Range<usize>, String),
    Before(usize, String),
    After(usize, String),
    Delete(usize),
}

impl Revision {
    /// The new code.
    pub fn written(&self) -> &str {
        match self {
            Revision::Replace(_, new) | Revision::Before(_, new) | Revision::After(_, new) => new,
            Revision::Delete(_) => "",
        }
    }
}

impl Code {
    /// The change as a span and what takes its place, laid out as a person would.
    pub fn splice(&self, change: &Revision) -> (Range<usize>, String) {
        match change {
            Revision::Replace(span, new) => (span.clone(), new.clone()),
            Revision::Before(id, new) => {
                let (statement, start) = (self.part(*id), self.part(*id).span().start);
                (start..start, format!("{new}{}", statement.separator()))
            }
            Revision::After(id, new) => {
                let statement = self.part(*id);
                let end = match statement.is_alone() {
                    true => statement.span().end + statement.rest_of_line().len(),
                    false => statement.span().end,
                };
                (end..end, format!("{}{new}", statement.separator()))
            }
            Revision::Delete(id) => {
                let (statement, Range { start, end }) = (self.part(*id), self.part(*id).span());
                let has_company = statement
                    .parent()
                    .is_some_and(|it| it.is(Role::Block) && it.children().count() > 1);
                let nothing = &self.phrases().nothing;
                match statement.is_alone()
                    && has_company
                    && statement.rest_of_line().trim().is_empty()
                {
                    // With the break before it, so that new code can follow the block that it ends.
                    true => {
                        let from = (start - statement.lead().len()).saturating_sub(1);
                        (from..end + statement.rest_of_line().len(), String::new())
                    }
                    false if statement.is_in(Role::Block) => (start..end, nothing.clone()),
                    false => (start..end, "{}".into()),
                }
            }
        }
    }

    /// The splices in order; `None` if two overlap.
    pub fn splices(&self, changes: &[Revision]) -> Option<Vec<(Range<usize>, String)>> {
        let mut all: Vec<_> = changes.iter().map(|change| self.splice(change)).collect();
        all.sort_by_key(|(span, _)| (span.start, span.end));
        all.windows(2).all(|pair| pair[0].0.end <= pair[1].0.start).then_some(all)
    }

    pub fn changed(&self, changes: &[Revision]) -> Option<String> {
        let mut text = self.text.clone();
        for (span, new) in self.splices(changes)?.into_iter().rev() {
            text.replace_range(span, &new);
        }
        Some(text)
    }

    /// The line that a change alters, or that follows what it adds.
    pub fn line_of(&self, change: &Revision) -> usize {
        match change {
            Revision::Replace(span, _) => self.line_at(span.start),
            Revision::Before(id, _) | Revision::Delete(id) => self.part(*id).line(),
            Revision::After(id, _) => {
                let statement = self.part(*id);
                self.line_at(statement.span().end) + usize::from(statement.is_alone())
            }
        }
    }

    /// The part that a change is made to, or beside.
    pub fn site(&self, change: &Revision) -> Part<'_> {
        match change {
            Revision::Replace(span, _) => self.covering(span),
            Revision::Before(id, _) | Revision::After(id, _) | Revision::Delete(id) => {
                self.part(*id)
            }
        }
    }
}

impl<'c> Part<'c> {
    /// Its text after some changes within it.
    pub fn revised(self, changes: &[Revision]) -> Option<String> {
        let mut text = self.text().to_owned();
        for (span, new) in self.code.splices(changes)?.into_iter().rev() {
            let start = span.start.checked_sub(self.span().start)?;
            text.get(start..start + span.len())?;
            text.replace_range(start..start + span.len(), &new);
        }
        Some(text)
    }

    /// What stands before it on its line.
    pub fn lead(self) -> &'c str {
        self.code.lead_up_to(self.span().start)
    }

    pub(super) fn starts_its_line(self) -> bool {
        self.lead().trim().is_empty()
    }

    fn rest_of_line(self) -> &'c str {
        self.code.text[self.span().end..].split('\n').next().unwrap_or_default()
    }

    /// Whether no other code shares its lines.
    fn is_alone(self) -> bool {
        let rest = self.rest_of_line().trim();
        self.starts_its_line()
            && (rest.is_empty() || self.code.lexicon().words.line_comments.has(rest))
    }

    /// Whether another statement can be put beside it.
    pub fn has_room_beside(self) -> bool {
        let needs_a_line = self.code.lexicon().traits.indents || self.code.phrases().end.is_empty();
        self.is_statement() && self.is_in(Role::Block) && (self.is_alone() || !needs_a_line)
    }

    fn separator(self) -> String {
        match self.is_alone() {
            true => format!("\n{}", self.lead()),
            false => " ".into(),
        }
    }
}
