//! The choices that `practice` remembers.

use serde::{Deserialize, Serialize};

use super::stored;
use crate::cli::home;

const FILE_NAME: &str = "settings.json";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub language: Option<String>,
    /// Whether a bare `practice` may pick from beyond the core problems.
    pub ladder: bool,
    /// Keys that a later version added, kept for it.
    #[serde(flatten)]
    others: serde_json::Map<String, serde_json::Value>,
}

impl Settings {
    pub fn read() -> anyhow::Result<Settings> {
        let mut settings: Settings =
            stored::read(&home::data()?.join(FILE_NAME))?.unwrap_or_default();
        settings.others.remove("version");
        Ok(settings)
    }

    /// A file that cannot be read is never replaced.
    pub fn change(change: impl FnOnce(&mut Settings)) -> Result<(), String> {
        let attempt = || {
            let before = Settings::read()?;
            let mut after = before.clone();
            change(&mut after);
            if after == before {
                Ok(())
            } else {
                stored::write(&home::data()?.join(FILE_NAME), &after)
            }
        };
        attempt().map_err(|error| format!("warning: your choice cannot be remembered: {error:#}"))
    }
}
