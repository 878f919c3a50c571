//! Each twist's answers, against a slow solver that is written from its statement.

use serde::Deserialize;

use crate::sandbox::Sandbox;

type Grid = Vec<Vec<i64>>;
type Cell = (usize, usize);

#[derive(Deserialize)]
struct Case {
    grid: Grid,
    answer: i64,
}

/// Two cells that share a side, with their values, and the way from one to the other.
struct Move {
    from: Cell,
    to: Cell,
    here: i64,
    there: i64,
    /// Quarter turns clockwise from up.
    heading: i64,
}

fn moves(grid: &Grid) -> Vec<Move> {
    let mut moves = Vec::new();
    for (row, values) in grid.iter().enumerate() {
        for (col, &here) in values.iter().enumerate() {
            let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
            for (heading, to) in (0..).zip([(up, col), (row, col + 1), (row + 1, col), (row, left)])
            {
                if let Some(&there) = grid.get(to.0).and_then(|values| values.get(to.1)) {
                    moves.push(Move { from: (row, col), to, here, there, heading });
                }
            }
        }
    }
    moves
}

impl Move {
    /// How many quarter turns the arrow underfoot is from this move.
    fn turns(&self) -> i64 {
        let arrow = (0..).zip([4, 1, 3, 2]).find(|&(_, code)| code == self.here).unwrap().0;
        (self.heading - arrow).rem_euclid(4).min((arrow - self.heading).rem_euclid(4))
    }

    fn gap(&self) -> i64 {
        self.here.max(self.there) - self.here.min(self.there)
    }
}

/// The least total of the prices on a path. A move with no price is forbidden.
fn least_total(grid: &Grid, price: impl Fn(&Move) -> Option<i64>) -> i64 {
    let moves = moves(grid);
    let mut best = vec![vec![None; grid[0].len()]; grid.len()];
    best[0][0] = Some(0);
    loop {
        let before = best.clone();
        for it in &moves {
            let offer = best[it.from.0][it.from.1].zip(price(it)).map(|(paid, more)| paid + more);
            best[it.to.0][it.to.1] = offer.into_iter().chain(best[it.to.0][it.to.1]).min();
        }
        if best == before {
            return best[grid.len() - 1][grid[0].len() - 1].unwrap_or(-1);
        }
    }
}

/// The least limit, of 0 and the sizes that occur, at which moves of at most that size will do.
fn least_limit(grid: &Grid, size: impl Fn(&Move) -> i64) -> i64 {
    let mut limits: Vec<_> = moves(grid).iter().map(&size).chain([0]).collect();
    limits.sort();
    limits.dedup();
    let will_do = |&limit: &i64| least_total(grid, |it| (size(it) <= limit).then_some(0)) == 0;
    limits.into_iter().find(will_do).unwrap()
}

/// Runs the clock over everywhere that someone who may stand still could be. A move takes one
/// tick, and `may_begin` says whether it can begin at a time.
fn earliest_arrival(grid: &Grid, may_begin: impl Fn(&Move, i64) -> bool) -> i64 {
    let moves = moves(grid);
    let mut reached = vec![vec![false; grid[0].len()]; grid.len()];
    reached[0][0] = true;
    let mut time = 0;
    while !reached[grid.len() - 1][grid[0].len() - 1] {
        let leads_on = |it: &&Move| reached[it.from.0][it.from.1] && !reached[it.to.0][it.to.1];
        let onward: Vec<_> = moves.iter().filter(leads_on).collect();
        while !onward.iter().any(|it| may_begin(it, time)) {
            time += 1;
        }
        for it in onward.iter().filter(|it| may_begin(it, time)) {
            reached[it.to.0][it.to.1] = true;
        }
        time += 1;
    }
    time
}

fn naive_answer(twist: &str, grid: &Grid) -> i64 {
    let minutes = |cell| if cell == 1 { 10 } else { 1 };
    match twist {
        "64-four-moves" => grid[0][0] + least_total(grid, |it| Some(it.there)),
        "1091-digging" => minutes(grid[0][0]) + least_total(grid, |it| Some(minutes(it.there))),
        // Both corners are empty, so as many tunnels end as begin.
        "2290-tunnels" => least_total(grid, |it| Some(it.gap())) / 2,
        "1368-half-turn" => least_total(grid, |it| Some(it.turns())),
        "1368-no-reversing" => least_total(grid, |it| Some(it.turns()).filter(|&turns| turns < 2)),
        "1368-right-and-down" => {
            least_total(grid, |it| (it.to > it.from).then(|| it.turns().min(1)))
        }
        "1631-free-descent" => {
            least_limit(grid, |it| if it.there > it.here { it.gap() } else { 0 })
        }
        "1631-total" => least_total(grid, |it| Some(it.gap())),
        "1631-steep-steps" => least_total(grid, |it| Some(i64::from(it.gap() >= 3))),
        "778-slow-swim" => earliest_arrival(grid, |it, time| it.here <= time && it.there <= time),
        "3341-instant-moves" => least_limit(grid, |it| it.there),
        "2577-standing-still" => earliest_arrival(grid, |it, time| it.there <= time + 1),
        _ => panic!("{twist} has no naive solver"),
    }
}

#[test]
fn every_twist_agrees_with_a_naive_solver() {
    let sandbox = Sandbox::new();
    let batches: [&[&str]; 4] = [
        &["--count", "400"],
        &["--count", "60", "--size", "12x12"],
        &["--count", "20", "--shape", "constant"],
        &["--count", "20", "--size", "2x2"],
    ];
    for twist in super::listed() {
        for batch in batches {
            let run = sandbox.run(&[&["gen", &twist, "--seed", "1", "--json"], batch].concat());
            let cases = Vec::<Case>::deserialize(&run.exits(0).json()["cases"]).unwrap();
            assert_eq!(cases.len().to_string(), batch[1]);
            for Case { grid, answer } in cases {
                assert_eq!(answer, naive_answer(&twist, &grid), "{twist} on {grid:?}");
            }
        }
    }
}
