//! Plain queue that skips a cell it has expanded, even if the cell has since improved.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

const INF: i32 = 2_000_000_000;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut dist = vec![vec![INF; cols]; rows];
    dist[0][0] = 0;
    let mut expanded = vec![vec![false; cols]; rows];
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((r, c)) = queue.pop_front() {
        if expanded[r][c] {
            continue;
        }
        expanded[r][c] = true;
        let here = dist[r][c];
        let around = [
            (r + 1, c, 3),
            (usize::wrapping_sub(r, 1), c, 4),
            (r, usize::wrapping_sub(c, 1), 2),
            (r, c + 1, 1),
        ];
        for (nr, nc, arrow) in around {
            if nr >= rows || nc >= cols {
                continue;
            }
            let next = here + i32::from(grid[r][c] != arrow);
            if next < dist[nr][nc] {
                dist[nr][nc] = next;
                queue.push_back((nr, nc));
            }
        }
    }
    println!("{}", dist[rows - 1][cols - 1]);
}
