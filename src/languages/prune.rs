//! Deciding what in a file is not part of the solution: tests, a `main`, earlier attempts.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use super::description::TopLevel;
use super::method::Method;
use super::outline::{Item, Kind, holders, owners};
use super::text::Text;

pub struct Pruner<'a> {
    pub text: &'a Text,
    pub items: &'a [Item],
    pub chosen: &'a Method,
    /// Every solution in the file, the chosen one among them.
    pub solutions: &'a [Method],
}

impl Pruner<'_> {
    /// The user's own `main` and tests. They may need libraries that are not here, and in a script
    /// they would run, and perhaps fail or hang, before any grid was given.
    pub fn scaffolding(&self) -> Vec<Range<usize>> {
        let syntax = self.text.syntax;
        let is_scaffolding = |item: &&Item| {
            let front = &self.text.bare[item.span.start..item.head.end];
            match (item.kind, syntax.top_level) {
                (_, Some(TopLevel::Script)) => false,
                (Kind::Other, Some(TopLevel::Declarations)) => {
                    item.parent.is_none() && !syntax.declaration.is_in(front)
                }
                (Kind::Function, Some(TopLevel::Declarations)) if item.parent.is_none() => true,
                _ => {
                    syntax.main.is_in(&self.text.bare[item.head.clone()])
                        || syntax.test.is_in(front)
                }
            }
        };
        let mut spans: Vec<_> =
            self.items.iter().filter(is_scaffolding).map(|item| item.span.clone()).collect();
        if syntax.top_level == Some(TopLevel::Script) {
            spans = self.statements_that_use_the_solution();
        }
        spans.retain(|span| !self.holds_chosen(span));
        spans
    }

    fn holds_chosen(&self, span: &Range<usize>) -> bool {
        span.contains(&self.items[self.chosen.index].head.start)
    }

    fn statements_that_use_the_solution(&self) -> Vec<Range<usize>> {
        let (text, syntax) = (self.text, self.text.syntax);
        let top_level = || self.items.iter().filter(|item| item.parent.is_none());
        let roots: HashSet<&str> = self
            .solutions
            .iter()
            .map(|method| method.owners.first().unwrap_or(&method.name).as_str())
            .collect();
        // Functions and classes that lead to a solution or to the input, and what was made by them.
        let (mut callers, mut results) = (roots.clone(), HashSet::new());
        let reaches = |item: &Item, names: &HashSet<&str>| {
            text.words(item.span.clone()).any(|(_, word)| names.contains(word))
        };
        let reads = |item: &Item| syntax.reads_input.is_in(&text.bare[item.span.clone()]);
        while let Some(item) = top_level().find(|item| {
            item.kind != Kind::Other
                && !callers.contains(item.name.as_str())
                && (reads(item) || reaches(item, &callers))
        }) {
            callers.insert(&item.name);
        }
        let mut spans = Vec::new();
        for item in top_level().filter(|item| item.kind == Kind::Other) {
            let code = &text.bare[item.span.clone()];
            let assigned = self.assigned(item);
            // `Solution.seen = {}` and `minCost = memoise(minCost)` are part of the solution.
            let extends_solution =
                assigned.iter().take(2).any(|name| roots.contains(name)) && !reads(item);
            let is_test = syntax.main.is_in(code) || syntax.test.is_in(code);
            if !extends_solution
                && (is_test || reads(item) || reaches(item, &callers) || reaches(item, &results))
            {
                results.extend(assigned.into_iter().filter(|word| {
                    !["const", "let", "var", "sys", "module", "process"].contains(word)
                }));
                spans.push(item.span.clone());
            }
        }
        spans
    }

    /// The words to the left of the `=` of an assignment or declaration.
    fn assigned(&self, item: &Item) -> Vec<&str> {
        let code = &self.text.bare[item.head.start..item.span.end];
        let end = code.iter().position(|byte| b"=(\n".contains(byte));
        let end =
            end.filter(|&at| code[at] == b'=' && code.get(at + 1) != Some(&b'=')).unwrap_or(0);
        self.text.words(item.head.start..item.head.start + end).map(|(_, word)| word).collect()
    }

    /// Where the chosen solution has namesakes, those and whatever else is defined once for each.
    pub fn namesakes(&self) -> Vec<Range<usize>> {
        let is_namesake = |method: &&Method| {
            method.owners == self.chosen.owners && method.name == self.chosen.name
        };
        let versions: Vec<&Method> = self.solutions.iter().filter(is_namesake).collect();
        let turn =
            versions.iter().position(|method| method.index == self.chosen.index).unwrap_or(0);
        let mut removed: Vec<Range<usize>> = Vec::new();
        // Outer items go first: the members of a class that is removed clash with nothing.
        for depth in 0..=self.chosen.owners.len() {
            let mut rivals: BTreeMap<_, Vec<&Item>> = BTreeMap::new();
            for (index, item) in self.items.iter().enumerate() {
                if holders(self.items, index).len() == depth
                    && !removed.iter().any(|span| span.contains(&item.head.start))
                {
                    rivals
                        .entry((owners(self.items, index), self.identity(index)))
                        .or_default()
                        .push(item);
                }
            }
            for ((_, identity), group) in rivals {
                let paired = group.get(turn).filter(|_| group.len() == versions.len());
                let before = group
                    .iter()
                    .rfind(|item| item.span.start <= self.items[self.chosen.index].span.end);
                let kept = group
                    .iter()
                    .find(|item| self.holds_chosen(&item.span))
                    .or(paired)
                    .or(before)
                    .unwrap_or(&group[0]);
                let clashes = self.solutions.len() > 1 && !identity.is_empty();
                removed.extend(
                    group
                        .iter()
                        .filter(|item| clashes && item.span != kept.span)
                        .map(|item| item.span.clone()),
                );
            }
        }
        removed
    }

    /// What two items share if they cannot both be defined; empty for one that clashes with nothing.
    fn identity(&self, index: usize) -> String {
        let (item, syntax) = (&self.items[index], self.text.syntax);
        let squeezed = |span: Range<usize>| {
            self.text.code[span]
                .iter()
                .filter(|byte| !byte.is_ascii_whitespace())
                .map(|&byte| char::from(byte))
                .collect()
        };
        let is_solution = self.solutions.iter().any(|method| method.index == index);
        let is_script = syntax.top_level == Some(TopLevel::Script);
        match item.kind {
            Kind::Namespace | Kind::Extension => String::new(),
            Kind::Function if syntax.overloads && !is_solution => squeezed(item.head.clone()),
            // An accessor shares its name with its other half.
            Kind::Function if is_script && !is_solution && item.span.start != item.head.start => {
                String::new()
            }
            Kind::Class | Kind::Function => item.name.clone(),
            Kind::Other => match self.assigned(item) {
                // Where a name may be assigned again, the second time may depend on the first.
                words
                    if is_script
                        && !words.first().is_some_and(|word| ["const", "let"].contains(word)) =>
                {
                    String::new()
                }
                words if words.is_empty() => squeezed(item.head.start..item.span.end),
                words => words.join(" "),
            },
        }
    }

    /// Functions and classes that the solution does not mention, even through others, leaving aside
    /// what is already `removed`.
    pub fn unreached(&self, removed: &[Range<usize>]) -> Vec<Range<usize>> {
        let is_live = |at: usize| !removed.iter().any(|span| span.contains(&at));
        let around = holders(self.items, self.chosen.index);
        let is_optional = |index: usize, item: &Item| {
            let beside_solution = item.parent.is_none_or(|parent| around.contains(&parent));
            let is_constructor = self.chosen.owners.contains(&item.name);
            let is_plain =
                matches!(item.kind, Kind::Class | Kind::Function) && item.receiver.is_none();
            beside_solution && is_plain && !is_constructor && index != self.chosen.index
        };
        let mut unreached: Vec<&Item> = self
            .items
            .iter()
            .enumerate()
            .filter(|(index, item)| is_optional(*index, item))
            .map(|(_, item)| item)
            .collect();
        loop {
            let words = self.text.words(0..self.text.bare.len());
            let reached =
                |at: &usize| is_live(*at) && !unreached.iter().any(|item| item.span.contains(at));
            let mentioned: HashSet<&str> =
                words.filter(|(at, _)| reached(at)).map(|(_, word)| word).collect();
            let before = unreached.len();
            unreached.retain(|item| !mentioned.contains(item.name.as_str()));
            if unreached.len() == before {
                return unreached.into_iter().map(|item| item.span.clone()).collect();
            }
        }
    }
}
