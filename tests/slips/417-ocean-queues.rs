use std::collections::VecDeque;

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (m, n) = (heights.len(), heights[0].len());
        let mut pacific = VecDeque::new();
        let mut atlantic = VecDeque::new();
        for i in 0..m {
            pacific.push_back((i, 0));
            atlantic.push_back((i, n - 1));
        }
        for j in 0..n {
            pacific.push_back((0, j));
            atlantic.push_back((m - 1, j)); // slip: `atlantic` -> `pacific`
        }

        let to_pacific = Self::reach(&heights, pacific);
        let to_atlantic = Self::reach(&heights, atlantic);

        let mut result = Vec::new();
        for i in 0..m {
            for j in 0..n {
                if to_pacific[i][j] && to_atlantic[i][j] {
                    result.push(vec![i as i32, j as i32]);
                }
            }
        }
        result
    }

    fn reach(heights: &Vec<Vec<i32>>, mut queue: VecDeque<(usize, usize)>) -> Vec<Vec<bool>> {
        let (m, n) = (heights.len(), heights[0].len());
        let mut seen = vec![vec![false; n]; m];
        for &(i, j) in &queue {
            seen[i][j] = true; // slip: delete
        }
        while let Some((i, j)) = queue.pop_front() {
            for (di, dj) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                let (x, y) = (i as i32 + di, j as i32 + dj);
                if x < 0 || y < 0 || x >= m as i32 || y >= n as i32 {
                    continue;
                }
                let (x, y) = (x as usize, y as usize);
                if !seen[x][y] && heights[x][y] >= heights[i][j] { // slip: `>=` -> `>` strict-slope
                    seen[x][y] = true;
                    queue.push_back((x, y));
                }
            }
        }
        seen
    }
}
