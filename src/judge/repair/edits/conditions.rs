//! Edits that add a clause to a test, or add a test that skips an entry.

use itertools::Itertools;

use super::{EditKind, Edits, for_cell, of_set, types};
use crate::judge::explain::idioms::{self, is_logic};
use crate::languages::code::{Part, Revision, Role, spell};

impl<'c> Edits<'c> {
    pub(super) fn conditions(&mut self) {
        for part in self.parts().filter(|it| it.runs()) {
            if let Some(test) = part.child("condition").filter(|it| !it.bare().is(Role::Truth)) {
                let inner = test.first().filter(|_| test.is(Role::Group)).unwrap_or(test);
                self.clauses(part, inner);
            }
            if let Some(statement) = part.statement().filter(|_| is_named_test(part)) {
                self.clauses(statement, part);
            }
            if let Some((statement, test)) = part.statement().zip(filter_of(part)) {
                self.clauses(statement, test);
            }
            if part.has_room_beside() && part.is_in(Role::Block) {
                self.skips(part);
            }
        }
    }

    pub(super) fn not(&self, test: &str) -> String {
        let swaps = [
            (" not in ", " in "),
            (" in ", " not in "),
            (" == ", " != "),
            (" === ", " !== "),
            (" !== ", " === "),
            (" != ", " == "),
            (" >= ", " < "),
            (" < ", " >= "),
            (" > ", " <= "),
            (" <= ", " > "),
        ];
        let bare = test.strip_prefix('!').or(test.strip_prefix("not "));
        let swapped = swaps
            .iter()
            .find(|(from, _)| test.contains(from))
            .map(|(from, to)| test.replacen(from, to, 1));
        let not = &self.code.phrases().not;
        bare.map(str::to_owned)
            .or(swapped)
            .unwrap_or_else(|| spell(&not.replace(['(', ')'], ""), &[("a", test)]))
    }

    /// The tests of whether this cell has been seen.
    fn seen_tests(&self, here: Part<'c>, cell: [&str; 2]) -> Vec<String> {
        let asked = here.unit().descendants().filter(|it| idioms::searched(*it).is_some());
        let asked = asked.filter_map(|it| Some(for_cell(it, cell)?.replace(" not in ", " in ")));
        let sets = here.unit().descendants().filter(|it| idioms::adds_to_set(*it));
        let added =
            sets.filter_map(|it| of_set(&self.code.phrases().set_has, it.receiver()?, cell));
        let marks = self.tables(here).into_iter().flat_map(|table| {
            let place = table.subscripts().0.text();
            let item = for_cell(table, cell).filter(|_| idioms::holds_marks(self.code, place));
            idioms::writes(self.code, place).into_iter().rev().filter_map(move |(_, mark)| {
                let (item, mark) = item.clone().zip(mark)?;
                Some(if mark.is(Role::Truth) { item } else { format!("{item} == {}", mark.text()) })
            })
        });
        asked.chain(added).chain(marks).unique().collect()
    }

    /// The tests of whether an amount is more than this cell's cost.
    fn worse_tests(&self, here: Part<'c>, cell: [&str; 2]) -> Vec<String> {
        let tables = self.tables_of(here, false).into_iter();
        let costs = tables.filter(|it| !self.is_grid(it.subscripts().0.text()));
        let items = costs.filter_map(|it| for_cell(it, cell)).collect_vec();
        let is_single = |it: &Part| !it.is(Role::Index) || it.subscripts().1.len() == 1;
        let pairs = self.amounts(here).into_iter().filter(is_single).cartesian_product(items);
        pairs.map(|(amount, item)| format!("{} > {item}", amount.text())).collect()
    }

    /// The variables that are made from the grid, and never read.
    pub(super) fn copies(&self, here: Part<'c>) -> Vec<&'c str> {
        let is_copy = |it: &Part| {
            let mut made = it.statement().into_iter().flat_map(Part::head);
            self.reads.is_unread(it.text()) && made.any(|it| self.is_grid(it.text()))
        };
        self.code.visible(here).into_iter().filter(is_copy).map(Part::text).collect()
    }

    fn clauses(&mut self, statement: Part<'c>, test: Part<'c>) {
        let phrases = self.code.phrases();
        let own = test
            .descendants()
            .filter(|it| !is_logic(*it) && (*it == test || it.parent().is_some_and(is_logic)))
            .collect_vec();
        for clause in
            own.iter().filter(|it| matches!(it.role(), Role::Index | Role::Call | Role::Name))
        {
            self.replace(15, *clause, self.not(clause.text()));
            if clause.is(Role::Index) && self.may_be_number(*clause) {
                self.replace(18, *clause, format!("{} != -1", clause.text()));
                self.replace(18, *clause, format!("{} == 1", clause.text()));
            }
        }
        // A set of cells that is searched for something else.
        for (clause, cell) in own.iter().cartesian_product(self.cells(test)) {
            let asked = idioms::searched(*clause).filter(|_| !clause.text().contains(" not "));
            let asked = asked.and_then(|set| of_set(&phrases.set_has, set, cell));
            asked.into_iter().for_each(|new| self.replace(13, *clause, new));
        }
        // One of several sets, where the test looks among them all.
        for whole in own.iter().filter_map(|it| idioms::searched(*it)) {
            let parts = test
                .unit()
                .within(Role::Index)
                .filter(|it| it.first().is_some_and(|it| it.text() == whole.text()));
            for one in parts.map(Part::text).unique() {
                self.replace(13, whole, one);
            }
        }
        // Each must hold for the search to go on, and comes with whether it must be tested first.
        let mut needs: Vec<(i32, bool, String)> = Vec::new();
        let is_visible =
            |name: &&str| self.code.binding(name, test).is_some() || name.contains('.');
        let sides = self.sides.filter(|sides| sides.iter().all(is_visible));
        for cell in self.cells(test).into_iter().filter(|_| !statement.is(Role::Loop)) {
            let is_coordinate = |it: Part| cell.contains(&it.text());
            let is_extreme = |it: Part| idioms::chooses(it) && it.children().any(is_coordinate);
            let mut operands = own.iter().flat_map(|it| it.children());
            let is_bounded = operands.any(|it| is_coordinate(it) || is_extreme(it));
            for (place, name) in cell.into_iter().enumerate().filter(|_| is_bounded) {
                needs.push((13, true, format!("{name} >= 0")));
                needs.extend(sides.map(|sides| (13, true, format!("{name} < {}", sides[place]))));
            }
            if is_bounded {
                needs.push((
                    15,
                    true,
                    format!("{} >= 0 {} {} >= 0", cell[0], phrases.and, cell[1]),
                ));
            }
            // It belongs with the other tests of what the cell holds.
            let rarity =
                17 - i32::from(test.descendants().any(|it| idioms::coordinates(it).is_some()));
            needs.extend(
                self.seen_tests(test, cell)
                    .iter()
                    .map(|seen| (rarity, !is_bounded, self.not(seen))),
            );
            needs.extend(
                self.worse_tests(test, cell).iter().map(|it| (27, false, it.replace(" > ", " < "))),
            );
            let Some(grid) = self.grid_at(test) else { continue };
            let item = format!("{grid}[{}][{}]", cell[0], cell[1]);
            let limits = self.amounts(test).into_iter().filter(|it| it.is(Role::Name));
            needs.extend(limits.map(|limit| (26, false, format!("{item} <= {}", limit.text()))));
            let others = self.tables(test).into_iter().filter_map(|it| for_cell(it, cell));
            let copies =
                self.copies(test).into_iter().map(|it| format!("{it}[{}][{}]", cell[0], cell[1]));
            // A test for the goal may have taken it to be open.
            let is_for_the_goal =
                own.len() == 2 && own.iter().all(|it| it.operator().starts_with("=="));
            let items = others.map(|it| (23, it)).chain(copies.map(|it| (19, it)));
            let items = items.chain([(if is_for_the_goal { 12 } else { 19 }, item)]);
            for ((rarity, item), value) in items.cartesian_product(self.cell_values()) {
                needs.push((rarity, false, format!("{item} == {value}")));
            }
        }
        if let (Some(grid), Some([rows, cols])) = (self.grid, sides)
            && statement.is(Role::Branch)
            && statement.loops().next().is_none()
            && statement.function() == self.entry
        {
            needs.push((16, false, format!("{grid}[0][0] == 0")));
            needs.push((16, false, format!("{grid}[{rows} - 1][{cols} - 1] == 0")));
        }
        let counters = self.amounts(test).into_iter().filter(|it| it.is(Role::Name));
        needs.extend(counters.map(|it| {
            (if statement.is(Role::Loop) { 17 } else { 33 }, false, format!("{} > 0", it.text()))
        }));

        // Two ends that close in on each other.
        let closing =
            stepped(statement, '+').into_iter().cartesian_product(stepped(statement, '-'));
        needs.extend(closing.map(|(low, high)| (18, false, format!("{low} <= {high}"))));

        // A scan that should stop at the first thing that it finds.
        let is_raised = |flag: &Part| {
            let mut set = statement.descendants().flat_map(Part::assignments);
            statement.is(Role::Loop) && set.any(|it| it.0.text() == flag.text())
        };
        let flags = self.code.visible(test).into_iter().filter(|it| types::is_flag(*it));
        needs.extend(flags.filter(is_raised).map(|it| (12, false, self.not(it.text()))));
        let ready = seeded_search(statement).map(|it| (14, false, self.not(it.text())));
        needs.extend(ready);

        let leaves = statement
            .body()
            .and_then(|it| it.contents().last().copied())
            .is_some_and(|it| it.is(Role::Jump) || it.is(Role::Return));
        let usual = if is_logic(test) {
            test.operator()
        } else if leaves && statement.is(Role::Branch) {
            &phrases.or
        } else {
            &phrases.and
        };
        for (rarity, is_first, need) in needs {
            let denied = || {
                need.split(&format!(" {} ", phrases.and))
                    .map(|it| self.not(it))
                    .join(&format!(" {usual} "))
            };
            let clause = if usual == phrases.or { denied() } else { need.clone() };
            let parts = if is_first { [&clause, test.text()] } else { [test.text(), &clause] };
            self.replace(rarity, test, format!("{} {usual} {}", parts[0], parts[1]));
        }
        // Half of a test, such as that for the goal, for the other coordinate.
        for (clause, [row, col]) in own.iter().cartesian_product(self.cells(test)) {
            let other = |it: &str| {
                let pairs = [[row, col]].into_iter().chain(sides);
                pairs
                    .flat_map(|[a, b]| [(a, b), (b, a)])
                    .find(|pair| pair.0 == it)
                    .map_or(it.to_owned(), |pair| pair.1.to_owned())
            };
            let mirrored = clause.text().split(' ').map(other).join(" ");
            for joint in
                [&phrases.and, &phrases.or].into_iter().filter(|_| !test.text().contains(&mirrored))
            {
                self.replace(15, *clause, format!("{} {joint} {mirrored}", clause.text()));
            }
        }
    }

    /// Before a statement of a loop's own body.
    fn skips(&mut self, statement: Part<'c>) {
        let phrases = self.code.phrases();
        let Some(around) = statement.parent().and_then(Part::parent).filter(|it| it.is(Role::Loop))
        else {
            return;
        };
        let is_outer =
            around.within(Role::Loop).nth(1).is_some() || around.loops().next().is_none();
        let kind = if is_outer { EditKind::SkipStale } else { EditKind::Slip };
        let is_first = around.body().is_some_and(|it| it.contents().first() == Some(&statement));
        if let Some(test) = seeded_search(around).filter(|_| is_first && !statement.is(Role::Loop))
        {
            self.insert_before(15, statement, self.guard(test.text(), "break"));
        }
        if let Some(test) = is_marked(statement) {
            self.add(kind, 18, vec![Revision::Before(statement.id, self.guard(&test, "continue"))]);
        }
        for cell in self.cells(statement) {
            let seen = self.seen_tests(statement, cell).into_iter().map(|test| (16, test));
            let worse = self.worse_tests(statement, cell).into_iter();
            let worse = worse.map(|it| (21, if is_outer { it } else { it.replace(" > ", " >= ") }));
            for (rarity, test) in seen.chain(worse) {
                let skip = self.guard(&test, "continue");
                self.add(kind, rarity, vec![Revision::Before(statement.id, skip)]);
            }
            let Some([rows, cols]) = self.sides else { continue };
            let ([row, col], and, or) = (cell, &phrases.and, &phrases.or);
            if is_outer {
                let test = format!("{row} == {rows} - 1 {and} {col} == {cols} - 1");
                let is_answer =
                    |it: &Part| !it.is(Role::Index) && self.may_return_number(statement);
                for amount in self.amounts(statement).into_iter().filter(is_answer).collect_vec() {
                    let guard = self.guard(&test, &format!("return {}", amount.text()));
                    self.insert_before(31, statement, guard);
                }
            } else {
                let test =
                    format!("{row} < 0 {or} {row} >= {rows} {or} {col} < 0 {or} {col} >= {cols}");
                self.insert_before(24, statement, self.guard(&test, "continue"));
            }
        }
    }
}

/// The variables that a loop's statements step in the way of this sign.
fn stepped(repeating: Part<'_>, sign: char) -> Vec<&str> {
    let is_a_step = |it: &Part| {
        it.is(Role::Step) && it.text().contains(sign) || it.operator() == format!("{sign}=")
    };
    let own =
        repeating.descendants().filter(|it| repeating.is(Role::Loop) && it.is_in(Role::Simple));
    let names = own.filter(is_a_step).filter_map(Part::first).filter(|it| it.is(Role::Name));
    names.map(Part::text).unique().collect()
}

/// Whether it is several clauses that are given a name, or that a function returns.
fn is_named_test(part: Part) -> bool {
    let user = part.ancestors().skip(1).find(|it| !it.is(Role::Group));
    let keeps =
        |it: Part| matches!(it.role(), Role::Return | Role::Tail | Role::Assign | Role::Declarator);
    is_logic(part) && user.is_some_and(keeps) && part.within(Role::Binary).count() > 2
}

/// For a scan that calls a function: the test of the search that follows, on what the scan finds.
fn seeded_search(scan: Part<'_>) -> Option<Part<'_>> {
    let calls = scan.within(Role::Call).any(|it| scan.code.function_named(it.calls()).is_some());
    (scan.is(Role::Loop) && calls && !idioms::is_open_ended(scan)).then_some(())?;
    let outer = scan.loops().last().unwrap_or(scan);
    let search = outer.parent()?.children().find(|it| it.id > outer.id && it.is(Role::Loop))?;
    let test = search.child("condition")?.bare();
    let is_of_a_frontier = test.within(Role::Name).any(|it| scan.code.is_compound(it.text()));
    (is_of_a_frontier && !is_logic(test)).then_some(test)
}

/// The test of a comprehension's `if`.
fn filter_of(clause: Part<'_>) -> Option<Part<'_>> {
    clause.first().filter(|_| clause.is_in(Role::Comprehension) && clause.text().starts_with("if "))
}

/// The test for the very mark that a statement makes, however it spells the cell.
fn is_marked(mark: Part) -> Option<String> {
    let (words, made) = (mark.code.words(), mark.first().filter(|_| idioms::marks(mark))?);
    if let Some((item, value)) = mark.head().into_iter().flat_map(Part::assignments).next() {
        return (value?.text() == mark.code.phrases().yes).then(|| item.text().into());
    }
    let (set, key) = (made.receiver()?.text(), made.arguments().pop()?.text());
    let asks = words.membership.iter().next()?;
    Some(match words.own_operators.has(asks) {
        true => format!("{key} {asks} {set}"),
        false => format!("{set}.{asks}({key})"),
    })
}
