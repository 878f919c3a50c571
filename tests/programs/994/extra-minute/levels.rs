//! Breadth-first search that also counts the last round, in which nothing rots.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

const MOVES: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

fn main() {
    let mut grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut queue = VecDeque::new();
    let mut fresh = 0;
    for r in 0..rows {
        for c in 0..cols {
            match grid[r][c] {
                1 => fresh += 1,
                2 => queue.push_back((r, c)),
                _ => {}
            }
        }
    }
    let mut minutes = 0;
    while !queue.is_empty() {
        for _ in 0..queue.len() {
            let (r, c) = queue.pop_front().unwrap();
            for (dr, dc) in MOVES {
                let (nr, nc) = (r as i32 + dr, c as i32 + dc);
                if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
                    continue;
                }
                let (nr, nc) = (nr as usize, nc as usize);
                if grid[nr][nc] == 1 {
                    grid[nr][nc] = 2;
                    fresh -= 1;
                    queue.push_back((nr, nc));
                }
            }
        }
        minutes += 1;
    }
    println!("{}", if fresh > 0 { -1 } else { minutes });
}
