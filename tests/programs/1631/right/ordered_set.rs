//! Ordered set as the priority queue, with stale entries removed. Right.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::BTreeSet;

const MOVES: [(i32, i32); 4] = [(0, -1), (-1, 0), (0, 1), (1, 0)];

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut dist = vec![vec![i32::MAX; cols]; rows];
    dist[0][0] = 0;
    let mut open = BTreeSet::from([(dist[0][0], 0, 0)]);
    while let Some((here, r, c)) = open.pop_first() {
        for (dr, dc) in MOVES {
            let (nr, nc) = (r as i32 + dr, c as i32 + dc);
            if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
                continue;
            }
            let (nr, nc) = (nr as usize, nc as usize);
            let next = here.max((grid[nr][nc] - grid[r][c]).abs());
            if next < dist[nr][nc] {
                open.remove(&(dist[nr][nc], nr, nc));
                dist[nr][nc] = next;
                open.insert((next, nr, nc));
            }
        }
    }
    println!("{}", dist[rows - 1][cols - 1]);
}
