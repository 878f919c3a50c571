//! Binary search that starts at 1, so it never answers 0.

#[path = "../../protocol.rs"]
mod protocol;

const DR: [isize; 4] = [0, 0, 1, -1];
const DC: [isize; 4] = [1, -1, 0, 0];

fn reachable(grid: &[Vec<i32>], limit: i32) -> bool {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut seen = vec![vec![false; cols]; rows];
    seen[0][0] = true;
    let mut stack = vec![(0, 0)];
    while let Some((r, c)) = stack.pop() {
        for k in 0..4 {
            let nr = usize::wrapping_add_signed(r, DR[k]);
            let nc = usize::wrapping_add_signed(c, DC[k]);
            if nr >= rows || nc >= cols {
                continue;
            }
            if !seen[nr][nc] && (grid[nr][nc] - grid[r][c]).abs() <= limit {
                seen[nr][nc] = true;
                stack.push((nr, nc));
            }
        }
    }
    seen[rows - 1][cols - 1]
}

fn main() {
    let grid = protocol::read_grid();
    let (mut low, mut high) = (1, 1_000_000);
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
