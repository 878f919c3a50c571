//! Problems that spell words along paths which use no cell twice.

mod spelling;
#[cfg(test)]
mod tests;
mod walker;
mod word_list;
mod word_search;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{Direct, Working};
use crate::grid::{Answer, Argument, Cell, Direction, Grid, Sampler, Size, Table, character};
use crate::problems::MistakeId::{self, *};
use crate::problems::models::{Claim, Model, orders};
use crate::problems::{Bounds, Task};
use walker::{Marks, Walker};

pub fn all() -> Vec<Direct> {
    vec![word_search::problem(), word_list::problem()]
}

fn family(task: Task, answer: fn(&Grid) -> Answer, working: fn(&Grid) -> Working) -> Direct {
    Direct { palette, is_fair, ..Direct::new(task, answer, working) }
}

/// Mostly a few letters, so that a search has many false starts.
fn palette(bounds: &Bounds, sampler: &mut Sampler) -> RangeInclusive<i64> {
    let first = sampler.pick(&[*bounds.values.start(), b'a'.into()]);
    first..=first + sampler.pick(&[2, 2, 3, 3, 3, 4, 4, 6, 26]) - 1
}

/// The list of words, or the one word.
fn words(grid: &Grid) -> &[String] {
    match grid.argument(0) {
        Argument::String(word) => std::slice::from_ref(word),
        list => list.strings(),
    }
}

fn change_words(grid: &mut Grid, change: impl FnMut(&mut String)) {
    match &mut grid.parameters[0].1 {
        Argument::String(word) => std::slice::from_mut(word).iter_mut().for_each(change),
        Argument::Strings(all) => all.iter_mut().for_each(change),
        Argument::Int(_) | Argument::Cell(_) => {}
    }
}

/// Whether plain backtracking, which never stops early, enters at most so many cells. That holds for
/// any order of neighbours.
fn takes_at_most(grid: &Grid, steps: usize) -> bool {
    Walker::default().run(grid, words(grid), steps).is_some()
}

/// Python takes about half a second over this many.
fn is_fair(grid: &Grid) -> bool {
    takes_at_most(grid, 250_000)
}

/// Shortens the longest words until the search is brief, since a suite has hundreds of these grids.
fn make_light(grid: &mut Grid) {
    let mut length = words(grid).iter().map(String::len).fold(1, usize::max);
    while length > 1 && !takes_at_most(grid, 1_500) {
        length -= 1;
        change_words(grid, |word| word.truncate(length));
    }
}

/// A board whose letters, in the order of the alphabet, make one coil. Its last cell has no free
/// neighbour, and on the wider board nor has its first. With the word that they spell.
fn coil(is_wide: bool) -> (Table<i64>, String) {
    let rows = if is_wide { ["cbkj", "dali", "efgh"] } else { ["abc", "hid", "gfe"] };
    let size = Size::new(3, rows[0].len());
    let table = Table::from_fn(size, |cell| rows[cell.row].as_bytes()[cell.col].into());
    (table, ('a'..='z').take(size.area()).collect())
}

/// Plants a word that goes round a square, where both ways round begin alike and only one leads on.
/// A search must come to the far corner twice, having given back the cells of its first try. Now and
/// then the word comes back to its first cell instead, which no path may.
fn plant_square(grid: &mut Grid, sampler: &mut Sampler) -> Option<String> {
    let placed = |(start, (along, across)): (Cell, (Direction, Direction))| {
        let (late, early) = (grid.neighbour(start, along)?, grid.neighbour(start, across)?);
        let path =
            [start, early, grid.neighbour(late, across)?, late, grid.neighbour(late, along)?];
        (along != across && along != across.opposite()).then_some(path)
    };
    let turns = Direction::FOUR.into_iter().cartesian_product(Direction::FOUR);
    let paths = grid.cells().cartesian_product(turns).filter_map(placed).collect_vec();
    let mut path = (!paths.is_empty()).then(|| sampler.pick(&paths))?;
    if sampler.chance(25) {
        path[4] = path[0];
    }
    grid[path[3]] = grid[path[1]];
    (grid[path[0]], grid[path[4]]) = (b's'.into(), b't'.into());
    Some(path.iter().map(|&cell| character(grid[cell])).collect())
}

/// A problem's answer from what a walker finds; `None` if that takes too long.
type Predict = fn(&Walker, &Grid) -> Option<Answer>;

const MODEL_STEPS: usize = 100_000;
/// Every model builds a trie of its own, so a long list would be slow.
const MODEL_WORDS: usize = 100;

fn model(mistake: MistakeId, walker: Walker, predict: Predict) -> Model {
    Model::new(mistake, move |grid, _| {
        let answer = (words(grid).len() <= MODEL_WORDS).then(|| predict(&walker, grid)).flatten();
        answer.map_or(Claim::Unknown, Claim::Answer).into()
    })
}

fn in_every_order(mistake: MistakeId, walker: Walker, predict: Predict) -> Vec<Model> {
    let ordered = |ways: Vec<Direction>| {
        model(mistake, Walker { ways: ways.clone(), ..walker.clone() }, predict).in_order(&ways)
    };
    orders(&Direction::FOUR).into_iter().map(ordered).collect()
}

/// The mistakes in marking and moving, which are the same for one word as for many.
fn shared_models(predict: Predict) -> Vec<Model> {
    let marking = |marks| Walker { marks, ..Walker::default() };
    let moving = |ways: Vec<Direction>| Walker { ways, ..Walker::default() };
    let mut models = in_every_order(NeverUnmarked, marking(Marks::Kept), predict);
    models.extend(in_every_order(NeverUnmarked, marking(Marks::KeptUntilNextStart), predict));
    for (marks, detail) in [
        (Marks::None, ""),
        (Marks::NotOnStart, "never marks the first cell"),
        (Marks::OnlyPrevious, "avoids only the cell that it has just left"),
    ] {
        models.push(model(ReusesCell, marking(marks), predict).detailed(detail));
    }
    models.push(model(
        LateFinish,
        Walker { needs_free_neighbour: true, ..Walker::default() },
        predict,
    ));
    for lacking in Direction::FOUR {
        let walker = moving(Direction::FOUR.into_iter().filter(|&way| way != lacking).collect());
        models.push(
            model(MissingDirection, walker, predict).detailed(format!("never moves {lacking}")),
        );
    }
    let forwards = moving(vec![Direction::Right, Direction::Down]);
    models.push(model(MissingDirection, forwards, predict).detailed("never moves left or up"));
    models.push(model(ExtraDirection, moving(Direction::EIGHT.into()), predict));
    models
}

/// Whether a word is found by a breadth-first search from each cell, whose paths share their marks.
fn spreads(grid: &Grid, word: &str) -> bool {
    let spreads_from = |start: Cell| {
        let (mut seen, mut offered) = (HashSet::new(), vec![start]);
        word.bytes().all(|letter| {
            offered.retain(|&cell| grid[cell] == i64::from(letter) && seen.insert(cell));
            let is_reached = !offered.is_empty();
            offered = offered.iter().flat_map(|&cell| grid.neighbours(cell)).collect();
            is_reached
        })
    };
    grid.cells().any(spreads_from)
}
