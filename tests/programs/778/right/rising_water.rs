//! Raises the water a step at a time and floods on from the shore. Right.

#[path = "../../protocol.rs"]
mod protocol;

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut shore = vec![None; rows * cols];
    let mut seen = vec![vec![false; cols]; rows];
    shore[grid[0][0] as usize] = Some((0, 0));
    seen[0][0] = true;
    for time in 0..rows * cols {
        let mut stack = Vec::from_iter(shore[time]);
        while let Some((r, c)) = stack.pop() {
            if (r, c) == (rows - 1, cols - 1) {
                println!("{time}");
                return;
            }
            let around = [
                (r, c + 1),
                (r, usize::wrapping_sub(c, 1)),
                (r + 1, c),
                (usize::wrapping_sub(r, 1), c),
            ];
            for (nr, nc) in around {
                if nr >= rows || nc >= cols {
                    continue;
                }
                if std::mem::replace(&mut seen[nr][nc], true) {
                    continue;
                }
                let height = grid[nr][nc] as usize;
                if height <= time {
                    stack.push((nr, nc));
                } else {
                    shore[height] = Some((nr, nc));
                }
            }
        }
    }
}
