//! Heap from the border inwards; prints the water levels. Right.

#[path = "../../protocol.rs"]
mod protocol;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MOVES: [(i32, i32); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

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
        for (dr, dc) in MOVES {
            let (nr, nc) = (r as i32 + dr, c as i32 + dc);
            if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
                continue;
            }
            let (nr, nc) = (nr as usize, nc as usize);
            if level[nr][nc] < 0 {
                level[nr][nc] = wall.max(grid[nr][nc]);
                water += level[nr][nc] - grid[nr][nc];
                heap.push(Reverse((level[nr][nc], nr, nc)));
            }
        }
    }
    println!("{water}");
    protocol::print_matrix(&level);
}
