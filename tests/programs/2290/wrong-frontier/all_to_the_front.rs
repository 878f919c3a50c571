//! A 0-1 search with a closed set, in which obstacles go to the front too.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut closed = vec![false; rows * cols];
    let mut deque = VecDeque::from([(0, 0_usize, 0_usize)]);
    while let Some((removed, r, c)) = deque.pop_front() {
        if r * cols + c == closed.len() - 1 {
            return println!("{removed}");
        }
        if std::mem::replace(&mut closed[r * cols + c], true) {
            continue;
        }
        for (nr, nc) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
            if nr < rows && nc < cols && !closed[nr * cols + nc] {
                deque.push_front((removed + grid[nr][nc], nr, nc));
            }
        }
    }
}
