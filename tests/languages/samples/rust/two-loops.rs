impl Solution {
    pub fn min_cost(grid: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (grid.len(), grid[0].len());
        let mut dp = vec![vec![0; n]; m];
        for (i, j) in (1..m * n).map(|at| (at / n, at % n)) {
            let left = if j > 0 { dp[i][j - 1] + (grid[i][j - 1] != 1) as i32 } else { 999 };
            dp[i][j] = left.min(if i > 0 { dp[i - 1][j] + (grid[i - 1][j] != 3) as i32 } else { 999 });
        }
        gridcoach_table(&dp);
        dp[m - 1][n - 1]
    }
}
