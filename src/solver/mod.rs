//! Whatever answers grids: a program, a class, or a function in this process.

mod answers;
mod class;
#[cfg(test)]
mod function;
mod load;
mod program;
mod reference;
mod refusal;
mod versions;

use std::sync::Arc;
use std::time::Duration;

#[cfg(test)]
pub use function::Function;
pub use load::{LoadOptions, Loaded, Target, load};
pub use program::Program;
pub use reference::ReferenceRunner;
pub use refusal::{Obstacle, obstacle};

use crate::grid::{Answer, Format, Grid, Matrix, Returns, tables_in};
use crate::languages::{Launch, Messages};
use crate::process::{Access, Exit, Limits, Timing, describe_crash};
use crate::text::without_folders;

/// How much of what a solution prints is kept to show.
const SHOWN_BYTES: usize = 16 << 10;
/// In characters.
const LONGEST_CAUSE: usize = 400;

pub trait Solver: Send + Sync {
    fn interface(&self) -> Interface<'_>;

    /// Answers one grid. An error means that gridcoach could not run it, and gives no verdict.
    fn run(&self, grid: &Grid, request: &Request) -> anyhow::Result<Reply>;

    /// The time limit for a case when the user sets none.
    fn default_time_limit(&self) -> Duration;

    /// Makes the next grid the first of a fresh process.
    fn restart(&self) {}

    /// How long a tiny grid may take, where the time that it needs to start is known.
    fn least_time_limit(&self) -> Option<Duration> {
        None
    }

    /// The same solution in a slow build that finds a misuse of memory, if there is one.
    fn sanitised(&self) -> Option<Box<dyn Solver>> {
        let source = self.source()?;
        Some(source.solver(source.launch.sanitised()?))
    }

    /// What it may touch, if it is run as a child.
    fn access(&self) -> Option<&Arc<Access>> {
        self.source().map(|source| &source.launch.access)
    }

    /// The same solution, to be run with another access.
    fn with_access(&self, access: &Arc<Access>) -> Option<Box<dyn Solver>> {
        let source = self.source()?;
        let mut launch = source.launch.clone();
        launch.access = access.clone();
        Some(source.solver(launch))
    }

    /// Where it was built from source code.
    fn source(&self) -> Option<Source<'_>> {
        None
    }
}

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub launch: &'a Launch,
    /// How it is given a grid, if it is a program.
    format: Format,
}

impl Source<'_> {
    /// Another build of it, run in the same way.
    pub fn solver(&self, launch: Launch) -> Box<dyn Solver> {
        built(launch, self.format)
    }
}

fn built(launch: Launch, format: Format) -> Box<dyn Solver> {
    match launch.is_program() {
        true => Box::new(Program::built(launch, format)),
        false => Box::new(class::Class::new(launch)),
    }
}

/// The start of something that a solution gave, for a message.
fn excerpt(text: &str, most: usize) -> String {
    let start = String::from_iter(text.chars().take(2 * most + 400));
    let start = without_folders(&start);
    let shown: String = start.chars().take(most).collect();
    if shown.len() < start.len() { shown + "…" } else { shown }
}

/// How a solver is given its grids.
pub enum Interface<'a> {
    /// On standard input, in a process each. A table after the answer is its cost matrix.
    Program(&'a Program),
    /// One at a time in one process, so a grid may leave state behind for the next. `table_line`
    /// is the code that hands a table over.
    Class { table_line: &'static str },
    #[cfg(test)]
    Function,
}

#[derive(Clone, Copy)]
pub struct Request {
    pub returns: Returns,
    pub time_limit: Duration,
    pub timing: Timing,
    /// In bytes.
    pub memory_limit: u64,
    /// Whether the judge will look at [`Reply::tables`], which may be costly to gather.
    pub wants_tables: bool,
}

impl Request {
    fn limits(&self, output: usize) -> Limits {
        let (time, timing, memory) = (self.time_limit, self.timing, self.memory_limit);
        Limits { time, timing, memory, output, errors: 64 << 10 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// In the form in which the checker compares it.
    Answer(Answer),
    /// Says what came in place of an answer, to follow "Bad output: ".
    BadOutput(String),
    /// Says how it died, to follow "Runtime error: ".
    Crash(String),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Outcome {
    pub fn answer(&self) -> Option<&Answer> {
        if let Outcome::Answer(answer) = self { Some(answer) } else { None }
    }

    /// The answer, if it is an integer.
    pub fn int(&self) -> Option<i64> {
        self.answer()?.int()
    }

    /// Whether it was stopped at a limit.
    pub fn is_endless(&self) -> bool {
        matches!(self, Outcome::TimeLimit | Outcome::MemoryLimit | Outcome::OutputLimit)
    }

    /// The outcome that a child's exit decides by itself: every one but a clean exit.
    fn of_exit(exit: Exit) -> Option<Outcome> {
        match exit {
            Exit::Exited(0) => None,
            Exit::Exited(status) => Some(Outcome::Crash(format!("it exited with status {status}"))),
            Exit::Crashed(code) => {
                Some(Outcome::Crash(format!("it was stopped by {}", describe_crash(code))))
            }
            Exit::TimeLimit | Exit::Cancelled => Some(Outcome::TimeLimit),
            Exit::MemoryLimit => Some(Outcome::MemoryLimit),
            Exit::OutputLimit => Some(Outcome::OutputLimit),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Reply {
    pub outcome: Outcome,
    /// Grid-shaped tables that may be the solution's costs, oldest first.
    pub tables: Vec<(TableSource, Matrix)>,
    /// Why something that looked like a table is not among them.
    pub table_fault: Option<String>,
    /// What the user's code printed, cut to a length that can be kept.
    pub stdout: String,
    /// The end of its standard error, or a stack trace.
    pub stderr: String,
    /// Whether the answer only stood for one of the right type, as 7.0 does for 7 and None for false.
    pub is_loose: bool,
    /// What a method returned, although it had to change its argument in place.
    pub ignored: Option<Answer>,
    /// Whether a crash has the runtime's own words for its cause, and not only a status or a signal.
    pub has_cause: bool,
    /// If it ran out of time, the limit.
    pub elapsed: Duration,
    /// How much of that time it is known to have spent computing.
    pub processor_time: Duration,
}

impl Reply {
    fn bare(outcome: Outcome) -> Reply {
        let (tables, table_fault, stdout, stderr, elapsed, processor_time) = Default::default();
        let (is_loose, ignored, has_cause) = Default::default();
        Reply {
            outcome,
            tables,
            table_fault,
            stdout,
            stderr,
            is_loose,
            ignored,
            has_cause,
            elapsed,
            processor_time,
        }
    }

    fn find_tables(&mut self, printed: &str, grid: &Grid) {
        let tables = tables_in(printed, grid.size()).into_iter();
        self.tables = tables.map(|table| (TableSource::Printed, table)).collect();
    }

    /// Gives a crash the cause that the runtime printed, and its trace the user's terms.
    fn explain(&mut self, messages: Option<&Messages>) {
        self.stdout = without_folders(&self.stdout);
        let Some(messages) = messages else { return self.stderr = without_folders(&self.stderr) };
        if let Outcome::Crash(cause) = &mut self.outcome {
            if messages.ran_out_of_memory(&self.stderr) {
                self.outcome = Outcome::MemoryLimit;
            } else if let Some(said) = messages.cause(&self.stderr) {
                (*cause, self.has_cause) = (said.chars().take(LONGEST_CAUSE).collect(), true);
            }
        }
        self.stderr = messages.clean(&self.stderr);
    }
}

/// Where a matrix in a report came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TableSource {
    /// The program printed it.
    Printed,
    /// It was read from a recording, or handed over by the solution.
    Captured,
    /// It is what the matching mistake's model computes, not the user's own.
    Model,
}
