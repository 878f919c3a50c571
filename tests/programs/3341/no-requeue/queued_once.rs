//! Plain queue that lowers a cell's time but queues it only the first time.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

const MOVES: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

const INF: i32 = 2_000_000_000;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut time = vec![vec![INF; cols]; rows];
    time[0][0] = 0;
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((r, c)) = queue.pop_front() {
        let here = time[r][c];
        for (dr, dc) in MOVES {
            let (nr, nc) = (r as i32 + dr, c as i32 + dc);
            if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
                continue;
            }
            let (nr, nc) = (nr as usize, nc as usize);
            let next = here.max(grid[nr][nc]) + 1;
            if next < time[nr][nc] {
                if time[nr][nc] == INF {
                    queue.push_back((nr, nc));
                }
                time[nr][nc] = next;
            }
        }
    }
    println!("{}", time[rows - 1][cols - 1]);
}
