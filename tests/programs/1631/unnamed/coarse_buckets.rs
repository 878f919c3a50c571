//! Bucket queue 64 efforts wide that requeues improved cells but returns on the goal's first pop, before its bucket is drained.
#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

const WIDTH: i32 = 64;

fn around(r: usize, c: usize, rows: usize, cols: usize) -> impl Iterator<Item = (usize, usize)> {
    [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)]
        .into_iter()
        .filter(move |&(y, x)| y < rows && x < cols)
}

fn solve(grid: &[Vec<i32>]) -> i32 {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut best = vec![vec![i32::MAX; cols]; rows];
    let mut buckets = vec![VecDeque::new(); (1_000_000 / WIDTH + 1) as usize];
    best[0][0] = 0;
    buckets[0].push_back((0, 0, 0));
    for index in 0..buckets.len() {
        while let Some((effort, r, c)) = buckets[index].pop_front() {
            if effort > best[r][c] {
                continue;
            }
            if (r, c) == (rows - 1, cols - 1) {
                return effort;
            }
            for (y, x) in around(r, c, rows, cols) {
                let next = effort.max((grid[y][x] - grid[r][c]).abs());
                if next < best[y][x] {
                    best[y][x] = next;
                    buckets[(next / WIDTH) as usize].push_back((next, y, x));
                }
            }
        }
    }
    unreachable!()
}

fn main() {
    println!("{}", solve(&protocol::read_grid()));
}
