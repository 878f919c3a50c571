//! Deque search that fixes a cell's cost when it is first pushed.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

const DR: [isize; 4] = [0, 0, 1, -1];
const DC: [isize; 4] = [1, -1, 0, 0];

const INF: i32 = 2_000_000_000;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut cost = vec![vec![INF; cols]; rows];
    cost[0][0] = 0;
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((r, c)) = queue.pop_front() {
        let here = cost[r][c];
        for k in 0..4 {
            let nr = usize::wrapping_add_signed(r, DR[k]);
            let nc = usize::wrapping_add_signed(c, DC[k]);
            if nr >= rows || nc >= cols {
                continue;
            }
            let arrow = k as i32 + 1;
            let next = here + i32::from(grid[r][c] != arrow);
            if cost[nr][nc] == INF {
                cost[nr][nc] = next;
                if next == here {
                    queue.push_front((nr, nc));
                } else {
                    queue.push_back((nr, nc));
                }
            }
        }
    }
    println!("{}", cost[rows - 1][cols - 1]);
    protocol::print_matrix(&cost);
}
