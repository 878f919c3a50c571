//! Two loops that pull from above and from the left, so paths never go up or left.

#[path = "../../protocol.rs"]
mod protocol;

fn arrival(now: i32, opens: i32) -> i32 {
    if opens <= now + 1 {
        now + 1
    } else {
        opens + (opens - now + 1) % 2
    }
}

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    if grid[0][1] > 1 && grid[1][0] > 1 {
        println!("-1");
        return;
    }
    let mut dp = vec![vec![i32::MAX; cols]; rows];
    dp[0][0] = 0;
    for i in 0..rows {
        for j in 0..cols {
            if i > 0 {
                let above = arrival(dp[i - 1][j], grid[i][j]);
                dp[i][j] = dp[i][j].min(above);
            }
            if j > 0 {
                let left = arrival(dp[i][j - 1], grid[i][j]);
                dp[i][j] = dp[i][j].min(left);
            }
        }
    }
    println!("{}", dp[rows - 1][cols - 1]);
    protocol::print_matrix(&dp);
}
