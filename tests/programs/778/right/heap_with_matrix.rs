//! Dijkstra's algorithm on the highest cell so far. Right.

#[path = "../../protocol.rs"]
mod protocol;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MOVES: [(i32, i32); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut level = vec![vec![i32::MAX; cols]; rows];
    let mut heap = BinaryHeap::new();
    level[0][0] = grid[0][0];
    heap.push(Reverse((level[0][0], 0, 0)));
    while let Some(Reverse((here, r, c))) = heap.pop() {
        if here > level[r][c] {
            continue;
        }
        for (dr, dc) in MOVES {
            let (nr, nc) = (r as i32 + dr, c as i32 + dc);
            if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
                continue;
            }
            let (nr, nc) = (nr as usize, nc as usize);
            let next = here.max(grid[nr][nc]);
            if next < level[nr][nc] {
                level[nr][nc] = next;
                heap.push(Reverse((next, nr, nc)));
            }
        }
    }
    println!("{}", level[rows - 1][cols - 1]);
    protocol::print_matrix(&level);
}
