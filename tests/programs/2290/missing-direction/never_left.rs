//! Heap search that never moves left.

#[path = "../../protocol.rs"]
mod protocol;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const DR: [isize; 3] = [-1, 0, 1];
const DC: [isize; 3] = [0, 1, 0];

fn solve(grid: &[Vec<i32>]) -> i32 {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut dist = vec![i32::MAX; rows * cols];
    dist[0] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((_, cell))) = heap.pop() {
        let (r, c) = (cell / cols, cell % cols);
        let here = dist[cell];
        for k in 0..3 {
            let nr = usize::wrapping_add_signed(r, DR[k]);
            let nc = usize::wrapping_add_signed(c, DC[k]);
            if nr >= rows || nc >= cols {
                continue;
            }
            let next = here + grid[nr][nc];
            let to = nr * cols + nc;
            if next < dist[to] {
                dist[to] = next;
                heap.push(Reverse((next, to)));
            }
        }
    }
    dist[rows * cols - 1]
}

fn main() {
    println!("{}", solve(&protocol::read_grid()));
}
