//! Heap search that adds the extra second after the wrong waits.

#[path = "../../protocol.rs"]
mod protocol;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

const MOVES: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

fn arrival(now: i32, opens: i32) -> i32 {
    if opens <= now + 1 {
        now + 1
    } else {
        opens + (opens - now) % 2
    }
}

fn solve(grid: &[Vec<i32>]) -> i32 {
    let (rows, cols) = (grid.len(), grid[0].len());
    if grid[0][1].min(grid[1][0]) > 1 {
        return -1;
    }
    let mut seen = HashSet::new();
    let mut heap = BinaryHeap::from([(Reverse(0), 0, 0)]);
    while let Some((Reverse(here), r, c)) = heap.pop() {
        if r == rows - 1 && c == cols - 1 {
            return here;
        }
        if !seen.insert((r, c)) {
            continue;
        }
        for (dr, dc) in MOVES {
            let (nr, nc) = (r as i32 + dr, c as i32 + dc);
            if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
                continue;
            }
            let (nr, nc) = (nr as usize, nc as usize);
            if !seen.contains(&(nr, nc)) {
                let next = arrival(here, grid[nr][nc]);
                heap.push((Reverse(next), nr, nc));
            }
        }
    }
    -1
}

fn main() {
    println!("{}", solve(&protocol::read_grid()));
}
