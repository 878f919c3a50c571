//! A child in a process group of its own, behind pipes that never block.

use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

use super::children;
use super::gauge::Gauge;
use super::os::{self, Pid};
use crate::process::Usage;

pub struct Running {
    pid: Pid,
    stdin: Option<ChildStdin>,
    stdout: Option<ChildStdout>,
    stderr: Option<ChildStderr>,
    exit_notice: Option<OwnedFd>,
    pub gauge: Gauge,
}

impl Running {
    pub fn start(command: &mut Command) -> io::Result<Running> {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .process_group(0);
        let mut child = children::spawn(command)?;
        let pid = child.id() as Pid;
        Ok(Running {
            pid,
            stdin: child.stdin.take().inspect(os::set_nonblocking),
            stdout: child.stdout.take().inspect(os::set_nonblocking),
            stderr: child.stderr.take().inspect(os::set_nonblocking),
            exit_notice: os::exit_notice(pid),
            gauge: Gauge::new(pid),
        })
    }

    /// Takes what it can from the start of `input`.
    pub fn feed(&mut self, input: &mut &[u8], then_close: bool) {
        while let (Some(stdin), false) = (&mut self.stdin, input.is_empty()) {
            match stdin.write(input) {
                Ok(written) => *input = &input[written..],
                Err(error) if is_transient(&error) => return,
                // A program may answer without reading; the verdict comes from what it prints.
                Err(_) => self.stdin = None,
            }
        }
        if then_close {
            self.stdin = None;
        }
    }

    /// Sleeps until there may be something to do.
    pub fn wait(&self, writing: bool, timeout: Duration) {
        let readable = [
            self.stdout.as_ref().map(AsRawFd::as_raw_fd),
            self.stderr.as_ref().map(AsRawFd::as_raw_fd),
            self.exit_notice.as_ref().map(AsRawFd::as_raw_fd),
        ];
        let writable = self.stdin.as_ref().filter(|_| writing).map(AsRawFd::as_raw_fd);
        let timeout = if self.exit_notice.is_some() { timeout } else { Duration::ZERO };
        os::wait_for(readable, writable, timeout);
    }

    pub fn has_exited(&mut self) -> bool {
        os::has_exited(self.pid)
    }

    pub fn read_stdout(&mut self, into: &mut Vec<u8>, room: usize) {
        drain(&mut self.stdout, into, room);
    }

    pub fn read_stderr(&mut self, into: &mut Vec<u8>, room: usize) {
        drain(&mut self.stderr, into, room);
    }

    pub fn finish(&mut self) -> Usage {
        children::finish(self.pid)
    }
}

fn is_transient(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}

/// Appends up to `room` bytes of what is waiting in a pipe, and forgets the pipe at its end.
fn drain(pipe: &mut Option<impl Read>, into: &mut Vec<u8>, room: usize) {
    let Some(open) = pipe else { return };
    match open.take(room as u64).read_to_end(into) {
        Ok(read) if read == room => {}
        Err(error) if is_transient(&error) => {}
        Ok(_) | Err(_) => *pipe = None,
    }
}
