//! Heap search that takes the maximum in single precision, which rounds large times.

#[path = "../../protocol.rs"]
mod protocol;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MOVES: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, -1), (0, 1)];

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut time = vec![vec![i32::MAX; cols]; rows];
    let mut heap = BinaryHeap::new();
    time[0][0] = 0;
    heap.push(Reverse((time[0][0], 0, 0)));
    while let Some(Reverse((here, r, c))) = heap.pop() {
        if here > time[r][c] {
            continue;
        }
        for (dr, dc) in MOVES {
            let (nr, nc) = (r as i32 + dr, c as i32 + dc);
            if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
                continue;
            }
            let (nr, nc) = (nr as usize, nc as usize);
            let next = (here as f32).max(grid[nr][nc] as f32) as i32 + 1;
            if next < time[nr][nc] {
                time[nr][nc] = next;
                heap.push(Reverse((next, nr, nc)));
            }
        }
    }
    println!("{}", time[rows - 1][cols - 1]);
}
