//! Breadth-first search a minute at a time, counting the fresh oranges. Right.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

const DR: [isize; 4] = [-1, 1, 0, 0];
const DC: [isize; 4] = [0, 0, -1, 1];

fn main() {
    let mut grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut queue = VecDeque::new();
    let mut fresh = 0;
    for (r, row) in grid.iter().enumerate() {
        for (c, orange) in row.iter().enumerate() {
            match orange {
                1 => fresh += 1,
                2 => queue.push_back((r, c)),
                _ => {}
            }
        }
    }
    let mut minutes = 0;
    while fresh > 0 && !queue.is_empty() {
        for _ in 0..queue.len() {
            let (r, c) = queue.pop_front().unwrap();
            for k in 0..4 {
                let nr = usize::wrapping_add_signed(r, DR[k]);
                let nc = usize::wrapping_add_signed(c, DC[k]);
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
