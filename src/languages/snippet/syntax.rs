//! One grammar's attempt at a text, and how much of the text it could not place.

use std::ops::RangeInclusive;

use tree_sitter::{Node, Tree};

use crate::languages::Language;
use crate::languages::code::Role;
use crate::languages::source::tree::tree_in;

const BRACKETS: [(&str, &str); 3] = [("(", ")"), ("[", "]"), ("{", "}")];

pub struct Attempted {
    pub language: &'static Language,
    /// With a closing bracket added for each that was left open.
    pub text: String,
    /// The line of each bracket that was left open, outermost first.
    pub unclosed: Vec<usize>,
    tree: Tree,
}

impl Attempted {
    pub fn new(text: &str, language: &'static Language) -> Attempted {
        let text = format!("{}\n", text.trim_end());
        let tree = tree_in(language.name, &text);
        let mut parse = Attempted { language, text, unclosed: Vec::new(), tree };
        let open = parse.open_brackets().filter(|_| parse.tree.root_node().has_error());
        for &(pair, _) in open.iter().flatten().rev() {
            parse.text.extend([BRACKETS[pair].1, "\n"]);
        }
        parse.unclosed.extend(open.iter().flatten().map(|&(_, line)| line));
        if !parse.unclosed.is_empty() {
            parse.tree = tree_in(language.name, &parse.text);
        }
        parse
    }

    /// `None` where brackets cross, since adding some at the end would not mend that.
    fn open_brackets(&self) -> Option<Vec<(usize, usize)>> {
        let mut open = Vec::new();
        for token in self.tokens().filter(|token| !token.is_named()) {
            // A template's `${` is closed by a plain brace.
            let text = self.text_of(token).trim_start_matches('$');
            if let Some(pair) = BRACKETS.iter().position(|pair| pair.0 == text) {
                open.push((pair, token.start_position().row + 1));
            } else if let Some(pair) = BRACKETS.iter().position(|pair| pair.1 == text) {
                open.pop().filter(|last| last.0 == pair)?;
            }
        }
        Some(open)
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

    pub fn role(&self, node: Node) -> Role {
        let roles = &self.language.lexicon().roles;
        roles.get(node.kind()).copied().filter(|_| node.is_named()).unwrap_or(Role::Other)
    }

    /// The name of each function that has a name and a body. In C, with its parameters.
    pub fn function_names(&self) -> impl Iterator<Item = &str> {
        let functions = self.nodes().filter(|&node| self.role(node) == Role::Function);
        functions.filter_map(|function| {
            function.child_by_field_name("body")?;
            let field = |field| function.child_by_field_name(field);
            Some(self.text_of(field("name").or(field("declarator"))?))
        })
    }

    /// How many pieces the grammar had to skip or to make up.
    pub fn damage(&self) -> usize {
        let pieces = |node: Node| match node.is_error() {
            true => node.child_count().max(1),
            false => usize::from(node.is_missing()),
        };
        self.nodes().map(pieces).sum()
    }

    /// The lines of the first stretch that does not parse, counted from 1.
    pub fn first_error(&self) -> Option<RangeInclusive<usize>> {
        let error = self.nodes().find(|node| node.is_error() || node.is_missing())?;
        let (start, end) = (error.start_position(), error.end_position());
        Some(start.row + 1..=(end.row + usize::from(end.column > 0)).max(start.row + 1))
    }
}
