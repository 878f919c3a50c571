//! 130, Surrounded Regions: capturing the regions that do not touch the edge.

use super::fill::{Fill, Region};
use super::mistakes::{self, filling};
use super::{Direct, Working, counted};
use crate::grid::Direction::{self, Down, Left, Right, Up};
use crate::grid::{Answer, AnswerKind, Cell, Grid, Sampler, Size, Table};
use crate::problems::models::Model;
use crate::problems::{Bounds, MistakeId, Shape, Task};

const O: i64 = b'O' as i64;
const X: i64 = b'X' as i64;
const SIDE: usize = 200;

pub fn problem() -> Direct {
    let bounds = Bounds::of_characters(1..=SIDE, "OX");
    let task = Task::new("130", "solve", "board", bounds).returning(AnswerKind::InPlace);
    Direct {
        search: Some(|grid, tracer| _ = regions(grid, &mut Fill::traced(grid, tracer))),
        models,
        largest,
        vary,
        ..super::family(task, |grid| capture(grid, &mut Fill::new(grid)), working)
    }
}

fn is_on(size: Size, cell: Cell, edges: &[Direction]) -> bool {
    edges.iter().any(|&way| size.neighbour(cell, way).is_none())
}

fn cells_on(size: Size, edges: &[Direction]) -> impl Iterator<Item = Cell> {
    size.cells().filter(move |&cell| is_on(size, cell, edges))
}

/// Those that touch the edge, and those that do not.
fn regions(grid: &Grid, fill: &mut Fill) -> (Vec<Region>, Vec<Region>) {
    let safe = fill.regions(grid, cells_on(grid.size(), &Direction::FOUR), O);
    (safe, fill.regions(grid, grid.cells(), O))
}

fn keeping(grid: &Grid, is_safe: impl Fn(Cell) -> bool) -> Answer {
    let board = Table::from_fn(grid.size(), |cell| if is_safe(cell) { grid[cell] } else { X });
    Answer::from(&grid.with_table(board))
}

fn capture_from(edges: &[Direction], grid: &Grid, fill: &mut Fill) -> Answer {
    fill.regions(grid, cells_on(grid.size(), edges), O);
    keeping(grid, |cell| fill.table[cell].is_some())
}

fn capture(grid: &Grid, fill: &mut Fill) -> Answer {
    capture_from(&Direction::FOUR, grid, fill)
}

fn working(grid: &Grid) -> Working {
    let mut fill = Fill::new(grid);
    let (safe, captured) = regions(grid, &mut fill);
    let reason = match (safe.len(), captured.first()) {
        (0, None) => "There is no O, so nothing changes.".into(),
        (0, Some(_)) => "No O is on the edge, so every O is captured.".into(),
        (_, None) => "Every region of O has a cell on the edge, so nothing changes.".into(),
        (count, Some(first)) => format!(
            "The edge saves {} of O. Every other O, such as {}, is cut off from it and is captured.",
            counted(count, "region"),
            first[0]
        ),
    };
    super::regions_working("regions", fill, safe.iter().map(|it| it[0]).collect(), reason)
}

/// On a small random board nearly every O reaches the edge, so most of the edge is closed.
fn vary(grid: &mut Grid, shape: Shape, sampler: &mut Sampler) {
    let size = grid.size();
    if matches!(shape, Shape::Constant) || size.rows.min(size.cols) < 3 {
        return;
    }
    let (closed, opened) = (sampler.pick(&[0, 50, 75, 75, 90]), sampler.pick(&[0, 0, 30, 60]));
    for cell in size.cells() {
        match is_on(size, cell, &Direction::FOUR) {
            true if sampler.chance(closed) => grid[cell] = X,
            false if sampler.chance(opened) => grid[cell] = O,
            _ => {}
        }
    }
}

fn largest(sampler: &mut Sampler) -> Vec<Grid> {
    let size = Size::new(SIDE, SIDE);
    let walled = |mut grid: Grid| {
        cells_on(size, &Direction::FOUR).for_each(|cell| grid[cell] = 0);
        grid
    };
    let (snake, ragged) = (super::snake(size, sampler), super::ragged(size, sampler));
    let grids = [
        super::staircase(1, 0, sampler),
        ragged,
        snake,
        walled(Grid::filled(size, 1)),
        Grid::filled(size, 1),
    ];
    grids.map(|grid| super::spelt(grid, *b"XO")).into()
}

fn models() -> Vec<Model> {
    use MistakeId::{
        CapturesEverything, EdgeCellsOnly, MissedEdge, RowAndColumn, UnfinishedRegion,
    };
    let from = |edges: &'static [Direction], detail: &str| {
        filling(MissedEdge, move |grid, fill| capture_from(edges, grid, fill)).detailed(detail)
    };
    let mut models = vec![
        Model::answering(EdgeCellsOnly, |grid| {
            Some(keeping(grid, |cell| is_on(grid.size(), cell, &Direction::FOUR)))
        }),
        Model::answering(CapturesEverything, |grid| Some(keeping(grid, |_| false))),
        from(&[Up, Left], "never starts from the bottom or right edge"),
        from(&[Up, Down], "never starts from the left or right edge"),
        from(&[Left, Right], "never starts from the top or bottom edge"),
        from(&[Up, Left, Right], "never starts from the bottom edge"),
        from(&[Up, Left, Down], "never starts from the right edge"),
        from(&[Down, Left, Right], "never starts from the top edge"),
        from(&[Up, Down, Right], "never starts from the left edge"),
        Model::answering(RowAndColumn, |grid| Some(look_straight(grid))),
    ];
    for enters_edge in [true, false] {
        let method = move |grid: &Grid, order: &[Direction]| stop_early(grid, order, enters_edge);
        models.extend(mistakes::recursive(UnfinishedRegion, method));
    }
    models.extend(mistakes::wrong_directions(capture));
    models
}

/// Captures, in place, each O that has an X somewhere in each of the four straight lines.
fn look_straight(grid: &Grid) -> Answer {
    let mut board = grid.clone();
    for cell in grid.cells() {
        let line = |way| std::iter::successors(Some(cell), move |&at| grid.neighbour(at, way));
        if Direction::FOUR.into_iter().all(|way| line(way).any(|at| board[at] == X)) {
            board[cell] = X;
        }
    }
    Answer::from(&board)
}

/// Asks of each region whether it is enclosed, and gives up at the first way out. What it has seen
/// stays marked, and walls in the rest. It may notice the edge on it, or only on stepping off.
fn stop_early(grid: &Grid, order: &[Direction], enters_edge: bool) -> Answer {
    struct Walk<'a> {
        unseen: Grid,
        region: Region,
        order: &'a [Direction],
        enters_edge: bool,
    }
    fn is_enclosed(walk: &mut Walk, cell: Cell) -> bool {
        let (size, order) = (walk.unseen.size(), walk.order);
        if walk.unseen[cell] == X {
            return true;
        }
        if !walk.enters_edge && is_on(size, cell, &Direction::FOUR) {
            return false;
        }
        walk.unseen[cell] = X;
        walk.region.push(cell);
        order.iter().all(|&way| size.neighbour(cell, way).is_some_and(|at| is_enclosed(walk, at)))
    }
    let mut walk = Walk { unseen: grid.clone(), region: Vec::new(), order, enters_edge };
    let mut board = grid.clone();
    for start in grid.cells() {
        walk.region.clear();
        if is_enclosed(&mut walk, start) {
            walk.region.iter().for_each(|&cell| board[cell] = X);
        }
    }
    Answer::from(&board)
}
