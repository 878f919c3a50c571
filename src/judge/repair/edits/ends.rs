//! Edits that add a statement before the search begins, or after it ends.

use itertools::Itertools;

use super::statements::is_counter;
use super::{Edits, for_cell, types};
use crate::grid::Size;
use crate::judge::explain::idioms::{self, pushes};
use crate::languages::code::{Part, Role, spell};
use crate::problems::Problem;

impl<'c> Edits<'c> {
    /// What the first cell needs before the search begins.
    pub(super) fn starts(&mut self, search: Part<'c>) {
        let phrases = self.code.phrases();
        let mut all = self.marks(search, ["0", "0"]).into_iter().map(|it| (19, it.1)).collect_vec();
        let is_only_read = |it: &Part| {
            self.grid.is_some_and(|grid| {
                it.subscripts().0.text() == grid && idioms::writes(self.code, grid).is_empty()
            })
        };
        for table in self.tables_of(search, false).into_iter().filter(|it| !is_only_read(it)) {
            let item = for_cell(table, ["0", "0"]).unwrap_or_default();
            let sets = |value| (16, format!("{item} = {value}{}", phrases.end));
            all.extend(self.first_costs().into_iter().map(sets));
        }
        let flat = search.within(Role::Index).map(|it| it.subscripts().0.text()).unique();
        for place in flat.filter(|it| self.code.depth(it) == 1 && idioms::is_ranked(self.code, it))
        {
            all.push((17, format!("{place}[0] = 0{}", phrases.end)));
        }
        // A search that would change nothing must not begin.
        let is_first = self.problem.returns().kind.is_grid()
            && !search.function().is_some_and(|it| idioms::recursive(self.code).contains(&it));
        let amounts = self.amounts(search).into_iter().filter(|it| it.is(Role::Name) && is_first);
        for ((a, b), grid) in
            amounts.collect_vec().into_iter().tuple_combinations().cartesian_product(self.grid)
        {
            let guard =
                self.guard(&format!("{} == {}", a.text(), b.text()), &format!("return {grid}"));
            let mut after = search.parent().into_iter().flat_map(Part::children);
            let soonest = after.find(|it| it.id > a.id.max(b.id) && it.has_room_beside());
            self.insert_before(12, soonest.unwrap_or(search), guard);
        }
        // Nor must one that has nothing to find.
        let is_counted = self.may_return_number(search) && idioms::is_open_ended(search);
        for counter in self.amounts(search).into_iter().filter(|it| is_counted && is_counter(*it)) {
            self.insert_before(
                18,
                search,
                self.guard(&format!("{} == 0", counter.text()), "return 0"),
            );
        }
        let siblings = search.parent().into_iter().flat_map(Part::children);
        let earlier = siblings.take_while(|it| *it != search).collect_vec();
        for (rarity, new) in all {
            // It belongs just after whatever made the table.
            let table = match new.split_once('[') {
                Some((table, _)) => table,
                None => new.rsplit_once('.').map_or("", |(set, _method)| set),
            };
            let made =
                earlier.iter().rposition(|it| it.descendants().any(|part| part.text() == table));
            let next =
                made.and_then(|place| earlier.get(place + 1)).filter(|it| it.has_room_beside());
            self.insert_before(rarity, *next.unwrap_or(&search), new);
        }
        let pairs = earlier.into_iter().chain([search]).tuple_windows::<(Part, Part)>();
        for (filling, next) in pairs.filter(|it| it.0.is(Role::Loop) && it.1.has_room_beside()) {
            let fills = filling.within(Role::Simple).filter(|it| pushes(*it));
            let lists = fills.filter_map(|it| it.first()?.receiver());
            let is_queue = |it: &Part| {
                types::declared(*it).is_some_and(|it| self.code.words().queues.has(it.0))
            };
            let lists = lists.filter(|it| !is_queue(it)).map(Part::text).unique();
            for (list, order) in lists.cartesian_product(&phrases.orders) {
                self.insert_before(13, next, spell(order, &[("a", list)]));
            }
        }
    }

    /// A table that is left at 0, which its tests take for a result.
    pub(super) fn fills(&mut self, statement: Part<'c>) -> Option<()> {
        let made = statement.head().into_iter().flat_map(Part::assignments).exactly_one().ok()?;
        let (table, value) = (made.0.text(), made.1?.text().strip_prefix("new int[")?);
        let (phrases, place) = (self.code.phrases(), made.0.subscripts().0.text());
        // Of a table whose rows are still to be made, only they can be filled.
        let fill = phrases
            .fills
            .get(value.matches("][").count())
            .filter(|_| value.ends_with(']') && !value.ends_with("[]"))?;
        let is_ranked = idioms::is_ranked(self.code, place);
        for (rarity, value) in [(12, &*phrases.huge), (12 + i32::from(is_ranked), "-1")] {
            self.insert_after(rarity, statement, spell(fill, &[("a", table), ("b", value)]));
        }
        Some(())
    }

    /// What the first cell may cost.
    fn first_costs(&self) -> Vec<String> {
        let own = self.grid.map(|grid| format!("{grid}[0][0]"));
        ["0".into(), "1".into()].into_iter().chain(own).collect()
    }

    /// The answer when there is nothing to search: with one cell, or an end that is blocked.
    pub(super) fn openings(&mut self, problem: &'static dyn Problem) {
        self.blocked_start(problem);
        let Some(sides) = self.sides else { return };
        let knows_sides = |statement: &Part| {
            let siblings = statement.parent().into_iter().flat_map(Part::children);
            let earlier = siblings.take_while(|it| it != statement).flat_map(Part::head);
            let set = earlier.flat_map(Part::assignments).map(|it| it.0.text()).collect_vec();
            statement.has_room_beside() && sides.iter().all(|side| set.contains(side))
        };
        let Some(first) = self.code.statements().find(knows_sides) else { return };
        self.blocked_goal(first, sides);
        if problem.bounds().allows(Size::new(1, 1)) && self.may_return_number(first) {
            let and = format!(" {} ", self.code.phrases().and);
            let test = sides.iter().dedup().map(|side| format!("{side} == 1")).join(&and);
            // The code's own guards may have to speak first, for a cell that is blocked.
            let later = first
                .parent()
                .into_iter()
                .flat_map(Part::children)
                .find(|it| it.id >= first.id && !it.is(Role::Branch) && it.has_room_beside());
            for (place, answer) in
                later.into_iter().chain([first]).cartesian_product(self.first_costs())
            {
                self.insert_before(25, place, self.guard(&test, &format!("return {answer}")));
            }
        }
    }

    /// The grid's name, if each of its cells is open or blocked.
    fn grid_of_walls(&self) -> Option<&'c str> {
        self.grid
            .filter(|_| self.problem.bounds().values == (0..=1) && !self.problem.has_characters())
    }

    fn blocked_start(&mut self, problem: &'static dyn Problem) -> Option<()> {
        let (grid, body) = (self.grid_of_walls()?, self.entry?.body()?.contents());
        let is_work = |it: &&Part| {
            let mut values =
                it.head().into_iter().flat_map(Part::assignments).filter_map(|it| it.1);
            !values.any(|it| {
                it.size() < 12 && it.descendants().any(|it| super::measures(it).is_some())
            })
        };
        // What counts the start, or begins a search there, is what takes it to be open.
        let takes_the_start = |it: &&Part| {
            let head = it.head();
            let mut set = head.iter().flat_map(|it| it.assignments()).map(|it| it.0);
            let is_entry = |it: &Part| !it.is(Role::Index) && idioms::names_the_start(*it);
            problem.paths().is_none() && set.any(idioms::names_the_start)
                || it.body().is_none() && head.iter().any(is_entry)
        };
        let mut places =
            body.iter().filter(|it| it.has_room_beside() && !super::is_docstring(**it));
        let start = places.clone().find(takes_the_start);
        // An earlier return may have taken the start to be open too.
        let exits = |it: &&Part| it.is(Role::Branch) && it.within(Role::Return).next().is_some();
        let is_first_exit = |own: &&Part| !places.clone().any(|it| it.id < own.id && exits(&it));
        let finds_a_way = |it: Part| it.first().and_then(Part::number) > Some(0);
        let exit = places.clone().find(exits).filter(|it| it.within(Role::Return).any(finds_a_way));
        let first = *start.filter(is_first_exit).or(exit).or_else(|| places.find(is_work))?;
        self.may_return_number(first).then_some(())?;
        for answer in ["return -1", "return 0"] {
            self.insert_before(8, first, self.guard(&format!("{grid}[0][0] == 1"), answer));
        }
        Some(())
    }

    /// `first` is the first statement that knows the grid's sides.
    fn blocked_goal(&mut self, first: Part<'c>, [rows, cols]: [&str; 2]) -> Option<()> {
        let grid = self.grid_of_walls().filter(|_| self.may_return_number(first))?;
        // Where a table is given the goal's value, that is what takes the goal to be open.
        let counts_the_goal = |it: &Part| {
            let mut set = it.head().into_iter().flat_map(Part::assignments);
            it.has_room_beside()
                && set.any(|(item, value)| {
                    idioms::names_the_goal(item) && value.and_then(Part::number) == Some(1)
                })
        };
        let counted = first.parent()?.children().find(counts_the_goal);
        let (rarity, place) = counted.map_or((17, first), |it| (8, it));
        let test = format!("{grid}[{rows} - 1][{cols} - 1] == 1");
        for answer in ["return 0", "return -1"] {
            self.insert_before(rarity, place, self.guard(&test, answer));
        }
        Some(())
    }

    /// A search that leaves something unreached has no answer.
    pub(super) fn endings(&mut self, statement: Part<'c>) {
        let is_return = matches!(statement.role(), Role::Return | Role::Tail);
        if is_return && statement.loops().next().is_none() && self.may_return_number(statement) {
            for counter in self.amounts(statement).into_iter().filter(|it| is_counter(*it)) {
                let guard = self.guard(&format!("{} > 0", counter.text()), "return -1");
                self.insert_before(22, statement, guard);
            }
            let result =
                statement.first().filter(|it| it.number().is_none() && !types::is_no_number(*it));
            let is_plain = |it: &Part| matches!(it.role(), Role::Name | Role::Index | Role::Member);
            result.into_iter().for_each(|result| self.replace(18, result, "-1"));
            for result in result.filter(is_plain).map(Part::text).into_iter() {
                for test in ["== 0".into(), format!(">= {}", self.code.phrases().huge)] {
                    let guard = self.guard(&format!("{result} {test}"), "return -1");
                    self.insert_before(19, statement, guard);
                }
                // Where an area is asked for, nothing to improve on leaves the whole grid.
                for [rows, cols] in
                    self.sides.into_iter().filter(|_| self.problem.paths().is_none())
                {
                    let guard =
                        self.guard(&format!("{result} == 0"), &format!("return {rows} * {cols}"));
                    self.insert_before(21, statement, guard);
                }
            }
        }
    }
}
