impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let reaches = |time: i32| -> bool {
            let mut seen = vec![false; n * n];
            let mut stack = vec![(0usize, 0usize)];
            while let Some((r, c)) = stack.pop() {
                if seen[r * n + c] || grid[r][c] > time { // slip: `> time` -> `>= time`
                    continue;
                }
                seen[r * n + c] = true;
                if r > 0 { stack.push((r - 1, c)); } // slip: delete
                if c > 0 { stack.push((r, c - 1)); }
                if r + 1 < n { stack.push((r + 1, c)); }
                if c + 1 < n { stack.push((r, c + 1)); }
            }
            seen[n * n - 1]
        };
        let times: Vec<i32> = (0..(n * n) as i32).collect(); // slip: `(0..` -> `(1..`
        times.partition_point(|&t| !reaches(t)) as i32
    }
}
