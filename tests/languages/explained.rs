//! Faults that need no model to be caught and explained, graded as a user would grade them.

use serde_json::{Value, json};

use crate::setup::{Setup, samples};

/// `None` without the toolchain for its language.
fn graded(file: &str, options: &[&str]) -> Option<Value> {
    let file = samples().join(file);
    let (setup, problem) = Setup::for_file(&file)?;
    Some(
        setup
            .run(&[&["grade", problem, file.to_str()?, "--seed", "5", "--json"], options].concat())
            .json(),
    )
}

/// The report's first line and its names. 0 stands for no line.
fn assert_explained(file: &str, line: u64, names: &[&str]) {
    let Some(report) = graded(&format!("explained/{file}"), &[]) else { return };
    let first = report["failure"]["lines"][0]["line"].as_u64().unwrap_or(0);
    assert_eq!((first, &report["mistakes"]), (line, &json!(names)), "{file}: {report:#}");
}

/// The report on a right program of `tests/slips`, with the first `old` in it made `new`.
fn slipped(name: &str, old: &str, new: &str) -> Option<Value> {
    let file = samples().join("../../slips").join(name);
    let (setup, problem) = Setup::for_file(&file)?;
    let text = std::fs::read_to_string(&file).unwrap().replacen(old, new, 1);
    setup.sandbox.write(name, text);
    Some(setup.run(&["grade", problem, name, "--seed", "5", "--json"]).json())
}

fn assert_fixed(name: &str, old: &str, new: &str, line: u64) {
    let Some(report) = slipped(name, old, new) else { return };
    let failure = &report["failure"];
    let found = (&failure["lines"][0]["line"], &failure["edit_search"]);
    assert_eq!(found, (&json!(line), &json!("found")), "{name}: {report:#}");
}

#[test]
fn an_edit_of_the_wrong_type_does_not_take_the_right_one_with_it() {
    assert_fixed("1368-heap.rs", "k as i32 + 1", "k as i32", 22);
}

#[test]
fn an_edit_of_a_wider_type_does_not_stop_the_search() {
    assert_fixed("63-nullable-memo.cs", "r >= m || c", "r >= m && c", 10);
}

#[test]
fn a_cell_that_is_borrowed_is_still_written_to_in_an_edited_copy() {
    assert_fixed("733-guarded-deque.rs", "*pixel != old", "*pixel == old", 18);
}

#[test]
fn a_docstring_takes_no_part_in_the_search() {
    assert_fixed("130-border-stack.py", "elif board", "if board", 25);
}

#[test]
fn a_subscript_that_may_be_missing_is_edited_like_any_other() {
    assert_fixed("542-head-index.js", "dist[r][c] + 1", "mat[r][c] + 1", 26);
}

#[test]
fn a_recursion_that_lacks_its_cache_is_given_one() {
    assert_fixed("221-cached-corner.py", "@lru_cache(None)", "", 9);
}

#[test]
fn a_name_is_dropped_where_the_edit_shows_another_fault_that_answers_alike() {
    let Some(report) = slipped("64-in-place.c", "lastRow && c", "lastRow || c") else { return };
    assert_eq!(
        (&report["failure"]["lines"][0]["line"], &report["mistakes"]),
        (&json!(10), &json!([]))
    );
}

#[test]
fn code_that_no_grid_gets_to_run_is_blamed_on_what_stands_in_its_way() {
    assert_explained("79-no-base-case.py", 5, &[]);
    assert_explained("542-search-never-steps.py", 7, &[]);
    assert_explained("64-memo-starts-at-zero.py", 4, &[]);
    assert_explained("36-never-says-no.py", 7, &[]);
}

/// What the report says of a sample, with its lines joined.
fn assert_says(file: &str, words: &str) {
    let file = samples().join("explained").join(file);
    let Some((setup, problem)) = Setup::for_file(&file) else { return };
    let report =
        setup.run(&["grade", problem, file.to_str().unwrap(), "--seed", "5", "--fix"]).stdout;
    assert!(Vec::from_iter(report.split_whitespace()).join(" ").contains(words), "{report}");
}

#[test]
fn a_misprint_is_told_for_what_it_is() {
    assert_says("48-half-a-swap.py", "so nothing is swapped");
    assert_says("64-caret-for-a-power.cpp", "+ int far = 1000000000;");
    assert_says("994-spreads-outside-its-loop.py", "for cell in around: By its indentation");
    assert_says("48-reverses-inside-its-loop.py", "inside a block that it should come after");
}

#[test]
fn an_item_that_nothing_wrote_is_blamed_on_the_line_that_made_its_table() {
    assert_explained("286-copies-every-distance.py", 7, &[]);
}

#[test]
fn a_step_that_no_path_may_take_is_shown() {
    assert_says("1091-walks-through-walls.py", "go from (0,0) to (1,0), where no path may go");
    assert_says("79-no-marks.py", "uses (0,0) twice");
}

#[test]
fn a_recursion_with_no_end_is_given_its_mark_or_shown_its_round() {
    assert_says("695-never-marks.py", "+ grid[r][c] = 0");
    assert_says("733-gathers-with-no-marks.py", "round from (0,0) to (0,1) to (0,0). No line");
    assert_says("733-keeps-a-trail-of-colours.py", "What line 4 writes on the way does not stop");
}

#[test]
fn a_number_that_nothing_else_explains_is_followed_back_to_where_it_was_made() {
    assert_says("994-a-minute-for-each-orange.py", "Your answer comes from line 17,");
    assert_says("542-helper-gives-its-own-sum.py", "cell comes from line 4 by way of line 5,");
    assert_explained("695-count-handed-down.py", 0, &["depth-not-area"]);
}

#[test]
fn an_index_out_of_range_is_blamed_on_the_test_that_let_it_through() {
    assert_says("200-two-slips-in-one-guard.py", "This test of the bounds lets");
}

#[test]
fn a_search_that_repeats_is_blamed_on_its_marks_and_not_on_its_test_for_a_wall() {
    assert_explained("286-each-gate-marks-late.py", 11, &["marked-late"]);
    assert_explained("778-marks-by-value.cpp", 3, &[]);
}

#[test]
fn a_fill_that_unmarks_loses_that_line_and_is_given_no_cache() {
    assert_says("130-unmarks.py", "- trail.remove((r, c))");
}

#[test]
fn a_write_that_waits_for_a_call_goes_to_the_cell_of_the_caller() {
    assert_says(
        "417-gathers-from-its-calls.py",
        "Line 12 gives (0,1) a result while its neighbour (0,0)",
    );
}

#[test]
fn a_goal_that_is_tested_too_soon_is_moved_and_not_put_outside_the_grid() {
    assert_says("63-goal-before-the-obstacle.py", "return 0 + if r == rows - 1 and c == cols - 1:");
}

#[test]
fn a_first_value_is_put_right_and_not_the_test_that_kept_it() {
    assert_explained("695-best-starts-below-zero.py", 4, &[]);
}

#[test]
fn a_cause_is_found_where_the_busiest_cell_is_a_dead_end() {
    assert_says("329-keeps-and-never-asks.py", "but no test looks there");
}

#[test]
fn a_result_that_is_handed_out_before_it_is_finished_is_named() {
    assert_explained("417-no-until-it-is-yes.py", 0, &["dfs-memo"]);
}

#[test]
fn two_loops_that_both_stop_short_take_one_edit() {
    assert_says(
        "36-boxes-stop-short.py",
        "+ for top in range(0, rows, 3): + for left in range(0, cols, 3):",
    );
}

#[test]
fn a_call_with_its_row_and_column_crossed_takes_one_edit() {
    assert_says(
        "695-one-call-crossed.py",
        "+ return 1 + area(r + 1, c) + area(r - 1, c) + area(r, c + 1) + area(r, c - 1)",
    );
}

#[test]
fn a_search_that_closes_whole_cells_is_named_without_a_model() {
    assert_explained("1293-closes-a-cell-when-taken.py", 0, &["cell-only-state"]);
}

#[test]
fn an_order_of_work_that_no_model_has_is_named_from_the_run() {
    assert_explained("994-adds-up-each-spread.py", 0, &["single-source"]);
    assert_explained("417-sweeps-each-row-twice.py", 0, &["two-loops"]);
}

#[test]
fn where_nothing_spreads_the_line_that_chose_the_result_is_blamed() {
    assert_explained("994-stuck-if-nothing-rots.py", 10, &[]);
    assert_explained("286-shut-in-room-gets-minus-one.py", 12, &[]);
}

#[test]
fn a_file_that_crashes_as_it_loads_gets_its_line_and_no_search_that_runs_out_the_clock() {
    assert_says("64-crashes-as-it-loads.py", "grid: List[int, int]): No small edit was found");
}

#[test]
fn a_return_that_ends_a_loop_is_made_to_wait_for_a_find() {
    let whole = "if (inRow(matrix[i], n, target)) return true;";
    assert_fixed("240-each-row.c", whole, "return inRow(matrix[i], n, target);", 20);
}

#[test]
fn a_digit_that_is_there_three_times_is_asked_about() {
    let Some(report) = graded("subtle/36-counts-exactly-two.py", &["--quick"]) else { return };
    assert_eq!(report["verdict"], "wrong-answer");
}

#[test]
fn a_helper_that_finds_nothing_is_told_of_its_missing_return() {
    assert_says("286-helper-falls-off-its-end.py", "No return follows it");
}

#[test]
fn a_memo_that_is_asked_in_an_else_if_is_not_said_to_be_unread() {
    assert_explained("63-asks-its-memo-in-an-elif.py", 9, &[]);
}

#[test]
fn a_push_through_the_heap_of_go_is_seen() {
    assert_explained("778-heap-marks-late.go", 26, &["stale-entry"]);
}

#[test]
fn the_line_is_joined_to_the_first_wrong_cell() {
    let file = samples().join("explained/1631-pushes-the-step.py");
    let Some((setup, problem)) = Setup::for_file(&file) else { return };
    let report = setup.run(&["grade", problem, file.to_str().unwrap(), "--seed", "5"]).stdout;
    assert!(report.contains("line 15 gives the first wrong cell"), "{report}");
}

#[test]
fn a_goal_that_is_sought_only_among_neighbours_is_blamed_on_its_test() {
    assert_explained("1091-goal-among-neighbours.py", 14, &["single-cell"]);
}

#[test]
fn a_mark_that_a_cell_may_hold_is_blamed_where_it_is_written() {
    assert_explained("54-zero-for-read.py", 7, &["reserved-value"]);
}

#[test]
fn a_fill_that_lacks_two_calls_is_told_where_they_go() {
    assert_explained("200-two-directions.py", 10, &["missing-direction"]);
}

#[test]
fn a_search_that_never_unmarks_is_named_and_no_line_is_blamed() {
    assert_explained("1631-dfs-never-unmarks.py", 0, &["depth-first"]);
}

#[test]
fn a_variable_with_no_first_value_is_not_taken_for_kept_state() {
    assert_explained("994-uninitialised.cpp", 5, &["uninitialised"]);
}

#[test]
fn a_value_that_is_kept_for_a_mark_is_put_in_a_cell() {
    let Some(report) = graded("explained/73-own-mark.py", &[]) else { return };
    assert_eq!(report["failure"]["grid"][0][0], 4711);
    assert_eq!(report["failure"]["fix"], Value::Null, "another number is no cure");
    assert_eq!(report["mistakes"], json!(["reserved-value"]));
}

#[test]
fn an_else_if_that_goes_the_wrong_way_is_told_as_a_test() {
    let Some(report) = graded("explained/63-edges-run-past-obstacles.py", &[]) else { return };
    let why = report["failure"]["lines"][0]["why"].as_str().unwrap();
    assert!(why.ends_with("it finds the test true, where it must be false."), "{why}");
}

#[test]
fn an_exponential_method_is_shown_on_a_small_grid_with_its_count() {
    let Some(report) = graded("explained/994-every-path-unnamed.c", &[]) else { return };
    let failure = &report["failure"];
    assert_eq!(report["mistakes"], json!(["every-path"]));
    assert_eq!(failure["repeats"]["grid"].as_array().unwrap().len(), 5);
    assert!(failure["account"].as_str().unwrap().starts_with("Line 14 takes the mark off"));
}

#[test]
fn a_mark_in_a_member_of_a_cpp_class_is_seen() {
    let Some(report) = graded("explained/542-marks-in-a-member.cpp", &[]) else { return };
    let account = report["failure"]["account"].as_str().unwrap();
    assert!(account.starts_with("Line 11 takes the mark off"), "{account}");
}

#[test]
fn a_depth_that_is_taken_for_a_distance_is_named_without_a_model() {
    assert_explained("286-depth-for-distance.py", 0, &["depth-first"]);
}

#[test]
fn a_slip_in_joining_sets_is_not_taken_for_one_sweep() {
    let Some(report) = graded("explained/200-joins-only-one-way.cs", &[]) else { return };
    assert_eq!((&report["verdict"], &report["mistakes"]), (&json!("wrong-answer"), &json!([])));
}

#[test]
fn two_faults_get_two_edits_and_the_line_of_one() {
    let Some(report) = graded("explained/63-both-edges-and-the-start.py", &[]) else { return };
    let failure = &report["failure"];
    assert_eq!(failure["lines"][0]["line"], 8);
    assert_eq!(failure["fix"]["code"].as_str().unwrap().matches("break").count(), 2);
}

#[test]
fn a_word_that_walls_in_both_of_its_ends_is_asked_for() {
    let Some(report) = graded("subtle/79-needs-a-free-neighbour.py", &["--quick"]) else { return };
    assert_eq!(report["verdict"], "wrong-answer");
}

#[test]
#[ignore = "run by .ci/full"]
fn each_other_kind_of_fault_gets_its_line_or_its_name() {
    for (file, line, names) in [
        ("1091-edit-negates-the-key.js", 4, &[][..]),
        ("1091-line-and-grid-about-different-faults.py", 14, &[]),
        ("1091-recursion-that-corrects.py", 0, &["keeps-correcting"]),
        ("1091-size-read-in-the-loop.java", 10, &[]),
        ("1368-starts-at-minus-one.py", 5, &[]),
        ("1631-each-limit-in-turn.py", 0, &["every-limit"]),
        ("1631-line-from-a-rejected-edit.cpp", 16, &["single-cell"]),
        ("1631-result-dropped-named-memo.py", 21, &[]),
        ("200-height-for-width.py", 13, &["rows-and-columns"]),
        ("200-list-of-visited.py", 12, &[]),
        ("200-marked-on-pop.java", 13, &["marked-late"]),
        ("212-one-search-for-each-word.py", 0, &["word-by-word"]),
        ("240-starts-a-column-late.rs", 4, &["skips-edge"]),
        ("2577-method-fault-called-scale.py", 0, &[]),
        ("2577-right-test-blamed.py", 22, &[]),
        ("329-brace-init.cpp", 15, &["rows-and-columns"]),
        ("36-set-never-filled.py", 11, &[]),
        ("542-search-from-each-cell.py", 0, &["search-per-cell"]),
        ("64-infinity-with-prints.py", 8, &[]),
        ("64-memo-by-value.cpp", 3, &[]),
        ("64-same-slip-twice.cpp", 9, &["rows-and-columns"]),
        ("64-slip-in-a-slow-method.py", 10, &[]),
        ("74-midpoint-never-moves.py", 6, &["search-bounds"]),
        ("778-edit-starts-outside-the-grid.py", 7, &["single-cell"]),
        ("778-edit-switches-off-the-crash.js", 8, &[]),
        ("778-greedy-walk.py", 0, &["greedy-walk"]),
        ("778-max-of-rows.py", 16, &["search-bounds"]),
        ("79-compares-at-the-end.py", 0, &["no-pruning"]),
        ("79-start-stays-marked.py", 14, &[]),
        ("827-floods-for-each-zero.java", 0, &["search-per-cell"]),
    ] {
        assert_explained(file, line, names);
    }
}

#[test]
#[ignore = "run by .ci/full"]
fn a_rare_or_an_exponential_fault_is_caught() {
    for file in [
        "1091-estimate-closes-on-push.py",
        "1293-early-shortcut.py",
        "1631-expands-duplicates.java",
        "329-expands-on-equal.cpp",
        "329-no-memo.py",
        "63-zero-is-unknown.py",
    ] {
        let report = graded(&format!("subtle/{file}"), &["--quick"]);
        assert!(report.is_none_or(|it| it["failure"].is_object()), "{file}");
    }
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
fn an_edit_that_the_compiler_refuses_does_not_take_right_ones_with_it() {
    assert_fixed("2290-linked-list.cs", "AddFirst((nr", "AddLast((nr", 20);
    assert_fixed("733-helper.c", "sc, old, color);", "sc, color, old);", 21);
    assert_fixed("289-cloned-match.rs", "live += old", "live += board", 12);
    assert_fixed("36-flag-arrays.go", "ch - '1'", "ch - '0'", 8);
}

#[test]
fn a_table_that_is_left_at_zero_is_filled() {
    assert_fixed("64-memo.java", "Arrays.fill(row, -1);", "", 10);
}

#[test]
fn a_special_case_with_the_wrong_constant_is_blamed() {
    assert_says("417-one-row-is-special.py", "takes the grid for a special case");
}

#[test]
fn a_test_of_things_that_cannot_belong_together_is_told_for_what_it_is() {
    assert_says("130-one-side-and-no-marks.py", "len(board) for both the height and the width");
    assert_says("490-tuple-and-list.py", "place is a tuple and goal is a list");
    assert_says("36-looks-among-the-rows.py", "digit is a string, and across holds numbers");
    assert_says("36-looks-among-the-rows.py", "+ if digit in across[r] or");
}

#[test]
fn two_flags_that_have_changed_places_are_changed_back() {
    assert_says("73-flags-crossed.py", "73-flags-crossed.py:15: if left:");
}

#[test]
fn a_guard_for_the_start_goes_where_the_start_is_queued() {
    assert_explained("1091-start-unchecked.py", 5, &["blocked-start"]);
}

#[test]
fn a_name_that_only_fits_the_symptom_is_not_given() {
    assert_explained("1091-moves-pile-up.py", 11, &[]);
    let Some(report) = graded("explained/74-moves-the-wrong-end.js", &[]) else { return };
    assert_eq!(report["failure"]["edit_search"], "found");
    assert!(
        !report["mistakes"].as_array().unwrap().contains(&json!("search-bounds")),
        "{report:#}"
    );
}

#[test]
fn a_block_that_only_larger_grids_reach_does_not_count_against_the_right_edit() {
    assert_says("130-one-edge-mistyped.py", "+ if board[r][-1] == \"O\":");
}

#[test]
fn a_blocked_goal_is_blamed_on_the_line_that_counts_it() {
    assert_explained("63-counts-a-blocked-goal.py", 5, &["blocked-goal"]);
}
