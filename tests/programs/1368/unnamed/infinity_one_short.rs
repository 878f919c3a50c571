//! Heap search whose infinity, rows + cols - 3, is one below the dearest answer.

#[path = "../../protocol.rs"]
mod protocol;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut cost = vec![vec![(rows + cols).saturating_sub(3) as i32; cols]; rows];
    let mut heap = BinaryHeap::new();
    cost[0][0] = 0;
    heap.push(Reverse((cost[0][0], 0, 0)));
    while let Some(Reverse((here, r, c))) = heap.pop() {
        if here > cost[r][c] {
            continue;
        }
        let around = [
            (r, c + 1, 1),
            (r, usize::wrapping_sub(c, 1), 2),
            (r + 1, c, 3),
            (usize::wrapping_sub(r, 1), c, 4),
        ];
        for (nr, nc, arrow) in around {
            if nr >= rows || nc >= cols {
                continue;
            }
            let next = here + i32::from(grid[r][c] != arrow);
            if next < cost[nr][nc] {
                cost[nr][nc] = next;
                heap.push(Reverse((next, nr, nc)));
            }
        }
    }
    println!("{}", cost[rows - 1][cols - 1]);
}
