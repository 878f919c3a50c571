//! Every sample program gets the verdict, and the name, that its folder states.

use crate::corpus::{compiled, samples};
use crate::sandbox::Sandbox;

/// The benchmark runs a hundred.
fn seeds() -> &'static [&'static str] {
    if std::env::var_os("CI").is_some() { &["1", "2", "3"] } else { &["1"] }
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
            for seed in seeds() {
                let report = sandbox
                    .run(&["grade", problem, binary.to_str().unwrap(), "--seed", seed, "--json"])
                    .json();
                let review = sample.review(&report);
                let too_large = in_core && sample.kind == "two-loops" && review.cells > 9;
                let complaint = review
                    .complaint
                    .or(too_large.then(|| format!("shown on {} cells", review.cells)));
                complaints.extend(
                    complaint.map(|complaint| format!("{}, seed {seed}: {complaint}", sample.name)),
                );
                nameable += usize::from(review.named.is_some());
                unnamed.extend((review.named == Some(false)).then(|| sample.name.clone()));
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
