//! Caches a depth-first search that avoids the current path, dead ends included.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::{HashMap, HashSet};

struct Search {
    grid: Vec<Vec<i32>>,
    path: HashSet<(usize, usize)>,
    cache: HashMap<(usize, usize), Option<i32>>,
}

impl Search {
    fn to_goal(&mut self, r: usize, c: usize) -> Option<i32> {
        let (rows, cols) = (self.grid.len(), self.grid[0].len());
        if r + 1 == rows && c + 1 == cols {
            return Some(0);
        }
        if self.path.contains(&(r, c)) {
            return None;
        }
        if let Some(&known) = self.cache.get(&(r, c)) {
            return known;
        }
        self.path.insert((r, c));
        let mut options = Vec::new();
        let around = [
            (r, c + 1),
            (r + 1, c),
            (r, usize::wrapping_sub(c, 1)),
            (usize::wrapping_sub(r, 1), c),
        ];
        for (nr, nc) in around {
            if nr >= rows || nc >= cols {
                continue;
            }
            if let Some(rest) = self.to_goal(nr, nc) {
                let grid = &self.grid;
                options.push(rest.max((grid[nr][nc] - grid[r][c]).abs()));
            }
        }
        self.path.remove(&(r, c));
        let best = options.into_iter().min();
        self.cache.insert((r, c), best);
        best
    }
}

fn main() {
    let mut search =
        Search { grid: protocol::read_grid(), path: HashSet::new(), cache: HashMap::new() };
    println!("{}", search.to_goal(0, 0).unwrap_or(-1));
}
