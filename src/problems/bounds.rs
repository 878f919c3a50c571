//! The sizes and values that a problem allows.

use std::ops::RangeInclusive;

use crate::grid::{Cell, Grid, Size, Violation};

#[derive(Clone, Debug)]
pub struct Bounds {
    /// For rows and columns alike.
    pub sides: RangeInclusive<usize>,
    pub cells: RangeInclusive<usize>,
    pub square: bool,
    pub values: RangeInclusive<i64>,
    /// Whether the values number the cells from 0, so that their range follows the grid's size.
    pub numbered: bool,
}

/// For a problem that promises 0 in certain cells: the first of them that holds something else.
pub(super) fn must_be_zero(grid: &Grid, cells: &[Cell]) -> Option<Violation> {
    let cell = cells.iter().copied().find(|&cell| grid[cell] != 0)?;
    let cause =
        format!("cell {cell} is {}, but in this problem it is always 0; correct it", grid[cell]);
    Some(Violation { cell: Some(cell), cause })
}

impl Bounds {
    /// Any rectangle with sides in the range.
    pub fn new(sides: RangeInclusive<usize>, values: RangeInclusive<i64>) -> Bounds {
        let cells = sides.start().pow(2)..=sides.end().saturating_pow(2);
        Bounds { sides, cells, square: false, values, numbered: false }
    }

    pub fn allows(&self, size: Size) -> bool {
        let within =
            size.rows.max(size.cols) <= *self.sides.end() && size.area() <= *self.cells.end();
        within && self.shape_fault(size).is_none()
    }

    /// Why no grid of this size will do, even where a large one would.
    pub fn shape_fault(&self, size: Size) -> Option<String> {
        let (side, cells) = (*self.sides.start(), *self.cells.start());
        if self.square && size.rows != size.cols {
            Some(format!(
                "the grid is {size}, but this problem's grids are square; give it as many rows as columns"
            ))
        } else if size.rows.min(size.cols) < side {
            Some(format!(
                "the grid is {size}, but this problem's grids are at least {side}×{side}; use a larger one"
            ))
        } else if size.area() < cells {
            Some(format!(
                "the grid is {size}, but this problem's grids have at least {cells} cells; use a larger one"
            ))
        } else {
            None
        }
    }

    pub(super) fn violation(&self, grid: &Grid) -> Option<Violation> {
        let size = grid.size();
        if let Some(cause) = self.shape_fault(size) {
            return Some(Violation { cell: None, cause });
        }
        let (values, whose) = match self.numbered {
            true => (0..=size.area() as i64 - 1, format!("a {size} grid's")),
            false => (self.values.clone(), "this problem's".into()),
        };
        let cell = grid.cells().find(|&cell| !values.contains(&grid[cell]))?;
        let (value, low, high) = (grid[cell], values.start(), values.end());
        let cause =
            format!("cell {cell} is {value}, but {whose} values are {low} to {high}; correct it");
        Some(Violation { cell: Some(cell), cause })
    }

    /// The allowed size nearest to `wanted`, keeping its proportions as far as possible.
    pub fn fit(&self, wanted: Size) -> Size {
        let clamp = |side: usize| side.clamp(*self.sides.start(), *self.sides.end());
        let mut size = Size::new(clamp(wanted.rows), clamp(wanted.cols));
        if self.square {
            let side = clamp(size.area().isqrt().max(size.rows.max(size.cols).min(2)));
            size = Size::new(side, side);
        }
        let most = *self.cells.end();
        if size.area() > most {
            let short = size.rows.min(size.cols).min(most.isqrt());
            let fitted = Size::new(short, (most / short).min(size.rows.max(size.cols)));
            size = if size.rows <= size.cols { fitted } else { fitted.transposed() };
        }
        while size.area() < *self.cells.start() {
            size.cols += 1;
        }
        size
    }

    /// The largest allowed size that is about as tall as it is wide.
    pub fn largest(&self) -> Size {
        self.fit(Size::new(*self.sides.end(), *self.sides.end()))
    }
}
