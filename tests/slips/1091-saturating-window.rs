use std::collections::VecDeque;

impl Solution {
    pub fn shortest_path_binary_matrix(mut grid: Vec<Vec<i32>>) -> i32 {
        let last = grid.len() - 1;
        if grid[0][0] == 1 { // slip: `[0][0]` -> `[last][last]`
            return -1;
        }
        let mut open: VecDeque<(usize, usize, i32)> = VecDeque::new();
        open.push_back((0, 0, 1));
        grid[0][0] = 1;
        while let Some((r, c, cells)) = open.pop_front() {
            if (r, c) == (last, last) {
                return cells;
            }
            for i in r.saturating_sub(1)..=last.min(r + 1) {
                for j in c.saturating_sub(1)..=last.min(c + 1) { // slip: `..=` -> `..`
                    if grid[i][j] == 0 {
                        grid[i][j] = 1;
                        open.push_back((i, j, cells + 1)); // slip: `push_back` -> `push_front`
                    }
                }
            }
        }
        -1
    }
}
