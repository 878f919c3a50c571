//! Plain queue from the border that fixes a cell's level when it is first pushed.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut level = vec![vec![-1; cols]; rows];
    let mut queue = VecDeque::new();
    for r in 0..rows {
        for c in 0..cols {
            if r == 0 || c == 0 || r == rows - 1 || c == cols - 1 {
                level[r][c] = grid[r][c];
                queue.push_back((grid[r][c], r, c));
            }
        }
    }
    let mut water = 0;
    while let Some((wall, r, c)) = queue.pop_front() {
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
            if level[nr][nc] < 0 {
                level[nr][nc] = wall.max(grid[nr][nc]);
                water += level[nr][nc] - grid[nr][nc];
                queue.push_back((level[nr][nc], nr, nc));
            }
        }
    }
    println!("{water}");
    protocol::print_matrix(&level);
}
