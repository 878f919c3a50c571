//! Where gridcoach keeps its files. Neither folder is made until something is written to it.

use std::path::PathBuf;

use anyhow::Context;
use etcetera::BaseStrategy;

/// For what the user would miss: history, saved sessions, their code.
pub fn data() -> anyhow::Result<PathBuf> {
    chosen().map_or_else(|| Ok(platform()?.data_dir().join("gridcoach")), Ok)
}

/// For what can be made again.
pub fn cache() -> anyhow::Result<PathBuf> {
    chosen().map_or_else(
        || Ok(platform()?.cache_dir().join("gridcoach")),
        |home| Ok(home.join("cache")),
    )
}

fn chosen() -> Option<PathBuf> {
    // An empty value is no path, so it counts as unset.
    std::path::absolute(std::env::var_os("GRIDCOACH_HOME")?).ok()
}

fn platform() -> anyhow::Result<impl BaseStrategy> {
    etcetera::base_strategy::choose_native_strategy().context(
        "cannot find your home folder; set GRIDCOACH_HOME to a folder for gridcoach's files",
    )
}
