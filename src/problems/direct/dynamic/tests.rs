//! Each problem against a naive solver, and against LeetCode's examples.

use crate::grid::{Answer, Cell, Grid, Header, Sampler, Size};
use crate::problems::built_in;
use crate::problems::direct::tests::agrees_with;

fn solve(id: &str, text: &str) -> Answer {
    let problem = built_in(id).unwrap();
    problem.known_answer(&problem.read(text, "the grid", Header::Detect).unwrap().table).unwrap()
}

#[test]
fn unique_paths_agrees_with_walking_every_path() {
    fn walk(grid: &Grid, at: Cell) -> i64 {
        if !grid.size().contains(at) || grid[at] == 1 {
            return 0;
        }
        let onward = [Cell::new(at.row + 1, at.col), Cell::new(at.row, at.col + 1)];
        i64::from(at == grid.size().bottom_right()) + walk(grid, onward[0]) + walk(grid, onward[1])
    }
    agrees_with("63", |grid| walk(grid, Cell::TOP_LEFT).into());
}

#[test]
fn maximal_square_agrees_with_checking_every_square() {
    agrees_with("221", |grid| {
        let is_one = |at: Cell| grid.size().contains(at) && grid[at] == '1' as i64;
        let fits = |side: usize, first: Cell| {
            let mut square = Size::new(side, side).cells();
            square.all(|it| is_one(Cell::new(first.row + it.row, first.col + it.col)))
        };
        let side = (1..=grid.size().rows).rfind(|&side| grid.cells().any(|it| fits(side, it)));
        side.map_or(0, |side| (side * side) as i64).into()
    });
}

#[test]
fn increasing_path_agrees_with_walking_every_path() {
    fn walk(grid: &Grid, at: Cell) -> i64 {
        let higher = grid.neighbours(at).filter(|&next| grid[next] > grid[at]);
        1 + higher.map(|next| walk(grid, next)).max().unwrap_or(0)
    }
    agrees_with("329", |grid| grid.cells().map(|at| walk(grid, at)).max().unwrap().into());
}

#[test]
fn leetcodes_examples_get_its_answers() {
    let examples = [
        ("63", "[[0,0,0],[0,1,0],[0,0,0]]", 2),
        ("63", "[[0,1],[0,0]]", 1),
        (
            "221",
            r#"[["1","0","1","0","0"],["1","0","1","1","1"],["1","1","1","1","1"],["1","0","0","1","0"]]"#,
            4,
        ),
        ("221", r#"[["0","1"],["1","0"]]"#, 1),
        ("221", r#"[["0"]]"#, 0),
        ("329", "[[9,9,4],[6,6,8],[2,1,1]]", 4),
        ("329", "[[3,4,5],[3,2,6],[2,2,1]]", 4),
        ("329", "[[1]]", 1),
    ];
    for (id, grid, answer) in examples {
        assert_eq!(solve(id, grid), Answer::Int(answer), "{id} on {grid}");
    }
}

#[test]
fn a_grid_with_too_many_paths_is_illegal_until_it_is_repaired() {
    let (problem, mut grid) = (built_in("63").unwrap(), Grid::filled(Size::new(100, 100), 0));
    assert!(!problem.is_legal(&grid));
    problem.repair(&mut grid);
    assert!(problem.is_legal(&grid));
}

#[test]
fn a_grid_whose_table_overflows_is_unfair_though_its_answer_is_small() {
    let (problem, mut grid) = (super::unique_paths::problem(), Grid::filled(Size::new(30, 30), 0));
    grid[Cell::new(29, 29)] = 1;
    assert!(!(problem.is_fair)(&grid));
}

#[test]
fn the_largest_grids_have_too_many_paths_to_walk() {
    let problem = super::unique_paths::problem();
    for seed in 0..3 {
        for grid in (problem.largest)(&mut Sampler::new(seed, 0)) {
            // Where an end is walled in, the paths are as many, and none of them arrives.
            let paths = (problem.answer)(&grid).magnitude();
            assert!((paths > 1_000_000 || paths == 0) && (problem.is_fair)(&grid));
        }
    }
}
