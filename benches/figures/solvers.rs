//! The reference solvers against the `pathfinding` crate, and as grids grow.

use std::hint::black_box;

use gridcoach::bench::Problem;
use pathfinding::prelude::dijkstra;
use peak_alloc::PeakAlloc;

use crate::timing::race;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// A cost that adds up as the larger of two, which lets `dijkstra` solve 1631.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Steepest(i64);

impl std::ops::Add for Steepest {
    type Output = Steepest;

    fn add(self, other: Steepest) -> Steepest {
        self.max(other)
    }
}

impl pathfinding::num_traits::Zero for Steepest {
    fn zero() -> Steepest {
        Steepest(0)
    }

    fn is_zero(&self) -> bool {
        self.0 == 0
    }
}

/// It stops at the goal, where ours goes on to fill the whole matrix.
fn with_pathfinding(problem: &str, grid: &[Vec<i64>]) -> i64 {
    let (rows, cols) = (grid.len(), grid[0].len());
    let moves = move |(row, col): (usize, usize)| {
        let around = [
            (row, col + 1),
            (row, col.wrapping_sub(1)),
            (row + 1, col),
            (row.wrapping_sub(1), col),
        ];
        around.into_iter().zip(1..).filter(move |&((row, col), _)| row < rows && col < cols)
    };
    let is_goal = |&cell: &(usize, usize)| cell == (rows - 1, cols - 1);
    if problem == "1368" {
        let onward = |&(row, col): &(usize, usize)| {
            moves((row, col)).map(move |(next, code)| (next, i64::from(grid[row][col] != code)))
        };
        dijkstra(&(0, 0), onward, is_goal).unwrap().1
    } else {
        let onward = |&(row, col): &(usize, usize)| {
            moves((row, col)).map(move |(next, _)| {
                (next, Steepest((grid[row][col] - grid[next.0][next.1]).abs()))
            })
        };
        dijkstra(&(0, 0), onward, is_goal).unwrap().1.0
    }
}

pub fn measure() {
    for problem in Problem::all().iter().filter(|problem| problem.is_core()) {
        let id = problem.id();
        let cases: Vec<_> = (0..20).map(|seed| problem.uniform(100, 100, seed)).collect();
        let grids: Vec<_> = cases.iter().map(|case| case.rows()).collect();
        assert!(
            cases
                .iter()
                .zip(&grids)
                .all(|(case, grid)| problem.answer(case) == with_pathfinding(id, grid))
        );
        let ours =
            || drop(black_box(cases.iter().map(|case| problem.answer(case)).collect::<Vec<_>>()));
        let theirs = || {
            drop(black_box(grids.iter().map(|grid| with_pathfinding(id, grid)).collect::<Vec<_>>()))
        };
        let [ours, theirs] =
            race(15, [&ours, &theirs]).map(|seconds| seconds * 1e3 / cases.len() as f64);
        println!(
            "{id} at 100×100: {ours:.2} ms, pathfinding {theirs:.2} ms, {:.1}× as fast",
            theirs / ours
        );

        for side in [100, 316, 1000] {
            let case = problem.uniform(side, side, 0);
            let before = HEAP.current_usage();
            HEAP.reset_peak_usage();
            let [seconds] = race(7, [&|| assert!(black_box(problem.answer(&case)) >= 0)]);
            let (cells, bytes) = (case.cells() as f64, (HEAP.peak_usage() - before) as f64);
            println!(
                "{id} at {side}×{side}: {:.0} ns and {:.0} bytes a cell",
                seconds * 1e9 / cells,
                bytes / cells
            );
        }
    }
}
