//! The edit that is found for a fault, and the line that it gives.

use super::{assert_explained, assert_fixed, assert_rewritten, assert_says, graded, slipped};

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
fn a_recursion_with_no_end_is_given_its_mark_or_shown_its_round() {
    assert_says("695-never-marks.py", "+ grid[r][c] = 0");
    assert_says("733-gathers-with-no-marks.py", "round from (0,0) to (0,1) to (0,0). No line");
    assert_says("733-keeps-a-trail-of-colours.py", "What line 4 writes on the way does not stop");
}

#[test]
fn a_fill_that_unmarks_loses_that_line_and_is_given_no_cache() {
    assert_says("130-unmarks.py", "- trail.remove((r, c))");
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
fn a_return_that_ends_a_loop_is_made_to_wait_for_a_find() {
    let whole = "if (inRow(matrix[i], n, target)) return true;";
    assert_fixed("240-each-row.c", whole, "return inRow(matrix[i], n, target);", 20);
}

#[test]
fn two_faults_get_two_edits_and_the_line_of_one() {
    let Some(report) = graded("explained/63-both-edges-and-the-start.py", &[]) else { return };
    let failure = &report["failure"];
    assert_eq!(failure["lines"][0]["line"], 8);
    assert_eq!(failure["fix"]["code"].as_str().unwrap().matches("break").count(), 2);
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
fn two_flags_that_have_changed_places_are_changed_back() {
    assert_says("73-flags-crossed.py", "73-flags-crossed.py:15: if left:");
}

#[test]
fn a_guard_for_the_start_goes_where_the_start_is_queued() {
    assert_explained("1091-start-unchecked.py", 5, &["blocked-start"]);
}

#[test]
fn a_block_that_only_larger_grids_reach_does_not_count_against_the_right_edit() {
    assert_says("130-one-edge-mistyped.py", "+ if board[r][-1] == \"O\":");
}

#[test]
fn a_statement_is_moved_out_of_the_block_that_it_ends() {
    assert_fixed("286-add-room.py", "dist += 1", "    dist += 1", 32);
}

#[test]
fn python_may_have_assigned_to_the_wrong_variable() {
    assert_fixed("74-last-row-below.py", "bot = mid - 1", "top = mid - 1", 10);
}

#[test]
fn a_wrong_sign_is_put_right_and_not_left_beside_new_code() {
    assert_rewritten("1091-offset-loops.java", "== 1 || grid", "== 1 && grid");
    assert_rewritten("2290-array-deque.java", "m - 1 && j", "m - 1 || j");
    assert_rewritten("73-index-sets.rs", "value == 0", "value <= 0");
}

#[test]
fn a_queue_is_not_turned_round_to_fit_its_wrong_end() {
    assert_rewritten("286-add-room.py", "q.popleft()", "q.pop()");
}

#[test]
fn of_two_lines_that_disagree_the_later_is_given() {
    assert_rewritten("733-pixel-stack.ts", "y < height - 1", "y < height");
}

#[test]
fn what_a_search_uses_up_or_must_give_back_is_supplied() {
    assert_fixed("212-counted-trie.py", "node.is_end = False", "", 37);
    assert_fixed("212-counted-trie.py", "path.pop()", "", 44);
    assert_fixed("79-hash-mark.js", "board[row][col] = word[index];", "", 23);
    assert_fixed("695-land-set.py", "land.remove(cell)", "", 19);
}

#[test]
fn a_scan_is_stopped_once_the_search_has_a_start() {
    assert_fixed("934-grow.go", " && len(frontier) == 0", "", 17);
}

#[test]
fn a_cell_that_go_names_by_the_fields_of_a_struct_is_edited() {
    assert_rewritten("3341-heap.go", "moveTime[r][c])", "moveTime[cur.row][cur.col])");
}

#[test]
fn a_variable_with_the_name_of_a_method_is_still_a_number() {
    assert_says("289-a-count-named-as-its-method.java", "&& live >= 2 &&");
}

#[test]
fn the_methods_of_a_struct_inside_the_class_are_edited() {
    assert_rewritten("2577-round-trips.cpp", "time > o.time", "time < o.time");
}

#[test]
fn a_result_that_is_dropped_or_forgotten_is_kept() {
    assert_rewritten("74-recursive-divmod.py", "return look(middle + 1", "look(middle + 1");
    assert_rewritten("79-word-suffix.go", "ok = ok || ", "ok = ");
}

#[test]
fn a_recursion_hands_on_what_it_made_of_a_parameter() {
    assert_rewritten("212-map-branches.js", "c + 1, node)", "c + 1, parent)");
}

#[test]
fn a_cell_is_known_by_the_function_that_it_is_passed_to() {
    assert_fixed("79-bitmask-trail.py", "and 0 <= b < C", "and b < C", 12);
}

#[test]
fn sets_are_joined_by_their_roots_and_their_whole_sizes() {
    assert_rewritten("695-weighted-roots.py", "root(other), ", "other, ");
    assert_rewritten("695-weighted-roots.py", "+= weight[b]", "+= 1");
}

#[test]
fn a_test_that_takes_too_many_values_is_narrowed() {
    assert_rewritten("317-set-rings.py", "elif kind == 0", "else");
    assert_rewritten("733-local-function.cs", "!= source", "== color");
}

#[test]
fn a_flag_for_a_cell_that_waits_is_taken_off_and_not_switched_off() {
    assert_fixed("1368-spfa.cpp", "inq[x][y] = 0;", "", 15);
}

#[test]
fn a_sign_is_turned_in_what_a_helper_takes_for_a_column() {
    let Some(report) = slipped("994-try-infect.cs", "o[1] - 1", "o[1] + 1") else { return };
    assert_eq!(report["failure"]["edit_search"], "found", "{report:#}");
}

#[test]
fn a_helper_that_knows_the_grid_by_another_name_gets_its_mark() {
    assert_fixed("994-try-infect.cs", "_grid[i][j] = 2;", "", 38);
}

#[test]
fn an_edit_that_makes_the_search_longer_does_not_count_as_breaking_a_grid() {
    assert_rewritten("1293-struct-keys.go", "spent > k", "spent >= k");
}

#[test]
fn any_two_names_that_are_declared_together_may_be_a_cell() {
    assert_rewritten("130-capture-components.py", "board[cy][cx]", "board[y][x]");
}

#[test]
fn a_node_and_its_cost_are_not_taken_for_a_cell() {
    assert_rewritten("1368-adjacency-first.py", "cost + w", "w");
}

#[test]
fn no_edit_breaks_from_the_loop_that_must_return() {
    assert_rewritten("778-tree-map.java", "Math.max(time, lowest.getKey())", "lowest.getKey()");
}

#[test]
fn a_constant_of_the_class_is_put_right_and_not_the_test_that_uses_it() {
    assert_fixed("286-carry-distance.py", "2 ** 31 - 1", "2 ** 31", 5);
}

#[test]
fn a_row_is_copied_or_written_over_and_not_only_named() {
    assert_rewritten("289-saved-rows.py", "board[i][:]", "board[i]");
    assert_rewritten("73-column-bits.py", "row[:]", "row");
}

#[test]
fn a_last_arm_is_given_its_test_in_the_brackets_of_its_language() {
    assert_rewritten("994-remove-fresh.cs", "else if (grid[i][j] == 2)", "else");
}

#[test]
fn a_call_that_its_siblings_make_is_put_back() {
    assert_rewritten("827-dsu-struct.cpp", "dsu.find(i * n + j + 1)", "i * n + j + 1");
}
