//! From a file or a command, and the options for running it, to a solver.

use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::grid::Format;
use crate::judge::{Executable, Solver};
use crate::problems::Problem;

/// What is to be graded.
#[derive(Clone, Debug)]
pub enum Target {
    File(PathBuf),
    /// A program and its arguments; never empty.
    Command(Vec<OsString>),
}

/// How a solution is loaded. Saved sessions hold these, so a new field needs a default.
#[derive(clap::Args, Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LoadOptions {
    /// How a program that reads standard input is given each grid
    #[arg(long, value_name = "FORMAT", default_value = "plain")]
    pub input: Format,
}

pub enum Loaded {
    Ready(Box<dyn Solver>),
    /// The compiler's words.
    CompileError(String),
}

/// Makes the target ready to answer grids. `notify` is told things that the user should know, such
/// as which of several solutions was chosen.
pub fn load(
    _problem: &'static dyn Problem,
    target: &Target,
    options: &LoadOptions,
    _notify: &dyn Fn(&str),
) -> anyhow::Result<Loaded> {
    let (program, arguments, default_time_limit) = match target {
        Target::Command(words) => {
            (words[0].clone(), words[1..].to_vec(), Executable::SCRIPT_TIME_LIMIT)
        }
        Target::File(path) => {
            let limit = if is_script(path) {
                Executable::SCRIPT_TIME_LIMIT
            } else {
                Executable::NATIVE_TIME_LIMIT
            };
            // A bare name would be looked for on PATH.
            let program = if path.components().count() == 1 {
                Path::new(".").join(path)
            } else {
                path.clone()
            };
            (program.into(), Vec::new(), limit)
        }
    };
    let executable = Executable {
        program,
        arguments,
        environment: Vec::new(),
        format: options.input,
        default_time_limit,
    };
    Ok(Loaded::Ready(Box::new(executable)))
}

fn is_script(path: &Path) -> bool {
    let mut start = [0; 2];
    path.is_file()
        && std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *b"#!"
}
