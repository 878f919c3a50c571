//! Faults that few grids show, and what an accepted solution is told.

use serde_json::{Value, json};

use super::graded;
use crate::setup::{Setup, samples};

#[test]
fn a_digit_that_is_there_three_times_is_asked_about() {
    let Some(report) = graded("subtle/36-counts-exactly-two.py", &["--quick"]) else { return };
    assert_eq!(report["verdict"], "wrong-answer");
}

#[test]
fn a_value_that_is_kept_for_a_mark_is_put_in_a_cell() {
    let Some(report) = graded("explained/73-own-mark.py", &[]) else { return };
    assert_eq!(report["failure"]["grid"][0][0], 4711);
    assert_eq!(report["failure"]["fix"], Value::Null, "another number is no cure");
    assert_eq!(report["mistakes"], json!(["reserved-value"]));
}

#[test]
fn a_word_that_walls_in_both_of_its_ends_is_asked_for() {
    let Some(report) = graded("subtle/79-needs-a-free-neighbour.py", &["--quick"]) else { return };
    assert_eq!(report["verdict"], "wrong-answer");
}

#[test]
#[ignore = "run by .ci/full"]
fn a_rare_or_an_exponential_fault_is_caught() {
    for file in [
        "1091-estimate-closes-on-push.py",
        "1293-early-shortcut.py",
        "1631-expands-duplicates.java",
        "286-full-search-from-each-gate.py",
        "329-expands-on-equal.cpp",
        "329-no-memo.py",
        "63-zero-is-unknown.py",
    ] {
        let report = graded(&format!("subtle/{file}"), &["--quick"]);
        assert!(report.is_none_or(|it| it["failure"].is_object()), "{file}");
    }
}

#[test]
fn a_label_and_a_key_that_fail_only_among_many_are_caught() {
    for file in ["827-boxed-labels.java", "490-keys-run-together.py"] {
        let Some(report) = graded(&format!("subtle/{file}"), &["--quick"]) else { continue };
        assert_eq!(report["verdict"], "wrong-answer", "{file}");
    }
}

#[test]
fn sweeps_that_stop_after_so_many_rounds_are_caught() {
    let Some(report) = graded("subtle/1631-sweeps-rows-plus-columns.py", &["--quick"]) else {
        return;
    };
    assert_eq!(report["verdict"], "wrong-answer");
}

#[test]
fn a_limit_in_a_reference_is_tried_on_each_side() {
    let Some(setup) = Setup::of("python") else { return };
    let [bank, file] =
        ["subtle/threshold-bank", "subtle/steep-off-by-one.py"].map(|it| samples().join(it));
    let options = ["--bank", bank.to_str().unwrap()];
    setup.grade("steep", file, &options).exits(1).says("5001");
}

#[test]
fn the_check_of_a_bank_lists_the_slips_in_its_reference_that_no_case_tells_from_it() {
    let Some(setup) = Setup::of("python") else { return };
    let bank = samples().join("subtle/threshold-bank");
    setup.sandbox.write("bank/steep.toml", std::fs::read(bank.join("steep.toml")).unwrap());
    let reference = std::fs::read_to_string(bank.join("ref.py")).unwrap();
    setup.sandbox.write(
        "bank/ref.py",
        reference.replace("        return", "        unused = len(grid) < 2\n        return"),
    );
    let report = setup.run(&["bank", "check", "bank", "--json"]).exits(0).json();
    let survivors = report["survivors"].as_array().unwrap();
    assert!(survivors.iter().any(|it| it["line"] == 3), "{report:#}");
    assert!(
        survivors.iter().all(|it| !it["code"].as_str().unwrap().contains("< 5000")),
        "{report:#}"
    );
}

#[test]
fn an_accepted_solution_gets_its_growth_and_meets_random_grids() {
    let Some(setup) = Setup::of("python") else { return };
    let quadratic = "class Solution:
    def minPathSum(self, grid):
        rows, cols = len(grid), len(grid[0])
        for r in range(rows):
            for c in range(cols):
                for _ in range(rows * cols if rows * cols < 200 else 0):
                    r += 0
                before = [grid[a][b] for a, b in ((r - 1, c), (r, c - 1)) if a >= 0 and b >= 0]
                grid[r][c] += min(before, default=0)
        return grid[-1][-1]";
    let linear = quadratic.replace("rows * cols if", "1 if");
    for (code, order) in
        [(quadratic.replace("< 200", "in (16, 36, 81, 169, 361)"), "quadratic"), (linear, "linear")]
    {
        let report =
            setup.grade_as_typed("64", setup.sandbox.write("sum.py", code)).exits(0).json();
        assert_eq!(report["growth"]["order"], order);
        assert!(report["random_cases_run"].as_u64() > Some(0));
    }
}

#[test]
fn a_bridge_that_must_go_up_and_a_way_that_a_light_estimate_misses_are_asked_for() {
    for file in ["934-never-builds-upwards.py", "1091-light-estimate-closes-on-push.py"] {
        let Some(report) = graded(&format!("subtle/{file}"), &["--quick"]) else { return };
        assert!(report["failure"].is_object(), "{file}: {report:#}");
    }
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn a_class_that_misuses_memory_fails_though_its_answers_are_right() {
    for (file, crash, edit) in
        [("695-reads-before-it-tests.c", 3, 2), ("1091-reference-to-a-popped-entry.cpp", 12, 10)]
    {
        let Some(report) = graded(&format!("subtle/{file}"), &[]) else { continue };
        assert_eq!(report["verdict"], "runtime-error", "{file}");
        let (failure, line) = (&report["failure"], |it: &Value| it["line"].as_u64().unwrap());
        let lines = Vec::from_iter(failure["lines"].as_array().unwrap().iter().map(line));
        assert_eq!(
            (lines, &failure["edit_search"]),
            (vec![edit, crash], &json!("found")),
            "{file}"
        );
    }
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn an_edit_that_leaves_a_misuse_of_memory_gives_its_line_and_is_not_offered() {
    let Some(setup) = Setup::of("c") else { return };
    let code =
        std::fs::read_to_string(samples().join("subtle/695-reads-before-it-tests.c")).unwrap();
    setup.sandbox.write("mine.c", code.replace("area > best", "area < best"));
    let run = setup.run(&["grade", "695", "mine.c", "--seed", "5", "--fix"]).exits(1);
    run.says("Look at mine.c:14").says("No small edit was found");
}
