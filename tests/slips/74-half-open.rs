use std::cmp::Ordering;

impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let rows = matrix.len();
        let cols = matrix[0].len();
        let mut left = 0;
        let mut right = rows * cols; // slip: `rows * cols` -> `rows * cols - 1` search-bounds skips-edge
        while left < right {
            let mid = (left + right) / 2;
            let value = matrix[mid / cols][mid % cols]; // slip: `mid / cols` -> `mid / rows` rows-and-columns wrong-row
            match value.cmp(&target) {
                Ordering::Equal => return true,
                Ordering::Less => left = mid + 1, // slip: `mid + 1` -> `mid` search-bounds
                Ordering::Greater => right = mid,
            }
        }
        false
    }
}
