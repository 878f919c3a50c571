//! Edits that add a statement which is made from the code's own.

use itertools::Itertools;

use super::reuse::{Fit, Scene, has_an_effect, is_small};
use super::statements::ends_its_block;
use super::{Edits, types};
use crate::judge::explain::idioms;
use crate::languages::code::{Part, Role, spell};

/// Each statement is tried beside each other, and no solution needs more.
const MOST_STATEMENTS: usize = 150;
/// One that only fixes some grids is then too rare to give a line.
const RARITY: i32 = 21;
/// What it adds to the rarity that a statement has little to do with the one before it.
const APART: i32 = 6;

/// A statement that may be wanted somewhere.
struct Piece<'c> {
    text: String,
    rarity: i32,
    most: Fit,
    /// The variable that it sets, if it is no item.
    sets: Option<Part<'c>>,
}

impl<'c> Edits<'c> {
    pub(super) fn copies_of_statements(&mut self) {
        let statements = self.parts().filter(|it| it.is_statement() && it.runs());
        let statements = statements.take(MOST_STATEMENTS).collect_vec();
        let parts =
            statements.iter().flat_map(|it| it.head()).filter(|it| is_small(*it)).collect_vec();
        let pieces = parts.iter().flat_map(|it| self.pieces(*it)).collect_vec();
        let is_item = |it: &Part| it.is(Role::Index) && !(it.is_base() && it.is_in(Role::Index));
        let items = parts.into_iter().filter(|it| is_item(it) && !has_an_effect(*it));
        let items = items.unique_by(|it| it.text()).collect_vec();
        for here in statements.into_iter().filter(|it| it.has_room_beside()) {
            let (block, scene) = (here.parent().unwrap_or(here), self.scene(here));
            let usable = pieces.iter().filter(|it| it.sets.is_none_or(|it| may_be_set(it, here)));
            let fitted = usable.flat_map(|piece| {
                let all = scene.fittings(&piece.text, piece.most).into_iter();
                all.map(|(fit, new)| (piece.rarity + fit.surcharge(), new))
            });
            let stores =
                items.iter().flat_map(|it| self.stores(*it, &scene)).map(|it| (RARITY, it));
            let is_new = |it: &(i32, String)| block.children().all(|own| own.text() != it.1);
            let before = block.children().rfind(|it| it.id < here.id).or(block.parent());
            for (rarity, new) in fitted.chain(stores).filter(is_new).collect_vec() {
                let rarity = |earlier| rarity + APART * i32::from(!is_about(earlier, &new));
                self.insert_before(rarity(before.unwrap_or(here)), here, new.clone());
                if block.children().next_back() == Some(here) && !ends_its_block(here) {
                    self.insert_after(rarity(here), here, new.clone());
                }
            }
        }
    }

    /// What a part suggests: a push or an assignment again, a variable's first value again, a list that is
    /// emptied, or the write to an item that a test looks for.
    fn pieces(&self, part: Part<'c>) -> Vec<Piece<'c>> {
        let phrases = self.code.phrases();
        let assignment = |place: Part, value: Part| {
            let is_plain = !has_an_effect(value) && !value.text().starts_with('{');
            is_plain.then(|| format!("{} = {}{}", place.text(), value.text(), phrases.end))
        };
        let again = |rarity, sets: Option<Part<'c>>| {
            let most = if sets.is_some() { Fit::AsItIs } else { Fit::OtherCell };
            Piece { text: part.text().into(), rarity, most, sets }
        };
        match part.role() {
            Role::Simple if idioms::pushes(part) => {
                let list = part.first().and_then(Part::receiver).filter(|it| it.is_place());
                let text =
                    list.map(|it| spell(&phrases.set_clear, &[("a", it.text())]) + &phrases.end);
                let emptied = text.map(|text| Piece { text, ..again(RARITY + 2, None) });
                emptied.into_iter().chain([again(RARITY + 2, None)]).collect()
            }
            Role::Simple => {
                let set = part.head().into_iter().flat_map(Part::assignments).exactly_one().ok();
                let target = set.map(|it| it.0).filter(|it| !is_declared(*it));
                // A field that is set again only spoils what its object keeps count of.
                let target = target.filter(|it| !it.is(Role::Member));
                Vec::from_iter(
                    target.map(|it| again(RARITY, Some(it).filter(|it| it.is(Role::Name)))),
                )
            }
            Role::Binary if part.is_test() && part.operator().starts_with(['=', '!']) => {
                let sides = part.children().collect_tuple::<(_, _)>();
                let sides = sides.filter(|it| it.0.is(Role::Index) && !has_an_effect(it.0));
                let text = sides.and_then(|(item, value)| assignment(item, value));
                Vec::from_iter(text.map(|text| Piece {
                    text,
                    rarity: RARITY,
                    most: Fit::NeededName,
                    sets: None,
                }))
            }
            _ => {
                let reset = |(name, value): (Part<'c>, Option<Part<'c>>)| {
                    let text =
                        assignment(name, value.filter(|it| is_declared(name) && is_fresh(*it))?)?;
                    Some(Piece { text, rarity: RARITY + 2, most: Fit::AsItIs, sets: Some(name) })
                };
                part.assignments().into_iter().filter_map(reset).collect()
            }
        }
    }

    /// For an item: a store of what nothing reads or, if its table is tested and never written to, of any amount.
    fn stores(&self, item: Part<'c>, scene: &Scene) -> Vec<String> {
        let (code, table) = (self.code, item.subscripts().0.text());
        let is_unwritten = !self.is_grid(table)
            && idioms::writes(code, table).is_empty()
            && item.statement().is_some_and(|it| it.is(Role::Branch) || it.is(Role::Return));
        let is_amount = |name: &&str| {
            !code.is_compound(name)
                && !self.pairs.iter().chain(&self.sides).flatten().contains(name)
        };
        let values = scene.variables.iter();
        let values = values.filter(|it| self.reads.is_unread(it) || is_unwritten && is_amount(it));
        let store = |value| {
            let targets = scene.fittings(item.text(), Fit::OtherCell).into_iter();
            targets.map(move |(_, item)| format!("{item} = {value}{}", code.phrases().end))
        };
        values.flat_map(store).collect()
    }
}

fn is_declared(name: Part) -> bool {
    name.binds() && !types::is_set_again(name)
}

/// Whether a first value is a constant or a new collection, and so is worth going back to.
fn is_fresh(value: Part) -> bool {
    value.within(Role::Index).next().is_none()
        && idioms::measures(value).is_none()
        && !value.is(Role::Binary)
}

/// Even an edit that is switched off can spoil a build, and the compiler then blames some other line: in
/// another function an assignment may declare, a closure may need a constant, and a move uses a value up.
fn may_be_set(name: Part, here: Part) -> bool {
    let code = name.code;
    let is_captured = |it: Part| it.text() == name.text() && it.function() != name.function();
    let is_moved = code.traits().moves && code.is_compound(name.text()) && !name.binds();
    name.function() == here.function()
        && !is_moved
        && (code.is_quick_to_build() || !name.unit().within(Role::Name).any(is_captured))
}

/// Whether a statement names at least half of the variables in some new code.
fn is_about(statement: Part, new: &str) -> bool {
    let (own, head) =
        (statement.code.variables_in(new).map(|it| &new[it]).unique(), statement.head());
    let (named, others): (Vec<&str>, Vec<&str>) =
        own.partition(|name| head.iter().any(|it| it.text() == *name));
    named.len() >= others.len().max(1)
}
