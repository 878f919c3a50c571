//! Always steps to the cheaper of the cells to the right and below.

#[path = "../../protocol.rs"]
mod protocol;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let (mut r, mut c, mut total) = (0, 0, grid[0][0]);
    while r + 1 < rows || c + 1 < cols {
        if r + 1 == rows || (c + 1 < cols && grid[r][c + 1] <= grid[r + 1][c]) {
            c += 1;
        } else {
            r += 1;
        }
        total += grid[r][c];
    }
    println!("{total}");
}
