//! Keeping the wait short when a solution is slow: which case to run next, and which to skip.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use super::runner::{Fault, Runner, Witness};
use crate::grid::Size;
use crate::judge::suite::{Case, Cases, Origin, plainest};

/// Of the solution's own time. Past the first, a suite that looks set to be long takes its largest
/// cases next. Those may last until the second, and the rest until the third.
const PATIENCE: Duration = Duration::from_millis(2500);
const FOR_SCALE: Duration = Duration::from_secs(14);
const FOR_ALL: Duration = Duration::from_secs(18);

/// Hands out cases.
pub struct Pace<'a> {
    cases: Cases<'a>,
    total: usize,
    /// Once it has jumped ahead: the cases left, each with when it must be over.
    reordered: Option<VecDeque<(Case, Duration)>>,
    /// How many run at once; `None` when every case is run, in order.
    jobs: Option<u32>,
    done: usize,
    pub spent: Duration,
    /// The longest time that a case of so many cells has taken.
    times: BTreeMap<usize, Duration>,
    has_checked_growth: bool,
    pub skipped: Vec<Size>,
}

impl<'a> Pace<'a> {
    pub fn new(runner: &Runner, cases: Cases<'a>, total: usize) -> Pace<'a> {
        let jobs = if runner.shares_a_process() { 1 } else { runner.options.jobs as u32 };
        let jobs = runner.options.is_paced.then_some(jobs);
        let (reordered, done, spent, times, has_checked_growth, skipped) = Default::default();
        Pace { cases, total, reordered, jobs, done, spent, times, has_checked_growth, skipped }
    }

    /// The next case, with how many came before it.
    pub fn next(&mut self) -> Option<(usize, anyhow::Result<Case>)> {
        if self.reordered.is_none() && self.looks_long() {
            let rest = self.cases.by_ref().collect::<anyhow::Result<_>>();
            match rest {
                Ok(rest) => self.reordered = Some(scale_first(rest)),
                Err(error) => return Some((self.done, Err(error))),
            }
        }
        let case = loop {
            let Some(left) = &mut self.reordered else { break self.cases.next()? };
            let (case, by) = left.pop_front()?;
            let expected =
                self.times.range(..=case.grid.size().area()).map(|(_, &time)| time).max();
            if self.spent + expected.unwrap_or_default() <= by {
                break Ok(case);
            } else if by < FOR_ALL {
                left.push_back((case, FOR_ALL));
            } else {
                self.skipped.push(case.grid.size());
            }
        };
        self.done += 1;
        Some((self.done - 1, case))
    }

    pub fn record(&mut self, cells: usize, time: Duration) {
        self.spent += time / self.jobs.unwrap_or(1);
        self.times.entry(cells).and_modify(|known| *known = time.max(*known)).or_insert(time);
    }

    fn slowest(&self) -> Duration {
        self.times.values().copied().max().unwrap_or_default()
    }

    fn looks_long(&self) -> bool {
        let fastest = self.times.values().copied().min().unwrap_or_default();
        let is_steep = self.slowest() > (fastest * 20).max(Duration::from_millis(100));
        let at_this_rate = self.spent.mul_f64(self.total as f64 / self.done.max(1) as f64);
        self.jobs.is_some()
            && self.spent > PATIENCE
            && (is_steep || at_this_rate > FOR_ALL || self.spent > FOR_SCALE)
    }

    /// True once, before the first large case, if some case has been slow enough to matter.
    /// An exported suite is not paced, but must catch what the suite itself does.
    pub fn should_check_growth(&mut self, runner: &Runner, origin: &Origin, next: Size) -> bool {
        let is_wanted =
            self.jobs.is_some() || (runner.options.time_limit.is_none() && origin.is_exported());
        let is_large = 2 * next.area() >= runner.problem.bounds().largest().area();
        (is_wanted && is_large && self.slowest() >= runner.time_limit / 200)
            && !std::mem::replace(&mut self.has_checked_growth, true)
    }
}

/// Puts first the cases that catch faults of scale: the most cells, answer, rows and columns.
fn scale_first(mut cases: Vec<Case>) -> VecDeque<(Case, Duration)> {
    type Key = fn(Size, i64) -> (i64, i64);
    let measures: [Key; 5] = [
        |size, answer| (size.area() as i64, answer),
        |size, answer| (answer, -(size.area() as i64)),
        |size, _| (size.rows as i64, -(size.cols.abs_diff(3) as i64)),
        |size, _| (size.cols as i64, -(size.rows.abs_diff(3) as i64)),
        |size, _| (size.area() as i64, 0),
    ];
    let mut first = VecDeque::new();
    for measure in measures {
        let timed = (0..cases.len()).filter(|&place| cases[place].timed);
        let most =
            timed.max_by_key(|&place| measure(cases[place].grid.size(), cases[place].expected));
        first.extend(most.map(|place| (cases.remove(place), FOR_SCALE)));
    }
    first.extend(cases.into_iter().map(|case| (case, FOR_ALL)));
    first
}

/// Finds a quadratic method, which may finish one large grid in time but could never finish a suite.
///
/// On the plainest grid of the largest size it takes over a third of the limit, and over ten times
/// as long as on a quarter of the cells. A right search, however slow its language, takes four.
pub fn grows_too_fast(runner: &Runner) -> anyhow::Result<Option<Witness>> {
    let (problem, allowed) = (runner.problem, runner.time_limit / 3);
    // A reference may itself be quadratic, and then so may a solution.
    if problem.paths().is_none() {
        return Ok(None);
    }
    let Size { rows, cols } = problem.bounds().largest();
    let run = |size, limit| {
        let grid = plainest(problem, size);
        let (fault, reply) = runner.within(limit).run(&grid, false)?;
        let (expected, elapsed) = (problem.expected(&grid)?, reply.elapsed);
        let witness = Witness::new(grid, expected, Fault::TimeLimit, reply);
        anyhow::Ok((elapsed, (fault == Some(Fault::TimeLimit)).then_some(witness)))
    };
    Ok(match run(Size::new(rows / 2, cols / 2), allowed)? {
        (quarter, None) if quarter * 20 >= allowed => {
            run(Size::new(rows, cols), allowed.max(quarter * 10))?.1
        }
        (_, witness) => witness,
    })
}
