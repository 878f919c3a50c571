//! Running cases on several jobs, with the result that one job would have had.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use super::lab::{HANG_CELLS, KEPT_CELLS, Observation};
use super::suite::{Case, Cases};
use super::trial::Trial;
use super::{Fault, Reply};
use crate::grid::Size;

/// Passing grids are kept as evidence while they are this few.
const KEPT_CASES: usize = 1_000;
/// A matrix that nobody asked for is looked at on the first cases only.
const MATRIX_SAMPLES: usize = 30;

#[derive(Default)]
pub struct Run {
    /// Every case before the failure.
    pub passed: Vec<Pass>,
    pub failure: Option<(Case, Fault, Reply)>,
}

pub struct Pass {
    pub size: Size,
    pub elapsed: Duration,
    pub observation: Option<Observation>,
    pub note: Option<String>,
}

type Finding = anyhow::Result<Result<Pass, (Case, Fault, Reply)>>;

/// Runs cases until one fails. The lowest-numbered failure wins, whichever was seen first.
///
/// A case that runs out of time on what may have been a busy machine gets a second try, with the
/// other jobs paused. On a tiny grid that is left to the rerun after shrinking, unless the run is
/// `patient`.
pub fn run(
    trial: &Trial,
    cases: Cases,
    patient: bool,
    on_pass: &(dyn Fn() + Sync),
) -> anyhow::Result<Run> {
    let cases = Mutex::new(cases.enumerate());
    let (first_failure, retrying) = (AtomicUsize::new(usize::MAX), AtomicUsize::new(0));
    let attempt = |number: usize, case: Case| -> Finding {
        let cancelled = || first_failure.load(SeqCst) < number;
        let sampled = number < MATRIX_SAMPLES
            && trial.standard.tables_are_costs
            && case.grid.size().area() <= 100;
        let brief = (trial.time_limit / 5).max(Duration::from_millis(500)).min(trial.time_limit);
        let time_limit = if case.timed { trial.time_limit } else { brief };
        let once = || trial.attempt(&case.grid, case.expected, time_limit, sampled, &cancelled);
        let (mut fault, mut reply) = once()?;
        if !case.timed && matches!(fault, Some(Fault::TimeLimit | Fault::MemoryLimit)) {
            let note = "It was stopped early on one of the hardest grids, whose time is not counted above. That is not held against it, since real judges accept slow methods that such a grid defeats; but a faster method exists.";
            return Ok(Ok(Pass {
                size: case.grid.size(),
                elapsed: Duration::ZERO,
                observation: None,
                note: Some(note.into()),
            }));
        }
        let mut note = None;
        let had_the_processor = reply.processor_time >= trial.time_limit.mul_f64(0.9);
        let deserves_retry =
            patient || (case.grid.size().area() > HANG_CELLS && !trial.solver.keeps_state());
        if fault == Some(Fault::TimeLimit) && deserves_retry && !had_the_processor && !cancelled() {
            retrying.fetch_add(1, SeqCst);
            let second = once();
            retrying.fetch_sub(1, SeqCst);
            (fault, reply) = second?;
            note = Some("One case ran out of time, then passed on a second try: the machine was busy, or the solution is close to the limit.".into());
        }
        if let Some(fault) = fault {
            return Ok(Err((case, fault, reply)));
        }
        let size = case.grid.size();
        let note = note.or_else(|| sampled.then(|| matrix_note(trial, &case, &reply)).flatten());
        let kept = size.area() <= KEPT_CELLS && number < KEPT_CASES;
        let observation = kept.then_some(Observation {
            grid: case.grid,
            expected: case.expected,
            outcome: reply.outcome,
            fault,
        });
        Ok(Ok(Pass { size, elapsed: reply.elapsed, observation, note }))
    };
    let job = || {
        let mut findings: Vec<(usize, Finding)> = Vec::new();
        loop {
            while retrying.load(SeqCst) > 0 {
                std::thread::sleep(Duration::from_millis(5));
            }
            let next = cases
                .lock()
                .ok()
                .filter(|_| first_failure.load(SeqCst) == usize::MAX)
                .and_then(|mut cases| cases.next());
            let Some((number, case)) = next else { return findings };
            let finding = case.and_then(|case| attempt(number, case));
            match finding {
                Ok(Ok(_)) => on_pass(),
                _ => drop(first_failure.fetch_min(number, SeqCst)),
            }
            findings.push((number, finding));
        }
    };

    let mut findings: Vec<(usize, Finding)> =
        on_threads(trial.jobs, job).into_iter().flatten().collect();
    findings.sort_by_key(|(number, _)| *number);
    let mut run = Run::default();
    for (_, finding) in findings {
        match finding? {
            Ok(pass) => run.passed.push(pass),
            Err(failure) => return Ok(Run { failure: Some(failure), ..run }),
        }
    }
    Ok(run)
}

/// Runs `job` on that many threads at once, this one included.
pub fn on_threads<T: Send>(count: usize, job: impl Fn() -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let others: Vec<_> = (1..count)
            .filter_map(|_| std::thread::Builder::new().spawn_scoped(scope, &job).ok())
            .collect();
        let own = job();
        let joined = others
            .into_iter()
            .map(|other| other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        std::iter::once(own).chain(joined).collect()
    })
}

fn matrix_note(trial: &Trial, case: &Case, reply: &Reply) -> Option<String> {
    match trial.standard.matrix(&case.grid, case.expected, reply) {
        Ok((_, comparison)) => comparison.first_wrong.map(|(cell, _)| {
            format!("On {} the answer is right but the printed matrix is wrong at {cell}; --check-matrix grades matrices too.", case.name)
        }),
        Err(note) => note.map(|note| format!("{note} That does not affect the verdict.")),
    }
}
