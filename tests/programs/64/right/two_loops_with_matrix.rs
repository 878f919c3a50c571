//! Two loops, which suffice when only right and down moves are allowed. Right.

#[path = "../../protocol.rs"]
mod protocol;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut sum = grid.clone();
    for j in 1..cols {
        sum[0][j] += sum[0][j - 1];
    }
    for i in 1..rows {
        sum[i][0] += sum[i - 1][0];
        for j in 1..cols {
            sum[i][j] += sum[i - 1][j].min(sum[i][j - 1]);
        }
    }
    println!("{}", sum[rows - 1][cols - 1]);
    protocol::print_matrix(&sum);
}
