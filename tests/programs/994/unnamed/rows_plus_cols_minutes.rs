//! Simulates at most rows + cols minutes, too few for a winding chain.

#[path = "../../protocol.rs"]
mod protocol;

const DR: [isize; 4] = [0, 0, 1, -1];
const DC: [isize; 4] = [1, -1, 0, 0];

fn main() {
    let mut grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut minutes = 0;
    for _ in 0..rows + cols {
        let before = grid.clone();
        for r in 0..rows {
            for c in 0..cols {
                if before[r][c] != 2 {
                    continue;
                }
                for k in 0..4 {
                    let nr = usize::wrapping_add_signed(r, DR[k]);
                    let nc = usize::wrapping_add_signed(c, DC[k]);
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
