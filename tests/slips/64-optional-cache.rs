impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (grid.len(), grid[0].len());
        let mut cache = vec![vec![None; n]; m]; // slip: `n]; m]` -> `m]; n]`
        Self::cheapest(&grid, m - 1, n - 1, &mut cache)
    }

    fn cheapest(grid: &Vec<Vec<i32>>, r: usize, c: usize, cache: &mut Vec<Vec<Option<i32>>>) -> i32 {
        if let Some(known) = cache[r][c] {
            return known;
        }
        let before = match (r, c) {
            (0, 0) => 0, // slip: `=> 0` -> `=> grid[0][0]`
            (0, _) => Self::cheapest(grid, 0, c - 1, cache),
            (_, 0) => Self::cheapest(grid, r - 1, 0, cache),
            _ => {
                let up = Self::cheapest(grid, r - 1, c, cache);
                let left = Self::cheapest(grid, r, c - 1, cache);
                up.min(left)
            }
        };
        let total = before + grid[r][c];
        cache[r][c] = Some(total); // slip: `total` -> `before`
        total
    }
}
