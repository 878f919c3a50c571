//! Edits that make a mark which a test asks for, or take one off.

use super::siblings::condition;
use super::statements::ends_its_block;
use super::{EditKind, Edits, measures, types};
use crate::judge::explain::idioms;
use crate::languages::code::{Part, Revision, Role, spell};
use crate::problems::MistakeId;

impl<'c> Edits<'c> {
    /// A set or a table that is asked about something, and never told of it, is told once it has been asked.
    pub(super) fn fill(&mut self, branch: Part<'c>) -> Option<()> {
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
        let (set, key) = test.descendants().find_map(sought)?;
        let mut adds = code.all(Role::Call).filter(|it| idioms::adds_to_set(*it));
        adds.all(|it| it.receiver().is_none_or(|it| it.text() != set.text())).then_some(())?;
        let word = code.words().set_adds.iter().next()?;
        Some(format!("{}.{word}({key}){}", set.text(), code.phrases().end))
    }

    /// What a recursion marks or adds to a path, taken off again before it returns.
    pub(super) fn unmark(&mut self, mark: Part<'c>) -> Option<()> {
        let function = mark.function().filter(|it| idioms::recursive(self.code).contains(it))?;
        let undone = undoing(mark)?;
        // It belongs just after the calls that it is made for.
        let recurs = |it: &Part| it.within(Role::Call).any(|it| it.calls() == function.name());
        let mut later =
            mark.parent()?.children().filter(|it| it.id > mark.id && it.has_room_beside());
        let last = later.clone().rfind(recurs).or(later.next_back())?;
        match ends_its_block(last) {
            true => self.insert_before(14, last, undone),
            false => self.insert_after(14, last, undone),
        }
        Some(())
    }

    /// A mark that only says that a cell waits in the queue, taken off when the cell is.
    pub(super) fn no_longer_waits(&mut self, mark: Part<'c>) -> Option<()> {
        let (moves, beside) = (mark.loops().next()?, mark.parent()?.contents());
        let guard = mark.parent()?.parent().filter(|it| it.is(Role::Branch))?;
        let lowers =
            |it: Part| it.id < guard.id && it.assignments().iter().any(|it| it.0.is(Role::Index));
        let is_alone = beside.len() == 2 && beside.into_iter().any(idioms::pushes);
        (idioms::marks(mark)
            && is_alone
            && moves.descendants().any(lowers)
            && moves.has_room_beside())
        .then_some(())?;
        let (from, cells) = match mark.head().into_iter().find_map(idioms::coordinates) {
            Some(pair) => (pair.map(Part::text), self.cells(moves)),
            // One number may stand for a cell.
            None => {
                let names = self.amounts(moves).into_iter().filter(|it| it.is(Role::Name));
                let own = mark.within(Role::Index).next()?.subscripts().1.pop()?;
                ([own.text(); 2], names.map(|it| [it.text(); 2]).collect())
            }
        };
        for cell in cells {
            let own = mark.revised(&super::renaming(mark, from, cell))?;
            let (set, value) = own.rsplit_once('=')?;
            let phrases = self.code.phrases();
            let clear = if value.contains(&phrases.yes) { &phrases.no } else { "0" };
            self.insert_before(8, moves, format!("{set}= {clear}{}", phrases.end));
        }
        Some(())
    }

    /// What a branch finds and keeps is used up, so that it cannot be found again.
    pub(super) fn spend(&mut self, keeping: Part<'c>) -> Option<()> {
        let branch = keeping.parent()?.parent().filter(|it| it.is(Role::Branch))?;
        let (test, phrases) =
            (condition(branch).filter(|_| idioms::pushes(keeping))?, self.code.phrases());
        for (set, key) in test.descendants().filter_map(sought).filter(|it| !is_denied(it.0)) {
            let removal = format!("{}.{}({key}){}", set.text(), phrases.set_remove, phrases.end);
            self.insert_before(17, keeping, removal);
        }
        let is_called = |it: &Part| it.is_base() && it.is_in(Role::Call);
        let fields = test.within(Role::Member).filter(|it| it.is_place() && !is_called(it));
        for member in fields.filter(|it| measures(*it).is_none()) {
            for nothing in nothings(member) {
                let spent = format!("{} = {nothing}{}", member.text(), phrases.end);
                let changes = vec![Revision::After(keeping.id, spent)];
                self.add(EditKind::Cures(MistakeId::RepeatsWord), 17, changes);
            }
        }
        Some(())
    }
}

/// What may say that a tested field holds nothing: what it is compared with, or its first value.
fn nothings(member: Part<'_>) -> Vec<&str> {
    let (code, phrases) = (member.code, member.code.phrases());
    let word = |it: Part<'_>| it.descendants().last().map(|it| it.text().to_owned());
    let mut set = code.part(0).descendants().flat_map(Part::assignments);
    let first = set.find(|it| word(it.0) == word(member)).and_then(|it| it.1);
    let differs =
        |it: &Part| it.is(Role::Binary) && ["!=", "!==", "is not"].contains(&it.operator());
    let compared = member.parent().filter(differs).and_then(|it| it.children().next_back());
    let known = compared.or(first).filter(|it| !it.is_place() && it.text() != phrases.yes);
    known.map_or(vec![&*phrases.no, "\"\""], |it| vec![it.text()])
}

/// The statement that takes back a mark or a push.
fn undoing(mark: Part) -> Option<String> {
    let (phrases, head) = (mark.code.phrases(), mark.head());
    if let Some(call) = head.iter().find(|it| idioms::adds_to_set(**it)) {
        let [adds, removes] = [call.calls(), &phrases.set_remove].map(|it| format!(".{it}("));
        return Some(mark.text().replacen(&adds, &removes, 1));
    }
    if !idioms::marks(mark) {
        let list = mark.first()?.receiver().filter(|_| idioms::pushes(mark))?;
        return Some(spell(phrases.drops_last.as_ref()?, &[("a", list.text())]));
    }
    let (target, value) = head.iter().flat_map(|it| it.assignments()).next()?;
    // What the cell held may have been put by, or matched with a letter.
    let is_target = |it: Part| it.text().trim_matches(['{', '}']) == target.text();
    let mut earlier = mark.unit().descendants().flat_map(Part::assignments);
    let saved = earlier.find(|it| it.1.is_some_and(is_target)).map(|it| it.0);
    let tests = mark
        .function()?
        .within(Role::Binary)
        .filter(|it| it.is_test() && it.children().any(is_target));
    let is_letter = |it: &Part| !is_target(*it) && (it.is(Role::Index) || it.is(Role::Call));
    let held = saved.or(tests.flat_map(Part::children).find(is_letter));
    let clear = if value.is_some_and(|it| it.is(Role::Truth)) { &phrases.no } else { "0" };
    Some(format!("{} = {}{}", target.text(), held.map_or(clear, Part::text), phrases.end))
}

/// The collection that a test looks in, and what it looks for.
fn sought(test: Part<'_>) -> Option<(Part<'_>, &str)> {
    let set = idioms::searched(test)?;
    let key = if test.is(Role::Call) { test.arguments().pop() } else { test.first() }?;
    Some((set, key.text().trim_start_matches('&')))
}

/// Whether the test that looks in a collection holds where it finds nothing.
fn is_denied(set: Part) -> bool {
    set.ancestors().take(4).any(|it| it.is(Role::Unary) || it.operator().starts_with("not"))
}
