//! Breadth-first search a level at a time, blocking the cells it has reached. Right.

#[path = "../../protocol.rs"]
mod protocol;

fn shortest(mut grid: Vec<Vec<i32>>) -> i32 {
    let n = grid.len();
    if grid[0][0] == 1 {
        return -1;
    }
    grid[0][0] = 1;
    let mut level = vec![(0_usize, 0_usize)];
    let mut length = 1;
    while !level.is_empty() {
        let mut next = Vec::new();
        for (r, c) in level {
            if (r, c) == (n - 1, n - 1) {
                return length;
            }
            for (nr, row) in grid.iter_mut().enumerate().take(r + 2).skip(r.saturating_sub(1)) {
                for (nc, cell) in row.iter_mut().enumerate().take(c + 2).skip(c.saturating_sub(1)) {
                    if *cell == 0 {
                        *cell = 1;
                        next.push((nr, nc));
                    }
                }
            }
        }
        level = next;
        length += 1;
    }
    -1
}

fn main() {
    println!("{}", shortest(protocol::read_grid()));
}
