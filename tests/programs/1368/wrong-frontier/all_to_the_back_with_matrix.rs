//! A 0-1 search that returns on popping the goal, but pushes free moves at the back too.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

fn main() {
    let grid = protocol::read_grid();
    let (height, width) = (grid.len(), grid[0].len());
    let mut best = vec![vec![i32::MAX; width]; height];
    best[0][0] = 0;
    let mut deque = VecDeque::from([(0_usize, 0_usize)]);
    while let Some((y, x)) = deque.pop_front() {
        if y + 1 == height && x + 1 == width {
            break;
        }
        let around = [(y, x + 1), (y, x.wrapping_sub(1)), (y + 1, x), (y.wrapping_sub(1), x)];
        for (sign, (ny, nx)) in (1..).zip(around) {
            let offer = best[y][x] + i32::from(grid[y][x] != sign);
            if ny < height && nx < width && offer < best[ny][nx] {
                best[ny][nx] = offer;
                deque.push_back((ny, nx));
            }
        }
    }
    println!("{}", best[height - 1][width - 1]);
    protocol::print_matrix(&best);
}
