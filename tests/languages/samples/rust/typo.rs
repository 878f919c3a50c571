impl Solution {
    pub fn min_cost(grid: Vec<Vec<i32>>) -> i32 {
        let rows = grid.len() as i32;
        rowz
    }
}
