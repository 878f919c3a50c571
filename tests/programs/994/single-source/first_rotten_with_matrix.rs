//! Breadth-first search from the first rotten orange only.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

const MOVES: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let cells = || (0..rows).flat_map(|r| (0..cols).map(move |c| (r, c)));
    let mut queue: VecDeque<_> = cells().filter(|&(r, c)| grid[r][c] == 2).take(1).collect();
    let mut minute = vec![vec![-1; cols]; rows];
    for &(r, c) in &queue {
        minute[r][c] = 0;
    }
    let mut last = 0;
    while let Some((r, c)) = queue.pop_front() {
        last = last.max(minute[r][c]);
        for (dr, dc) in MOVES {
            let (nr, nc) = (r as i32 + dr, c as i32 + dc);
            if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
                continue;
            }
            let (nr, nc) = (nr as usize, nc as usize);
            if grid[nr][nc] == 1 && minute[nr][nc] < 0 {
                minute[nr][nc] = minute[r][c] + 1;
                queue.push_back((nr, nc));
            }
        }
    }
    if cells().any(|(r, c)| grid[r][c] == 1 && minute[r][c] < 0) {
        last = -1;
    }
    println!("{last}");
    protocol::print_matrix(&minute);
}
