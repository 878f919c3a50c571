//! Breadth-first search that never answers -1.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let cells = || (0..rows).flat_map(|r| (0..cols).map(move |c| (r, c)));
    let mut queue: VecDeque<_> = cells().filter(|&(r, c)| grid[r][c] == 2).collect();
    let mut minute = vec![vec![-1; cols]; rows];
    for &(r, c) in &queue {
        minute[r][c] = 0;
    }
    let mut last = 0;
    while let Some((r, c)) = queue.pop_front() {
        last = last.max(minute[r][c]);
        let around = [
            (r, c + 1),
            (r, usize::wrapping_sub(c, 1)),
            (r + 1, c),
            (usize::wrapping_sub(r, 1), c),
        ];
        for (nr, nc) in around {
            if nr >= rows || nc >= cols {
                continue;
            }
            if grid[nr][nc] == 1 && minute[nr][nc] < 0 {
                minute[nr][nc] = minute[r][c] + 1;
                queue.push_back((nr, nc));
            }
        }
    }
    println!("{last}");
    protocol::print_matrix(&minute);
}
