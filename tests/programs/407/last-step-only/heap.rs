//! Heap from the border that pushes a cell's height, not its water level.

#[path = "../../protocol.rs"]
mod protocol;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const DR: [isize; 4] = [-1, 1, 0, 0];
const DC: [isize; 4] = [0, 0, -1, 1];

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut level = vec![vec![-1; cols]; rows];
    let mut heap = BinaryHeap::new();
    for r in 0..rows {
        for c in 0..cols {
            if r == 0 || c == 0 || r == rows - 1 || c == cols - 1 {
                level[r][c] = grid[r][c];
                heap.push(Reverse((grid[r][c], r, c)));
            }
        }
    }
    let mut water = 0;
    while let Some(Reverse((wall, r, c))) = heap.pop() {
        for k in 0..4 {
            let nr = usize::wrapping_add_signed(r, DR[k]);
            let nc = usize::wrapping_add_signed(c, DC[k]);
            if nr >= rows || nc >= cols {
                continue;
            }
            if level[nr][nc] < 0 {
                level[nr][nc] = wall.max(grid[nr][nc]);
                water += level[nr][nc] - grid[nr][nc];
                heap.push(Reverse((grid[nr][nc], nr, nc)));
            }
        }
    }
    println!("{water}");
}
