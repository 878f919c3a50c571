//! Heap search that arrives at a cell's opening time instead of leaving for it then.

#[path = "../../protocol.rs"]
mod protocol;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const DR: [isize; 4] = [0, 0, 1, -1];
const DC: [isize; 4] = [1, -1, 0, 0];

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut dist = vec![vec![i32::MAX; cols]; rows];
    let mut heap = BinaryHeap::new();
    dist[0][0] = 0;
    heap.push(Reverse((dist[0][0], 0, 0)));
    while let Some(Reverse((here, r, c))) = heap.pop() {
        if here > dist[r][c] {
            continue;
        }
        for k in 0..4 {
            let nr = usize::wrapping_add_signed(r, DR[k]);
            let nc = usize::wrapping_add_signed(c, DC[k]);
            if nr >= rows || nc >= cols {
                continue;
            }
            let next = grid[nr][nc].max(here + 1);
            if next < dist[nr][nc] {
                dist[nr][nc] = next;
                heap.push(Reverse((next, nr, nc)));
            }
        }
    }
    println!("{}", dist[rows - 1][cols - 1]);
    protocol::print_matrix(&dist);
}
