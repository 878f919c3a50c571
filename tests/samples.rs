//! The sample programs, graded as executables: each gets the verdict, and the name, that it states.
//!
//! Plain `cargo test` runs those that crash, since `src/judge/sample_tests.rs` grades most of the
//! others as functions. `.ci/full` runs them all.

// Public only so that the parts of them that these tests leave unused raise no warning.
#[path = "programs/corpus.rs"]
pub mod corpus;
#[allow(clippy::new_without_default)]
#[path = "cli/sandbox.rs"]
pub mod sandbox;

use std::sync::{Arc, OnceLock};

use libtest_mimic::{Arguments, Failed, Trial};

use crate::corpus::{Sample, compiled, samples};
use crate::sandbox::Sandbox;

/// A folder that holds the problem's suite on seed 1.
fn export(problem: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run(&["gen", problem, "--suite", "--seed", "1", "--out", "."]).exits(0);
    sandbox
}

fn judge(problem: &str, sample: &Sample, options: &[&str]) -> Result<(), Failed> {
    let program = compiled(&sample.name);
    let words = [&["grade", problem, program.to_str().unwrap(), "--json"], options].concat();
    let review = sample.review(&Sandbox::new().run(&words).json());
    review.complaint.map_or(Ok(()), |complaint| Err(complaint.into()))
}

fn are_enough(problem: &str, is_core: bool) -> Result<(), Failed> {
    let (right, faulty): (Vec<_>, Vec<_>) =
        samples(problem).into_iter().partition(|sample| sample.kind == "right");
    let (least_right, least_faulty) = if is_core { (6, 30) } else { (2, 6) };
    if right.len() < least_right || faulty.len() < least_faulty {
        return Err(format!("{least_right} right and {least_faulty} faulty are needed").into());
    }
    Ok(())
}

fn main() {
    let mut trials = Vec::new();
    let listed = Sandbox::new().run(&["list", "--json"]).json();
    // The other families have their faulty programs in `tests/slips`.
    for problem in listed.as_array().unwrap().iter().filter(|it| it["family"] == "Shortest paths") {
        let (id, is_core) = (problem["id"].as_str().unwrap().to_owned(), problem["core"] == true);
        let exported = Arc::new(OnceLock::new());
        for sample in samples(&id).into_iter().map(Arc::new) {
            // The others meet these seeds in the process.
            for seed in ["1", "2", "3"].into_iter().filter(|_| !sample.is_linked()) {
                let name = format!("{} on seed {seed}", sample.name);
                let is_for_full = sample.expects("slow") || seed != "1";
                let (id, sample) = (id.clone(), Arc::clone(&sample));
                let trial = Trial::test(name, move || judge(&id, &sample, &["--seed", seed]));
                trials.push(trial.with_ignored_flag(is_for_full));
            }
            let (id, exported) = (id.clone(), Arc::clone(&exported));
            let trial = Trial::test(format!("{} on an exported suite", sample.name), move || {
                let folder = exported.get_or_init(|| export(&id)).path().to_str().unwrap();
                judge(&id, &sample, &["--seed", "1", "--tests", folder])
            });
            trials.push(trial.with_ignored_flag(true));
        }
        trials.push(Trial::test(format!("{id} has enough"), move || are_enough(&id, is_core)));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
