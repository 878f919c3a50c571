//! Stops sweeping when the goal did not change, though other cells still did.

#[path = "../../protocol.rs"]
mod protocol;

const MOVES: [(i32, i32); 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];

const INF: i32 = 2_000_000_000;

fn relax(grid: &[Vec<i32>], dist: &mut [Vec<i32>], r: usize, c: usize) {
    let (rows, cols) = (grid.len(), grid[0].len());
    let here = dist[r][c];
    if here == INF {
        return;
    }
    for (dr, dc) in MOVES {
        let (nr, nc) = (r as i32 + dr, c as i32 + dc);
        if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
            continue;
        }
        let (nr, nc) = (nr as usize, nc as usize);
        let next = here.max((grid[nr][nc] - grid[r][c]).abs());
        if next < dist[nr][nc] {
            dist[nr][nc] = next;
        }
    }
}

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut dist = vec![vec![INF; cols]; rows];
    dist[0][0] = 0;
    loop {
        let before = dist[rows - 1][cols - 1];
        for r in 0..rows {
            for c in 0..cols {
                relax(&grid, &mut dist, r, c);
            }
        }
        if dist[rows - 1][cols - 1] == before {
            break;
        }
    }
    println!("{}", dist[rows - 1][cols - 1]);
}
