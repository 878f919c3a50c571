//! Every figure in docs/benchmarks.md, from one run: `cargo bench --features bench [SECTION...]`.

mod catching;
#[path = "../../tests/programs/corpus.rs"]
mod corpus;
mod naming;
mod solvers;
mod speed;
mod timing;

const SECTIONS: [(&str, fn()); 8] = [
    ("solvers", solvers::measure),
    ("folder", speed::folder),
    ("python", speed::python_class),
    ("languages", speed::languages),
    ("memory", speed::judge_memory),
    ("history", speed::history),
    ("naming", naming::measure),
    ("catching", catching::measure),
];

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, measure) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n## {name}");
            measure();
        }
    }
}
