impl Solution {
    pub fn update_matrix(mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (h, w) = (mat.len(), mat[0].len());
        let mut d = vec![vec![i32::MAX; w]; h];
        for y in 0..h {
            for x in 0..w {
                if mat[y][x] == 0 {
                    d[y][x] = 0;
                    continue;
                }
                let up = if y > 0 { d[y - 1][x] } else { i32::MAX };
                let left = if x > 0 { d[y][x - 1] } else { i32::MAX };
                d[y][x] = up.min(left).saturating_add(1); // slip: `.saturating_add(1)` -> ` + 1`
            }
        }
        for y in (0..h).rev() {
            for x in (0..w).rev() { // slip: `(0..w).rev()` -> `0..w`
                let down = if y + 1 < h { d[y + 1][x] } else { i32::MAX }; // slip: `i32::MAX` -> `0`
                let right = if x + 1 < w { d[y][x + 1] } else { i32::MAX };
                d[y][x] = d[y][x].min(down.min(right).saturating_add(1));
            }
        }
        d
    }
}
