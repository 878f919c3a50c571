//! Rebuilds when an embedded folder changes.

fn main() {
    // `include_dir` does not notice a file being added or removed.
    println!("cargo::rerun-if-changed=problems");
    println!("cargo::rerun-if-changed=languages");
}
