//! `check`, and the diff view.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, as_on_unix};

const UPWARD: &str = "[[3,1,3],[1,4,1]]";
const STRIPES: &str = "[[1,1,1,1],[2,2,2,2],[1,1,1,1],[2,2,2,2]]";

fn check(problem: &str, grid: &str, matrix: &str) -> Value {
    Sandbox::new().run(&["check", problem, grid, "--matrix", matrix, "--json"]).json()
}

#[test]
fn a_neighbour_left_unknown_is_not_spoken_of_as_if_the_user_had_its_cost() {
    Sandbox::new()
        .run(&["check", "1368", "[[3,1,3],[1,4,1]]", "--matrix", "0 0 ?/0 0 7"])
        .exits(1)
        .says("? no cost")
        .says("you have 7, but (0,2) really costs 0");
}

#[test]
fn the_two_loop_matrix_is_pointed_at_and_explained() {
    let run =
        Sandbox::new().run(&["check", "1368", UPWARD, "--matrix", "[[0,1,1],[0,0,1]]"]).exits(1);
    insta::assert_snapshot!(as_on_unix(&run.stdout));
    let report = check("1368", UPWARD, "[[0,1,1],[0,0,1]]");
    assert_eq!(report["wrong_cells"], json!([[0, 1], [0, 2], [1, 2]]));
    assert_eq!(
        (&report["first_wrong"], &report["mistakes"][0]),
        (&json!([0, 1]), &json!("two-loops"))
    );
}

#[test]
fn an_answer_alone_is_graded() {
    let sandbox = Sandbox::new();
    sandbox.run(&["check", "1631", "[[1,2],[3,8]]", "--answer", "5"]).exits(0).says("Accepted");
    sandbox
        .run(&["check", "1631", "[[1,2],[3,8]]", "--answer", "6"])
        .exits(1)
        .says("expected 5, got 6")
        .says("visited on push");
    let wild =
        sandbox.run(&["check", "1631", "[[1,2],[3,8]]", "--answer", "-40", "--json"]).exits(1);
    assert_eq!(wild.json()["mistakes"], json!([]));
    sandbox.run(&["check", "1631", "[[1,2],[3,8]]"]).refuses("--answer");
}

#[test]
fn a_wrong_cell_counts_though_the_answer_is_right() {
    let report = check("1631", "[[1,2],[3,8]]", "0 1 / 4 5");
    assert_eq!(
        (&report["verdict"], &report["first_wrong"]),
        (&json!("wrong-answer"), &json!([1, 0]))
    );
    assert_eq!(report["mistakes"], json!([]));
}

#[test]
fn the_first_wrong_cell_is_where_the_error_starts() {
    // The free way runs down, along the bottom, up the right side and back along the top.
    let grid = "[[3,2,2],[3,2,4],[1,1,4]]";
    assert_eq!(check("1368", grid, "0 1 1 / 0 1 1 / 0 0 0")["first_wrong"], json!([1, 2]));
    assert_eq!(
        check("1368", STRIPES, "0 0 0 0 / 1 1 1 1 / 1 2 2 0 / 3 3 3 1")["first_wrong"],
        json!([2, 3])
    );
    assert_eq!(check("1368", UPWARD, "1 1 1 / 1 1 1")["first_wrong"], json!([0, 0]));
    // Unknown cells hide the origin, so the wrong cells themselves are ordered.
    assert_eq!(check("1368", UPWARD, "0 ? 9 / ? ? 8")["first_wrong"], json!([0, 2]));
}

#[test]
fn a_partial_matrix_may_hold_costs_that_are_not_final_yet() {
    let report = check("1368", STRIPES, "0 0 ? ? / 1 2 ? ? / 2 ? ? ?");
    assert_eq!((&report["verdict"], &report["complete"]), (&json!("accepted"), &json!(false)));
    assert_eq!(report["not_final"], json!([[1, 1]]));
    assert_eq!(check("1631", "[[1,2],[3,8]]", "0 1 / ? 6")["verdict"], "accepted");
    // No path gives 7, and a finished matrix has no excuse for 6.
    assert_eq!(check("1631", "[[1,2],[3,8]]", "0 1 / ? 7")["wrong_cells"], json!([[1, 1]]));
    assert_eq!(check("1631", "[[1,2],[3,8]]", "0 1 / 2 6")["wrong_cells"], json!([[1, 1]]));
    // Only a walk that repeats cells reaches (0,1) at a cost of 2.
    assert_eq!(check("1368", "[[1,1,1]]", "0 2 ?")["wrong_cells"], json!([[0, 1]]));
}

#[test]
fn sentinels_are_unknown_cells() {
    let report = check("1631", "[[1,2],[3,8]]", "0 2147483647 / -1 inf");
    assert_eq!((&report["verdict"], &report["complete"]), (&json!("accepted"), &json!(false)));
}

#[test]
fn a_table_of_costs_to_the_goal_is_compared_as_such() {
    let sandbox = Sandbox::new();
    sandbox
        .run(&["check", "1631", "[[1,2],[3,8]]", "--matrix", "5 5 / 5 0"])
        .exits(0)
        .says("runs backwards");
    assert_eq!(check("1631", "[[1,2],[3,8]]", "5 6 / 5 0")["first_wrong"], json!([0, 1]));
}

#[test]
fn a_skipped_row_is_noticed() {
    Sandbox::new()
        .run(&["check", "1368", STRIPES, "--matrix", "0 0 0 0 / 2 2 2 2 / 3 3 3 3"])
        .exits(1)
        .says("skipped row 1");
}

#[test]
fn a_large_grid_is_shown_as_a_window_round_the_first_wrong_cell() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "big.in",
        sandbox
            .run(&[
                "gen", "1631", "--seed", "1", "--count", "1", "--size", "60x70", "--shape",
                "extremes",
            ])
            .stdout,
    );
    let mut matrix = sandbox.run(&["solve", "1631", "big.in", "--json"]).json()["matrix"].take();
    matrix[40][50] = json!(17);
    sandbox.write("costs.json", matrix.to_string());
    let run = sandbox
        .run(&["check", "1631", "big.in", "--matrix", "costs.json"])
        .exits(1)
        .says("[17]")
        .says("Rows 37 to 43");
    assert!(
        run.stdout
            .lines()
            .all(|line| line.chars().count() <= 80 || line.contains("gridcoach trace")),
        "{}",
        run.stdout
    );
}

#[test]
fn colour_is_only_added_on_request() {
    let sandbox = Sandbox::new();
    let words = ["check", "1368", UPWARD, "--matrix", "0 1 1/0 0 1"];
    let coloured = sandbox.run(&[&words[..], &["--color", "always"]].concat()).stdout;
    assert!(coloured.contains('\x1b'));
    assert_eq!(
        regex::Regex::new("\x1b\\[[0-9;]*m").unwrap().replace_all(&coloured, ""),
        sandbox.run(&words).stdout
    );
}

#[test]
fn a_cell_that_is_rightly_left_unreached_is_drawn_as_in_the_true_costs() {
    let run = Sandbox::new().run(&["check", "1091", "[[0,1],[0,0]]", "--matrix", "1 - / 2 2"]);
    assert!(!run.exits(0).says("1 - 1 -").stdout.contains('?'));
}
