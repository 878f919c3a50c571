//! Every sample program gets the verdict, and the name, that its folder states.

use serde_json::Value;

use crate::corpus::{Sample, compiled, samples, with_twins};
use crate::sandbox::Sandbox;

/// The benchmark runs a hundred.
const SEEDS: [&str; 2] = ["1", "2"];

fn cells(report: &Value) -> usize {
    report["failure"]["grid"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row.as_array().unwrap().len())
        .sum()
}

/// What is wrong with a report, and whether it names the sample's mistake.
fn review(sample: &Sample, report: &Value) -> (Option<String>, bool) {
    let names: Vec<&str> =
        report["mistakes"].as_array().unwrap().iter().map(|id| id.as_str().unwrap()).collect();
    let accepted = report["verdict"] == "accepted";
    let is_core_sweep =
        sample.kind == "two-loops" && ["1368", "1631"].iter().any(|id| sample.name.starts_with(id));
    let complaint = match sample.kind.as_str() {
        "right" => (!accepted).then(|| format!("rejected as {}", report["verdict"])),
        _ if accepted => Some("accepted".into()),
        kind if names.iter().any(|name| !with_twins(kind).contains(name)) => {
            Some(format!("falsely named {names:?}"))
        }
        _ if is_core_sweep && cells(report) > 9 => {
            Some(format!("shown on {} cells", cells(report)))
        }
        _ => None,
    };
    (complaint, names.contains(&sample.kind.as_str()))
}

fn judge_the_samples(in_core: bool) {
    let sandbox = Sandbox::new();
    let listed = sandbox.run(&["list", "--json"]).json();
    let problems = listed.as_array().unwrap().iter().filter(|problem| problem["core"] == in_core);
    let (mut complaints, mut nameable, mut unnamed) = (Vec::new(), 0, Vec::new());
    for problem in problems.map(|problem| problem["id"].as_str().unwrap()) {
        let samples = samples(problem);
        let right = samples.iter().filter(|sample| sample.kind == "right").count();
        let (least_right, least_faulty) = if in_core { (6, 30) } else { (2, 6) };
        assert!(
            right >= least_right && samples.len() - right >= least_faulty,
            "too few samples for {problem}"
        );
        for sample in samples {
            let binary = compiled(&sample.name);
            for seed in SEEDS {
                let report = sandbox
                    .run(&["grade", problem, binary.to_str().unwrap(), "--seed", seed, "--json"])
                    .json();
                let (complaint, named) = review(&sample, &report);
                complaints.extend(
                    complaint.map(|complaint| format!("{}, seed {seed}: {complaint}", sample.name)),
                );
                if !["right", "unnamed"].contains(&sample.kind.as_str()) {
                    nameable += 1;
                    unnamed.extend((!named).then(|| sample.name.clone()));
                }
            }
        }
    }
    assert_eq!(complaints, [""; 0]);
    assert!(unnamed.len() * 10 <= nameable, "under 90% were named; not {unnamed:#?}");
}

#[test]
fn core_samples_are_caught_or_accepted_and_never_falsely_named() {
    judge_the_samples(true);
}

#[test]
fn ladder_samples_are_caught_or_accepted_and_never_falsely_named() {
    judge_the_samples(false);
}
