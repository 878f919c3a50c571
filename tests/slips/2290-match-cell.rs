use std::collections::VecDeque;

impl Solution {
    pub fn minimum_obstacles(grid: Vec<Vec<i32>>) -> i32 {
        let rows = grid.len() as i32;
        let cols = grid[0].len() as i32;
        let mut entered = vec![false; (rows * cols) as usize];
        let mut deque = VecDeque::from(vec![(0i32, 0i32, 0i32)]);
        entered[0] = true;
        while let Some((r, c, broken)) = deque.pop_front() { // slip: `pop_front` -> `pop_back`
            if (r, c) == (rows - 1, cols - 1) {
                return broken;
            }
            for w in [0, 1, 0, -1, 0].windows(2) {
                let (y, x) = (r + w[0], c + w[1]);
                if !(0..rows).contains(&y) || !(0..cols).contains(&x) { // slip: `0..cols` -> `0..=cols`
                    continue;
                }
                let id = (y * cols + x) as usize;
                if entered[id] {
                    continue;
                }
                entered[id] = true;
                match grid[y as usize][x as usize] {
                    0 => deque.push_front((y, x, broken)),
                    _ => deque.push_back((y, x, broken + 1)), // slip: `broken + 1` -> `1`
                }
            }
        }
        -1
    }
}
