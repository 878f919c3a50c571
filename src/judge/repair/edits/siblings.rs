//! Edits that copy what the code does in one place to a place that lacks it.

use itertools::Itertools;

use super::Edits;
use super::statements::{ends_its_block, sets_first};
use crate::judge::explain::idioms;
use crate::languages::code::{Part, Role, spell};

impl<'c> Edits<'c> {
    pub(super) fn siblings(&mut self) {
        let statements = self.parts().filter(|it| it.has_room_beside() && it.runs()).collect_vec();
        for &statement in &statements {
            let beside = statement.parent().into_iter().flat_map(Part::children);
            for sibling in beside.filter(|it| it.is(Role::Branch) && *it != statement).take(6) {
                self.copy_test(sibling, statement);
            }
            if statement.is(Role::Simple) {
                self.copy_statement(statement);
                self.unmark(statement);
                self.spend(statement);
            }
            self.test_again(statement);
            self.other_clause(statement);
            self.fill(statement);
        }
        let is_first = |it: &&Part| {
            it.parent().is_some_and(|body| {
                body.is_in(Role::Function)
                    && body.contents().iter().find(|own| own.is_statement()) == Some(it)
            })
        };
        let exits =
            statements.iter().filter(|it| it.is(Role::Branch) && it.loops().next().is_none());
        for (exit, first) in exits.cartesian_product(statements.iter().filter(is_first)) {
            let then = exit.body().and_then(|it| it.contents().into_iter().exactly_one().ok());
            let then = then.filter(|it| it.is(Role::Return) && exit.function() != first.function());
            if let Some((test, then)) = condition(*exit).zip(then) {
                self.insert_before(
                    19,
                    *first,
                    self.guard(test.text(), then.text().trim_end_matches(';')),
                );
            }
        }
    }

    /// A sibling's test, or one of its clauses, made to speak of this statement's cell.
    fn copy_test(&mut self, sibling: Part<'c>, statement: Part<'c>) {
        let Some(test) = condition(sibling) else { return };
        let cell = |it: Part<'c>| {
            let found = it
                .descendants()
                .find(|own| own.is(Role::Index) && own.subscripts().1.len() == 2)?;
            Some(&found.text()[found.subscripts().0.text().len()..])
        };
        let moved = |text: &str| {
            cell(sibling)
                .zip(cell(statement))
                .map_or(text.into(), |(from, to)| text.replace(from, to))
        };
        let callee = |it: Part<'c>| it.within(Role::Call).last().map(Part::calls);
        match condition(statement).filter(|_| statement.is(Role::Branch)) {
            Some(own) if idioms::is_logic(test) => {
                let clauses = test.descendants().filter(|it| {
                    !idioms::is_logic(*it) && it.parent().is_some_and(idioms::is_logic)
                });
                for clause in
                    clauses.map(|it| moved(it.text())).filter(|it| !own.text().contains(it))
                {
                    self.replace(19, own, format!("{} {} {clause}", own.text(), test.operator()));
                }
            }
            // A function that may end with no result does not compile.
            None if statement.is_switchable()
                && !statement.is(Role::Return)
                && !sets_first(statement)
                && sibling.body().is_some_and(|it| {
                    callee(it) == callee(statement)
                        && !it.contents().into_iter().any(ends_its_block)
                }) =>
            {
                self.replace(
                    19,
                    statement,
                    self.guard(&moved(test.text()), statement.text().trim_end_matches(';')),
                );
            }
            _ => {}
        }
    }

    /// The same statement for the opposite edge, or for a collection that is searched and never filled.
    fn copy_statement(&mut self, statement: Part<'c>) {
        let (span, head) = (statement.span(), statement.head());
        let with = |part: Part, new: &str| {
            let text = &self.code.text;
            [&text[span.start..part.span().start], new, &text[part.span().end..span.end]].concat()
        };
        let mut copies = Vec::new();
        for side in self.sides.into_iter().flatten().filter(|_| statement.loops().next().is_some())
        {
            let last = format!("{side} - 1");
            let is_item = |it: &&Part| !it.is_in(Role::Binary) && !it.is_in(Role::Assign);
            for part in head.iter().filter(is_item) {
                copies.extend((part.text() == "0").then(|| with(*part, &last)));
                copies.extend(
                    (part.text().replace(' ', "") == last.replace(' ', ""))
                        .then(|| with(*part, "0")),
                );
            }
        }
        if let Some(own) =
            head.iter().find(|it| idioms::adds_to_set(**it)).and_then(|it| it.receiver())
        {
            let searched = statement.unit().descendants().filter_map(idioms::searched);
            copies.extend(
                searched.filter(|it| it.text() != own.text()).map(|it| with(own, it.text())),
            );
        }
        copies.into_iter().unique().for_each(|copy| self.insert_after(19, statement, copy));
    }

    /// For a branch that asks one of its loop's clauses again, another of them.
    fn other_clause(&mut self, branch: Part<'c>) -> Option<()> {
        let own = condition(branch).filter(|_| branch.is(Role::Branch))?;
        let whole = condition(branch.loops().next()?).filter(|it| idioms::is_logic(*it))?;
        whole.children().find(|it| idioms::are_spelt_alike(*it, own))?;
        whole.children().for_each(|other| self.replace(13, own, other.text()));
        Some(())
    }

    /// A loop's own test, once more before a later loop in its body.
    fn test_again(&mut self, statement: Part<'c>) {
        let around = statement
            .parent()
            .and_then(Part::parent)
            .filter(|it| it.is(Role::Loop) && idioms::is_open_ended(*it));
        if let Some(test) = around
            .and_then(condition)
            .filter(|it| statement.is(Role::Loop) && !it.descendants().any(Part::binds))
        {
            let ended = spell(&self.code.phrases().not, &[("a", test.text())]);
            self.insert_before(18, statement, self.guard(&ended, "break"));
        }
    }
}

/// Without its brackets.
pub(super) fn condition(statement: Part<'_>) -> Option<Part<'_>> {
    let test = statement.child("condition")?;
    Some(test.first().filter(|_| test.is(Role::Group)).unwrap_or(test))
}
