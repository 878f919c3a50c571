//! Union-find that goes on until every cell is joined, not just the corners.

#[path = "../../protocol.rs"]
mod protocol;

fn find(parent: &mut [usize], mut x: usize) -> usize {
    while parent[x] != x {
        parent[x] = parent[parent[x]];
        x = parent[x];
    }
    x
}

fn main() {
    let grid = protocol::read_grid();
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut edges = Vec::new();
    for r in 0..rows {
        for c in 0..cols {
            let id = r * cols + c;
            if r + 1 < rows {
                edges.push((grid[r][c].abs_diff(grid[r + 1][c]), id, id + cols));
            }
            if c + 1 < cols {
                edges.push((grid[r][c].abs_diff(grid[r][c + 1]), id, id + 1));
            }
        }
    }
    edges.sort();
    let mut parent: Vec<usize> = (0..rows * cols).collect();
    let mut answer = 0;
    for (gap, a, b) in edges {
        let root = find(&mut parent, a);
        let other = find(&mut parent, b);
        if root != other {
            parent[root] = other;
            answer = gap;
        }
    }
    println!("{answer}");
}
