//! The `doctor` command.

use super::{Context, Status};

#[derive(clap::Args)]
pub struct Arguments {}

impl Arguments {
    pub fn run(self, _context: &Context) -> anyhow::Result<Status> {
        anyhow::bail!("doctor is not built yet")
    }
}
