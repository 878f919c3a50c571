//! Rebuilds when a file is added to or removed from an embedded folder, which `include_dir` misses.

fn main() {
    for folder in ["problems", "languages"] {
        if std::path::Path::new(folder).exists() {
            println!("cargo::rerun-if-changed={folder}");
        }
    }
}
