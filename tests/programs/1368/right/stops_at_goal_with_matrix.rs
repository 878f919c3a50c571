//! Heap search that stops when it pops the goal; prints its partial matrix. Right.

#[path = "../../protocol.rs"]
mod protocol;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MOVES: [(i32, i32, i32); 4] = [(-1, 0, 4), (0, 1, 1), (1, 0, 3), (0, -1, 2)];

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut best = vec![vec![i32::MAX; cols]; rows];
    let mut heap = BinaryHeap::new();
    best[0][0] = 0;
    heap.push(Reverse((best[0][0], 0, 0)));
    while let Some(Reverse((here, r, c))) = heap.pop() {
        if (r, c) == (rows - 1, cols - 1) {
            break;
        }
        if here > best[r][c] {
            continue;
        }
        for (dr, dc, arrow) in MOVES {
            let (nr, nc) = (r as i32 + dr, c as i32 + dc);
            if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
                continue;
            }
            let (nr, nc) = (nr as usize, nc as usize);
            let next = here + i32::from(grid[r][c] != arrow);
            if next < best[nr][nc] {
                best[nr][nc] = next;
                heap.push(Reverse((next, nr, nc)));
            }
        }
    }
    println!("{}", best[rows - 1][cols - 1]);
    protocol::print_matrix(&best);
}
