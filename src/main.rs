//! The `gridcoach` command.

fn main() -> std::process::ExitCode {
    gridcoach::main()
}
