//! The `bank` command.

mod check;
mod new;

use std::path::PathBuf;

use super::{Context, Status};

const EXAMPLES: &str = "Examples:\n  gridcoach bank new my-bank\n  gridcoach bank check my-bank";

/// Work with banks of problems
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    action: BankCommand,
}

#[derive(clap::Subcommand)]
enum BankCommand {
    /// Start a bank, with a commented file for each kind of problem; never overwrites
    #[command(after_help = EXAMPLES)]
    New {
        /// The bank's folder, which is made if need be [default: that of --bank, or else my-bank]
        #[arg(value_name = "DIR")]
        folder: Option<PathBuf>,
    },
    /// Recompute every answer in a bank, try its rules, run its references, and report each error
    /// by file and line
    #[command(after_help = EXAMPLES)]
    Check {
        /// The bank's folder [default: that of --bank, or else the built-in bank]
        #[arg(value_name = "DIR")]
        folder: Option<PathBuf>,
    },
}

impl Arguments {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        match self.action {
            BankCommand::New { folder } => {
                new::run(context, folder.or(context.bank.clone()).unwrap_or("my-bank".into()))
            }
            BankCommand::Check { folder } => {
                check::run(context, folder.or(context.bank.clone()).as_deref())
            }
        }
    }
}
