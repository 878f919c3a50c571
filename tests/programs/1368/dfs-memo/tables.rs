//! Memoises the cost to the goal, though it depends on which cells are on the current path.

#[path = "../../protocol.rs"]
mod protocol;

const MOVES: [(i32, i32, i32); 4] = [(0, 1, 1), (0, -1, 2), (1, 0, 3), (-1, 0, 4)];

const INF: i32 = 1_000_000_000;

fn go(
    grid: &[Vec<i32>],
    memo: &mut [Vec<i32>],
    on_path: &mut [Vec<bool>],
    r: usize,
    c: usize,
) -> i32 {
    let (rows, cols) = (grid.len(), grid[0].len());
    if (r, c) == (rows - 1, cols - 1) {
        return 0;
    }
    if memo[r][c] >= 0 {
        return memo[r][c];
    }
    on_path[r][c] = true;
    let mut best = INF;
    for (dr, dc, arrow) in MOVES {
        let (nr, nc) = (r as i32 + dr, c as i32 + dc);
        if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
            continue;
        }
        let (nr, nc) = (nr as usize, nc as usize);
        if !on_path[nr][nc] {
            let rest = go(grid, memo, on_path, nr, nc);
            best = best.min(rest + i32::from(grid[r][c] != arrow));
        }
    }
    on_path[r][c] = false;
    memo[r][c] = best;
    best
}

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut memo = vec![vec![-1; cols]; rows];
    let mut on_path = vec![vec![false; cols]; rows];
    println!("{}", go(&grid, &mut memo, &mut on_path, 0, 0));
}
