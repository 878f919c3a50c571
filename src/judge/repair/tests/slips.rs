//! Which slips the edits can undo, and which edits are never made.

use super::*;
use crate::problems::MistakeId::{DirectionOrder, MissingDirection};

/// The lines of the edit that is found, if the search comes upon this text.
fn found(language: &str, slipped: &str, wanted: &str) -> Option<Vec<usize>> {
    let code = Code::new(slipped.into(), crate::languages::find(language).unwrap(), false);
    Some(repaired(&code, &mut scripted(&|text| all_if(text == wanted)))?.fix?.lines)
}

#[test]
fn each_common_slip_is_undone_by_some_edit() {
    let right = recording("right").1.code;
    for (old, new, line, kind) in [
        ("0 <= nc", "0 < nc", 10, EditKind::Slip),
        ("nc < cols", "nc < rows", 10, EditKind::Transpose),
        ("dist[r][c] +", "dist[nr][nc] +", 11, EditKind::Slip),
        ("(1, 0), (-1, 0)", "(-1, 0), (1, 0)", 8, EditKind::Cures(DirectionOrder)),
        (", (-1, 0)", "", 8, EditKind::Cures(MissingDirection)),
        ("[[inf] * cols for _ in range(rows)]", "[[inf] * cols] * rows", 3, EditKind::Remedy),
        ("    dist[0][0] = 0\n", "", 4, EditKind::Slip),
    ] {
        let (slipped, reach) =
            (right.text.replace(old, new), |text: &str| all_if(text == right.text));
        let found = repaired(&right.with_text(slipped), &mut scripted(&reach));
        let found = found.and_then(|it| it.fix.map(|fix| (fix.code, fix.lines, it.kinds)));
        assert_eq!(found, Some((right.text.clone(), vec![line], vec![kind])), "{old}");
    }
}

#[test]
fn in_c_one_side_of_the_grid_is_tried_for_the_other() {
    let right = "int f(int** g, int gSize, int* gColSize) {\n int m = gSize;\n int n = gColSize[0];\n return g[m - 1][n - 1];\n}\n";
    for (old, new) in [("= gSize", "= gColSize[0]"), ("= gColSize[0]", "= gSize")] {
        let code = Code::new(right.replace(old, new), crate::languages::find("c").unwrap(), false);
        let found = repaired(&code, &mut scripted(&|text| all_if(text == right)));
        assert_eq!(found.unwrap().kinds, [EditKind::Transpose]);
    }
}

#[test]
fn a_csharp_array_may_have_its_sizes_swapped() {
    let right = "class A { int F(int[][] g) {\n int m = g.Length, n = g[0].Length;\n var a = new int[m, n];\n return a[0, 0];\n} }\n";
    assert_eq!(found("csharp", &right.replace("[m, n]", "[n, m]"), right), Some(vec![3]));
}

#[test]
fn a_variable_that_nothing_reads_is_put_back_to_use() {
    let right = "def f(b, r, c):\n kept = b[r][c]\n b[r][c] = '#'\n found = f(b, r + 1, c) or f(b, r, c + 1)\n b[r][c] = kept\n return found\n";
    assert_eq!(found("python", &right.replace(" b[r][c] = kept\n", ""), right), Some(vec![5]));
}

#[test]
fn a_goal_that_is_one_too_far_both_ways_is_one_slip() {
    let right = "def f(g, r, c):\n m = len(g)\n n = len(g[0])\n if r == m - 1 and c == n - 1: return g[r][c]\n return 0\n";
    assert_eq!(found("python", &right.replace(" - 1", ""), right), Some(vec![4]));
}

#[test]
fn a_semicolon_that_ends_a_test_is_taken_out() {
    let right = "class A { int f(int[][] g) {\n int best = 0;\n if (g[0][0] > 0)\n  best = 1;\n return best;\n} }\n";
    assert_eq!(found("java", &right.replace("> 0)", "> 0);"), right), Some(vec![3]));
}

#[test]
fn a_slip_that_was_copied_is_undone_at_each_site() {
    let right = recording("right").1.code;
    let slipped = right.text.replace("0 <= nr", "0 < nr").replace("0 <= nc", "0 < nc");
    assert_eq!(found("python", &slipped, &right.text), Some(vec![10]));
}

#[test]
fn a_missing_call_and_a_siblings_clause_are_put_back() {
    let calls = "def f(g, r, c):\n g[r][c] = 0\n f(g, r, c + 1)\n f(g, r, c - 1)\n f(g, r + 1, c)\n f(g, r - 1, c)\n";
    assert_eq!(found("python", &calls.replace(" f(g, r + 1, c)\n", ""), calls), Some(vec![5]));
    let tests = "def f(g, r, c):\n if r and g[r - 1][c] > 7: r = 1\n if g[r][c - 1] and g[r][c - 1] > 7: c = 1\n";
    assert_eq!(found("python", &tests.replace(" and g[r][c - 1] > 7", ""), tests), Some(vec![3]));
}

/// Each is some right Python, with the text that a slip replaces, and what it puts there.
#[test]
fn a_wrong_name_or_a_missing_step_is_put_right() {
    let fill = "def f(g, r, c, low):\n if g[r][c] < low: return\n f(g, r + 1, c, g[r][c])\n f(g, r - 1, c, g[r][c])\n f(g, r, c + 1, g[r][c])\n f(g, r, c - 1, g[r][c])\n";
    let union = "def find(x):\n return x if up[x] == x else find(up[x])\ndef join(x, y):\n a = find(x)\n b = find(y)\n if a == b: return\n up[a] = b\n";
    for (right, old, new) in [
        (fill, "g[r][c])", "low)"),
        (fill, "c - 1", "c + 1"),
        (union, " if a == b: return\n", ""),
        (
            "def f(g):\n now = [1]\n while now:\n  later = []\n  later.append(now.pop())\n  now = later\n",
            "later.a",
            "now.a",
        ),
        ("def f(g):\n best = 0\n for r in g: best += r\n return best\n", " return best\n", ""),
        ("def f(g, r, c):\n return g[r][c] == 1\n", "1", "'1'"),
        ("def f(g, r, c):\n return g[r][c] + c\n", "+ c", "+ l"),
        ("def f(g, r, best):\n best = g[r]\n", "best = g[r]", "g[r] = best"),
        ("def f(g, a, b):\n return max(a, b) + 1\n", "b) + 1", "b + 1)"),
        (
            "def find(x):\n return x if up[x] == x else find(up[x])\ndef join(x, y):\n up[find(x)] = find(y)\n",
            "up[find(x)]",
            "up[x]",
        ),
        (
            "def f(g, row, col, q):\n g[row][col] = 0\n while q:\n  r, c = q.pop()\n  a, b = r + 1, c + 1\n  q.append((a, b))\n",
            "r + 1, c + 1",
            "row + 1, col + 1",
        ),
        (
            "def f(q, seen):\n while q:\n  at = q.pop()\n  if at in seen: continue\n  seen.add(at)\n",
            "  if at in seen: continue\n",
            "",
        ),
        (
            "def f(g):\n found = False\n while g and not found:\n  found = g.pop()\n",
            " and not found",
            "",
        ),
        ("def f(a, b):\n if a.end: a.end = b.end\n", ": a.end", ": b.end"),
        (
            "def f(g):\n n = len(g)\n for i in range(n):\n  for j in range(i):\n   g[i][j] = g[j][i]\n",
            "range(i)",
            "range(n)",
        ),
        ("def f(g):\n lo = 0\n hi = 5\n while lo < hi:\n  lo += 1\n  hi -= 1\n", "  hi -= 1\n", ""),
        ("def f(g, r, c):\n m = len(g)\n n = len(g[0])\n g[r][c] = r * n + c\n", "r * n", "r"),
        (
            "def f(g, r, c):\n g[r][c] = 1\n return c >= 0 and r >= 0 and r < 5 and c < 5\n",
            "c >= 0 and ",
            "",
        ),
        (
            "def f(g):\n old = [list(row) for row in g]\n return old\n",
            "[list(row) for row in g]",
            "g[:]",
        ),
    ] {
        assert!(found("python", &right.replace(old, new), right).is_some(), "{old} in {right}");
    }
}

#[test]
fn no_edit_starts_outside_the_grid_or_reads_what_a_finished_loop_left() {
    let right = recording("right").1.code;
    for (old, new) in [("[(0, 0)]", "[(-1, 0)]"), ("return dist[-1][-1]", "return cost")] {
        assert!(right.text.contains(old));
        assert_eq!(found("python", &right.text, &right.text.replace(old, new)), None, "{new}");
    }
}

#[test]
fn no_edit_assigns_to_a_variable_of_an_outer_python_function() {
    let slipped = "def f(g, best):\n def h(r):\n  g[r] = best\n  best == r\n";
    for (old, new) in [("g[r] = best", "best = g[r]"), ("==", "=")] {
        assert_eq!(found("python", slipped, &slipped.replace(old, new)), None, "{new}");
    }
}

#[test]
fn what_a_round_must_leave_for_the_next_is_put_back() {
    let levels = "def f(g):\n now = [0]\n while now:\n  later = []\n  for a in now:\n   later.append(a)\n  now = later\n return 0\n";
    let flag = "def f(g):\n for row in g:\n  wipe = False\n  for a in row:\n   if a == 0:\n    g.append(a)\n    wipe = True\n  if wipe: row.clear()\n";
    let marks = "def f(g):\n seen = set()\n def go(a):\n  seen.add(a)\n  return a in seen or go(a)\n for t in range(9):\n  seen.clear()\n  if go(t): return t\n";
    for (right, lost, line) in [
        (levels, "  now = later\n", 7),
        (flag, "    wipe = True\n", 7),
        (marks, "  seen.clear()\n", 7),
    ] {
        assert_eq!(found("python", &right.replace(lost, ""), right), Some(vec![line]), "{lost}");
    }
}

#[test]
fn one_constant_of_an_enum_is_tried_for_another() {
    let right = "enum { UP = 1, DOWN };\nint f(int** g) {\n return g[0][0] == UP;\n}\n";
    assert_eq!(found("c", &right.replace("== UP", "== DOWN"), right), Some(vec![3]));
}

#[test]
fn a_value_or_an_operation_is_taken_from_where_the_code_has_it() {
    for (right, old, new) in [
        ("def f(g, r):\n g[r][0] = None\n g[0][r] = None\n", "[0] = None", "[0] = 0"),
        ("def f(g, a, b):\n at = lambda k: g[k]\n if at(a) < 7: return at(b) == 7\n", "at(b)", "b"),
        (
            "def f(g):\n old = [0] * 9\n for row in g:\n  new = [0] * 9\n  old = new + old[1:]\n",
            "new = [0] * 9",
            "new = old",
        ),
        (
            "def f(g, root):\n root.fill(g)\n def go(r, node):\n  node = node.kids[r]\n  go(r + 1, node)\n  go(r - 1, node)\n  go(2 * r, node)\n go(0, root)\n",
            ", node)\n",
            ", root)\n",
        ),
    ] {
        assert!(found("python", &right.replace(old, new), right).is_some(), "{old} in {right}");
    }
}

#[test]
fn a_missing_statement_is_made_from_the_codes_own() {
    for (right, lost) in [
        (
            "def f(g, r, c, a, b):\n if g[a][b] == 99: return\n g[r][c] = 99\n return g[r][c]\n",
            " g[r][c] = 99\n",
        ),
        (
            "def f(g):\n now = []\n for row in g:\n  last = now\n  now = []\n  now.extend(last)\n",
            "  now = []\n",
        ),
        (
            "def f(g, r, c):\n kept = g[r][c]\n g[r][c] = g[c][r]\n g[c][r] = kept\n",
            " g[c][r] = kept\n",
        ),
        (
            "def f(g, r, memo):\n if memo[r]: return memo[r]\n ways = g[r] + 1\n memo[r] = ways\n return ways\n",
            " memo[r] = ways\n",
        ),
    ] {
        assert!(found("python", &right.replace(lost, ""), right).is_some(), "{lost} in {right}");
    }
}

#[test]
fn no_copy_of_a_statement_hides_a_variable_of_an_outer_function() {
    let slipped = "def f(g):\n n = 0\n n += 1\n def h(r):\n  return n + r\n";
    assert_eq!(found("python", slipped, &slipped.replace("  return", "  n += 1\n  return")), None);
}

#[test]
fn an_edit_of_two_words_is_made_in_each_copy_of_its_statement() {
    let search =
        |seen| format!(" a, b = r + 1, c\n if g[a][b] and not {seen}[a][b]: {seen}[r][c] = 1\n");
    let right = format!("def f(g, r, c, up, down):\n{}{}", search("up"), search("down"));
    assert_eq!(found("python", &right.replace("[a][b]:", "[r][c]:"), &right), Some(vec![3, 5]));
}

#[test]
fn a_loop_steps_its_own_counter_and_a_comparator_takes_its_entries_in_order() {
    let right = "function f(g) {\n g.sort((a, b) => a.cost - b.cost);\n for (let i = 0; i < 9; i++)\n  for (let j = 0; j < 9; j++) g[i][j] = 1;\n}\n";
    for (old, new, line) in [("j++", "i++", 4), ("a.cost - b.cost", "b.cost - a.cost", 2)] {
        assert_eq!(found("javascript", &right.replace(old, new), right), Some(vec![line]));
    }
}

#[test]
fn a_field_is_set_in_place_of_the_variable_that_hides_it() {
    let right = "class A { int m, n; int[][] g;\n int f(int[][] g) {\n m = g.length; n = 7;\n this.g = g;\n return m;\n} }\n";
    for (old, new, line) in [("m = g.length; n", "int m = g.length, n", 3), ("this.g", "g", 4)] {
        assert_eq!(found("java", &right.replace(old, new), right), Some(vec![line]), "{new}");
    }
}

#[test]
fn no_edit_makes_a_test_of_the_bounds_that_cannot_hold() {
    let slipped =
        "int f(int** g, int x, int w) {\n if (x < 0 || x >= w) return 0;\n return g[0][x];\n}\n";
    assert_eq!(found("c", slipped, &slipped.replace("||", "&&")), None);
}

#[test]
fn no_edit_makes_a_binary_search_into_a_scan() {
    let search = "def f(g, m):\n lo, hi = 0, 9\n while lo < hi:\n  mid = lo + hi // 2\n  if g[mid]: lo = mid + 1\n  else: hi = m - 1\n";
    let is_made = |(old, new)| found("python", search, &search.replace(old, new)).is_some();
    let edits = [("m - 1", "mid - 1"), ("m - 1", "hi - 1"), ("lo + hi // 2", "max(lo, hi // 2)")];
    assert_eq!(edits.map(is_made), [true, false, false]);
}

#[test]
fn what_the_code_makes_and_never_uses_is_put_to_use() {
    for (right, old, new) in [
        ("def f(g, k):\n for at in g:\n  g[at[0]][at[1]] = at[2]\n", "at[2]", "k"),
        ("def f(g, at, k):\n at.left = k\n g[at.row] = at.left - 1\n", "at.left - 1", "k - 1"),
        ("def f(g, r):\n area = 1\n area += f(g, r + 1)\n return area\n", "area += ", ""),
        (
            "def f(g):\n n = 0\n for row in g:\n  spread = False\n  if row: spread = True\n  if spread: n += 1\n return n\n",
            "if spread: ",
            "",
        ),
        ("def f(g):\n if not g: return g\n g.pop()\n return g\n", ": return g", ": return"),
    ] {
        assert!(found("python", &right.replace(old, new), right).is_some(), "{old} in {right}");
    }
}
