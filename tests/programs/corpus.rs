//! Finding, compiling and reviewing the sample programs, for the tests and the benchmark.
//!
//! A sample is `<problem>/<kind>/<name>.rs`, where the kind is `right`, the id of its mistake, or
//! `unnamed` for any other fault. A faulty one must get `wrong-answer` on at most 20 cells, and the
//! name of its folder. A line `//! Expect: A, B.` states what differs:
//!
//! - a verdict, such as `runtime-error`;
//! - `25 cells`, or `a large grid` for a fault of scale;
//! - `no name`, for a form of its mistake that no model covers;
//! - `slow`, which leaves it out of the tests unless `CI` is set.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use sha2::{Digest, Sha256};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs")
}

/// A witness may be this large, whatever the fault.
pub const WHITEBOARD_CELLS: usize = 20;

pub struct Sample {
    /// Such as `1368/two-loops/pull_with_matrix`.
    pub name: String,
    /// `right`, `unnamed`, or the id of its mistake.
    pub kind: String,
    expected: Vec<String>,
}

pub fn samples(problem: &str) -> Vec<Sample> {
    let listing = |folder: &Path| {
        let mut paths: Vec<PathBuf> =
            folder.read_dir().unwrap().map(|file| file.unwrap().path()).collect();
        paths.sort();
        paths
    };
    let stem = |path: &Path| path.file_stem().unwrap().to_string_lossy().into_owned();
    let in_folder = |folder: PathBuf| {
        let kind = stem(&folder);
        listing(&folder).into_iter().map(move |file| Sample {
            name: format!("{problem}/{kind}/{}", stem(&file)),
            kind: kind.clone(),
            expected: expectations(&std::fs::read_to_string(&file).unwrap()),
        })
    };
    listing(&root().join(problem)).into_iter().flat_map(in_folder).collect()
}

fn expectations(source: &str) -> Vec<String> {
    let stated = source.lines().filter_map(|line| line.strip_prefix("//! Expect: "));
    stated.flat_map(|line| line.trim_end_matches('.').split(", ")).map(String::from).collect()
}

/// Compiles a sample with the real compiler, once for each version of its source.
pub fn compiled(name: &str) -> PathBuf {
    let source = root().join(format!("{name}.rs"));
    let text =
        [&source, &root().join("protocol.rs")].map(|path| std::fs::read(path).unwrap()).concat();
    let digest: String =
        Sha256::digest(text).iter().take(8).map(|byte| format!("{byte:02x}")).collect();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("samples");
    let binary = folder.join(digest + EXE_SUFFIX);
    if !binary.exists() {
        std::fs::create_dir_all(&folder).unwrap();
        let scratch = tempfile::tempdir_in(&folder).unwrap();
        let built = scratch.path().join(format!("sample{EXE_SUFFIX}"));
        let flags = [
            "--edition",
            "2021",
            "-O",
            "-C",
            "panic=abort",
            "-C",
            "strip=symbols",
            "-C",
            "codegen-units=1",
        ];
        let output =
            Command::new("rustc").args(flags).arg(&source).arg("-o").arg(&built).output().unwrap();
        assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
        // Unlike a rename, a link never replaces a binary that another test is running.
        let _ = std::fs::hard_link(built, &binary);
    }
    binary
}

/// What a `grade --json` report is worth, given what the sample really is.
pub struct Review {
    /// A wrong verdict, a false or missing name, or a witness that is too large.
    pub complaint: Option<String>,
    /// Whether its mistake was named, if it has one with a name.
    pub named: Option<bool>,
    /// In the failing grid; 0 when there is none.
    pub cells: usize,
}

impl Sample {
    pub fn expects(&self, words: &str) -> bool {
        self.expected.iter().any(|stated| stated == words)
    }

    fn verdict(&self) -> &str {
        let usual = if self.kind == "right" { "accepted" } else { "wrong-answer" };
        self.expected.iter().find(|stated| stated.contains('-')).map_or(usual, String::as_str)
    }

    fn most_cells(&self) -> usize {
        let stated = self.expected.iter().find_map(|words| words.strip_suffix(" cells"));
        match stated {
            Some(cells) => cells.parse().unwrap(),
            None if self.expects("a large grid") => usize::MAX,
            None => WHITEBOARD_CELLS,
        }
    }

    pub fn review(&self, report: &Value) -> Review {
        let kind = self.kind.as_str();
        let names: Vec<&str> =
            report["mistakes"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
        // These answer alike on every grid, so naming both is no false name.
        let is_twin = |mistake: &str| ["two-loops", "no-requeue"].contains(&mistake);
        let is_false = |&name: &&str| name != kind && !(is_twin(name) && is_twin(kind));
        let named = (!["right", "unnamed"].contains(&kind)).then(|| names.contains(&kind));
        let rows = report["failure"]["grid"].as_array().into_iter().flatten();
        let cells = rows.map(|row| row.as_array().unwrap().len()).sum();
        let complaint = if report["verdict"] != self.verdict() {
            Some(format!("judged {}", report["verdict"]))
        } else if names.iter().any(is_false) || (named == Some(false) && !self.expects("no name")) {
            Some(format!("named {names:?}"))
        } else {
            // Where the shrinker's clock decides the size, it depends on the machine.
            let is_large = cells > self.most_cells() && report["failure"]["cut_short"] != true;
            is_large.then(|| format!("shown on {cells} cells"))
        };
        Review { complaint, named, cells }
    }
}
