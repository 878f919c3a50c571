//! `gen`.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::sandbox::Sandbox;

fn cases(sandbox: &Sandbox, words: &[&str]) -> Vec<Value> {
    sandbox.run(&[&["gen", "--json", "--seed", "1"], words].concat()).exits(0).json()["cases"]
        .as_array()
        .unwrap()
        .clone()
}

/// A change here means that users' seeds no longer give the grids that they gave.
#[test]
fn a_seed_gives_the_same_grids_in_every_release() {
    let sandbox = Sandbox::new();
    let grids = |problem| {
        sandbox
            .run(&[
                "gen",
                problem,
                "--seed",
                "7",
                "--count",
                "8",
                "--format",
                "leetcode",
                "--answers",
            ])
            .exits(0)
            .stdout
    };
    let problems = ["1368", "1631", "64", "407", "778", "994", "1091", "2290", "2577", "3341"];
    insta::assert_snapshot!(problems.map(grids).concat());
}

#[test]
fn an_unseeded_run_says_which_seed_it_used() {
    let sandbox = Sandbox::new();
    let first = sandbox.run(&["gen", "1631"]).exits(0);
    let seed = first.stderr.split([' ', ':']).nth(1).unwrap();
    assert_eq!(sandbox.run(&["gen", "1631", "--seed", seed]).stdout, first.stdout);
}

#[test]
fn planted_shapes_need_moves_left_or_up() {
    let sandbox = Sandbox::new();
    for (problem, shape) in ["1368", "1631"]
        .into_iter()
        .flat_map(|problem| ["snake", "spiral", "winding"].map(|shape| (problem, shape)))
    {
        let turns_back = |case: &&Value| {
            let path = sandbox.run(&["solve", problem, &case["grid"].to_string(), "--json"]).json()
                ["path"]
                .take();
            path.as_array().unwrap().len() > 9 + 9 - 1
        };
        let cases = cases(&sandbox, &[problem, "--shape", shape, "--size", "9x9", "--count", "10"]);
        assert!(cases.iter().filter(turns_back).count() >= 5, "{problem} {shape}");
    }
}

#[test]
fn thin_shapes_have_their_size() {
    let sandbox = Sandbox::new();
    let size = |shape| {
        let grid = cases(&sandbox, &["1631", "--shape", shape])[0]["grid"].take();
        (grid.as_array().unwrap().len() == 1, grid[0].as_array().unwrap().len() == 1)
    };
    assert_eq!(["row", "column", "cell"].map(size), [(true, false), (false, true), (true, true)]);
    sandbox.run(&["gen", "1631", "--shape", "row", "--size", "3x4"]).refuses("--size 1x4");
    sandbox.run(&["gen", "1631", "--size", "1001x1000"]).refuses("1,000,000 cells");
}

#[test]
fn exposing_grids_defeat_a_real_program_with_that_mistake() {
    let sandbox = Sandbox::new();
    for problem in ["1368", "1631"] {
        let program = crate::corpus::compiled(&format!("{problem}/two-loops/push_four_ways"));
        for case in cases(&sandbox, &[problem, "--exposes", "two-loops", "--count", "10"]) {
            let text = sandbox.run(&["solve", problem, &case["grid"].to_string(), "--json"]).json();
            let rows: Vec<Vec<i64>> = serde_json::from_value(case["grid"].clone()).unwrap();
            let values: Vec<String> = rows.concat().iter().map(i64::to_string).collect();
            let input = format!("{} {}\n{}\n", rows.len(), rows[0].len(), values.join(" "));
            let printed =
                assert_cmd::Command::new(&program).write_stdin(input).output().unwrap().stdout;
            assert_eq!(text["answer"], case["answer"]);
            assert_ne!(String::from_utf8(printed).unwrap().trim(), case["answer"].to_string());
        }
    }
    sandbox
        .run(&["gen", "1368", "--exposes", "two-loops", "--size", "1x9", "--seed", "1"])
        .refuses("found no grid");
    sandbox.run(&["gen", "1368", "--exposes", "sum-not-max"]).refuses("choose from two-loops");
}

#[test]
fn every_modelled_mistake_of_every_problem_can_be_exposed() {
    let without_models = [
        "state-between-calls",
        "stale-entry",
        "marked-late",
        "single-cell",
        "rows-and-columns",
        "shared-rows",
        "every-path",
        "not-in-place",
        "uninitialised",
        "search-per-cell",
        "every-limit",
        "keeps-correcting",
        "no-pruning",
        "word-by-word",
    ];
    let in_any_search = ["depth-first", "greedy-walk", "missing-direction", "search-bounds"];
    let sandbox = Sandbox::new();
    for problem in sandbox.run(&["list", "--json"]).json().as_array().unwrap() {
        let id = problem["id"].as_str().unwrap();
        let shown = sandbox.run(&["show", id, "--mistakes", "--json"]).json();
        for mistake in shown["mistakes"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|mistake| !without_models.iter().any(|id| mistake["id"] == *id))
            .filter(|it| {
                !it["witness"].is_null() || !in_any_search.iter().any(|id| it["id"] == *id)
            })
        {
            assert_eq!(
                cases(
                    &sandbox,
                    &[id, "--count", "2", "--exposes", mistake["id"].as_str().unwrap()]
                )
                .len(),
                2
            );
        }
    }
}

#[test]
fn files_are_written_in_pairs_and_never_overwritten() {
    let sandbox = Sandbox::new();
    let words = ["gen", "1631", "--seed", "3", "--count", "2", "--out", "cases"];
    sandbox.run(&words).exits(0);
    let answer = std::fs::read_to_string(sandbox.path().join("cases/1631-seed3-002.out")).unwrap();
    sandbox.run(&["check", "1631", "cases/1631-seed3-002.in", "--answer", answer.trim()]).exits(0);
    sandbox.run(&words).exits(0);

    let edited = sandbox.write("cases/1631-seed3-002.in", "mine");
    std::fs::remove_file(sandbox.path().join("cases/1631-seed3-001.in")).unwrap();
    sandbox.run(&words).refuses("nothing was written");
    assert_eq!(std::fs::read_to_string(edited).unwrap(), "mine");
    assert!(!sandbox.path().join("cases/1631-seed3-001.in").exists());
}

fn sizes(words: &[&str]) -> BTreeSet<(usize, usize)> {
    let length = |list: &Value| list.as_array().unwrap().len();
    let cases = cases(&Sandbox::new(), &[words, &["--count", "200"]].concat());
    cases.iter().map(|case| (length(&case["grid"]), length(&case["grid"][0]))).collect()
}

#[test]
fn a_range_gives_every_size_in_it_that_the_problem_and_the_shape_allow() {
    assert_eq!(sizes(&["1631", "--size", "2-3x7..8"]), [(2, 7), (2, 8), (3, 7), (3, 8)].into());
    assert_eq!(sizes(&["1631", "--size", "1-9x4-5", "--shape", "row"]), [(1, 4), (1, 5)].into());
    // Squares; at least two cells; at least two a side.
    assert_eq!(sizes(&["778", "--size", "2-4x3-9"]), [(3, 3), (4, 4)].into());
    assert_eq!(sizes(&["2290", "--size", "1-2x1-2"]), [(1, 2), (2, 1), (2, 2)].into());
    assert_eq!(sizes(&["2577", "--size", "1-3x2"]), [(2, 2), (3, 2)].into());

    let refuses = |problem, size, words| {
        Sandbox::new().run(&["gen", problem, "--size", size]).refuses(words);
    };
    refuses("778", "2-3x4-5", "square");
    refuses("2577", "1x2-9", "at least 2×2");
    refuses("1631", "5-2x3", "write 2-5");
    refuses("1631", "3x3-9x9", "as in 2-5x10-30");
    refuses("1631", "0-3x3", "at least 1");
    refuses("1631", "1-1001x1-1000", "1,000,000 cells");
    refuses("1631", "1-18446744073709551615x2", "1,000,000 cells");
}

#[test]
fn each_grid_defeats_real_programs_with_each_of_several_mistakes() {
    let sandbox = Sandbox::new();
    let mistakes = ["two-loops", "sum-not-max", "visited-on-push"];
    let words = ["gen", "1631", "--seed", "1", "--size", "3-5x3-5", "--out", "cases", "--json"];
    let flags = ["--exposes", "two-loops,sum-not-max", "--exposes", "visited-on-push"];
    let files = sandbox.run(&[&words[..], &flags].concat()).exits(0).json()["files"].take();
    assert_eq!(files.as_array().unwrap().len(), 5);
    for mistake in mistakes {
        let mut samples = crate::corpus::samples("1631").into_iter();
        let program = crate::corpus::compiled(&samples.find(|it| it.kind == mistake).unwrap().name);
        for name in files.as_array().unwrap() {
            let input = sandbox.path().join("cases").join(name.as_str().unwrap());
            let answer = std::fs::read_to_string(input.with_extension("out")).unwrap();
            let run = assert_cmd::Command::new(&program).pipe_stdin(input).unwrap().unwrap();
            assert_ne!(
                String::from_utf8(run.stdout).unwrap().lines().next(),
                answer.lines().next()
            );
        }
    }
    sandbox
        .run(&["gen", "1631", "--exposes", "two-loops,nonsense"])
        .refuses("no mistake 'nonsense'");
    let impossible = ["--exposes", "sum-not-max,two-loops", "--size", "1x9", "--out", "new/cases"];
    sandbox.run(&[&["gen", "1631"], &impossible[..]].concat()).refuses("name fewer mistakes");
    assert!(!sandbox.path().join("new").exists());
}

/// Notes each grid that it is sent, and answers with the next of the exported answers.
const RECORDER: &str = r#"cat >> sent; echo >> calls; sed -n "$(($(wc -l < calls)))p" answers"#;

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn an_exported_suite_is_what_grade_sends_in_the_order_that_it_does() {
    assert_sent_as_exported(&[("1368", "plain")]);
}

#[test]
#[ignore = "run by .ci/full"]
fn the_exported_suite_of_a_rule_or_a_reference_is_what_grade_sends() {
    // A rule; references with a parameter and with characters.
    assert_sent_as_exported(&[("1631-total", "leetcode"), ("1293", "leetcode"), ("200", "plain")]);
}

/// Takes problems, each with the format in which to export it.
fn assert_sent_as_exported(problems: &[(&str, &str)]) {
    const BANK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/bank-v2-references");
    for &(problem, format) in problems {
        let sandbox = Sandbox::new();
        let run = |words: &[&str]| sandbox.run(&[&["--bank", BANK, "--json"], words].concat());
        let (seeded, out) = ([problem, "--seed", "5"], ["--format", format, "--out", "suite"]);
        let export = run(&[&["gen", "--suite", "--count", "60"], &seeded[..], &out].concat());
        if export.lacks_toolchain() {
            continue;
        }
        let names: Vec<String> =
            serde_json::from_value(export.exits(0).json()["files"].take()).unwrap();
        assert!(names.len() == 60 && names.is_sorted(), "{names:?}");
        let joined = |extension| -> String {
            let path = |name| sandbox.path().join("suite").join(name).with_extension(extension);
            names.iter().map(|name| std::fs::read_to_string(path(name)).unwrap()).collect()
        };
        sandbox.write("answers", joined("out"));
        for source in [["--cases", "60"], ["--tests", "suite"]] {
            let (sent, _) = (sandbox.write("sent", ""), sandbox.write("calls", ""));
            let rest = [
                "--jobs",
                "1",
                "--time-limit",
                "60",
                "--input",
                format,
                "--",
                "sh",
                "-c",
                RECORDER,
            ];
            run(&[&["grade"], &seeded[..], &source, &rest].concat()).exits(0);
            assert!(std::fs::read_to_string(sent).unwrap() == joined("in"), "{problem} {source:?}");
        }
    }
}

#[test]
fn a_suite_marks_its_last_three_cases_and_overwrites_nothing() {
    let sandbox = Sandbox::new();
    let words = ["gen", "1091", "--suite", "--seed", "2", "--json", "--out", "suite"];
    let mine = sandbox.write("suite/1091-seed2-suite-007.out", "mine");
    sandbox.run(&words).refuses("nothing was written");
    assert_eq!(sandbox.path().join("suite").read_dir().unwrap().count(), 1);
    assert_eq!(std::fs::read_to_string(&mine).unwrap(), "mine");

    std::fs::remove_file(mine).unwrap();
    let files = sandbox.run(&words).exits(0).json()["files"].take();
    let last = ["397", "398-untimed", "399-untimed", "400-untimed"];
    assert_eq!(
        files.as_array().unwrap()[396..],
        last.map(|end| format!("1091-seed2-suite-{end}.in"))
    );

    sandbox.run(&words[..6]).refuses("add --out DIR");
    sandbox.run(&[&words[..], &["--size", "3x3"]].concat()).refuses("cannot be used with");
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn an_untimed_name_excuses_nothing_on_a_grid_that_any_right_method_can_finish() {
    let verdict = |stem: &str, limit, script| {
        let sandbox = Sandbox::new();
        sandbox.write(&format!("cases/{stem}.in"), "1 2\n1 4\n");
        sandbox.write(&format!("cases/{stem}.out"), "3\n");
        let flags = ["--tests", "cases", "--time-limit", limit, "--json", "--", "sh", "-c", script];
        sandbox.run(&[&["grade", "1631"], &flags[..]].concat()).json()["verdict"].take()
    };
    assert_eq!(verdict("1-untimed", "0.3", "sleep 30"), "time-limit");
    assert_eq!(verdict("1-untimed", "60", "echo 4"), "wrong-answer");
    assert_eq!(verdict("1-untimed", "60", "echo 3"), "accepted");
}
