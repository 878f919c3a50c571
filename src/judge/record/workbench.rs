//! Building copies of a solution in a scratch folder, and running them under tight limits.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::anyhow;
use itertools::Itertools;

use super::refusals::at_fault;
use crate::grid::{Grid, Returns};
use crate::languages::code::{Addition, Code, Part, Role, Tag, Weave};
use crate::languages::{CopyKind, Rebuild};
use crate::process::{Job, Scratch, Timing, has_room};
use crate::solver::{Outcome, Request, Solver, Source};
use crate::text::{MEBIBYTE, without_folders};

/// Leaving out what the compiler refused can show up more.
const BUILDS: usize = 8;
const PATIENT_BUILDS: usize = 4;
/// For a small grid. A program has its runtime to start, and a recording its steps to write.
const TIME_LIMIT: Duration = Duration::from_millis(500);
const LONGER_LIMIT: Duration = Duration::from_millis(1500);
/// An edit can make a loop that fills memory, and needs far less than this on a small grid.
const MEMORY_LIMIT: u64 = 180 * MEBIBYTE;
const BYTES_A_CELL: u64 = 4 << 10;
/// In bytes. A recording takes several times as much memory.
const MOST_RECORDED: u64 = 8 * MEBIBYTE;
const FULL: &str = "the disk of the temporary folder is full; free some space, and grade it again";

pub struct Workbench<'a> {
    pub source: Source<'a>,
    returns: Returns,
    builds: OnceLock<Option<Scratch>>,
    /// Ends any build or run that is under way.
    pub job: Job,
    trouble: OnceLock<String>,
}

/// A built copy. Each runs in a folder of its own, so several can run at once.
pub struct Replica {
    pub solver: Box<dyn Solver>,
    folder: Scratch,
}

/// What a woven copy is told as a grid begins.
#[derive(Clone, Copy)]
pub struct Control {
    /// 0 for none.
    pub edit: usize,
    /// How many probes it may pass.
    pub fuel: usize,
    pub logs: Logs,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Logs {
    Nothing,
    Steps,
    StepsAndValues,
}

impl<'a> Workbench<'a> {
    pub fn new(source: Source<'a>, returns: Returns) -> Workbench<'a> {
        let (builds, trouble) = Default::default();
        Workbench { source, returns, builds, job: Job::new(), trouble }
    }

    /// The first thing that kept a copy from being built or run, other than its own code.
    pub fn trouble(&self) -> Option<&str> {
        self.trouble.get().map(String::as_str)
    }

    pub fn report_trouble(&self, cause: &str) {
        if !self.job.is_cancelled() {
            self.trouble.get_or_init(|| without_folders(cause.lines().next().unwrap_or_default()));
        }
    }

    /// The result, if there is one. If not, the error is kept as the trouble.
    fn noting<T>(&self, result: anyhow::Result<T>) -> Option<T> {
        result.inspect_err(|error| self.report_trouble(&format!("{error:#}"))).ok()
    }

    /// The error is the lines that the compiler refused.
    fn rebuilt(&self, text: String, kind: CopyKind) -> Result<Replica, Vec<usize>> {
        let make = || self.noting(Scratch::new());
        let builds = self.builds.get_or_init(make).as_ref().filter(|_| !self.job.is_cancelled());
        let (builds, folder) = builds.map(Scratch::path).zip(make()).ok_or(Vec::new())?;
        let request = Rebuild { text, kind, builds, folder: folder.path() };
        let built = self.job.run(|| self.source.launch.rebuilt(request));
        let built = built.map_err(|error| if has_room(builds) { error } else { anyhow!(FULL) });
        let launch = self.noting(built).ok_or(Vec::new())??;
        Ok(Replica { solver: self.source.solver(launch), folder })
    }

    pub fn build(&self, text: String) -> Option<Replica> {
        self.rebuilt(text, CopyKind::Plain).ok()
    }

    pub fn build_sanitised(&self, text: String) -> Option<Replica> {
        self.rebuilt(text, CopyKind::Sanitised).ok()
    }

    /// Builds what `weave` makes, leaving out more each time that the compiler refuses. Returns
    /// what was left out, too.
    pub fn build_woven(
        &self,
        code: &Code,
        weave: impl Fn(&HashSet<Tag>) -> Weave,
    ) -> Option<(Replica, HashSet<Tag>)> {
        let (mut refused, entry) = (HashSet::new(), self.entry(code)?);
        for round in 0..BUILDS {
            let mut weave = weave(&refused);
            let first =
                if entry.is(Role::Function) { &mut weave.entering } else { &mut weave.before };
            first.entry(entry.id).or_default().insert(0, Addition::Start);
            let (text, tags) = weave.render(code);
            match self.rebuilt(text.clone(), CopyKind::Woven) {
                Ok(replica) => return Some((replica, refused)),
                Err(lines) => {
                    let known = refused.len();
                    refused.extend(at_fault(code, &text, &tags, lines, round > 0));
                    if refused.len() == known || round >= PATIENT_BUILDS {
                        // The compiler does not say which edits are at fault, or names only one at a
                        // time. The rarer half likely holds them.
                        let edits = tags.values().filter_map(|tag| match tag {
                            Tag::Edit(number) => Some(*number),
                            _ => None,
                        });
                        let edits = edits.sorted().dedup().collect_vec();
                        refused.extend(edits[edits.len() / 2..].iter().map(|&it| Tag::Edit(it)));
                    }
                    (refused.len() > known && !self.job.is_cancelled()).then_some(())?;
                }
            }
        }
        None
    }

    /// The function or the statement with which each grid begins.
    pub fn entry<'c>(&self, code: &'c Code) -> Option<Part<'c>> {
        let has_block = |function: &Part| function.body().is_some_and(|it| it.is(Role::Block));
        let mut functions = code.all(Role::Function).filter(has_block);
        if code.is_program {
            let first = code.statements().find(|statement| statement.function().is_none());
            return first.or_else(|| functions.find(|it| it.name().eq_ignore_ascii_case("main")));
        }
        let launch = self.source.launch;
        let line = launch.entry_line()?;
        let named = functions.filter(|function| launch.is_entry(function.name()));
        named.min_by_key(|function| function.line().abs_diff(line))
    }

    /// Runs a copy. A plain one takes no notice of the control.
    pub fn run(&self, replica: &Replica, grid: &Grid, control: Control) -> Option<Outcome> {
        (!self.job.is_cancelled()).then_some(())?;
        let (size, solver, folder) = (grid.size(), &replica.solver, replica.folder.path());
        let (outer, inner) = match control.logs {
            Logs::Nothing => (0, 0),
            Logs::Steps => (1, 0),
            Logs::StepsAndValues => (4 * size.area() + 8, (size.rows.max(size.cols) + 2).max(6)),
        };
        let settings = format!("{} {} {outer} {inner}", control.edit, control.fuel);
        let emptied = if outer > 0 { fs::write(folder.join("steps"), "") } else { Ok(()) };
        // Some file systems go to the disk whenever a file is emptied and written again.
        let control =
            File::options().write(true).create(true).truncate(false).open(folder.join("control"));
        let written = emptied
            .and(control)
            .and_then(|mut it| it.write_all(format!("{settings:<48}").as_bytes()));
        self.noting(written.map_err(|_| anyhow!(FULL)))?;
        let request = Request {
            returns: self.returns,
            time_limit: if outer > 0 || self.source.launch.is_program() {
                LONGER_LIMIT
            } else {
                TIME_LIMIT
            } + Duration::from_micros(100) * size.area() as u32,
            timing: Timing::Own,
            memory_limit: MEMORY_LIMIT + size.area() as u64 * BYTES_A_CELL,
            wants_tables: false,
        };
        Some(self.noting(self.job.run(|| solver.run(grid, &request)))?.outcome)
    }
}

impl Replica {
    /// What the last recorded run wrote, or its first lines, with whether that is all.
    pub fn log(&self) -> (String, bool) {
        let mut bytes = Vec::new();
        if let Ok(file) = File::open(self.folder.path().join("steps")) {
            let _ = file.take(MOST_RECORDED).read_to_end(&mut bytes);
        }
        let is_whole = (bytes.len() as u64) < MOST_RECORDED;
        bytes.truncate(bytes.iter().rposition(|&byte| byte == b'\n').unwrap_or(0));
        (String::from_utf8_lossy(&bytes).into_owned(), is_whole)
    }
}
