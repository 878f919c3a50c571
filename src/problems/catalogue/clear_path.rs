//! 1091: the fewest cells on a clear path from corner to corner, diagonal moves allowed.

use itertools::Itertools;

use crate::grid::{Cell, Cost, Direction, Grid, Route, Sampler, Size};
use crate::problems::models::flawed_search::{Close, CostSource, FrontierKind, Search, Stop};
use crate::problems::models::sweep::{Sweeper, Visit};
use crate::problems::models::{Model, WrongRule, families, orders};
use crate::problems::{Bounds, MistakeId, PathProblem, Problem, Task, shapes};
use crate::search::{Algorithm, Entry, Rule, Tracer};

pub struct ClearPath;

const CLEAR: i64 = 0;
const BLOCKED: i64 = 1;

/// Cells are counted, not moves, so a path has length 1 before it goes anywhere.
const FIRST_CELL: Entry = Entry { cost: 1, cell: Cell::TOP_LEFT };

impl Rule for ClearPath {
    /// If the first cell is blocked there is no path at all.
    fn starts(&self, grid: &Grid) -> Vec<Entry> {
        if grid[Cell::TOP_LEFT] == CLEAR { vec![FIRST_CELL] } else { Vec::new() }
    }

    fn directions(&self) -> &'static [Direction] {
        &Direction::EIGHT
    }

    /// Only a clear cell may be entered, and each makes the path one longer.
    fn step(&self, grid: &Grid, from: Entry, _direction: Direction, to: Cell) -> Option<Cost> {
        (grid[to] == CLEAR).then_some(from.cost + 1)
    }
}

impl Problem for ClearPath {
    fn task(&self) -> Task {
        let bounds = Bounds { square: true, ..Bounds::new(1..=100, CLEAR..=BLOCKED) };
        Task::new("1091", "shortestPathBinaryMatrix", "grid", bounds)
    }

    fn gates(&self, size: Size) -> Vec<Cell> {
        vec![Cell::TOP_LEFT, size.bottom_right()]
    }

    fn plant(&self, size: Size, route: &Route, sampler: &mut Sampler) -> Grid {
        let mut grid = shapes::corridor(size, route, CLEAR..=CLEAR, BLOCKED..=BLOCKED, sampler);
        // With the corner of a bend blocked, only a diagonal move gets round it.
        let share = sampler.pick(&[0, 50, 100]);
        for bend in route.windows(3) {
            let can_be_cut = grid[bend[0]] == CLEAR && bend[0].direction_to(bend[2]).is_some();
            if can_be_cut && sampler.chance(share) {
                grid[bend[1]] = BLOCKED;
            }
        }
        if sampler.chance(20) {
            let anywhere = sampler.pick(route);
            grid[sampler.pick(&[Cell::TOP_LEFT, size.bottom_right(), anywhere])] = BLOCKED;
        }
        grid
    }
}

impl PathProblem for ClearPath {
    fn algorithms(&self) -> &'static [Algorithm] {
        &[Algorithm::Queue, Algorithm::Heap]
    }

    /// A longer way runs ahead and doubles back, so a search that favours cells near the goal, and
    /// closes a cell when it pushes it, takes that way. The second is for one that favours them less.
    fn borderline_grids(&self) -> Vec<Grid> {
        let both_ways = |drawn: &str| {
            let rows = drawn.split(' ').collect_vec();
            let at = |row: usize, col: usize| i64::from(rows[row].as_bytes()[col] - b'0');
            let size = Size::new(rows.len(), rows.len());
            [
                Grid::from_fn(size, |it| at(it.row, it.col)),
                Grid::from_fn(size, |it| at(it.col, it.row)),
            ]
        };
        let drawn = [
            "0111111 0100101 1011010 1101010 1110110 1111110 1111110",
            "01111111 01011111 10101111 01101111 10011111 11100011 11101101 11110010",
        ];
        drawn.into_iter().flat_map(both_ways).collect()
    }

    fn describe_step(&self, _grid: &Grid, _from: Entry, direction: Direction, _to: Cell) -> String {
        format!("moving {direction} adds one more cell")
    }

    fn models(&'static self) -> Vec<Vec<Model>> {
        let starting =
            |mistake, starts| families::misread(mistake, WrongRule::of(self).starting(starts));
        let straight = Search::with(FrontierKind::Queue)
            .model(MistakeId::MissingDirection, &WrongRule::of(self), &Direction::FOUR)
            .detailed("never moves diagonally");
        vec![
            vec![straight],
            families::missing_direction(self),
            vec![
                starting(MistakeId::BlockedStart, |_| vec![FIRST_CELL]),
                // Checking the goal checks the start too, when they are one cell.
                starting(MistakeId::BlockedStart, |grid| match grid.size().area() {
                    1 => ClearPath.starts(grid),
                    _ => vec![FIRST_CELL],
                }),
                starting(MistakeId::CountsMoves, from_zero),
                // A single cell is often a case of its own.
                starting(MistakeId::CountsMoves, |grid| match grid.size().area() {
                    1 => ClearPath.starts(grid),
                    _ => from_zero(grid),
                }),
            ],
            two_loops(),
            depth_first(),
        ]
    }

    #[cfg(test)]
    fn naive(&self, grid: &[Vec<i64>]) -> crate::problems::tests::NaiveSolution {
        let moves: Vec<(i32, i32)> = (0..9).map(|index| (index / 3 - 1, index % 3 - 1)).collect();
        let starts: &[_] = if grid[0][0] == 1 { &[] } else { &[(1, 0, 0)] };
        crate::problems::tests::relax_until_stable(grid, starts, &moves, |cells, _, (row, col)| {
            if grid[row][col] == 1 { None } else { Some(cells + 1) }
        })
    }
}

fn from_zero(grid: &Grid) -> Vec<Entry> {
    ClearPath.starts(grid).into_iter().map(|start| Entry { cost: 0, ..start }).collect()
}

/// The usual table looks only above, to the left and between the two; a fuller one looks all round.
fn two_loops() -> Vec<Model> {
    use Direction::*;
    let usual = Model::new(MistakeId::TwoLoops, |grid, tracer| {
        let mut sweeper = Sweeper::new(grid, &ClearPath, tracer);
        sweeper.sweep(grid.cells(), Visit::Push(&[Right, Down, DownRight]), tracer);
        ClearPath.prediction(grid, sweeper.costs)
    });
    [usual].into_iter().chain(families::two_loops(&ClearPath)).collect()
}

fn depth_first() -> Vec<Model> {
    let stack = Search {
        close: Close::OnPush,
        stop: Stop::GoalPopped,
        ..Search::with(FrontierKind::Stack)
    };
    // Recursion visits cells as a stack does that marks them when popped, in the opposite order.
    let recursion =
        Search { close: Close::FirstPopWins, cost_source: CostSource::AnyEntry, ..stack };
    let rule = WrongRule::of(&ClearPath);
    let mut models = Vec::new();
    for order in listings() {
        let forms = [
            stack.model(MistakeId::DepthFirst, &rule, &order),
            recursion.model(MistakeId::DepthFirst, &rule, &order),
            best_arrival(recursion, &order),
        ];
        models.extend(forms.map(|model| model.in_order(&order)));
    }
    models
}

/// Recursion that never unmarks a cell, but goes on after the goal and keeps its best arrival there.
fn best_arrival(recursion: Search, order: &[Direction]) -> Model {
    let short_of_goal = WrongRule::of(&ClearPath).stepping(|grid, from, direction, to| {
        ClearPath.step(grid, from, direction, to).filter(|_| to != grid.size().bottom_right())
    });
    let wander = recursion.model(MistakeId::DepthFirst, &short_of_goal, order);
    Model::new(MistakeId::DepthFirst, move |grid: &Grid, tracer: &mut dyn Tracer| {
        let attempt = wander.trace(grid, tracer);
        let Some(mut costs) = attempt.matrix else { return attempt };
        let goal = grid.size().bottom_right();
        let arrivals = Direction::EIGHT.into_iter().filter_map(|direction| {
            let cell = grid.neighbour(goal, direction.opposite())?;
            ClearPath.step(grid, Entry { cost: costs[cell]?, cell }, direction, goal)
        });
        costs[goal] = arrivals.chain(costs[goal]).min();
        ClearPath.prediction(grid, costs)
    })
}

/// The usual orders of eight moves, those that list the straight ones and the diagonals apart, and
/// those that try the moves towards the goal first.
fn listings() -> Vec<Vec<Direction>> {
    use Direction::*;
    let mut listings = vec![vec![UpLeft, Left, DownLeft, Up, Down, UpRight, Right, DownRight]];
    let diagonals = [
        [DownRight, DownLeft, UpRight, UpLeft],
        [DownRight, UpRight, DownLeft, UpLeft],
        [DownRight, UpLeft, DownLeft, UpRight],
        [DownRight, UpLeft, UpRight, DownLeft],
        [UpLeft, UpRight, DownLeft, DownRight],
        [UpLeft, DownRight, UpRight, DownLeft],
    ];
    for straight in orders(&Direction::FOUR) {
        listings.extend(diagonals.map(|slanted| [&straight[..], &slanted].concat()));
    }
    let groups = [&[DownRight, Right, Down][..], &[UpRight, DownLeft], &[Up, Left], &[UpLeft]];
    let goal_first = groups.map(orders).into_iter().multi_cartesian_product();
    listings.extend(goal_first.map(|groups| groups.concat()));
    let both_ways = |order: Vec<Direction>| [order.iter().rev().copied().collect(), order];
    orders(&Direction::EIGHT).into_iter().chain(listings.into_iter().flat_map(both_ways)).collect()
}
