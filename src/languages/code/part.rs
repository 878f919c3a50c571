//! Moving about the tree, and reading its statements and expressions.

use std::ops::Range;

use super::{Part, PartData, Role};

impl<'c> Part<'c> {
    fn data(self) -> &'c PartData {
        &self.code.nodes[self.id]
    }

    pub fn role(self) -> Role {
        self.data().role
    }

    pub fn is(self, role: Role) -> bool {
        self.role() == role
    }

    pub fn span(self) -> Range<usize> {
        self.data().span.clone()
    }

    pub fn text(self) -> &'c str {
        &self.code.text[self.span()]
    }

    pub fn field(self) -> &'static str {
        self.data().field
    }

    pub fn binds(self) -> bool {
        self.data().binds
    }

    pub fn line(self) -> usize {
        self.data().line
    }

    pub fn parent(self) -> Option<Part<'c>> {
        Some(self.code.part(self.data().parent?))
    }

    pub fn is_in(self, role: Role) -> bool {
        self.parent().is_some_and(|parent| parent.is(role))
    }

    pub fn children(self) -> impl DoubleEndedIterator<Item = Part<'c>> + Clone {
        self.data().children.iter().map(move |&id| self.code.part(id))
    }

    pub fn first(self) -> Option<Part<'c>> {
        self.children().next()
    }

    pub fn child(self, field: &str) -> Option<Part<'c>> {
        self.children().find(|child| child.field() == field)
    }

    /// From itself outwards.
    pub fn ancestors(self) -> impl Iterator<Item = Part<'c>> {
        std::iter::successors(Some(self), |part| part.parent())
    }

    /// Itself and all that it holds, in order.
    pub fn descendants(self) -> impl Iterator<Item = Part<'c>> + Clone {
        (self.id..self.data().end).map(move |id| self.code.part(id))
    }

    /// How many parts it is made of, itself included.
    pub fn size(self) -> usize {
        self.data().end - self.id
    }

    pub fn within(self, role: Role) -> impl Iterator<Item = Part<'c>> + Clone {
        self.descendants().filter(move |part| part.is(role))
    }

    pub fn holds(self, other: Part) -> bool {
        (self.id..self.data().end).contains(&other.id)
    }

    /// What a statement itself evaluates: its parts outside any body or nested function.
    pub fn head(self) -> Vec<Part<'c>> {
        let (mut parts, mut id) = (vec![self], self.id + 1);
        while id < self.data().end {
            let part = self.code.part(id);
            let is_apart = matches!(part.role(), Role::Function | Role::Block) || part.is_body();
            parts.extend((!is_apart).then_some(part));
            id = if is_apart { part.data().end } else { id + 1 };
        }
        parts
    }

    pub(super) fn is_body(self) -> bool {
        matches!(self.field(), "body" | "consequence" | "alternative")
            && (self.is_in(Role::Branch) || self.is_in(Role::Loop))
    }

    /// What a function runs, a loop repeats, or a branch runs when its test holds.
    pub fn body(self) -> Option<Part<'c>> {
        let named = self.child("body").or(self.child("consequence"));
        named.or(self.children().find(|child| child.is(Role::Block)))
    }

    /// A body's statements, with or without braces.
    pub fn contents(self) -> Vec<Part<'c>> {
        if self.is(Role::Block) { self.children().collect() } else { vec![self] }
    }

    fn has_statement_role(self) -> bool {
        use Role::*;
        matches!(self.role(), Simple | Declaration | Return | Jump | Branch | Loop | Tail)
    }

    pub fn is_statement(self) -> bool {
        let has_braces = !self.code.lexicon().traits.indents;
        self.has_statement_role() && (self.is_in(Role::Block) || (has_braces && self.is_body()))
    }

    /// The statement whose head it is in, or the function whose parameter it is.
    pub fn statement(self) -> Option<Part<'c>> {
        let is_own = |part: &Part| matches!(part.role(), Role::Branch | Role::Loop);
        let has_body = |part: &Part| {
            part.is(Role::Function) && part.body().is_some_and(|it| it.is(Role::Block))
        };
        self.ancestors().find(|part| part.is_statement() || is_own(part) || has_body(part))
    }

    pub fn function(self) -> Option<Part<'c>> {
        self.ancestors().find(|part| part.is(Role::Function))
    }

    /// The outermost function that holds it, or else the file.
    pub fn unit(self) -> Part<'c> {
        self.ancestors().filter(|part| part.is(Role::Function)).last().unwrap_or(self.code.part(0))
    }

    /// The loops round it within its own function, innermost first.
    pub fn loops(self) -> impl Iterator<Item = Part<'c>> {
        let inside = self.ancestors().skip(1).take_while(|part| !part.is(Role::Function));
        inside.filter(|part| part.is(Role::Loop))
    }

    /// Whether it is run for each grid, and not once when the file is loaded.
    pub fn runs(self) -> bool {
        self.function().is_some() || (self.code.is_program && self.code.part(0).is(Role::Block))
    }

    /// Each operator between two of its children, with where it is.
    pub fn operators(self) -> Vec<(Range<usize>, &'c str)> {
        let between = |(left, right): (Part, Part)| {
            let gap = &self.code.text[left.span().end..right.span().start];
            let start = left.span().end + gap.len() - gap.trim_start().len();
            (start..start + gap.trim().len(), gap.trim())
        };
        self.children().zip(self.children().skip(1)).map(between).collect()
    }

    /// The first operator of a unary or binary expression, or that of an assignment.
    pub fn operator(self) -> &'c str {
        match (self.role(), self.first()) {
            (Role::Unary, Some(operand)) => {
                self.code.text[self.span().start..operand.span().start].trim()
            }
            (Role::Assign, _) => {
                let place = self.children().filter(|child| child.field() == "left").count();
                self.operators().get(place.max(1) - 1).map_or("", |found| found.1)
            }
            _ => self.operators().first().map_or("", |found| found.1),
        }
    }

    /// Without brackets and casts round it.
    pub fn bare(self) -> Part<'c> {
        match self.first() {
            Some(inner) if matches!(self.role(), Role::Group | Role::Cast) => inner.bare(),
            _ => self,
        }
    }

    pub fn number(self) -> Option<i64> {
        let text = self.bare().is(Role::Number).then(|| self.bare().text())?;
        let text = text.replace(['_', '\'', ' '], "").to_lowercase();
        if let Some(hex) = text.strip_prefix("0x") {
            return i64::from_str_radix(hex.trim_end_matches(['l', 'u']), 16).ok();
        }
        let digits = text.split(['i', 'u', 'l', 'f', 'd', 'n']).next()?;
        digits.parse().ok().or_else(|| digits.parse::<f64>().ok().map(|real| real as i64))
    }

    /// The last word of what a call calls.
    pub fn callee(self) -> Option<Part<'c>> {
        let called = self.children().take_while(|child| child.field() != "arguments").last()?;
        let last = if called.is(Role::Member) { called.children().next_back()? } else { called };
        (self.is(Role::Call) && matches!(last.role(), Role::Name | Role::Field)).then_some(last)
    }

    pub fn calls(self) -> &'c str {
        self.callee().map_or("", Part::text)
    }

    /// The same as the lexicon's words for a frontier are written: in lower case, without underscores.
    pub fn calls_plainly(self) -> String {
        crate::languages::parse::plain(self.calls())
    }

    /// The object whose method a call calls.
    pub fn receiver(self) -> Option<Part<'c>> {
        let member = self.first().filter(|first| first.is(Role::Member)).and_then(Part::first);
        self.child("object").or(member).filter(|_| self.is(Role::Call))
    }

    pub fn arguments(self) -> Vec<Part<'c>> {
        self.children().filter(|child| child.field() == "arguments").collect()
    }

    /// What is subscripted, and every subscript: `a`, `i` and `j` in `a[i][j]`, `a[i, j]` or `a[(i, j)]`.
    pub fn subscripts(self) -> (Part<'c>, Vec<Part<'c>>) {
        let Some(base) = self.first().filter(|_| self.is(Role::Index)) else {
            return (self, Vec::new());
        };
        let (root, mut all) = base.bare().subscripts();
        for index in self.children().skip(1) {
            if index.is(Role::List) { all.extend(index.children()) } else { all.push(index) }
        }
        (root, all)
    }

    /// Whether it is subscripted, called, or has a member taken.
    pub fn is_base(self) -> bool {
        self.field() != "arguments"
            && self.parent().is_some_and(|parent| {
                matches!(parent.role(), Role::Index | Role::Member | Role::Call)
                    && parent.first() == Some(self)
            })
    }

    /// Whether it is a comparison, or made of them.
    pub fn is_test(self) -> bool {
        let bare = self.bare();
        let operator = bare.operator();
        match bare.role() {
            Role::Truth => true,
            Role::Unary => matches!(operator, "!" | "not"),
            Role::Binary => {
                !"+ - * / // % ** << >> & | ^".split(' ').any(|known| known == operator)
            }
            _ => false,
        }
    }
}
