//! Two loops that never add up the first column.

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
        for j in 1..cols {
            sum[i][j] += sum[i - 1][j].min(sum[i][j - 1]);
        }
    }
    println!("{}", sum[rows - 1][cols - 1]);
    protocol::print_matrix(&sum);
}
