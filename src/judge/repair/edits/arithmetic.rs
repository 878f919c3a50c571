//! Edits that rewrite a whole comparison, or put back an operation that was left out.

use itertools::Itertools;

use super::{EditKind, Edits, types};
use crate::grid::AnswerKind;
use crate::judge::explain::idioms;
use crate::languages::code::{Part, Role, spell};
use crate::problems::Problem;

impl<'c> Edits<'c> {
    pub(super) fn arithmetic(&mut self, part: Part<'c>, problem: &dyn Problem) {
        self.infinity(part, problem);
        let Some(statement) = part.statement().filter(|_| part.runs() && !part.binds()) else {
            return;
        };
        let (text, parent) = (part.text(), part.parent().unwrap_or(part));
        match part.role() {
            Role::Binary if part.is_test() && !idioms::is_logic(part) => {
                self.comparison(part, problem)
            }
            Role::Name
                if [Role::Return, Role::Tail].contains(&parent.role())
                    && self.may_be_number(part)
                    && !types::is_no_number(part) =>
            {
                self.replace(18, part, format!("{text} * {text}"))
            }
            // A cell that holds its old state and its new one is read through something.
            Role::Index
                if problem.returns().kind == AnswerKind::InPlace
                    && parent.is(Role::Binary)
                    && !problem.has_characters() =>
            {
                let whole = spell(&self.code.phrases().abs, &[("a", text)]);
                for new in [whole, format!("({text} & 1)")] {
                    self.replace(20, part, new);
                }
            }
            // One number for a cell, which its neighbours on a diagonal share.
            Role::Binary if part.operator() == "+" => {
                let named = part.children().map(Part::text).collect_vec();
                if let Some([row, col]) = self.pairs.iter().find(|it| it[..] == named) {
                    let width = self.sides.map_or("1000", |it| it[1]);
                    self.replace(13, part, format!("{row} * {width} + {col}"));
                }
            }
            Role::Binary if idioms::is_meant_as_power(part) => self.enlarge(10, part),
            Role::Call if idioms::chooses(part) => self.third_neighbour(part),
            _ => {}
        }
        // The row of an index into a flat table, or the corner of a box, is scaled.
        let divides =
            ["/", "//", "%"].contains(&part.bare().operator()) && part.bare().is(Role::Binary);
        if divides
            && !parent.is(Role::Group)
            && parent.operator() != "*"
            && !statement.is(Role::Loop)
        {
            let numbers =
                statement.head().into_iter().filter(|it| it.number().is_some_and(|it| it > 2));
            for factor in numbers.map(Part::text).unique() {
                self.replace(16, part, format!("{text} * {factor}"));
            }
        }
    }

    /// A grid may have an infinity of its own.
    fn infinity(&mut self, part: Part<'c>, problem: &dyn Problem) {
        let text = part.text();
        let is_infinite = !part.is_base() && text.len() < 24 && text.to_lowercase().contains("inf")
            || part.number().is_some_and(|it| it > 9_999)
            || ["**", "<<"].contains(&part.operator()) && !part.is_in(Role::Binary);
        let is_value =
            !part.is_statement() && !part.is_test() && !part.binds() && part.field() != "left";
        if let Some(own) = problem.bounds().infinity.filter(|_| is_infinite && is_value) {
            // A constant of the class needs a build of its own, which only an aimed edit is sure to get.
            let kind = if part.runs() { EditKind::Slip } else { EditKind::Remedy };
            self.replace_as(kind, 11, part, &own.to_string());
        }
    }

    /// A test against a constant, where both the sign and the other side should be others.
    fn comparison(&mut self, test: Part<'c>, problem: &dyn Problem) {
        let Some((own, constant)) = test.children().collect_tuple() else { return };
        let is_cell = own.is(Role::Index) && self.is_grid(own.subscripts().0.text());
        // To be unlike one value is not to be like another.
        if is_cell && test.operator().starts_with(['=', '!']) && constant.number().is_none() {
            let sign = if test.operator().starts_with('=') { "!" } else { "=" };
            let others = match constant.role() {
                Role::Name => self
                    .amounts(test)
                    .into_iter()
                    .filter(|it| it.is(Role::Name))
                    .map(|it| it.text().into())
                    .collect(),
                _ => self.cell_values(),
            };
            for other in others.iter().filter(|it| *it != constant.text()) {
                self.replace(
                    15,
                    test,
                    format!("{} {sign}{} {other}", own.text(), &test.operator()[1..]),
                );
            }
        }
        if constant.number().is_none()
            || !own.is(Role::Index)
            || !self.may_be_number(own) && !self.code.is_quick_to_build()
        {
            return;
        }
        let values = problem.bounds().values;
        let few = if is_cell && values.end() - values.start() < 4 { values } else { 0..=0 };
        let strict = if test.operator().len() == 3 { "=" } else { "" };
        let [equal, unequal] = ["==", "!="].map(|sign| format!("{sign}{strict}"));
        for (sign, value) in [&equal, &unequal].into_iter().cartesian_product(few) {
            self.replace(17, test, format!("{} {sign} {value}", own.text()));
        }
        let names = self.amounts(test).into_iter().filter(|it| it.is(Role::Name) && !is_cell);
        for (name, sign) in names.collect_vec().into_iter().cartesian_product([&equal, "<", ">"]) {
            self.replace(24, test, format!("{} {sign} {}", own.text(), name.text()));
        }
    }

    /// The cell that makes a square with two that a minimum or a maximum is taken of.
    fn third_neighbour(&mut self, call: Part<'c>) {
        let cell = |it: Part<'c>| {
            Some((it.subscripts().0, it.subscripts().1.into_iter().collect_tuple::<(_, _)>()?))
        };
        let Some(((table, a), (_, b))) =
            call.arguments().into_iter().filter_map(cell).collect_tuple()
        else {
            return;
        };
        let Some(open) = call.text().find('(') else { return };
        for (row, col) in [(a.0, b.1), (b.0, a.1)] {
            let third = format!("{}[{}][{}]", table.text(), row.text(), col.text());
            self.replace(14, call, format!("{}({}, {third})", &call.text()[..open], call.text()));
        }
    }
}
