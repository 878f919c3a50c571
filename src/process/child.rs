//! A child within its limits, fed and read without ever blocking on it.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::RwLock;
use std::time::Duration;

use super::stopwatch::Stopwatch;
use super::system::{self, Running};
use super::{Exit, Invocation, Job, Limits};

const SAMPLE_EVERY: Duration = Duration::from_millis(10);

/// Held for reading to start or end a child, and for writing, for good, as gridcoach ends. So a
/// child that an interrupt killed is never reported as having crashed.
static GATE: RwLock<()> = RwLock::new(());

/// Says whether the standard output so far is a whole reply. It may drop what is not worth keeping.
type Replied<'a> = &'a mut dyn FnMut(&mut Vec<u8>) -> bool;

/// What one exchange with a child produced.
#[derive(Debug, Default)]
pub struct Captured {
    pub stdout: Vec<u8>,
    /// The last 64 KiB or more.
    pub stderr: Vec<u8>,
    /// As the limit counts it.
    pub elapsed: Duration,
    /// Over the child's whole life; zero while it is still running.
    pub processor_time: Duration,
    /// `None` when the child replied and is still running.
    pub ending: Option<Exit>,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot start {program}: {cause}")]
pub struct StartError {
    program: String,
    cause: String,
}

impl StartError {
    fn new(invocation: &Invocation, cause: String) -> StartError {
        StartError { program: invocation.program().display().to_string(), cause }
    }
}

/// Dropping it kills the child and all that it started.
pub struct Child {
    running: Running,
    ending: Option<Exit>,
}

impl Child {
    pub fn start(invocation: &Invocation) -> Result<Child, StartError> {
        let _open = GATE.read();
        if Job::current_is_cancelled() {
            return Err(StartError::new(invocation, "it was cancelled".into()));
        }
        let running = Running::start(invocation.start(), invocation.access.jail.as_ref())
            .map_err(|error| StartError::new(invocation, explain(invocation.program(), &error)))?;
        Ok(Child { running, ending: None })
    }

    /// Sends `input` and reads until the child ends, breaks a limit or its job is cancelled.
    ///
    /// With `replied`, the child's input stays open and the exchange also ends, leaving it running,
    /// once that function is content with the standard output so far. Without, its input is closed.
    pub fn exchange(
        &mut self,
        mut input: &[u8],
        limits: &Limits,
        mut replied: Option<Replied>,
    ) -> Captured {
        let mut watch = Stopwatch::start(limits.timing);
        let mut captured = Captured::default();
        let mut next_sample = SAMPLE_EVERY;
        if self.ending.is_none() && Job::current_is_cancelled() {
            self.end(Some(Exit::Cancelled), limits, &mut captured);
        }
        while self.ending.is_none() {
            self.running.feed(&mut input, replied.is_none());
            let left = limits.time.saturating_sub(watch.counted());
            self.running
                .wait(!input.is_empty(), next_sample.saturating_sub(watch.wall()).min(left));
            // The exit ends a run, not the closing of its pipes: a background child may hold those.
            let exited = self.running.has_exited();
            self.read(&mut captured, limits);
            captured.elapsed = watch.counted();
            let is_whole = replied.as_mut().is_some_and(|replied| replied(&mut captured.stdout));
            if captured.stdout.len() > limits.output {
                self.end(Some(Exit::OutputLimit), limits, &mut captured);
            } else if is_whole {
                return captured;
            } else if exited {
                self.end(None, limits, &mut captured);
            } else if watch.is_past(limits) {
                self.end(Some(Exit::TimeLimit), limits, &mut captured);
            } else if watch.wall() >= next_sample {
                next_sample = watch.wall() + SAMPLE_EVERY;
                watch.sample(&mut self.running.gauge);
                if self.running.gauge.resident_bytes() > limits.memory {
                    self.end(Some(Exit::MemoryLimit), limits, &mut captured);
                } else if Job::current_is_cancelled() {
                    self.end(Some(Exit::Cancelled), limits, &mut captured);
                }
            }
        }
        captured.ending = self.ending;
        captured
    }

    fn read(&mut self, captured: &mut Captured, limits: &Limits) {
        let room = (limits.output + 1).saturating_sub(captured.stdout.len());
        self.running.read_stdout(&mut captured.stdout, room);
        self.running.read_stderr(&mut captured.stderr, 2 * limits.errors);
        if captured.stderr.len() > 2 * limits.errors {
            captured.stderr.drain(..captured.stderr.len() - limits.errors);
        }
    }

    fn end(&mut self, imposed: Option<Exit>, limits: &Limits, captured: &mut Captured) {
        let _open = GATE.read();
        let usage = self.running.finish();
        captured.processor_time = usage.processor_time;
        // A burst of memory can fall between two samples.
        let hoarded =
            usage.peak_memory.is_some_and(|peak| peak > limits.memory).then_some(Exit::MemoryLimit);
        self.ending = imposed.or(hoarded).or(Some(usage.ending));
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if self.ending.is_none() {
            let _open = GATE.read();
            self.running.finish();
        }
    }
}

/// Kills every child with all that it started, and lets no other start.
pub(super) fn end_all() {
    std::mem::forget(GATE.write());
    system::kill_everything();
}

fn explain(program: &Path, error: &io::Error) -> String {
    let is_path = program.to_string_lossy().contains(std::path::is_separator);
    let is_missing = error.kind() == ErrorKind::NotFound;
    if is_path && program.is_dir() {
        "it is a folder; name the program inside it".into()
    } else if is_missing && !is_path && program.exists() {
        let name = program.display();
        format!("there is no such command; for the file in this folder, write ./{name}")
    } else if is_missing && !is_path {
        "there is no such command; check the name, or install it".into()
    } else if is_missing && !program.exists() {
        "there is no such file; check the name".into()
    } else {
        system::why_refused(program, error)
            .unwrap_or_else(|| format!("{error}; check the file and try again"))
    }
}

/// Runs a child on `input` and returns how it ended, with what it printed.
pub fn run_once(invocation: &Invocation, input: &[u8]) -> Result<(Exit, Captured), StartError> {
    let captured = Child::start(invocation)?.exchange(input, &invocation.limits, None);
    let exit = captured.ending.expect("with no reply to wait for, an exchange lasts until the end");
    match system::why_not_loaded(exit) {
        Some(cause) => Err(StartError::new(invocation, cause.into())),
        None => Ok((exit, captured)),
    }
}
