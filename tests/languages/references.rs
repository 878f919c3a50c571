//! Problems that a bank's own solution judges.

use serde_json::json;

use crate::sandbox::{Run, Sandbox, can_confine};
use crate::setup::Setup;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
const RIGHT: &str = include_str!("../fixtures/bank-v2/marks.py");
const RETURN: &str = "        return sum";

/// The problem `marks`, with this line put before its reference's `return`. `None` without Python.
fn bank(line: &str) -> Option<Sandbox> {
    let sandbox = Sandbox::new();
    sandbox.write("bank/marks.toml", include_str!("../fixtures/bank-v2/marks.toml"));
    sandbox.write("bank/marks.py", RIGHT.replace(RETURN, &format!("        {line}\n{RETURN}")));
    sandbox.write("right.py", RIGHT);
    sandbox.write("slip.py", RIGHT.replace("<= most", "< most"));
    Setup::of("python").map(|_| sandbox)
}

fn marks(sandbox: &Sandbox, command: &str, rest: &[&str]) -> Run {
    sandbox.run(&[&["--bank", "bank", command, "marks"], rest].concat())
}

#[test]
fn a_failure_is_shrunk_in_its_grid_and_its_parameters_and_gets_its_edit() {
    let Some(sandbox) = bank("pass") else { return };
    sandbox.write(
        "wide.py",
        RIGHT.replace(RETURN, &format!("        least -= most > 2 < least\n{RETURN}")),
    );
    let failure = marks(&sandbox, "grade", &["wide.py", "--seed", "3", "--json", "--quick"])
        .exits(1)
        .json()["failure"]
        .clone();
    assert_eq!(failure["parameters"], json!({ "most": 3, "least": 3 }));
    assert_eq!((failure["grid"].as_array().unwrap().len(), &failure["matrix"]), (3, &json!(null)));
    marks(&sandbox, "grade", &["slip.py", "--seed", "1", "--fix"])
        .exits(1)
        .says("most = 1, least = 1")
        .says("<= most");
    marks(&sandbox, "grade", &["slip.py", "--quick"]).exits(1).says("Wrong answer");
}

#[test]
fn it_runs_only_for_answers_that_are_needed() {
    let Some(sandbox) = bank("assert False") else { return };
    sandbox.run(&["--bank", "bank", "list"]).exits(0);
    marks(&sandbox, "show", &["--mistakes", "--hints", "--cases", "--solution"]).exits(0);
    marks(&sandbox, "new", &["--lang", "python"]).exits(0);
    marks(&sandbox, "gen", &[]).exits(0);
    marks(&sandbox, "gen", &["--answers", "--seed", "1"]).refuses("crashed");
}

#[test]
fn its_answers_are_kept_until_it_or_a_module_that_it_imports_changes() {
    let Some(sandbox) = bank("from rules import MORE; most += MORE") else { return };
    sandbox.write("bank/rules.py", "from limits import MORE");
    sandbox.write("bank/limits.py", "MORE = 0");
    let grade = || marks(&sandbox, "grade", &["right.py", "--seed", "1", "--cases", "60"]);
    grade().exits(0);
    let folder = sandbox.home().join("cache/answers-3");
    let kept = folder.read_dir().unwrap().next().unwrap().unwrap().path();
    let read = || std::fs::read_to_string(&kept).unwrap();
    let once = read();
    grade().exits(0);
    assert!(once.lines().count() > 30 && read() == once);

    // A damaged line is passed over.
    std::fs::write(&kept, once.replace(" 1 ", " 7 ")).unwrap();
    grade().exits(0);
    assert!(read().len() > once.len());
    sandbox.write("bank/limits.py", "MORE = -9");
    grade().refuses("answers 0 where the example at bank/marks.toml:26 says 1");
}

#[test]
fn the_answers_of_one_that_may_load_anything_are_not_kept() {
    let Some(sandbox) = bank("most += int(open('more.txt').read())") else { return };
    let solve = || {
        let words = ["--unconfined", "--bank", "bank", "solve", "marks", ".x/## most=2 least=1"];
        let said = sandbox.command_as_typed(&words).output().unwrap();
        said.status.code()
    };
    sandbox.write("more.txt", "0");
    assert_eq!(solve(), Some(0));
    sandbox.write("more.txt", "-9");
    assert_eq!(solve(), Some(2));
}

fn assert_the_bank_is_blamed(line: &str, fault: &str) {
    let Some(sandbox) = bank(line) else { return };
    let run = marks(&sandbox, "grade", &["right.py", "--seed", "1"]).refuses(fault);
    assert!(run.stderr.contains("the bank is at fault"), "{run:?}");
    sandbox.run(&["bank", "check", "bank"]).exits(2).says(fault);
    marks(&sandbox, "gen", &["--seed", "1", "--answers"]).refuses(fault);
    marks(&sandbox, "gen", &["--seed", "1", "--suite", "--out", "cases"]).refuses(fault);
    assert!(!sandbox.path().join("cases").exists());
}

#[test]
fn a_reference_that_gives_no_integer_is_the_banks_fault_and_gives_no_verdict() {
    assert_the_bank_is_blamed("if most > 3: return None", "returned None");
}

#[test]
#[ignore = "run by .ci/full"]
fn a_reference_that_fails_in_any_other_way_is_the_banks_fault_too() {
    for (line, fault) in [
        ("assert len(grid) < 5", "crashed (AssertionError"),
        ("while len(grid) == 3: pass", "gave no answer within"),
        ("if (", "does not compile"),
        (
            "type(self).seen = getattr(self, 'seen', 0) + 1; most += self.seen > 40",
            "state that is kept",
        ),
    ] {
        assert_the_bank_is_blamed(line, fault);
    }
}

#[test]
fn generated_cases_carry_their_parameters_to_a_program_and_back() {
    let Some(sandbox) = bank("pass") else { return };
    let case = marks(&sandbox, "gen", &["--seed", "1", "--count", "1", "--json"]).json()["cases"]
        [0]
    .clone();
    assert!(case["grid"][0][0] == "." && case["parameters"]["least"].is_i64(), "{case}");
    let program = "import sys\n_, *rows, last = sys.stdin.read().splitlines()\nmost, least = map(int, last.split())\nprint(sum(least <= row.split().count('x') <= most for row in rows))\n";
    sandbox.write("program.py", program);
    for format in ["plain", "leetcode"] {
        marks(
            &sandbox,
            "gen",
            &["--seed", "1", "--count", "12", "--format", format, "--out", format],
        )
        .exits(0);
        marks(&sandbox, "grade", &["program.py", "--tests", format]).exits(0).says("12 cases");
    }
}

#[test]
fn a_grid_and_its_parameters_are_read_as_people_write_them() {
    let Some(sandbox) = bank("pass") else { return };
    for typed in [
        r##"[[".","x"],["#","#"]], most = 2, least = 1"##,
        "Input: grid = [\n  ['.','x'],\n  ['#','#']\n], least = 1, most = 2\nOutput: 7",
        "[[\".\",\"x\"],[\"#\",\"#\"]]\n2\n1\n",
        "[\".x\", \"##\"] most=2 least=1",
        "char[][] grid = {{'.','x'},{'#','#'}}; most = 2; least = 1;",
        ". x / # # / 2 1",
        ".x/## most = 2, least = 1",
        "2 2\r\n. x\r\n# #\r\n2 1\r\n",
    ] {
        marks(&sandbox, "solve", &[typed])
            .exits(0)
            .says("Answer: 1")
            .says("most = 2, least = 1")
            .says("no cost matrix");
    }
    for (typed, cause) in [
        (". x / # #", "most is missing; after the grid, write most = 1, least = 1"),
        (". x / # # most = 1", "least is missing"),
        (". x / # # most = 1, k = 2", "has no 'k'"),
        (". x / # # / 3 1", "most is 3, but on a 2×2 grid it is 0 to 2"),
        (". x / # o / 2 1", "use only #.x"),
    ] {
        marks(&sandbox, "solve", &[typed]).refuses(cause);
    }
    marks(&sandbox, "check", &[". x / # # / 2 1", "--answer", "2"])
        .exits(1)
        .says("expected 1, got 2");
}

#[test]
fn a_round_keeps_the_parameters_with_the_failing_grid_and_resumes() {
    let Some(sandbox) = bank("pass") else { return };
    let words = ["--bank", "bank", "practice", "marks", "--solution", "slip.py", "--seed", "1"];
    sandbox
        .run_with_input(
            &words,
            "next\nskip\n99\n99\ntest .x/xx most=2 least=2\nskip\nsubmit\nquit\n",
        )
        .says("Work this grid by hand")
        .says("got 99")
        .says("The answer is 1.");
    let lifted: &[&str] = if can_confine() { &[] } else { &["--unconfined"] };
    let failure = sandbox
        .run(&[&["practice", "--resume", "--json"], lifted].concat())
        .exits(1)
        .json()["failure"]
        .clone();
    let kept = &sandbox.run(&["history", "show", "1", "--json"]).json()["failing_grids"][0];
    assert!(failure["parameters"]["most"].is_i64(), "{failure}");
    assert_eq!(*kept, json!({ "grid": failure["grid"], "parameters": failure["parameters"] }));

    let lines =
        "next\ngrid .x/xx most=2 least=2\nanswer 2\nmatrix 0 0 / 0 0\ngrade right.py\nfinish\n";
    sandbox
        .run_with_input(&["--bank", "bank", "interview", "marks", "--cases", "30"], lines)
        .exits(0)
        .says("expected 1, got 2")
        .says("no cost matrix");
}

#[test]
fn stored_grids_with_parameters_open_whole() {
    let Some(sandbox) = bank("pass") else { return };
    let stored = |name: &str| std::fs::read(format!("{FIXTURES}/{name}")).unwrap();
    sandbox.write("home/history.jsonl", stored("history-v1-parameters.jsonl"));
    sandbox.run(&["history"]).says("Not judged");
    sandbox.run(&["history", "show", "1"]).says("most = 2, least = 1");
    let words = ["--bank", "bank", "practice", "marks", "--solution", "right.py", "--cases", "20"];
    sandbox
        .run_with_input(&words, "submit\n")
        .exits(0)
        .says("1 grid on which you had failed before");
}

#[test]
fn a_version_3_bank_opens_whole_and_each_kind_of_answer_is_judged() {
    let Some(setup) = Setup::of("python") else { return };
    let folder = format!("{FIXTURES}/bank-v3");
    let run = |words: &[&str]| setup.sandbox.run(&[&["--bank", &folder], words].concat());
    for (id, grid, answer) in [
        ("1254", "[[1,1,1],[1,0,1],[1,1,1]]", json!(1)),
        ("straight-word", "ab / cc, word = ac", json!(true)),
        ("crossword", r#"ab / cc, words = ["cc","ba"]"#, json!(["cc"])),
        ("529", "EM, click = [0,0]", json!([["1", "M"]])),
        ("sand", r#"[["o"],["."]]"#, json!([["."], ["o"]])),
        ("498", "[[1,2],[3,4]]", json!([1, 2, 3, 4])),
        ("summits", "[[0,3]], rise = 3", json!([[0, 1]])),
    ] {
        assert_eq!(run(&["solve", id, grid, "--json"]).json()["answer"], answer, "{id}");
    }
}

#[test]
#[ignore = "run by .ci/full"]
fn the_example_bank_is_sound() {
    let Some(setup) = Setup::of("python") else { return };
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bank");
    setup.sandbox.run(&["bank", "check", folder]).exits(0).says("7 files");
}
