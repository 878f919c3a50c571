//! 994: the minutes until rot, spreading from every rotten orange at once, has reached them all.

use itertools::Itertools;

use crate::grid::{Cell, Cost, Direction, Grid, Matrix, Route, Sampler, Size, Table};
use crate::problems::models::flawed_search::{Close, CostSource, FrontierKind, Search};
use crate::problems::models::{Claim, Model, Prediction, WrongRule};
use crate::problems::{Bounds, MistakeId, PathProblem, Problem, Task, shapes};
use crate::search::{Algorithm, Entry, Event, Rule, Tracer, search};

pub struct Oranges;

const EMPTY: i64 = 0;
const FRESH: i64 = 1;
const ROTTEN: i64 = 2;

impl Rule for Oranges {
    /// Every orange that is already rotten is a source, at minute 0.
    fn starts(&self, grid: &Grid) -> Vec<Entry> {
        let rotten = grid.cells().filter(|&cell| grid[cell] == ROTTEN);
        rotten.map(|cell| Entry { cost: 0, cell }).collect()
    }

    /// Rot takes a minute to pass to a fresh orange, and cannot cross an empty cell.
    fn step(&self, grid: &Grid, from: Entry, _direction: Direction, to: Cell) -> Option<Cost> {
        (grid[to] == FRESH).then_some(from.cost + 1)
    }
}

impl Problem for Oranges {
    fn task(&self) -> Task {
        Task::new("994", "orangesRotting", "grid", Bounds::new(1..=10, EMPTY..=ROTTEN))
    }

    fn plant(&self, size: Size, route: &Route, sampler: &mut Sampler) -> Grid {
        let background = sampler.pick(&[EMPTY..=EMPTY, EMPTY..=FRESH].each_ref()).clone();
        let mut grid = shapes::corridor(size, route, FRESH..=FRESH, background, sampler);
        for _ in 0..sampler.pick(&[1, 1, 1, 2, 2, 3]) {
            let anywhere = sampler.pick(route);
            grid[sampler.pick(&[Cell::TOP_LEFT, size.bottom_right(), anywhere])] = ROTTEN;
        }
        // One stranded orange makes the answer -1, whatever happens to the rest.
        if sampler.chance(80) {
            let minutes = self.solve(&grid).costs;
            grid = Grid::from_fn(size, |cell| minutes[cell].map_or(EMPTY, |_| grid[cell]));
        }
        grid
    }
}

impl PathProblem for Oranges {
    fn algorithms(&self) -> &'static [Algorithm] {
        &[Algorithm::Queue, Algorithm::Heap]
    }

    fn goal(&self, _size: Size) -> Option<Cell> {
        None
    }

    /// The minute at which the last fresh orange rots, or -1 if one never does.
    fn answer(&self, grid: &Grid, minutes: &Matrix) -> Cost {
        let mut fresh = grid.cells().filter(|&cell| grid[cell] == FRESH);
        fresh.try_fold(0, |latest, cell| Some(minutes[cell]?.max(latest))).unwrap_or(-1)
    }

    fn describe_answer(&self) -> Option<&'static str> {
        Some(
            "Each cost is the minute at which that orange rots. The answer is the latest of them, 0 if there is none, or -1 if one stays fresh.",
        )
    }

    fn describe_step(&self, _grid: &Grid, _from: Entry, direction: Direction, _to: Cell) -> String {
        format!("the rot takes one more minute to spread {direction}")
    }

    fn models(&'static self) -> Vec<Vec<Model>> {
        let (queue, rule) = (Search::with(FrontierKind::Queue), WrongRule::of(self));
        let diagonal = queue.model(MistakeId::ExtraDirection, &rule, &Direction::EIGHT);
        let in_place = |pulls| {
            Model::new(MistakeId::SameMinute, move |grid, tracer| {
                sweep_in_place(grid, pulls, tracer)
            })
        };
        vec![
            single_source(),
            extra_minute(),
            ignores_fresh(),
            depth_first(),
            vec![diagonal, in_place(false), in_place(true)],
        ]
    }

    /// Plays the minutes out, each on a new copy of the box.
    #[cfg(test)]
    fn naive(&self, grid: &[Vec<i64>]) -> crate::problems::tests::NaiveSolution {
        use crate::problems::tests::{beside, places};
        let mut now = grid.to_vec();
        let mut rotted = vec![vec![None; grid[0].len()]; grid.len()];
        let mut minute = 0;
        loop {
            let mut next = now.clone();
            for (row, col) in places(grid) {
                if now[row][col] == 2 {
                    rotted[row][col].get_or_insert(minute);
                } else if now[row][col] == 1
                    && beside(grid, (row, col)).any(|(r, c)| now[r][c] == 2)
                {
                    next[row][col] = 2;
                }
            }
            if next == now {
                return (if now.concat().contains(&1) { -1 } else { minute }, rotted);
            }
            (now, minute) = (next, minute + 1);
        }
    }
}

/// A recursion that gives each orange the depth at which it first comes to it.
fn depth_first() -> Vec<Model> {
    let (close, cost_source) = (Close::FirstPopWins, CostSource::AnyEntry);
    let recursion = Search { close, cost_source, ..Search::with(FrontierKind::Stack) };
    let model = |order: Vec<Direction>| {
        recursion.model(MistakeId::DepthFirst, &WrongRule::of(&Oranges), &order).in_order(&order)
    };
    Direction::FOUR.into_iter().permutations(4).map(model).collect()
}

fn single_source() -> Vec<Model> {
    let first =
        WrongRule::of(&Oranges).starting(|grid| Oranges.starts(grid).into_iter().take(1).collect());
    let last =
        WrongRule::of(&Oranges).starting(|grid| Oranges.starts(grid).pop().into_iter().collect());
    let mut models = Vec::new();
    for (rule, which) in [(first, "first"), (last, "last")] {
        let through_rotten =
            rule.clone().stepping(|grid, from, _, to| (grid[to] != EMPTY).then_some(from.cost + 1));
        models.extend([rule, through_rotten].map(|rule| {
            Search::with(FrontierKind::Queue)
                .model(MistakeId::SingleSource, &rule, &Direction::FOUR)
                .detailed(format!("spreads only from the {which} rotten orange"))
        }));
    }
    let in_turn = Model::new(MistakeId::SingleSource, one_source_at_a_time);
    models.push(in_turn.detailed("lets each rotten orange finish before the next begins"));
    models
}

fn one_source_at_a_time(grid: &Grid, tracer: &mut dyn Tracer) -> Prediction {
    let mut minutes: Matrix = Table::filled(grid.size(), None);
    for source in Oranges.starts(grid) {
        let left = Grid::from_fn(grid.size(), |cell| match grid[cell] {
            FRESH if minutes[cell].is_none() => FRESH,
            _ if cell == source.cell => ROTTEN,
            _ => EMPTY,
        });
        let spread = search(&left, &Oranges, Algorithm::Queue, &Direction::FOUR, tracer).costs;
        minutes = Table::from_fn(grid.size(), |cell| minutes[cell].or(spread[cell]));
    }
    Oranges.prediction(grid, minutes)
}

/// A right search, whose result is then misreported.
fn misreport(mistake: MistakeId, report: fn(&Grid, &Matrix) -> Cost) -> Model {
    let method = move |grid: &Grid, tracer: &mut dyn Tracer| {
        let minutes = search(grid, &Oranges, Algorithm::Queue, &Direction::FOUR, tracer).costs;
        Prediction { claim: Claim::of(report(grid, &minutes)), matrix: Some(minutes) }
    };
    Model { algorithm: Some(Algorithm::Queue), ..Model::new(mistake, method) }
}

/// The forms differ in what they make of a box in which nothing is left to rot.
fn extra_minute() -> Vec<Model> {
    fn late(grid: &Grid, minutes: &Matrix, counts_a_round: bool) -> Cost {
        let answer = Oranges.answer(grid, minutes);
        answer + Cost::from(answer >= 0 && counts_a_round)
    }
    let reports: [fn(&Grid, &Matrix) -> Cost; 3] = [
        |grid, minutes| late(grid, minutes, grid.values().contains(&ROTTEN)),
        |grid, minutes| late(grid, minutes, grid.values().contains(&FRESH)),
        |grid, minutes| late(grid, minutes, true),
    ];
    reports.map(|report| misreport(MistakeId::ExtraMinute, report)).into()
}

/// The forms differ in what they make of a box with no rotten orange: rounds less one is -1 there.
fn ignores_fresh() -> Vec<Model> {
    fn latest(minutes: &Matrix) -> Option<Cost> {
        minutes.values().iter().flatten().copied().max()
    }
    let reports: [fn(&Grid, &Matrix) -> Cost; 3] = [
        |_, minutes| latest(minutes).unwrap_or(0),
        |_, minutes| latest(minutes).unwrap_or(-1),
        |grid, minutes| latest(minutes).unwrap_or(Oranges.answer(grid, minutes)),
    ];
    reports.map(|report| misreport(MistakeId::IgnoresFresh, report)).into()
}

/// One sweep a minute, in which an orange that has only just rotted already counts as rotten. Each
/// fresh orange looks for a rotten neighbour if it `pulls`; otherwise each rotten one spoils its own.
fn sweep_in_place(grid: &Grid, pulls: bool, tracer: &mut dyn Tracer) -> Prediction {
    let mut minutes: Matrix = grid.map(|&value| (value == ROTTEN).then_some(0));
    for entry in Oranges.starts(grid) {
        tracer.note(Event::Improve { entry, from: None, old: None });
    }
    for minute in 1.. {
        let mut changed = false;
        for cell in grid.cells() {
            for other in Direction::FOUR.into_iter().filter_map(|way| grid.neighbour(cell, way)) {
                let (from, to) = if pulls { (other, cell) } else { (cell, other) };
                if let (Some(cost), None, FRESH) = (minutes[from], minutes[to], grid[to]) {
                    (minutes[to], changed) = (Some(minute), true);
                    tracer.note(Event::Pop { entry: Entry { cost, cell: from } });
                    let entry = Entry { cost: minute, cell: to };
                    tracer.note(Event::Improve { entry, from: Some(from), old: None });
                }
            }
        }
        if !changed {
            break;
        }
    }
    Oranges.prediction(grid, minutes)
}
