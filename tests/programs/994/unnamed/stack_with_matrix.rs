//! Spreads with a stack, so an orange keeps the first minute found, not the earliest.

#[path = "../../protocol.rs"]
mod protocol;

const MOVES: [(i32, i32); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let cells = || (0..rows).flat_map(|r| (0..cols).map(move |c| (r, c)));
    let mut stack: Vec<_> = cells().filter(|&(r, c)| grid[r][c] == 2).collect();
    let mut minute = vec![vec![-1; cols]; rows];
    for &(r, c) in &stack {
        minute[r][c] = 0;
    }
    let mut last = 0;
    while let Some((r, c)) = stack.pop() {
        last = last.max(minute[r][c]);
        for (dr, dc) in MOVES {
            let (nr, nc) = (r as i32 + dr, c as i32 + dc);
            if nr < 0 || nc < 0 || nr >= rows as i32 || nc >= cols as i32 {
                continue;
            }
            let (nr, nc) = (nr as usize, nc as usize);
            if grid[nr][nc] == 1 && minute[nr][nc] < 0 {
                minute[nr][nc] = minute[r][c] + 1;
                stack.push((nr, nc));
            }
        }
    }
    if cells().any(|(r, c)| grid[r][c] == 1 && minute[r][c] < 0) {
        last = -1;
    }
    println!("{last}");
    protocol::print_matrix(&minute);
}
