//! Edits that remove or move a whole statement, and where to try adding one.

use itertools::Itertools;

use super::{EditKind, Edits, types};
use crate::grid::AnswerKind;
use crate::judge::explain::idioms;
use crate::languages::code::{Part, Revision, Role};
use crate::problems::Problem;

impl<'c> Edits<'c> {
    pub(super) fn statements(&mut self, problem: &'static dyn Problem) {
        for statement in self.parts().filter(|it| it.is_statement() && it.runs()) {
            if statement.is_switchable() && !statement.is(Role::Return) && !sets_first(statement) {
                self.add(EditKind::Slip, 27, vec![Revision::Delete(statement.id)]);
                self.moves(statement);
            }
            self.keyword(statement);
            self.returns(statement);
            self.hidden_field(statement);
            self.narrower_else(statement);
            self.heeds_a_flag(statement);
            self.empty_arm(statement);
            self.own_counter(statement);
            self.indentation(statement);
            if let Some(at) = idioms::stray_semicolon(statement) {
                self.add(EditKind::Remedy, 6, vec![Revision::Replace(at..at + 1, String::new())]);
            }
            if !statement.has_room_beside() {
                continue;
            }
            self.endings(statement);
            self.fills(statement);
            self.raises(statement);
            self.no_longer_waits(statement);
            self.goes_on(statement);
            self.same_root(statement);
            self.later_pass(statement);
            self.later_guard(statement);
            self.special_cell(statement);
            let is_search = statement.is(Role::Loop) || calls_own(statement);
            if is_search && statement.loops().next().is_none() {
                self.starts(statement);
            }
            // A helper that works on cells is called for one after another.
            let is_repeated = |it: Part| {
                idioms::recursive(self.code).contains(&it)
                    || Some(it) != self.entry && self.searching.contains(&it)
            };
            if statement.loops().next().is_some() || statement.function().is_some_and(is_repeated) {
                self.missing(statement);
            }
        }
        for function in idioms::recursive_searches(self.code) {
            self.lookups(function);
        }
        self.openings(problem);
    }

    fn moves(&mut self, statement: Part<'c>) {
        let is_movable = statement.has_room_beside() && statement.is(Role::Simple);
        let Some(block) = statement.parent().filter(|_| is_movable) else { return };
        let before = block.children().rfind(|it| it.id < statement.id);
        let after = block.children().find(|it| it.id > statement.id);
        let owner = block.parent().filter(|it| matches!(it.role(), Role::Loop | Role::Branch));
        let last_of =
            |it: Part<'c>| it.body().filter(|_| it.is_statement())?.contents().last().copied();
        let first_of =
            |it: Part<'c>| it.body().filter(|_| it.is_statement())?.contents().first().copied();
        let later = [after, owner, before.and_then(last_of)].into_iter().flatten();
        let later = later.filter(|it| it.has_room_beside() && !ends_its_block(*it));
        let earlier = [before, owner, after.and_then(first_of)].into_iter().flatten();
        let (earlier, text) = (earlier.filter(|it| it.has_room_beside()), statement.text());
        let puts = later.map(|it| Revision::After(it.id, text.into()));
        for put in puts.chain(earlier.map(|it| Revision::Before(it.id, text.into()))) {
            self.add(EditKind::Slip, 23, vec![Revision::Delete(statement.id), put]);
        }
    }

    /// A field that is meant to be set, where a local variable or a parameter of the same name is.
    fn hidden_field(&mut self, statement: Part<'c>) -> Option<()> {
        let (code, end) = (self.code, &self.code.phrases().end);
        let set = statement.head().into_iter().flat_map(Part::assignments);
        let set = set
            .map(|(name, value)| Some((name.text(), value?.text())))
            .collect::<Option<Vec<_>>>()?;
        let is_a_field = |name: &str| {
            code.all(Role::Name)
                .any(|it| it.binds() && it.text() == name && it.function().is_none())
        };
        (!set.is_empty() && set.iter().all(|it| is_a_field(it.0))).then_some(())?;
        let new = match set[..] {
            [(name, value)] if name == value => format!("this.{name} = {name}{end}"),
            _ if statement.is(Role::Declaration) => {
                set.iter().map(|(name, value)| format!("{name} = {value}{end}")).join(" ")
            }
            _ => return None,
        };
        self.replace_as(EditKind::Remedy, 7, statement, &new);
        Some(())
    }

    /// An `else` that takes every other value of a cell, and should take one.
    fn narrower_else(&mut self, first: Part<'c>) -> Option<()> {
        let (code, values) = (self.code, self.problem.bounds().values);
        let last = idioms::chain(first)
            .last()
            .filter(|_| first.is(Role::Branch) && values.end() - values.start() == 2)?;
        let (test, other) = (
            last.child("condition")?,
            first
                .children()
                .chain(last.children())
                .rfind(|it| it.field() == "alternative" && !it.is(Role::Branch))?,
        );
        let value = test
            .bare()
            .children()
            .nth(1)
            .filter(|it| it.number().is_some() && test.bare().operator().starts_with("=="))?;
        let (otherwise, is_bracketed) = (&code.phrases().otherwise, test.lead().ends_with('('));
        // A comment after the word may hold it too.
        let end = last.body()?.span().end;
        let at = end + code.text.get(end..other.span().end)?.find("else")?;
        for new in values.filter(|it| Some(*it) != value.number()) {
            let test = test.revised(&[Revision::Replace(value.span(), new.to_string())])?;
            let gap = if code.traits().indents { "" } else { " " };
            // A grammar may count a test's brackets as part of its statement.
            let test = if is_bracketed { format!("({test})") } else { test };
            let opening = format!("{otherwise}{gap}if {test}");
            self.add(EditKind::Remedy, 14, vec![Revision::Replace(at..at + "else".len(), opening)]);
        }
        Some(())
    }

    /// Where blocks go by indentation: a loop or a branch moved into the one before it, alone or with
    /// all that follows, or out of the one that it ends.
    fn indentation(&mut self, own: Part<'c>) -> Option<()> {
        let code = self.code;
        let block = own.parent().filter(|_| code.traits().indents && own.has_room_beside())?;
        let shift = |last: Part, to: Part| {
            let [old, new] = [own, to].map(|it| format!("\n{}", it.lead()));
            let span = own.span().start - old.len()..last.span().end;
            let kept = code.text[span.clone()].replace(&old, &new);
            vec![Revision::Replace(span.start + 1..span.end, kept[1..].into())]
        };
        let (last, is_compound) = (block.children().next_back()?, own.body().is_some());
        let owner = block.parent().filter(|it| it.is_statement() && it.has_room_beside());
        if let Some(owner) = owner.filter(|it| is_compound && it.span().end == own.span().end) {
            self.add(EditKind::Remedy, 19, shift(own, owner));
        }
        let before = block.children().rfind(|it| it.id < own.id).filter(|it| it.is(Role::Loop))?;
        let inner = before.body()?.contents().pop().filter(|it| it.has_room_beside())?;
        // What reads a variable that only the loop sets belongs in it.
        let is_set_there = |name: Part| {
            let binding = code.binding(name.text(), own).filter(|_| !name.binds());
            binding.is_some_and(|it| before.holds(it))
                && !own.descendants().any(|it| it.binds() && it.text() == name.text())
        };
        let rarity = if own.within(Role::Name).any(is_set_there) { 11 } else { 21 };
        for last in [own, last].into_iter().dedup().filter(|it| is_compound || *it != own) {
            self.add(EditKind::Remedy, rarity, shift(last, inner));
        }
        Some(())
    }

    /// A name of its own for a search's row, which has taken that of a loop round it, or for a
    /// counter that has taken the row's.
    fn own_counter(&mut self, statement: Part<'c>) -> Option<()> {
        let uses = idioms::hiding_counter(statement).or_else(|| {
            let (counter, search) = idioms::overwritten_counter(statement.first()?)?;
            Some(search.within(Role::Name).filter(|it| it.text() == counter.text()).collect())
        })?;
        let changes = uses.iter().map(|it| Revision::Replace(it.span(), format!("{}2", it.text())));
        self.add(EditKind::Remedy, 6, changes.collect());
        Some(())
    }

    /// Where a grid is changed in place, two passes over it in the other order.
    fn later_pass(&mut self, pass: Part<'c>) -> Option<()> {
        let next = pass.parent()?.children().find(|it| it.id > pass.id)?;
        let is_pass = |it: Part| it.within(Role::Loop).next().is_some() && it.is_statement();
        let is_in_place = self.problem.returns().kind == AnswerKind::InPlace;
        (is_in_place && is_pass(pass) && is_pass(next) && pass.loops().next().is_none())
            .then(|| self.swap(16, EditKind::Remedy, &[pass, next]))
    }

    /// The test for the goal, moved to after one that turns a blocked cell away.
    fn later_guard(&mut self, goal: Part<'c>) -> Option<()> {
        let is_guard = |it: &Part| {
            let last = it.body().and_then(|it| it.contents().pop());
            it.is(Role::Branch)
                && it.child("alternative").is_none()
                && last.is_some_and(ends_its_block)
        };
        let reads_the_grid = |it: &Part| it.tables().iter().any(|it| self.is_grid(it.text()));
        let matches = goal.head().into_iter().filter(|it| it.operator().starts_with("=="));
        (is_guard(&goal) && matches.count() > 1 && !reads_the_grid(&goal)).then_some(())?;
        let later = goal.parent()?.children().filter(|it| it.id > goal.id);
        let wall =
            later.take_while(is_guard).find(reads_the_grid).filter(|it| it.has_room_beside())?;
        let changes = vec![Revision::Delete(goal.id), Revision::After(wall.id, goal.text().into())];
        self.add(EditKind::Remedy, 8, changes);
        Some(())
    }

    /// A `continue` for a branch that deals with its case, and then falls into the rest of the loop. A
    /// `break` for one that has found what a scan was for.
    fn goes_on(&mut self, statement: Part<'c>) {
        let is_last = |it: Part| it.parent().and_then(|all| all.children().next_back()) == Some(it);
        let is_plain = |it: &Part| it.is(Role::Branch) && it.child("alternative").is_none();
        let is_wanted =
            statement.is(Role::Simple) && is_last(statement) && statement.loops().next().is_some();
        if let Some(branch) =
            statement.parent().and_then(Part::parent).filter(|it| is_wanted && is_plain(it))
        {
            let (rarity, jump) = if is_last(branch) { (26, "break") } else { (22, "continue") };
            self.insert_after(rarity, statement, format!("{jump}{}", self.code.phrases().end));
        }
    }

    /// `else if` for `if`, `if` for `while`, and `==` for `=` or `+` for `+=`.
    fn keyword(&mut self, statement: Part<'c>) {
        let start = statement.span().start;
        let mut put = |span: std::ops::Range<usize>, new: &str| {
            let is_one_link = new == "while" && statement.descendants().any(idioms::follows_a_link);
            let is_likely = new.ends_with('=') || is_one_link;
            let (kind, rarity) = match new {
                _ if is_likely => (EditKind::Remedy, 8),
                "while" => (EditKind::Slip, 16),
                _ => (EditKind::Remedy, 14),
            };
            self.add(kind, rarity, vec![Revision::Replace(span, new.into())])
        };
        let before =
            statement.parent().and_then(|it| it.children().rfind(|own| own.id < statement.id));
        if statement.is(Role::Branch)
            && before.is_some_and(|it| {
                changes_what_is_tested(it, statement) && it.child("alternative").is_none()
            })
        {
            let otherwise = &statement.code.phrases().otherwise;
            put(
                start..start + 2,
                &format!("{otherwise}{}if", if statement.code.traits().indents { "" } else { " " }),
            );
        }
        match (statement.role(), statement.child("alternative").filter(|it| it.is(Role::Branch))) {
            (Role::Branch, Some(next)) => {
                let (code, own) = (next.code, next.text().find("if").unwrap_or(0));
                let before = &code.text[..next.span().start + own];
                let otherwise = before.rfind(&code.phrases().otherwise);
                otherwise.into_iter().for_each(|at| put(at..before.len(), ""));
            }
            (Role::Simple, _) => {
                let test = statement.first().filter(|it| it.is(Role::Binary));
                let test = test.filter(|it| it.first().is_some_and(types::can_be_set));
                let compared = test.into_iter().flat_map(Part::operators);
                for (span, sign) in compared {
                    match sign {
                        "==" | "===" => {
                            ["=", "+="].into_iter().for_each(|it| put(span.clone(), it))
                        }
                        "+" | "-" | "*" | "|" => put(span, &format!("{sign}=")),
                        _ => {}
                    }
                }
            }
            (Role::Branch, _)
                if statement.child("alternative").is_none() && may_repeat(statement) =>
            {
                put(start..start + 2, "while")
            }
            _ => {}
        }
    }
}

fn may_repeat(branch: Part) -> bool {
    let moves_on = |(own, value): &(Part, Option<Part>)| {
        value.and_then(Part::first).is_some_and(|it| it.text() == own.text())
    };
    let mut changes = branch.within(Role::Step).chain(branch.within(Role::Assign));
    branch.within(Role::Loop).next().is_some()
        || changes_what_is_tested(branch, branch)
            && (branch.descendants().any(idioms::follows_a_link)
                || changes.all(|it| it.operator() != "=" || it.assignments().iter().all(moves_on)))
}

/// Whether the first is a branch that assigns to something which the second's test reads.
fn changes_what_is_tested(branch: Part, tester: Part) -> bool {
    let mut changed = branch.descendants().flat_map(Part::assignments).map(|it| it.0.text());
    branch.is(Role::Branch) && changed.any(|own| tester.head().iter().any(|it| it.text() == own))
}

pub(super) fn calls_own(statement: Part) -> bool {
    let is_own = |it: Part| statement.code.function_named(it.calls()).is_some();
    match statement.body() {
        Some(_) => statement.head().into_iter().any(is_own),
        None => statement.descendants().any(is_own),
    }
}

/// Whether nothing after it in its block could run.
pub(super) fn ends_its_block(statement: Part) -> bool {
    let is_last = statement.parent().and_then(|it| it.children().next_back()) == Some(statement);
    matches!(statement.role(), Role::Return | Role::Jump | Role::Tail)
        || (is_last && statement.is(Role::Branch) && statement.within(Role::Tail).next().is_some())
}

/// Whether it may be what gives a variable its first value, so that it cannot be left out.
pub(super) fn sets_first(statement: Part) -> bool {
    statement.head().into_iter().flat_map(Part::assignments).any(|(target, _)| {
        let binding =
            statement.code.binding(target.text(), target).filter(|_| target.is(Role::Name));
        binding.and_then(Part::statement).is_some_and(|it| {
            it.is(Role::Declaration) && !it.outputs().iter().any(|own| own.text() == target.text())
        })
    })
}

/// Whether it is a variable that starts at a constant outside any loop's head.
pub(super) fn is_counter(term: Part) -> bool {
    let statement =
        term.statement().filter(|it| term.binds() && !it.is(Role::Loop) && !it.is(Role::Function));
    let all = statement.map_or(Vec::new(), Part::head).into_iter().flat_map(Part::assignments);
    all.into_iter().any(|(target, value)| {
        target == term && value.and_then(Part::number).is_some_and(|it| it.abs() <= 2)
    }) || is_stepped_field(term)
}

/// A field starts at 0 unasked.
fn is_stepped_field(term: Part) -> bool {
    let steps = |it: Part| it.first().is_some_and(|it| it.text() == term.text());
    term.binds() && term.function().is_none() && term.code.all(Role::Step).any(steps)
}
