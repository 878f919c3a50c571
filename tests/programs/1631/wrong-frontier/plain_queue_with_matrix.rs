//! Dijkstra's method with a plain queue in place of the heap, skipping stale entries.

#[path = "../../protocol.rs"]
mod protocol;

use std::collections::VecDeque;

fn main() {
    let heights = protocol::read_grid();
    let last = (heights.len() - 1, heights[0].len() - 1);
    let mut effort = vec![vec![1_000_000_000; last.1 + 1]; last.0 + 1];
    effort[0][0] = 0;
    let mut queue = VecDeque::from([(0, 0_usize, 0_usize)]);
    while let Some((so_far, i, j)) = queue.pop_front() {
        if so_far > effort[i][j] {
            continue;
        }
        if (i, j) == last {
            break;
        }
        for (a, b) in [(i.wrapping_sub(1), j), (i + 1, j), (i, j.wrapping_sub(1)), (i, j + 1)] {
            let Some(height) = heights.get(a).and_then(|row| row.get(b)) else { continue };
            let next = (height - heights[i][j]).abs().max(so_far);
            if next < effort[a][b] {
                effort[a][b] = next;
                queue.push_back((next, a, b));
            }
        }
    }
    println!("{}", effort[last.0][last.1]);
    protocol::print_matrix(&effort);
}
