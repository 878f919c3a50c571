//! Deque search that compares the move with the arrow of the neighbour.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

fn min_cost(grid: &[Vec<i32>]) -> i32 {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut done = vec![vec![false; cols]; rows];
    let mut deque = VecDeque::from([(0, 0, 0)]);
    while let Some((r, c, here)) = deque.pop_front() {
        if (r, c) == (rows - 1, cols - 1) {
            return here;
        }
        if std::mem::replace(&mut done[r][c], true) {
            continue;
        }
        let around = [
            (usize::wrapping_sub(r, 1), c, 4),
            (r + 1, c, 3),
            (r, usize::wrapping_sub(c, 1), 2),
            (r, c + 1, 1),
        ];
        for (nr, nc, arrow) in around {
            if nr >= rows || nc >= cols {
                continue;
            }
            let next = if grid[nr][nc] == arrow { here } else { here + 1 };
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
