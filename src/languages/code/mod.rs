//! A solution's statements and expressions, in terms that are the same for every language.
//!
//! This tree is what the judge records and edits. It knows syntax and scopes, and nothing of types.

mod lower;
mod names;
mod part;
mod places;
mod revision;
mod weave;

use std::ops::Range;

pub use super::spec::lexicon::{Meaning, Phrases, Role};
pub use revision::Revision;
pub use weave::{Addition, Tag, Weave};

use super::Language;
use super::parse::Parsed;
use super::spec::lexicon::{Lexicon, Traits, Words};
use super::spec::template::Values;

pub struct Code {
    pub text: String,
    parsed: Parsed,
    /// Each before its children; the first is the whole file.
    nodes: Vec<PartData>,
    names: names::Names,
    /// Whether the statements outside any function are part of each run.
    pub is_program: bool,
}

struct PartData {
    role: Role,
    span: Range<usize>,
    /// What the grammar calls its place in its parent, or nothing.
    field: &'static str,
    /// Whether it is a name that is declared here.
    binds: bool,
    line: usize,
    parent: Option<usize>,
    children: Vec<usize>,
    /// Just past its last descendant.
    end: usize,
}

#[derive(Clone, Copy)]
pub struct Part<'c> {
    pub code: &'c Code,
    pub id: usize,
}

impl PartialEq for Part<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Code {
    pub fn new(text: String, language: &'static Language, is_program: bool) -> Code {
        Code::of(Parsed::new(text, language), is_program)
    }

    pub(super) fn of(parsed: Parsed, is_program: bool) -> Code {
        let (text, nodes) = (parsed.text.clone(), lower::lower(&parsed));
        let mut code = Code { text, parsed, nodes, names: Default::default(), is_program };
        code.names = names::Names::of(&code);
        code
    }

    /// Other text in the same language and form.
    pub fn with_text(&self, text: String) -> Code {
        Code::new(text, self.parsed.language, self.is_program)
    }

    /// Whether other text is no worse to the grammar than this is.
    pub fn still_parses(&self, text: String) -> bool {
        let root = self.parsed.root();
        root.has_error() || !Parsed::new(text, self.parsed.language).root().has_error()
    }

    /// The statements that only print.
    pub fn printing(&self) -> impl Iterator<Item = Part<'_>> {
        let (prints, words) = (&self.parsed.language.description.syntax.prints, self.words());
        let has_effect = move |part: Part| {
            let name = part.calls_plainly();
            matches!(part.role(), Role::Step | Role::Function | Role::Assign)
                || self.function_named(part.calls()).is_some()
                || words.pops.has(&name)
        };
        self.statements().filter(move |it| {
            let opening = it.text().split_inclusive(['(', '<']).next().unwrap_or_default();
            it.is(Role::Simple) && prints.is_in(opening) && !it.descendants().any(has_effect)
        })
    }

    /// A class in which those do nothing. `None` if it has none.
    pub fn without_printing(&self) -> Option<Code> {
        let nothing = if self.traits().indents { "pass" } else { ";" };
        let mut text = self.text.clone();
        for statement in Vec::from_iter(self.printing()).into_iter().rev() {
            let blank = |byte: u8| if byte == b'\n' { '\n' } else { ' ' };
            let rest = String::from_iter(statement.text().bytes().skip(nothing.len()).map(blank));
            // What it prints must still be used somewhere.
            let never = [("test", &*self.phrases().no), ("then", statement.text())];
            let silent = match self.traits().refuses_unused {
                true => spell(&self.phrases().guard, &never),
                false => format!("{nothing}{rest}"),
            };
            text.replace_range(statement.span(), &silent);
        }
        (text != self.text && !self.is_program).then(|| self.with_text(text))
    }

    pub(super) fn lexicon(&self) -> &'static Lexicon {
        self.parsed.language.lexicon()
    }

    pub fn words(&self) -> &'static Words {
        &self.lexicon().words
    }

    pub fn traits(&self) -> &'static Traits {
        &self.lexicon().traits
    }

    pub fn phrases(&self) -> &'static Phrases {
        &self.lexicon().phrases
    }

    pub fn is_quick_to_build(&self) -> bool {
        self.traits().lone_builds >= 20
    }

    /// Whether an edit of the wrong type may be taken for the right one, and the rest be refused.
    pub fn infers_types(&self) -> bool {
        self.lexicon().weaving.settle.is_some()
    }

    /// Whether the compiler would refuse a write to a variable.
    pub fn is_immutable(&self, name: &str) -> bool {
        let is_there = |sign: &String| self.text.contains(&spell(sign, &[("a", name)]));
        self.phrases().mutable.as_ref().is_some_and(|signs| !signs.iter().any(is_there))
    }

    /// The edits that are particular to the language, each with what it does.
    pub fn remedies(&self) -> Vec<(Range<usize>, String, Meaning)> {
        let mut found = Vec::new();
        for remedy in self.lexicon().remedy.iter().filter(|it| !it.unless.is_in(&self.text)) {
            for groups in remedy.find.regex().captures_iter(self.text.as_bytes()) {
                let mut to = Vec::new();
                groups.expand(remedy.to.as_bytes(), &mut to);
                let span = groups.name("edited").unwrap_or(groups.get_match()).range();
                found.push((span, String::from_utf8_lossy(&to).into_owned(), remedy.means));
            }
        }
        found
    }

    pub fn part(&self, id: usize) -> Part<'_> {
        Part { code: self, id }
    }

    pub fn all(&self, role: Role) -> impl Iterator<Item = Part<'_>> {
        self.part(0).within(role)
    }

    /// The statements that run for each grid, and that code can be put before.
    pub fn statements(&self) -> impl Iterator<Item = Part<'_>> {
        self.part(0).descendants().filter(|part| part.is_statement() && part.runs())
    }

    /// The smallest part that holds the whole span.
    pub fn covering(&self, span: &Range<usize>) -> Part<'_> {
        let holds = |part: &Part| part.span().start <= span.start && span.end <= part.span().end;
        let inward = std::iter::successors(Some(self.part(0)), |part| part.children().find(holds));
        inward.last().unwrap_or(self.part(0))
    }

    /// Counted from 1.
    pub fn line_at(&self, offset: usize) -> usize {
        self.parsed.line_at(offset)
    }

    /// The text from the start of its line to an offset.
    fn lead_up_to(&self, offset: usize) -> &str {
        self.text[..offset].rsplit('\n').next().unwrap_or_default()
    }
}

/// Fills a template of a [`Phrases`].
pub fn spell(template: &str, parts: &[(&str, &str)]) -> String {
    parts.iter().fold(Values::default(), |all, (name, part)| all.with(name, *part)).fill(template)
}
