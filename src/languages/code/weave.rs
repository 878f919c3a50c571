//! A copy of a solution with probes in it, and with many edits behind one switch.
//!
//! The copy runs in a folder with two files. As each grid begins, it reads four numbers from
//! `control`: the edit to switch on, how many `at` probes it may pass before it must stop, and how
//! many items to show of a list and of a list within one. Unless the third is 0, it then adds a line
//! to `steps` for each probe: its number and, for `see`, the value. If the fourth is 0, `see` does
//! nothing. A value is written much as Rust's
//! `Debug` would, and a list may end with `..` and its whole length.
//!
//! Every addition has lines of its own, so a compiler's error says which one to leave out.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use super::{Code, Part, Revision, Role};
use crate::languages::spec::template::Values;

/// What a line of the copy belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tag {
    Probe(usize),
    Edit(usize),
    /// The original code of this part, among its edits.
    Host(usize),
}

pub enum Addition {
    Start,
    At(usize),
    /// A probe, and the id of the place that it shows.
    See(usize, usize),
    /// A statement that only this edit runs.
    Extra(usize, String),
    /// What follows this declaration, as it was written, in a branch that never runs. Where types are
    /// inferred, the user's own code then settles them before any edit can.
    Settle(usize),
}

/// Each map is by the id of a part.
#[derive(Default)]
pub struct Weave {
    pub before: BTreeMap<usize, Vec<Addition>>,
    pub after: BTreeMap<usize, Vec<Addition>>,
    /// At the start of the body of a function, a loop or a branch.
    pub entering: BTreeMap<usize, Vec<Addition>>,
    /// What each edit puts in place of a part.
    arms: BTreeMap<usize, Vec<(usize, String)>>,
}

impl Weave {
    /// Puts an edit behind the switch, and returns its hosts. `None` if it cannot be switched.
    pub fn add_edit(
        &mut self,
        code: &Code,
        number: usize,
        changes: &[Revision],
    ) -> Option<Vec<usize>> {
        let mut hosted: BTreeMap<usize, Vec<Revision>> = BTreeMap::new();
        for change in changes.iter().filter(|it| matches!(it, Revision::Replace(..))) {
            hosted.entry(host(code.site(change))?.id).or_default().push(change.clone());
        }
        if changes.iter().any(|change| !code.site(change).runs()) {
            return None;
        }
        let mut arms = Vec::new();
        for (&id, changes) in &hosted {
            arms.push((id, code.part(id).revised(changes)?));
        }
        for change in changes {
            let extra = |code: &String| Addition::Extra(number, code.clone());
            match change {
                Revision::Replace(..) => {}
                Revision::Before(id, new) => self.before.entry(*id).or_default().push(extra(new)),
                Revision::After(id, new) => self.after.entry(*id).or_default().push(extra(new)),
                Revision::Delete(id) => arms.push((*id, code.phrases().nothing.clone())),
            }
        }
        let hosts = arms.iter().map(|(id, _)| *id).collect();
        arms.into_iter()
            .for_each(|(id, text)| self.arms.entry(id).or_default().push((number, text)));
        Some(hosts)
    }

    /// The copy, and what its lines belong to.
    pub fn render(&self, code: &Code) -> (String, HashMap<usize, Tag>) {
        let weaving = &code.lexicon().weaving;
        let mut writer = Writer {
            code,
            weave: self,
            out: String::new(),
            copied: 0,
            line: 1,
            tags: HashMap::new(),
            host: None,
        };
        writer.write(&weaving.before, None);
        writer.part(code.part(0));
        writer.copy_to(code.text.len());
        let Writer { mut out, tags, .. } = writer;
        if let Some(prelude) = weaving.prelude.as_ref().filter(|it| !it.unless.is_in(&code.text)) {
            let replaced = prelude.find.regex().replace_all(out.as_bytes(), prelude.to.as_bytes());
            out = String::from_utf8_lossy(&replaced).into_owned();
        }
        let appended =
            weaving.append.as_ref().map_or("", |name| code.parsed.language.text_of(name));
        (format!("{out}\n{}{appended}", weaving.after), tags)
    }
}

impl Part<'_> {
    /// Whether it is a statement that can stand in one arm of an `if`, and mean the same.
    pub fn is_switchable(self) -> bool {
        let declares = !self.code.lexicon().traits.assignment_binds
            && self.head().iter().any(|part| part.binds());
        matches!(self.role(), Role::Simple | Role::Return | Role::Jump)
            && self.is_statement()
            && !declares
            && self.within(Role::Block).next().is_none()
    }
}

/// The part to copy into an arm: a statement or a test where it can be, since the type of neither
/// depends on the edit.
fn host(site: Part) -> Option<Part> {
    let statement = site.statement()?;
    if statement.is_switchable() {
        return Some(statement);
    }
    let test = statement.child("condition").map(|test| match test.first() {
        Some(inner) if test.is(Role::Group) => inner,
        _ => test,
    });
    if let Some(test) = test.filter(|test| test.holds(site) && !test.descendants().any(Part::binds))
    {
        return (!test.is(Role::Truth) && !test.is(Role::Number)).then_some(test);
    }
    if site
        .ancestors()
        .take_while(|it| *it != statement)
        .any(|it| it.is(Role::Step) || ["size", "length"].contains(&it.field()))
    {
        return None;
    }
    let mut value = site;
    while let Some(parent) = value.parent().filter(|parent| *parent != statement) {
        let goes_on = match parent.role() {
            Role::Binary | Role::Group | Role::Choice | Role::Cast => {
                parent.within(Role::Function).next().is_none()
            }
            Role::Unary => !parent.operator().starts_with(['&', '*']),
            Role::Call if site.code.words().lengths.has(parent.calls()) => true,
            // Go writes a cast as a call.
            Role::Call if parent.calls() == "int" => true,
            Role::Member => true,
            Role::Index | Role::Call => value.is_base() || value.is(Role::Field),
            _ => false,
        };
        if !goes_on {
            break;
        }
        value = parent;
    }
    let is_written = value.binds()
        || value.is_in(Role::Step)
        || value.parent().is_some_and(|it| it.is(Role::Unary) && it.operator().starts_with('&'))
        || (value.field() == "left" && !value.is_in(Role::Binary));
    let is_value = {
        use Role::*;
        matches!(
            value.role(),
            Name | Number | Truth | Binary | Unary | Group | Choice | Cast | Call | Index | Member
        ) || statement.code.lexicon().traits.indents && value.is(List)
    };
    // Where types are declared, only numbers and truths are switched, and an entry is seldom either.
    let (words, called) = (site.code.words(), value.calls_plainly());
    let is_entry = !site.code.is_quick_to_build()
        && (words.pops.has(&called)
            || words.looks.has(&called) && !words.lengths.has(&called) && called != "count");
    (is_value && !is_entry && !is_written && !value.descendants().any(Part::binds)).then_some(value)
}

struct Writer<'a> {
    code: &'a Code,
    weave: &'a Weave,
    out: String,
    /// How much of the original is in `out`.
    copied: usize,
    line: usize,
    tags: HashMap<usize, Tag>,
    /// The innermost host that is being copied.
    host: Option<Tag>,
}

impl Writer<'_> {
    fn write(&mut self, text: &str, tag: Option<Tag>) {
        for (place, line) in text.split('\n').enumerate() {
            self.line += usize::from(place > 0);
            if let Some(tag) = tag.filter(|_| !line.trim().is_empty()) {
                self.tags.entry(self.line).or_insert(tag);
            }
        }
        self.out += text;
    }

    fn copy_to(&mut self, offset: usize) {
        let offset = offset.max(self.copied);
        self.write(&self.code.text[self.copied..offset], self.host);
        self.copied = offset;
    }

    fn part(&mut self, part: Part) {
        let (weave, indents) = (self.weave, self.code.lexicon().traits.indents);
        let is_bare_body = part.is_body() && !part.is(Role::Block) && !indents && part.runs();
        let body = if is_bare_body {
            Some(part)
        } else {
            part.parent().filter(|it| it.is(Role::Block) && it.first() == Some(part))
        };
        let owner = body.and_then(|body| body.parent().filter(|owner| owner.body() == Some(body)));
        let entering = owner.and_then(|owner| weave.entering.get(&owner.id));
        let indent =
            if indents && part.is_in(Role::Block) { indentation(part) } else { String::new() };
        let break_line = format!("\n{indent}");

        self.copy_to(part.span().start);
        if is_bare_body {
            self.write("{", None);
        }
        if indents && part.is_in(Role::Block) && !part.starts_its_line() {
            self.write(&break_line, None);
        }
        for addition in entering.into_iter().chain(weave.before.get(&part.id)).flatten() {
            self.write(if indents { "" } else { "\n" }, None);
            self.add(addition, &indent);
            self.write(&break_line, None);
        }
        let outer = self.host;
        let close = weave.arms.get(&part.id).map(|arms| self.open_host(part, arms, &indent));
        part.children().for_each(|child| self.part(child));
        self.copy_to(part.span().end);
        close.into_iter().flatten().for_each(|(text, tag)| self.write(&text, tag));
        self.host = outer;
        for (place, addition) in weave.after.get(&part.id).into_iter().flatten().enumerate() {
            self.write(if indents || place > 0 { "" } else { ";" }, None);
            self.write(&break_line, None);
            self.add(addition, &indent);
            self.write(if indents { "" } else { "\n" }, None);
        }
        if is_bare_body {
            self.write("}", None);
        }
    }

    fn values(&self, indent: &str) -> Values {
        Values::default().with("indent", indent).with("switch", &self.code.lexicon().weaving.switch)
    }

    fn add(&mut self, addition: &Addition, indent: &str) {
        let (weaving, values) = (&self.code.lexicon().weaving, self.values(indent));
        let numbered = |number: &usize| values.clone().with("id", number.to_string());
        let (text, tag) = match addition {
            Addition::Start => (weaving.start.clone(), None),
            Addition::At(probe) => (numbered(probe).fill(&weaving.at), Some(Tag::Probe(*probe))),
            Addition::See(probe, place) => {
                let place = self.code.part(*place);
                let binding = if place.binds() {
                    Some(place)
                } else {
                    self.code.binding(place.text(), place)
                };
                let local = binding.filter(|it| it.ancestors().all(|part| !part.is(Role::Pattern)));
                let declared = local.map_or(0, Part::declared_subscripts);
                let (template, depth) = match &weaving.see_block {
                    Some(block) if declared > 0 => (block, declared),
                    _ => (&weaving.see, self.code.depth(place.text())),
                };
                let values = numbered(probe).with("place", place.text());
                (
                    values.with("depth", depth.min(2).to_string()).fill(template),
                    Some(Tag::Probe(*probe)),
                )
            }
            Addition::Settle(id) => {
                let declaration = self.code.part(*id);
                let last = declaration.parent().and_then(|it| it.children().next_back());
                let rest = declaration.span().end..last.unwrap_or(declaration).span().end;
                let template = weaving.settle.as_deref().unwrap_or_default();
                (template.replace("{code}", &self.code.text[rest]), Some(Tag::Probe(*id)))
            }
            Addition::Extra(edit, code) => {
                (numbered(edit).with("code", code).fill(&weaving.extra), Some(Tag::Edit(*edit)))
            }
        };
        self.write(&text, tag);
    }

    /// Writes what comes before a host's original code, and returns what comes after it.
    fn open_host(
        &mut self,
        part: Part,
        arms: &[(usize, String)],
        indent: &str,
    ) -> Vec<(String, Option<Tag>)> {
        let weaving = &self.code.lexicon().weaving;
        let [whole, arm] = if part.is_statement() { &weaving.statement } else { &weaving.value };
        let is_condition = part
            .ancestors()
            .take(2)
            .any(|it| it.field() == "condition" && it.bare() == part.bare());
        let is_test = part.is_test() || is_condition;
        let values = self.values(indent).with("type", if is_test { "bool" } else { "int" });
        let values = values.with("force", if is_test { "!!" } else { "+" });
        let values = values.with("condition", if is_condition { "!!" } else { "+" });
        let values = values.with("ids", arms.iter().map(|(edit, _)| edit).join(", "));
        let own = Some(Tag::Host(part.id));
        let pieces = |template: &str| {
            let (first, last) = template.split_once("{arms}").unzip();
            let each = arms.iter().filter(|_| first.is_some()).map(|(edit, code)| {
                let values = values.clone().with("id", edit.to_string()).with("code", code);
                (values.fill(arm), Some(Tag::Edit(*edit)))
            });
            let [first, last] = [first.unwrap_or(template), last.unwrap_or_default()]
                .map(|it| (values.fill(it), own));
            [first].into_iter().chain(each).chain([last]).collect_vec()
        };
        let (open, close) = whole.split_once("{original}").expect("a host holds the original");
        pieces(open).into_iter().for_each(|(text, tag)| self.write(&text, tag));
        self.host = own;
        pieces(close)
    }
}

/// That of a statement's block, once every statement has a line of its own.
fn indentation(statement: Part) -> String {
    let block = statement.parent().unwrap_or(statement);
    let first = block.first().unwrap_or(statement);
    let lead = statement.code.lead_up_to(first.span().start);
    match (first.starts_its_line(), block.parent()) {
        (false, Some(owner)) => {
            let lead = statement.code.lead_up_to(owner.span().start);
            format!("{} ", &lead[..lead.len() - lead.trim_start().len()])
        }
        _ => lead[..lead.len() - lead.trim_start().len()].to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::find;

    /// The copy in which every name and number that can be switched has an edit.
    fn woven(language: &str, text: &str) -> String {
        let (code, mut weave) =
            (Code::new(text.to_owned(), find(language).unwrap(), false), Weave::default());
        for part in code.part(0).descendants().filter(|it| it.is(Role::Name) || it.is(Role::Number))
        {
            weave.add_edit(&code, part.id, &[Revision::Replace(part.span(), "edited".into())]);
        }
        weave.render(&code).0
    }

    #[test]
    fn no_edit_stands_where_only_a_constant_or_a_name_may() {
        let java = "class A { void f(int k) { int r = switch (k) { case 7 -> 1; default -> 0; }; var g = by(Node::cost); } }";
        let csharp = "class A { void F(int k) { int r = k switch { 7 => 1, _ => 0 }; switch (k) { case 8: break; } } }";
        for (language, text, kept) in
            [("java", java, ["case 7 ->", "Node::cost"]), ("csharp", csharp, ["{ 7 =>", "case 8:"])]
        {
            let copy = woven(language, text);
            assert!(copy.contains("(edited)") && kept.iter().all(|it| copy.contains(it)), "{copy}");
        }
    }
}
