//! Deque search that pushes at the right ends but pops from the back, and returns at the goal.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

fn solve(grid: &[Vec<i32>]) -> i32 {
    let (m, n) = (grid.len() as i32, grid[0].len() as i32);
    let mut best = vec![i32::MAX; (m * n) as usize];
    best[0] = 0;
    let mut deque = VecDeque::from([(0, 0)]);
    while let Some((y, x)) = deque.pop_back() {
        let spent = best[(y * n + x) as usize];
        if (y, x) == (m - 1, n - 1) {
            return spent;
        }
        for (sign, ny, nx) in [(1, y, x + 1), (2, y, x - 1), (3, y + 1, x), (4, y - 1, x)] {
            let toll = i32::from(grid[y as usize][x as usize] != sign);
            let inside = (0..m).contains(&ny) && (0..n).contains(&nx);
            if inside && spent + toll < best[(ny * n + nx) as usize] {
                best[(ny * n + nx) as usize] = spent + toll;
                if toll == 0 {
                    deque.push_front((ny, nx));
                } else {
                    deque.push_back((ny, nx));
                }
            }
        }
    }
    -1
}

fn main() {
    println!("{}", solve(&protocol::read_grid()));
}
