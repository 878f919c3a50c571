//! How well `grade` explains the one-line slips in `tests/slips`: the line, the edit and the name.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::Value;

use crate::marks::{Program, Slip, programs};
use crate::timing::{gridcoach, percentile, seconds};

/// What `grade` said of one slip.
struct Outcome {
    verdict: String,
    first_line: Option<usize>,
    is_true_line: bool,
    edit_search: String,
    names: Vec<String>,
    has_false_name: bool,
    table_source: Option<String>,
    witness_cells: usize,
    seconds: f64,
}

type Test = fn(&Outcome) -> bool;

const COLUMNS: [(&str, Test); 7] = [
    ("slips", |_| true),
    ("caught", |it| !["accepted", "compile-error", NO_VERDICT].contains(&it.verdict.as_str())),
    ("true line", |it| it.is_true_line),
    ("edit", |it| it.edit_search == "found"),
    ("other line", |it| it.first_line.is_some() && !it.is_true_line),
    ("false name", |it| it.has_false_name),
    ("own table", |it| it.table_source.as_ref().is_some_and(|source| source != "model")),
];
const NO_VERDICT: &str = "no-verdict";

/// Prints a line for each slip, with no time in it so that two runs can be compared, then the sums.
pub fn measure() {
    let home = tempfile::tempdir().unwrap();
    let mut by_language: BTreeMap<String, Vec<Outcome>> = BTreeMap::new();
    for program in chosen() {
        for (number, slip) in (1..).zip(&program.slips) {
            let outcome = Outcome::measure(home.path(), &program, slip);
            let place = format!("{}:{} #{number}", program.file, slip.line);
            println!("{place:<36} {}", outcome.summary());
            by_language.entry(program.extension.clone()).or_default().push(outcome);
        }
    }
    if by_language.is_empty() {
        return println!("no program in tests/slips has that problem and extension");
    }
    println!("\n{:<5}{}  median cells and time", "", cells(|title, _| title.into()));
    for (extension, outcomes) in &by_language {
        print_sums(extension, &Vec::from_iter(outcomes));
    }
    print_sums("all", &Vec::from_iter(by_language.values().flatten()));
}

/// Confirms that the programs are right without their slips.
pub fn right_programs() {
    let home = tempfile::tempdir().unwrap();
    let (programs, mut rejected) = (chosen(), Vec::new());
    for program in &programs {
        let verdict = verdict(&grade(home.path(), program, &program.right_code()));
        if verdict != "accepted" {
            rejected.push(format!("{}: {verdict}", program.file));
        }
    }
    let accepted = programs.len() - rejected.len();
    println!("{accepted} of {} accepted; not {rejected:?}", programs.len());
}

/// The programs of the problems and the extensions on the command line, or of all if it has none.
fn chosen() -> Vec<Program> {
    let mut programs = programs();
    for part in [(|it| &it.extension) as fn(&Program) -> &str, |it| &it.problem] {
        let is_named = |program: &Program| std::env::args().any(|word| word == part(program));
        if programs.iter().any(is_named) {
            programs.retain(is_named);
        }
    }
    programs
}

/// The JSON report, or null if there is no verdict, in which case the reason is passed on.
fn grade(home: &Path, program: &Program, code: &str) -> Value {
    let file = format!("solution.{}", program.extension);
    std::fs::write(home.join(&file), code).unwrap();
    let arguments = ["grade", &program.problem, &file, "--seed", "1", "--json"];
    let output = gridcoach(home, &arguments).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| {
        eprint!("{}: {}", program.file, String::from_utf8_lossy(&output.stderr));
        Value::Null
    })
}

fn verdict(report: &Value) -> String {
    report["verdict"].as_str().unwrap_or(NO_VERDICT).into()
}

impl Outcome {
    fn measure(home: &Path, program: &Program, slip: &Slip) -> Self {
        let mut report = Value::Null;
        let seconds = seconds(|| report = grade(home, program, &program.code_with(slip)));
        let failure = &report["failure"];
        let first_line = failure["lines"][0]["line"].as_u64().map(|line| line as usize);
        let rows = failure["grid"].as_array().cloned().unwrap_or_default();
        let names = report["mistakes"].as_array().into_iter().flatten();
        let names = Vec::from_iter(names.map(|name| name.as_str().unwrap().to_owned()));
        Self {
            verdict: verdict(&report),
            first_line,
            is_true_line: first_line.is_some_and(|line| program.is_at(slip, line)),
            edit_search: failure["edit_search"].as_str().unwrap_or("-").into(),
            has_false_name: names.iter().any(|name| !slip.true_names.contains(name)),
            names,
            table_source: failure["matrix"]["source"].as_str().map(String::from),
            witness_cells: rows.len() * rows.first().and_then(Value::as_array).map_or(0, Vec::len),
            seconds,
        }
    }

    fn summary(&self) -> String {
        let line = match self.first_line {
            Some(line) if self.is_true_line => format!("{line}"),
            Some(line) => format!("{line}(other)"),
            None => "-".into(),
        };
        let names = if self.names.is_empty() { "-".into() } else { self.names.join(",") };
        format!(
            "{:<14} cells={:<5} line={line:<9} edit={:<11} table={:<8} names={names}{}",
            self.verdict,
            self.witness_cells,
            self.edit_search,
            self.table_source.as_deref().unwrap_or("-"),
            if self.has_false_name { "(false)" } else { "" }
        )
    }
}

fn cells(cell: impl Fn(&str, Test) -> String) -> String {
    COLUMNS.map(|(title, test)| format!("{:>12}", cell(title, test))).concat()
}

fn print_sums(label: &str, outcomes: &[&Outcome]) {
    let counts = cells(|_, test| outcomes.iter().filter(|it| test(it)).count().to_string());
    let median =
        |of: fn(&&Outcome) -> f64| percentile(&Vec::from_iter(outcomes.iter().map(of)), 0.5);
    let (witness, time) = (median(|it| it.witness_cells as f64), median(|it| it.seconds));
    println!("{label:<5}{counts}{witness:>12}{time:>8.1} s");
}
