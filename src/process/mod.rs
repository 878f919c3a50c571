//! Running a child, confined and within limits. All OS-specific and `unsafe` code lives below this module, in
//! `unix` and `windows`, which offer the same names.

mod access;
mod child;
mod clock;
mod confine;
mod interrupt;
mod invocation;
mod job;
pub mod parallel;
mod paths;
mod scratch;
mod shell;
mod start;
mod stopwatch;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use access::{Access, Confinement, Role};
pub use child::{Captured, Child, StartError, run_once};
pub use clock::Deadline;
pub use confine::{LIFT_IT, confinement, denial, is_confinement_lifted, lift_confinement};
pub use interrupt::{lend_keyboard, on_interrupt};
pub use invocation::Invocation;
pub use job::Job;
pub use paths::{installation, interpreter};
pub use scratch::Scratch;
pub use shell::Shell;
pub use start::{Needs, Refused};
pub use system::{
    CUSTOMS, arguments, change_stamp, command, create_owner_only, describe_crash, for_tools,
    is_executable, owner_only_file, private_folder, raise_interrupt, restrict_to_owner,
};
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

/// What people on this system are used to.
pub struct Customs {
    /// Names the file of a language's folder that holds its differences here.
    pub name: &'static str,
    pub shell: Shell,
    /// Commands, the gentlest first, for someone who has chosen none.
    pub editors: &'static [&'static str],
    pub end_of_input: &'static str,
    /// Whether a terminal tells pasted text from typed keys.
    pub marks_pastes: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    pub timing: Timing,
    /// Resident bytes, over the child and all that it starts.
    pub memory: u64,
    /// Bytes of standard output.
    pub output: usize,
    /// Standard error has no limit, but only about so many bytes of its end are kept.
    pub errors: usize,
}

/// Which time counts towards a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    WallClock,
    /// What the child spends computing or asleep, and not waiting its turn on a busy machine.
    Own,
}

impl Timing {
    /// Whether a busy machine can use up a limit. macOS does not say how long a child waited.
    pub fn counts_waiting(self) -> bool {
        self == Timing::WallClock || cfg!(target_os = "macos")
    }
}

/// Why a child is no longer running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Exited(i32),
    /// By this signal or, on Windows, this exception.
    Crashed(i32),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    /// Its result was no longer wanted.
    Cancelled,
}

/// How a child ended, and what it used.
pub struct Usage {
    ending: Exit,
    processor_time: Duration,
    /// Its peak resident bytes, where that can be told apart from this process's own.
    peak_memory: Option<u64>,
}

/// Runs the whole program, so that no child outlives it. An interrupt exits with status 130.
///
/// `spare` finds a place for temporary folders, should the usual one not serve.
pub fn supervise<T: Send>(
    spare: fn() -> anyhow::Result<PathBuf>,
    program: impl FnOnce() -> T + Send,
) -> T {
    confine::serve_if_asked();
    scratch::SPARE.get_or_init(|| spare);
    interrupt::END_CHILDREN.get_or_init(|| child::end_all);
    on_interrupt(scratch::clear);
    system::run(|| {
        system::await_interrupts();
        let result = program();
        child::end_all();
        scratch::clear();
        result
    })
}

/// What a program is called, without its folder or the `.exe` or `.cmd` that Windows gives it.
pub fn program_name(path: &str) -> &str {
    let name = path.rsplit(std::path::is_separator).next().unwrap_or_default();
    let is_usual = |end: &str| ["exe", "cmd", "bat"].iter().any(|it| end.eq_ignore_ascii_case(it));
    name.rsplit_once('.').filter(|(_, end)| is_usual(end)).map_or(name, |(stem, _)| stem)
}

/// Tries again for a second while another program has the file open, where that is in the way.
pub fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for _ in 0..40 {
        match attempt() {
            Err(error) if system::is_in_use(&error) => {
                std::thread::sleep(Duration::from_millis(25))
            }
            result => return result,
        }
    }
    attempt()
}

/// Opens a file that serves only as a lock. Windows may refuse to empty one that another holds.
pub fn lock_file(path: &Path) -> io::Result<File> {
    File::options().write(true).create(true).truncate(false).open(path)
}

/// Whether a folder can be written to, and its disk is not full.
pub fn has_room(folder: &Path) -> bool {
    tempfile::tempfile_in(folder).and_then(|mut file| file.write_all(&vec![0; 1 << 20])).is_ok()
}

/// The data stays usable after a panic, which is reported where it happened.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
