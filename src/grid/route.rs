//! Long ways from the top left to the bottom right, for generators to plant in a grid.

use super::Direction::{self, Down, Left, Right, Up};
use super::{Cell, Sampler, Size, Table};

/// Touching cells from the top left to the bottom right, none twice.
pub type Route = Vec<Cell>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteShape {
    /// Back and forth, by rows or by columns.
    Snake,
    /// In to the centre and out again.
    Spiral,
    /// A random walk that never crosses itself.
    Winding,
}

impl RouteShape {
    /// A route whose parallel lanes are at least `spacing` apart: 1 lets them touch, and 2 leaves
    /// room for a wall between them.
    pub fn route(self, size: Size, spacing: usize, sampler: &mut Sampler) -> Route {
        let (rows, cols) = (lanes(size.rows, spacing, sampler), lanes(size.cols, spacing, sampler));
        let lattice = Size::new(rows.len(), cols.len());
        let flip = sampler.chance(50);
        let drawn_on = if flip { lattice.transposed() } else { lattice };
        let corners = match self {
            RouteShape::Snake => snake(drawn_on),
            RouteShape::Spiral => spiral(drawn_on),
            RouteShape::Winding => winding(Table::filled(drawn_on, false), sampler),
        };
        let placed = corners.into_iter().map(|at| match flip {
            true => Cell::new(rows[at.col], cols[at.row]),
            false => Cell::new(rows[at.row], cols[at.col]),
        });
        join(placed)
    }
}

/// A snake whose lanes are flights of stairs, with walls between them and round them. It turns at every
/// step, so a sweep of the grid gets only a cell or two further along it.
pub fn stairs(size: Size, sampler: &mut Sampler) -> Route {
    if size.rows.min(size.cols) < 3 {
        return RouteShape::Snake.route(size, 1, sampler);
    }
    let inner = Size::new(size.rows - 2, size.cols - 2);
    let is_wall = |Cell { row, col }| {
        let is_door = match (row + col) / 3 % 2 {
            0 => row == 0 || col + 1 == inner.cols,
            _ => col == 0 || row + 1 == inner.rows,
        };
        (row + col) % 3 == 2 && !is_door
    };
    let within = winding(Table::from_fn(inner, is_wall), sampler);
    let within = within.into_iter().map(|at| Cell::new(at.row + 1, at.col + 1));
    let way_out = [Cell::new(size.rows - 1, size.cols - 2), size.bottom_right()];
    join([Cell::new(0, 1)].into_iter().chain(within).chain(way_out))
}

/// The rows (or columns) that a route may run along, the first and the last among them.
fn lanes(length: usize, spacing: usize, sampler: &mut Sampler) -> Vec<usize> {
    if length <= spacing {
        return if length == 1 { vec![0] } else { vec![0, length - 1] };
    }
    let mut gaps = vec![spacing; (length - 1) / spacing];
    let widened = sampler.count(0..=gaps.len() - 1);
    gaps[widened] += (length - 1) % spacing;
    let later = gaps.into_iter().scan(0, |position, gap| {
        *position += gap;
        Some(*position)
    });
    std::iter::once(0).chain(later).collect()
}

/// Fills in the straight stretches between corners.
fn join(corners: impl Iterator<Item = Cell>) -> Route {
    let towards =
        |from: usize, to: usize| if from < to { from + 1 } else { from - usize::from(from > to) };
    let mut at = Cell::TOP_LEFT;
    let mut route = vec![at];
    for corner in corners {
        while at != corner {
            at = Cell::new(towards(at.row, corner.row), towards(at.col, corner.col));
            route.push(at);
        }
    }
    route
}

fn snake(size: Size) -> Route {
    let mirrored = |cell: Cell| {
        if cell.row % 2 == 1 { Cell::new(cell.row, size.cols - 1 - cell.col) } else { cell }
    };
    let goal = size.bottom_right();
    size.cells().map(mirrored).take_while(|&cell| cell != goal).chain([goal]).collect()
}

fn touches(a: Cell, b: Cell) -> bool {
    a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1
}

/// Two arms wind inwards, one from each corner, and join where they meet.
fn spiral(size: Size) -> Route {
    const CLOCKWISE: [Direction; 4] = [Right, Down, Left, Up];
    if size.area() == 1 {
        return vec![Cell::TOP_LEFT];
    }
    let mut arms = [(vec![Cell::TOP_LEFT], 0), (vec![size.bottom_right()], 2)];
    let mut taken =
        Table::from_fn(size, |cell| cell == Cell::TOP_LEFT || cell == size.bottom_right());
    let mut grew = true;
    while std::mem::take(&mut grew) {
        for (arm, heading) in &mut arms {
            let tip = arm[arm.len() - 1];
            let free = |turn: usize| {
                Some((turn, size.neighbour(tip, CLOCKWISE[turn]).filter(|&next| !taken[next])?))
            };
            if let Some((turn, next)) = free(*heading).or_else(|| free((*heading + 1) % 4)) {
                (*heading, taken[next], grew) = (turn, true, true);
                arm.push(next);
            }
        }
    }
    let [(mut inwards, _), (outwards, _)] = arms;
    loop {
        let tip = inwards[inwards.len() - 1];
        if let Some(meeting) = outwards.iter().rposition(|&cell| touches(cell, tip)) {
            inwards.extend(outwards[..=meeting].iter().rev());
            return inwards;
        }
        inwards.pop();
    }
}

/// The stack of a random depth-first search at the moment it finds the goal. It enters no wall.
fn winding(walls: Table<bool>, sampler: &mut Sampler) -> Route {
    // Left and up are favoured, or the walk would often run straight to the goal.
    const TRIES: [Direction; 6] = [Right, Down, Left, Left, Up, Up];
    let (size, mut seen) = (walls.size(), walls);
    seen[Cell::TOP_LEFT] = true;
    let mut route = vec![Cell::TOP_LEFT];
    while let Some(&tip) = route.last().filter(|&&tip| tip != size.bottom_right()) {
        let around = TRIES.iter().filter_map(|&way| size.neighbour(tip, way));
        let onward: Vec<Cell> = around.filter(|&next| !seen[next]).collect();
        if onward.is_empty() {
            route.pop();
        } else {
            let next = sampler.pick(&onward);
            seen[next] = true;
            route.push(next);
        }
    }
    route
}
