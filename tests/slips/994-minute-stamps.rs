impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut good = grid.iter().flatten().filter(|&&v| v == 1).count();
        let mut stamp = 2;
        while good > 0 {
            let before = good;
            for r in 0..rows {
                for c in 0..cols {
                    if grid[r][c] != stamp {
                        continue;
                    }
                    for (y, x) in [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)] {
                        if y < rows && x < cols && grid[y][x] == 1 { // slip: `x < cols` -> `x < rows`
                            grid[y][x] = stamp + 1; // slip: ` + 1` -> ``
                            good -= 1;
                        }
                    }
                }
            }
            if good == before {
                return -1;
            }
            stamp += 1;
        }
        stamp - 2 // slip: `2` -> `1`
    }
}
