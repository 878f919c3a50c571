impl Solution {
    pub fn minimum_effort_path(heights: Vec<Vec<i32>>) -> i32 {
        let (mut low, mut high) = (0, 1_000_000); // slip: `(0, ` -> `(1, `
        while low < high {
            let mid = (low + high) / 2;
            if Self::passable(&heights, mid) {
                high = mid; // slip: `mid` -> `mid - 1`
            } else {
                low = mid + 1;
            }
        }
        low
    }

    fn passable(h: &[Vec<i32>], cap: i32) -> bool {
        let (m, n) = (h.len(), h[0].len());
        let mut seen = vec![vec![false; n]; m]; // slip: `n]; m]` -> `m]; n]`
        let mut stack = vec![(0usize, 0usize)];
        seen[0][0] = true;
        while let Some((r, c)) = stack.pop() {
            for (y, x) in [(r.wrapping_sub(1), c), (r, c.wrapping_sub(1)), (r + 1, c), (r, c + 1)] {
                if y < m && x < n && !seen[y][x] && (h[y][x] - h[r][c]).abs() <= cap {
                    seen[y][x] = true;
                    stack.push((y, x));
                }
            }
        }
        seen[m - 1][n - 1]
    }
}
