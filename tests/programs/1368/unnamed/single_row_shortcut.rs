//! Deque search with a shortcut for one row that also charges for the last cell.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

const MOVES: [(i32, i32, i32); 4] = [(0, 1, 1), (0, -1, 2), (1, 0, 3), (-1, 0, 4)];

fn min_cost(grid: &[Vec<i32>]) -> i32 {
    let (rows, cols) = (grid.len(), grid[0].len());
    if rows == 1 && cols > 1 {
        return grid[0].iter().filter(|&&arrow| arrow != 1).count() as i32;
    }
    let mut done = vec![vec![false; cols]; rows];
    let mut deque = VecDeque::from([(0, 0, 0)]);
    while let Some((r, c, here)) = deque.pop_front() {
        if (r, c) == (rows - 1, cols - 1) {
            return here;
        }
        if std::mem::replace(&mut done[r][c], true) {
            continue;
        }
        for (dr, dc, arrow) in MOVES {
            let (nr, nc) = (r as i32 + dr, c as i32 + dc);
            if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
                continue;
            }
            let (nr, nc) = (nr as usize, nc as usize);
            let next = here + i32::from(grid[r][c] != arrow);
            if next == here {
                deque.push_front((nr, nc, next));
            } else {
                deque.push_back((nr, nc, next));
            }
        }
    }
    -1
}

fn main() {
    println!("{}", min_cost(&protocol::read_grid()));
}
