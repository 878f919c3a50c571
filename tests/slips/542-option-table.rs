use std::collections::VecDeque;

impl Solution {
    pub fn update_matrix(mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (h, w) = (mat.len(), mat[0].len());
        let mut gap: Vec<Vec<Option<i32>>> = vec![vec![None; w]; h];
        let mut line = VecDeque::new();
        for y in 0..h {
            for x in 0..w {
                if mat[y][x] == 0 {
                    gap[y][x] = Some(0); // slip: delete
                    line.push_back((y, x, 0));
                }
            }
        }
        while let Some((y, x, d)) = line.pop_front() { // slip: `pop_front` -> `pop_back`
            for (a, b) in [(y + 1, x), (y, x + 1), (y.saturating_sub(1), x), (y, x.saturating_sub(1))] {
                if a < h && b < w && gap[a][b].is_none() { // slip: `b < w` -> `b <= w`
                    gap[a][b] = Some(d + 1);
                    line.push_back((a, b, d + 1));
                }
            }
        }
        gap.into_iter().map(|row| row.into_iter().map(|d| d.unwrap()).collect()).collect()
    }
}
