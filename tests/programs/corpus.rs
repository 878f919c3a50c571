//! Finding and compiling the sample programs, for the tests and the benchmark.

use std::path::{Path, PathBuf};
use std::process::Command;

use sha2::{Digest, Sha256};

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs")
}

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

/// The mistakes that answer exactly as this one does, so that naming them too is no false name.
pub fn with_twins(mistake: &str) -> Vec<&str> {
    let twins = ["two-loops", "no-requeue"];
    if twins.contains(&mistake) { twins.to_vec() } else { vec![mistake] }
}
