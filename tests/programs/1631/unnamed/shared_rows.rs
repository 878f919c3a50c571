//! A heap search whose table has one row for all rows, as `[[inf] * n] * m` makes in Python.

#[path = "../../protocol.rs"]
mod protocol;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut shared = vec![i32::MAX; cols];
    shared[0] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, 0_usize, 0_usize))]);
    while let Some(Reverse((effort, r, c))) = heap.pop() {
        if (r, c) == (rows - 1, cols - 1) {
            return println!("{effort}");
        }
        for (y, x) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
            if y < rows && x < cols {
                let next = effort.max((grid[y][x] - grid[r][c]).abs());
                if next < shared[x] {
                    shared[x] = next;
                    heap.push(Reverse((next, y, x)));
                }
            }
        }
    }
    println!("0");
}
