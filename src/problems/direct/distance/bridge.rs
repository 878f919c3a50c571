//! 934, Shortest Bridge: the least water to fill so that two islands join.

use std::cmp::Reverse;
use std::iter::successors;

use super::{Direct, Working, counted, explained, holding, model, serpentine, spread};
use super::{with_diagonals, without_each};
use crate::grid::Direction::{self, Left, Right, Up};
use crate::grid::{Cell, Cost, Grid, Sampler, Size, Violation};
use crate::problems::MistakeId::{CountsMoves, ExtraDirection, RowAndColumn, SingleSource};
use crate::problems::models::{Claim, Model};
use crate::problems::{Bounds, Shape, Task};
use crate::search::{Paths, Tracer};

const WATER: i64 = 0;
const LAND: i64 = 1;
const FOUR: &[Direction] = &Direction::FOUR;

pub fn problem() -> Direct {
    let bounds = Bounds { square: true, ..Bounds::new(2..=100, WATER..=LAND) };
    let task = Task::new("934", "shortestBridge", "grid", bounds);
    let answer = |grid: &Grid| shortest(grid).into();
    Direct {
        search: Some(|grid, tracer| drop(offshore(grid, tracer))),
        models,
        largest,
        violation,
        repair,
        vary,
        ..super::family(task, answer, working)
    }
}

/// In the order of their first cells, each of which leads its list.
fn islands(grid: &Grid, moves: &[Direction]) -> Vec<Vec<Cell>> {
    let (mut unseen, mut all) = (grid.map(|&value| value == LAND), Vec::new());
    for first in grid.cells() {
        if !std::mem::take(&mut unseen[first]) {
            continue;
        }
        let (mut island, mut done) = (vec![first], 0);
        while let Some(&here) = island.get(done) {
            let around = moves.iter().filter_map(|&way| grid.neighbour(here, way));
            island.extend(around.filter(|&next| std::mem::take(&mut unseen[next])));
            done += 1;
        }
        all.push(island);
    }
    all
}

/// The ways from the first island to each cell of water.
fn offshore(grid: &Grid, tracer: &mut dyn Tracer) -> Paths {
    spread(grid, &islands(grid, FOUR)[0], |cell| grid[cell] == WATER, FOUR, tracer)
}

/// The water that a shortest bridge fills.
fn bridge(grid: &Grid, paths: &Paths) -> Vec<Cell> {
    let far_shore =
        islands(grid, FOUR).swap_remove(1).into_iter().flat_map(|it| grid.neighbours(it));
    let landing = far_shore.filter_map(|cell| Some((paths.costs[cell]?, cell))).min();
    let path = landing.and_then(|(_, cell)| paths.to(cell));
    path.expect("only water lies between the two islands").split_off(1)
}

fn shortest(grid: &Grid) -> Cost {
    bridge(grid, &offshore(grid, &mut ())).len() as Cost
}

fn working(grid: &Grid) -> Working {
    let paths = offshore(grid, &mut ());
    let bridge = bridge(grid, &paths);
    let reason = format!(
        "One island is marked 0, and the water holds its steps from there. The nearest water that touches the other island is {}, so the bridge fills {}.",
        bridge[bridge.len() - 1],
        counted(bridge.len() as Cost, "cell")
    );
    explained("distances", paths.costs, bridge, reason)
}

fn violation(grid: &Grid) -> Option<Violation> {
    let all = islands(grid, FOUR);
    let cause = format!(
        "the grid has {}, but this problem's grids have exactly two; add or remove land",
        counted(all.len() as Cost, "island")
    );
    (all.len() != 2).then(|| Violation { cell: all.get(2).map(|third| third[0]), cause })
}

fn repair(grid: &mut Grid) {
    for corner in [grid.size().bottom_right(), Cell::TOP_LEFT] {
        if islands(grid, FOUR).len() < 2 {
            let is_clear = |&at: &Cell| grid.neighbours(at).chain([at]).all(|it| grid[it] == WATER);
            let islet = grid.cells().find(is_clear).unwrap_or(corner);
            grid.neighbours(islet).for_each(|next| grid[next] = WATER);
            grid[islet] = LAND;
        }
    }
    let mut all = islands(grid, FOUR);
    all.sort_by_key(|island| Reverse(island.len()));
    all.into_iter().skip(2).flatten().for_each(|cell| grid[cell] = WATER);
}

/// The islands of a random grid nearly always lie one cell apart, so most are drawn further off.
fn vary(grid: &mut Grid, shape: Shape, sampler: &mut Sampler) {
    if shape == Shape::Constant || sampler.chance(20) {
        return;
    }
    let size = grid.size();
    // Only a first island that curls under the second has to be left upwards.
    if size.rows > 3 && sampler.chance(15) {
        let (side, last) = (sampler.pick(&[0, size.cols - 1]), size.rows - 1);
        let gap = sampler.count(1..=last - 2);
        let islet = Cell::new(last - gap - 1, sampler.count(gap + 2..=last).abs_diff(side));
        *grid = Grid::from_fn(size, |at| (at.col == side || at.row == last || at == islet).into());
        return;
    }
    *grid = Grid::filled(size, WATER);
    let gap = sampler.value(1..=size.rows as Cost);
    for _ in 0..2 {
        let away = spread(grid, &holding(grid, LAND), |_| true, FOUR, &mut ()).costs;
        let furthest = away.values().iter().flatten().max().copied();
        let is_clear = |&cell: &Cell| away[cell] >= furthest.map(|most| most.min(gap + 1));
        let mut here = sampler.pick(&Vec::from_iter(size.cells().filter(is_clear)));
        for _ in 0..sampler.pick(&[2, size.rows, 2 * size.rows, size.area() / 2]) {
            grid[here] = LAND;
            here = size.neighbour(here, sampler.pick(FOUR)).filter(is_clear).unwrap_or(here);
        }
    }
}

/// One island of each is small enough that comparing every pair of cells is quick.
fn largest(_: &mut Sampler) -> Vec<Grid> {
    let size = Size::new(100, 100);
    let winding = serpentine(size, LAND, WATER);
    let drawn = |is_land: &dyn Fn(Cell) -> bool| Grid::from_fn(size, |at| is_land(at).into());
    vec![
        drawn(&|at| at.row.abs_diff(at.col) == 99),
        drawn(&|at| at.row.max(at.col) < 25 || at.row.min(at.col) >= 80),
        drawn(&|at| at.row < 59 && winding[at] == LAND || at == size.bottom_right()),
        drawn(&|at| at.row + at.col != 197),
    ]
}

/// The water between `from` and the nearest land outside `own`.
fn crossing(grid: &Grid, from: &[Cell], own: &[Cell], moves: &[Direction]) -> Claim {
    let mut other = grid.clone();
    own.iter().for_each(|&cell| other[cell] = WATER);
    let costs = spread(grid, from, |_| true, moves, &mut ()).costs;
    let nearest = holding(&other, LAND).into_iter().filter_map(|cell| costs[cell]).min();
    nearest.map_or(Claim::Unreached, |steps| Claim::of(steps - 1))
}

/// The usual method, which marks an island with one set of moves and leaves it with another.
fn two_searches(grid: &Grid, marking: &[Direction], leaving: &[Direction]) -> Claim {
    let first = &islands(grid, marking)[0];
    crossing(grid, first, first, leaving)
}

fn models() -> Vec<Model> {
    let both = |grid: &Grid, moves: &[_]| two_searches(grid, moves, moves);
    let from_one_cell = |grid: &Grid| {
        let first = &islands(grid, FOUR)[0];
        crossing(grid, &first[..1], first, FOUR)
    };
    let mut all = vec![
        model(CountsMoves, |grid| Claim::of(shortest(grid) + 1)),
        model(SingleSource, from_one_cell),
        model(SingleSource, round_its_island).detailed("cannot cross the rest of its island"),
        model(RowAndColumn, straight),
        model(ExtraDirection, |grid| two_searches(grid, FOUR, &Direction::EIGHT))
            .detailed("builds the bridge diagonally"),
        with_diagonals(both),
    ];
    all.extend(without_each(&[Left, Right], both));
    all.extend(without_each(&[Up], |grid: &Grid, moves: &[_]| two_searches(grid, FOUR, moves)));
    all
}

fn round_its_island(grid: &Grid) -> Claim {
    let all = islands(grid, FOUR);
    let costs = spread(grid, &all[0][..1], |cell| grid[cell] == WATER, FOUR, &mut ()).costs;
    let far_shore = all[1].iter().flat_map(|&cell| grid.neighbours(cell));
    far_shore.filter_map(|cell| costs[cell]).min().map_or(Claim::Unreached, Claim::of)
}

fn straight(grid: &Grid) -> Claim {
    let all = islands(grid, FOUR);
    let mut is_far = grid.map(|_| false);
    all[1].iter().for_each(|&cell| is_far[cell] = true);
    let look = |from: Cell, way: Direction| {
        let line = successors(grid.neighbour(from, way), |&at| grid.neighbour(at, way));
        let (water, shore) = (0..).zip(line).find(|&(_, at)| grid[at] == LAND)?;
        is_far[shore].then_some(water)
    };
    let spans = all[0].iter().flat_map(|&from| FOUR.iter().filter_map(move |&way| look(from, way)));
    spans.min().map_or(Claim::Unreached, |water: Cost| Claim::of(water))
}
