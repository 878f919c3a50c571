//! Stops when it pops the goal, but the heap serves the largest effort first.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::BinaryHeap;

const MOVES: [(i32, i32); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut dist = vec![vec![i32::MAX; cols]; rows];
    let mut heap = BinaryHeap::new();
    dist[0][0] = 0;
    heap.push((dist[0][0], 0, 0));
    while let Some((here, r, c)) = heap.pop() {
        if (r, c) == (rows - 1, cols - 1) {
            break;
        }
        if here > dist[r][c] {
            continue;
        }
        for (dr, dc) in MOVES {
            let (nr, nc) = (r as i32 + dr, c as i32 + dc);
            if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
                continue;
            }
            let (nr, nc) = (nr as usize, nc as usize);
            let next = here.max((grid[nr][nc] - grid[r][c]).abs());
            if next < dist[nr][nc] {
                dist[nr][nc] = next;
                heap.push((next, nr, nc));
            }
        }
    }
    println!("{}", dist[rows - 1][cols - 1]);
    protocol::print_matrix(&dist);
}
