//! A* (deepest first on ties) whose estimate charges 1 for an arrow pointing left or up, though following it may be free.
#[path = "../../protocol.rs"]
mod protocol;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The neighbours of a cell, each with the arrow that leads to it.
fn around(
    r: usize,
    c: usize,
    rows: usize,
    cols: usize,
) -> impl Iterator<Item = (i32, usize, usize)> {
    [(1, r, c + 1), (2, r, c.wrapping_sub(1)), (3, r + 1, c), (4, r.wrapping_sub(1), c)]
        .into_iter()
        .filter(move |&(_, y, x)| y < rows && x < cols)
}

fn solve(grid: &[Vec<i32>]) -> i32 {
    let (rows, cols) = (grid.len(), grid[0].len());
    let goal = (rows - 1, cols - 1);
    let estimate = |r: usize, c: usize| i32::from((r, c) != goal && grid[r][c] % 2 == 0);
    let mut best = vec![vec![i32::MAX; cols]; rows];
    best[0][0] = 0;
    let mut heap = BinaryHeap::from([(Reverse(estimate(0, 0)), 0, 0, 0)]);
    while let Some((_, cost, r, c)) = heap.pop() {
        if (r, c) == goal {
            return cost;
        }
        if cost > best[r][c] {
            continue;
        }
        for (arrow, y, x) in around(r, c, rows, cols) {
            let next = cost + i32::from(arrow != grid[r][c]);
            if next < best[y][x] {
                best[y][x] = next;
                heap.push((Reverse(next + estimate(y, x)), next, y, x));
            }
        }
    }
    unreachable!()
}

fn main() {
    println!("{}", solve(&protocol::read_grid()));
}
