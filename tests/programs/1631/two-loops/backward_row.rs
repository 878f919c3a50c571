//! One sweep from the goal over a single row of state, so only right and down moves count.

#[path = "../../protocol.rs"]
mod protocol;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut row = vec![0; cols];
    for r in (0..rows).rev() {
        for c in (0..cols).rev() {
            let down = (r + 1 < rows).then(|| row[c].max((grid[r][c] - grid[r + 1][c]).abs()));
            let right = (c + 1 < cols).then(|| row[c + 1].max((grid[r][c] - grid[r][c + 1]).abs()));
            row[c] = down.into_iter().chain(right).min().unwrap_or(0);
        }
    }
    println!("{}", row[0]);
}
