impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (matrix.len(), matrix[0].len());
        let mut order = Vec::new();
        for i in 0..m {
            for j in 0..n {
                order.push((matrix[i][j], i, j));
            }
        }
        order.sort_unstable(); // slip: delete

        let mut chain = vec![vec![0; n]; m];
        let mut answer = 0;
        for (value, i, j) in order {
            let mut below = 0;
            if i > 0 && matrix[i - 1][j] < value { // slip: `< value` -> `<= value`
                below = below.max(chain[i - 1][j]);
            }
            if j > 0 && matrix[i][j - 1] < value {
                below = below.max(chain[i][j - 1]);
            }
            if i + 1 < m && matrix[i + 1][j] < value {
                below = below.max(chain[i + 1][j]);
            }
            if j + 1 < n && matrix[i][j + 1] < value {
                below = below.max(chain[i][j + 1]); // slip: `[j + 1]` -> `[j]`
            }
            chain[i][j] = below + 1;
            answer = answer.max(chain[i][j]);
        }
        answer
    }
}
