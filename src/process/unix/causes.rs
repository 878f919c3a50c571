//! Why a program did not start, or died, in words.

use std::io::{self, ErrorKind, Read};
use std::path::Path;

use crate::process::Exit;

/// For a file that exists.
pub fn why_refused(program: &Path, error: &io::Error) -> Option<String> {
    Some(match error.kind() {
        ErrorKind::NotFound => missing_interpreter(program),
        ErrorKind::PermissionDenied => "it is not executable; run chmod +x on it, or give a command after --".into(),
        _ if error.raw_os_error() == Some(libc::ENOEXEC) => {
            "it is not a program for this system; rebuild it here or, for a script, start it with a #! line".into()
        }
        _ => return None,
    })
}

/// A file that exists is "not found" when what should run it is.
fn missing_interpreter(program: &Path) -> String {
    let mut head = Vec::new();
    let _ = std::fs::File::open(program).and_then(|file| file.take(256).read_to_end(&mut head));
    let head = String::from_utf8_lossy(&head);
    match head.split('\n').next().and_then(|line| line.strip_prefix("#!")) {
        Some(line) if line.ends_with('\r') => {
            "its #! line ends in a Windows line break; save it with LF line ends".into()
        }
        Some(line) => {
            format!("its #! line names {}, which is not installed; correct that line", line.trim())
        }
        None => "it needs a loader that this system lacks; rebuild it here".into(),
    }
}

/// No exit here is sure to be the loader's and not the program's.
pub fn why_not_loaded(_: Exit) -> Option<&'static str> {
    None
}

/// A signal's name and what it usually means in a solution.
pub fn describe_crash(signal: i32) -> String {
    let meaning = match signal {
        libc::SIGSEGV => {
            "a segmentation fault: usually an index out of bounds, or recursion that overflowed the stack"
        }
        libc::SIGABRT => {
            "an abort: a failed assertion, an uncaught exception, a panic or a damaged heap"
        }
        libc::SIGFPE => "an arithmetic fault: usually a division or remainder by zero",
        libc::SIGBUS => "a bus error: a read or write of memory that is not there",
        libc::SIGILL | libc::SIGTRAP => {
            "an illegal instruction: often a signed overflow, or a function that ends without returning a value"
        }
        libc::SIGKILL => "a kill that it could not catch, and that gridcoach did not send",
        libc::SIGPIPE => "a write to a closed pipe",
        _ => "a signal that it did not handle",
    };
    match signal_hook::low_level::signal_name(signal) {
        Some(name) => format!("{name}, {meaning}"),
        None => format!("signal {signal}"),
    }
}
