//! One sweep that pushes right and down, so paths never go up or left.

#[path = "../../protocol.rs"]
mod protocol;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut time = vec![vec![i32::MAX; cols]; rows];
    time[0][0] = 0;
    for r in 0..rows {
        for c in 0..cols {
            let here = time[r][c];
            let around = [(r, c + 1), (r + 1, c)];
            for (nr, nc) in around {
                if nr >= rows || nc >= cols {
                    continue;
                }
                let next = here.max(grid[nr][nc]) + 1;
                time[nr][nc] = time[nr][nc].min(next);
            }
        }
    }
    println!("{}", time[rows - 1][cols - 1]);
    protocol::print_matrix(&time);
}
