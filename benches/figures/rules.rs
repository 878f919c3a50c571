//! What it costs to grade a problem written as a rule, against the same problem built in.

use crate::corpus::compiled;
use crate::timing::{gridcoach, race, succeed};

const RULES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/rules");

pub fn measure() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    for id in ["1368", "1631"] {
        let model = succeed(&mut gridcoach(home, &["show", id, "--solution"])).stdout;
        std::fs::write(home.join("right.py"), model).unwrap();
        let [right, faulty] = ["right/heap_with_matrix", "two-loops/pull_with_matrix"]
            .map(|name| compiled(&format!("{id}/{name}")));
        for (name, file, status) in [
            ("a right Python class", home.join("right.py"), 0),
            ("a right executable", right, 0),
            ("a two-loop executable", faulty, 1),
        ] {
            let grade = |words: &[&str]| {
                let mut command = gridcoach(home, words);
                assert_eq!(
                    command.arg(&file).args(["--seed", "1"]).output().unwrap().status.code(),
                    Some(status)
                );
            };
            let ruled = format!("ruled-{id}");
            let [built_in, by_rule] = race(
                7,
                [&|| grade(&["grade", id]), &|| grade(&["--bank", RULES, "grade", &ruled])],
            );
            println!(
                "{id}, {name}: {by_rule:.2} s as a rule, {:.2}× the built-in",
                by_rule / built_in
            );
        }
    }
}
