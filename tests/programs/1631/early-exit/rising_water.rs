//! A flood under a rising limit, with steep steps parked in a map; it returns as soon as a flooded cell touches the goal.
#[path = "../../protocol.rs"]
mod protocol;

use std::collections::{BTreeMap, HashSet};

fn around(r: usize, c: usize, rows: usize, cols: usize) -> impl Iterator<Item = (usize, usize)> {
    [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)]
        .into_iter()
        .filter(move |&(y, x)| y < rows && x < cols)
}

fn solve(grid: &[Vec<i32>]) -> i32 {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut flooded = HashSet::new();
    let mut parked = BTreeMap::from([(0, vec![(0, 0)])]);
    while let Some((limit, mut wave)) = parked.pop_first() {
        while let Some((r, c)) = wave.pop() {
            if !flooded.insert((r, c)) {
                continue;
            }
            for (y, x) in around(r, c, rows, cols) {
                let step = (grid[y][x] - grid[r][c]).abs();
                if (y, x) == (rows - 1, cols - 1) {
                    return limit.max(step);
                }
                if step <= limit {
                    wave.push((y, x));
                } else {
                    parked.entry(step).or_default().push((y, x));
                }
            }
        }
    }
    0
}

fn main() {
    println!("{}", solve(&protocol::read_grid()));
}
