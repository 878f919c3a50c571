//! Edits that make a table of moves hold each of the problem's directions once.

use std::cmp::Ordering;

use itertools::Itertools;

use super::{EditKind, Edits};
use crate::grid::Direction;
use crate::languages::code::{Part, Revision, Role};
use crate::problems::MistakeId::{DirectionOrder, ExtraDirection, MissingDirection};
use crate::problems::Problem;

/// Whether it is a list of several offsets, or of pairs of them.
pub fn is_table(part: Part) -> bool {
    let leaves = || part.descendants().filter(|it| it.first().is_none());
    part.is(Role::List)
        && !super::is_data(part)
        && leaves().count() >= 3
        && leaves().all(|it| it.number().is_some_and(|n| n.abs() <= 2))
        && leaves().any(|it| it.number() != Some(0))
}

impl<'c> Edits<'c> {
    pub(super) fn directions(&mut self, problem: &'static dyn Problem) {
        let outermost = |it: &Part| is_table(*it) && !it.ancestors().skip(1).any(is_table);
        let tables = self.code.all(Role::List).filter(outermost).collect_vec();
        let numbers = |table: Part<'c>| table.within(Role::Number).collect_vec();
        let is_flat = |table: Part| table.children().all(|it| it.is(Role::Number));
        for &table in &tables {
            let all = numbers(table);
            match is_flat(table) {
                true => self.repair(problem, all.iter().copied().tuple_windows().collect()),
                false => self.complete(problem, table),
            }
        }
        self.code.all(Role::List).for_each(|list| self.neighbours(problem, list));
        self.calls(problem);
        // Pairs may be held in a list, a map or an object.
        let pair = |list: Part<'c>| {
            list.children().collect_tuple().filter(|(a, b): &(Part, Part)| {
                [a, b].iter().all(|it| it.number().is_some_and(|n| n.abs() <= 2))
            })
        };
        let holder = |it: &(Part<'c>, Part<'c>)| {
            it.0.ancestors()
                .skip(2)
                .find(|outer| outer.within(Role::Number).count() > 3)
                .map(|outer| outer.id)
        };
        for (_, moves) in &self.code.all(Role::List).filter_map(pair).chunk_by(holder) {
            self.repair(problem, moves.collect());
        }
        for (a, b) in
            tables.iter().filter(|it| is_flat(**it)).map(|it| numbers(*it)).tuple_windows()
        {
            if a.len() == b.len() {
                self.repair(problem, a.into_iter().zip(b).collect());
            }
        }
    }

    /// A list of the neighbours themselves, such as `(r + 1, c), (r, c + 1)`.
    fn neighbours(&mut self, problem: &'static dyn Problem, list: Part<'c>) {
        let pair = |item: Part<'c>| {
            let (row, col) = item.children().collect_tuple().filter(|_| item.is(Role::List))?;
            Some((item, offset(row)?, offset(col)?))
        };
        let Some(items) = list.children().map(pair).collect::<Option<Vec<_>>>() else { return };
        let [(first, (row, _), (col, _)), .., (last, ..)] = items[..] else { return };
        let wanted = offsets(problem);
        let kept =
            items.iter().map(|(_, row, col)| (row.1, col.1)).filter(|it| wanted.contains(it));
        let all = kept.filter(|_| !problem.has_arrows()).chain(wanted.iter().copied()).unique();
        let open = first.text().chars().next().unwrap_or('(');
        let close = first.text().chars().next_back().unwrap_or(')');
        let spell =
            |(down, across)| format!("{open}{}, {}{close}", moved(row, down), moved(col, across));
        let change =
            Revision::Replace(first.span().start..last.span().end, all.map(spell).join(", "));
        let rarity = if items.len() == wanted.len() { 12 } else { 7 };
        self.add(kind(problem, items.len()), rarity, vec![change]);
    }

    /// One call for each neighbour, as statements, as terms of a sum or a test, or as arguments.
    fn calls(&mut self, problem: &'static dyn Problem) {
        let step = |call: Part<'c>| {
            let pairs = call.arguments().into_iter().tuple_windows::<(Part, Part)>();
            let mut steps =
                pairs.filter_map(|(row, col)| Some((row, col, offset(row)?, offset(col)?)));
            let is_cell = |row, col| self.pairs.contains(&[row, col]);
            steps
                .find(|it| is_cell(it.2.0, it.3.0) && (it.2.1, it.3.1) != (0, 0))
                .map(|it| (call, it))
        };
        let own =
            self.code.all(Role::Call).filter(|it| self.code.function_named(it.calls()).is_some());
        let steps = own.filter_map(step).collect_vec();
        for group in
            steps.chunk_by(|a, b| (a.0.function(), a.0.calls()) == (b.0.function(), b.0.calls()))
        {
            let (last, (row, col, (row_name, _), (col_name, _))) = group[group.len() - 1];
            if group.len() == offsets(problem).len() {
                self.repair_calls(problem, group.iter().map(|it| [it.1.0, it.1.1]).collect());
            }
            let (text, span) = (&self.code.text, last.span());
            let lacking = offsets(problem)
                .into_iter()
                .filter(|way| group.iter().all(|(_, it)| (it.2.1, it.3.1) != *way));
            let call = |(down, across)| {
                let (before, after) =
                    (&text[span.start..row.span().start], &text[col.span().end..span.end]);
                format!("{before}{}, {}{after}", moved(row_name, down), moved(col_name, across))
            };
            let (calls, parent) = (lacking.map(call).collect_vec(), last.parent().unwrap_or(last));
            let changes = match last.statement().filter(|it| {
                it.has_room_beside()
                    && it.is(Role::Simple)
                    && group.len() > 1
                    && !it.holds(group[0].0)
            }) {
                Some(statement) => calls
                    .iter()
                    .map(|call| {
                        Revision::Before(statement.id, statement.text().replace(last.text(), call))
                    })
                    .collect_vec(),
                None => {
                    let joint = if parent.is(Role::Binary) {
                        format!(" {} ", parent.operator())
                    } else {
                        ", ".into()
                    };
                    vec![Revision::Replace(
                        span.clone(),
                        [last.text().to_owned()].iter().chain(&calls).join(&joint),
                    )]
                }
            };
            if !calls.is_empty() && group.len() + calls.len() == offsets(problem).len() {
                self.add(EditKind::Cures(MissingDirection), 7, changes);
            }
        }
    }

    /// Of two calls for one neighbour, the later is made for the neighbour that has none.
    fn repair_calls(
        &mut self,
        problem: &'static dyn Problem,
        calls: Vec<[Part<'c>; 2]>,
    ) -> Option<()> {
        let way = |[row, col]: &[Part; 2]| Some((offset(*row)?.1, offset(*col)?.1));
        let is_lacking = |it: &(i64, i64)| calls.iter().all(|call| way(call) != Some(*it));
        let (down, across) = offsets(problem).into_iter().filter(is_lacking).exactly_one().ok()?;
        let [row, col] = *calls.iter().duplicates_by(|it| way(it)).next()?;
        let change = |(part, by): (Part, i64)| {
            let (name, own) = offset(part)?;
            (own != by).then(|| Revision::Replace(part.span(), moved(name, by)))
        };
        let changes = [(row, down), (col, across)].into_iter().filter_map(change);
        self.add(EditKind::Cures(MissingDirection), 6, changes.collect());
        Some(())
    }

    /// `moves` are the two numbers of each; a number may belong to two.
    fn repair(&mut self, problem: &'static dyn Problem, mut moves: Vec<(Part<'c>, Part<'c>)>) {
        let wanted = offsets(problem);
        let held = |(a, b): &(Part, Part)| (a.number().unwrap_or(0), b.number().unwrap_or(0));
        // Arrows count from 1, so a table may begin with a spare entry.
        if moves.len() == wanted.len() + 1 && held(&moves[0]) == (0, 0) {
            moves.remove(0);
        }
        if moves.len() != wanted.len() {
            return;
        }
        let mut orders =
            vec![wanted.clone(), wanted.iter().map(|&(row, col)| (col, row)).collect()];
        if !problem.has_arrows() {
            let missing =
                wanted.iter().filter(|it| !moves.iter().map(held).contains(it)).collect_vec();
            let is_spare = |&place: &usize| {
                let own = held(&moves[place]);
                !wanted.contains(&own) || moves.iter().filter(|it| held(it) == own).count() > 1
            };
            // Of two that are the same, the later is likelier to be the copy.
            let spare = (0..moves.len()).rev().filter(is_spare);
            let places = spare.permutations(missing.len()).take(24);
            let filled = |places: Vec<usize>| {
                let mut order = moves.iter().map(held).collect_vec();
                places.into_iter().zip(&missing).for_each(|(place, new)| order[place] = **new);
                order
            };
            orders = places.map(filled).collect();
        }
        for order in orders {
            let slots =
                moves.iter().zip(order).flat_map(|(&(a, b), (row, col))| [(a, row), (b, col)]);
            let slots = slots.unique_by(|(slot, new)| (slot.id, *new)).collect_vec();
            let changed = slots.iter().filter(|(slot, new)| slot.number() != Some(*new));
            let changes = changed
                .map(|(slot, new)| Revision::Replace(slot.span(), new.to_string()))
                .collect_vec();
            if slots.iter().map(|it| it.0.id).all_unique() {
                self.add(kind(problem, moves.len()), 4 + changes.len() as i32, changes);
            }
        }
    }

    /// Adds the pairs that a list of them lacks, or drops those that are no moves.
    fn complete(&mut self, problem: &'static dyn Problem, table: Part<'c>) {
        let pair = |item: Part| item.within(Role::Number).filter_map(Part::number).collect_tuple();
        let (wanted, Some(last)) = (offsets(problem), table.children().next_back()) else { return };
        let Some((row, col)) = last.within(Role::Number).collect_tuple() else { return };
        let spell = |&(down, across): &(i64, i64)| {
            let text = |from: usize, to: usize| &self.code.text[from..to];
            let [open, between, close] = [
                (last.span().start, row.span().start),
                (row.span().end, col.span().start),
                (col.span().end, last.span().end),
            ]
            .map(|(from, to)| text(from, to));
            format!("{open}{down}{between}{across}{close}")
        };
        let kept = table.children().filter_map(pair).filter(|it| wanted.contains(it));
        let all = if problem.has_arrows() {
            wanted.clone()
        } else {
            kept.chain(wanted.iter().copied()).unique().collect()
        };
        let span = table.first().unwrap_or(last).span().start..last.span().end;
        if table.children().count() != wanted.len() {
            let new = all.iter().map(spell).join(", ");
            self.add(
                kind(problem, table.children().count()),
                7,
                vec![Revision::Replace(span, new)],
            );
        }
    }
}

/// In the order of the arrows' codes, where there are arrows.
fn offsets(problem: &'static dyn Problem) -> Vec<(i64, i64)> {
    let mut directions =
        problem.paths().map_or(&Direction::FOUR[..], |it| it.directions()).to_vec();
    if problem.has_arrows() {
        directions = problem.bounds().values.filter_map(|value| problem.arrow(value)).collect();
    }
    directions.iter().map(|it| it.offset()).map(|(row, col)| (row as i64, col as i64)).collect()
}

/// Of an edit that makes the moves right, where the code had so many.
fn kind(problem: &'static dyn Problem, count: usize) -> EditKind {
    EditKind::Cures(match count.cmp(&offsets(problem).len()) {
        Ordering::Greater => ExtraDirection,
        Ordering::Equal if problem.has_arrows() => DirectionOrder,
        _ => MissingDirection,
    })
}

/// The name in `r`, `r + 1` or `r - 1`, and what is added to it.
fn offset(part: Part<'_>) -> Option<(&str, i64)> {
    match (part.role(), part.operator(), part.children().nth(1).and_then(Part::number)) {
        (Role::Name, ..) => Some((part.text(), 0)),
        (Role::Binary, "+", Some(1)) => Some((part.first()?.text(), 1)),
        (Role::Binary, "-", Some(1)) => Some((part.first()?.text(), -1)),
        _ => None,
    }
}

fn moved(name: &str, by: i64) -> String {
    format!("{name}{}", [" - 1", "", " + 1"][(by + 1) as usize])
}
