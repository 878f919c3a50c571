struct Solution;

impl Solution {
    pub fn minimum_effort_path(heights: Vec<Vec<i32>>) -> i32 {
        let (mut low, mut high) = (0, 1_000_000);
        while low < high {
            let middle = (low + high) / 2;
            let mut seen = vec![vec![false; heights[0].len()]; heights.len()];
            Self::flood(&heights, &mut seen, 0, 0, middle);
            if seen.concat().ends_with(&[true]) { high = middle } else { low = middle + 1 }
        }
        low
    }

    fn flood<'a>(h: &'a [Vec<i32>], seen: &mut [Vec<bool>], r: usize, c: usize, limit: i32) {
        seen[r][c] = true;
        for (x, y) in [(r, c + 1), (r, c.wrapping_sub(1)), (r + 1, c), (r.wrapping_sub(1), c)] {
            if x < h.len() && y < h[0].len() && !seen[x][y] && (h[x][y] - h[r][c]).abs() <= limit {
                Self::flood(h, seen, x, y, limit);
            }
        }
    }
}
