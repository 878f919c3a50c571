//! Finding and compiling the sample programs, for the tests and the benchmark.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use sha2::{Digest, Sha256};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs")
}

/// A witness may be this large, whatever the fault.
pub const WHITEBOARD_CELLS: usize = 20;

/// A sample program. The folder that it is in says what the judge must make of it.
pub struct Sample {
    /// Such as `1368/two-loops/pull_with_matrix`.
    pub name: String,
    /// `right`, `unnamed`, or the id of its mistake.
    pub kind: String,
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
        })
    };
    listing(&root().join(problem)).into_iter().flat_map(in_folder).collect()
}

/// Compiles a sample with the real compiler, once for each version of its source.
pub fn compiled(name: &str) -> PathBuf {
    let source = root().join(format!("{name}.rs"));
    let text =
        [&source, &root().join("protocol.rs")].map(|path| std::fs::read(path).unwrap()).concat();
    let digest: String =
        Sha256::digest(text).iter().take(8).map(|byte| format!("{byte:02x}")).collect();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("samples");
    let binary = folder.join(digest);
    if !binary.exists() {
        std::fs::create_dir_all(&folder).unwrap();
        let scratch = tempfile::tempdir_in(&folder).unwrap();
        let built = scratch.path().join("sample");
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
    /// A wrong verdict, a false name, or a witness of the wrong size.
    pub complaint: Option<String>,
    /// Whether its mistake was named, if it has one with a name.
    pub named: Option<bool>,
    /// In the failing grid; 0 when there is none.
    pub cells: usize,
}

impl Sample {
    /// For a fault that no whiteboard grid shows, as the sample's opening comment states it.
    pub fn smallest_known_witness(&self) -> Option<usize> {
        let source = std::fs::read_to_string(root().join(format!("{}.rs", self.name))).unwrap();
        let (_, stated) = source.split_once("//! Smallest known witness: ")?;
        Some(stated.split(' ').next().unwrap().replace(',', "").parse().unwrap())
    }

    fn size_complaint(&self, cells: usize) -> Option<String> {
        match self.smallest_known_witness() {
            Some(known) => (cells != known)
                .then(|| format!("shown on {cells} cells, where its comment says {known}")),
            None => (cells > WHITEBOARD_CELLS).then(|| format!("shown on {cells} cells")),
        }
    }

    pub fn review(&self, report: &Value) -> Review {
        let kind = self.kind.as_str();
        let names: Vec<&str> =
            report["mistakes"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
        // These answer alike on every grid, so naming both is no false name.
        let is_twin = |mistake: &str| ["two-loops", "no-requeue"].contains(&mistake);
        let is_false = |&name: &&str| name != kind && !(is_twin(name) && is_twin(kind));
        let complaint = if (report["verdict"] == "accepted") != (kind == "right") {
            Some(format!("judged {}", report["verdict"]))
        } else {
            names.iter().any(is_false).then(|| format!("falsely named {names:?}"))
        };
        let rows = report["failure"]["grid"].as_array().into_iter().flatten();
        let cells = rows.map(|row| row.as_array().unwrap().len()).sum();
        // Where a time limit or the shrinker's clock decides the size, it depends on the machine.
        let is_slow = (kind == "unnamed" && report["verdict"] == "time-limit")
            || report["failure"]["cut_short"] == true;
        Review {
            complaint: complaint.or(self.size_complaint(cells).filter(|_| !is_slow)),
            named: (!["right", "unnamed"].contains(&kind)).then(|| names.contains(&kind)),
            cells,
        }
    }
}
