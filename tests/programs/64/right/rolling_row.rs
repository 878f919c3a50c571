//! Two loops over a single row of state. Right.

#[path = "../../protocol.rs"]
mod protocol;

fn main() {
    let grid = protocol::read_grid();
    let mut best = vec![i32::MAX; grid[0].len()];
    best[0] = 0;
    for row in &grid {
        let mut left = i32::MAX;
        for (above, &value) in best.iter_mut().zip(row) {
            left = left.min(*above) + value;
            *above = left;
        }
    }
    println!("{}", best[best.len() - 1]);
}
