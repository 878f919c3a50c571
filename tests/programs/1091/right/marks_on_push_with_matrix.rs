//! Breadth-first search that marks a cell when it is pushed. Right.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

const MOVES: [(i32, i32); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut dist = vec![vec![-1; cols]; rows];
    let mut queue = VecDeque::new();
    if grid[0][0] == 0 {
        dist[0][0] = 1;
        queue.push_back((0, 0));
    }
    while let Some((r, c)) = queue.pop_front() {
        for (dr, dc) in MOVES {
            let (nr, nc) = (r as i32 + dr, c as i32 + dc);
            if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
                continue;
            }
            let (nr, nc) = (nr as usize, nc as usize);
            if grid[nr][nc] == 0 && dist[nr][nc] == -1 {
                dist[nr][nc] = dist[r][c] + 1;
                queue.push_back((nr, nc));
            }
        }
    }
    println!("{}", dist[rows - 1][cols - 1]);
    protocol::print_matrix(&dist);
}
