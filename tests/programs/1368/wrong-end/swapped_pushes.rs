//! Deque search with a closed set, in which free moves go to the back and paid ones to the front.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::{HashSet, VecDeque};

fn main() {
    let grid = protocol::read_grid();
    let goal = (grid.len() - 1, grid[0].len() - 1);
    let mut done = HashSet::new();
    let mut deque = VecDeque::from([(0, 0_usize, 0_usize)]);
    while let Some((total, r, c)) = deque.pop_front() {
        if (r, c) == goal {
            return println!("{total}");
        }
        if !done.insert((r, c)) {
            continue;
        }
        let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
        for (sign, nr, nc) in [(3, r + 1, c), (4, up, c), (1, r, c + 1), (2, r, left)] {
            if nr > goal.0 || nc > goal.1 || done.contains(&(nr, nc)) {
                continue;
            }
            if grid[r][c] == sign {
                deque.push_back((total, nr, nc));
            } else {
                deque.push_front((total + 1, nr, nc));
            }
        }
    }
}
