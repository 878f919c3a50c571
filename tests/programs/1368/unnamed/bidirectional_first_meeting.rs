//! Bidirectional Dijkstra that answers with the first cell settled by both sides, not the best crossing.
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
    let mut best = vec![vec![vec![i32::MAX; cols]; rows]; 2];
    let mut settled = vec![vec![[false; 2]; cols]; rows];
    let mut heaps = [BinaryHeap::new(), BinaryHeap::new()];
    for (side, (r, c)) in [(0, 0), (rows - 1, cols - 1)].into_iter().enumerate() {
        best[side][r][c] = 0;
        heaps[side].push(Reverse((0, r, c)));
    }
    let mut side = 1;
    loop {
        side = 1 - side;
        let Some(Reverse((cost, r, c))) = heaps[side].pop() else {
            continue;
        };
        if cost > best[side][r][c] {
            continue;
        }
        settled[r][c][side] = true;
        if settled[r][c][1 - side] {
            return cost + best[1 - side][r][c];
        }
        for (arrow, y, x) in around(r, c, rows, cols) {
            let free =
                if side == 0 { grid[r][c] == arrow } else { grid[y][x] - 1 == (arrow - 1) ^ 1 };
            let next = cost + i32::from(!free);
            if next < best[side][y][x] {
                best[side][y][x] = next;
                heaps[side].push(Reverse((next, y, x)));
            }
        }
    }
}

fn main() {
    println!("{}", solve(&protocol::read_grid()));
}
