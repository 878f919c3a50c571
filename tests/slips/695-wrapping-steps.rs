impl Solution {
    pub fn max_area_of_island(mut grid: Vec<Vec<i32>>) -> i32 {
        let (h, w) = (grid.len(), grid[0].len());
        let mut best = 0;
        let mut stack = Vec::new();
        for i in 0..h {
            for j in 0..w {
                if grid[i][j] == 0 {
                    continue;
                }
                grid[i][j] = 0; // slip: delete miscounted-start
                stack.push((i, j));
                let mut area = 0;
                while let Some((r, c)) = stack.pop() {
                    area += 1;
                    let around = [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))];
                    for &(y, x) in around.iter() {
                        if y < h && x < w && grid[y][x] == 1 { // slip: `x < w` -> `x < w - 1` edge-off-by-one
                            grid[y][x] = 0;
                            stack.push((y, x));
                        }
                    }
                }
                best = best.max(area); // slip: `best.max(area)` -> `area`
            }
        }
        best
    }
}
