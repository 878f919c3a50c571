impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (grid.len(), grid[0].len());
        let mut rest = vec![vec![i32::MAX; n + 1]; m + 1]; // slip: `i32::MAX` -> `0` zero-border
        rest[m][n - 1] = 0;
        for i in (0..m).rev() {
            for j in (0..n).rev() { // slip: `(0..n).rev()` -> `0..n`
                let down = rest[i + 1][j];
                let right = rest[i][j + 1]; // slip: `rest[i]` -> `rest[i + 1]` missing-direction extra-direction
                rest[i][j] = grid[i][j] + down.min(right);
            }
        }
        rest[0][0]
    }
}
