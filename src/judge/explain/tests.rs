//! Facts from stored recordings, and idioms from code that is never run.

use super::*;
use crate::grid::{Cell, Direction};
use crate::judge::record::Effect;
use crate::judge::record::stored_tests::recording;
use crate::languages::code::{Code, Role};

fn explained(name: &str) -> Explanation {
    let (problem, recording) = recording(name);
    explain(problem, recording, [])
}

/// The line that is blamed, and the fact.
fn blame(name: &str) -> (usize, Fact) {
    let run = explained(name);
    let clue = run.clue(&run.recording.code.text).expect("something is blamed");
    (clue.line, clue.fact)
}

macro_rules! assert_blames {
    ($name:literal, $expected:pat) => {
        let found = blame($name);
        assert!(matches!(found, $expected), "{found:?}");
    };
}

#[test]
fn a_right_run_shows_its_table_and_its_frontier_and_nothing_is_blamed() {
    let run = explained("right");
    assert!(run.misstep.is_none());
    assert_eq!(run.costs().unwrap().values(), [0, 1, 0, 0].map(Some));
    assert_eq!(run.search.frontier.as_ref().unwrap().place, "todo");
    assert_eq!(run.search.pops()[0].cell, Cell::TOP_LEFT);
}

#[test]
fn a_test_that_refuses_the_best_step_is_blamed() {
    assert_blames!(
        "bound-too-tight",
        (10, Fact::TurnedAway { cell: Cell { row: 1, col: 0 }, cost: 0, .. })
    );
}

#[test]
fn a_crash_gives_the_index_and_the_size() {
    assert_blames!("bound-too-loose", (12, Fact::OutOfRange { index: 2, size: 2, .. }));
}

#[test]
fn a_hang_is_blamed_on_the_test_that_lets_a_cell_back_in() {
    assert_blames!("pushes-on-equal", (12, Fact::LetsBackIn { .. }));
}

#[test]
fn each_step_of_a_recursion_knows_the_calls_that_it_is_in() {
    let run = recording("fill-never-left").1;
    let arguments = |enters: usize| {
        run.steps[enters].effects.iter().flat_map(|it| match it {
            Effect::Set { value, .. } => value.number(),
            _ => None,
        })
    };
    let marks = (0..run.steps.len()).filter(|&it| run.steps[it].line == 7);
    let stacks = marks.map(|step| Vec::from_iter(run.calls(step).into_iter().flat_map(arguments)));
    assert_eq!(Vec::from_iter(stacks), [vec![0, 1], vec![0, 1, 1, 1], vec![1, 0]]);
    assert_eq!(run.calls(run.last()), [0]);
}

#[test]
fn a_fill_is_followed_to_the_step_that_it_missed_or_should_not_have_taken() {
    assert_blames!(
        "fill-never-left",
        (9, Fact::NeverLooked { way: Direction::Left, is_always: true, .. })
    );
    assert_blames!("fill-too-tight", (5, Fact::Refused { cell: Cell { row: 1, col: 0 }, .. }));
    assert_blames!("fill-diagonal", (_, Fact::Strayed { cell: Cell { row: 1, col: 1 }, .. }));
}

#[test]
fn a_result_is_followed_back_to_a_first_value_or_a_test_that_never_held() {
    assert_blames!("result-dropped", (15, Fact::NeverChanged { value: 99, .. }));
    assert_blames!("fill-never-starts", (12, Fact::NeverTrue { line: 13, .. }));
}

#[test]
fn a_wrong_method_is_seen_where_it_leaves_the_best_path() {
    assert_blames!("never-unmarks", (9, Fact::TakenEarlier { cell: Cell { row: 1, col: 0 }, .. }));
    assert_blames!("one-walk", (_, Fact::OneWalk { from: Cell::TOP_LEFT, .. }));
}

#[test]
fn a_result_that_is_kept_while_a_neighbour_is_unfinished_is_blamed() {
    assert_blames!("kept-too-soon", (14, Fact::KeptTooSoon { cell: Cell { row: 0, col: 2 }, .. }));
}

#[test]
fn an_item_that_is_listed_twice_is_blamed_on_its_second_push() {
    assert_blames!("one-row-twice", (11, Fact::AddedAgain(..)));
}

#[test]
fn a_cell_that_comes_back_is_counted_and_its_cause_is_found() {
    let cause = |name| {
        let run = recording(name).1;
        let Repetition { cell, times, cause, .. } = repetition(&run)?;
        cause.map(|it| (run.steps[it.step].line, it.fact, times[cell]))
    };
    assert!(matches!(cause("marked-when-taken"), Some((7, Fact::MarkedWhenTaken(_), 20))));
    assert!(matches!(cause("unmarks"), Some((13, Fact::Unmarked(_), _))));
    assert!(cause("plain-queue").is_none());
}

#[test]
fn a_logarithm_counts_as_linear() {
    let order = |work: fn(f64) -> f64| {
        let measured = [36, 81, 169, 361].map(|cells| (cells, work(cells as f64) as usize));
        Growth::of(&measured).map(|it| (it.order, it.is_steep))
    };
    assert_eq!(order(|it| 9.0 * it * it.ln()), Some((Order::Linear, false)));
    assert_eq!(order(|it| it.powf(1.5)), Some((Order::Superlinear, false)));
    assert_eq!(order(|it| it * it), Some((Order::Quadratic, false)));
    assert_eq!(order(|it| it.sqrt().exp()), Some((Order::Quadratic, true)));
}

#[test]
fn shared_rows_are_blamed_on_the_line_that_made_them() {
    assert_blames!("shared-rows", (3, Fact::SharedRows { line: 4, .. }));
}

#[test]
fn rows_that_are_filled_in_turn_are_not_taken_for_one_list() {
    assert_blames!("rows-filled-in-turn", (12, Fact::Miscounted { cost: 1, truth: 0, .. }));
}

#[test]
fn a_cost_that_no_path_has_is_blamed_where_it_was_worked_out() {
    assert_blames!("steps-are-free", (11, Fact::Miscounted { cost: 0, truth: 1, .. }));
}

#[test]
fn a_right_table_with_a_wrong_answer_blames_the_return() {
    assert_blames!("returns-another-cell", (15, Fact::ReturnedOther { cost: 1, answer: 0 }));
}

#[test]
fn a_cell_that_is_lowered_and_never_expanded_is_blamed() {
    assert_blames!("never-pushes", (13, Fact::NeverExpanded(_)));
}

#[test]
fn a_test_that_keeps_a_lowered_cell_off_the_frontier_is_blamed() {
    assert_blames!("pushes-only-some", (14, Fact::NotQueued(..)));
}

#[test]
fn an_old_entry_that_overwrites_a_right_cost_is_blamed() {
    assert_blames!("stale-entry", (_, Fact::Overwrote { is_stale: true, .. }));
}

#[test]
fn a_return_while_a_cheaper_entry_waits_is_blamed() {
    assert_blames!("returns-on-push", (19, Fact::ReturnedEarly { .. }));
}

#[test]
fn the_order_in_which_a_heap_serves_is_seen_even_where_the_answer_is_right() {
    let (dearest, cheapest) = (explained("dearest-first"), explained("returns-on-push"));
    assert!(dearest.misstep.is_none() && dearest.serves_the_dearest());
    assert_eq!([dearest, cheapest].map(|it| it.serves_out_of_order()), [Some(true), Some(false)]);
}

#[test]
fn a_table_may_be_a_map_or_flat_or_padded() {
    for name in ["dictionary", "flat-attribute", "padded"] {
        let costs = explained(name).costs().unwrap_or_else(|| panic!("{name} has none"));
        assert_eq!(costs.values(), [0, 1, 1, 0, 0, 1].map(Some), "{name}");
    }
}

#[test]
fn tables_of_flags_are_not_taken_for_costs() {
    assert_eq!(explained("decoys").costs(), None);
}

#[test]
fn a_run_departs_from_the_fixed_one_at_the_first_test_that_differs() {
    let [own, right] = ["bound-too-tight", "right"].map(|name| recording(name).1);
    let patch = Patch::new(&own.code.text, right.code.text.clone(), 10);
    let fact = departure(&own, &right, &patch).unwrap().fact;
    let Fact::Departs {
        line: 10,
        given,
        did: Action::Tests(false),
        should: Action::Tests(true),
        ..
    } = fact
    else {
        panic!("{fact:?}")
    };
    assert!(given.iter().any(|(name, value)| name == "nc" && value.number() == Some(0)));
}

fn work_of(name: &str) -> Work {
    let (problem, recording) = recording(name);
    work(problem.paths().unwrap(), &recording)
}

#[test]
fn a_queue_that_expands_a_cell_again_and_again_is_wasteful_and_a_deque_is_not() {
    assert!(matches!(work_of("plain-queue"), Work::Wasteful(Waste { times: 4, .. })));
    assert!(matches!(work_of("deque"), Work::Lean));
    assert!(matches!(work_of("pushes-off-the-grid"), Work::Lean));
}

#[test]
fn work_with_no_frontier_or_a_wrong_answer_is_not_counted() {
    assert!(matches!(work_of("padded"), Work::NotCounted));
    assert!(matches!(work_of("steps-are-free"), Work::NotCounted));
}

fn code(language: &str, text: &str) -> Code {
    Code::new(text.into(), crate::languages::find(language).unwrap(), false)
}

#[test]
fn union_find_and_a_recursive_search_are_told_apart_whatever_they_are_called() {
    for name in ["find", "root", "findPath"] {
        let sets =
            format!("def {name}(x):\n  if up[x] != x: up[x] = {name}(up[x])\n  return up[x]");
        let search = format!("def {name}(r, c):\n  for a, b in near(r, c): {name}(a, b)");
        let seen = [sets, search].map(|text| code("python", &text));
        let seen = seen.map(|it| (idioms::joins_sets(&it), idioms::searches_by_recursion(&it)));
        assert_eq!(seen, [(true, false), (false, true)], "{name}");
    }
}

#[test]
fn a_function_of_the_users_is_known_by_what_it_does() {
    let code = code(
        "c",
        "void keep(int x) { heap[size] = x; size += 1; }
         void push(int x) { printf(\"%d\", x); }
         int better(int a, int b) { return a < b ? a : b; }
         int min(int a, int b) { return a + b; }
         void run() { keep(better(1, 2)); push(min(1, 2)); }",
    );
    let run = code.function_named("run").unwrap();
    assert_eq!(Vec::from_iter(run.within(Role::Simple).map(idioms::pushes)), [true, false]);
    let choosers = run.within(Role::Call).filter(|it| idioms::chooses(*it));
    assert_eq!(Vec::from_iter(choosers.map(|it| it.calls())), ["better"]);
}

#[test]
fn code_that_cannot_be_meant_is_found_on_its_line() {
    use Misprint::*;
    let python = |body: &str| code("python", &format!("def f(g, n):\n{body}\n"));
    let c = |body: &str| code("cpp", &format!("int f(int n, int m) {{\n{body}\n}}"));
    let nested = " for r in g:\n  for c in r:\n   while n:\n    r, c = n.pop()";
    for (code, line, misprint) in [
        (c("if (n = m) return 1;"), 2, AssignsInATest("n".into())),
        (c("for (int n = 0; n < 4; n++)\nf(n + dr[n], m + dc[n]);"), 2, Hides("n".into())),
        (
            c("queue<int> q;\nwhile (!q.empty()) { q.pop(); q.push(n); }"),
            3,
            NeverSeeded("q".into()),
        ),
        (python(" q = []\n while q: q.append(q.pop() + 1)"), 3, NeverSeeded("q".into())),
        (c("auto& [r, c] = heap.top();\nheap.pop();\nreturn r;"), 2, OutlivesItsEntry(3)),
        (c("for (int i = n; i >= 0; i++) m += i;"), 2, RunsAway("i++".into())),
        (c("if (n > m);\nn++;"), 2, EmptyBody),
        (c("if (n >= 0 && m < 5 && n>=0) n++;"), 2, ClauseTwice("n>=0".into())),
        (
            c("if ((n < 0 || n >= f(1, 1)) ||\n(n < 0 || n >= f(1, 1))) n++;"),
            3,
            ClauseTwice("(n < 0 || n >= f(1, 1))".into()),
        ),
        (python(" while n:\n  n -= 1\n  return n"), 4, EndsFirstTurn(2)),
        (python(" g[0][0] + n"), 2, ComputesInVain),
        (python(" if n:\n  high = n - 1"), 3, NeverRead("high".into())),
        (
            python(" for r in g:\n  for c in r: n += c\n while n:\n  n -= g[r][c]"),
            5,
            LeftoverSubscript("r".into()),
        ),
        (c("int d[4][2] = {{0, 1}, {1, 0},\n{0,1}, {-1, 0}};"), 3, MoveTwice("{0,1}".into())),
        (python(" seen = set()\n if n in seen: return 0"), 3, NeverFilled("seen".into())),
        (c("set<int> seen;\nif (seen.count(n)) return 0;"), 3, NeverFilled("seen".into())),
        (python(" found = []\n return found"), 3, ReturnedEmpty("found".into())),
        (python(" n += 1\n f(g[1:], n)"), 2, CountsInACopy("n".into())),
        (code("python", "def f(g, r, c):\n g[r][c] = 0\n f(g, r, c)"), 3, SameCall("f".into())),
        (c("if (n < 0 && n >= m) return 0;"), 2, NeverBoth("n".into())),
        (python(" g[0][0] == 1"), 2, ComparesInVain),
        (python(" sorted(g)"), 2, ResultUnused("sorted".into())),
        (python(" for r in g:\n  n += r\n  return n"), 4, EndsFirstTurn(2)),
        (python(" if n:\n  return 0\n else:\n  return 1\n n += 1"), 2, CutsOff(6)),
        (python(nested), 5, OverwritesCounter { name: "r".into(), line: 2 }),
        (
            python(" for c in g: n += c\n for r in g: n += c"),
            3,
            ReadsLeftover { own: "r".into(), leftover: "c".into() },
        ),
        (
            python(" if n: return True\n f(g, 1)\ndef h(g): return f(g, 0)"),
            3,
            FindingDropped("f".into()),
        ),
    ] {
        let found = Vec::from_iter(misprints::misprints(&code).map(|it| (it.0.line(), it.1)));
        assert_eq!(found, [(line, misprint)], "{}", code.text);
    }
}

#[test]
fn a_count_in_a_parameter_that_is_shared_is_no_misprint() {
    for (language, text) in [
        ("cpp", "void f(int r, int &area) { area++; f(r + 1, area); }"),
        ("csharp", "class A { void F(int r, ref int area) { area++; F(r + 1, ref area); } }"),
    ] {
        assert_eq!(misprints::misprints(&code(language, text)).next().map(|it| it.1), None);
    }
}

#[test]
fn one_length_for_both_sides_is_found_where_it_is_measured() {
    let loops = "for (int r = 0; r < m; r++)\nfor (int c = 0; c < n; c++) g[r][c] = 0;";
    let line = |width: &str| {
        let code =
            code("cpp", &format!("void f() {{\nint m = g.size();\nint n = {width};\n{loops}\n}}"));
        code.statements().find_map(mismatch::one_side).map(|it| it.0.line())
    };
    assert_eq!([line("g.size()"), line("g[0].size()")], [Some(3), None]);
}

#[test]
fn a_constant_in_a_loop_over_a_range_is_no_test() {
    let code = code("cpp", "void f() { for (const auto& move : moves) go(move); }");
    assert!(!idioms::is_open_ended(code.all(Role::Loop).next().unwrap()));
}

#[test]
fn a_cell_that_is_numbered_by_the_height_is_found() {
    let found = |number: &str| {
        let sides = "int m = g.size(), n = g[0].size();";
        let code = code("cpp", &format!("void f() {{\n{sides}\nif (g[r][c]) join({number});\n}}"));
        code.statements().find_map(mismatch::numbered_by_height).map(|it| it.0.line())
    };
    assert_eq!(
        ["r * m + c", "m * r + c", "r * n + c", "c * m + r"].map(found),
        [Some(3), Some(3), None, None]
    );
}

#[test]
fn no_right_program_has_a_misprint() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/slips");
    let mut count = 0;
    for path in folder.read_dir().unwrap().map(|it| it.unwrap().path()) {
        let language = crate::languages::of_file(&path).unwrap();
        let code = Code::new(std::fs::read_to_string(&path).unwrap(), language, false);
        assert_eq!(misprints::misprints(&code).next().map(|it| it.1), None, "{path:?}");
        let problem = path.file_name().unwrap().to_str().unwrap().split('-').next().unwrap();
        let is_square = ["36", "48", "778", "827", "934", "1091"].contains(&problem);
        let crossed = code.statements().find_map(mismatch::one_side).map(|it| it.1);
        let crossed =
            crossed.or(code.statements().find_map(mismatch::numbered_by_height).map(|it| it.1));
        assert!(is_square || crossed.is_none(), "{path:?}: {crossed:?}");
        count += 1;
    }
    assert!(count > 100);
}
