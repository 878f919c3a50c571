//! Breadth-first search with no diagonal moves.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut steps = vec![vec![-1; cols]; rows];
    let mut queue = VecDeque::new();
    if grid[0][0] == 0 {
        steps[0][0] = 1;
        queue.push_back((0, 0));
    }
    while let Some((r, c)) = queue.pop_front() {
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
            if grid[nr][nc] == 0 && steps[nr][nc] == -1 {
                steps[nr][nc] = steps[r][c] + 1;
                queue.push_back((nr, nc));
            }
        }
    }
    println!("{}", steps[rows - 1][cols - 1]);
    protocol::print_matrix(&steps);
}
