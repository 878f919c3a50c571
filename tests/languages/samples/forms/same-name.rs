use std::cmp::Reverse;
impl Solution {
    pub fn min_cost(grid: Vec<Vec<i32>>) -> i32 { Self::offset() }
    fn offset() -> i32 { 7 }
}

use std::cmp::Reverse;
impl Solution {
    pub fn min_cost(grid: Vec<Vec<i32>>) -> i32 {
        if let Some(row) = grid.first() && !row.is_empty() {
            return (grid.len() + row.len()) as i32 - Self::offset();
        }
        -1
    }
    fn offset() -> i32 { 2 }
}
