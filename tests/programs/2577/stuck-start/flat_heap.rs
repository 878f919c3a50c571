//! Heap search that never checks that a first move is possible.

#[path = "../../protocol.rs"]
mod protocol;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn arrival(now: i32, opens: i32) -> i32 {
    if opens <= now + 1 {
        now + 1
    } else {
        opens + (opens - now + 1) % 2
    }
}

fn solve(grid: &[Vec<i32>]) -> i32 {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut dist = vec![i32::MAX; rows * cols];
    dist[0] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((_, cell))) = heap.pop() {
        let (r, c) = (cell / cols, cell % cols);
        let here = dist[cell];
        let around = [
            (r, c + 1),
            (r, usize::wrapping_sub(c, 1)),
            (r + 1, c),
            (usize::wrapping_sub(r, 1), c),
        ];
        for (nr, nc) in around {
            if nr >= rows || nc >= cols {
                continue;
            }
            let next = arrival(here, grid[nr][nc]);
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
