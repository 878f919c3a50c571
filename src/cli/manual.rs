//! The `completions` and `man` commands, both made from the argument definitions.

use clap::CommandFactory;

use super::{Arguments, Status, output};

/// Print a completion script for your shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridcoach completions bash > ~/.local/share/bash-completion/completions/gridcoach
  gridcoach completions fish > ~/.config/fish/completions/gridcoach.fish")]
pub struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self) -> anyhow::Result<Status> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Arguments::command(), "gridcoach", &mut script);
        output::write(&String::from_utf8_lossy(&script))?;
        Ok(Status::Done)
    }
}

/// Print the man page
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridcoach man | man -l -
  gridcoach man > ~/.local/share/man/man1/gridcoach.1")]
pub struct Man {}

impl Man {
    /// One page for everything: a section a command, holding that command's help.
    pub fn run(self) -> anyhow::Result<Status> {
        let mut command = Arguments::command().disable_help_subcommand(true).term_width(72);
        command.build();
        let mut page = Vec::new();
        let man = clap_mangen::Man::new(command.clone());
        man.render_title(&mut page)?;
        man.render_name_section(&mut page)?;
        man.render_synopsis_section(&mut page)?;
        man.render_options_section(&mut page)?;
        let mut page = String::from_utf8_lossy(&page).into_owned();
        let overview =
            command.get_after_help().map(|text| ("overview".to_owned(), text.to_string()));
        let commands = command.get_subcommands_mut().map(|command| {
            (format!("gridcoach {}", command.get_name()), command.render_long_help().to_string())
        });
        for (heading, text) in overview.into_iter().chain(commands) {
            let mut section = clap_mangen::roff::Roff::new();
            section
                .control("SH", [heading.to_uppercase().as_str()])
                .control("nf", [])
                .text([clap_mangen::roff::roman(text)])
                .control("fi", []);
            page += &section.to_roff();
        }
        output::write(&page)?;
        Ok(Status::Done)
    }
}
