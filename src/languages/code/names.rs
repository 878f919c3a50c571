//! Where each variable can be used, and whether it holds one value or many.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use itertools::Itertools;

use super::{Code, Part, Role};
use crate::languages::parse::words;

#[derive(Default)]
pub struct Names {
    /// For each name, where it is declared.
    bindings: HashMap<String, Vec<usize>>,
    /// Those that hold a collection, an object or a function.
    compound: HashSet<String>,
    /// The most subscripts that each place is given.
    depths: HashMap<String, usize>,
}

impl Names {
    pub fn of(code: &Code) -> Names {
        let mut names = Names::default();
        for name in code.all(Role::Name).filter(|name| name.binds() && name.text() != "_") {
            names.bindings.entry(name.text().into()).or_default().push(name.id);
        }
        // A variable may have the name of a method, as in `int count = count(grid)`.
        let is_shared =
            |all: &Vec<usize>| !all.iter().map(|&id| code.part(id).is_function_name()).all_equal();
        for part in code.part(0).descendants() {
            let is_a_method = part.is_base()
                && part.is_in(Role::Call)
                && part.parent().is_some_and(|it| it.callee() == Some(part))
                || part.binds() && part.is_function_name();
            if matches!(part.role(), Role::Name | Role::Member)
                && is_used_as_compound(part)
                && !(is_a_method && names.bindings.get(part.text()).is_some_and(is_shared))
            {
                names.compound.insert(part.text().into());
            }
            if part.is(Role::Index) {
                let (place, subscripts) = part.subscripts();
                let depth = names.depths.entry(place.text().into()).or_default();
                *depth = subscripts.len().max(*depth);
            }
            for (target, value) in part.assignments() {
                let is_made = value.is_some_and(|value| {
                    let is_braced_value = value.text().starts_with('{')
                        && value.children().count() <= 1
                        && !code.traits().indents;
                    matches!(value.role(), Role::List | Role::Comprehension | Role::Function)
                        && !is_braced_value
                });
                names.compound.extend(is_made.then(|| target.text().into()));
            }
        }
        names
    }
}

fn is_used_as_compound(part: Part) -> bool {
    let Some(parent) = part.parent() else { return false };
    let words = &part.code.lexicon().words;
    let call = if parent.is(Role::Member) { parent.parent().unwrap_or(parent) } else { parent };
    let is_arithmetic = call.receiver() == Some(part) && words.arithmetic.has(call.calls());
    let is_searched = parent.is(Role::Binary) && parent.operator().ends_with("in");
    let is_handled = words.collection_functions.has(parent.calls())
        && !(words.item_methods.has(parent.calls()) && parent.receiver().is_some());
    let is_declared_so = part.binds() && part.declared_subscripts() > 0;
    (part.is_base() && !is_arithmetic)
        || is_declared_so
        || (part.binds() && part.is_function_name())
        || (parent.is(Role::Loop) && matches!(part.field(), "right" | "value"))
        || (parent.is_in(Role::Comprehension)
            && parent.is(Role::Declarator)
            && part.field() == "right")
        || (is_searched && parent.first() != Some(part))
        || (is_handled && parent.arguments().first() == Some(&part))
}

impl Code {
    pub fn is_compound(&self, place: &str) -> bool {
        self.names.compound.contains(place)
    }

    /// The most subscripts that a place is given anywhere.
    pub fn depth(&self, place: &str) -> usize {
        self.names.depths.get(place).copied().unwrap_or(0)
    }

    /// The declaration that a name would refer to, were it written at `here`.
    pub fn binding<'c>(&'c self, name: &str, here: Part<'c>) -> Option<Part<'c>> {
        let all = self.names.bindings.get(name)?.iter().map(|&id| self.part(id));
        let visible = all.filter(|binding| {
            let scope = binding.scope();
            let is_local = scope.function().is_some_and(|own| here.function() == Some(own));
            let is_earlier =
                binding.declarer().span().end <= here.span().start || scope.is(Role::Comprehension);
            let source = ["value", "right"].into_iter().find_map(|it| scope.child(it));
            scope.holds(here)
                && !(scope.is(Role::Loop) && source.is_some_and(|it| it.holds(here)))
                && (is_earlier
                    || !(is_local || binding.runs() && binding.unit().id == 0)
                    || (self.lexicon().traits.assignment_binds
                        && binding.function() != here.function()))
                && (is_earlier
                    || scope.function().is_none()
                    || self.lexicon().traits.assignment_binds)
        });
        visible.max_by_key(|binding| (binding.scope().id, binding.id))
    }

    /// Where some new code names what the file declares.
    pub fn variables_in<'t>(&'t self, new: &'t str) -> impl Iterator<Item = Range<usize>> + 't {
        words(new.as_bytes(), 0..new.len()).filter(|word| {
            !new[..word.start].ends_with(['.', '>', ':'])
                && self.names.bindings.contains_key(&new[word.clone()])
        })
    }

    /// Whether new code at `here` would name a variable that cannot be used there.
    pub fn is_out_of_scope(&self, new: &str, here: Part) -> bool {
        let is_there = |word: &str| {
            here.binds() || !here.is_statement() && here.descendants().any(|it| it.text() == word)
        };
        let mut variables = self.variables_in(new).map(|word| &new[word]);
        variables.any(|word| self.binding(word, here).is_none() && !is_there(word))
    }

    /// Every variable that can be used at `here`, in the order of their declarations.
    pub fn visible<'c>(&'c self, here: Part<'c>) -> Vec<Part<'c>> {
        let found = self.names.bindings.keys().filter_map(|name| self.binding(name, here));
        let mut all: Vec<Part> = found.collect();
        all.sort_by_key(|binding| binding.id);
        all
    }

    /// The function of the file that has this name.
    pub fn function_named(&self, name: &str) -> Option<Part<'_>> {
        self.all(Role::Function).find(|function| !name.is_empty() && function.name() == name)
    }
}

impl<'c> Part<'c> {
    fn scope(self) -> Part<'c> {
        let is_wide = self.code.lexicon().traits.assignment_binds;
        let bounds = |part: &Part| match part.role() {
            Role::Function => !self.is_function_name(),
            Role::Comprehension => true,
            Role::Block | Role::Loop => !is_wide,
            // The body of a class.
            Role::Other => part.field() == "body",
            _ => false,
        };
        self.ancestors().find(bounds).unwrap_or(self.code.part(0))
    }

    /// Whether assigning to this variable at `here` would change it, and not declare another.
    pub fn can_be_set_from(self, here: Part) -> bool {
        let is_assigned = |it: Part| {
            it.function() == here.function()
                && it.assignments().iter().any(|(target, _)| target.text() == self.text())
        };
        !self.code.lexicon().traits.assignment_binds
            || !self.is(Role::Name)
            || self.function() == here.function()
            || self.code.all(Role::Assign).any(is_assigned)
    }

    /// What must have run for a declared name to have its value.
    fn declarer(self) -> Part<'c> {
        let declares = |part: &Part| {
            matches!(part.role(), Role::Declarator | Role::Declaration | Role::Assign)
        };
        let inside = self
            .ancestors()
            .take_while(|part| !matches!(part.role(), Role::Function | Role::Loop | Role::Block));
        inside.into_iter().find(declares).unwrap_or(self)
    }

    fn is_function_name(self) -> bool {
        let head = self.ancestors().find(|part| {
            matches!(part.role(), Role::Pattern | Role::Block | Role::Function | Role::Declarator)
        });
        self.field() != "parameter" && head.is_some_and(|head| head.is(Role::Function))
    }

    /// A function's own name, or that of the variable that holds it.
    pub fn name(self) -> &'c str {
        let is_word = |part: &Part| matches!(part.role(), Role::Name | Role::Field);
        let own = self.head().into_iter().filter(is_word).rfind(|word| {
            ["name", "declarator"].contains(&word.field())
                && word.is_function_name()
                && self.body().is_none_or(|body| word.id < body.id)
        });
        let holder = self.parent().and_then(|parent| parent.assignments().first().map(|it| it.0));
        own.or(holder).map_or("", Part::text)
    }

    /// How many pairs of square brackets follow a declared name.
    pub(super) fn declared_subscripts(self) -> usize {
        let declarators = self.ancestors().skip(1).take_while(|part| part.is(Role::Other));
        let with_size =
            |part: &Part| part.span().start == self.span().start && part.text().ends_with(']');
        declarators.filter(with_size).count()
    }

    /// What an assignment, a declarator or a step changes, each with the value that is its alone.
    pub fn assignments(self) -> Vec<(Part<'c>, Option<Part<'c>>)> {
        match self.role() {
            Role::Step => return Vec::from_iter(self.first().map(|target| (target, None))),
            Role::Assign | Role::Declarator | Role::Declaration => {}
            _ => return Vec::new(),
        }
        let is_target = |part: &Part| {
            matches!(part.field(), "left" | "name" | "declarator" | "pattern")
                || part.is(Role::Pattern)
        };
        let own = self.children().filter(|child| !child.is(Role::Declarator));
        let (targets, values): (Vec<Part>, Vec<Part>) = own.partition(is_target);
        let unpacks = targets.len() == 1
            && targets[0].within(Role::Name).count() > 1
            && !matches!(targets[0].role(), Role::Index | Role::Member)
            && targets[0].descendants().all(|part| part.field() != "size");
        let targets: Vec<Part> = targets.into_iter().flat_map(Part::targets).collect();
        let values = match values[..] {
            [list] if unpacks && list.is(Role::List) => list.children().collect(),
            _ => values,
        };
        let value = |place: usize| (values.len() == targets.len()).then(|| values[place]);
        targets.iter().enumerate().map(|(place, &target)| (target, value(place))).collect()
    }

    fn targets(self) -> Vec<Part<'c>> {
        match self.role() {
            Role::Name | Role::Index | Role::Member | Role::Unary | Role::Field => vec![self],
            Role::Tokens => Vec::new(),
            _ => {
                let inner = self.children().filter(|child| {
                    child.field() != "size"
                        && (!child.is(Role::Field) || child.field() == "declarator")
                });
                inner.flat_map(Part::targets).collect()
            }
        }
    }
}
