//! Heap search that fixes a cell's effort when it is first pushed.

#[path = "../../protocol.rs"]
mod protocol;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const DR: [isize; 4] = [-1, 1, 0, 0];
const DC: [isize; 4] = [0, 0, -1, 1];

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut effort = vec![vec![i32::MAX; cols]; rows];
    let mut heap = BinaryHeap::new();
    effort[0][0] = 0;
    heap.push(Reverse((effort[0][0], 0, 0)));
    while let Some(Reverse((here, r, c))) = heap.pop() {
        if here > effort[r][c] {
            continue;
        }
        for k in 0..4 {
            let nr = usize::wrapping_add_signed(r, DR[k]);
            let nc = usize::wrapping_add_signed(c, DC[k]);
            if nr >= rows || nc >= cols {
                continue;
            }
            let next = here.max((grid[nr][nc] - grid[r][c]).abs());
            if effort[nr][nc] == i32::MAX {
                effort[nr][nc] = next;
                heap.push(Reverse((next, nr, nc)));
            }
        }
    }
    println!("{}", effort[rows - 1][cols - 1]);
    protocol::print_matrix(&effort);
}
