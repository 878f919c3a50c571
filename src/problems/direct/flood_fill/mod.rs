//! Flood fills: problems about which cells are joined to which.

mod fill;
mod islands;
mod large_island;
mod max_area;
mod mistakes;
mod oceans;
mod paint;
mod surrounded;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use super::{Direct, Style, Working, counted};
use crate::grid::{Answer, Cell, Grid, Route, RouteShape, Sampler, Size, stairs};
use crate::problems::{Task, shapes};
use fill::Fill;

pub fn all() -> Vec<Direct> {
    vec![
        islands::problem(),
        max_area::problem(),
        paint::problem(),
        surrounded::problem(),
        oceans::problem(),
        large_island::problem(),
    ]
}

fn family(task: Task, answer: fn(&Grid) -> Answer, working: fn(&Grid) -> Working) -> Direct {
    Direct { plant, ..Direct::new(task, answer, working) }
}

/// A winding strip of one value in the other, often cut into pieces that nearly touch.
fn plant(palette: RangeInclusive<i64>, size: Size, route: &Route, sampler: &mut Sampler) -> Grid {
    let (low, high) = palette.into_inner();
    let (strip, rest) = if sampler.chance(60) { (high, low) } else { (low, high) };
    let mut grid = shapes::corridor(size, route, strip..=strip, rest..=rest, sampler);
    for _ in 0..sampler.pick(&[0, 1, 1, 2, 3, route.len() / 4]) {
        grid[sampler.pick(route)] = rest;
    }
    // Every route joins the same two corners, and a fill must not be able to rely on that.
    let is_mirrored = sampler.chance(50);
    let source = |at: Cell| Cell::new(at.row, size.cols - 1 - at.col);
    if is_mirrored { Grid::from_fn(size, |at| grid[source(at)]) } else { grid }
}

/// One region that is as long as it can be: 1 along it, and 0 elsewhere.
fn snake(size: Size, sampler: &mut Sampler) -> Grid {
    let mut grid = Grid::filled(size, 0);
    RouteShape::Snake.route(size, 2, sampler).into_iter().for_each(|cell| grid[cell] = 1);
    grid
}

/// One region that takes many sweeps to follow, and meets the edge only at its ends.
fn staircase(along: i64, wall: i64, sampler: &mut Sampler) -> Grid {
    let mut grid = Grid::filled(Size::new(26, 26), wall);
    stairs(grid.size(), sampler).into_iter().for_each(|cell| grid[cell] = along);
    grid
}

/// As many regions as there can be.
fn chequered(size: Size) -> Grid {
    Grid::from_fn(size, |cell| i64::from((cell.row + cell.col).is_multiple_of(2)))
}

/// Just dense enough for large, ragged regions.
fn ragged(size: Size, sampler: &mut Sampler) -> Grid {
    Grid::from_fn(size, |_| i64::from(sampler.chance(58)))
}

/// A grid of 0 and 1, with a character for each.
fn spelt(grid: Grid, characters: [u8; 2]) -> Grid {
    let spelt = grid.with_values(|&bit| characters[bit as usize].into());
    Grid { is_characters: true, ..spelt }
}

fn regions_working(noun: &'static str, fill: Fill, deciding: Vec<Cell>, reason: String) -> Working {
    Working { style: Style::Regions, noun, table: fill.table, deciding, reason }
}

fn number(count: usize) -> Answer {
    Answer::Int(count as i64)
}
