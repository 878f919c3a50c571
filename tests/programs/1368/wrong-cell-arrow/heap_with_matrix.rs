//! Heap search that charges by the arrow of the cell it enters.

#[path = "../../protocol.rs"]
mod protocol;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MOVES: [(i32, i32, i32); 4] = [(0, 1, 1), (0, -1, 2), (1, 0, 3), (-1, 0, 4)];

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut cost = vec![vec![i32::MAX; cols]; rows];
    let mut heap = BinaryHeap::new();
    cost[0][0] = 0;
    heap.push(Reverse((cost[0][0], 0, 0)));
    while let Some(Reverse((here, r, c))) = heap.pop() {
        if here > cost[r][c] {
            continue;
        }
        for (dr, dc, arrow) in MOVES {
            let (nr, nc) = (r as i32 + dr, c as i32 + dc);
            if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
                continue;
            }
            let (nr, nc) = (nr as usize, nc as usize);
            let next = here + i32::from(grid[nr][nc] != arrow);
            if next < cost[nr][nc] {
                cost[nr][nc] = next;
                heap.push(Reverse((next, nr, nc)));
            }
        }
    }
    println!("{}", cost[rows - 1][cols - 1]);
    protocol::print_matrix(&cost);
}
