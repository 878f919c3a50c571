//! Deque search that never moves up.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

const INF: i32 = 2_000_000_000;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut dist = vec![vec![INF; cols]; rows];
    dist[0][0] = 0;
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((r, c)) = queue.pop_front() {
        let here = dist[r][c];
        let around = [(r + 1, c), (r, usize::wrapping_sub(c, 1)), (r, c + 1)];
        for (nr, nc) in around {
            if nr >= rows || nc >= cols {
                continue;
            }
            let next = here + grid[nr][nc];
            if next < dist[nr][nc] {
                dist[nr][nc] = next;
                if next == here {
                    queue.push_front((nr, nc));
                } else {
                    queue.push_back((nr, nc));
                }
            }
        }
    }
    println!("{}", dist[rows - 1][cols - 1]);
}
