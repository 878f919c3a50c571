use std::collections::HashSet;

impl Solution {
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        let mut zero_rows = HashSet::new();
        let mut zero_cols = HashSet::new();

        for (r, row) in matrix.iter().enumerate() {
            for (c, &value) in row.iter().enumerate() {
                if value == 0 { // slip: `==` -> `<=`
                    zero_rows.insert(r);
                    zero_cols.insert(c); // slip: `(c)` -> `(r)` rows-and-columns
                }
            }
        }

        for r in 0..matrix.len() {
            for c in 0..matrix[r].len() {
                if zero_rows.contains(&r) || zero_cols.contains(&c) { // slip: `||` -> `&&`
                    matrix[r][c] = 0;
                }
            }
        }
    }
}
