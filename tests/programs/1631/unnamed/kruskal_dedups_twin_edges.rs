//! Kruskal that lists each edge from both ends and dedups by weight and lower cell, losing a down edge that ties with the right one.
#[path = "../../protocol.rs"]
mod protocol;

fn around(r: usize, c: usize, rows: usize, cols: usize) -> impl Iterator<Item = (usize, usize)> {
    [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)]
        .into_iter()
        .filter(move |&(y, x)| y < rows && x < cols)
}

fn find(parent: &mut [usize], mut cell: usize) -> usize {
    while parent[cell] != cell {
        parent[cell] = parent[parent[cell]];
        cell = parent[cell];
    }
    cell
}

fn solve(grid: &[Vec<i32>]) -> i32 {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut edges = Vec::new();
    for r in 0..rows {
        for c in 0..cols {
            for (y, x) in around(r, c, rows, cols) {
                let (a, b) = (r * cols + c, y * cols + x);
                edges.push(((grid[y][x] - grid[r][c]).abs(), a.min(b), a.max(b)));
            }
        }
    }
    edges.sort_unstable();
    edges.dedup_by_key(|edge| (edge.0, edge.1));
    let mut parent: Vec<usize> = (0..rows * cols).collect();
    for (weight, a, b) in edges {
        let (a, b) = (find(&mut parent, a), find(&mut parent, b));
        parent[a] = b;
        if find(&mut parent, 0) == find(&mut parent, rows * cols - 1) {
            return weight;
        }
    }
    0
}

fn main() {
    println!("{}", solve(&protocol::read_grid()));
}
