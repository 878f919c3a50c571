//! Linux and macOS.

mod causes;
mod children;
mod files;
mod gauge;
#[allow(unsafe_code)]
mod os;
mod reaper;
mod running;
mod signals;

pub use std::env::args_os as arguments;
use std::ffi::OsStr;
use std::process::Command;

pub use causes::{describe_crash, why_not_loaded, why_refused};
pub use children::{kill_everything, run};
pub use files::{change_stamp, for_tools, is_executable, is_in_use, private_folder};
pub use gauge::Gauge;
pub use running::Running;
pub use signals::{await_interrupts, raise_interrupt};

use super::{Customs, Shell};

pub const CUSTOMS: Customs = Customs {
    name: "unix",
    shell: Shell::Posix,
    editors: &["nano", "micro", "vim", "vi"],
    windowed_editors: &[],
    end_of_input: "Ctrl-D on a line of its own",
    marks_pastes: true,
};

/// A program by the name that the user would type in a shell.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    Command::new(program)
}
