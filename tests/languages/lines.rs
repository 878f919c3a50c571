//! The faulty line, the edit that fixes it, and names from the code itself.

use std::path::Path;

use serde_json::{Value, json};

use crate::setup::{Setup, assert_holds, samples};

fn located(setup: &Setup, problem: &str, file: &Path) -> Value {
    located_with(setup, problem, file, &[])
}

pub fn located_with(setup: &Setup, problem: &str, file: &Path, options: &[&str]) -> Value {
    let words =
        [&["grade", problem, file.to_str().unwrap(), "--seed", "1", "--json"], options].concat();
    setup.run(&words).exits(1).json()
}

/// `None` where its language cannot be run.
fn report_on(name: &str) -> Option<Value> {
    let file = samples().join(name);
    let (setup, problem) = Setup::for_file(&file)?;
    Some(located(&setup, problem, &file))
}

fn a_slip_is_found_and_fixed(name: &str, line: usize) {
    let file = samples().join("slips").join(name);
    let Some((setup, problem)) = Setup::for_file(&file) else { return };
    let saved = std::fs::read_to_string(&file).unwrap();
    let failure = &located(&setup, problem, &file)["failure"];
    assert_eq!(
        (&failure["lines"][0]["line"], &failure["fix"]["lines"]),
        (&json!(line), &json!([line])),
        "{failure}"
    );
    assert_eq!(failure["matrix"]["source"], "captured");
    let why = failure["lines"][0]["why"].as_str().unwrap();
    assert!(!why.starts_with("An edit to this line"), "{why}");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), saved);

    let fixed = failure["fix"]["code"].as_str().unwrap();
    assert_eq!(saved.lines().zip(fixed.lines()).filter(|(old, new)| old != new).count(), 1);
    setup.grade(problem, setup.sandbox.write(name, fixed), &[]).exits(0);
}

macro_rules! slips {
    ($($(#[$mark:meta])? $test:ident: $name:literal, $line:literal;)*) => {
        $(#[test] $(#[$mark])? fn $test() { a_slip_is_found_and_fixed($name, $line) })*
    };
}

slips! {
    a_slip_in_python: "1631-pushes-the-step.py", 25;
    a_slip_in_csharp: "1631-pushes-old-cost.cs", 21;
    a_slip_in_cpp: "1631-small-infinity.cpp", 5;
    a_slip_in_java: "1368-directions.java", 14;
    a_slip_in_javascript: "1368-heap.js", 12;
    a_slip_in_typescript: "1091-starts-at-zero.ts", 15;
    a_slip_in_go: "3341-heap.go", 50;
    a_slip_in_rust: "2290-deque.rs", 19;
    a_slip_in_c: "64-table.c", 13;
    #[ignore = "run by .ci/full"]
    a_slip_beside_a_switch_in_java: "1631-switch-expressions.java", 18;
    #[ignore = "run by .ci/full"]
    a_slip_beside_a_switch_in_csharp: "1631-switch-expressions.cs", 15;
}

fn is_named(name: &str, mistake: &str, line: Option<usize>) {
    let Some(report) = report_on(&format!("saved/faulty/{name}")) else { return };
    assert_eq!(report["mistakes"], json!([mistake]), "{name}");
    assert_eq!(report["failure"]["lines"][0]["line"], json!(line), "{name}");
}

#[test]
fn the_code_gives_names_that_its_answers_do_not() {
    is_named("1631-stale-entry-overwrites.py", "stale-entry", Some(9));
    is_named("1091-debug-line.py", "single-cell", Some(6));
}

#[test]
#[ignore = "run by .ci/full"]
fn the_code_gives_names_that_take_a_time_limit_or_a_whole_search() {
    is_named("1631-search-steps-over.py", "search-bounds", Some(18));
    is_named("1631-memo-by-side.py", "dfs-memo", None);
    is_named("1631-every-path.py", "every-path", None);
    is_named("994-marked-on-pop.py", "marked-late", None);
    is_named("1368-expands-duplicates.cpp", "stale-entry", Some(12));
    is_named("64-square-table.cpp", "rows-and-columns", Some(5));
}

#[test]
#[ignore = "run by .ci/full"]
fn an_edit_that_only_bypasses_the_faulty_line_is_not_preferred() {
    let Some(report) = report_on("saved/faulty/1368-pushes-wrong-column.py") else { return };
    assert_holds(
        report["failure"]["fix"]["diff"].as_str().unwrap(),
        "+                            dq.append((nr, nc))",
    );
}

const BFS: &str = include_str!("../fixtures/recordings/1368-queue.py");

/// That right queue, with these changes.
pub fn slipped(setup: &Setup, changes: &[(&str, &str)]) -> std::path::PathBuf {
    let change = |code: String, (old, new): &(&str, &str)| {
        assert_holds(&code, old);
        code.replace(old, new)
    };
    setup.sandbox.write("mine.py", changes.iter().fold(BFS.into(), change))
}

fn first_line_of(changes: &[(&str, &str)]) -> Option<(Value, String)> {
    let setup = Setup::of("python")?;
    let report = located(&setup, "1368", &slipped(&setup, changes));
    let why = report["failure"]["lines"][0]["why"].as_str().unwrap().to_owned();
    Some((report, why))
}

#[test]
fn a_python_crash_shows_the_index_and_the_size() {
    let Some((report, why)) = first_line_of(&[("nc < cols", "nc <= cols")]) else { return };
    let lines = report["failure"]["lines"].as_array().unwrap();
    assert_eq!((&lines[0]["line"], &lines[0]["source"]), (&json!(10), &json!("fix")), "{why}");
    let crash = lines.iter().find(|it| it["source"] == "crash").unwrap();
    assert_eq!(crash["line"], 12);
    assert_holds(crash["why"].as_str().unwrap(), "In dist[nr][nc], the index was");
}

#[test]
fn a_hang_is_blamed_on_the_test_that_lets_a_cell_back_in() {
    let Some((report, why)) = first_line_of(&[("cost < dist", "cost <= dist")]) else { return };
    assert_eq!(report["failure"]["lines"][0]["line"], 12);
    assert_holds(why, "in again with the same value as before");
}

#[test]
fn shared_rows_are_named_and_made_separate() {
    let shared = [("[[inf] * cols for _ in range(rows)]", "[[inf] * cols] * rows")];
    let Some((report, why)) = first_line_of(&shared) else { return };
    assert_eq!(report["mistakes"], json!(["shared-rows"]));
    assert_holds(why, "one and the same list");
    assert_eq!(report["failure"]["fix"]["code"], BFS);
}

#[test]
fn two_slips_are_fixed_together_and_the_single_cell_does_not_hide_the_other() {
    let slips = [
        ("0 <= nc", "0 < nc"),
        ("return dist[-1][-1]", "return dist[-1][-1] if rows + cols > 2 else 1"),
    ];
    let Some((report, _)) = first_line_of(&slips) else { return };
    assert_eq!(report["failure"]["fix"]["lines"].as_array().unwrap().len(), 2, "{report}");
    assert_ne!(report["failure"]["grid"].to_string().matches(',').count(), 0);
}

#[test]
#[ignore = "run by .ci/full"]
fn an_edit_that_fails_the_suite_gives_at_most_its_line() {
    let Some(setup) = Setup::of("python") else { return };
    let beyond_fixing = "return dist[-1][-1] + len(str(rows * cols)[3:])";
    slipped(&setup, &[("0 <= nc", "0 < nc"), ("return dist[-1][-1]", beyond_fixing)]);
    let failure = &located(&setup, "1368", "mine.py".as_ref())["failure"];
    assert_eq!((&failure["fix"], &failure["edit_search"]), (&Value::Null, &json!("none-found")));
    assert_eq!((&failure["lines"][0]["line"], &failure["more_remain"]), (&json!(10), &json!(true)));
    let shown = setup.run(&["grade", "1368", "mine.py", "--seed", "1", "--fix"]);
    assert_eq!(shown.says("No small edit").stdout.matches("Look at mine.py:").count(), 1);
}

#[test]
#[ignore = "run by .ci/full"]
fn a_long_table_of_data_does_not_keep_the_search_from_the_slip() {
    let Some(setup) = Setup::of("python") else { return };
    let numbers = Vec::from_iter((0..10_000).map(|number| number.to_string())).join(", ");
    let table = format!("    table = [{numbers}]\n    while todo");
    let file = slipped(&setup, &[("0 <= nc", "0 < nc"), ("    while todo", &table)]);
    assert_eq!(located(&setup, "1368", &file)["failure"]["fix"]["lines"], json!([11]));
}

#[test]
#[ignore = "run by .ci/full"]
fn an_exception_of_any_length_is_a_crash_with_a_short_cause() {
    let thrown = [
        ("python", "mine.py", "def minCost(grid): raise ValueError('bad ' * 4_000_000)"),
        ("javascript", "mine.js", "function minCost(grid) { throw Error('bad '.repeat(9000)) }"),
    ];
    for (language, name, code) in thrown {
        let Some(setup) = Setup::of(language) else { continue };
        let run = setup.grade("1368", setup.sandbox.write(name, code), &["--cases", "1"]).exits(1);
        assert!(run.says("Runtime error").says("Error: bad bad").stdout.len() < 3_000);
    }
}

#[test]
fn in_python_the_edit_is_shown_only_on_request_and_the_report_fits_a_screen() {
    let Some(setup) = Setup::of("python") else { return };
    slipped(&setup, &[("0 <= nc", "0 < nc")]);
    let plain = setup
        .grade_fully("1368", "mine.py", &[])
        .exits(1)
        .says("Look at mine.py:10:")
        .says("add --fix");
    assert!(
        !plain.stdout.contains("0 <= nc") && plain.stdout.lines().count() < 24,
        "{}",
        plain.stdout
    );
    assert!(
        plain
            .stdout
            .lines()
            .last()
            .unwrap()
            .starts_with("Step through it: gridcoach replay 1368 mine.py")
    );
    setup.grade_fully("1368", "mine.py", &["--fix"]).exits(1).says("0 <= nc < cols");
    let quick = setup.grade("1368", "mine.py", &["--json"]).exits(1).json();
    assert_eq!((&quick["failure"]["lines"], &quick["failure"]["fix"]), (&json!([]), &Value::Null));
}

#[test]
fn a_wrong_method_has_one_name_no_line_and_its_own_table_with_nothing_added() {
    let Some(setup) = Setup::of("javascript") else { return };
    let code = std::fs::read_to_string(setup.sample("two-loops"))
        .unwrap()
        .replace("gridcoachTable(dp);", "");
    let report = located(&setup, "1368", &setup.sandbox.write("mine.js", code));
    assert_eq!(
        (&report["mistakes"], &report["failure"]["lines"]),
        (&json!(["two-loops"]), &json!([]))
    );
    assert_eq!(report["failure"]["matrix"]["source"], "captured");
}

#[test]
fn in_a_round_the_line_and_the_edit_are_hints_counted_once() {
    let Some(setup) = Setup::of("python") else { return };
    slipped(&setup, &[("0 <= nc", "0 < nc")]);
    let words = ["practice", "1368", "--code-only", "--solution", "mine.py", "--json"];
    let run = setup.sandbox.run_with_input(&words, "line\nsubmit\nline\nline\nfix\nfinish\n");
    let (before, after) = run.stderr.split_once("Wrong answer").unwrap();
    assert!(before.contains("no hint is counted") && !before.contains("Look at line"), "{before}");
    assert!(after.contains("Look at line 10") && after.contains("0 <= nc < cols"), "{after}");
    let debrief = after.split_once("Debrief").unwrap().1;
    assert!(debrief.contains("Look at line 10") && !debrief.contains("Type line"), "{debrief}");
    assert_eq!(run.json()["hints"], 2);
}

#[test]
fn a_failure_in_a_round_is_explained_a_step_at_a_time() {
    let Some(setup) = Setup::of("python") else { return };
    slipped(&setup, &[("0 <= nc", "0 < nc")]);
    let words = ["practice", "1368", "--code-only", "--solution", "mine.py", "--seed", "1"];
    for run in ["submit", "test [[3,1],[1,1]] expect 0\ntest [[1,3],[3,2],[1,1]] expect 0"] {
        let script = format!("{run}\nwhy is it wrong?\nhint\nhint\nhint\nquit\n");
        let said = setup.sandbox.run_with_input(&words, script).stdout;
        let steps = ["why is it wrong?", "Hint", "Look at line 10", "true costs", "With this edit"];
        let places = steps.map(|step| said.find(step));
        assert!(places[0].is_some() && places.is_sorted(), "{said}");
    }
}

#[test]
#[ignore = "run by .ci/full"]
fn a_memo_that_is_seldom_used_is_not_said_to_keep_nothing() {
    let Some(setup) = Setup::of("javascript") else { return };
    let code = "function minPathSum(grid) {
        const memo = grid.map(row => row.map(() => 0));
        function best(r, c) {
            if (r < 0 || c < 0) return r + c == -1 ? 0 : Infinity;
            if (memo[r][c]) return memo[r][c];
            return memo[r][c] = grid[r][c] + Math.min(best(r - 1, c), best(r, c - 1));
        }
        return best(grid.length - 1, grid[0].length - 1);
    }";
    let report = setup
        .grade_fully(
            "64",
            setup.sandbox.write("mine.js", code),
            &["--json", "--time-limit", "0.5", "--cases", "400"],
        )
        .exits(1)
        .json();
    assert_eq!((&report["verdict"], &report["mistakes"]), (&json!("time-limit"), &json!([])));
}
