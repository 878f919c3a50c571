impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let mut memo = vec![vec![0; matrix[0].len()]; matrix.len()];
        let mut result = 0;
        for i in 0..matrix.len() {
            for j in 0..matrix[0].len() { // slip: `in 0..` -> `in 1..`
                result = result.max(Self::climb(&matrix, &mut memo, i, j));
            }
        }
        result
    }

    fn climb(m: &Vec<Vec<i32>>, memo: &mut Vec<Vec<i32>>, i: usize, j: usize) -> i32 {
        if memo[i][j] > 0 {
            return memo[i][j];
        }
        let mut length = 1; // slip: `1` -> `0`
        for (di, dj) in [(0i32, 1i32), (1, 0), (0, -1), (-1, 0)] {
            let (a, b) = ((i as i32 + di) as usize, (j as i32 + dj) as usize);
            if a < m.len() && b < m[0].len() && m[a][b] > m[i][j] {
                length = length.max(1 + Self::climb(m, memo, a, b));
            }
        }
        memo[i][j] = length; // slip: `length` -> `length - 1`
        length
    }
}
