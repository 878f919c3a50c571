//! Making a piece of the code fit another place, by changing the variables that it names.

use itertools::Itertools;

use super::{Edits, types};
use crate::judge::explain::idioms;
use crate::languages::code::{Code, Part, Role};

/// In parts. Nobody leaves out, or mistypes, much more than this.
const LONGEST: usize = 24;

/// How much a piece had to be changed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    AsItIs,
    OtherCell,
    /// In place of a variable that cannot be used here.
    NeededName,
    OtherName,
}

impl Fit {
    /// What it adds to an edit's rarity.
    pub fn surcharge(self) -> i32 {
        match self {
            Fit::AsItIs | Fit::OtherCell => 0,
            Fit::NeededName => 2,
            Fit::OtherName => 5,
        }
    }
}

/// What can be named at one place.
pub struct Scene<'c> {
    code: &'c Code,
    pub variables: Vec<&'c str>,
    functions: Vec<&'c str>,
    cells: Vec<[&'c str; 2]>,
    pairs: Vec<[&'c str; 2]>,
}

impl<'c> Edits<'c> {
    pub(super) fn scene(&self, here: Part<'c>) -> Scene<'c> {
        let code = self.code;
        let usable = code.visible(here).into_iter().filter(|it| types::has_a_value(*it, here));
        let (functions, variables) =
            usable.map(Part::text).partition(|it| code.function_named(it).is_some());
        Scene { code, variables, functions, cells: self.cells(here), pairs: self.pairs.clone() }
    }
}

impl Scene<'_> {
    /// The ways to write a piece here that change it no more than `most`.
    pub fn fittings(&self, piece: &str, most: Fit) -> Vec<(Fit, String)> {
        let own = self.code.variables_in(piece).map(|it| &piece[it]).unique();
        let own = own.filter(|it| !self.functions.contains(it)).collect_vec();
        let lacking = own.iter().filter(|it| !self.variables.contains(it)).collect_vec();
        let covers = |names: &[&str]| lacking.iter().all(|it| names.contains(it));
        let mut all = Vec::from_iter(lacking.is_empty().then(|| (Fit::AsItIs, piece.into())));
        let pairs = self.pairs.iter().filter(|pair| pair.iter().all(|it| own.contains(it)));
        for (from, to) in pairs.filter(|it| covers(*it)).cartesian_product(&self.cells) {
            all.push((Fit::OtherCell, self.renamed(piece, from, to)));
        }
        let fit = if lacking.is_empty() { Fit::OtherName } else { Fit::NeededName };
        let sort = |name: &str| {
            let side = self.pairs.iter().find_map(|pair| pair.iter().position(|it| *it == name));
            (self.code.is_compound(name), self.code.depth(name), side)
        };
        for from in own.iter().filter(|it| fit <= most && covers(&[it])) {
            let fits = |to: &&&str| {
                sort(to) == sort(from) && !own.contains(to) && !self.code.words().selves.has(to)
            };
            let others = self.variables.iter().filter(fits);
            all.extend(others.map(|to| (fit, self.renamed(piece, &[from], &[to]))));
        }
        all.into_iter().filter(|it| it.0 <= most).unique_by(|it| it.1.clone()).collect()
    }

    fn renamed(&self, piece: &str, from: &[&str], to: &[&str]) -> String {
        let mut text = piece.to_owned();
        for word in self.code.variables_in(piece).collect_vec().into_iter().rev() {
            if let Some(place) = from.iter().position(|it| **it == piece[word.clone()]) {
                text.replace_range(word, to[place]);
            }
        }
        text
    }
}

/// Whether a part is short and plain enough to be written again somewhere else.
pub fn is_small(part: Part) -> bool {
    let is_apart = |it: Part| it.binds() && it.is_in(Role::Pattern) || it.is(Role::Function);
    part.size() <= LONGEST && !part.text().contains('\n') && !part.descendants().any(is_apart)
}

/// Whether working it out a second time would change something.
pub fn has_an_effect(value: Part) -> bool {
    let words = value.code.words();
    value.descendants().any(|it| {
        matches!(it.role(), Role::Assign | Role::Step)
            || words.pops.has(&it.calls_plainly())
            || words.pushes.has(&it.calls_plainly())
            || idioms::adds_to_set(it)
    })
}
