pub struct Solution;

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        let mut best = vec![i32::MAX; grid[0].len() + 1];
        best[1] = 0;
        for row in &grid {
            for (col, value) in row.iter().enumerate() {
                best[col + 1] = best[col].min(best[col + 1]) + value;
            }
        }
        best[grid[0].len()]
    }
}

impl super::Problem for Solution {
    fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        Self::min_path_sum(grid)
    }
}
