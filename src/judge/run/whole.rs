//! Running a whole suite: the chosen cases, then as many random grids as fit, and in C and C++ a
//! second look with the sanitisers.

use std::sync::mpsc;
use std::time::Duration;

use super::cases::{Failed, Pass, SuiteRun, run_suite};
use super::observation::Fault;
use super::runner::{Runner, Terms};
use crate::judge::suite::{Case, Origin, RANDOM_CASES, holding, random_grids};
use crate::process::{Deadline, parallel};
use crate::text::numbers_in;

const RANDOM_TIME: Duration = Duration::from_millis(1200);
const SANITISED_TIME: Duration = Duration::from_millis(700);
/// The last few may be what left a solution in the state that it failed in.
const KEPT_RANDOM: usize = 60;

/// As [`run_suite`], in a fresh process.
pub fn run_whole(
    runner: &Runner,
    Terms { entry, suite, options }: Terms,
    patient: bool,
    on_pass: &(dyn Fn(Option<Duration>) + Sync),
) -> anyhow::Result<(SuiteRun, Vec<Pass>, Option<Failed>)> {
    runner.solver.restart();
    let (mut run, mut passed, failed) =
        run_suite(runner, suite.cases(entry, options.seed), suite.len(), patient, on_pass)?;
    if failed.is_some() || !suite.goes_on {
        return Ok((run, passed, failed));
    }
    let ((sender, receiver), deadline) = (mpsc::sync_channel(64), Deadline::after(RANDOM_TIME));
    let (problem, seed) = (entry.problem, options.seed);
    let constants = runner.solver.source().map_or(Vec::new(), |it| numbers_in(it.launch.kept()));
    let make = move || {
        let own = holding(problem, constants, seed).into_iter();
        let grids = own.chain(random_grids(problem, seed)).take(RANDOM_CASES);
        grids
            .map(|grid| Case::new(problem, Origin::Random, grid))
            .try_for_each(|it| sender.send(it).ok())
    };
    let in_time = Box::new(receiver.into_iter().take_while(move |_| !deadline.is_past()));
    let answer = || run_suite(runner, in_time, 0, patient, &|_| {});
    let (random, mut more, failed) = parallel::beside(make, answer).1?;
    run.random_cases = random.cases;
    if failed.is_some() {
        passed.extend(more.drain(more.len().saturating_sub(KEPT_RANDOM)..));
    }
    Ok((run, passed, failed))
}

/// Whether a class that has passed the suite did so by luck. The runner's solver has the sanitisers,
/// and meets the chosen cases for as long as there is time.
pub fn misuses_memory(runner: &Runner, Terms { entry, suite, options }: Terms) -> bool {
    let (options, deadline) = (&options.for_sanitisers(), Deadline::after(SANITISED_TIME));
    let runner = Runner { options, ..runner.within(SANITISED_TIME) };
    let cases = suite.cases(entry, options.seed).take_while(move |_| !deadline.is_past());
    let failed = run_suite(&runner, Box::new(cases), 0, false, &|_| {}).ok().and_then(|it| it.2);
    // Such a build is slower and has larger frames, so only what it finds itself counts.
    failed.is_some_and(|(_, it)| it.fault == Fault::Crash && it.reply.has_cause)
}
