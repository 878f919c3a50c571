//! Heap search whose infinity is 100,001, which an arrival can exceed.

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

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    if grid[0][1] > 1 && grid[1][0] > 1 {
        println!("-1");
        return;
    }
    let mut dist = vec![vec![100_001; cols]; rows];
    let mut heap = BinaryHeap::new();
    dist[0][0] = 0;
    heap.push(Reverse((dist[0][0], 0, 0)));
    while let Some(Reverse((here, r, c))) = heap.pop() {
        if here > dist[r][c] {
            continue;
        }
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
            if next < dist[nr][nc] {
                dist[nr][nc] = next;
                heap.push(Reverse((next, nr, nc)));
            }
        }
    }
    println!("{}", dist[rows - 1][cols - 1]);
}
