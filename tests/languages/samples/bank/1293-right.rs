use std::collections::VecDeque;

impl Solution {
    pub fn shortest_path(grid: Vec<Vec<i32>>, k: i32) -> i32 {
        let (m, n) = (grid.len(), grid[0].len());
        let mut best = vec![vec![-1; n]; m];
        let mut queue = VecDeque::from([(0usize, 0usize, k, 0)]);
        while let Some((row, col, left, steps)) = queue.pop_front() {
            if row == m - 1 && col == n - 1 {
                return steps;
            }
            for (r, c) in [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)] {
                if r < m && c < n && left - grid[r][c] > best[r][c] {
                    best[r][c] = left - grid[r][c];
                    queue.push_back((r, c, best[r][c], steps + 1));
                }
            }
        }
        -1
    }
}
