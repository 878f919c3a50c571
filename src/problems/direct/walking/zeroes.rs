//! 73, Set Matrix Zeroes: every row and column that holds a 0 is cleared, in place.

use itertools::Itertools;

use super::{counted, leaving};
use crate::grid::{AnswerKind, Cell, Grid, Sampler, Size};
use crate::problems::MistakeId::{
    ErasedMarkers, MissedZero, ReadsOwnWrites, ReservedValue, SharedCorner,
};
use crate::problems::direct::{Direct, Working};
use crate::problems::models::Model;
use crate::problems::{Bounds, Shape, Task};

const LEAST: i64 = i32::MIN as i64;
const GREATEST: i64 = i32::MAX as i64;
/// The values that people most often write in a cell to mean "clear this later".
const MARKS: [i64; 5] = [-1, LEAST, GREATEST, 1_000_000, -1_000_000];

pub fn problem() -> Direct {
    let task = Task::new("73", "setZeroes", "matrix", Bounds::new(1..=200, LEAST..=GREATEST));
    let answer = |grid: &Grid| (&cleared(grid, zeros(grid))).into();
    Direct {
        models,
        largest,
        vary,
        ..Direct::new(task.returning(AnswerKind::InPlace), answer, working)
    }
}

fn zeros(grid: &Grid) -> impl Iterator<Item = Cell> {
    grid.cells().filter(|&cell| grid[cell] == 0)
}

/// With the row and the column of each of these cells set to 0.
fn cleared(grid: &Grid, cells: impl Iterator<Item = Cell>) -> Grid {
    let (mut rows, mut cols) = (vec![false; grid.size().rows], vec![false; grid.size().cols]);
    cells.for_each(|cell| (rows[cell.row], cols[cell.col]) = (true, true));
    Grid::from_fn(grid.size(), |cell| if rows[cell.row] || cols[cell.col] { 0 } else { grid[cell] })
}

fn working(grid: &Grid) -> Working {
    let given = zeros(grid).collect_vec();
    let reason = match given[..] {
        [] => "No cell holds 0, so nothing changes.".into(),
        [only] => {
            format!("The 0 at {only} clears its row and its column. New zeros clear nothing.")
        }
        _ => format!(
            "The {} zeros that were there at the start clear {} and {}. New zeros clear nothing.",
            given.len(),
            counted(given.iter().unique_by(|cell| cell.row).count(), "row"),
            counted(given.iter().unique_by(|cell| cell.col).count(), "column"),
        ),
    };
    super::result(cleared(grid, zeros(grid)), given, reason)
}

/// A few zeros, since many clear everything. They favour the first row and column.
fn vary(grid: &mut Grid, shape: Shape, sampler: &mut Sampler) {
    if shape == Shape::Constant || sampler.chance(8) {
        return;
    }
    let marked = sampler.pick(&[0, 0, 0, 30, 90]);
    *grid = grid.with_values(|&value| match value {
        _ if sampler.chance(marked) => sampler.pick(&MARKS),
        0 => 1,
        _ => value,
    });
    for _ in 0..sampler.pick(&[0, 1, 1, 1, 2, 2, 2, 3, 4]) {
        let Cell { row, col } = sampler.cell(grid.size());
        grid[sampler.pick(&[(row, col), (row, col), (row, col), (0, col), (row, 0)]).into()] = 0;
    }
}

/// Clearing a row and a column for each 0 is accepted, so none has more than 2,000 of them.
fn largest(sampler: &mut Sampler) -> Vec<Grid> {
    let size = Size::new(200, 200);
    let round = (1..=9).flat_map(|power| [10_i64.pow(power), 10_i64.pow(power) - 1]);
    let marks = round.flat_map(|value| [value, -value]).chain(MARKS).collect_vec();
    let mut with_zeros = |count: usize, values: &[i64]| {
        let mut grid = Grid::from_fn(size, |_| sampler.pick(values));
        (0..count).for_each(|_| grid[sampler.cell(size)] = 0);
        grid
    };
    let mut last_corner = with_zeros(0, &[1, 2, 3]);
    last_corner[size.bottom_right()] = 0;
    // A mark may also be worked out, from a cell's place for one.
    let modest = with_zeros(1, &Vec::from_iter((-12_000..12_000).filter(|it| *it != 0)));
    vec![last_corner, modest, with_zeros(60, &marks), with_zeros(2_000, &[1, 2, 3])]
}

fn models() -> Vec<Model> {
    let mut all = vec![leaving(ReadsOwnWrites, |grid| swept(grid, |is_zero, hit| is_zero || hit))];
    all.extend(MARKS.map(|mark| {
        let unmark = move |&value: &i64| if value == mark { 0 } else { value };
        leaving(ReservedValue, move |grid| cleared(grid, zeros(grid)).with_values(unmark))
            .detailed(format!("marks cells with {mark}"))
    }));
    let first_in_rows = |grid: &Grid| cleared(grid, zeros(grid).unique_by(|cell| cell.row));
    all.extend([
        leaving(SharedCorner, |grid| by_markers(grid, |row, col| [row || col; 2]))
            .detailed("clears both the first row and the first column for a 0 in either"),
        leaving(SharedCorner, |grid| by_markers(grid, |row, col| [col, row]))
            .detailed("takes the first row for the first column"),
        leaving(SharedCorner, |grid| by_markers(grid, |_, _| [false; 2]))
            .detailed("never clears the first row or the first column"),
        leaving(ErasedMarkers, |grid| obey(marked(grid), grid.cells()))
            .detailed("clears from the top left corner on"),
        leaving(ErasedMarkers, |grid| {
            obey(clear_first_lines(marked(grid), first_lines(grid)), inner(grid))
        })
        .detailed("clears the first row and column before the rest"),
        leaving(MissedZero, |grid| swept(grid, |is_zero, hit| is_zero && !hit))
            .detailed("writes its mark over other zeros"),
        leaving(MissedZero, first_in_rows).detailed("takes only the first 0 of each row"),
    ]);
    all
}

/// One sweep that writes as it goes. `acts` is told whether the cell was given as 0, and whether it
/// has been written since.
fn swept(grid: &Grid, acts: fn(bool, bool) -> bool) -> Grid {
    let (mut rows, mut cols) = (vec![false; grid.size().rows], vec![false; grid.size().cols]);
    let acted = grid.cells().filter(|&cell| {
        let does_act = acts(grid[cell] == 0, rows[cell.row] || cols[cell.col]);
        rows[cell.row] |= does_act;
        cols[cell.col] |= does_act;
        does_act
    });
    cleared(grid, acted)
}

/// Where a cell's row and its column keep their markers.
fn markers(cell: Cell) -> [Cell; 2] {
    [Cell::new(cell.row, 0), Cell::new(0, cell.col)]
}

fn marked(grid: &Grid) -> Grid {
    let mut marked = grid.clone();
    zeros(grid).flat_map(markers).for_each(|marker| marked[marker] = 0);
    marked
}

/// Clears each of the cells in turn, if one of its markers is then 0.
fn obey(mut grid: Grid, cells: impl Iterator<Item = Cell>) -> Grid {
    for cell in cells {
        if markers(cell).iter().any(|&marker| grid[marker] == 0) {
            grid[cell] = 0;
        }
    }
    grid
}

fn inner(grid: &Grid) -> impl Iterator<Item = Cell> {
    grid.cells().filter(|cell| cell.row > 0 && cell.col > 0)
}

/// Whether the first row holds a 0, and whether the first column does.
fn first_lines(grid: &Grid) -> [bool; 2] {
    [zeros(grid).any(|cell| cell.row == 0), zeros(grid).any(|cell| cell.col == 0)]
}

fn clear_first_lines(grid: Grid, [row, col]: [bool; 2]) -> Grid {
    let is_cleared = |cell: Cell| row && cell.row == 0 || col && cell.col == 0;
    Grid::from_fn(grid.size(), |cell| if is_cleared(cell) { 0 } else { grid[cell] })
}

/// The method of markers, with `flags` between what the first lines held and what is done to them.
fn by_markers(grid: &Grid, flags: fn(bool, bool) -> [bool; 2]) -> Grid {
    let [row, col] = first_lines(grid);
    clear_first_lines(obey(marked(grid), inner(grid)), flags(row, col))
}
