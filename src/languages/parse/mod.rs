//! The one reading of a source text: its syntax tree, from which every other view of it is made.
//!
//! The compiler has the last word, so a tree with errors is used for whatever it does show.

pub mod marks;

use std::ops::Range;

use tree_sitter::{Node, Parser, Tree};

use super::Language;
use super::spec::lexicon::Role;

#[derive(Clone)]
pub struct Parsed {
    pub language: &'static Language,
    pub text: String,
    tree: Tree,
    /// Where each line but the first starts.
    line_starts: Vec<usize>,
}

impl Parsed {
    pub fn new(text: String, language: &'static Language) -> Parsed {
        let mut parser = Parser::new();
        parser.set_language(&language.grammar()).expect("the grammars suit the parser");
        let mut parse = |text: &[u8]| parser.parse(text, None).expect("nothing cancels the parser");
        let line_starts = text.match_indices('\n').map(|(at, _)| at + 1).collect();
        let mut parsed = Parsed { language, tree: parse(text.as_bytes()), text, line_starts };
        let misread = Vec::from_iter(parsed.tests_taken_for_types());
        if !misread.is_empty() {
            // The tree holds only places, and `>` binds as `<` does but opens nothing.
            let mut plain = parsed.text.clone().into_bytes();
            misread.into_iter().for_each(|at| plain[at] = b'>');
            parsed.tree = parse(&plain);
        }
        parsed
    }

    /// Where the grammar has taken the `<` of `r < 0 || r >= n` to open a template's arguments.
    fn tests_taken_for_types(&self) -> impl Iterator<Item = usize> {
        let joins = |node: Node| {
            let operator = node.child_by_field_name("operator");
            operator.is_some_and(|it| ["&&", "||", "and", "or"].contains(&it.kind()))
        };
        let kinds = &self.language.lexicon().kinds.type_arguments;
        let lists = self.nodes().filter(|it| kinds.has(it.kind()));
        lists.filter(move |it| it.named_child(0).is_some_and(joins)).map(|it| it.start_byte())
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    /// Each before its children. It does not recurse, so no depth of nesting is too much.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        let (mut cursor, mut is_done) = (self.tree.walk(), false);
        std::iter::from_fn(move || {
            let node = (!is_done).then(|| cursor.node())?;
            if !cursor.goto_first_child() {
                while !is_done && !cursor.goto_next_sibling() {
                    is_done = !cursor.goto_parent();
                }
            }
            Some(node)
        })
    }

    pub fn tokens(&self) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(|node| node.child_count() == 0 && !node.is_missing())
    }

    pub fn text_of(&self, node: Node) -> &str {
        self.text.get(node.byte_range()).unwrap_or_default()
    }

    /// The part that a node plays by its kind alone.
    pub fn role(&self, node: Node) -> Role {
        let roles = &self.language.lexicon().roles;
        roles.get(node.kind()).copied().filter(|_| node.is_named()).unwrap_or(Role::Other)
    }

    pub fn is_comment(&self, node: Node) -> bool {
        self.language.lexicon().kinds.comments.has(node.kind())
    }

    /// A keyword's kind is the keyword itself, which may be `string`.
    pub fn is_string(&self, node: Node) -> bool {
        node.is_named() && self.language.lexicon().kinds.strings.has(node.kind())
    }

    /// Counted from 1.
    pub fn line_at(&self, offset: usize) -> usize {
        1 + self.line_starts.partition_point(|&start| start <= offset)
    }
}

/// Whether a byte can be part of a name.
pub fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$'
}

/// Each name or number in a span of text.
pub fn words(text: &[u8], span: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut next = span.start;
    text[span].split(|&byte| byte.is_ascii() && !is_word(byte)).filter_map(move |word| {
        let start = next;
        next += word.len() + 1;
        (!word.is_empty()).then_some(start..start + word.len())
    })
}

/// A name in lower case and without underscores, as it is the same in every language.
pub fn plain(name: &str) -> String {
    name.to_lowercase().replace('_', "")
}
