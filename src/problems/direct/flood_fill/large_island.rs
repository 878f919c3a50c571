//! 827, Making A Large Island: the largest region that one more cell of land can make.

use itertools::Itertools;

use super::fill::Fill;
use super::mistakes::{self, filling};
use super::{Direct, Working, counted, number};
use crate::grid::{Answer, Cell, Grid, Sampler, Size};
use crate::problems::models::Model;
use crate::problems::{Bounds, MistakeId, Task};

const SIDE: usize = 500;

/// An island's number, and its area.
type Island = (usize, usize);
/// The area that a cell of water would make, from the island on each side of it that has one.
type Join = fn(&[Island]) -> usize;

pub fn problem() -> Direct {
    let bounds = Bounds { square: true, ..Bounds::new(1..=SIDE, 0..=1) };
    let task = Task::new("827", "largestIsland", "grid", bounds);
    Direct {
        search: Some(|grid, tracer| _ = areas(grid, &mut Fill::traced(grid, tracer))),
        models,
        largest,
        ..super::family(task, |grid| enlarge(grid, &mut Fill::new(grid), join), working)
    }
}

fn areas(grid: &Grid, fill: &mut Fill) -> Vec<usize> {
    fill.regions(grid, grid.cells(), 1).iter().map(Vec::len).collect()
}

fn beside(fill: &Fill, areas: &[usize], cell: Cell) -> Vec<Island> {
    let labels = fill.moves.neighbours(fill.table.size(), cell).filter_map(|next| fill.table[next]);
    labels.map(|label| (label as usize, areas[label as usize])).collect()
}

/// The areas of the different islands, the largest first.
fn distinct(islands: &[Island]) -> impl Iterator<Item = usize> {
    islands.iter().sorted().dedup().map(|&(_, area)| area).sorted().rev()
}

fn join(islands: &[Island]) -> usize {
    1 + distinct(islands).sum::<usize>()
}

/// The first of the best cells to change, with the area that it makes.
fn best_change(grid: &Grid, fill: &Fill, areas: &[usize], join: Join) -> Option<(Cell, usize)> {
    let water = grid.cells().rev().filter(|&cell| grid[cell] == 0);
    water.map(|cell| (cell, join(&beside(fill, areas, cell)))).max_by_key(|&(_, area)| area)
}

fn enlarge(grid: &Grid, fill: &mut Fill, join: Join) -> Answer {
    let areas = areas(grid, fill);
    let changed = best_change(grid, fill, &areas, join).map_or(0, |(_, area)| area);
    number(areas.into_iter().fold(changed, usize::max))
}

fn working(grid: &Grid) -> Working {
    let mut fill = Fill::new(grid);
    let areas = areas(grid, &mut fill);
    let best = best_change(grid, &fill, &areas, join);
    let reason = match best {
        None => format!(
            "There is no water to change, and the island has {}.",
            counted(areas[0], "cell")
        ),
        Some(_) if areas.is_empty() => {
            "There is no land, so any change makes an island of 1 cell.".into()
        }
        Some((cell, area)) => {
            let joined = distinct(&beside(&fill, &areas, cell)).collect_vec();
            let (islands, sum) = (counted(joined.len(), "island"), joined.iter().join(" + "));
            format!(
                "Changing {cell} adds it to {islands}: 1 + {sum} = {area}. No change does better."
            )
        }
    };
    super::regions_working("islands", fill, Vec::from_iter(best.map(|(cell, _)| cell)), reason)
}

/// No island has over 100,000 cells, which a recursive fill could not follow.
fn largest(_: &mut Sampler) -> Vec<Grid> {
    let size = Size::new(SIDE, SIDE);
    // Three large islands full of ponds, each of which would cost a fresh fill.
    let is_water = |at: Cell| at.row % 170 == 169 || (at.row % 2 == 1 && at.col % 2 == 1);
    let ponds = Grid::from_fn(size, |cell| i64::from(!is_water(cell)));
    let [few, many] = [24, SIDE].map(ring_after_many);
    vec![few, Grid::filled(Size::new(150, 150), 1), many, ponds]
}

/// As many islands as there can be, and then the ring that decides the answer. Its label is too large
/// for a narrow type, and for Java to compare with `==` once it is boxed.
fn ring_after_many(side: usize) -> Grid {
    let (size, pond) = (Size::new(side, side), side - 2);
    let others = super::chequered(size);
    Grid::from_fn(size, |at| match at.row.abs_diff(pond).max(at.col.abs_diff(pond)) {
        0 | 2 => 0,
        1 => 1,
        _ => others[at],
    })
}

fn models() -> Vec<Model> {
    use MistakeId::{IslandCountedTwice, NewCellUncounted, NoWater, SizeAsLabel, TwoIslandsOnly};
    let joining = |id, join: Join| filling(id, move |grid, fill| enlarge(grid, fill, join));
    let changes_only = |initial: usize| {
        filling(NoWater, move |grid, fill| {
            let areas = areas(grid, fill);
            number(best_change(grid, fill, &areas, join).map_or(initial, |(_, area)| area))
        })
    };
    let mut models = vec![
        joining(IslandCountedTwice, |all| 1 + all.iter().map(|it| it.1).sum::<usize>()),
        changes_only(0),
        changes_only(1),
        joining(SizeAsLabel, |all| 1 + distinct(all).dedup().sum::<usize>()),
        joining(TwoIslandsOnly, |all| 1 + distinct(all).take(2).sum::<usize>()),
        joining(NewCellUncounted, |all| distinct(all).sum()),
    ];
    models.extend(mistakes::wrong_directions(|grid, fill| enlarge(grid, fill, join)));
    models
}
