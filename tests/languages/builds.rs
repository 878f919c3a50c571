//! The cache of builds, and toolchains that are missing or broken.

use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Stdio;

use crate::desk::{Desk, assert_holds};

/// A desk whose `rustc` runs this shell code before each compilation by the real one.
fn with_rustc_that(does: &str) -> Option<Desk> {
    let desk = Desk::of("rust")?.with_empty_cache();
    let real = desk.run(&["doctor", "--json"]).json()["languages"]
        .as_array()?
        .iter()
        .find(|row| row["name"] == "rust")?["path"]
        .clone();
    let root = desk.sandbox.path().join("tools").display().to_string();
    let script = format!(
        "#!/bin/sh\ncase $1 in\n--print) echo '{root}'; exit ;;\n--edition) {does} ;;\nesac\nexec {real} \"$@\"\n"
    );
    // A file that this process wrote may still be open in a child of another test, and so not start.
    let draft = desk.sandbox.write("tools/bin/draft", script);
    std::fs::set_permissions(&draft, PermissionsExt::from_mode(0o755)).unwrap();
    assert!(
        std::process::Command::new("cp")
            .arg(&draft)
            .arg(draft.with_file_name("rustc"))
            .status()
            .unwrap()
            .success()
    );
    Some(desk.preferring(draft.parent()?))
}

fn tally(desk: &Desk) -> PathBuf {
    desk.sandbox.home().join("tally")
}

fn compilations(desk: &Desk) -> usize {
    std::fs::read_to_string(tally(desk)).unwrap_or_default().lines().count()
}

const COUNTS: &str = "echo >> \"$GRIDCOACH_HOME/tally\"";

#[test]
fn a_build_is_reused_until_the_text_or_the_compiler_changes() {
    let Some(desk) = with_rustc_that(COUNTS) else { return };
    let text = std::fs::read_to_string(desk.sample("deque")).unwrap();
    for name in ["first.rs", "first.rs", "renamed.rs"] {
        desk.grade_form(desk.sandbox.write(name, &text), &[]).exits(0);
    }
    assert_eq!(compilations(&desk), 1);

    desk.grade_form(
        desk.sandbox.write("first.rs", text.replace("return cost", "return cost + 1")),
        &[],
    )
    .exits(1);
    assert_eq!(compilations(&desk), 2);

    let compiler = std::fs::File::open(desk.sandbox.path().join("tools/bin/rustc")).unwrap();
    compiler.set_modified(std::time::SystemTime::UNIX_EPOCH).unwrap();
    desk.grade_form("renamed.rs", &[]).exits(0);
    assert_eq!(compilations(&desk), 3);
}

#[test]
fn runs_that_start_together_share_one_build() {
    let Some(desk) = with_rustc_that(COUNTS) else { return };
    let file = desk.sample("deque");
    let start = |_| {
        desk.command(&["grade", "1368", file.to_str().unwrap(), "--cases", "5"])
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    };
    let mut runs: Vec<_> = (0..5).map(start).collect();
    assert!(runs.iter_mut().all(|run| run.wait().unwrap().success()));
    assert_eq!(compilations(&desk), 1);
}

#[test]
fn a_build_that_was_interrupted_is_made_again() {
    let dies_once = format!(
        "{COUNTS}; [ $(wc -l < \"$GRIDCOACH_HOME/tally\") -gt 1 ] || {{ touch solution; kill -INT $PPID; sleep 60; }}"
    );
    let Some(desk) = with_rustc_that(&dies_once) else { return };
    desk.grade_form(desk.sample("deque"), &[]).exits(130);
    desk.grade_form(desk.sample("deque"), &[]).exits(0);
}

#[test]
fn a_compiler_that_fails_by_itself_gives_no_verdict() {
    let Some(desk) = with_rustc_that("echo 'error: linker `cc` not found' >&2; exit 1") else {
        return;
    };
    desk.grade_form(desk.sample("deque"), &[]).refuses("linker `cc` not found");
}

#[test]
fn a_missing_toolchain_gives_no_verdict_and_says_how_to_get_it() {
    let Some(desk) = Desk::of("rust").map(|desk| desk.env("PATH", "")) else { return };
    let refusal = desk.grade_form(desk.sample("deque"), &[]).refuses("rustc is not on the PATH");
    assert_holds(refusal.stderr, "rustup.rs");
}

#[test]
fn a_cache_that_cannot_be_written_gives_way_to_a_temporary_one_or_says_what_to_do() {
    let Some(desk) = Desk::of("rust").map(Desk::with_empty_cache) else { return };
    let not_a_folder = desk.sandbox.write("home/cache", "not a folder");
    let temporary = desk.sandbox.path().to_str().unwrap().to_owned();
    let desk = desk.env("TMPDIR", temporary);
    desk.grade_form(desk.sample("deque"), &[]).exits(0);
    let desk = desk.env("TMPDIR", not_a_folder.to_str().unwrap());
    desk.grade_form(desk.sample("deque"), &[]).refuses("set GRIDCOACH_HOME to a folder");
}

#[test]
fn a_home_with_spaces_and_quotes_serves_every_kind_of_build() {
    for desk in ["python", "csharp", "java", "javascript", "rust", "go", "c"]
        .into_iter()
        .filter_map(Desk::of)
    {
        let home = desk.sandbox.path().join("Zoë's {own} home");
        let desk = desk.env("GRIDCOACH_HOME", home.to_str().unwrap());
        desk.grade_form(desk.sample("deque"), &[]).exits(0);
    }
}
