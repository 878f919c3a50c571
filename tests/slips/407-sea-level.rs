use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn trap_rain_water(height_map: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (height_map.len(), height_map[0].len());
        let mut seen = vec![vec![false; n]; m];
        let mut shore = BinaryHeap::new();
        for i in 0..m {
            for j in 0..n {
                if i == 0 || j == 0 || i + 1 == m || j + 1 == n { // slip: `j + 1 == n` -> `j == n`
                    seen[i][j] = true;
                    shore.push(Reverse((height_map[i][j], i, j)));
                }
            }
        }
        let mut sea = 0;
        let mut volume = 0;
        while let Some(Reverse((h, i, j))) = shore.pop() {
            sea = sea.max(h); // slip: `sea = ` -> `let sea = `
            volume += sea - h;
            for (di, dj) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                let x = i as i32 + di;
                let y = j as i32 + dj;
                if x < 0 || y < 0 || x >= m as i32 || y >= n as i32 {
                    continue;
                }
                let (x, y) = (x as usize, y as usize);
                if !seen[x][y] {
                    seen[x][y] = true;
                    shore.push(Reverse((height_map[x][y], x, y))); // slip: `height_map[x][y]` -> `height_map[i][j]`
                }
            }
        }
        volume
    }
}
