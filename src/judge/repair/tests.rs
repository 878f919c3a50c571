//! The choice among edits, with trials that go by the edited text and build nothing.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::edits::Edit;
use super::reach::{Gain, Reach, Wave};
use super::waves::try_edits;
use super::*;
use crate::judge::record::stored_tests::recording;
use crate::languages::code::{Part, Role};
use crate::problems::MistakeId::{DirectionOrder, MissingDirection};

/// Each function is given the edited text.
struct Scripted<'a> {
    reach: &'a (dyn Fn(&str) -> Reach + Sync),
    coverage: &'a (dyn Fn(&str) -> Vec<usize> + Sync),
    passes_suite: &'a (dyn Fn(&str) -> bool + Sync),
    /// Whether the compiler takes it beside other edits.
    can_be_woven: &'a (dyn Fn(&str) -> bool + Sync),
    /// Trials left before the clock runs out.
    clock: AtomicUsize,
    verified: Vec<String>,
}

fn scripted(reach: &(dyn Fn(&str) -> Reach + Sync)) -> Scripted<'_> {
    Scripted {
        reach,
        coverage: &|_| Vec::new(),
        passes_suite: &|_| true,
        can_be_woven: &|_| true,
        clock: usize::MAX.into(),
        verified: Vec::new(),
    }
}

impl Wave for (&Scripted<'_>, Vec<String>) {
    fn holds(&self, number: usize) -> bool {
        (self.0.can_be_woven)(&self.1[number])
    }

    fn reach(&self, number: usize, _: bool) -> Reach {
        self.0.reach_alone(&self.1[number])
    }

    fn coverage(&self, number: usize, _: usize) -> HashSet<usize> {
        HashSet::from_iter((self.0.coverage)(&self.1[number]))
    }
}

impl Trials for Scripted<'_> {
    fn witness_cells(&self) -> usize {
        4
    }

    fn jobs(&self) -> usize {
        2
    }

    fn together(&self, code: &Code, edits: &[Edit]) -> Option<Box<dyn Wave + '_>> {
        let texts = edits.iter().map(|edit| code.changed(&edit.changes).unwrap());
        Some(Box::new((self, Vec::from_iter([String::new()].into_iter().chain(texts)))))
    }

    fn record(&self, _: &Patch) -> Option<Box<Recording>> {
        None
    }

    fn reach_alone(&self, text: &str) -> Reach {
        self.clock.fetch_sub(1, Relaxed);
        (self.reach)(text)
    }

    fn verify(&mut self, text: &str, _: &Patch) -> Verification {
        self.verified.push(text.into());
        match (self.passes_suite)(text) {
            true => Verification::Passed(None),
            false => Verification::Failed { is_new_grid: false },
        }
    }

    fn is_stopped(&self) -> bool {
        self.clock.load(Relaxed) == 0
    }
}

fn all_if(passes: bool) -> Reach {
    if passes { Reach::All } else { Reach::Nowhere }
}

fn further(share: usize) -> Reach {
    Reach::Further(Gain { share, fixes_witness: true, breaks_none: true, is_sound: true })
}

/// The lines of the edits that get anywhere, best first. Each puts 9 for the number on its line.
fn ranked(trials: &mut Scripted, edits: &[(usize, i32, EditKind)]) -> Vec<usize> {
    let text = "def f(grid):\n a = 2\n b = 3\n c = 4\n return a + b + c\n";
    let code = Code::new(text.into(), crate::languages::find("python").unwrap(), false);
    let edit = |&(line, rarity, kind): &(usize, i32, EditKind)| {
        let number = code.all(Role::Number).find(|it| it.line() == line).unwrap();
        Edit { changes: vec![Revision::Replace(number.span(), "9".into())], kind, rarity }
    };
    let found = try_edits(trials, &code, edits.iter().map(edit).collect(), &[2, 2], 2);
    found.iter().map(|it| it.line).collect()
}

const THREE: [(usize, i32, EditKind); 3] =
    [(2, 10, EditKind::Slip), (3, 12, EditKind::Slip), (4, 14, EditKind::Slip)];

#[test]
fn the_likeliest_edit_leads_and_no_later_build_is_made_for_rarer_ones() {
    assert_eq!(ranked(&mut scripted(&|_| Reach::All), &THREE), [2, 3]);
    assert_eq!(ranked(&mut scripted(&|text| all_if(text.contains("c = 9"))), &THREE), [4]);
}

#[test]
fn an_edit_that_stops_code_from_running_is_refused() {
    let function = 1;
    let coverage = &|text: &str| if text.contains("a = 9") { Vec::new() } else { vec![function] };
    assert_eq!(ranked(&mut Scripted { coverage, ..scripted(&|_| Reach::All) }, &THREE), [3]);
}

#[test]
fn one_that_passes_is_taken_over_a_likelier_one_that_only_gets_further() {
    let reach = |text: &str| if text.contains("a = 9") { further(7) } else { Reach::All };
    assert_eq!(ranked(&mut scripted(&reach), &THREE), [3]);
}

#[test]
fn of_edits_that_cannot_be_woven_only_an_aimed_one_gets_its_own_build() {
    let mut trials = Scripted { can_be_woven: &|_| false, ..scripted(&|_| Reach::All) };
    assert_eq!(ranked(&mut trials, &[(2, 10, EditKind::Slip), (3, 20, EditKind::Enlarge)]), [3]);
}

#[test]
fn nothing_is_tried_once_the_clock_has_run_out() {
    assert_eq!(ranked(&mut Scripted { clock: 1.into(), ..scripted(&|_| Reach::All) }, &THREE), [2]);
}

fn last_function(code: &Code) -> Option<Part<'_>> {
    code.all(Role::Function).last()
}

fn repaired(code: &Code, trials: &mut Scripted) -> Option<Repair> {
    let search = EditSearch {
        problem: crate::problems::find("1368").unwrap(),
        code,
        entry: &last_function,
        recording: None,
        suspects: Vec::new(),
        is_too_slow: false,
        has_copies: false,
        is_slow_to_start: false,
    };
    repair(&search, trials, &code.text, "mine.py")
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
fn a_second_edit_is_tried_on_one_that_only_gets_further() {
    let right = recording("right").1.code;
    let one_left = right.text.replace("cost < dist", "cost <= dist");
    let both = right.with_text(one_left.replace("0 <= nc", "0 < nc"));
    let reach = |text: &str| if text == one_left { further(9) } else { all_if(text == right.text) };
    let found = repaired(&both, &mut scripted(&reach)).unwrap().fix.unwrap();
    assert_eq!((found.lines, &found.code), (vec![10, 12], &right.text));
}

#[test]
fn of_two_edits_the_one_that_gets_the_witness_right_gives_the_line() {
    let right = recording("right").1.code;
    let one_left = right.text.replace("cost < dist", "cost <= dist");
    let both = right.with_text(one_left.replace("0 <= nc", "0 < nc"));
    let line = |fixes_witness| {
        let first =
            Reach::Further(Gain { share: 40, fixes_witness, breaks_none: false, is_sound: false });
        let reach = |text: &str| if text == one_left { first } else { all_if(text == right.text) };
        let found = repaired(&both, &mut scripted(&reach)).unwrap();
        assert_eq!(found.fix.unwrap().code, right.text);
        (found.line, found.patch.text == one_left)
    };
    assert_eq!([true, false].map(line), [(10, true), (12, false)]);
}

#[test]
fn progress_on_two_lines_blames_neither() {
    let (right, slipped) = (recording("right").1.code, recording("bound-too-tight").1.code);
    let rival = slipped.text.replace("cost < dist", "cost <= dist");
    let reach = |text: &str| match text == right.text || text == rival {
        true => further(60),
        false => Reach::Nowhere,
    };
    assert!(repaired(&slipped, &mut scripted(&reach)).is_none());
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
fn go_keeps_using_what_it_no_longer_prints() {
    let text = "func f(q []int) int {\n\tfmt.Println(q)\n\treturn 1\n}\n";
    let code = Code::new(text.into(), crate::languages::find("go").unwrap(), false);
    assert!(code.without_printing().unwrap().text.contains("\tif false { fmt.Println(q) }\n"));
}

#[test]
fn only_an_edit_that_passes_the_suite_is_offered_and_few_are_put_to_it() {
    let (right, slipped) = (recording("right").1.code, recording("bound-too-tight").1.code);
    let mut trials = Scripted { passes_suite: &|_| false, ..scripted(&|_| Reach::All) };
    assert!(repaired(&slipped, &mut trials).is_none());
    assert_eq!(trials.verified.len(), MOST_VERIFIED);

    let first = trials.verified[0].clone();
    let reach = |text: &str| all_if(text == first || text == right.text);
    let mut trials = Scripted { passes_suite: &|text| text == right.text, ..scripted(&reach) };
    assert_eq!(repaired(&slipped, &mut trials).unwrap().fix.unwrap().code, right.text);
    assert_eq!(trials.verified, [first.clone(), right.text.clone()]);
}

#[test]
fn an_edit_is_made_in_the_file_as_saved_where_a_rewrite_changed_the_start_of_its_line() {
    let (saved, built) = ("export function f() { return 1 }\n", "function f() { return 1 }\n");
    let fix = Fix::new(&Patch::new(built, built.replace('1', "2"), 1), built, saved, "mine.js");
    assert_eq!(fix.unwrap().code, saved.replace('1', "2"));
}

/// The lines of the edit that is found, if the search comes upon this text.
fn found(language: &str, slipped: &str, wanted: &str) -> Option<Vec<usize>> {
    let code = Code::new(slipped.into(), crate::languages::find(language).unwrap(), false);
    Some(repaired(&code, &mut scripted(&|text| all_if(text == wanted)))?.fix?.lines)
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
fn a_line_with_an_edit_that_is_as_likely_is_named_as_a_rival() {
    let slipped = "def f(q):\n q.append(1)\n return q.pop()\n";
    let code = Code::new(slipped.into(), crate::languages::find("python").unwrap(), false);
    let lines = |cures: &[&str]| {
        let reach = |text: &str| all_if(cures.iter().any(|it| text.contains(it)));
        repaired(&code, &mut scripted(&reach)).map(|it| (it.line, it.rival))
    };
    assert_eq!(lines(&["appendleft(1)", "popleft()"]), Some((3, Some(2))));
    assert_eq!(lines(&["popleft()"]), Some((3, None)));
}

#[test]
fn a_rare_edit_that_harms_nothing_is_built_on_however_little_it_fixes() {
    let right = "def f(g):\n n = len(g)\n count = n < 7\n return max(0, count - 1)\n";
    let one_left = right.replace("n < 7", "n <= 7");
    let both = one_left.replace("max(0, count - 1)", "count - 1");
    let code = Code::new(both, crate::languages::find("python").unwrap(), false);
    let is_fixed = |breaks_none| {
        let first =
            Reach::Further(Gain { share: 9, fixes_witness: true, breaks_none, is_sound: false });
        let reach = |text: &str| if text == one_left { first } else { all_if(text == right) };
        repaired(&code, &mut scripted(&reach)).is_some()
    };
    assert_eq!([true, false].map(is_fixed), [true, false]);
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
fn of_two_lines_with_one_offset_the_one_that_has_the_others_is_blamed() {
    let right =
        "def f(g, r, c):\n for dr, dc in g:\n  a = r + dr\n  b = c + dc\n  g[a][b] = g[r][c]\n";
    for (old, new, line) in [("+ dc", "+ dr", 4), ("+ dr", "+ dc", 3)] {
        let code =
            Code::new(right.replace(old, new), crate::languages::find("python").unwrap(), false);
        let has_both = |text: &str| all_if(text.contains("+ dr") && text.contains("+ dc"));
        assert_eq!(repaired(&code, &mut scripted(&has_both)).unwrap().line, line);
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
fn an_edit_that_fixes_many_grids_gives_a_line_but_is_not_offered() {
    let (right, slipped) = (recording("right").1.code, recording("bound-too-tight").1.code);
    let progress = |share| {
        let reach = |text: &str| if text == right.text { further(share) } else { Reach::Nowhere };
        repaired(&slipped, &mut scripted(&reach)).map(|it| (it.line, it.fix.is_some()))
    };
    assert_eq!([60, 10].map(progress), [Some((10, false)), None]);
}

#[test]
fn printing_is_blanked_unless_it_does_more() {
    let text = "def f(q):\n print('é',\n  q)\n print(q.pop())\n return 1\n";
    let code = Code::new(text.into(), crate::languages::find("python").unwrap(), false);
    let lines = Vec::from_iter(
        code.without_printing().unwrap().text.lines().map(|it| it.trim().to_owned()),
    );
    assert_eq!(lines, ["def f(q):", "pass", "", "print(q.pop())", "return 1"]);
}

#[test]
fn an_edit_that_a_later_one_makes_needless_is_left_out() {
    let (right, slipped) = (recording("right").1.code, recording("bound-too-tight").1.code);
    let detour = |text: &str| text.replace("dist[0][0] = 0", "dist[0][0] = 1");
    // The true edit gets nowhere in a shared build until the detour has been made.
    let can_be_woven = &|text: &str| text != right.text;
    let reach = |text: &str| match text == detour(&slipped.text) {
        true => further(60),
        false => all_if(detour(text) == detour(&right.text)),
    };
    let found = repaired(&slipped, &mut Scripted { can_be_woven, ..scripted(&reach) }).unwrap();
    assert_eq!((found.line, found.is_in_stages), (10, false));
    assert_eq!(found.fix.unwrap().code, right.text);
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
