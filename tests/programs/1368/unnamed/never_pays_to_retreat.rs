//! 0-1 BFS that follows arrows all four ways but prunes paid moves left and up as never worth it.
#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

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
    let mut best = vec![vec![i32::MAX; cols]; rows];
    let mut deque = VecDeque::from([(0, 0, 0)]);
    while let Some((cost, r, c)) = deque.pop_front() {
        if best[r][c] <= cost {
            continue;
        }
        best[r][c] = cost;
        for (arrow, y, x) in around(r, c, rows, cols) {
            if arrow == grid[r][c] {
                deque.push_front((cost, y, x));
            } else if y > r || x > c {
                deque.push_back((cost + 1, y, x));
            }
        }
    }
    best[rows - 1][cols - 1]
}

fn main() {
    println!("{}", solve(&protocol::read_grid()));
}
