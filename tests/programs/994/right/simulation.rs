//! Simulates each minute from a copy of the grid. Right.

#[path = "../../protocol.rs"]
mod protocol;

fn main() {
    let mut grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut minutes = 0;
    loop {
        let before = grid.clone();
        for (r, row) in before.iter().enumerate() {
            for (c, &orange) in row.iter().enumerate() {
                if orange != 2 {
                    continue;
                }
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
