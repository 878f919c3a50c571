impl Solution {
    pub fn spiral_order(matrix: Vec<Vec<i32>>) -> Vec<i32> {
        let (mut top, mut bottom) = (0, matrix.len());
        let (mut left, mut right) = (0, matrix[0].len());
        let mut out = Vec::with_capacity(bottom * right);
        loop {
            out.extend_from_slice(&matrix[top][left..right]);
            top += 1;
            if top == bottom {
                break;
            }
            for r in top..bottom {
                out.push(matrix[r][right - 1]);
            }
            right -= 1;
            if left == right {
                break; // slip: delete
            }
            for c in (left..right).rev() {
                out.push(matrix[bottom - 1][c]);
            }
            bottom -= 1;
            if top == bottom {
                break;
            }
            for r in (top..bottom).rev() { // slip: `(top..bottom).rev()` -> `top..bottom`
                out.push(matrix[r][left]); // slip: `[left]` -> `[0]`
            }
            left += 1;
            if left == right {
                break;
            }
        }
        return out;
    }
}
