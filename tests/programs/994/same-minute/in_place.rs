//! Sweeps the grid in place, so rot travels several cells in a minute.

#[path = "../../protocol.rs"]
mod protocol;

const MOVES: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

fn main() {
    let mut grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut minutes = 0;
    loop {
        let before = grid.clone();
        for r in 0..rows {
            for c in 0..cols {
                if grid[r][c] != 2 {
                    continue;
                }
                for (dr, dc) in MOVES {
                    let (nr, nc) = (r as i32 + dr, c as i32 + dc);
                    if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
                        continue;
                    }
                    let (nr, nc) = (nr as usize, nc as usize);
                    if grid[nr][nc] == 1 {
                        grid[nr][nc] = 2;
                    }
                }
            }
        }
        if grid == before {
            break;
        }
        minutes += 1;
    }
    let fresh = grid.iter().any(|row| row.contains(&1));
    println!("{}", if fresh { -1 } else { minutes });
}
