//! Edits that copy what the code does in one place to a place that lacks it.

use itertools::Itertools;

use super::statements::{ends_its_block, sets_first};
use super::{Edits, types};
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
            }
            self.test_again(statement);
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

    /// A set or a table that is asked about something, and never told of it, is told once it has been asked.
    fn fill(&mut self, branch: Part<'c>) -> Option<()> {
        let test = condition(branch).filter(|_| branch.is(Role::Branch))?;
        let add = self.set_addition(test).or_else(|| self.table_mark(test))?;
        let first = *branch.body()?.contents().first()?;
        if ends_its_block(first) {
            // Any other guards come first.
            let later = branch.parent()?.children().skip_while(|it| *it != branch);
            let guards = later.take_while(|it| it.is(Role::Branch) && it.has_room_beside());
            self.insert_after(13, guards.last()?, add);
        } else if first.has_room_beside() {
            self.insert_before(13, first, add);
        }
        Some(())
    }

    fn table_mark(&self, test: Part<'c>) -> Option<String> {
        let is_unwritten = |it: &Part| {
            let place = it.subscripts().0.text();
            !it.is_base()
                && types::holds_truths(*it) == Some(true)
                && idioms::writes(self.code, place).is_empty()
        };
        let (item, phrases) = (test.within(Role::Index).find(is_unwritten)?, self.code.phrases());
        Some(format!("{} = {}{}", item.text(), phrases.yes, phrases.end))
    }

    fn set_addition(&self, test: Part<'c>) -> Option<String> {
        let code = self.code;
        let (asking, set) = test.descendants().find_map(|it| Some((it, idioms::searched(it)?)))?;
        let mut adds = code.all(Role::Call).filter(|it| idioms::adds_to_set(*it));
        adds.all(|it| it.receiver().is_none_or(|it| it.text() != set.text())).then_some(())?;
        let key = if asking.is(Role::Call) { asking.arguments().pop() } else { asking.first() }?;
        let (word, key) =
            (code.words().set_adds.iter().next()?, key.text().trim_start_matches('&'));
        Some(format!("{}.{word}({key}){}", set.text(), code.phrases().end))
    }

    /// A mark that a recursion makes, taken off again before it returns.
    fn unmark(&mut self, mark: Part<'c>) {
        let is_recursive =
            mark.function().is_some_and(|it| idioms::recursive(self.code).contains(&it));
        let last = mark.parent().and_then(|it| it.children().next_back());
        let Some(last) =
            last.filter(|it| is_recursive && idioms::marks(mark) && it.has_room_beside())
        else {
            return;
        };
        let (phrases, head) = (self.code.phrases(), mark.head());
        let undone = match (
            head.iter().find(|it| idioms::adds_to_set(**it)),
            head.iter().flat_map(|it| it.assignments()).next(),
        ) {
            (Some(call), _) => mark.text().replacen(
                &format!(".{}(", call.calls()),
                &format!(".{}(", phrases.set_remove),
                1,
            ),
            (_, Some((target, value))) => {
                // What the cell held may have been put by.
                let mut earlier = mark.unit().descendants().flat_map(Part::assignments);
                let saved = earlier.find(|it| {
                    it.1.is_some_and(|it| it.text().trim_matches(['{', '}']) == target.text())
                });
                let clear =
                    if value.is_some_and(|it| it.is(Role::Truth)) { &phrases.no } else { "0" };
                let clear = saved.map_or(clear, |it| it.0.text());
                format!("{} = {clear}{}", target.text(), phrases.end)
            }
            _ => return,
        };
        // It belongs just after the calls that it is made for.
        let block = mark.parent().into_iter().flat_map(Part::children);
        let recurs = |it: &Part| {
            it.within(Role::Call)
                .any(|it| mark.function().is_some_and(|own| own.name() == it.calls()))
        };
        let last = { block }
            .rfind(recurs)
            .filter(|it| it.id > mark.id && it.has_room_beside())
            .unwrap_or(last);
        if ends_its_block(last) {
            self.insert_before(14, last, undone)
        } else {
            self.insert_after(14, last, undone)
        }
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
fn condition(statement: Part<'_>) -> Option<Part<'_>> {
    let test = statement.child("condition")?;
    Some(test.first().filter(|_| test.is(Role::Group)).unwrap_or(test))
}
