//! The grids that are one edit away from a grid.

use std::ops::Range;

use itertools::Itertools;

use crate::grid::{Argument, Cell, Grid};

/// Smaller grids, the boldest cuts first.
pub fn cuts(grid: &Grid, square: bool) -> impl Iterator<Item = Grid> {
    let size = grid.size();
    let without = |length: usize, gap: &Range<usize>| {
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

/// The grid with one of its arguments simpler, the boldest change first.
pub fn lowered(grid: &Grid) -> impl Iterator<Item = Grid> {
    grid.parameters.iter().enumerate().flat_map(move |(place, (_, argument))| {
        let others = simpler(argument).into_iter().dedup().filter(move |it| it != argument);
        others.map(move |it| grid.with_parameter(place, it))
    })
}

fn simpler(argument: &Argument) -> Vec<Argument> {
    let shorter =
        |word: &String| Vec::from_iter(shortened(word.as_bytes()).flat_map(String::from_utf8));
    match argument {
        &Argument::Int(value) => {
            let less = [0, value / 8, value / 2, value - value / 8, value - value.signum()];
            less.map(Argument::Int).into()
        }
        &Argument::Cell(Cell { row, col }) => {
            let nearer = [(0, 0), (row.saturating_sub(1), col), (row, col.saturating_sub(1))];
            nearer.map(|cell| Argument::Cell(cell.into())).into()
        }
        Argument::String(word) => shorter(word).into_iter().map(Argument::String).collect(),
        Argument::Strings(all) => {
            let with = |place: usize, word| [&all[..place], &[word], &all[place + 1..]].concat();
            let places = (0..all.len()).filter(|_| all.len() <= 4);
            let trimmed =
                places.flat_map(|at| shorter(&all[at]).into_iter().map(move |it| with(at, it)));
            shortened(all).take(40).chain(trimmed).map(Argument::Strings).collect()
        }
    }
}

/// The list without a half of it, then without a quarter, and so on down to single items.
fn shortened<T: Clone>(all: &[T]) -> impl Iterator<Item = Vec<T>> {
    gaps(all.len()).map(|gap| [&all[..gap.start], &all[gap.end..]].concat())
}

/// Ever narrower stretches of so many places, from the end. None is all of them.
fn gaps(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = std::iter::successors(Some(length / 2), |width| Some(width / 2));
    widths.take_while(|&width| width > 0).flat_map(move |width| {
        (0..length).step_by(width).rev().map(move |start| start..length.min(start + width))
    })
}

/// The grid with stretches of its cells made `plain`, the longest first.
pub fn blanked(grid: &Grid, plain: i64) -> impl Iterator<Item = Grid> {
    let others = Vec::from_iter(grid.cells().filter(|&cell| grid[cell] != plain));
    gaps(others.len()).map(move |gap| {
        let mut changed = grid.clone();
        others[gap].iter().for_each(|&cell| changed[cell] = plain);
        changed
    })
}

/// The grid with its cells numbered from 1, so that each value tells where it came from.
pub fn numbered(grid: &Grid) -> Grid {
    let mut number = 0..;
    grid.with_values(|_| number.next().unwrap_or_default() + 1)
}

/// The grid and its last integer with the same order among them, in values from `low` up.
pub fn ranked_with_argument(grid: &Grid, low: i64) -> Option<Grid> {
    let &(_, Argument::Int(own)) = grid.parameters.last()? else { return None };
    let distinct = grid.values().iter().chain([&own]).copied().sorted().dedup().collect_vec();
    let rank = |value: &i64| low + distinct.partition_point(|other| other < value) as i64;
    Some(
        grid.with_values(rank).with_parameter(grid.parameters.len() - 1, Argument::Int(rank(&own))),
    )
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
        .filter(move |&cell| grid.size().area() <= 30 && grid[cell].abs_diff(low) > 8)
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
