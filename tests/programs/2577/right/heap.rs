//! Heap search that paces back and forth until a cell opens. Right.

#[path = "../../protocol.rs"]
mod protocol;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MOVES: [(i32, i32); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

fn arrival(now: i32, opens: i32) -> i32 {
    if opens <= now + 1 {
        now + 1
    } else {
        opens + (opens - now + 1) % 2
    }
}

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    if grid[0][1] > 1 && grid[1][0] > 1 {
        println!("-1");
        return;
    }
    let mut time = vec![vec![i32::MAX; cols]; rows];
    let mut heap = BinaryHeap::new();
    time[0][0] = 0;
    heap.push(Reverse((time[0][0], 0, 0)));
    while let Some(Reverse((here, r, c))) = heap.pop() {
        if here > time[r][c] {
            continue;
        }
        for (dr, dc) in MOVES {
            let (nr, nc) = (r as i32 + dr, c as i32 + dc);
            if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
                continue;
            }
            let (nr, nc) = (nr as usize, nc as usize);
            let next = arrival(here, grid[nr][nc]);
            if next < time[nr][nc] {
                time[nr][nc] = next;
                heap.push(Reverse((next, nr, nc)));
            }
        }
    }
    println!("{}", time[rows - 1][cols - 1]);
}
