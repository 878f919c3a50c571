//! Sweeps back and forth until nothing changes. Right.

#[path = "../../protocol.rs"]
mod protocol;

const DR: [isize; 4] = [0, 0, 1, -1];
const DC: [isize; 4] = [1, -1, 0, 0];

const INF: i32 = 2_000_000_000;

fn relax(grid: &[Vec<i32>], best: &mut [Vec<i32>], r: usize, c: usize) -> bool {
    let (rows, cols) = (grid.len(), grid[0].len());
    let here = best[r][c];
    if here == INF {
        return false;
    }
    let mut changed = false;
    for k in 0..4 {
        let nr = usize::wrapping_add_signed(r, DR[k]);
        let nc = usize::wrapping_add_signed(c, DC[k]);
        if nr >= rows || nc >= cols {
            continue;
        }
        let next = here.max((grid[nr][nc] - grid[r][c]).abs());
        if next < best[nr][nc] {
            best[nr][nc] = next;
            changed = true;
        }
    }
    changed
}

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut best = vec![vec![INF; cols]; rows];
    best[0][0] = 0;
    loop {
        let mut changed = false;
        for r in 0..rows {
            for c in 0..cols {
                changed |= relax(&grid, &mut best, r, c);
            }
        }
        for r in (0..rows).rev() {
            for c in (0..cols).rev() {
                changed |= relax(&grid, &mut best, r, c);
            }
        }
        if !changed {
            break;
        }
    }
    println!("{}", best[rows - 1][cols - 1]);
}
