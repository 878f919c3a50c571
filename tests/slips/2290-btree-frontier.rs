use std::collections::BTreeSet;

impl Solution {
    pub fn minimum_obstacles(grid: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (grid.len() as i32, grid[0].len() as i32);
        let mut best = vec![vec![i32::MAX; n as usize]; m as usize];
        let mut frontier: BTreeSet<(i32, i32, i32)> = BTreeSet::new();
        best[0][0] = 0;
        frontier.insert((0, 0, 0));
        while let Some(&first) = frontier.iter().next() {
            frontier.remove(&first);
            let (cost, r, c) = first; // slip: `cost, r, c` -> `r, c, cost`
            for (y, x) in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)] {
                if !(0..m).contains(&y) || !(0..n).contains(&x) { // slip: `0..n` -> `0..=n`
                    continue;
                }
                let (i, j) = (y as usize, x as usize);
                let through = cost + grid[i][j];
                if through < best[i][j] {
                    best[i][j] = through; // slip: delete
                    frontier.insert((through, y, x));
                }
            }
        }
        best[m as usize - 1][n as usize - 1]
    }
}
