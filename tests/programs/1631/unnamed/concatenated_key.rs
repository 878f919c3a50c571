//! Heap search whose closed set joins row and column as text, so (1, 11) is (11, 1).
//! Smallest known witness: 132 cells, the least that holds (1, 10) and (11, 0).

#[path = "../../protocol.rs"]
mod protocol;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

const MOVES: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn solve(grid: &[Vec<i32>]) -> i32 {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut seen = HashSet::new();
    let mut heap = BinaryHeap::from([(Reverse(0), 0, 0)]);
    while let Some((Reverse(here), r, c)) = heap.pop() {
        if r == rows - 1 && c == cols - 1 {
            return here;
        }
        if !seen.insert(format!("{r}{c}")) {
            continue;
        }
        for (dr, dc) in MOVES {
            let (nr, nc) = (r as i32 + dr, c as i32 + dc);
            if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
                continue;
            }
            let (nr, nc) = (nr as usize, nc as usize);
            if !seen.contains(&format!("{nr}{nc}")) {
                let next = here.max((grid[nr][nc] - grid[r][c]).abs());
                heap.push((Reverse(next), nr, nc));
            }
        }
    }
    -1
}

fn main() {
    println!("{}", solve(&protocol::read_grid()));
}
