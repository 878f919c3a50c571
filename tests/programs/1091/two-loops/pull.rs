//! Two loops that pull from above, from the left and from the diagonal between.

#[path = "../../protocol.rs"]
mod protocol;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut dp = vec![vec![None; cols + 1]; rows + 1];
    dp[0][0] = Some(0);
    for i in 0..rows {
        for j in 0..cols {
            if grid[i][j] == 0 {
                let before = [dp[i][j], dp[i][j + 1], dp[i + 1][j]];
                dp[i + 1][j + 1] = before.into_iter().flatten().min().map(|cells| cells + 1);
            }
        }
    }
    println!("{}", dp[rows][cols].unwrap_or(-1));
}
