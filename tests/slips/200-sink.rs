impl Solution {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let (h, w) = (grid.len(), grid[0].len());
        let mut count = 0;
        for i in 0..h {
            for j in 0..w {
                if grid[i][j] != '1' {
                    continue;
                }
                count += 1;
                let mut stack = vec![(i, j)];
                while let Some((r, c)) = stack.pop() {
                    if grid[r][c] != '1' {
                        continue;
                    }
                    grid[r][c] = '0';
                    if r > 0 { stack.push((r - 1, c)); }
                    if c > 0 { stack.push((r, c - 1)); } // slip: `c > 0` -> `c > 1` edge-off-by-one skips-edge
                    if r + 1 < h { stack.push((r + 1, c)); }
                    if c + 1 < w { stack.push((r, c + 1)); } // slip: `< w` -> `< h` rows-and-columns
                }
            }
        }
        count
    }
}
