impl Solution {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let mut count = 0;
        for r in 0..grid.len() {
            for c in 0..grid[0].len() {
                if grid[r][c] == '1' {
                    count += 1;
                    Self::sink(&mut grid, r, c);
                }
            }
        }
        count
    }

    fn sink(grid: &mut Vec<Vec<char>>, r: usize, c: usize) {
        if r >= grid.len() || c >= grid[0].len() || grid[r][c] != '1' {
            return;
        }
        grid[r][c] = '0';
        Self::sink(grid, r + 1, c);
        Self::sink(grid, r - 1, c);
        Self::sink(grid, r, c + 1);
        Self::sink(grid, r, c - 1);
    }
}
