//! Takes a cell's level to be the least of the highest walls in four straight lines.

#[path = "../../protocol.rs"]
mod protocol;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut water = 0;
    for r in 0..rows {
        for c in 0..cols {
            let left = (0..=c).map(|j| grid[r][j]).max();
            let right = (c..cols).map(|j| grid[r][j]).max();
            let up = (0..=r).map(|i| grid[i][c]).max();
            let down = (r..rows).map(|i| grid[i][c]).max();
            water += left.min(right).min(up).min(down).unwrap() - grid[r][c];
        }
    }
    println!("{water}");
}
