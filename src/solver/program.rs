//! A program that reads one grid from standard input, and is started once for each.

use std::ffi::OsString;
use std::process::Command;
use std::time::Duration;

use super::{Interface, Outcome, Reply, Request, SHOWN_BYTES, Solver, Source};
use crate::grid::{Format, Grid};
use crate::languages::Launch;
use crate::languages::protocol::{self, Record};
use crate::process::{self, run_once};
use crate::text;

/// Output may be this long, plus room for a matrix.
const OUTPUT_BYTES: usize = 4 << 20;
const BYTES_A_CELL: usize = 22;

#[derive(Clone)]
pub struct Program {
    /// The program and its arguments, where it was not built from source.
    words: Vec<OsString>,
    pub format: Format,
    default_time_limit: Duration,
    /// Where it was built from source.
    launch: Option<Launch>,
}

impl Program {
    pub const NATIVE_TIME_LIMIT: Duration = Duration::from_secs(2);
    pub const SCRIPT_TIME_LIMIT: Duration = Duration::from_secs(10);

    pub fn new(words: Vec<OsString>, format: Format, default_time_limit: Duration) -> Program {
        Program { words, format, default_time_limit, launch: None }
    }

    pub(super) fn built(launch: Launch, format: Format) -> Program {
        let default_time_limit = launch.toolchain.language.time_limit();
        Program { words: Vec::new(), format, default_time_limit, launch: Some(launch) }
    }

    fn command(&self) -> Command {
        self.launch.as_ref().map(Launch::command).unwrap_or_else(|| {
            let mut command = process::command(&self.words[0]);
            command.args(&self.words[1..]);
            command
        })
    }

    pub fn in_other_format(&self) -> Program {
        Program { format: self.format.other(), ..self.clone() }
    }
}

impl Solver for Program {
    fn interface(&self) -> Interface<'_> {
        Interface::Program(self)
    }

    fn run(&self, grid: &Grid, request: &Request) -> anyhow::Result<Reply> {
        let output = OUTPUT_BYTES + BYTES_A_CELL * grid.size().area();
        let limits = request.limits(output);
        let (exit, captured) = run_once(
            &mut self.command(),
            grid.to_text(self.format).as_bytes(),
            &limits,
            request.cancelled,
        )?;

        let stdout = text::printed(&captured.stdout);
        if let (Some(_), Some(Record::Lacks(need))) =
            (&self.launch, protocol::split(&stdout).1.pop())
        {
            anyhow::bail!("the solution was not graded: it needs {need}");
        }
        let printed = stdout
            .trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == '\u{feff}');
        let (first_line, rest) = printed.split_once('\n').unwrap_or((printed, ""));
        let mut reply = Reply {
            stdout: text::printed(&captured.stdout[..captured.stdout.len().min(SHOWN_BYTES)]),
            stderr: text::printed(&captured.stderr),
            elapsed: captured.elapsed,
            processor_time: captured.processor_time,
            ..Reply::bare(
                Outcome::of_exit(exit).unwrap_or_else(|| answer_on(first_line.trim_end())),
            )
        };
        if request.wants_tables && reply.outcome.answer().is_some() && !rest.trim().is_empty() {
            reply.find_tables(rest, grid);
            if reply.tables.is_empty() {
                reply.table_fault = Some(format!(
                    "What follows the answer is not a {} matrix, one row a line.",
                    grid.size()
                ));
            }
        }
        self.launch.iter().for_each(|launch| reply.explain(&launch.messages));
        Ok(reply)
    }

    fn default_time_limit(&self) -> Duration {
        self.default_time_limit
    }

    fn least_time_limit(&self) -> Option<Duration> {
        self.launch.as_ref().map(|_| Duration::from_millis(1500))
    }

    fn source(&self) -> Option<Source<'_>> {
        Some(Source { launch: self.launch.as_ref()?, format: self.format })
    }
}

fn answer_on(line: &str) -> Outcome {
    use std::num::IntErrorKind::{NegOverflow, PosOverflow};
    match line.parse() {
        Ok(answer) => Outcome::Answer(answer),
        // An unsigned "infinity" is a wrong answer like any other.
        Err(error)
            if *error.kind() == PosOverflow && line.bytes().all(|byte| byte.is_ascii_digit()) =>
        {
            Outcome::Answer(i64::MAX)
        }
        Err(error)
            if *error.kind() == NegOverflow
                && line[1..].bytes().all(|byte| byte.is_ascii_digit()) =>
        {
            Outcome::Answer(i64::MIN)
        }
        Err(_) if line.is_empty() => {
            Outcome::BadOutput("it printed nothing; print the answer on standard output".into())
        }
        Err(_) if line.contains(['\0', '\u{fffd}']) => {
            Outcome::BadOutput("it printed binary data; print the answer in digits".into())
        }
        Err(_) => {
            let shown: String = line.chars().take(40).collect();
            let more = if shown.len() < line.len() { "…" } else { "" };
            Outcome::BadOutput(format!(
                "the first line is \"{shown}{more}\", not one integer; print anything else on standard error"
            ))
        }
    }
}
