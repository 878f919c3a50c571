//! The names that the code bears out, with no model.

use serde_json::json;

use super::{assert_explained, graded, slipped};

#[test]
fn a_name_is_dropped_where_the_edit_shows_another_fault_that_answers_alike() {
    let Some(report) = slipped("64-in-place.c", "lastRow && c", "lastRow || c") else { return };
    assert_eq!(
        (&report["failure"]["lines"][0]["line"], &report["mistakes"]),
        (&json!(10), &json!([]))
    );
}

#[test]
fn a_result_that_is_handed_out_before_it_is_finished_is_named() {
    assert_explained("417-no-until-it-is-yes.py", 0, &["dfs-memo"]);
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
fn a_search_that_never_unmarks_is_named_and_no_line_is_blamed() {
    assert_explained("1631-dfs-never-unmarks.py", 0, &["depth-first"]);
}

#[test]
fn a_variable_with_no_first_value_is_not_taken_for_kept_state() {
    assert_explained("994-uninitialised.cpp", 5, &["uninitialised"]);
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
fn a_start_that_is_queued_twice_is_not_taken_for_a_late_mark() {
    let Some(report) = graded("explained/417-one-ocean-only.py", &[]) else { return };
    assert_eq!((&report["verdict"], &report["mistakes"]), (&json!("wrong-answer"), &json!([])));
}

#[test]
fn an_edit_to_a_test_is_not_named_for_the_bound_that_shares_its_line() {
    let Some(report) = slipped("1631-insertion-queue.js", "open.pop", "open.shift") else { return };
    assert_eq!(report["mistakes"], json!([]), "{report:#}");
}
