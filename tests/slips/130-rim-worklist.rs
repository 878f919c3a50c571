impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (h, w) = (board.len(), board[0].len());
        let mut work = Vec::new();
        for r in 0..h {
            work.push((r, 0));
            work.push((r, w - 1));
        }
        for c in 0..w {
            work.push((0, c));
            work.push((h - 1, c)); // slip: delete
        }
        while let Some((r, c)) = work.pop() {
            if board[r][c] != 'O' { // slip: `!= 'O'` -> `== 'X'`
                continue;
            }
            board[r][c] = '+';
            if r > 0 { work.push((r - 1, c)); }
            if c > 0 { work.push((r, c - 1)); }
            if r + 1 < h { work.push((r + 1, c)); }
            if c + 1 < w { work.push((r, c + 1)); } // slip: `< w` -> `< h`
        }
        for cell in board.iter_mut().flatten() {
            *cell = if *cell == '+' { 'O' } else { 'X' };
        }
    }
}
