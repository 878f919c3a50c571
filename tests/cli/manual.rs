//! The help, the man page, the completions, and the commands that the docs show.

use crate::sandbox::Sandbox;

fn commands(sandbox: &Sandbox) -> Vec<String> {
    let help = sandbox.run(&["--help"]).exits(0).stdout;
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names = listed
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next());
    names.filter(|name| *name != "help").map(String::from).collect()
}

#[test]
fn every_command_has_examples_a_man_section_and_completions() {
    let sandbox = Sandbox::new();
    let (man, completions) = (
        sandbox.run(&["man"]).exits(0).stdout,
        sandbox.run(&["completions", "bash"]).exits(0).stdout,
    );
    let commands = commands(&sandbox);
    assert!(commands.len() > 10, "{commands:?}");
    for command in commands {
        sandbox.run(&[&command, "--help"]).exits(0).says("Examples: gridcoach");
        assert!(
            man.contains(&format!("GRIDCOACH {}", command.to_uppercase()))
                && completions.contains(&command),
            "{command}"
        );
    }
}
