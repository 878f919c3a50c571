//! Two loops over a table padded with zeros, so a path may start anywhere on the edge.

#[path = "../../protocol.rs"]
mod protocol;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut dp = vec![vec![0; cols + 1]; rows + 1];
    for i in 1..=rows {
        for j in 1..=cols {
            dp[i][j] = grid[i - 1][j - 1] + dp[i - 1][j].min(dp[i][j - 1]);
        }
    }
    println!("{}", dp[rows][cols]);
}
