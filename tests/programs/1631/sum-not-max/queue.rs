//! Re-queuing queue that finds the least total climb and descent.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

const INF: i32 = 2_000_000_000;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut total = vec![vec![INF; cols]; rows];
    total[0][0] = 0;
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((r, c)) = queue.pop_front() {
        let here = total[r][c];
        let around = [
            (usize::wrapping_sub(r, 1), c),
            (r, c + 1),
            (r + 1, c),
            (r, usize::wrapping_sub(c, 1)),
        ];
        for (nr, nc) in around {
            if nr >= rows || nc >= cols {
                continue;
            }
            let next = here + grid[r][c].abs_diff(grid[nr][nc]) as i32;
            if next < total[nr][nc] {
                total[nr][nc] = next;
                queue.push_back((nr, nc));
            }
        }
    }
    println!("{}", total[rows - 1][cols - 1]);
}
