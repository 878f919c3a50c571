//! Plain queue that re-queues an improved cell unless it is already waiting. Right.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

const INF: i32 = 2_000_000_000;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut time = vec![vec![INF; cols]; rows];
    time[0][0] = 0;
    let mut queued = vec![vec![false; cols]; rows];
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((r, c)) = queue.pop_front() {
        queued[r][c] = false;
        let here = time[r][c];
        let around = [
            (r + 1, c),
            (r, c + 1),
            (usize::wrapping_sub(r, 1), c),
            (r, usize::wrapping_sub(c, 1)),
        ];
        for (nr, nc) in around {
            if nr >= rows || nc >= cols {
                continue;
            }
            let next = here.max(grid[nr][nc]) + 1;
            if next < time[nr][nc] {
                time[nr][nc] = next;
                if !queued[nr][nc] {
                    queued[nr][nc] = true;
                    queue.push_back((nr, nc));
                }
            }
        }
    }
    println!("{}", time[rows - 1][cols - 1]);
}
