//! Always takes the gentlest step to an unvisited cell, and stops at a dead end.

#[path = "../../protocol.rs"]
mod protocol;

const MOVES: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut seen = vec![vec![false; cols]; rows];
    let (mut r, mut c, mut effort) = (0, 0, 0);
    while (r, c) != (rows - 1, cols - 1) {
        seen[r][c] = true;
        let mut gentlest = (i32::MAX, r, c);
        for (dr, dc) in MOVES {
            let (nr, nc) = (r as i32 + dr, c as i32 + dc);
            if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
                continue;
            }
            let (nr, nc) = (nr as usize, nc as usize);
            let gap = (grid[nr][nc] - grid[r][c]).abs();
            if !seen[nr][nc] && gap < gentlest.0 {
                gentlest = (gap, nr, nc);
            }
        }
        if gentlest.0 == i32::MAX {
            break;
        }
        effort = effort.max(gentlest.0);
        (_, r, c) = gentlest;
    }
    println!("{effort}");
}
