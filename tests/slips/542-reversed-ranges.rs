impl Solution {
    pub fn update_matrix(mut mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (h, w) = (mat.len(), mat[0].len());
        let far = (h + w) as i32; // slip: `(h + w)` -> `h.max(w)`
        for i in 0..h {
            for j in 0..w {
                if mat[i][j] != 0 {
                    let up = if i > 0 { mat[i - 1][j] } else { far };
                    let left = if j > 0 { mat[i][j - 1] } else { far };
                    mat[i][j] = far.min(up.min(left) + 1);
                }
            }
        }
        for i in (0..h).rev() {
            for j in (0..w).rev() { // slip: `(0..w).rev()` -> `0..w`
                let down = if i + 1 < h { mat[i + 1][j] } else { far };
                let right = if j + 1 < w { mat[i][j + 1] } else { far }; // slip: `j + 1 < w` -> `j + 1 < h`
                mat[i][j] = mat[i][j].min(down.min(right) + 1);
            }
        }
        mat
    }
}
