//! What only Windows has: jobs, exceptions, `.exe` and `.cmd`, its folders and its open files.

use std::fs::File;
use std::os::windows::fs::OpenOptionsExt;
use std::process::Stdio;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::corpus::compiled;
use crate::sandbox::{Run, Sandbox};

const RIGHT: &str = "1631/right/heap_with_matrix";

fn path_of(sample: &str) -> String {
    compiled(sample).to_str().unwrap().into()
}

/// Grades a program that has this habit, on the way to answering or in its place.
fn with_habit(sandbox: &Sandbox, habit: &[&str], options: &[&str]) -> Run {
    let (program, right) = (path_of("misbehaviour/as_told"), path_of(RIGHT));
    let cases: &[&str] = if options.contains(&"--tests") { &[] } else { &["--cases", "6"] };
    let start = ["grade", "1631", "--seed", "7"];
    sandbox.run(&[&start, cases, options, &["--", &program], habit, &[&right]].concat())
}

fn verdict(habit: &[&str], options: &[&str]) -> String {
    let report = with_habit(&Sandbox::new(), habit, &[options, &["--json"]].concat()).json();
    report["verdict"].as_str().unwrap().into()
}

#[test]
fn an_exe_is_graded_wherever_it_is_and_however_it_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write(r"Zoë's решения (1)\keep", "");
    sandbox.place(&compiled(RIGHT), r"Zoë's решения (1)\最小 effort.EXE");
    sandbox
        .run(&["grade", "1631", r".\Zoë's решения (1)\最小 effort.EXE", "--cases", "40"])
        .exits(0);
    sandbox.place(&compiled("1368/two-loops/pull_with_matrix"), "loops.exe");
    for name in ["loops.exe", r".\loops"] {
        let report = sandbox.run(&["grade", "1368", name, "--seed", "7", "--json"]).exits(1).json();
        assert_eq!(report["mistakes"], json!(["two-loops"]));
        assert_eq!(report["failure"]["grid"], json!([[3, 1, 3], [1, 4, 1]]));
    }
}

#[test]
fn a_cmd_file_is_a_program_and_a_command() {
    let sandbox = Sandbox::new();
    sandbox.write("my run.cmd", format!("@\"{}\"\r\n", path_of(RIGHT)));
    sandbox.run(&["grade", "1631", "my run.cmd", "--cases", "4", "--time-limit", "60"]).exits(0);
    let mut by_name = sandbox.command(&["grade", "1631", "--cases", "4", "--", "my run"]);
    let path = format!("{};{}", sandbox.path().display(), std::env::var("PATH").unwrap());
    assert!(by_name.env("PATH", path).output().unwrap().status.success());
}

#[test]
fn a_right_program_is_accepted_whatever_else_it_does() {
    for habit in ["crlf", "chatter"] {
        assert_eq!(verdict(&[habit], &["--check-matrix"]), "accepted", "{habit}");
    }
}

#[test]
fn a_hang_and_a_flood_are_stopped() {
    for habit in ["spin", "sleep", "flood-errors"] {
        assert_eq!(verdict(&[habit], &["--time-limit", "0.3"]), "time-limit", "{habit}");
    }
    assert_eq!(verdict(&["flood"], &[]), "output-limit");
}

#[test]
fn hoarded_memory_is_seen_behind_a_wrapper_too() {
    let (hoarder, limit) = (path_of("misbehaviour/hoards_memory"), ["--memory-limit", "64"]);
    assert_eq!(verdict(&["wrap", &hoarder], &limit), "memory-limit");
    let alone = Sandbox::new().run(&[&["grade", "1631", &hoarder, "--json"], &limit[..]].concat());
    assert_eq!(alone.json()["verdict"], "memory-limit");
}

#[test]
fn a_crash_is_put_in_words() {
    for (habit, words) in [
        (&["stray"][..], "0xC0000005, an access violation"),
        // Wine ends a program whose stack really overflows with status 0.
        (&["exit", "-1073741571"], "0xC00000FD, a stack overflow"),
        (&["abort"], "0xC0000409, an abort"),
        (&["exit", "3"], "it exited with status 3"),
        (&["exit", "-1"], "it exited with status -1"),
    ] {
        with_habit(&Sandbox::new(), habit, &[]).exits(1).says("Runtime error").says(words);
    }
}

#[test]
fn a_program_that_never_reads_a_large_grid_does_not_block_the_judge() {
    let sandbox = Sandbox::new();
    let words = "gen 1631 --count 1 --size 400x400 --shape constant --out big".split(' ');
    sandbox.run(&Vec::from_iter(words)).exits(0);
    with_habit(&sandbox, &["ignore-input"], &["--tests", "big"]).exits(0);
}

fn children_started(sandbox: &Sandbox) -> usize {
    let names = sandbox.path().read_dir().unwrap().map(|file| file.unwrap().file_name());
    names.filter(|name| name.to_string_lossy().starts_with("started-")).count()
}

fn has_survivor(sandbox: &Sandbox) -> bool {
    File::open(sandbox.path().join("alive")).unwrap().try_lock().is_err()
}

fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !holds() {
        assert!(Instant::now() < deadline, "{what} never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_child_left_behind_neither_holds_up_a_case_nor_survives_it() {
    let sandbox = Sandbox::new();
    sandbox.write("alive", "");
    with_habit(&sandbox, &["leave-a-child"], &[]).exits(0);
    assert!(children_started(&sandbox) > 0);
    wait_until("the children's end", || !has_survivor(&sandbox));
}

#[test]
fn nothing_outlives_a_gridcoach_that_is_killed() {
    let sandbox = Sandbox::new();
    sandbox.write("alive", "");
    let program = path_of("misbehaviour/as_told");
    let words = ["grade", "1631", "--time-limit", "500", "--", &program, "leave-a-child-and-sleep"];
    let mut judge = sandbox.command(&words).stdout(Stdio::null()).spawn().unwrap();
    wait_until("the start", || children_started(&sandbox) > 0);
    assert!(has_survivor(&sandbox));
    judge.kill().and_then(|()| judge.wait()).unwrap();
    wait_until("the child's end", || !has_survivor(&sandbox));
}

#[test]
fn a_file_that_cannot_be_started_gets_a_cause_and_no_verdict() {
    let sandbox = Sandbox::new();
    sandbox.write("linux.exe", b"\x7fELF\x02\x01\x01\0");
    sandbox.write("solution.sh", "#!/bin/sh\necho 1\n");
    for name in ["linux.exe", "solution.sh"] {
        sandbox.run(&["grade", "1631", name]).refuses("not a program for this system");
    }
    let no_library = 0xC000_0135_u32.cast_signed().to_string();
    with_habit(&sandbox, &["exit", &no_library], &[]).refuses("a DLL that it needs is missing");
    sandbox.run(&["grade", "1631", "missing.exe"]).refuses("no such file");
    sandbox.run(&["grade", "1631", "what?.py"]).refuses("no such file");
    sandbox.run(&["grade", "1631", "--", "no-such-command"]).refuses("no such command");
}

const ROUND: [&str; 6] = ["practice", "1631", "--solution", "mine.exe", "--cases", "10"];

#[test]
fn history_is_kept_in_the_roaming_folder_and_builds_in_the_local_one() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.rs", include_str!("../fixtures/rounds/two_loops.rs"));
    let mut round = sandbox.command(&["practice", "1368", "--solution", "mine.rs"]);
    round.env_remove("GRIDCOACH_HOME").env("APPDATA", sandbox.path().join("Roaming"));
    round.env("LOCALAPPDATA", sandbox.path().join("Local"));
    assert_cmd::Command::from_std(round).write_stdin("submit\r\nfinish\r\n").assert().code(1);
    assert!(sandbox.path().join(r"Roaming\gridcoach\history.jsonl").is_file());
    assert!(sandbox.path().join(r"Local\gridcoach\builds").is_dir());
}

#[test]
fn a_saved_round_that_another_program_holds_for_a_moment_is_still_replaced() {
    let sandbox = Sandbox::new();
    sandbox.place(&compiled(RIGHT), "mine.exe");
    sandbox.run_with_input(&ROUND, "hint\nquit\n");
    let mut saved =
        sandbox.home().join("sessions").read_dir().unwrap().map(|it| it.unwrap().path());
    let saved = saved.find(|path| path.extension().is_some_and(|it| it == "json")).unwrap();
    // As a virus scanner does, it lets others read the file, and nothing else.
    let hold = || File::options().read(true).share_mode(1).open(&saved);
    let resumed = std::thread::scope(|scope| {
        let round =
            scope.spawn(|| sandbox.run_with_input(&["practice", "--resume"], "hint\nquit\n"));
        while !round.is_finished() {
            let held = hold();
            std::thread::sleep(Duration::from_millis(60));
            drop(held);
            std::thread::sleep(Duration::from_millis(40));
        }
        round.join().unwrap()
    });
    assert!(!resumed.stderr.contains("warning"), "{resumed:#?}");
    sandbox.run_with_input(&["practice", "--resume"], "submit\n").exits(0).says("2 hints");
}

#[test]
fn a_wildcard_is_expanded_as_a_unix_shell_would() {
    let sandbox = Sandbox::new();
    for name in ["ann.exe", "bo.exe"] {
        sandbox.place(&compiled(RIGHT), name);
    }
    let group = sandbox.run(&["grade", "1631", "*.exe", "--cases", "4", "--json"]).exits(0).json();
    assert_eq!(group["results"].as_array().unwrap().len(), 2);
}
