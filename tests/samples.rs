//! One test for each sample program: it gets the verdict, and the name, that it states.
//!
//! `cargo test --test samples 1368/two-loops` runs some of them.

// Public only so that the parts of them that these tests leave unused raise no warning.
#[path = "programs/corpus.rs"]
pub mod corpus;
#[allow(clippy::new_without_default)]
#[path = "cli/sandbox.rs"]
pub mod sandbox;

use std::sync::{Arc, OnceLock};

use libtest_mimic::{Arguments, Failed, Trial};

use corpus::{Sample, compiled, samples};
use sandbox::{Sandbox, is_thorough};

/// A folder that holds the problem's suite on seed 1.
fn export(problem: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run(&["gen", problem, "--suite", "--seed", "1", "--out", "."]).exits(0);
    sandbox
}

fn judge(problem: &str, sample: &Sample, exported: &OnceLock<Sandbox>) -> Result<(), Failed> {
    let program = compiled(&sample.name);
    let cases = if sample.kind == "right" && !is_thorough() { "50" } else { "400" };
    // The benchmark runs a hundred seeds.
    for seed in if is_thorough() { &["1", "2", "3"][..] } else { &["1"] } {
        let file = program.to_str().unwrap();
        // An exported suite is held to the same verdicts and names as the suite itself.
        let source = match is_thorough() && *seed == "1" {
            true => ["--tests", exported.get_or_init(|| export(problem)).path().to_str().unwrap()],
            false => ["--cases", cases],
        };
        let words = ["grade", problem, file, "--seed", seed, source[0], source[1], "--json"];
        if let Some(complaint) = sample.review(&Sandbox::new().run(&words).json()).complaint {
            return Err(format!("seed {seed}, {}: {complaint}", source[0]).into());
        }
    }
    Ok(())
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
    for problem in Sandbox::new().run(&["list", "--json"]).json().as_array().unwrap() {
        let (id, is_core) = (problem["id"].as_str().unwrap().to_owned(), problem["core"] == true);
        let exported = Arc::new(OnceLock::new());
        for sample in samples(&id) {
            let exported = Arc::clone(&exported);
            let (id, name, is_slow) = (id.clone(), sample.name.clone(), sample.expects("slow"));
            let trial = Trial::test(name, move || judge(&id, &sample, &exported));
            trials.push(trial.with_ignored_flag(is_slow && !is_thorough()));
        }
        trials.push(Trial::test(format!("{id} has enough"), move || are_enough(&id, is_core)));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
