//! Relaxes every cell in reading order, but at most three times.

#[path = "../../protocol.rs"]
mod protocol;

const MOVES: [(i32, i32, i32); 4] = [(0, 1, 1), (0, -1, 2), (1, 0, 3), (-1, 0, 4)];

const INF: i32 = 2_000_000_000;

fn relax(grid: &[Vec<i32>], cost: &mut [Vec<i32>], r: usize, c: usize) -> bool {
    let (rows, cols) = (grid.len(), grid[0].len());
    let here = cost[r][c];
    if here == INF {
        return false;
    }
    let mut changed = false;
    for (dr, dc, arrow) in MOVES {
        let (nr, nc) = (r as i32 + dr, c as i32 + dc);
        if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
            continue;
        }
        let (nr, nc) = (nr as usize, nc as usize);
        let next = here + i32::from(grid[r][c] != arrow);
        if next < cost[nr][nc] {
            cost[nr][nc] = next;
            changed = true;
        }
    }
    changed
}

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut cost = vec![vec![INF; cols]; rows];
    cost[0][0] = 0;
    for _ in 0..3 {
        let mut changed = false;
        for r in 0..rows {
            for c in 0..cols {
                changed |= relax(&grid, &mut cost, r, c);
            }
        }
        if !changed {
            break;
        }
    }
    println!("{}", cost[rows - 1][cols - 1]);
    protocol::print_matrix(&cost);
}
