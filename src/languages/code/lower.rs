//! From a grammar's own syntax tree to the common one.

use std::ops::Range;

use tree_sitter::Node;

use super::{PartData, Role};
use crate::languages::parse::{Parsed, words};
use crate::languages::spec::lexicon::Lexicon;

/// No real solution nests deeper, and what does must not exhaust the stack.
const DEEPEST: usize = 100;

pub fn lower(parsed: &Parsed) -> Vec<PartData> {
    let mut lowering = Lowering { parsed, lexicon: parsed.language.lexicon(), nodes: Vec::new() };
    lowering.add(parsed.root(), Position { parent: None, field: "", binds: false, depth: 0 });
    lowering.nodes[0].span = 0..parsed.text.len();
    lowering.nodes
}

struct Lowering<'a> {
    parsed: &'a Parsed,
    lexicon: &'a Lexicon,
    nodes: Vec<PartData>,
}

#[derive(Clone, Copy)]
struct Position {
    parent: Option<usize>,
    field: &'static str,
    /// Whether a name here is being declared.
    binds: bool,
    depth: usize,
}

impl Lowering<'_> {
    fn role_of(&self, node: Node) -> Role {
        let (roles, text) = (&self.lexicon.roles, self.parsed.text_of(node));
        let by_path = node.parent().and_then(|parent| {
            let path = format!("{}>{}", parent.kind(), node.kind());
            roles.get(&path).or_else(|| roles.get(&format!("{}>{path}", parent.parent()?.kind())))
        });
        let only = node.named_child(0).filter(|_| node.named_child_count() == 1);
        match by_path.copied().unwrap_or_else(|| self.parsed.role(node)) {
            Role::Unary
                if ["++", "--"].iter().any(|it| text.starts_with(it) || text.ends_with(it)) =>
            {
                Role::Step
            }
            Role::Unary
                if text.starts_with('-')
                    && only.is_some_and(|only| self.role_of(only) == Role::Number) =>
            {
                Role::Number
            }
            role => role,
        }
    }

    fn push(&mut self, role: Role, span: Range<usize>, at: Position) -> usize {
        let (id, line) = (self.nodes.len(), self.parsed.line_at(span.start));
        let Position { parent, field, .. } = at;
        let binds = at.binds && role == Role::Name;
        self.nodes.push(PartData {
            role,
            span,
            field,
            binds,
            line,
            parent,
            children: Vec::new(),
            end: id + 1,
        });
        parent.into_iter().for_each(|parent| self.nodes[parent].children.push(id));
        id
    }

    fn add(&mut self, mut node: Node, mut at: Position) {
        let (span, mut role) = (node.byte_range(), self.role_of(node));
        let outer = at.parent.map(|parent| self.nodes[parent].role);
        // Where `if` is an expression, the statement that holds it is that.
        if let Some(inner) = node.named_child(0).filter(|_| role == Role::Simple)
            && let own @ (Role::Branch | Role::Loop | Role::Return | Role::Jump) =
                self.role_of(inner)
        {
            (node, role) = (inner, own);
        }
        let Lexicon { kinds, traits, .. } = self.lexicon;
        match role {
            Role::Ignored => return,
            _ if self.parsed.is_comment(node) => return,
            _ if at.depth > DEEPEST => return,
            _ if kinds.type_fields.has(at.field) && outer != Some(Role::Index) => {
                return self.add_sizes(node, at);
            }
            Role::Spliced => return self.add_children(node, at, true),
            Role::Name | Role::Number
                if kinds.member_fields.has(at.field)
                    || (!at.binds && at.field == "name")
                    || (at.field == "key" && !traits.evaluates_keys) =>
            {
                role = Role::Field
            }
            _ => {}
        }
        if outer == Some(Role::Loop) && at.field.is_empty() && role != Role::Block {
            at.field = "condition";
        }
        let is_tail = traits.has_tails
            && node.next_named_sibling().is_none_or(|next| next.is_extra())
            && !matches!(role, Role::Other | Role::Block | Role::Function | Role::Declarator)
            && !matches!(role, Role::Simple | Role::Declaration | Role::Branch | Role::Loop)
            && !matches!(role, Role::Return | Role::Jump);
        let wrapper = match role {
            _ if outer != Some(Role::Block) => None,
            Role::Assign | Role::Step => Some(self.push(Role::Simple, span.clone(), at)),
            _ => is_tail.then(|| self.push(Role::Tail, span.clone(), at)),
        };
        let id = self.push(role, span.clone(), Position { parent: wrapper.or(at.parent), ..at });
        let inside = Position { parent: Some(id), field: "", depth: at.depth + 1, ..at };
        match role {
            Role::Tokens => self.add_words(span, Position { binds: false, ..inside }),
            Role::Number | Role::Name | Role::Field | Role::Truth => {}
            _ => self.add_children(node, inside, false),
        }
        let end = self.nodes.len();
        wrapper.into_iter().chain([id]).for_each(|id| self.nodes[id].end = end);
    }

    /// A type is no part of the tree, but the sizes in that of a new array are, and so is a type that is
    /// defined there with methods of its own.
    fn add_sizes(&mut self, node: Node, at: Position) {
        let inside = Position { field: "", binds: false, depth: at.depth + 1, ..at };
        let has_methods = node.child_by_field_name("body").is_some_and(|body| {
            body.named_children(&mut body.walk()).any(|it| self.role_of(it) == Role::Function)
        });
        if has_methods
            || self.lexicon.kinds.array_sizes.has(node.kind()) && node.named_child_count() > 0
        {
            self.add(node, inside);
        } else if at.depth < DEEPEST {
            node.named_children(&mut node.walk()).for_each(|child| self.add_sizes(child, inside));
        }
    }

    fn add_children(&mut self, node: Node, at: Position, is_spliced: bool) {
        let outer = at.parent.map_or(Role::Other, |parent| self.nodes[parent].role);
        let mut cursor = node.walk();
        let mut has_more = cursor.goto_first_child();
        while has_more {
            let own = cursor.field_name().unwrap_or_default();
            let field =
                if is_spliced && !at.field.is_empty() && own != "type" { at.field } else { own };
            let is_target =
                matches!(field, "name" | "declarator" | "pattern" | "left" | "parameter");
            let binds = match outer {
                _ if matches!(field, "value" | "size" | "right") => false,
                Role::Pattern => true,
                Role::Declaration | Role::Declarator | Role::Loop | Role::Function => is_target,
                Role::Assign => {
                    is_target && self.lexicon.kinds.binding_assignments.has(node.kind())
                }
                Role::Block | Role::Index | Role::Member => false,
                _ => at.binds,
            };
            if cursor.node().is_named() {
                self.add(cursor.node(), Position { field, binds, ..at });
            }
            has_more = cursor.goto_next_sibling();
        }
    }

    fn add_words(&mut self, span: Range<usize>, at: Position) {
        let text = self.parsed.text.as_bytes();
        for word in words(text, span) {
            let role = match (&text[..word.start], &text[word.clone()]) {
                (lead @ [.., b'.' | b':'], _) if !lead.ends_with(b"..") => Role::Field,
                (_, b"true" | b"false") => Role::Truth,
                (_, [b'0'..=b'9', ..]) => Role::Number,
                _ => Role::Name,
            };
            self.push(role, word, at);
        }
    }
}
