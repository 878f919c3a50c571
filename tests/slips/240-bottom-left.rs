use std::cmp::Ordering;

impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let width = matrix[0].len();
        let mut r = matrix.len() as i32 - 1;
        let mut c = 0; // slip: `0` -> `1` skips-edge edge-off-by-one search-bounds
        while r >= 0 && c < width { // slip: `&&` -> `||` search-bounds
            match matrix[r as usize][c].cmp(&target) {
                Ordering::Equal => return true,
                Ordering::Greater => r -= 1,
                Ordering::Less => c += 1,
            }
        }
        false
    }
}
