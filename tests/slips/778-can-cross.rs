impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len() as i32;
        let mut lo = grid[0][0]; // slip: `grid[0][0]` -> `0`
        let mut hi = n * n - 1;
        while lo < hi {
            let mid = (lo + hi) / 2;
            if Self::can_cross(&grid, mid) {
                hi = mid;
            } else {
                lo = mid + 1;
            }
        }
        lo
    }

    fn can_cross(grid: &Vec<Vec<i32>>, level: i32) -> bool {
        let n = grid.len() as i32;
        let mut seen = vec![vec![false; grid.len()]; grid.len()];
        let mut stack = vec![(0i32, 0i32)];
        seen[0][0] = true;
        while let Some((r, c)) = stack.pop() {
            if r == n - 1 && c == n - 1 {
                return true;
            }
            for (a, b) in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)] {
                if !(0..n).contains(&a) || !(0..n).contains(&b) {
                    continue; // slip: `continue` -> `break`
                }
                let (i, j) = (a as usize, b as usize);
                if !seen[i][j] && grid[i][j] <= level { // slip: `<=` -> `<`
                    seen[i][j] = true;
                    stack.push((a, b));
                }
            }
        }
        false
    }
}
