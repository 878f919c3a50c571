//! Plain queue that lowers a cell's count but queues it only the first time.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

const DR: [isize; 4] = [-1, 1, 0, 0];
const DC: [isize; 4] = [0, 0, -1, 1];

const INF: i32 = 2_000_000_000;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut dist = vec![vec![INF; cols]; rows];
    dist[0][0] = 0;
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((r, c)) = queue.pop_front() {
        let here = dist[r][c];
        for k in 0..4 {
            let nr = usize::wrapping_add_signed(r, DR[k]);
            let nc = usize::wrapping_add_signed(c, DC[k]);
            if nr >= rows || nc >= cols {
                continue;
            }
            let next = here + grid[nr][nc];
            if next < dist[nr][nc] {
                if dist[nr][nc] == INF {
                    queue.push_back((nr, nc));
                }
                dist[nr][nc] = next;
            }
        }
    }
    println!("{}", dist[rows - 1][cols - 1]);
}
