//! 36, Valid Sudoku: whether any row, column or box holds a digit twice.

use itertools::Itertools;

use super::{saying, showing, telling_cell};
use crate::grid::{AnswerKind, Cell, Grid, Sampler, Size, Violation, character};
use crate::problems::MistakeId::{CountsBlanks, MustBeSolvable, SharedSet, SkipsRule, WrongBox};
use crate::problems::direct::{Direct, Working};
use crate::problems::models::{Claim, Model};
use crate::problems::{Bounds, Shape, Task};

const BOARD: Size = Size::new(9, 9);
const BLANK: i64 = '.' as i64;
const ONE: i64 = '1' as i64;

/// Whether two cells may not hold the same digit.
type Rule = fn(Cell, Cell) -> bool;

const ROW: Rule = |a, b| a.row == b.row;
const COLUMN: Rule = |a, b| a.col == b.col;
const BOX: Rule = |a, b| box_of(a) == box_of(b);
const RULES: [Rule; 3] = [ROW, COLUMN, BOX];

pub fn problem() -> Direct {
    let task =
        Task::new("36", "isValidSudoku", "board", Bounds::of_characters(9..=9, ".123456789"));
    let answer = |grid: &Grid| keeps(grid, &RULES).into();
    Direct {
        models,
        largest: |sampler| {
            let clashing = |rule| with_clash(solved(sampler), rule, sampler);
            (0..3).map(clashing).collect_vec().into_iter().chain([solved(sampler)]).collect()
        },
        violation,
        vary,
        ..Direct::new(task.returning(AnswerKind::Bool), answer, working)
    }
}

/// Other problems can be solved beyond their size, but a larger board has no rules.
fn violation(grid: &Grid) -> Option<Violation> {
    let cause =
        || format!("the grid is {}, but a board is always {BOARD}; correct it", grid.size());
    (grid.size() != BOARD).then(|| Violation { cell: None, cause: cause() })
}

fn box_of(cell: Cell) -> usize {
    cell.row / 3 * 3 + cell.col / 3
}

/// Every two cells that hold one digit.
fn pairs(grid: &Grid) -> impl Iterator<Item = (Cell, Cell)> {
    let by_value = grid.cells().into_group_map_by(|&cell| grid[cell]);
    let digits = by_value.into_iter().filter(|&(value, _)| value != BLANK).sorted();
    digits.flat_map(|(_, cells)| cells.into_iter().tuple_combinations())
}

fn keeps(grid: &Grid, rules: &[Rule]) -> bool {
    !pairs(grid).any(|(a, b)| rules.iter().any(|rule| rule(a, b)))
}

fn working(grid: &Grid) -> Working {
    let broken = |(a, b)| Some((a, b, RULES.iter().position(|rule| rule(a, b))?));
    let Some((a, b, rule)) = pairs(grid).find_map(broken) else {
        let reason = "No row, column or box holds a digit twice, and nothing else is asked.";
        return showing(grid, |cell| grid[cell] != BLANK, Vec::new(), reason.into());
    };
    let (digit, unit) = (character(grid[a]), ["row", "column", "box"][rule]);
    let reason = format!("Cells {a} and {b} are in the same {unit}, and both hold {digit}.");
    showing(grid, |cell| RULES[rule](a, cell), vec![a, b], reason)
}

/// Part of a solved board, left as it is, given one clash, or made impossible to finish.
fn vary(grid: &mut Grid, shape: Shape, sampler: &mut Sampler) {
    if shape == Shape::Constant || sampler.chance(3) {
        return;
    }
    let (whole, share) = (solved(sampler), sampler.pick(&[3, 6, 12, 25, 35, 50, 75, 100]));
    let part = whole.with_values(|&digit| if sampler.chance(share) { digit } else { BLANK });
    *grid = match sampler.count(1..=100) {
        ..=48 => with_clash(part, sampler.pick(&[0, 1, 2, 2]), sampler),
        49..=60 => with_dead_end(part, &whole, sampler),
        _ => part,
    };
}

/// One fixed solution, with its digits, and its lines within and between boxes, in a new order.
fn solved(sampler: &mut Sampler) -> Grid {
    let mut three = || {
        let (first, step) = (sampler.count(0..=2), sampler.count(1..=2));
        [0, 1, 2].map(|place| (first + place * step) % 3)
    };
    let mut nine = || three().map(|band| three().map(|line| band * 3 + line)).concat();
    let (rows, cols, digits) = (nine(), nine(), nine());
    let digit = |row: usize, col: usize| ONE + digits[(row * 3 + row / 3 + col) % 9] as i64;
    let board = Grid::from_fn(BOARD, |cell| digit(rows[cell.row], cols[cell.col]));
    Grid { is_characters: true, ..board }
}

/// Writes a digit in some cells, and rubs it out wherever else it would clash with them.
fn with_digit(mut grid: Grid, digit: i64, cells: &[Cell]) -> Grid {
    for other in BOARD.cells() {
        let is_near = |&cell: &Cell| RULES.iter().any(|rule| rule(cell, other));
        if grid[other] == digit && cells.iter().any(is_near) {
            grid[other] = BLANK;
        }
    }
    cells.iter().for_each(|&cell| grid[cell] = digit);
    grid
}

/// Another cell that only this one of the rules ties to each of `cells`.
fn tied_only_by(rule: usize, cells: &[Cell], sampler: &mut Sampler) -> Cell {
    let is_tied = |&other: &Cell| {
        cells.iter().all(|&cell| RULES.iter().positions(|it| it(cell, other)).eq([rule]))
    };
    sampler.pick(&BOARD.cells().filter(is_tied).collect_vec())
}

/// Now and then a digit is there three times, which a count of two or a flipped bit misses.
fn with_clash(grid: Grid, rule: usize, sampler: &mut Sampler) -> Grid {
    let mut cells = vec![telling_cell(BOARD, sampler)];
    for _ in 0..sampler.pick(&[1, 1, 1, 1, 1, 2]) {
        cells.push(tied_only_by(rule, &cells, sampler));
    }
    with_digit(grid, ONE + sampler.value(0..=8), &cells)
}

/// Fills all but one cell of a row, and puts the digit that it lacks in that cell's column.
fn with_dead_end(mut grid: Grid, whole: &Grid, sampler: &mut Sampler) -> Grid {
    let gap = sampler.cell(BOARD);
    BOARD.cells().filter(|&cell| ROW(cell, gap)).for_each(|cell| grid[cell] = whole[cell]);
    with_digit(grid, whole[gap], &[tied_only_by(1, &[gap], sampler)])
}

fn models() -> Vec<Model> {
    let skipped = [("boxes", [ROW, COLUMN]), ("columns", [ROW, BOX]), ("rows", [COLUMN, BOX])];
    let boxes: [(&str, Rule); 7] = [
        ("adds row / 3 to col / 3", |a, b| a.row / 3 + a.col / 3 == b.row / 3 + b.col / 3),
        ("multiplies row / 3 by col / 3", |a, b| {
            (a.row / 3) * (a.col / 3) == (b.row / 3) * (b.col / 3)
        }),
        ("takes remainders", |a, b| (a.row % 3, a.col % 3) == (b.row % 3, b.col % 3)),
        ("takes three boxes side by side for one", |a, b| a.row / 3 == b.row / 3),
        ("checks every 3 by 3 square", |a, b| a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) < 3),
        ("checks only the boxes on the diagonal", |a, b| BOX(a, b) && a.row / 3 == a.col / 3),
        ("checks only the first box", |a, b| BOX(a, b) && box_of(a) == 0),
    ];
    let mut all = Vec::from_iter(skipped.map(|(units, rules)| {
        saying(SkipsRule, move |grid| keeps(grid, &rules))
            .detailed(format!("misses a repeat in the {units}"))
    }));
    all.extend(boxes.map(|(detail, rule)| {
        saying(WrongBox, move |grid| keeps(grid, &[ROW, COLUMN, rule])).detailed(detail)
    }));
    all.extend([
        saying(CountsBlanks, |grid| {
            keeps(&grid.with_values(|&it| if it == BLANK { ONE - 1 } else { it }), &RULES)
        }),
        saying(SharedSet, |grid| pairs(grid).next().is_none()),
        Model::new(MustBeSolvable, |grid, _| {
            let is_solvable = if keeps(grid, &RULES) {
                can_finish(&mut grid.clone(), &mut 150)
            } else {
                Some(false)
            };
            is_solvable.map_or(Claim::Unknown, Claim::of).into()
        }),
    ]);
    all
}

/// Backtracks from the blank with the fewest choices; `None` when its steps run out.
fn can_finish(grid: &mut Grid, steps: &mut usize) -> Option<bool> {
    *steps = steps.checked_sub(1)?;
    let units = |cell: Cell| [cell.row, 9 + cell.col, 18 + box_of(cell)];
    let (blanks, filled): (Vec<_>, Vec<_>) = BOARD.cells().partition(|&cell| grid[cell] == BLANK);
    let mut used = [0_u16; 27];
    for cell in filled {
        units(cell).into_iter().for_each(|unit| used[unit] |= 1 << (grid[cell] - ONE));
    }
    let barred = |cell: Cell| units(cell).into_iter().fold(0, |all, unit| all | used[unit]);
    let Some(cell) = blanks.into_iter().max_by_key(|&cell| barred(cell).count_ones()) else {
        return Some(true);
    };
    for digit in (0..9).filter(|digit| barred(cell) >> digit & 1 == 0) {
        grid[cell] = ONE + digit;
        if can_finish(grid, steps)? {
            return Some(true);
        }
    }
    grid[cell] = BLANK;
    Some(false)
}
