impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let mut above = matrix.len();
        let mut col = 1;
        while above > 0 && col < matrix[0].len() {
            if matrix[above - 1][col] == target {
                return true;
            } else if matrix[above - 1][col] > target {
                above -= 1;
            } else {
                col += 1;
            }
        }
        false
    }
}
