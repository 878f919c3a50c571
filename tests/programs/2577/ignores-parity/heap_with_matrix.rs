//! Heap search that waits in place until a cell opens.

#[path = "../../protocol.rs"]
mod protocol;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const DR: [isize; 4] = [0, 0, 1, -1];
const DC: [isize; 4] = [1, -1, 0, 0];

fn arrival(now: i32, opens: i32) -> i32 {
    opens.max(now + 1)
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
        for k in 0..4 {
            let nr = usize::wrapping_add_signed(r, DR[k]);
            let nc = usize::wrapping_add_signed(c, DC[k]);
            if nr >= rows || nc >= cols {
                continue;
            }
            let next = arrival(here, grid[nr][nc]);
            if next < time[nr][nc] {
                time[nr][nc] = next;
                heap.push(Reverse((next, nr, nc)));
            }
        }
    }
    println!("{}", time[rows - 1][cols - 1]);
    protocol::print_matrix(&time);
}
