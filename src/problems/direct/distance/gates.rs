//! 286, Walls and Gates: each room's distance from the nearest gate, written in place.

use super::{Direct, Working, counted, explained, holding, model, nearest};
use super::{scatter, serpentine, spread, sprinkle};
use crate::grid::Direction::{self, Down, Left, Right, Up};
use crate::grid::{Answer, AnswerKind, Cell, Grid, Matrix, Sampler, Size, Violation};
use crate::problems::MistakeId::{ThroughWalls, TwoLoops};
use crate::problems::models::{Claim, Model};
use crate::problems::{Bounds, Shape, Task, shapes};

const WALL: i64 = -1;
const GATE: i64 = 0;
const ROOM: i64 = i32::MAX as i64;

pub fn problem() -> Direct {
    let bounds = Bounds { infinity: Some(ROOM), ..Bounds::new(1..=250, WALL..=ROOM) };
    let mut task =
        Task::new("286", "wallsAndGates", "rooms", bounds).returning(AnswerKind::InPlace);
    task.signature.other_method = Some("islandsAndTreasure");
    Direct {
        search: Some(nearest::search),
        models,
        largest,
        violation,
        repair: |grid| grid.table = grid.map(|&value| if value > GATE { ROOM } else { value }),
        // Repair makes a room of each positive value.
        palette: |_, sampler| WALL..=sampler.pick(&[1, 3, 6]),
        plant: |_, size, route, sampler| shapes::corridor(size, route, 1..=1, WALL..=WALL, sampler),
        vary,
        ..super::family(task, answer, working)
    }
}

fn answer(grid: &Grid) -> Answer {
    (&nearest::written(grid, &nearest::distances(grid, &Direction::FOUR, &mut ()))).into()
}

fn working(grid: &Grid) -> Working {
    let table = nearest::distances(grid, &Direction::FOUR, &mut ());
    let cut_off = grid.cells().find(|&cell| grid[cell] == ROOM && table[cell].is_none());
    let rule = "Each room holds its steps from the nearest gate, going round the walls.";
    let reason = match (nearest::furthest(&table), cut_off) {
        (None, None) => "There is no empty room, so nothing changes.".into(),
        (None, Some(_)) => "No room has a way to a gate, so nothing changes.".into(),
        (Some(_), Some(cell)) => {
            format!("{rule} No gate can be reached from {cell}, so it stays INF.")
        }
        (Some((cell, cost)), None) => {
            format!("{rule} No room is further than {cell}, at {}.", counted(cost, "step"))
        }
    };
    explained("distances", table, Vec::new(), reason)
}

fn violation(grid: &Grid) -> Option<Violation> {
    let cell = grid.cells().find(|&cell| ![WALL, GATE, ROOM].contains(&grid[cell]))?;
    let cause = format!(
        "cell {cell} is {}, but this problem's values are -1, 0 and INF ({ROOM}); correct it",
        grid[cell]
    );
    Some(Violation { cell: Some(cell), cause })
}

fn vary(grid: &mut Grid, shape: Shape, sampler: &mut Sampler) {
    if shape == Shape::Constant {
        return;
    }
    if sampler.chance(40) {
        scatter(grid, ROOM, WALL, sampler.pick(&[0, 10, 20, 30]), sampler);
    }
    sprinkle(grid, GATE, sampler.pick(&[0, 1, 1, 1, 2, 2, 2, 3, 4]), sampler);
}

/// None has a wide space with a gate in it, where a search from each gate that only ever lowers a
/// distance would be slow. LeetCode accepts such searches.
fn largest(sampler: &mut Sampler) -> Vec<Grid> {
    let size = Size::new(250, 250);
    let mut corridor = serpentine(size, ROOM, WALL);
    corridor[Cell::TOP_LEFT] = GATE;
    // Every one of these gates can reach the whole corridor, but only the first is nearer to any of it.
    let gated = Grid::from_fn(size, |cell| match corridor[cell] {
        WALL if cell.row >= 245 => GATE,
        other => other,
    });
    let mut closets = Grid::from_fn(size, |cell| match (cell.row % 6, cell.col % 6) {
        (5, _) | (_, 5) => WALL,
        _ => ROOM,
    });
    sprinkle(&mut closets, GATE, 4_000, sampler);
    let chequered = Grid::from_fn(size, |cell| [GATE, ROOM][(cell.row + cell.col) % 2]);
    vec![closets, chequered, corridor, gated]
}

fn claim(grid: &Grid, costs: &Matrix) -> Claim {
    Claim::of(&nearest::written(grid, costs))
}

fn models() -> Vec<Model> {
    let swept = |[forth, back]: [&'static [Direction]; 2]| {
        model(TwoLoops, move |grid| {
            let mut costs = nearest::sources(grid);
            nearest::sweep(grid, &mut costs, grid.cells(), forth);
            nearest::sweep(grid, &mut costs, grid.cells().rev(), back);
            claim(grid, &costs)
        })
    };
    let unhindered =
        |grid: &Grid| spread(grid, &holding(grid, GATE), |_| true, &Direction::FOUR, &mut ()).costs;
    let walls_kept = move |grid: &Grid| {
        let mut costs = unhindered(grid);
        holding(grid, WALL).into_iter().for_each(|wall| costs[wall] = None);
        claim(grid, &costs)
    };
    let mut all = vec![
        swept([&[Up, Left], &[Down, Right]]).detailed("sweeps once each way"),
        swept([&Direction::FOUR, &Direction::FOUR]).detailed("sweeps twice, looking all round"),
        swept([&Direction::FOUR, &[]]).detailed("sweeps once"),
        model(ThroughWalls, walls_kept),
        model(ThroughWalls, move |grid| claim(grid, &unhindered(grid)))
            .detailed("writes over them too"),
    ];
    all.extend(nearest::models(claim));
    all
}
