//! Sweeps forwards and backwards, but at most twice.

#[path = "../../protocol.rs"]
mod protocol;

const DR: [isize; 4] = [0, 0, 1, -1];
const DC: [isize; 4] = [1, -1, 0, 0];

const INF: i32 = 2_000_000_000;

fn relax(grid: &[Vec<i32>], dp: &mut [Vec<i32>], r: usize, c: usize) -> bool {
    let (rows, cols) = (grid.len(), grid[0].len());
    let here = dp[r][c];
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
        let arrow = k as i32 + 1;
        let next = here + i32::from(grid[r][c] != arrow);
        if next < dp[nr][nc] {
            dp[nr][nc] = next;
            changed = true;
        }
    }
    changed
}

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut dp = vec![vec![INF; cols]; rows];
    dp[0][0] = 0;
    for _ in 0..2 {
        let mut changed = false;
        for r in 0..rows {
            for c in 0..cols {
                changed |= relax(&grid, &mut dp, r, c);
            }
        }
        for r in (0..rows).rev() {
            for c in (0..cols).rev() {
                changed |= relax(&grid, &mut dp, r, c);
            }
        }
        if !changed {
            break;
        }
    }
    println!("{}", dp[rows - 1][cols - 1]);
    protocol::print_matrix(&dp);
}
