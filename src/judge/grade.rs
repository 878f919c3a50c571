//! Grading a solution: the suite, then an explanation of its first failure.

use std::cell::LazyCell;
use std::time::Duration;

use anyhow::bail;

use super::count::Count;
use super::explain::Work;
use super::inspect::Inspector;
use super::investigate::Investigator;
use super::report::{Costs, Failure, Finding, Judgement, NotRecorded, Preview, Progress, Report};
use super::run::{Fault, Options, Runner, SuiteRun, Terms, misuses_memory, run_whole};
use super::shortcut::Shortcut;
use super::suite::{Origin, Suite};
use crate::bank::BankEntry;
use crate::grid::Grid;
use crate::process::{Deadline, parallel};
use crate::solver::{Interface, Obstacle, Solver};

/// For a paced run, leaving a few seconds for building the solution and the cases.
const LONGEST_WAIT: Duration = Duration::from_secs(24);
/// Someone who has waited long for a failure still wants it on a small grid.
const LEAST_TO_SHRINK: Duration = Duration::from_secs(10);

const BRIEF_COUNT: Duration = Duration::from_secs(3);
const PATIENT_COUNT: Duration = Duration::from_secs(8);

/// How far to go beyond the verdict, the witness and the name.
#[derive(Clone, Copy)]
pub enum Depth<'a> {
    Quick,
    /// To the solution's own costs on the witness, which give nothing else away.
    Costs,
    /// To the line and the edit, telling of each part of the report as it is settled.
    Line(&'a (dyn Fn(Preview) + Sync)),
    /// The same, with time to build a copy of a right solution and count its work.
    Patient,
    /// To the line and the edit of a failure that is wanted. A right solution costs nothing more.
    LineIf(&'a (dyn Fn(&Failure) -> bool + Sync)),
    /// To a recording of the witness, or else of this grid, which the solution gets right.
    Replay(&'a Grid),
}

/// One seed gives one report, at any number of jobs, unless the solution is slow.
pub fn grade(
    entry: &BankEntry,
    solver: &dyn Solver,
    suite: &Suite,
    options: &Options,
    depth: Depth,
    progress: &(dyn Fn(Progress) + Sync),
) -> anyhow::Result<Report> {
    let (terms, is_quick) = (Terms { entry, suite, options }, matches!(depth, Depth::Quick));
    let inspector = if is_quick { None } else { Inspector::new(terms, solver) };
    let (inspector, seed) = (inspector.as_ref(), options.seed);
    let shortcut = &Shortcut::new();
    let follow = |count: Option<&Count>| {
        let shape = count?.steep.filter(|_| suite.goes_on)?;
        let second = solver.source().map(|it| it.solver(it.launch.clone()))?;
        shortcut.follow(Runner::new(entry.problem, second.as_ref(), options), shape)
    };
    let report = || {
        let limit = match depth {
            Depth::Line(_) => Some(BRIEF_COUNT),
            Depth::Patient => Some(PATIENT_COUNT),
            _ => None,
        };
        let counted = LazyCell::new(|| {
            inspector
                .zip(limit)
                .map_or((Work::NotCounted, None), |(it, limit)| it.count_work(limit))
        });
        let catch_up = || _ = follow(counted.1);
        let (judgement, remarks) = judge(terms, solver, shortcut, &catch_up, progress)?;
        if let Some(sanitised) = exposing_build(terms, solver, &judgement) {
            inspector.inspect(|it| it.cancel());
            let options = &options.for_sanitisers();
            return grade(entry, sanitised.as_ref(), suite, options, depth, progress);
        }
        let (work, growth) = match judgement.failure() {
            None => (counted.0.clone(), counted.1.and_then(|it| it.growth.clone())),
            Some(_) => (Work::NotCounted, None),
        };
        let is_wanted =
            |failure: &Failure| !matches!(depth, Depth::LineIf(wants) if !wants(failure));
        let (judgement, replay) = match (judgement, inspector) {
            (Judgement::Failed(run, failure), Some(it)) if matches!(depth, Depth::Costs) => (
                Judgement::Failed(run, Box::new(it.with_own_costs(*failure))),
                Err(NotRecorded::NotTried),
            ),
            (Judgement::Failed(run, failure), Some(inspector)) if is_wanted(&failure) => {
                let show = |failure: &Failure, costs: Option<(&Costs, bool)>| {
                    if let Depth::Line(show) = depth {
                        show(Preview { seed, run: &run, failure, costs });
                    }
                };
                show(&failure, None);
                progress(Progress::Locating);
                let (failure, replay) = inspector.inspect(*failure, show);
                (Judgement::Failed(run, Box::new(failure)), replay)
            }
            (judgement, _) => (judgement, Err(NotRecorded::NotTried)),
        };
        let replay = match (inspector, depth, replay) {
            (Some(it), Depth::Replay(grid), Err(_)) => it.replay(judgement.failure(), grid),
            (.., replay) => replay,
        };
        Ok(Report { seed, judgement, remarks, work, growth, replay })
    };
    // The copy with probes is built and counted meanwhile, unless the solution's limit is by the wall clock.
    let early = inspector.filter(|_| {
        options.time_limit.is_none() && !matches!(depth, Depth::LineIf(_) | Depth::Costs)
    });
    let finish = || {
        let report = report();
        inspector.inspect(|it| it.cancel());
        report
    };
    parallel::beside(|| follow(early?.count().filter(|_| options.is_paced)), finish).1
}

/// The build with the sanitisers, if they find a misuse of memory in a class whose answers are right, or
/// wrong only now and then. LeetCode refuses such a class too.
fn exposing_build(
    terms: Terms,
    solver: &dyn Solver,
    judged: &Judgement,
) -> Option<Box<dyn Solver>> {
    let is_open = judged.failure().is_none_or(|it| it.finding.is_erratic())
        && matches!(solver.interface(), Interface::Class { .. });
    let sanitised = is_open.then(|| solver.sanitised())??;
    let runner = Runner::new(terms.entry.problem, sanitised.as_ref(), terms.options);
    misuses_memory(&runner, terms).then_some(sanitised)
}

/// From its answers alone, with any remarks. `catch_up` waits for the shortcut, once the suite has passed.
fn judge(
    terms: Terms,
    solver: &dyn Solver,
    shortcut: &Shortcut,
    catch_up: &dyn Fn(),
    progress: &(dyn Fn(Progress) + Sync),
) -> anyhow::Result<(Judgement, Vec<String>)> {
    let Terms { entry, suite, options } = terms;
    let (seed, runner) = (options.seed, &Runner::new(entry.problem, solver, options));
    let judge = |patient: bool| {
        progress(Progress::Started { cases: suite.len() });
        let on_pass = |left| progress(Progress::Passed { left });
        let shortcut = Some(shortcut).filter(|_| !patient);
        let racing = shortcut.map_or(*runner, |it| runner.in_job(&it.job));
        let ran = run_whole(&racing, terms, patient, &on_pass);
        if !patient && matches!(ran, Ok((.., None))) {
            catch_up();
        }
        let sooner = shortcut.and_then(Shortcut::finish).map(|it| (Origin::Generated, it));
        let (time_limit, memory_limit) = (runner.time_limit, options.memory_limit);
        let (run, passed, failed) = match ran {
            // The suite was stopped as it started a process.
            Err(_) if sooner.is_some() => (
                SuiteRun { cases: 1, time_limit, memory_limit, ..SuiteRun::default() },
                Vec::new(),
                None,
            ),
            ran => ran?,
        };
        let failed = sooner.or(failed);
        let last = passed.iter().rev().find_map(|pass| Some(&pass.observation.as_ref()?.grid));
        let obstacle = failed.as_ref().and_then(|(_, witness)| runner.obstacle(witness, last));
        let remarks = match obstacle {
            Some(Obstacle::Decisive(why)) => bail!("the solution was not graded: {why}"),
            Some(Obstacle::Survived(remark)) => vec![remark],
            None => Vec::new(),
        };
        let judgement = match failed {
            None => Judgement::Accepted(run, passed.into_iter().find_map(|pass| pass.note)),
            Some((case, witness)) => {
                let left = LONGEST_WAIT.saturating_sub(run.spent).max(LEAST_TO_SHRINK);
                let mut runner = *runner;
                runner.deadline = options.is_paced.then(|| Deadline::after(left));
                let investigator = Investigator { entry, runner: &runner, seed, suite, progress };
                Judgement::Failed(run, Box::new(investigator.investigate(case, witness, &passed)?))
            }
        };
        Ok((judgement, remarks))
    };
    match judge(false)? {
        // A time-out that does not come back was the machine's doing, not the solution's.
        (Judgement::Failed(_, failure), _)
            if matches!(
                (&failure.finding, failure.witness.fault),
                (Finding::Inconsistent, Fault::TimeLimit)
            ) =>
        {
            judge(true)
        }
        judged => Ok(judged),
    }
}
