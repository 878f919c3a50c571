//! Edits that put in a value, or an operation on one, which the code has somewhere else.

use itertools::Itertools;

use super::reuse::{Fit, Scene, has_an_effect, is_small};
use super::{EditKind, Edits, types};
use crate::judge::explain::idioms;
use crate::languages::code::{Part, Revision, Role};

/// Stands for the operand of an operation.
const HOLE: &str = "\0";
/// Each value is weighed against each other, and no solution needs more.
const MOST_VALUES: usize = 600;

/// What a value is used for: a role, the name of what it is given to or meets, and its place there.
type Use<'c> = (Role, &'c str, usize);
/// That of a table, for which other edits try other tables.
const SUBSCRIPTED: Use = (Role::Index, "", 0);

struct Value<'c> {
    part: Part<'c>,
    used: Use<'c>,
    /// `None` where nothing says.
    is_number: Option<bool>,
}

impl Value<'_> {
    fn may_be_like(&self, other: &Value) -> bool {
        self.is_number.zip(other.is_number).is_none_or(|(own, other)| own == other)
    }
}

impl<'c> Edits<'c> {
    pub(super) fn grafts(&mut self) {
        let value =
            |part| Some(Value { part, used: use_of(part)?, is_number: self.is_number(part) });
        let values = self.parts().filter_map(value).take(MOST_VALUES).collect_vec();
        let donors = values.iter().filter(|it| is_small(it.part) && !has_an_effect(it.part));
        let donors = donors.unique_by(|it| (it.part.text(), it.used.1, it.used.2)).collect_vec();
        let operation = |operand: &Value| {
            let user = operand.part.ancestors().skip(1).find(|it| !it.is(Role::Member))?;
            let is_one = matches!(user.role(), Role::Call | Role::Index | Role::Binary);
            donors.iter().find(|it| it.part == user && is_one && !user.is_test())
        };
        let operations = values.iter().filter_map(|it| Some((*operation(it)?, it))).collect_vec();
        let sites =
            values.iter().filter(|it| it.part.runs() && !it.part.binds() && is_small(it.part));
        let sites = sites.filter(|it| it.used != SUBSCRIPTED);
        for (_, sites) in &sites.chunk_by(|it| it.part.statement()) {
            let sites = sites.collect_vec();
            let scene = self.scene(sites[sites.len() - 1].part);
            for site in sites {
                for donor in &donors {
                    self.graft(site, donor, &scene);
                }
                for (whole, operand) in &operations {
                    self.operation(site, whole, operand, &scene);
                }
                if site.is_number == Some(false) && can_be_switched(site) {
                    self.other_variable(site.part);
                }
            }
        }
    }

    fn is_number(&self, value: Part) -> Option<bool> {
        match value.role() {
            _ if value.is_test() || types::is_no_number(value) => Some(false),
            Role::Comprehension => Some(false),
            Role::Binary => Some(value.within(Role::List).next().is_none()),
            Role::Number | Role::Unary => Some(true),
            Role::Name | Role::Member | Role::Index => {
                Some(self.may_be_number(value) && !self.code.is_compound(value.text()))
            }
            _ => (idioms::measures(value).is_some() || idioms::chooses(value)).then_some(true),
        }
    }

    /// A value that is used in the same way elsewhere or, for a collection, a new one like it.
    fn graft(&mut self, site: &Value<'c>, donor: &Value<'c>, scene: &Scene) -> Option<()> {
        let (own, other) = (site.part, donor.part);
        (!other.is(Role::Number) && !other.holds(own) && site.may_be_like(donor)).then_some(())?;
        let is_many = site.is_number == Some(false);
        if is_many && donor.used == (Role::Assign, own.text(), 0) && site.used.0 == Role::Assign {
            self.replace_as(EditKind::Remedy, 20, own, other.text());
        }
        (site.used == donor.used && can_be_switched(site)).then_some(())?;
        let rarity = if is_many && own.is_place() && other.is_place() { 15 } else { 19 };
        for (fit, new) in scene.fittings(other.text(), Fit::OtherName) {
            let rarity = if fit == Fit::AsItIs { rarity } else { 19 + fit.surcharge() };
            self.replace(rarity, own, bracketed(new, other, own));
        }
        Some(())
    }

    /// What is done to the same value elsewhere, or to one that is used in the same way. A function of
    /// the user's own is tried on any value.
    fn operation(
        &mut self,
        site: &Value<'c>,
        whole: &Value,
        operand: &Value,
        scene: &Scene,
    ) -> Option<()> {
        let own = site.part;
        (!whole.part.holds(own) && site.may_be_like(operand) && can_be_switched(site))
            .then_some(())?;
        let is_own = self.code.function_named(whole.part.calls()).is_some();
        let rarity = match (site.used == whole.used, own.text() == operand.part.text()) {
            (true, true) => 16,
            (true, false) if is_own => 14,
            (true, false) => 22,
            _ if is_own && !own.is(Role::Number) => 23,
            (false, true) if site.may_be_like(whole) => 26,
            _ => return None,
        };
        let piece = whole.part.revised(&[Revision::Replace(operand.part.span(), HOLE.into())])?;
        let filling = bracketed(own.text().into(), own, operand.part);
        for (_, new) in scene.fittings(&piece, Fit::OtherCell) {
            self.replace(rarity, own, bracketed(new.replace(HOLE, &filling), whole.part, own));
        }
        Some(())
    }
}

/// Whether a compiler would take another value here in a shared build. Only numbers and truths can be
/// switched by themselves. Where to take a value is to use it up, its next use is blamed, and not the edit.
fn can_be_switched(Value { part, is_number, .. }: &Value) -> bool {
    let is_hosted = |it: Part| {
        it.is_switchable() || it.child("condition").is_some_and(|test| test.holds(*part))
    };
    let is_taken = part.code.traits().moves && !part.is_base() && !types::is_flag(*part);
    *is_number == Some(true)
        || part.code.is_quick_to_build()
        || !is_taken && (part.is_base() || part.statement().is_some_and(is_hosted))
}

/// The text of a value, for the place of another.
fn bracketed(text: String, value: Part, place: Part) -> String {
    let is_operand = place.is_base()
        || place.field() == "object"
        || place.is_in(Role::Unary)
        || place.parent().is_some_and(|it| it.is(Role::Binary) && !it.is_test());
    let is_loose = matches!(value.role(), Role::Binary | Role::Choice)
        || value.is(Role::Other) && value.children().count() > 1;
    if is_operand && is_loose { format!("({text})") } else { text }
}

/// `None` for what is no value, such as a type or the target of an assignment. A parameter is used as its
/// argument is, and both are counted from the last, since a method's first may be its object.
fn use_of(part: Part<'_>) -> Option<Use<'_>> {
    if let Some(function) = part.statement().filter(|it| part.binds() && it.is(Role::Function)) {
        let parameters = function.outputs();
        return Some((
            Role::Call,
            function.name(),
            parameters.iter().rev().position(|it| *it == part)?,
        ));
    }
    let outermost = part.ancestors().take_while(|it| *it == part || it.is(Role::Group)).last()?;
    let (user, words) = (outermost.parent()?, part.code.words());
    let is_a_word = matches!(part.role(), Role::Name | Role::Field);
    let is_known = part.is_place() || words.selves.has(part.text());
    (!part.binds() && !part.is(Role::Group) && (!is_a_word || is_known)).then_some(())?;
    let place = user.children().position(|it| it == outermost)?;
    Some(match (user.role(), outermost.field()) {
        (Role::Assign | Role::Declarator | Role::Declaration, _) => {
            let target = user.assignments().into_iter().find(|it| it.1 == Some(outermost))?.0;
            (Role::Assign, name_of(target), 0)
        }
        (Role::Call, "arguments") => {
            (Role::Call, user.calls(), user.children().count() - 1 - place)
        }
        (Role::Call, "object") => (Role::Member, user.calls(), 0),
        (Role::Member, _) if place == 0 => (Role::Member, name_of(user), 0),
        (Role::Index, _) if place == 0 => SUBSCRIPTED,
        (Role::Index, _) => (Role::Index, name_of(user), user.subscripts().1.len() + place),
        (Role::Binary, _) if !idioms::is_logic(user) => {
            let other = user.children().find(|it| *it != outermost)?;
            (Role::Binary, name_of(other), usize::from(user.is_test()))
        }
        (Role::Return | Role::Tail, _) => (Role::Return, user.function()?.name(), 0),
        (Role::Loop, "right" | "value") => (Role::Loop, "", 0),
        (Role::List, _) => (Role::List, use_of(user)?.1, place),
        (Role::Choice, field) if field != "condition" => use_of(user)?,
        (Role::Binary | Role::Unary | Role::Branch | Role::Loop, _) if types::is_flag(part) => {
            (Role::Branch, "", 0)
        }
        _ => return None,
    })
}

/// The variable or the field of which it is an item.
fn name_of(value: Part<'_>) -> &str {
    let place = value.subscripts().0;
    place.children().next_back().filter(|_| place.is(Role::Member)).unwrap_or(place).text()
}
