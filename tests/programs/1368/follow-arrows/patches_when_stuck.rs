//! Follows the arrows and pays to go right or down when stuck, never comparing paths.

#[path = "../../protocol.rs"]
mod protocol;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut seen = vec![vec![false; cols]; rows];
    let (mut r, mut c, mut cost) = (0, 0, 0);
    while (r, c) != (rows - 1, cols - 1) {
        seen[r][c] = true;
        let (nr, nc) = match grid[r][c] {
            1 => (r, c + 1),
            2 => (r, c.wrapping_sub(1)),
            3 => (r + 1, c),
            _ => (r.wrapping_sub(1), c),
        };
        if nr < rows && nc < cols && !seen[nr][nc] {
            (r, c) = (nr, nc);
        } else {
            cost += 1;
            if c + 1 < cols {
                c += 1;
            } else {
                r += 1;
            }
        }
    }
    println!("{cost}");
}
