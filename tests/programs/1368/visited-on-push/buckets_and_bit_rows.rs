//! Dial's buckets with a bit mask of unclaimed cells per row; a cell is claimed when first put in a bucket.
#[path = "../../protocol.rs"]
mod protocol;

/// The neighbours of a cell, each with the arrow that leads to it.
fn around(
    r: usize,
    c: usize,
    rows: usize,
    cols: usize,
) -> impl Iterator<Item = (i32, usize, usize)> {
    [(1, r, c + 1), (2, r, c.wrapping_sub(1)), (3, r + 1, c), (4, r.wrapping_sub(1), c)]
        .into_iter()
        .filter(move |&(_, y, x)| y < rows && x < cols)
}

fn solve(grid: &[Vec<i32>]) -> i32 {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut unclaimed = vec![u128::MAX; rows];
    unclaimed[0] ^= 1;
    let mut buckets = [vec![(0, 0)], Vec::new()];
    let mut cost = 0;
    loop {
        while let Some((r, c)) = buckets[0].pop() {
            if (r, c) == (rows - 1, cols - 1) {
                return cost;
            }
            for (arrow, y, x) in around(r, c, rows, cols) {
                if unclaimed[y] & (1 << x) != 0 {
                    unclaimed[y] ^= 1 << x;
                    buckets[usize::from(arrow != grid[r][c])].push((y, x));
                }
            }
        }
        buckets.swap(0, 1);
        cost += 1;
    }
}

fn main() {
    println!("{}", solve(&protocol::read_grid()));
}
