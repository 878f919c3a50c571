//! What half-finished code lacks. Each finding is a fact of its text, and never a guess at its intent.

use std::sync::LazyLock;

use regex::Regex;

use super::frontier::{self, Skeleton};
use super::syntax::Attempted;
use crate::languages::Language;
use crate::languages::code::{Code, Part, Role};
use crate::problems::Problem;

/// Nobody writes more in an interview.
const LONGEST: usize = 100_000;

/// What can be told of code without running it.
#[derive(Debug, Default)]
pub struct Sketch {
    /// In the order of their lines.
    pub omissions: Vec<Omission>,
    pub skeleton: Option<Skeleton>,
}

#[derive(Debug)]
pub struct Omission {
    pub line: usize,
    /// The text of that line.
    pub code: String,
    pub lack: Lack,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Lack {
    /// From here on there are this many more opening brackets than closing ones.
    Brackets(usize),
    /// The grammar cannot read from here to this line.
    Syntax(usize),
    /// The problem's method, by its name, has no `return`.
    Return(String),
    LoopBody,
    BranchBody,
    FunctionBody,
    /// Its author marked it as still to be written.
    Placeholder,
    /// Nothing is ever taken off this frontier.
    Pop(String),
    /// Nothing is put on this frontier once the search has begun.
    Push(String),
}

impl Sketch {
    pub fn of(text: &str, language: &'static Language, problem: &dyn Problem) -> Sketch {
        if text.len() > LONGEST {
            return Sketch::default();
        }
        let parse = Attempted::new(text, language);
        let code = Code::new(parse.text.clone(), language, false);
        let lines: Vec<&str> = text.trim_end().lines().collect();
        let mut found = Vec::from_iter(placeholders(&parse));
        if let Some(&line) = parse.unclosed.first() {
            found.push((line, Lack::Brackets(parse.unclosed.len())));
        }
        found.extend(no_return(&parse, &code, &language.method_name(problem)));
        match parse.first_error() {
            // The brackets that were added may be what does not parse, and macros can hide any syntax.
            Some(_) if !parse.unclosed.is_empty() || text.contains("#define") => {}
            Some(error) => {
                let last = lines.len();
                found.push((last.min(*error.start()), Lack::Syntax(last.min(*error.end()))));
            }
            // A tree with errors may have lost the statements that these would miss.
            None => found.extend(empty_bodies(&code).chain(frontier::omissions(&code))),
        }
        found.sort_by_key(|(line, _)| *line);
        let omission = |(line, lack): (usize, Lack)| {
            Some(Omission { line, code: lines.get(line.checked_sub(1)?)?.trim().into(), lack })
        };
        let omissions = found.into_iter().filter_map(omission).collect();
        Sketch { omissions, skeleton: Skeleton::of(&parse, &code) }
    }
}

fn placeholders(parse: &Attempted) -> impl Iterator<Item = (usize, Lack)> {
    static REMARK: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\b(?:TODO|FIXME)\b|^\W*(?i:todo|fixme)\b|^[/#* ]*(?:\.\.\.|…)[/* ]*$")
            .expect("the pattern is sound")
    });
    let marks = parse.nodes().filter(|&node| {
        let text = parse.text_of(node);
        match node.kind() {
            "macro_invocation" => text.starts_with("todo!") || text.starts_with("unimplemented!"),
            "raise_statement" | "throw_statement" => text.contains("NotImplemented"),
            kind => kind.ends_with("comment") && node.is_extra() && REMARK.is_match(text.trim()),
        }
    });
    marks.map(|node| (node.start_position().row + 1, Lack::Placeholder))
}

fn no_return(parse: &Attempted, code: &Code, method: &str) -> Option<(usize, Lack)> {
    let has_tails = parse.language.lexicon().traits.has_tails;
    let returns_within = |start: usize, end: usize| {
        let mut tokens = parse.tokens().filter(|it| (start..end).contains(&it.start_byte()));
        tokens.any(|token| parse.text_of(token) == "return")
    };
    let function = code.function_named(method).filter(|_| parse.damage() == 0);
    let line = match function.zip(function.and_then(Part::body)) {
        Some((function, body)) => {
            let gives_nothing = |last: Part| {
                matches!(last.role(), Role::Declaration | Role::Simple)
                    && last.text().ends_with(';')
                    || last.is(Role::Loop) && !last.text().starts_with("loop")
            };
            let may_have_tail = has_tails && !body.children().next_back().is_none_or(gives_nothing);
            let returns = returns_within(body.span().start, body.span().end);
            (body.is(Role::Block) && !may_have_tail && !returns).then(|| function.line())?
        }
        // With no tree to go by, only a text with no `return` at all is sure to lack it.
        None => {
            let name = parse.tokens().find(|&token| parse.text_of(token) == method)?;
            let has_short_form = has_tails || parse.text.contains("=>");
            let is_sure = parse.damage() > 0 && !has_short_form && !parse.text.contains("return");
            is_sure.then(|| name.start_position().row + 1)?
        }
    };
    Some((line, Lack::Return(method.into())))
}

fn empty_bodies(code: &Code) -> impl Iterator<Item = (usize, Lack)> {
    // A constructor, or a function that nothing calls, may well be empty in finished code.
    let is_called = |name: &str| {
        name.starts_with(char::is_lowercase) && code.all(Role::Call).any(|it| it.calls() == name)
    };
    code.part(0).descendants().filter_map(move |part| {
        let lack = match part.role() {
            Role::Loop => Lack::LoopBody,
            Role::Branch if part.child("alternative").is_none() => Lack::BranchBody,
            Role::Function if is_called(part.name()) => Lack::FunctionBody,
            _ => return None,
        };
        let body = part.body().filter(|body| body.is(Role::Block))?;
        let is_empty = body.children().all(|it| ["pass", "...", ";"].contains(&it.text()));
        is_empty.then(|| (part.line(), lack))
    })
}
