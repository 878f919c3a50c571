impl Solution {
    pub fn min_cost(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        print!("size {rows} {cols}");
        let mut frontier = VecDeque::from([(0, 0, 0)]);
        while let Some((cost, r, c)) = frontier.pop_front() {
            if r >= rows || c >= cols || grid[r][c] == 0 {
                continue;
            } else if (r, c) == (rows - 1, cols - 1) {
                return cost;
            }
            // Stepping back from 0 wraps, as it does on LeetCode.
            for (code, x, y) in [(1, r, c + 1), (2, r, c - 1), (3, r + 1, c), (4, r - 1, c)] {
                if code == grid[r][c] { frontier.push_front((cost, x, y)) } else { frontier.push_back((cost + 1, x, y)) }
            }
            grid[r][c] = 0;
        }
        unreachable!()
    }
}
