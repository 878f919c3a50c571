//! Pacing, on right solutions to 1631 whose time is only stated.

use std::time::Duration;

use crate::bank::Bank;
use crate::grid::{Format, Grid};
use crate::judge::{Depth, Judgement, Options, Report, Suite, Verdict, grade};
use crate::problems::{self, case_files::CaseNames};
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
    graded_on(Suite::standard(Suite::USUAL_CASES), seconds, is_paced)
}

fn graded_on(suite: Suite, seconds: fn(f64) -> f64, is_paced: bool) -> Report {
    let bank = Bank::load(None).unwrap();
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

#[test]
fn an_exported_suite_stops_a_quadratic_method_too_but_other_files_do_not() {
    let verdicts = |is_suite| {
        let (bank, folder) = (Bank::load(None).unwrap(), tempfile::tempdir().unwrap());
        let names = CaseNames { problem: "1631", seed: 1, is_suite, total: 100 };
        for (case, number) in Suite::standard(100).cases(bank.find("1631").unwrap(), 1).zip(1..) {
            let case = case.unwrap();
            let path = folder.path().join(names.stem(number, case.timed));
            std::fs::write(path.with_extension("in"), case.grid.to_text(Format::Plain)).unwrap();
            std::fs::write(path.with_extension("out"), case.expected.to_string()).unwrap();
        }
        let suite = Suite::folder(folder.path(), usize::MAX).unwrap();
        let methods: [fn(f64) -> f64; 2] = [|share| 3.0 * share, |share| 5.0 * share * share];
        methods.map(|method| graded_on(suite.clone(), method, false).verdict())
    };
    assert_eq!(verdicts(true), [Verdict::Accepted, Verdict::TimeLimit]);
    assert_eq!(verdicts(false), [Verdict::Accepted, Verdict::Accepted]);
}
