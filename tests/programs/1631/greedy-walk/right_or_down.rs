//! Always takes the gentler of the steps right and down.

#[path = "../../protocol.rs"]
mod protocol;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let (mut i, mut j, mut effort) = (0, 0, 0);
    while i + 1 < rows || j + 1 < cols {
        let gap = |r: usize, c: usize| grid[i][j].abs_diff(grid[r][c]);
        let down = if i + 1 < rows { gap(i + 1, j) } else { u32::MAX };
        let right = if j + 1 < cols { gap(i, j + 1) } else { u32::MAX };
        effort = effort.max(down.min(right));
        if down <= right {
            i += 1;
        } else {
            j += 1;
        }
    }
    println!("{effort}");
}
