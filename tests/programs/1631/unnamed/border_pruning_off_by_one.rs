//! Dijkstra that prunes the useless upward moves along the side borders, but also those in the last column but one.
#[path = "../../protocol.rs"]
mod protocol;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn around(r: usize, c: usize, rows: usize, cols: usize) -> impl Iterator<Item = (usize, usize)> {
    [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)]
        .into_iter()
        .filter(move |&(y, x)| y < rows && x < cols)
}

fn solve(grid: &[Vec<i32>]) -> i32 {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut best = vec![vec![i32::MAX; cols]; rows];
    best[0][0] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, 0, 0))]);
    while let Some(Reverse((effort, r, c))) = heap.pop() {
        if effort > best[r][c] {
            continue;
        }
        let inner_column = (1..cols.saturating_sub(2)).contains(&c);
        for (y, x) in around(r, c, rows, cols) {
            // A path that climbs along a side border has walled itself in.
            if y < r && !inner_column {
                continue;
            }
            let next = effort.max((grid[y][x] - grid[r][c]).abs());
            if next < best[y][x] {
                best[y][x] = next;
                heap.push(Reverse((next, y, x)));
            }
        }
    }
    best[rows - 1][cols - 1]
}

fn main() {
    println!("{}", solve(&protocol::read_grid()));
}
