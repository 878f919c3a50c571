//! Heap search from the goal; prints the effort from each cell to the goal. Right.

#[path = "../../protocol.rs"]
mod protocol;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MOVES: [(i32, i32); 4] = [(-1, 0), (0, -1), (1, 0), (0, 1)];

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut to_goal = vec![vec![i32::MAX; cols]; rows];
    let mut heap = BinaryHeap::new();
    to_goal[rows - 1][cols - 1] = 0;
    heap.push(Reverse((0, rows - 1, cols - 1)));
    while let Some(Reverse((here, r, c))) = heap.pop() {
        if here > to_goal[r][c] {
            continue;
        }
        for (dr, dc) in MOVES {
            let (nr, nc) = (r as i32 + dr, c as i32 + dc);
            if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
                continue;
            }
            let (nr, nc) = (nr as usize, nc as usize);
            let next = here.max((grid[nr][nc] - grid[r][c]).abs());
            if next < to_goal[nr][nc] {
                to_goal[nr][nc] = next;
                heap.push(Reverse((next, nr, nc)));
            }
        }
    }
    println!("{}", to_goal[0][0]);
    protocol::print_matrix(&to_goal);
}
