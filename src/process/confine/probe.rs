//! Finding out what this machine enforces, by confining a copy of gridcoach that tries to get out.

use std::fs::{self, File};
use std::io::ErrorKind::PermissionDenied;
use std::net::{Ipv4Addr, TcpListener, TcpStream, UdpSocket};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context as _, Result, ensure};

use crate::process::{
    Access, Confinement, Invocation, Job, Limits, Needs, Role, Scratch, Timing, installation, lock,
    run_once, scratch,
};

/// Set in the probe's environment, to the file that it is to try for.
const TRIES: &str = "GRIDCOACH_PROBE";
const KEPT: &str = "outside";
const LIMITS: Limits = Limits {
    errors: 64 << 10,
    time: Duration::from_secs(20),
    timing: Timing::Own,
    memory: u64::MAX,
    output: 1 << 10,
};

/// Probed once in each run, since the next may be on another kernel or inside another sandbox.
///
/// An error is a probe that could not be made, as on a full disk. That shows nothing, so it must
/// never be taken for a machine on which code runs unconfined.
pub fn confinement() -> Result<Confinement> {
    static FOUND: Mutex<Option<Confinement>> = Mutex::new(None);
    let mut found = lock(&FOUND);
    if let Some(found) = *found {
        return Ok(found);
    }
    let (inside, outside) = (Scratch::new()?, Scratch::new()?);
    let planted = outside.path().join("planted");
    fs::write(&planted, KEPT)
        .context("cannot write to a temporary folder; free some disk space")?;
    let program = std::env::current_exe().ok().filter(|it| it.is_file());
    let program = program.context("gridcoach's own file was moved or replaced; start it again")?;
    // A test or a benchmark that links gridcoach cannot serve as the probe.
    let is_gridcoach = scratch::SPARE.get().is_some();
    let holds = is_gridcoach.then(|| probe(program, inside.path(), &planted)).flatten();
    ensure!(holds.is_some() || !Job::current_is_cancelled(), "it was cancelled");
    Ok(*found.insert(holds.unwrap_or(Confinement::NONE)))
}

/// `None` where no confined child will run.
fn probe(program: PathBuf, folder: &Path, planted: &Path) -> Option<Confinement> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).ok();
    let port = listener.as_ref().and_then(|it| it.local_addr().ok()).map_or(0, |it| it.port());

    let needs = Needs { reads: installation(&program), ..Needs::default() };
    // Where the system hides nothing, a program may need the usual variables to start at all.
    let tried = Confinement { reads: false, ..Confinement::WHOLE };
    let access = Arc::new(Access::confined(Role::Copy, tried, needs, folder).ok()?);
    let invocation = Invocation::new([program, port.to_string().into()], &access, LIMITS);
    let (_, said) = run_once(&invocation.with([(TRIES, planted)]), &[]).ok()?;
    let refused = String::from_utf8(said.stdout).ok()?;
    let is_untouched = fs::read(planted).is_ok_and(|now| now == KEPT.as_bytes())
        && planted.parent()?.read_dir().is_ok_and(|files| files.count() == 1);
    refused.contains("ran").then(|| Confinement {
        writes: refused.contains("writes") && is_untouched,
        reads: refused.contains("reads"),
        network: refused.contains("network"),
    })
}

/// Does not return if this process is a probe. That prints a word for each thing that it is refused.
pub fn serve_if_asked() {
    let Some(planted) = std::env::var_os(TRIES) else { return };
    let (planted, host) = (Path::new(&planted), Ipv4Addr::LOCALHOST);
    let port = std::env::args().nth(1).and_then(|port| port.parse().ok()).unwrap_or(0);
    let denied =
        |error: Option<std::io::Error>| error.is_some_and(|it| it.kind() == PermissionDenied);
    let found = [
        ("ran", fs::write("own", KEPT).is_ok()),
        ("reads", denied(File::open(planted).err())),
        (
            "writes",
            denied(File::options().append(true).open(planted).err())
                && denied(File::create_new(planted.with_file_name("new")).err())
                && denied(fs::remove_file(planted).err()),
        ),
        (
            "network",
            denied(UdpSocket::bind((host, 0)).err())
                && (port == 0 || TcpStream::connect((host, port)).is_err()),
        ),
    ];
    found.iter().filter(|(_, is_so)| *is_so).for_each(|(word, _)| println!("{word}"));
    std::process::exit(0);
}
