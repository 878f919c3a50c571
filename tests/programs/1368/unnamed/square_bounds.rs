//! Heap search that takes the number of rows for the number of columns too.

#[path = "../../protocol.rs"]
mod protocol;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid.len());
    let mut dist = vec![vec![i32::MAX; cols]; rows];
    let mut heap = BinaryHeap::new();
    dist[0][0] = 0;
    heap.push(Reverse((dist[0][0], 0, 0)));
    while let Some(Reverse((here, r, c))) = heap.pop() {
        if here > dist[r][c] {
            continue;
        }
        let around = [
            (usize::wrapping_sub(r, 1), c, 4),
            (r + 1, c, 3),
            (r, usize::wrapping_sub(c, 1), 2),
            (r, c + 1, 1),
        ];
        for (nr, nc, arrow) in around {
            if nr >= rows || nc >= cols {
                continue;
            }
            let next = here + i32::from(grid[r][c] != arrow);
            if next < dist[nr][nc] {
                dist[nr][nc] = next;
                heap.push(Reverse((next, nr, nc)));
            }
        }
    }
    println!("{}", dist[rows - 1][cols - 1]);
}
