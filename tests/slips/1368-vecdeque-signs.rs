use std::collections::VecDeque;

impl Solution {
    pub fn min_cost(grid: Vec<Vec<i32>>) -> i32 {
        const SIGNS: [(i32, i32); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)]; // slip: `(1, 0), (-1, 0)` -> `(-1, 0), (1, 0)`
        let m = grid.len();
        let n = grid[0].len();
        let mut cost = vec![vec![i32::MAX; n]; m];
        let mut deque = VecDeque::new();
        cost[0][0] = 0; // slip: delete
        deque.push_back((0usize, 0usize));
        while let Some((r, c)) = deque.pop_front() {
            for (i, &(dr, dc)) in SIGNS.iter().enumerate() {
                let nr = (r as i32 + dr) as usize;
                let nc = (c as i32 + dc) as usize;
                if nr >= m || nc >= n {
                    continue;
                }
                let free = grid[r][c] == i as i32 + 1; // slip: `grid[r][c]` -> `grid[nr][nc]`
                let total = cost[r][c] + if free { 0 } else { 1 };
                if total < cost[nr][nc] {
                    cost[nr][nc] = total;
                    if free {
                        deque.push_front((nr, nc));
                    } else {
                        deque.push_back((nr, nc));
                    }
                }
            }
        }
        cost[m - 1][n - 1]
    }
}
