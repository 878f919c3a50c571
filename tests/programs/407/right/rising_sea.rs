//! Raises the sea outside, with one bucket of cells for each height. Right.

#[path = "../../protocol.rs"]
mod protocol;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut buckets = vec![Vec::new(); 20_001];
    let mut seen = vec![vec![true; cols]; rows];
    for r in 0..rows {
        for c in 0..cols {
            if (1..rows - 1).contains(&r) && (1..cols - 1).contains(&c) {
                seen[r][c] = false;
            } else {
                buckets[grid[r][c] as usize].push((r, c));
            }
        }
    }
    let mut water = 0;
    for sea in 0..buckets.len() {
        while let Some((r, c)) = buckets[sea].pop() {
            let around = [
                (usize::wrapping_sub(r, 1), c),
                (r + 1, c),
                (r, usize::wrapping_sub(c, 1)),
                (r, c + 1),
            ];
            for (nr, nc) in around {
                if nr >= rows || nc >= cols {
                    continue;
                }
                if !seen[nr][nc] {
                    seen[nr][nc] = true;
                    let height = grid[nr][nc] as usize;
                    water += sea.saturating_sub(height);
                    buckets[sea.max(height)].push((nr, nc));
                }
            }
        }
    }
    println!("{water}");
}
