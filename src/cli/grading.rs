//! The options for grading a solution, and the run itself; shared by every command that grades.

use std::path::PathBuf;
use std::sync::Once;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::{advice, output};
use crate::bank::BankEntry;
use crate::grid::{Format, Grid};
use crate::judge::{self, Depth, Judgement, Options, Preview, Progress, Report, Suite};
use crate::languages::Notes;
use crate::process::Role;
use crate::solver::{self, LoadOptions, Loaded, Target};
use crate::store::paths;
use crate::store::rounds::GradingRecord;
use crate::text::MEBIBYTE;
use crate::view::report::time_left;

/// More jobs than this gain little, and multiply the memory that a faulty solution can take.
const USUAL_MOST_JOBS: usize = 8;
const WORTH_A_WARNING: Duration = Duration::from_secs(15);
const USUAL_MEMORY_MB: u64 = 512;

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Running a solution")]
pub struct GradingFlags {
    /// How many cases to run [default: 400 and then up to 3,000 random ones, or all of --tests]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    cases: Option<u32>,
    /// Run only this folder's .in files, each with its .out or .ans
    #[arg(long, value_name = "DIR")]
    pub tests: Option<PathBuf>,
    /// How many cases, or files, to run at once [default: one a core, at most 8]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=128))]
    jobs: Option<u16>,
    /// Wall-clock time for a case [default: up to 2 of its own time for an executable, 10 for a
    /// script or a command]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    /// Resident memory for a case [default: 512]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,
    /// Require the cost matrix too, and grade it
    #[arg(long)]
    pub check_matrix: bool,
    /// How a program that reads standard input is given each grid
    #[arg(long, value_name = "FORMAT", default_value = "plain")]
    input: Format,
    /// Which of a file's solutions to grade: a method, a class or a line number; or main, to run
    /// the file as a program
    #[arg(long, value_name = "NAME")]
    method: Option<String>,
    #[arg(skip)]
    role: Role,
}

impl From<GradingFlags> for GradingRecord {
    fn from(flags: GradingFlags) -> GradingRecord {
        let GradingFlags { cases, tests, jobs, time_limit, memory_limit, .. } = flags;
        let GradingFlags { check_matrix, input, method, .. } = flags;
        GradingRecord { cases, tests, jobs, time_limit, memory_limit, check_matrix, input, method }
    }
}

impl From<GradingRecord> for GradingFlags {
    fn from(record: GradingRecord) -> GradingFlags {
        let GradingRecord { cases, tests, jobs, time_limit, memory_limit, .. } = record;
        let chosen = GradingFlags::for_code(record.method, record.input);
        let check_matrix = record.check_matrix;
        GradingFlags { cases, tests, jobs, time_limit, memory_limit, check_matrix, ..chosen }
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("give a number of seconds from 0.001 to 86400, such as 2 or 0.5")
}

/// One solution to grade.
pub struct Job<'a> {
    pub entry: &'a BankEntry,
    pub target: &'a Target,
    pub seed: u64,
    /// Grids to try before the suite.
    pub first: &'a [Grid],
    /// In place of the suite that the flags ask for.
    pub suite: Option<Suite>,
    pub depth: Depth<'a>,
}

impl GradingFlags {
    /// The defaults, for this choice of code.
    pub fn for_code(method: Option<String>, input: Format) -> GradingFlags {
        GradingFlags { method, input, ..GradingFlags::default() }
    }

    /// The same, for code that may not be the user's own.
    pub fn of(self, role: Role) -> GradingFlags {
        GradingFlags { role, ..self }
    }

    /// The words that a command needs, to run a file as these flags do.
    pub fn choice_of_code(&self) -> Vec<&str> {
        let method = self.method.iter().flat_map(|name| ["--method", name]);
        let input = (self.input != Format::default()).then(|| ["--input", self.input.name()]);
        method.chain(input.into_iter().flatten()).collect()
    }

    /// The same, with every other flag on which a verdict depends.
    pub fn words(&self) -> Vec<String> {
        let valued = [
            ("--cases", self.cases.map(|cases| cases.to_string())),
            ("--tests", self.tests.as_deref().map(advice::file_word)),
            ("--time-limit", self.time_limit.map(|limit| limit.as_secs_f64().to_string())),
            ("--memory-limit", self.memory_limit.map(|limit| limit.to_string())),
        ];
        let valued = valued.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?]));
        let plain = self.check_matrix.then_some("--check-matrix").into_iter();
        valued.flatten().chain(plain.chain(self.choice_of_code()).map(String::from)).collect()
    }

    /// Grades with a progress bar on standard error, where that is a terminal.
    pub fn grade_with_progress_bar(&self, job: Job) -> anyhow::Result<Report> {
        let style = ProgressStyle::with_template("{msg:10} [{bar:30}] {pos}/{len}  {prefix}")?
            .progress_chars("=> ");
        let bar = ProgressBar::new(0).with_style(style);
        let warning = Once::new();
        let progress = |progress| match progress {
            Progress::Started { cases } => {
                bar.set_length(cases as u64);
                bar.set_position(0);
                bar.set_message("Grading");
            }
            Progress::Passed { left } => {
                bar.inc(1);
                left.into_iter().for_each(|left| bar.set_prefix(time_left(left)));
                if let Some(left) = left.filter(|left| *left > WORTH_A_WARNING) {
                    let left = time_left(left);
                    let note = format!(
                        "This solution is slow, and every case has to be run: {left}.\nCtrl-C stops it, with no verdict."
                    );
                    warning.call_once(|| bar.suspend(|| output::note(&note)));
                }
            }
            Progress::Shrinking => {
                bar.set_prefix("");
                bar.set_message("Shrinking");
            }
            Progress::Diagnosing => bar.set_message("Diagnosing"),
            Progress::Locating => {
                bar.set_style(ProgressStyle::default_spinner());
                bar.set_message("Looking for the line");
                bar.enable_steady_tick(Duration::from_millis(120));
            }
        };
        let show = |preview: Preview| {
            if let Depth::Line(show) = job.depth {
                bar.suspend(|| show(preview));
            }
        };
        let depth =
            if matches!(job.depth, Depth::Line(_)) { Depth::Line(&show) } else { job.depth };
        let job = Job { depth, suite: job.suite.clone(), ..job };
        let report = self.grade(job, &progress, &output::note);
        bar.finish_and_clear();
        report
    }

    /// Loads and grades a solution. Nothing is printed: all news goes to `progress` and `notify`.
    pub fn grade(
        &self,
        job: Job,
        progress: &(dyn Fn(Progress) + Sync),
        notify: &dyn Fn(&str),
    ) -> anyhow::Result<Report> {
        let suite = job.suite.clone().map_or_else(|| self.suite(job.entry), Ok)?;
        let loaded = self.load(job.entry, job.target, &mut |note| notify(note))?;
        self.judge(job, suite, loaded, progress)
    }

    /// The cases that the flags ask for.
    pub fn suite(&self, entry: &BankEntry) -> anyhow::Result<Suite> {
        self.need_matrix(entry)?;
        let cases = self.cases.map(|cases| cases as usize);
        match &self.tests {
            Some(folder) => Suite::folder(folder, cases.unwrap_or(usize::MAX)),
            None => Ok(cases.map_or_else(Suite::whole, Suite::standard)),
        }
    }

    fn need_matrix(&self, entry: &BankEntry) -> anyhow::Result<()> {
        if self.check_matrix { entry.problem.need_paths().map(drop) } else { Ok(()) }
    }

    pub fn jobs(&self) -> usize {
        let cores = || {
            std::thread::available_parallelism().map_or(1, |cores| cores.get().min(USUAL_MOST_JOBS))
        };
        self.jobs.map_or_else(cores, usize::from)
    }

    /// The first half of [`Self::grade`].
    pub fn load(
        &self,
        entry: &BankEntry,
        target: &Target,
        notify: &mut dyn FnMut(&str),
    ) -> anyhow::Result<(Loaded, Notes)> {
        self.need_matrix(entry)?;
        let (role, input, method) = (self.role, self.input, self.method.as_deref());
        let load = LoadOptions { role, input, method, cache: paths::cache };
        let mut notes = Notes::default();
        let loaded = solver::load(entry.problem, target, &load, &mut notes);
        notes.always.iter().for_each(|note| notify(note));
        let loaded =
            loaded.inspect_err(|_| notes.on_failure.iter().for_each(|note| notify(note)))?;
        Ok((loaded, notes))
    }

    /// The second half.
    pub fn judge(
        &self,
        job: Job,
        suite: Suite,
        (loaded, notes): (Loaded, Notes),
        progress: &(dyn Fn(Progress) + Sync),
    ) -> anyhow::Result<Report> {
        let remarks = notes.on_failure;
        let solver = match loaded.map_err(Judgement::CompileError) {
            Ok(solver) => solver,
            Err(judgement) => return Ok(Report { remarks, ..Report::new(job.seed, judgement) }),
        };
        let options = Options {
            seed: job.seed,
            jobs: self.jobs(),
            time_limit: self.time_limit,
            memory_limit: self.memory_limit.unwrap_or(USUAL_MEMORY_MB) * MEBIBYTE,
            check_matrix: self.check_matrix,
            is_paced: self.time_limit.is_none() && self.cases.is_none() && self.tests.is_none(),
        };
        let suite = suite.preceded_by(job.entry, job.first.to_vec());
        // With an excuse, a failure is not reported.
        let depth = if notes.excuse.is_some() { Depth::Quick } else { job.depth };
        let report = judge::grade(job.entry, solver.as_ref(), &suite, &options, depth, progress)?;
        match notes.excuse.filter(|_| report.failure().is_some()) {
            Some(excuse) => Err(anyhow::anyhow!(excuse)),
            None => Ok(Report { remarks: [remarks, report.remarks].concat(), ..report }),
        }
    }
}
