//! Refuses an unsupported platform, and rebuilds when an embedded folder changes.

fn main() {
    // Stopping here gives one message, where the compiler would give hundreds.
    if std::env::var_os("CARGO_CFG_UNIX").is_none() {
        println!(
            "cargo::error=gridcoach does not run natively on Windows. Install it in WSL: \
             the \"Windows\" section of README.md has the steps."
        );
    }
    // `include_dir` does not notice a file being added or removed.
    println!("cargo::rerun-if-changed=problems");
    println!("cargo::rerun-if-changed=languages");
}
