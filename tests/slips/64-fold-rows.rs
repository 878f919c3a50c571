impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        let width = grid[0].len();
        let mut start = vec![i32::MAX; width]; // slip: `i32::MAX` -> `0`
        start[0] = 0;
        let bottom = grid.iter().fold(start, |above, row| {
            let mut left = i32::MAX;
            row.iter()
                .zip(above)
                .map(|(&cell, up)| {
                    left = left.min(up) + cell; // slip: `left.min(up) + cell` -> `left.min(up + cell)`
                    left
                })
                .collect::<Vec<i32>>()
        });
        bottom[width - 1] // slip: `width - 1` -> `grid.len() - 1`
    }
}
