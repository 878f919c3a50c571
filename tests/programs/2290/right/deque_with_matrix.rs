//! Deque: an empty cell goes to the front and an obstacle to the back. Right.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

const MOVES: [(i32, i32); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

const INF: i32 = 2_000_000_000;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut removed = vec![vec![INF; cols]; rows];
    removed[0][0] = 0;
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((r, c)) = queue.pop_front() {
        let here = removed[r][c];
        for (dr, dc) in MOVES {
            let (nr, nc) = (r as i32 + dr, c as i32 + dc);
            if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
                continue;
            }
            let (nr, nc) = (nr as usize, nc as usize);
            let next = here + grid[nr][nc];
            if next < removed[nr][nc] {
                removed[nr][nc] = next;
                if next == here {
                    queue.push_front((nr, nc));
                } else {
                    queue.push_back((nr, nc));
                }
            }
        }
    }
    println!("{}", removed[rows - 1][cols - 1]);
    protocol::print_matrix(&removed);
}
