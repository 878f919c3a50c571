//! Heap search over right and down moves. Right.

#[path = "../../protocol.rs"]
mod protocol;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut dist = vec![vec![i32::MAX; cols]; rows];
    let mut heap = BinaryHeap::new();
    dist[0][0] = grid[0][0];
    heap.push(Reverse((dist[0][0], 0, 0)));
    while let Some(Reverse((here, r, c))) = heap.pop() {
        if (r, c) == (rows - 1, cols - 1) {
            break;
        }
        if here > dist[r][c] {
            continue;
        }
        let around = [(r + 1, c), (r, c + 1)];
        for (nr, nc) in around {
            if nr >= rows || nc >= cols {
                continue;
            }
            let next = here + grid[nr][nc];
            if next < dist[nr][nc] {
                dist[nr][nc] = next;
                heap.push(Reverse((next, nr, nc)));
            }
        }
    }
    println!("{}", dist[rows - 1][cols - 1]);
}
