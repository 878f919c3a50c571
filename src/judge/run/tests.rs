//! Pacing, on right solutions to 1631 whose time is only stated.

use std::time::Duration;

use crate::bank::Bank;
use crate::grid::Grid;
use crate::judge::{Depth, Judgement, Options, Report, Suite, Verdict, grade};
use crate::problems;
use crate::solver::{Function, Interface, Outcome, Reply, Request, Solver};

/// Takes so many seconds, given the share of the largest grid's cells.
struct Slow(fn(f64) -> f64);

impl Solver for Slow {
    fn interface(&self) -> Interface<'_> {
        Interface::Function
    }

    fn run(&self, grid: &Grid, request: &Request) -> anyhow::Result<Reply> {
        let elapsed = Duration::from_secs_f64(self.0(grid.size().area() as f64 / 1e4).min(1e6));
        let answer = |grid: &Grid| match elapsed < request.time_limit {
            true => (Outcome::Answer(problems::find("1631").unwrap().true_answer(grid)), None),
            false => (Outcome::TimeLimit, None),
        };
        Ok(Reply { elapsed, ..Function(answer).run(grid, request)? })
    }

    fn default_time_limit(&self) -> Duration {
        Duration::from_secs(10)
    }

    fn least_time_limit(&self) -> Option<Duration> {
        Some(Duration::from_secs(1))
    }
}

fn graded(seconds: fn(f64) -> f64, is_paced: bool) -> Report {
    let (bank, suite) = (Bank::load(None).unwrap(), Suite::standard(Suite::USUAL_CASES));
    let options = Options {
        seed: 1,
        jobs: 1,
        time_limit: None,
        memory_limit: 1,
        check_matrix: false,
        is_paced,
    };
    grade(bank.find("1631").unwrap(), &Slow(seconds), &suite, &options, Depth::Quick, &|_| {})
        .unwrap()
}

#[test]
fn a_slow_linear_method_is_accepted_on_the_largest_grids_and_skips_others_only_if_paced() {
    let Judgement::Accepted(run, _) = graded(|share| 3.0 * share, true).judgement else { panic!() };
    assert!(!run.skipped.is_empty() && run.cases + run.skipped.len() == Suite::USUAL_CASES);
    assert!(run.spent < Duration::from_secs(20), "{:?}", run.spent);
    assert_eq!(run.largest_passed.unwrap().area(), 10_000);
    let Judgement::Accepted(run, _) = graded(|share| 3.0 * share, false).judgement else {
        panic!()
    };
    assert_eq!(run.cases, Suite::USUAL_CASES);
}

#[test]
fn a_quadratic_or_exponential_method_is_stopped_soon() {
    let methods: [fn(f64) -> f64; 2] =
        [|share| 5.0 * share * share, |share| (share * 3e3).exp() / 1e5];
    for method in methods {
        let report = graded(method, true);
        assert_eq!(report.verdict(), Verdict::TimeLimit);
        let Judgement::Failed(run, failure) = report.judgement else { panic!() };
        assert!(run.spent + failure.witness.reply.elapsed < Duration::from_secs(12));
    }
}
