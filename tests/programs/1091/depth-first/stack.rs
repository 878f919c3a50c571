//! Uses a stack for the queue, so it keeps the first path found.

#[path = "../../protocol.rs"]
mod protocol;

const DR: [isize; 8] = [-1, -1, -1, 0, 0, 1, 1, 1];
const DC: [isize; 8] = [-1, 0, 1, -1, 1, -1, 0, 1];

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut dist = vec![vec![-1; cols]; rows];
    let mut stack = Vec::new();
    if grid[0][0] == 0 {
        dist[0][0] = 1;
        stack.push((0, 0));
    }
    while let Some((r, c)) = stack.pop() {
        for k in 0..8 {
            let nr = usize::wrapping_add_signed(r, DR[k]);
            let nc = usize::wrapping_add_signed(c, DC[k]);
            if nr >= rows || nc >= cols {
                continue;
            }
            if grid[nr][nc] == 0 && dist[nr][nc] == -1 {
                dist[nr][nc] = dist[r][c] + 1;
                stack.push((nr, nc));
            }
        }
    }
    println!("{}", dist[rows - 1][cols - 1]);
}
