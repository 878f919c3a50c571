//! From a file or a command, and the options for running it, to a solver.

use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::bail;
use itertools::Itertools;

use super::versions::{self, Samples, best_of};
use super::{Program, Solver, built};
use crate::grid::Format;
use crate::languages::{self, Language, Notes, Selection};
use crate::problems::Problem;
use crate::process::is_executable;
use crate::text::{MEBIBYTE, read_text_file};

/// What is to be graded.
#[derive(Clone)]
pub enum Target {
    /// Source code if its name says so, or else an executable.
    File(PathBuf),
    /// Source code in this language, whatever its name.
    Source(PathBuf, &'static Language),
    /// A program and its arguments; never empty.
    Command(Vec<OsString>),
}

impl Target {
    pub fn source_file(&self) -> Option<&Path> {
        match self {
            Target::File(path) => languages::of_file(path).map(|_| path.as_path()),
            Target::Source(path, _) => Some(path),
            Target::Command(_) => None,
        }
    }
}

pub struct LoadOptions<'a> {
    /// How a program that reads standard input is given each grid.
    pub input: Format,
    /// Which of a source file's solutions to take.
    pub method: Option<&'a str>,
    /// Finds the folder for builds; only a source file needs one.
    pub cache: fn() -> anyhow::Result<PathBuf>,
}

/// The error is the compiler's words.
pub type Loaded = Result<Box<dyn Solver>, String>;

/// Makes the target ready to answer grids.
pub fn load(
    problem: &'static dyn Problem,
    target: &Target,
    options: &LoadOptions,
    notes: &mut Notes,
) -> anyhow::Result<Loaded> {
    let samples = &|| versions::samples(problem);
    if let Target::File(path) = target
        && let Some(language) = languages::of_file(path)
    {
        return load_source(problem, path, language, options, samples, notes);
    }
    let (words, time_limit) = match target {
        Target::Source(path, language) => {
            return load_source(problem, path, language, options, samples, notes);
        }
        _ if options.method.is_some() => {
            bail!("--method chooses among the solutions in a source file; leave it out here")
        }
        Target::Command(words) => (words.clone(), Program::SCRIPT_TIME_LIMIT),
        Target::File(path) => {
            refuse_unknown_source(path)?;
            let limit = if is_script(path) {
                Program::SCRIPT_TIME_LIMIT
            } else {
                Program::NATIVE_TIME_LIMIT
            };
            // A bare name would be looked for on PATH.
            let folder = if path.components().count() == 1 { "." } else { "" };
            (vec![Path::new(folder).join(path).into()], limit)
        }
    };
    Ok(Ok(Box::new(Program::new(words, options.input, time_limit))))
}

pub(super) fn load_source(
    problem: &dyn Problem,
    path: &Path,
    language: &'static Language,
    options: &LoadOptions,
    samples: Samples,
    notes: &mut Notes,
) -> anyhow::Result<Loaded> {
    let selection =
        Selection { method: options.method, prefers_program: options.input != Format::default() };
    let cache = (options.cache)()?;
    let solver = |launch| built(launch, options.input);
    let launch = match languages::prepare(path, language, problem, selection, &cache, notes)? {
        Ok(launch) => launch,
        Err(said) => return Ok(Err(said)),
    };
    let older = launch.with_older_versions().into_iter().map(solver);
    best_of(samples, solver(launch), older.collect()).map(Ok)
}

/// Text that is neither in a known language nor a script was not meant to be started.
fn refuse_unknown_source(path: &Path) -> anyhow::Result<()> {
    if path.is_file()
        && !is_executable(path)
        && !is_script(path)
        && read_text_file(path, MEBIBYTE).is_ok()
    {
        let known = languages::all().iter().map(|language| language.extension()).join(", .");
        bail!(
            "cannot start {}: it is not executable, and its name ends in none of .{known}. Rename it or, with `gridcoach grade`, add --lang NAME or give the command that runs it after --",
            path.display()
        );
    }
    Ok(())
}

fn is_script(path: &Path) -> bool {
    let mut start = [0; 2];
    path.is_file()
        && std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *b"#!"
}
