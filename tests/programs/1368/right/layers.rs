//! Follows arrows for free, then pays once to leave any cell of that layer. Right.

#[path = "../../protocol.rs"]
mod protocol;

const STEPS: [(isize, isize); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

fn step((r, c): (usize, usize), (dr, dc): (isize, isize)) -> (usize, usize) {
    (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc))
}

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut cost = vec![vec![-1; cols]; rows];
    let mut entries = vec![(0, 0)];
    let mut paid = 0;
    while cost[rows - 1][cols - 1] < 0 {
        for (mut r, mut c) in std::mem::take(&mut entries) {
            while r < rows && c < cols && cost[r][c] < 0 {
                cost[r][c] = paid;
                entries.extend(STEPS.map(|by| step((r, c), by)));
                (r, c) = step((r, c), STEPS[grid[r][c] as usize - 1]);
            }
        }
        paid += 1;
    }
    println!("{}", cost[rows - 1][cols - 1]);
}
