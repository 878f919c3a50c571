//! `practice` driven by a script.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use super::{TWO_LOOPS, right, two_loops, words};
use crate::sandbox::Sandbox;

#[test]
fn a_whole_round_can_be_scripted() {
    let sandbox = Sandbox::new();
    let script = "help; how big is it?; next; 3; a table; 2; 0 1 1; 0 0 1; hint; run; submit; \
                  [[3,1,3],[1,4,1]]; next; skip; skip; 1; 4";
    let run = sandbox.solution(right()).play("practice 1368 --solution solution", script).exits(0);
    let (round, debrief) = run.stdout.split_once("Debrief\n").unwrap();
    assert!(
        !round.contains("Minimum Cost")
            && !round.contains("Hard")
            && debrief.contains("Minimum Cost")
    );
    run.says("submit [FILE]")
        .says("1 to 100 rows")
        .says("Yours: a table Model: It keeps a table")
        .says("Choice 3 is right.")
        .says("Your hand trace: Wrong")
        .says("First wrong cell (0,1)")
        .says("Hint 1 of 5")
        .says("Passed 5 examples")
        .says("It would have caught: two loops")
        .says("Your code gets it right")
        .says("1 submission, 1 hint")
        .says("Communication: 4, self-rated")
        .says("Next step:");
    let [record] = &sandbox.records()[..] else { panic!("one record") };
    assert_eq!((&record["verdict"], &record["hints"]), (&json!("accepted"), &json!(1)));
    assert!(record["debrief"].as_str().unwrap().contains("Time by phase"));
}

#[test]
fn the_limits_stay_hidden_until_they_are_asked_for() {
    let sandbox = Sandbox::new();
    let play = |script| sandbox.solution(right()).play("practice 1368 --solution solution", script);
    assert!(!play("problem").stdout.contains("100 rows"));
    play("constraints").says("1 to 100 rows");
}

#[test]
fn the_deadline_grades_the_file_as_it_then_stands_while_the_input_is_open_and_idle() {
    let sandbox = Sandbox::new();
    sandbox.solution(right());
    let wrong = two_loops();
    let mut command =
        sandbox.command(&words("practice 1368 --plain --minutes 0.05 --solution solution"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    // The pause keeps the swap ahead of the deadline on any machine.
    input.write_all(b"pause\n").unwrap();
    lines.find(|line| line.contains("Clock stopped")).unwrap();
    sandbox.solution(wrong);
    input.write_all(b"resume\n").unwrap();
    let rest = lines.collect::<Vec<_>>().join("\n");
    assert!(rest.contains("Time is up") && rest.contains("--mistake two-loops"), "{rest}");
    assert_eq!(child.wait().unwrap().code(), Some(1));
    assert_eq!(sandbox.records()[0]["seconds"], 3);
}

#[test]
fn the_end_of_the_input_grades_and_records_and_json_is_one_object() {
    let sandbox = Sandbox::new();
    let run =
        sandbox.solution(two_loops()).play("practice 1368 --solution solution --json", "").exits(1);
    let object = run.json();
    assert_eq!(
        (&object["verdict"], &object["mistakes"][0]),
        (&json!("wrong-answer"), &json!("two-loops"))
    );
    assert_eq!(sandbox.records()[0]["failing_grids"], json!([object["failure"]["grid"]]));
    assert!(run.stderr.contains("Debrief"));
}

#[test]
fn it_needs_no_toolchain() {
    let sandbox = Sandbox::new();
    sandbox.solution(right());
    let play = |line, script: &'static str| {
        let mut command = assert_cmd::Command::from_std(sandbox.command(&words(line)));
        command
            .env("PATH", "")
            .env_remove("JAVA_HOME")
            .env_remove("DOTNET_ROOT")
            .write_stdin(script)
            .output()
            .unwrap()
    };
    let run = play("practice 1368 --code-only", "submit solution\n");
    assert!(run.status.success() && sandbox.records()[0]["verdict"] == "accepted", "{run:?}");
    let refused = play("practice 1368 --lang rust", "");
    assert!(refused.status.code() == Some(2) && refused.stdout.is_empty(), "{refused:?}");
}

#[test]
fn each_round_has_a_fresh_file_in_the_remembered_language_and_a_starter_is_not_graded() {
    let sandbox = Sandbox::new();
    let first = sandbox.play("practice 1368 --lang rust --json", "submit").exits(0);
    assert!(first.stderr.contains("still the starter") && !first.stderr.contains("VecDeque"));
    let file = first.json()["solution"].as_str().unwrap().to_owned();
    assert!(std::fs::read_to_string(&file).unwrap().starts_with("// Every cell of a grid"));
    std::fs::write(&file, TWO_LOOPS).unwrap();

    let second = sandbox.play("practice 1368 --json", "").exits(0).json();
    assert_eq!((&second["language"], &second["verdict"]), (&json!("rust"), &json!("unfinished")));
    assert!(second["solution"] != file && std::fs::read_to_string(&file).unwrap() == TWO_LOOPS);
}

#[test]
fn a_new_attempt_meets_the_old_failing_grid_first_and_aims_at_the_mistake() {
    let sandbox = Sandbox::new();
    sandbox.solution(two_loops()).play("practice 1368 --solution solution", "submit").exits(1);
    let again =
        sandbox.play("practice 1368 --solution solution", "next; skip; skip; submit").exits(1);
    again
        .says("aimed at a mistake that you have made before")
        .says("a grid that you failed before");
}

#[test]
fn a_bare_practice_keeps_to_the_core_until_the_user_opts_in() {
    let sandbox = Sandbox::new();
    let listed = sandbox.run(&["list", "--json"]).json();
    let picked = |flag: &str| {
        sandbox.play(&format!("practice --lang rust --json{flag}"), "quit").json()["problem"]
            .clone()
    };

    assert!([json!("1368"), json!("1631")].contains(&picked("")));
    assert_eq!(picked(" --ladder"), listed[0]["id"]);
    std::fs::remove_file(sandbox.home().join("history.jsonl")).unwrap();
    assert_eq!(picked(""), listed[0]["id"], "the choice is remembered");
    std::fs::remove_file(sandbox.home().join("history.jsonl")).unwrap();
    assert!([json!("1368"), json!("1631")].contains(&picked(" --no-ladder")));
}

#[test]
fn every_problem_goes_through_every_phase_from_both_sides() {
    let sandbox = Sandbox::new();
    for problem in sandbox.run(&["list", "--json"]).json().as_array().unwrap() {
        let id = problem["id"].as_str().unwrap();
        let example = &sandbox.run(&["show", id, "--json"]).json()["examples"][0]["grid"];
        let script = format!(
            "1; problem; next; skip; skip; answer -1; hint; code; test {example}; follow-up; skip"
        );
        sandbox
            .play(&format!("practice {id} --lang rust"), &script)
            .exits(0)
            .says("Work this grid by hand")
            .says("Debrief");
        let script = "next; ask 1; next; suspect 1; answer -1; next; next; hints; solution";
        sandbox.play(&format!("interview {id}"), script).exits(0).says("## Work by hand");
    }
}

#[test]
fn bad_input_is_explained_and_the_round_goes_on() {
    let sandbox = Sandbox::new();
    sandbox.solution(right());
    let script = b"\xef\xbb\xbfhnit\r\ntest [[1,7]]\r\n\x1b[2J\xff\r\nsubmit nowhere\r\nlang cobol\rsubmit\r\n";
    let run =
        sandbox.run_with_input(&words("practice 1368 --solution solution"), &script[..]).exits(0);
    assert!(!run.stdout.contains('\x1b') && run.stderr.contains("nowhere: there is no such file"));
    run.says("Did you mean hint?")
        .says("cell (0,1) is 7")
        .says("no language \"cobol\"")
        .says("1 submission");
}

#[test]
fn what_cannot_work_is_refused_before_the_clock_starts() {
    let sandbox = Sandbox::new();
    sandbox.play("practice 1368 --minutes 0", "").refuses("above 0");
    sandbox.play("practice 1368 --solution .", "").refuses("is a folder");
    sandbox.play("practice 1368 --tests nowhere", "").refuses("--tests");
    sandbox.play("practice --resume", "").refuses("no unfinished round");
    assert!(sandbox.records().is_empty());
}

#[test]
fn a_file_that_cannot_be_started_gets_no_verdict_but_the_attempt_is_kept() {
    let sandbox = Sandbox::new();
    sandbox.play("practice 1368 --solution never-built", "hint").exits(2).says("Unfinished");
    assert_eq!(sandbox.records()[0]["hints"], 1);
}

#[test]
fn language_notes_wait_for_the_debrief_and_skipped_phases_are_the_next_step() {
    let sandbox = Sandbox::new();
    let script = "how big is it?; code; submit; lang rust; finish";
    let run = sandbox.solution(right()).play("practice 1368 --solution solution", script).exits(0);
    assert!(run.stdout.find("VecDeque") > run.stdout.find("Time by phase"), "{run:?}");
    run.says("You asked 1 clarifying question")
        .says("Problem solving: 2. In Approach you skipped 1 choice and the hand trace")
        .says("Testing: 1. Test was skipped")
        .says("Next step: do the round again, and this time go through Approach and Test.");
}
