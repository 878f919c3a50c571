//! Plain queue that lowers a cell's cost but queues it only the first time.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

const MOVES: [(i32, i32, i32); 4] = [(0, 1, 1), (0, -1, 2), (1, 0, 3), (-1, 0, 4)];

const INF: i32 = 2_000_000_000;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut cost = vec![vec![INF; cols]; rows];
    cost[0][0] = 0;
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((r, c)) = queue.pop_front() {
        let here = cost[r][c];
        for (dr, dc, arrow) in MOVES {
            let (nr, nc) = (r as i32 + dr, c as i32 + dc);
            if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
                continue;
            }
            let (nr, nc) = (nr as usize, nc as usize);
            let next = here + i32::from(grid[r][c] != arrow);
            if next < cost[nr][nc] {
                if cost[nr][nc] == INF {
                    queue.push_back((nr, nc));
                }
                cost[nr][nc] = next;
            }
        }
    }
    println!("{}", cost[rows - 1][cols - 1]);
    protocol::print_matrix(&cost);
}
