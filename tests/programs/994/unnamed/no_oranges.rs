//! Counts rounds from -1, so a grid with no oranges gets -1.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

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
    let mut minutes = -1;
    while !queue.is_empty() {
        for _ in 0..queue.len() {
            let (r, c) = queue.pop_front().unwrap();
            let around = [
                (r, c + 1),
                (r, usize::wrapping_sub(c, 1)),
                (r + 1, c),
                (usize::wrapping_sub(r, 1), c),
            ];
            for (nr, nc) in around {
                if nr >= rows || nc >= cols {
                    continue;
                }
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
