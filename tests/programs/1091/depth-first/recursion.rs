//! Recursion that returns the length of the first path found.

#[path = "../../protocol.rs"]
mod protocol;

const MOVES: [(i32, i32); 8] =
    [(1, 1), (0, 1), (1, 0), (-1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1)];

fn walk(grid: &mut [Vec<i32>], r: usize, c: usize) -> Option<i32> {
    let (rows, cols) = (grid.len(), grid[0].len());
    if grid[r][c] == 1 {
        return None;
    }
    if (r, c) == (rows - 1, cols - 1) {
        return Some(1);
    }
    grid[r][c] = 1;
    for (dr, dc) in MOVES {
        let (nr, nc) = (r as i32 + dr, c as i32 + dc);
        if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
            continue;
        }
        let (nr, nc) = (nr as usize, nc as usize);
        if let Some(rest) = walk(grid, nr, nc) {
            return Some(rest + 1);
        }
    }
    None
}

fn main() {
    println!("{}", walk(&mut protocol::read_grid(), 0, 0).unwrap_or(-1));
}
