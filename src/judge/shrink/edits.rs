//! The grids that are one edit away from a grid.

use itertools::Itertools;

use crate::grid::Grid;

/// Smaller grids, the boldest cuts first.
pub fn cuts(grid: &Grid, square: bool) -> impl Iterator<Item = Grid> {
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

/// The grid with one of its parameters nearer to 0, the boldest change first.
pub fn lowered(grid: &Grid) -> impl Iterator<Item = Grid> {
    grid.parameters.iter().enumerate().flat_map(move |(place, &(_, value))| {
        let less = [0, value / 8, value / 2, value - value / 8, value - value.signum()];
        less.into_iter()
            .dedup()
            .filter(move |&it| it != value)
            .map(move |it| grid.with_parameter(place, it))
    })
}

/// Grids with smaller values: all of them at once, then one cell at a time.
pub fn plainer(grid: &Grid, low: i64) -> impl Iterator<Item = Grid> {
    let mut distinct = grid.values().to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    let (least, greatest) = (distinct[0], distinct[distinct.len() - 1]);
    let ranked =
        grid.with_values(|value| low + distinct.partition_point(|other| other < value) as i64);
    let scaled = [8, 20, 98, 998, (greatest - least) / 10, (greatest - least) / 2]
        .into_iter()
        .filter(move |&top| top > 0);
    let scaled = scaled.map(move |top| {
        grid.with_values(|value| low + (value - least) * top / (greatest - least).max(1))
    });
    let shifted = grid.with_values(|value| value - least + low);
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
    // Negative values may be what it fails on, so these keep every sign.
    let widest = greatest.max(-least).max(1);
    let signed = [1, 3, 9, 99, widest / 2].into_iter().filter(move |_| least < 0);
    let signed = signed.map(move |top| grid.with_values(|value| value * top / widest));
    [ranked].into_iter().chain(scaled).chain([shifted]).chain(signed).chain(singles)
}
