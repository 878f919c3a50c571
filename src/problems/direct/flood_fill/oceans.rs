//! 417, Pacific Atlantic Water Flow: the cells from which water can run to both oceans.

use super::fill::Fill;
use super::mistakes::{self, filling};
use super::{Direct, Style, Working, counted};
use crate::grid::Direction::{self, Down, Left, Right, Up};
use crate::grid::{Answer, AnswerKind, Cell, Cost, Grid, RouteShape, Sampler, Size, Table};
use crate::problems::defined::planting;
use crate::problems::models::Model;
use crate::problems::{Bounds, MistakeId, Task};

const SIDE: usize = 200;
const HIGHEST: i64 = 100_000;
const PACIFIC: Cost = b'P' as Cost;
const ATLANTIC: Cost = b'A' as Cost;
const BOTH: Cost = b'B' as Cost;
/// Each ocean's letter, and the edges that it touches.
const OCEANS: [(Cost, [Direction; 2]); 2] = [(PACIFIC, [Up, Left]), (ATLANTIC, [Down, Right])];

pub fn problem() -> Direct {
    let task = Task::new("417", "pacificAtlantic", "heights", Bounds::new(1..=SIDE, 0..=HIGHEST));
    let task = task.returning(AnswerKind::Cells).in_any_order();
    Direct {
        search: Some(|grid, tracer| _ = climb(grid, &mut Fill::traced(grid, tracer))),
        models,
        largest,
        is_fair,
        palette: |_, sampler| 0..=sampler.pick(&[1, 2, 2, 3, 3, 5, 9, 9, 30, HIGHEST]),
        plant: planting::blindly,
        ..super::family(task, |grid| climb(grid, &mut Fill::new(grid)), working)
    }
}

fn is_on(grid: &Grid, cell: Cell, shore: [Direction; 2]) -> bool {
    shore.iter().any(|&way| grid.neighbour(cell, way).is_none())
}

/// Fills inland from each ocean in turn, by the steps that `allows` takes, from height to height.
fn inland(grid: &Grid, fill: &mut Fill, allows: fn(i64, i64) -> bool) -> Answer {
    for (ocean, shore) in OCEANS {
        let mark = |old| match old {
            None => Some(ocean),
            Some(old) => (old != ocean && old != BOTH).then_some(BOTH),
        };
        let starts = grid.cells().filter(|&cell| is_on(grid, cell, shore));
        fill.spread(starts, mark, |from, to| allows(grid[from], grid[to]));
    }
    grid.cells().filter(|&cell| fill.table[cell] == Some(BOTH)).collect()
}

fn climb(grid: &Grid, fill: &mut Fill) -> Answer {
    inland(grid, fill, |from, to| to >= from)
}

fn working(grid: &Grid) -> Working {
    let mut fill = Fill::new(grid);
    let both = counted(climb(grid, &mut fill).items().len(), "cell");
    let reason = format!(
        "Water from P reaches only the Pacific, from A only the Atlantic, and from B both. The answer is the {both} marked B."
    );
    Working { style: Style::Letters, noun: "oceans", table: fill.table, deciding: vec![], reason }
}

/// LeetCode accepts a fresh search downhill from every cell, so that must stay affordable.
fn is_fair(grid: &Grid) -> bool {
    const MOST_VISITS: usize = 800_000;
    let (mut fill, mut visits) = (Fill::new(grid), 0);
    let is_affordable = |start| {
        let mark = |old: Option<Cost>| old.is_none().then_some(0);
        let below = fill.spread([start], mark, |from, to| grid[to] <= grid[from]);
        below.iter().for_each(|&cell| fill.table[cell] = None);
        visits += below.len();
        visits <= MOST_VISITS
    };
    grid.size().area().pow(2) <= MOST_VISITS || grid.cells().all(is_affordable)
}

fn largest(sampler: &mut Sampler) -> Vec<Grid> {
    let mut valley = Grid::filled(Size::new(29, 29), HIGHEST);
    let river = RouteShape::Snake.route(valley.size(), 2, sampler);
    river.into_iter().zip(0..).for_each(|(cell, height)| valley[cell] = height);
    let plain = Grid::filled(Size::new(3, SIDE), HIGHEST);
    // Only where one cell of the shore leads inland does a search start from a single place.
    let basin = Grid::from_fn(valley.size(), |Cell { row, col }| {
        let is_rim = [row, col].iter().any(|it| [0, valley.size().rows - 1].contains(it));
        if is_rim && (row, col) != (0, 1) { 9 } else { 1 }
    });
    vec![
        super::staircase(0, 1, sampler),
        valley,
        plain,
        basin,
        Grid::from_fn(Size::new(SIDE, SIDE), |_| sampler.value(0..=HIGHEST)),
    ]
}

fn models() -> Vec<Model> {
    use MistakeId::{DfsMemo, StrictSlope, TwoLoops, WrongSlope};
    let mut models = vec![
        filling(StrictSlope, |grid, fill| inland(grid, fill, |from, to| to > from)),
        filling(WrongSlope, |grid, fill| inland(grid, fill, |from, to| to <= from)),
        Model::answering(TwoLoops, |grid| Some(sweep(grid))),
    ];
    for shares_early in [true, false] {
        let method = move |grid: &Grid, order: &[Direction]| memoised(grid, order, shares_early);
        models.extend(mistakes::recursive(DfsMemo, method));
    }
    // A search downhill that never moves up answers like one uphill that never moves down.
    models.extend(mistakes::wrong_directions(climb).into_iter().map(|model| model.detailed("")));
    models
}

/// One sweep away from each ocean's corner, in which water only ever runs towards that corner.
fn sweep(grid: &Grid) -> Answer {
    let drains = |shore: [Direction; 2], cells: &mut dyn Iterator<Item = Cell>| {
        let mut drains = Table::filled(grid.size(), false);
        for cell in cells {
            let is_outlet = |next: Cell| drains[next] && grid[next] <= grid[cell];
            drains[cell] = shore.iter().any(|&way| grid.neighbour(cell, way).is_none_or(is_outlet));
        }
        drains
    };
    let pacific = drains(OCEANS[0].1, &mut grid.cells());
    let atlantic = drains(OCEANS[1].1, &mut grid.cells().rev());
    grid.cells().filter(|&cell| pacific[cell] && atlantic[cell]).collect()
}

/// A search downhill that keeps each cell's first result. A cell that is still being searched
/// gives what it has found so far if `shares_early`, and otherwise nothing.
fn memoised(grid: &Grid, order: &[Direction], shares_early: bool) -> Answer {
    type Memo = Table<Option<[bool; 2]>>;
    fn oceans(grid: &Grid, how: (&[Direction], bool), memo: &mut Memo, cell: Cell) -> [bool; 2] {
        if let Some(known) = memo[cell] {
            return known;
        }
        let (order, shares_early) = how;
        let mut found = OCEANS.map(|(_, shore)| is_on(grid, cell, shore));
        let neighbours = order.iter().filter_map(|&way| grid.neighbour(cell, way));
        for next in neighbours.filter(|&next| grid[next] <= grid[cell]) {
            memo[cell] = Some(found.map(|it| it && shares_early));
            let beyond = oceans(grid, how, memo, next);
            found = [found[0] || beyond[0], found[1] || beyond[1]];
        }
        memo[cell] = Some(found);
        found
    }
    let mut memo = Table::filled(grid.size(), None);
    let how = (order, shares_early);
    grid.cells().filter(|&cell| oceans(grid, how, &mut memo, cell) == [true; 2]).collect()
}
