//! Breadth-first search that treats a cell not yet open as a wall.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

const MOVES: [(i32, i32); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut time = vec![vec![-1; cols]; rows];
    time[0][0] = 0;
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((r, c)) = queue.pop_front() {
        let next = time[r][c] + 1;
        for (dr, dc) in MOVES {
            let (nr, nc) = (r as i32 + dr, c as i32 + dc);
            if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
                continue;
            }
            let (nr, nc) = (nr as usize, nc as usize);
            if time[nr][nc] < 0 && grid[nr][nc] <= next {
                time[nr][nc] = next;
                queue.push_back((nr, nc));
            }
        }
    }
    println!("{}", time[rows - 1][cols - 1]);
    protocol::print_matrix(&time);
}
