//! Binary search with no absolute value, so going uphill is free.

#[path = "../../protocol.rs"]
mod protocol;

fn reachable(grid: &[Vec<i32>], limit: i32) -> bool {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut seen = vec![vec![false; cols]; rows];
    seen[0][0] = true;
    let mut stack = vec![(0, 0)];
    while let Some((r, c)) = stack.pop() {
        let around = [
            (r + 1, c),
            (r, c + 1),
            (usize::wrapping_sub(r, 1), c),
            (r, usize::wrapping_sub(c, 1)),
        ];
        for (nr, nc) in around {
            if nr >= rows || nc >= cols {
                continue;
            }
            if !seen[nr][nc] && grid[r][c] - grid[nr][nc] <= limit {
                seen[nr][nc] = true;
                stack.push((nr, nc));
            }
        }
    }
    seen[rows - 1][cols - 1]
}

fn main() {
    let grid = protocol::read_grid();
    let (mut low, mut high) = (0, 1_000_000);
    while low < high {
        let mid = (low + high) / 2;
        if reachable(&grid, mid) {
            high = mid;
        } else {
            low = mid + 1;
        }
    }
    println!("{low}");
}
