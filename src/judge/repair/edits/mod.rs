//! The small edits that may fix a solution, each with how unlikely it is to be the one.

mod amounts;
mod arithmetic;
mod characters;
mod collections;
mod conditions;
mod copies;
mod directions;
mod ends;
mod grafts;
mod marks;
mod masks;
mod missing;
mod names;
mod operands;
mod operators;
mod returns;
mod reuse;
mod roots;
mod rounds;
mod siblings;
mod sides;
mod statements;
mod sweeps;
mod terms;
mod twins;
mod types;
mod vocabulary;

use std::collections::HashSet;

use crate::grid::AnswerKind;
use crate::judge::explain::idioms::{self, measures};
use crate::languages::code::{Code, Meaning, Part, Revision, Role, spell};
use crate::problems::{MistakeId, Problem};
use crate::text::hash::fingerprint;
use names::Reads;

/// Several times as many as are ever tried, since some prove to be the same or out of scope.
const MOST_HELD: usize = 8_000;
/// Each costs a reading of the whole file.
const MOST_REMEDIES: usize = 200;
/// A list of more parts than this is data, in which no slip could be found by trying.
const LONGEST_LIST: usize = 200;
/// The rarity of a remedy that only a change in place can need.
const IN_PLACE: i32 = 15;

#[derive(Clone, Debug)]
pub struct Edit {
    pub changes: Vec<Revision>,
    pub kind: EditKind,
    /// About 10 for the commonest slips, and 40 for the rarest.
    pub rarity: i32,
}

/// What an edit says of the fault that it fixes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditKind {
    Slip,
    /// A larger constant, buffer or infinity.
    Enlarge,
    /// One that is made for this mistake alone, as a change to the moves is.
    Cures(MistakeId),
    /// A first value for a variable that has none.
    Initialise,
    /// Rows for columns, or columns for rows.
    Transpose,
    SkipStale,
    MarkOnPush,
    /// A recursion keeps its results.
    Memoise,
    /// One of the language's own remedies, or one of its words for another.
    Remedy,
}

/// Collects edits, knowing what the code calls things.
struct Edits<'c> {
    problem: &'static dyn Problem,
    code: &'c Code,
    reads: Reads<'c>,
    /// The names for a row and a column.
    pairs: Vec<[&'c str; 2]>,
    /// The function that is given the grid.
    entry: Option<Part<'c>>,
    /// The name of the grid's parameter, and those of its height and width.
    grid: Option<&'c str>,
    sides: Option<[&'c str; 2]>,
    /// That name, and those of the fields and the parameters that are only ever given the grid.
    grid_names: Vec<&'c str>,
    /// The functions that work on the grid's cells, or test against its sides.
    searching: Vec<Part<'c>>,
    wanted: &'c Wanted<'c>,
    found: Vec<Edit>,
    /// The likely edits of a word or two, whether or not they can help by themselves.
    singles: Vec<Edit>,
}

/// What the search knows of which edits are worth making.
pub struct Wanted<'c> {
    /// The places that were seen to hold something other than numbers.
    pub others: &'c HashSet<String>,
    /// How much to take off an edit's rarity; `None` for one that cannot help.
    pub weigh: &'c dyn Fn(&Edit) -> Option<i32>,
    pub is_stopped: &'c dyn Fn() -> bool,
}

/// The likeliest edits, in order. `entry` is the function that is given the grid. However long the
/// code, only so many are held at once, and each is checked only when it is asked for.
pub fn likeliest<'c>(
    problem: &'static dyn Problem,
    code: &'c Code,
    entry: Option<Part<'c>>,
    wanted: &'c Wanted<'c>,
) -> impl Iterator<Item = Edit> + 'c {
    let parameters = entry.map_or(Vec::new(), Part::outputs);
    let grid = parameters.first().map(|it| it.text());
    let sides = vocabulary::sides(code, grid);
    let uses_cells = |part: Part| match part.role() {
        Role::Index => idioms::coordinates(part).is_some(),
        _ => {
            part.parent().is_some_and(Part::is_test)
                && sides.is_some_and(|it| it.contains(&part.text()))
        }
    };
    let searching = code
        .all(Role::Function)
        .filter(|it| Some(*it) == entry || it.descendants().any(uses_cells));
    let pairs = vocabulary::pairs(code);
    let (searching, found) = (searching.collect(), Vec::new());
    let (reads, singles) = (Reads::of(code), Vec::new());
    let mut edits = Edits {
        problem,
        code,
        reads,
        pairs,
        entry,
        grid,
        sides,
        grid_names: vocabulary::grid_names(code, grid),
        searching,
        wanted,
        found,
        singles,
    };
    let characters = problem.bounds().characters;
    for part in edits.parts() {
        edits.operators(part);
        edits.operands(part);
        edits.arithmetic(part, problem);
        match characters {
            Some(all) => edits.characters(part, all),
            None => edits.unquoted(part),
        }
    }
    edits.conditions();
    edits.statements(problem);
    edits.directions(problem);
    edits.siblings();
    edits.roots();
    edits.grafts();
    edits.copies_of_statements();
    let is_in_place = problem.returns().kind == AnswerKind::InPlace;
    for Edit { changes, kind, rarity } in
        remedies(code).filter(|it| is_in_place || it.rarity != IN_PLACE)
    {
        edits.add(kind, rarity, changes);
    }
    edits.twins();
    let is_allowed = move |change: &Revision| {
        let site = code.site(change);
        let following = site.parent().and_then(|it| it.children().find(|next| next.id > site.id));
        let following = following.filter(|_| matches!(change, Revision::After(..)));
        let (new, here) = (change.written(), following.unwrap_or(site));
        // A compiler blames the declaration of what cannot be written to, and not the edit.
        let is_target = |it: Part| it.field() == "left" && it.is_in(Role::Assign);
        let mut around = site.ancestors().take_while(|it| it.span().start == site.span().start);
        let writes = match change {
            Revision::Replace(..) => around.any(is_target),
            _ => new
                .split_once('=')
                .is_some_and(|it| it.0.trim_end_matches(['+', '-', ' ']).ends_with(']')),
        };
        let target = new.split('[').next().filter(|it| writes && code.binding(it, here).is_some());
        // Where assigning also declares, even an edit that is switched off would hide an outer variable.
        let assigned = new.split_once(" = ").and_then(|it| code.binding(it.0, here));
        !(code.is_out_of_scope(new, here)
            || assigned.is_some_and(|it| !it.can_be_set_from(here))
            || target.is_some_and(|it| code.is_immutable(it))
            || sides.is_some_and(|it| it.contains(&new)) && masks::is_in_an_entry(here)
            || masks::is_nonsense(change, new, here))
    };
    let mut seen = HashSet::from([fingerprint(&code.text)]);
    let is_new = move |edit: &Edit| {
        code.changed(&edit.changes).is_some_and(|text| seen.insert(fingerprint(&text)))
    };
    edits.keep_likeliest();
    let in_time = edits.found.into_iter().take_while(|_| !(wanted.is_stopped)());
    // A remedy only rewrites what is there.
    let is_remedy = |edit: &Edit| {
        matches!(
            edit.kind,
            EditKind::Remedy | EditKind::Initialise | EditKind::Memoise | EditKind::Cures(_)
        )
    };
    in_time
        .filter(move |edit| is_remedy(edit) || edit.changes.iter().all(is_allowed))
        .filter(move |edit| !masks::throws_away(code, &edit.changes))
        .filter(is_new)
}

/// The edits that are particular to the language.
pub fn remedies(code: &Code) -> impl Iterator<Item = Edit> {
    // A pattern may match where it was not meant to, and a compiler names few syntax errors at a time.
    let parses = |it: &Edit| code.changed(&it.changes).is_some_and(|it| code.still_parses(it));
    let all = code.remedies().into_iter().map(|(span, new, meaning)| {
        let (kind, rarity) = match meaning {
            Meaning::Other => (EditKind::Remedy, 9),
            Meaning::Transposes => (EditKind::Transpose, 8),
            Meaning::Initialises => (EditKind::Initialise, 11),
            Meaning::Memoises => (EditKind::Memoise, 17),
            Meaning::Rare => (EditKind::Remedy, 17),
            Meaning::InPlace => (EditKind::Remedy, IN_PLACE),
        };
        Edit { changes: vec![Revision::Replace(span, new)], kind, rarity }
    });
    all.take(MOST_REMEDIES).filter(parses)
}

fn is_docstring(statement: Part) -> bool {
    statement.is(Role::Simple)
        && statement.text().starts_with(['"', '\''])
        && statement.within(Role::Call).next().is_none()
}

fn is_data(part: Part) -> bool {
    matches!(part.role(), Role::List | Role::Tokens) && part.size() > LONGEST_LIST
}

fn holds_data(statement: Part) -> bool {
    statement.size() > LONGEST_LIST
        && statement.body().is_none()
        && statement.head().into_iter().any(is_data)
}

impl<'c> Edits<'c> {
    fn add(&mut self, kind: EditKind, rarity: i32, changes: Vec<Revision>) {
        let code = self.code;
        let sites = || changes.iter().map(|change| code.site(change));
        // An edit is tried by repeating its statement, which must not hold a whole table of data.
        if sites()
            .any(|site| site.ancestors().any(is_data) || site.statement().is_some_and(holds_data))
        {
            return;
        }
        let rewritten = changes.iter().filter(|it| !matches!(it, Revision::After(..)));
        if rewritten.filter_map(|it| code.site(it).statement()).any(is_docstring) {
            return;
        }
        // A heap of the user's own has many possible slips, and seldom the one.
        let is_aside =
            sites().any(|it| it.function().is_some() && !self.searching.contains(&it.unit()));
        let rarity = rarity + self.reads.surcharge(&changes);
        let edit = Edit { changes, kind, rarity };
        self.singles.extend(Some(&edit).filter(|it| twins::may_have_twins(it)).cloned());
        let edit = Edit { rarity: rarity + 5 * i32::from(is_aside), ..edit };
        if let Some(support) = (self.wanted.weigh)(&edit) {
            self.found.push(Edit { rarity: edit.rarity - support, ..edit });
        }
        if self.found.len() >= 2 * MOST_HELD {
            self.keep_likeliest();
        }
    }

    fn keep_likeliest(&mut self) {
        self.found.sort_by_key(|edit| edit.rarity);
        self.found.truncate(MOST_HELD);
    }

    /// All the parts of the code but its tables of data, for as long as there is time.
    fn parts(&self) -> impl Iterator<Item = Part<'c>> + use<'c> {
        let (all, is_stopped) = (self.code.part(0).descendants(), self.wanted.is_stopped);
        all.filter(|part| !part.ancestors().any(is_data)).take_while(move |_| !is_stopped())
    }

    fn replace(&mut self, rarity: i32, part: Part, new: impl Into<String>) {
        let new: String = new.into();
        let runs_together =
            new.starts_with('-') && self.code.text[..part.span().start].ends_with('-');
        let new = if runs_together { format!("({new})") } else { new };
        self.add(EditKind::Slip, rarity, vec![Revision::Replace(part.span(), new)]);
    }

    fn replace_as(&mut self, kind: EditKind, rarity: i32, part: Part, new: &str) {
        self.add(kind, rarity, vec![Revision::Replace(part.span(), new.into())]);
    }

    /// Puts a number that no grid reaches in a part's place.
    fn enlarge(&mut self, rarity: i32, part: Part) {
        self.replace_as(EditKind::Enlarge, rarity, part, &self.code.phrases().huge);
    }

    fn insert_before(&mut self, rarity: i32, statement: Part, new: String) {
        self.add(EditKind::Slip, rarity, vec![Revision::Before(statement.id, new)]);
    }

    fn insert_after(&mut self, rarity: i32, statement: Part, new: String) {
        self.add(EditKind::Slip, rarity, vec![Revision::After(statement.id, new)]);
    }

    /// The statement that does `then` if a test holds.
    fn guard(&self, test: &str, then: &str) -> String {
        let phrases = self.code.phrases();
        spell(&phrases.guard, &[("test", test), ("then", &format!("{then}{}", phrases.end))])
    }
}

/// The changes that make some code speak of another cell.
fn renaming(part: Part, from: [&str; 2], to: [&str; 2]) -> Vec<Revision> {
    let rename = |it: Part| {
        let place = from.iter().position(|name| *name == it.text())?;
        (matches!(it.role(), Role::Name | Role::Member | Role::Index)
            && !it.binds()
            && from[place] != to[place])
            .then(|| Revision::Replace(it.span(), to[place].into()))
    };
    part.head().into_iter().filter_map(rename).collect()
}

/// The text of some code that names one cell, for another.
fn for_cell(part: Part, to: [&str; 2]) -> Option<String> {
    let from = part.head().into_iter().find_map(idioms::coordinates)?.map(Part::text);
    part.revised(&renaming(part, from, to))
}

/// A phrase about a cell and a set of cells, if the language has one.
fn of_set(phrase: &Option<String>, set: Part, [row, col]: [&str; 2]) -> Option<String> {
    Some(spell(phrase.as_ref()?, &[("a", set.text()), ("row", row), ("col", col)]))
}
