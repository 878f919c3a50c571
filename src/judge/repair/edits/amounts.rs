//! Edits that add something to an amount, or take it with another.

use itertools::Itertools;

use super::{Edits, measures, types};
use crate::judge::explain::idioms;
use crate::languages::code::{Part, Role, spell};

impl<'c> Edits<'c> {
    /// Whether it is a number, and no operand of further arithmetic.
    pub(super) fn is_whole_amount(&self, part: Part) -> bool {
        let Some(parent) = part.parent() else { return false };
        let is_amount = match part.role() {
            Role::Name | Role::Member => {
                !self.code.is_compound(part.text())
                    && !part.binds()
                    && (part.is_place() || measures(part).is_some())
            }
            Role::Index => part.subscripts().1.len() == self.code.depth(part.subscripts().0.text()),
            Role::Cast => true,
            Role::Unary => {
                measures(part).is_some() || part.operator() == "-" && part.number().is_none()
            }
            Role::Binary => !part.is_test() && part.within(Role::List).next().is_none(),
            Role::Call => {
                measures(part).is_some()
                    || idioms::chooses(part)
                    || self.code.function_named(part.calls()).is_some() && part.is_in(Role::Assign)
                    || ["abs", "sum"].contains(&&*part.calls().to_lowercase())
            }
            _ => false,
        };
        let is_free = match parent.role() {
            Role::Binary => parent.operator().starts_with(['<', '>', '=', '!']) && parent.is_test(),
            Role::Assign | Role::Declarator | Role::Declaration => {
                !matches!(part.field(), "left" | "name" | "declarator")
            }
            Role::Function | Role::Comprehension => part.field() == "body",
            Role::List => parent.field() != "left",
            Role::Other => !parent.text().contains(".("),
            Role::Choice => part.field() != "condition" && parent.is_in(Role::Return),
            Role::Return | Role::Tail | Role::Call | Role::Index | Role::Tokens => true,
            _ => false,
        };
        is_amount
            && is_free
            && !part.is_base()
            && self.may_be_number(part)
            && !types::is_no_number(part)
    }

    /// A variable that is given a call's result on each turn, and should keep the best.
    pub(super) fn best_so_far(&mut self, best: Part<'c>, new: Part<'c>) -> Option<()> {
        let (phrases, around) = (self.code.phrases(), best.loops().next()?);
        self.code.binding(best.text(), best).filter(|it| !around.holds(*it))?;
        let is_amount = self.amounts(new).iter().any(|it| it.text() == best.text())
            && !types::is_no_number(new);
        (is_amount && new.is(Role::Call) && !idioms::chooses(new)).then_some(())?;
        for choice in [&phrases.max, &phrases.min] {
            self.replace(18, new, spell(choice, &[("a", best.text()), ("b", new.text())]));
        }
        Some(())
    }

    /// Something added to an amount, or taken with it.
    pub(super) fn extend(&mut self, part: Part<'c>) {
        let (phrases, text) = (self.code.phrases(), part.text());
        let is_position = self.pairs.iter().flatten().any(|it| *it == part.bare().text());
        let is_passed_on = part.is(Role::Name)
            && part.parent().zip(part.function()).is_some_and(|(call, function)| {
                call.is(Role::Call) && self.code.function_named(call.calls()) == Some(function)
            });
        let is_returned = [Role::Return, Role::Tail, Role::Choice].iter().any(|it| part.is_in(*it));
        // An answer that is one out can always be put right last, and is better put right where it is made.
        let is_last = is_returned && part.function() == self.entry;
        let rarity =
            if is_position { 24 } else { 17 - 3 * i32::from(is_passed_on) + i32::from(is_last) };
        // A number that is added already is itself edited.
        let has_a_step = ["+", "-"].contains(&part.operator())
            && part.children().nth(1).and_then(Part::number).is_some_and(|it| it <= 8);
        for step in ["+ 1", "- 1"].into_iter().filter(|_| !has_a_step) {
            self.replace(rarity, part, format!("{text} {step}"));
        }
        let is_matched =
            part.parent().is_some_and(|it| it.is_test() && it.operator().starts_with(['=', '!']));
        if is_position || is_matched || part.is_in(Role::Index) || measures(part).is_some() {
            return;
        }
        if !part.is(Role::Binary) {
            self.replace(25, part, format!("-{text}"));
        }
        let with = |template: &str, other: &str| spell(template, &[("a", other), ("b", text)]);
        let rarity = match (part.operator() == "-", part.parent().map(Part::operator)) {
            (true, Some("+=")) => 14,
            (is_difference, _) if is_difference || is_returned => 22,
            _ => 34,
        };
        // A neighbour that is held to the edge only hides a missing test.
        let is_neighbour =
            part.first().is_some_and(|it| self.pairs.iter().flatten().any(|own| *own == it.text()));
        if !is_neighbour || part.statement().is_some_and(|it| it.is(Role::Loop)) {
            self.replace(rarity, part, with(&phrases.max, "0"));
        }
        let is_side = self.sides.is_some_and(|sides| {
            sides.iter().any(|side| part.descendants().any(|it| it.text() == *side))
        });
        if is_side && !part.is_in(Role::Binary) {
            self.enlarge(27, part);
        }
        if is_side {
            return;
        }
        let is_stored = matches!(part.field(), "right" | "value") && !part.is_in(Role::Binary)
            || part.is_in(Role::Declarator);
        let extra = if is_stored { 0 } else { 6 };
        let mut others =
            self.amounts(part).into_iter().map(|it| it.text().to_owned()).collect_vec();
        let grid = self.grid_at(part).filter(|_| !self.problem.has_characters());
        let cells = grid.into_iter().cartesian_product(self.cells(part));
        others.extend(cells.map(|(grid, [row, col])| format!("{grid}[{row}][{col}]")));
        for other in others.iter().filter(|other| !part.descendants().any(|it| it.text() == *other))
        {
            self.replace(20 + extra, part, with(&phrases.max, other));
            self.replace(22 + extra, part, format!("{other} + {text}"));
            self.replace(28 + extra, part, with(&phrases.min, other));
            self.replace(32 + extra, part, format!("{text} - {other}"));
        }
    }
}
