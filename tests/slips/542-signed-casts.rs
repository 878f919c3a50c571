use std::collections::VecDeque;

impl Solution {
    pub fn update_matrix(mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (mat.len(), mat[0].len());
        let mut dist = vec![vec![-1; cols]; rows]; // slip: `cols]; rows]` -> `rows]; cols]`
        let mut queue = VecDeque::new();
        for (r, line) in mat.iter().enumerate() {
            for (c, &v) in line.iter().enumerate() {
                if v == 0 {
                    dist[r][c] = 0;
                    queue.push_back((r, c));
                }
            }
        }
        while let Some((r, c)) = queue.pop_front() { // slip: `pop_front` -> `pop_back`
            for (dr, dc) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                let (y, x) = (r as i32 + dr, c as i32 + dc);
                if y < 0 || x < 0 || y >= rows as i32 || x >= cols as i32 {
                    continue;
                }
                let (y, x) = (y as usize, x as usize);
                if dist[y][x] < 0 { // slip: `<` -> `<=`
                    dist[y][x] = dist[r][c] + 1;
                    queue.push_back((y, x));
                }
            }
        }
        dist
    }
}
