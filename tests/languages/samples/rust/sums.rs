use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

impl Solution {
    pub fn minimum_effort_path(heights: Vec<Vec<i32>>) -> i32 {
        println!("first height {}", heights[0][0]);
        let (mut heap, mut settled) = (BinaryHeap::from([Reverse((0, 0, 0))]), HashSet::new());
        loop {
            let Reverse((total, r, c)) = heap.pop().unwrap();
            if (r + 1, c + 1) == (heights.len(), heights[0].len()) {
                return total;
            }
            let is_new = settled.insert((r, c));
            for (x, y) in [(r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)] {
                if is_new && x < heights.len() && y < heights[0].len() {
                    heap.push(Reverse((total + (heights[x][y] - heights[r][c]).abs(), x, y)));
                }
            }
        }
    }
}
