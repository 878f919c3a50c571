//! Ordered-set search that never moves left.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::BTreeSet;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut dist = vec![vec![i32::MAX; cols]; rows];
    dist[0][0] = 0;
    let mut open = BTreeSet::from([(dist[0][0], 0, 0)]);
    while let Some((here, r, c)) = open.pop_first() {
        let around = [(r + 1, c), (r, c + 1), (usize::wrapping_sub(r, 1), c)];
        for (nr, nc) in around {
            if nr >= rows || nc >= cols {
                continue;
            }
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
