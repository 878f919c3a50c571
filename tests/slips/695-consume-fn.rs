impl Solution {
    pub fn max_area_of_island(mut grid: Vec<Vec<i32>>) -> i32 {
        let mut largest = 0;
        for r in 0..grid.len() {
            for c in 0..grid[0].len() { // slip: `0..` -> `1..`
                largest = largest.max(Self::consume(&mut grid, r, c));
            }
        }
        largest
    }

    fn consume(grid: &mut Vec<Vec<i32>>, r: usize, c: usize) -> i32 {
        if grid[r][c] == 0 {
            return 0;
        }
        grid[r][c] = 0;
        let mut area = 1;
        if r > 0 {
            area += Self::consume(grid, r - 1, c);
        }
        if c > 0 { // slip: `c` -> `r`
            area += Self::consume(grid, r, c - 1);
        }
        if r + 1 < grid.len() {
            area += Self::consume(grid, r + 1, c);
        }
        if c + 1 < grid[0].len() {
            area += Self::consume(grid, r, c + 1); // slip: `area += ` -> ``
        }
        area
    }
}
