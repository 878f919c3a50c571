//! Edits of what a function returns, and of when it does.

use itertools::Itertools;

use super::statements::is_counter;
use super::{EditKind, Edits};
use crate::grid::AnswerKind;
use crate::judge::explain::idioms;
use crate::languages::code::{Part, Revision, Role};

impl<'c> Edits<'c> {
    pub(super) fn returns(&mut self, statement: Part<'c>) {
        self.early_return(statement);
        self.bare_return(statement);
        self.first_turn(statement);
        self.dropped_result(statement);
        self.plain_yes(statement);
        self.whole_exit(statement);
        self.missing_return(statement);
    }

    /// A return that should only pass over one case, or not be there.
    fn early_return(&mut self, statement: Part<'c>) {
        let owner = statement.ancestors().skip(1).find(|it| !it.is(Role::Block));
        if statement.is(Role::Return) && owner.is_some_and(|it| it.is(Role::Branch)) {
            // A function that may end with no result does not compile.
            let is_followed =
                |it: Part| it.parent().and_then(|all| all.children().next_back()) != Some(it);
            if owner.is_some_and(|it| {
                it.is_in(Role::Block) && is_followed(it) || it.loops().next().is_some()
            }) {
                self.add(EditKind::Slip, 24, vec![Revision::Delete(statement.id)]);
            }
            if statement.loops().next().is_some() {
                self.replace(19, statement, format!("continue{}", self.code.phrases().end));
            }
        }
    }

    /// A return of nothing, in a function that elsewhere gives a result.
    fn bare_return(&mut self, own: Part<'c>) -> Option<()> {
        let function = own.function().filter(|_| own.is(Role::Return) && own.first().is_none())?;
        let others = function.within(Role::Return).filter(|it| it.function() == Some(function));
        others.filter(|it| it.first().is_some()).for_each(|it| self.replace(9, own, it.text()));
        Some(())
    }

    /// A return in a loop of what one turn found, which should end the loop only if it found something.
    fn first_turn(&mut self, statement: Part<'c>) -> Option<()> {
        let found =
            statement.first().filter(|it| statement.is(Role::Return) && it.is(Role::Call))?;
        statement.loops().next().and(self.code.function_named(found.calls()))?;
        let new = self.guard(found.text(), &format!("return {}", self.code.phrases().yes));
        self.replace_as(EditKind::Remedy, 10, statement, &new);
        Some(())
    }

    /// A call whose result should be added up, or be the caller's too.
    fn dropped_result(&mut self, statement: Part<'c>) -> Option<()> {
        let call =
            statement.children().exactly_one().ok().filter(|_| statement.is(Role::Simple))?;
        let has_result = |it: &Part| it.within(Role::Return).any(|it| it.first().is_some());
        self.code.function_named(call.calls()).filter(has_result)?;
        let is_a_total = |it: &Part| is_counter(*it) && it.can_be_set_from(statement);
        for total in self.amounts(statement).into_iter().filter(is_a_total) {
            self.replace(13, statement, format!("{} += {}", total.text(), statement.text()));
        }
        statement.function().filter(has_result)?;
        self.replace(11, statement, format!("return {}", statement.text()));
        Some(())
    }

    /// Where a truth is asked for, a return of what was found and not of having found it.
    fn plain_yes(&mut self, statement: Part<'c>) {
        let is_asked =
            self.problem.returns().kind == AnswerKind::Bool && statement.is(Role::Return);
        let found = statement.first().filter(|it| is_asked && it.is_place());
        found.into_iter().for_each(|it| self.replace(14, it, &self.code.phrases().yes));
    }

    /// The function's last return, for a `break` that leaves only the inner of two loops.
    fn whole_exit(&mut self, jump: Part<'c>) -> Option<()> {
        let is_inner = jump.is(Role::Jump) && jump.loops().count() > 1;
        let function = jump.function().filter(|_| is_inner && jump.text().starts_with("break"))?;
        let last = function.body()?.contents().pop().filter(|it| it.is(Role::Return))?;
        self.replace(15, jump, last.text());
        Some(())
    }

    /// For a function that is given the grid, and ends with no answer.
    fn missing_return(&mut self, last: Part<'c>) -> Option<()> {
        let entry = self.entry.filter(|_| self.problem.returns().kind != AnswerKind::InPlace)?;
        (idioms::open_end(entry)? == last && last.has_room_beside()).then_some(())?;
        for name in self.code.visible(last).into_iter().filter(|it| it.function() == Some(entry)) {
            self.insert_after(
                10,
                last,
                format!("return {}{}", name.text(), self.code.phrases().end),
            );
        }
        Some(())
    }
}
