//! Closes cells when popped, but the heap serves the largest cost first.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::{BinaryHeap, HashSet};

fn solve(grid: &[Vec<i32>]) -> i32 {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut seen = HashSet::new();
    let mut heap = BinaryHeap::from([(0, 0, 0)]);
    while let Some((here, r, c)) = heap.pop() {
        if r == rows - 1 && c == cols - 1 {
            return here;
        }
        if !seen.insert((r, c)) {
            continue;
        }
        let around = [
            (r + 1, c, 3),
            (r, c + 1, 1),
            (usize::wrapping_sub(r, 1), c, 4),
            (r, usize::wrapping_sub(c, 1), 2),
        ];
        for (nr, nc, arrow) in around {
            if nr >= rows || nc >= cols {
                continue;
            }
            if !seen.contains(&(nr, nc)) {
                let next = here + i32::from(grid[r][c] != arrow);
                heap.push((next, nr, nc));
            }
        }
    }
    -1
}

fn main() {
    println!("{}", solve(&protocol::read_grid()));
}
