//! Making a failing grid smaller and plainer while it stays legal and keeps failing.

use crate::grid::{Grid, Sampler};
use crate::problems::Problem;

/// Values within this of the least are plain enough.
const PLAIN_RANGE: i64 = 20;

/// Says whether a grid still fails, or `None` when no more may be tried.
pub type Test<'a> = dyn FnMut(&Grid) -> anyhow::Result<Option<bool>> + 'a;

pub struct Shrinker<'a, 't> {
    pub problem: &'static dyn Problem,
    test: &'a mut Test<'t>,
    /// Whether the test has refused a grid.
    pub is_spent: bool,
}

impl<'a, 't> Shrinker<'a, 't> {
    pub fn new(problem: &'static dyn Problem, test: &'a mut Test<'t>) -> Self {
        Shrinker { problem, test, is_spent: false }
    }

    /// The first of the candidates that is legal, once repaired, and fails.
    pub fn first_failing(
        &mut self,
        candidates: impl IntoIterator<Item = Grid>,
    ) -> anyhow::Result<Option<Grid>> {
        for mut candidate in candidates {
            if !self.problem.bounds().allows(candidate.size()) {
                continue;
            }
            self.problem.repair(&mut candidate);
            match self.problem.is_legal(&candidate).then(|| (self.test)(&candidate)).transpose()? {
                Some(Some(true)) => return Ok(Some(candidate)),
                Some(None) => {
                    self.is_spent = true;
                    break;
                }
                Some(Some(false)) | None => {}
            }
        }
        Ok(None)
    }

    /// The smallest of the candidates that fails, if it is smaller than `grid`; or else `grid`.
    pub fn smaller_of(&mut self, mut candidates: Vec<Grid>, grid: Grid) -> anyhow::Result<Grid> {
        candidates.retain(|candidate| candidate.size().area() < grid.size().area());
        candidates.sort_by_key(|candidate| candidate.size().area());
        Ok(self.first_failing(candidates)?.unwrap_or(grid))
    }

    /// Removes rows and columns, many at a time and then singly, until none can go.
    pub fn cut(&mut self, mut grid: Grid) -> anyhow::Result<Grid> {
        while let Some(smaller) = self.first_failing(cuts(&grid, self.problem.bounds().square))? {
            grid = smaller;
        }
        Ok(grid)
    }

    /// For a grid from which nothing can be cut as it stands: changes a cell so that it still fails,
    /// and tries cutting again, until it has at most `goal` cells.
    pub fn wander(
        &mut self,
        mut grid: Grid,
        goal: usize,
        rounds: usize,
        sampler: &mut Sampler,
    ) -> anyhow::Result<Grid> {
        let mut smallest = grid.clone();
        for _ in 0..rounds {
            if smallest.size().area() <= goal {
                break;
            }
            for _ in 0..3 {
                let changed: Vec<Grid> =
                    (0..4).map(|_| mutate(self.problem, &grid, sampler)).collect();
                grid = self.first_failing(changed)?.unwrap_or(grid);
            }
            grid = self.cut(grid)?;
            if grid.size().area() < smallest.size().area() {
                smallest = grid.clone();
            }
        }
        Ok(smallest)
    }

    /// Makes the values small enough to work with in one's head.
    pub fn simplify(&mut self, mut grid: Grid) -> anyhow::Result<Grid> {
        let (problem, low) = (self.problem, *self.problem.bounds().values.start());
        let weight = |grid: &Grid| grid.values().iter().sum::<i64>();
        // No arrow is plainer than another.
        while !problem.has_arrows() {
            let lighter = plainer(&grid, low).map(|mut candidate| {
                problem.repair(&mut candidate);
                candidate
            });
            match self
                .first_failing(lighter.filter(|candidate| weight(candidate) < weight(&grid)))?
            {
                Some(plainer) => grid = plainer,
                None => break,
            }
        }
        Ok(grid)
    }

    /// For a fault that needs large values: scales them down by halving the range in doubt, so that
    /// the grid shows where the limit lies.
    pub fn tighten(&mut self, grid: Grid) -> anyhow::Result<Grid> {
        let low = *self.problem.bounds().values.start();
        let range = grid.highest() - low;
        let (mut passes, mut fails, mut tightest) = (PLAIN_RANGE, range, grid.clone());
        while passes + 1 < fails && !self.is_spent {
            let top = passes.midpoint(fails);
            match self.first_failing([grid.map(|value| low + (value - low) * top / range)])? {
                Some(scaled) => (fails, tightest) = (top, scaled),
                None => passes = top,
            }
        }
        Ok(tightest)
    }
}

/// The grid with one cell changed to a value that is in it already, or near one.
pub fn mutate(problem: &dyn Problem, grid: &Grid, sampler: &mut Sampler) -> Grid {
    let (size, values) = (grid.size(), problem.bounds().values);
    let cell = (sampler.count(0..=size.rows - 1), sampler.count(0..=size.cols - 1)).into();
    let mut changed = grid.clone();
    changed[cell] =
        (sampler.pick(grid.values()) + sampler.value(-1..=1)).clamp(*values.start(), *values.end());
    problem.repair(&mut changed);
    changed
}

/// Smaller grids, the boldest cuts first.
fn cuts(grid: &Grid, square: bool) -> impl Iterator<Item = Grid> {
    let size = grid.size();
    let without = |length: usize, gap: &std::ops::Range<usize>| {
        (0..length).filter(|index| !gap.contains(index)).collect::<Vec<_>>()
    };
    let widths =
        std::iter::successors(Some(size.rows.max(size.cols).next_power_of_two() / 2), |width| {
            Some(width / 2)
        });
    let gaps = widths.take_while(|&width| width > 0).flat_map(move |width| {
        // A long side is cut only at a few places, its ends among them: a fault that needs a large
        // grid would otherwise use up the budget on cuts that all fail for the same reason.
        let places = move |length: usize| {
            let last = length.saturating_sub(width);
            let starts = (0..last).step_by(width.max(length / 12)).chain([last]);
            starts.filter(move |_| width < length).map(move |start| start..start + width)
        };
        let pairs: Vec<_> = match square {
            true if size.rows <= 8 => places(size.rows)
                .flat_map(|rows| places(size.cols).map(move |cols| (rows.clone(), cols)))
                .collect(),
            true => places(size.rows).map(|gap| (gap.clone(), gap)).collect(),
            false => places(size.rows)
                .map(|rows| (rows, 0..0))
                .chain(places(size.cols).map(|cols| (0..0, cols)))
                .collect(),
        };
        pairs.into_iter().rev()
    });
    gaps.map(move |(rows, cols)| {
        grid.select(&without(size.rows, &rows), &without(size.cols, &cols))
    })
}

/// Grids with smaller values: all of them at once, then one cell at a time.
fn plainer(grid: &Grid, low: i64) -> impl Iterator<Item = Grid> {
    let mut distinct = grid.values().to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    let (least, greatest) = (distinct[0], distinct[distinct.len() - 1]);
    let ranked = grid.map(|value| low + distinct.partition_point(|other| other < value) as i64);
    let scaled = [8, 20, 98, 998, (greatest - least) / 10, (greatest - least) / 2]
        .into_iter()
        .filter(move |&top| top > 0);
    let scaled = scaled
        .map(move |top| grid.map(|value| low + (value - least) * top / (greatest - least).max(1)));
    let shifted = grid.map(|value| value - least + low);
    let singles = grid
        .cells()
        .filter(move |&cell| grid.size().area() <= 30 && grid[cell] > low + 8)
        .flat_map(move |cell| {
            [low, grid[cell] / 2].map(|value| {
                let mut changed = grid.clone();
                changed[cell] = value;
                changed
            })
        });
    [ranked].into_iter().chain(scaled).chain([shifted]).chain(singles)
}
