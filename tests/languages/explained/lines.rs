//! What a report says of a line, or of a run.

use serde_json::json;

use super::{assert_explained, assert_says, assert_told, graded, slipped};
use crate::setup::{Setup, samples};

#[test]
fn code_that_no_grid_gets_to_run_is_blamed_on_what_stands_in_its_way() {
    assert_explained("79-no-base-case.py", 5, &[]);
    assert_explained("542-search-never-steps.py", 7, &[]);
    assert_explained("64-memo-starts-at-zero.py", 4, &[]);
    assert_explained("36-never-says-no.py", 7, &[]);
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
fn a_number_that_nothing_else_explains_is_followed_back_to_where_it_was_made() {
    assert_says("1631-table-right-by-chance.py", "Your answer comes from line 10,");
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
fn a_write_that_waits_for_a_call_goes_to_the_cell_of_the_caller() {
    assert_says(
        "417-gathers-from-its-calls.py",
        "Line 12 gives (0,1) a result while its neighbour (0,0)",
    );
}

#[test]
fn a_cause_is_found_where_the_busiest_cell_is_a_dead_end() {
    assert_says("329-keeps-and-never-asks.py", "but no test looks there");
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
        ("64-same-slip-twice.cpp", 11, &["rows-and-columns"]),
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
fn a_blocked_goal_is_blamed_on_the_line_that_counts_it() {
    assert_explained("63-counts-a-blocked-goal.py", 5, &["blocked-goal"]);
}

#[test]
fn a_test_for_a_missing_object_does_not_stop_the_recording() {
    assert_told("212-counted-trie.py", "path.pop()", "", "The fixed code takes");
}

#[test]
fn the_first_push_to_a_collection_is_seen() {
    let (right, wrong) = ("append(frontier, point{r, c})", "[]point{{r, c}}");
    assert_told("286-point-slice.go", right, wrong, "it adds (0, ");
    assert_told("934-paint-and-rings.cpp", " && ring.empty()", "", "should have stopped");
}

#[test]
fn a_branch_that_should_be_a_loop_is_not_said_to_go_the_wrong_way() {
    assert_told("490-stop-queue.cs", "while (IsOpen", "if (IsOpen", "made only once");
}

#[test]
fn a_last_loop_that_goes_round_too_often_is_told() {
    assert_told("48-first-and-last.py", "first, last)", "first, last + 1)", "should have stopped");
}

#[test]
fn a_distance_that_counts_every_cell_is_blamed_where_it_counts() {
    assert_explained("994-a-minute-for-each-orange.py", 17, &[]);
}

#[test]
fn a_table_that_is_the_wrong_way_round_is_blamed_whatever_else_is_wrong() {
    assert_says("221-turned-table-and-more.py", "gives side a row for each column of the grid");
}

#[test]
fn a_binary_search_is_followed_to_the_step_that_no_right_one_takes() {
    assert_says("74-middle-is-half-the-gap.py", "which is not between the two ends");
    assert_says("74-divides-by-the-height.py", "place 1 is (0,1), but this makes its row 1");
    assert_says("74-halves-only-the-rows.py", "sets top to 1, which leaves the target at (0,1)");
    assert_says("74-last-place-and-more.py", "ends with one place left");
}

#[test]
fn an_empty_list_is_blamed_on_the_loop_that_has_no_turn() {
    assert_explained("54-only-whole-rings.py", 5, &["skips-middle"]);
}

#[test]
fn the_index_of_a_crash_is_followed_back_unless_something_else_crashed_first() {
    assert_says("54-never-turns.py", "That index comes from line 6,");
    let Some(report) = graded("explained/64-unknown-name-before-an-overrun.py", &[]) else {
        return;
    };
    let whys = report["failure"]["lines"].to_string();
    assert!(whys.contains("It crashed here") && !whys.contains("the index was"), "{whys}");
}

#[test]
fn a_return_among_the_moves_of_a_fill_is_blamed() {
    assert_explained("695-returns-at-the-first-neighbour.py", 10, &[]);
}

#[test]
fn a_mark_that_a_helper_looks_at_is_not_said_to_be_unread() {
    let Some(report) = slipped("827-tag-slice.go", "[]int{0, 0}", "[]int{0}") else { return };
    let account = report["failure"]["account"].as_str().unwrap_or_default();
    assert!(account.contains("keep going round"), "{report:#}");
}

#[test]
#[ignore = "run by .ci/full"]
fn slowness_with_no_other_cause_is_told_by_its_busiest_loop() {
    assert_says("221-checks-every-square.py", "the loop on line 5 has at least");
}

#[test]
#[ignore = "run by .ci/full"]
fn a_square_table_is_blamed_on_a_grid_that_is_not() {
    assert_says("79-square-marks-and-no-pruning.py", "It makes used square, which is too small");
}

#[test]
fn an_edit_that_fails_only_on_a_large_grid_still_gives_the_line() {
    assert_explained("64-a-slip-and-a-short-table.py", 12, &[]);
}

#[test]
fn what_a_call_works_out_is_not_called_a_first_value() {
    let Some(report) = graded("explained/64-adds-the-least-of-each-row.py", &[]) else { return };
    assert_eq!(report["failure"]["lines"], json!([]), "{report:#}");
}

#[test]
fn a_wrong_item_of_a_list_is_followed_to_its_push() {
    assert_says("212-lists-every-prefix.py", "to found, which does not belong there.");
    assert_says("54-goes-along-the-rows.py", "line 6 adds 3 to order, where 4 comes next.");
}

#[test]
fn a_test_that_let_a_step_through_is_not_said_to_have_refused_it() {
    let Some(report) = slipped("1293-flat-state-index.go", "(k+1) + total", "(k+1)") else {
        return;
    };
    let account = report["failure"]["account"].as_str().unwrap_or_default();
    assert!(account.contains("total = 2 and k = 1, the test on line 23 turned away"), "{report:#}");
}

#[test]
fn a_counter_that_hides_the_row_gets_a_name_of_its_own() {
    assert_says("733-counter-hides-the-row.cpp", "takes the place of the cell's i");
    assert_says("733-counter-hides-the-row.cpp", "+ int r = i + down[i2], c = j + across[i2];");
}

#[test]
fn a_write_that_a_return_makes_is_given_on_that_return() {
    assert_says("542-returns-what-it-stores.cpp", "gets its value on line 7,");
}

#[test]
fn the_levels_of_a_search_are_one_search() {
    assert_explained("329-levels-keep-copies.py", 14, &[]);
}
