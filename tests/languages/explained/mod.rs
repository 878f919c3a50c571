//! Faults that need no model to be caught and explained, graded as a user would grade them.

mod catching;
mod edits;
mod lines;
mod names;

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

/// What the report says of a sample, with its lines joined.
fn assert_says(file: &str, words: &str) {
    let file = samples().join("explained").join(file);
    let Some((setup, problem)) = Setup::for_file(&file) else { return };
    let report =
        setup.run(&["grade", problem, file.to_str().unwrap(), "--seed", "5", "--fix"]).stdout;
    assert!(Vec::from_iter(report.split_whitespace()).join(" ").contains(words), "{report}");
}

/// The edit for a slip gives back the very code that was right.
fn assert_rewritten(name: &str, old: &str, new: &str) {
    let Some(report) = slipped(name, old, new) else { return };
    let right = std::fs::read_to_string(samples().join("../../slips").join(name)).unwrap();
    assert_eq!(report["failure"]["fix"]["code"], right, "{name}: {report:#}");
}

fn assert_told(name: &str, old: &str, new: &str, words: &str) {
    let Some(report) = slipped(name, old, new) else { return };
    let why = report["failure"]["lines"][0]["why"].as_str().unwrap_or_default();
    assert!(why.contains(words), "{name}: {report:#}");
}
