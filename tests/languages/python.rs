//! What can go wrong in Python alone, and verdicts that one language is enough to show.

use serde_json::json;

use crate::sandbox::Run;
use crate::setup::Setup;

/// Grades a method with this body, after these lines.
fn grade_body(setup: &Setup, before: &str, body: &str, options: &[&str]) -> Run {
    let file = setup.sandbox.write(
        "short.py",
        format!("{before}\nclass Solution:\n    def minCost(self, grid):\n        {body}\n"),
    );
    setup.grade_form(file, options)
}

#[test]
fn python_2_is_called_that_and_gets_no_verdict() {
    let Some(setup) = Setup::of("python") else { return };
    for name in ["two-xrange", "two-print", "two-division"] {
        setup
            .grade("1368", setup.sample(name), &[])
            .refuses(&format!("{name}.py:3: this is Python 2"));
    }
}

#[test]
fn a_true_division_earns_a_note_beside_the_verdict() {
    let Some(setup) = Setup::of("python") else { return };
    let run = grade_body(&setup, "", "half = len(grid[0]) / 2\n        return half", &[]).exits(1);
    run.says("Bad output: the method returned").says("short.py:4: / gives a float");
}

#[test]
fn what_is_not_an_integer_is_bad_output() {
    let Some(setup) = Setup::of("python") else { return };
    for (body, value) in [
        ("print(3)", "None"),
        ("return inf", "inf"),
        ("return True", "True"),
        ("return '3'", "'3'"),
    ] {
        grade_body(&setup, "", body, &[])
            .exits(1)
            .says(&format!("Bad output: the method returned {value}, not an integer"));
    }
}

#[test]
fn a_missing_module_that_the_solution_needs_gets_no_verdict() {
    let Some(setup) = Setup::of("python") else { return };
    grade_body(&setup, "from absent_heaps import Heap", "return Heap()", &[])
        .refuses("the module absent_heaps");
}

#[test]
fn a_module_beside_the_file_is_found() {
    let Some(setup) = Setup::of("python") else { return };
    setup.sandbox.write("my_offsets.py", "TWO = 2\n");
    grade_body(&setup, "from my_offsets import TWO", "return len(grid) + len(grid[0]) - TWO", &[])
        .exits(0);
}

#[test]
fn an_error_on_loading_is_a_runtime_error() {
    let Some(setup) = Setup::of("python") else { return };
    grade_body(&setup, "MOVES = [][0]", "return 0", &[])
        .exits(1)
        .says("Runtime error: IndexError")
        .says("line 1");
}

#[test]
fn leaving_the_process_is_a_runtime_error() {
    let Some(setup) = Setup::of("python") else { return };
    grade_body(&setup, "import os", "os._exit(0)", &[])
        .exits(1)
        .says("Runtime error: it ended the process");
}

#[test]
fn reading_the_input_from_the_method_does_not_upset_the_driver() {
    let Some(setup) = Setup::of("python") else { return };
    grade_body(&setup, "", "return len(sys.stdin.read()) + len(grid) + len(grid[0]) - 2", &[])
        .exits(0);
}

#[test]
fn a_flood_of_printing_breaks_the_output_limit() {
    let Some(setup) = Setup::of("python") else { return };
    grade_body(&setup, "", "while True: print('x' * 100_000)", &[]).exits(1).says("Output limit");
}

#[test]
fn a_right_method_that_prints_too_much_is_shown_the_line_that_prints() {
    let Some(setup) = Setup::of("python") else { return };
    let code = "class Solution:
    def minPathSum(self, grid):
        best = [0] + [inf] * len(grid[0])
        for row in grid:
            for col, cost in enumerate(row):
                best[col] = cost + min(best[col], best[col - 1])
                print(best, row)
        return best[-2]";
    setup.sandbox.write("noisy.py", code);
    let run = setup.run(&["grade", "64", "noisy.py", "--seed", "7"]);
    run.exits(1).says("noisy.py:7:").says("prints more than");
}

#[test]
fn hoarding_breaks_the_memory_limit() {
    let Some(setup) = Setup::of("python") else { return };
    let body = "hoard = []\n        while True: hoard.append([0] * 100_000)";
    grade_body(&setup, "", body, &["--memory-limit", "100"]).exits(1).says("Memory limit");
}

#[test]
fn memory_that_earlier_grids_left_behind_does_not_count() {
    let Some(setup) = Setup::of("python") else { return };
    let body =
        "KEPT.append(b'x' * 70_000_000); time.sleep(0.1); return len(grid) + len(grid[0]) - 2";
    grade_body(&setup, "KEPT = []", body, &["--memory-limit", "120"]).exits(0);
}

#[test]
fn state_between_calls_is_told_from_a_wrong_algorithm() {
    let Some(setup) = Setup::of("python") else { return };
    let report = setup.grade("1368", setup.sample("keeps-state"), &["--json"]).exits(1).json();
    assert_eq!(report["mistakes"], json!(["state-between-calls"]));
    assert_eq!(report["failure"]["preceding"].as_array().unwrap().len(), 1);
}

#[test]
fn each_grid_gets_a_new_object() {
    let Some(setup) = Setup::of("python") else { return };
    let body = "self.calls = getattr(self, 'calls', 0) + 1; return len(grid) + len(grid[0]) - 1 - self.calls";
    grade_body(&setup, "", body, &[]).exits(0);
}

#[test]
fn a_misspelt_name_is_not_blamed_on_a_missing_module() {
    let Some(setup) = Setup::of("python") else { return };
    grade_body(&setup, "from absent_heaps import Heap", "return rowz", &[])
        .exits(1)
        .says("NameError");
}
