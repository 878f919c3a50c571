//! Every kind of answer and of argument, in every language.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::sandbox::Run;
use crate::setup::{Setup, assert_holds, in_every_language};

/// Every method of a sample steps in the directions of one table, and so has this slip.
const SLIP: [&str; 2] = ["0, 1, 0, -1, 0", "0, 1, 0, 1, 0"];

pub fn extension(setup: &Setup) -> String {
    setup.sample("deque").extension().unwrap().to_str().unwrap().into()
}

/// A file in the setup's language that solves all these problems, plainly and slowly.
pub fn right(setup: &Setup) -> String {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/languages/kinds");
    std::fs::read_to_string(folder.join(format!("all.{}", extension(setup)))).unwrap()
}

/// Grades a text on grids of 5×5.
fn grade(setup: &Setup, problem: &str, text: &str, options: &[&str]) -> Run {
    if !setup.sandbox.path().join(problem).exists() {
        let words = ["gen", problem, "--seed=1", "--count=30", "--size=5x5", "--out", problem];
        setup.run(&words).exits(0);
    }
    let file = setup.sandbox.write(&format!("graded.{}", extension(setup)), text);
    setup.grade_fully(problem, file, &[&["--tests", problem], options].concat())
}

fn verdict(setup: &Setup, problem: &str, text: &str) -> Value {
    grade(setup, problem, text, &["--quick", "--json"]).json()["verdict"].clone()
}

fn assert_accepted_and_shrunk(setup: &Setup, problem: &str) {
    grade(setup, problem, &right(setup), &["--quick"]).exits(0);
    let wrong = right(setup).replace(SLIP[0], SLIP[1]);
    let report = grade(setup, problem, &wrong, &["--quick", "--json"]).exits(1).json();
    let rows = report["failure"]["grid"].as_array().unwrap();
    assert_eq!(report["verdict"], "wrong-answer", "{report}");
    assert!(rows.len() * rows[0].as_array().unwrap().len() <= 9, "{report}");
}

fn a_string_gets_a_boolean(setup: Setup) {
    assert_accepted_and_shrunk(&setup, "79");
}

fn strings_get_strings_in_any_order(setup: Setup) {
    assert_accepted_and_shrunk(&setup, "212");
}

fn cells_are_arguments(setup: Setup) {
    assert_accepted_and_shrunk(&setup, "490");
}

fn integers_get_a_grid(setup: Setup) {
    assert_accepted_and_shrunk(&setup, "733");
}

fn characters_are_changed_in_place(setup: Setup) {
    assert_accepted_and_shrunk(&setup, "130");
}

fn integers_are_an_answer(setup: Setup) {
    assert_accepted_and_shrunk(&setup, "54");
}

fn cells_are_an_answer(setup: Setup) {
    assert_accepted_and_shrunk(&setup, "417");
}

fn a_method_that_works_in_place_may_also_return_the_grid(setup: Setup) {
    assert_eq!(verdict(&setup, "48", &right(&setup)), "accepted");
}

fn each_starter_builds_and_gives_an_answer_of_its_kind(setup: Setup) {
    for problem in ["79", "212", "490", "733", "130", "54", "417"] {
        for (folder, form) in [("class", None), ("program", Some("--stdin"))] {
            let file = format!("{folder}-{problem}.{}", extension(&setup));
            let new = ["new", problem, "--lang", setup.language, "--out", &file];
            setup.run(&[&new, form.as_slice()].concat()).exits(0);
            let text = std::fs::read_to_string(setup.sandbox.path().join(file)).unwrap();
            let run = grade(&setup, problem, &text, &["--quick", "--json"]).exits(1);
            // Go prints its empty result as `null`, which is no grid.
            let is_null = (setup.language, problem, folder) == ("go", "733", "program");
            assert_eq!(
                (&run.json()["verdict"], &*run.stderr),
                (&json!(if is_null { "bad-output" } else { "wrong-answer" }), ""),
                "{text}"
            );
        }
    }
}

/// A bank whose problem takes every kind of argument, and whose reference has this body.
fn write_echo(setup: &Setup, returns: &str, body: &str, answer: &str) {
    let problem = format!(
        r##"version = 3
id = "echo"
title = "Echo"
statement = "Give back an argument."
method = "echo"
argument = "board"
reference = "echo.py"
returns = "{returns}"
grid = {{ rows = [1, 3], cols = [1, 3], characters = "#-.7a" }}
parameters = [
    {{ name = "words", type = "strings" }},
    {{ name = "start", type = "cell" }},
    {{ name = "word", type = "string" }},
    {{ name = "k", values = [-9, 9] }},
]
examples = [{{ grid = [["a"]], parameters = {{ words = ["a"], start = [0, 0], word = "a", k = 1 }}, answer = {answer} }}]
"##
    );
    setup.sandbox.write("bank/echo.toml", problem);
    setup.sandbox.write("bank/echo.py", format!("def echo(board, words, start, word, k): {body}"));
}

/// Bodies that give back the words, the cell, the grid, and whether the word starts with `a` and k > 0.
fn echoes(language: &str) -> [&'static str; 4] {
    let [words, start, board] = ["return words;", "return start;", "return board;"];
    match language {
        "python" => [words, start, board, "return word[0] == 'a' and k > 0"],
        "rust" => [words, start, board, "word.starts_with('a') && k > 0"],
        "java" => [
            "return List.of(words);",
            "return List.of(start[0], start[1]);",
            board,
            "return word.charAt(0) == 'a' && k > 0;",
        ],
        "c" => [
            "*returnSize = wordsSize; return words;",
            "*returnSize = startSize; return start;",
            "*returnSize = rows; *returnColumnSizes = memcpy(malloc(12), (int[]){cols, cols, cols}, 12); return board;",
            "return word[0] == 'a' && k > 0;",
        ],
        _ => [words, start, board, "return word[0] == 'a' && k > 0;"],
    }
}

fn both_starters_take_each_kind_of_argument_and_give_it_back(setup: Setup) {
    let kinds = [
        ("strings", r#"["a"]"#),
        ("ints", "[0, 0]"),
        ("grid", r#"[["a"]]"#),
        ("bool", "true"),
        ("in-place", r#"[["a"]]"#),
    ];
    for (place, (returns, answer)) in kinds.into_iter().enumerate() {
        write_echo(&setup, returns, echoes("python").get(place).unwrap_or(&"pass"), answer);
        for (form, option) in [("class", None), ("program", Some("--stdin"))] {
            let file = format!("{form}-{returns}.{}", extension(&setup));
            let new = ["--bank", "bank", "new", "echo", "--lang", setup.language, "--out", &file];
            setup.run(&[&new, option.as_slice()].concat()).exits(0);
            let text = std::fs::read_to_string(setup.sandbox.path().join(&file)).unwrap();
            let is_stub =
                |line: &&str| line.starts_with("return ") || ["false", "vec![]"].contains(line);
            let text = match echoes(setup.language).get(place) {
                Some(body) => {
                    text.replacen(text.lines().map(str::trim).find(is_stub).unwrap(), body, 1)
                }
                None => text,
            };
            let file = setup.sandbox.write(&file, text);
            setup.grade("echo", file, &["--bank", "bank", "--cases", "12"]).exits(0);
        }
    }
}

in_every_language! {
    a_string_gets_a_boolean [python]
    strings_get_strings_in_any_order [python c javascript go]
    cells_are_arguments [python]
    integers_get_a_grid [python]
    characters_are_changed_in_place [python cpp rust csharp_on_mono]
    integers_are_an_answer [python typescript]
    cells_are_an_answer [python java]
    a_method_that_works_in_place_may_also_return_the_grid [python]
    each_starter_builds_and_gives_an_answer_of_its_kind []
    both_starters_take_each_kind_of_argument_and_give_it_back []
}

#[test]
fn python_may_answer_in_the_forms_that_leetcode_takes() {
    let Some(setup) = Setup::of("python") else { return };
    for (problem, old, new) in [
        ("79", "for r, c in cells(board))", "for r, c in cells(board)) or None"),
        ("54", "return order", "return deque(map(float, order))"),
        (
            "417",
            "pacific & atlantic",
            "(cell for cell in dict.fromkeys(pacific & atlantic).keys())",
        ),
    ] {
        assert_holds(right(&setup), old);
        assert_eq!(verdict(&setup, problem, &right(&setup).replace(old, new)), "accepted", "{new}");
    }
}

#[test]
fn what_is_no_answer_is_quoted() {
    for (language, body, quoted) in [
        ("python", "def floodFill(image, r, c, color): return [image[0], None]", "None]"),
        ("javascript", "var floodFill = (image, r, c, color) => [[Infinity]];", "Infinity"),
    ] {
        let Some(setup) = Setup::of(language) else { continue };
        grade(&setup, "733", body, &["--quick"]).exits(1).says(quoted);
    }
}

#[test]
#[ignore = "run by .ci/full"]
fn a_null_row_is_the_solutions_fault_in_a_typed_language() {
    let sized = "*count = 1; *widths = cols; return calloc(1, sizeof(int*));";
    let c = format!(
        "int** floodFill(int** image, int rows, int* cols, int r, int c, int color, int* count, int** widths) {{ {sized} }}"
    );
    let class = |name| {
        format!(
            "class Solution {{ public int[][] {name}(int[][] image, int r, int c, int color) {{ return new int[1][]; }} }}"
        )
    };
    for (language, text, quoted) in [
        ("c", c, "NULL"),
        ("java", class("floodFill"), "[null]"),
        ("csharp", class("FloodFill"), "[null]"),
    ] {
        let Some(setup) = Setup::of(language) else { continue };
        grade(&setup, "733", &text, &["--quick"]).exits(1).says(quoted);
    }
}
