//! Where gridcoach keeps its files.

use std::path::{Component, PathBuf};

use anyhow::Context;
use etcetera::BaseStrategy;

use crate::process::{has_room, private_folder};

/// For what the user would miss: history, saved rounds, their code.
pub fn data() -> anyhow::Result<PathBuf> {
    chosen().map_or_else(|| Ok(platform()?.data_dir().join("gridcoach")), Ok)
}

/// For what can be made again. If the usual place will not serve, a temporary one will do.
pub fn cache() -> anyhow::Result<PathBuf> {
    let usual = chosen()
        .map(|home| home.join("cache"))
        .or_else(|| Some(platform().ok()?.cache_dir().join("gridcoach")));
    let is_fit = |folder: &PathBuf| {
        // Java and .NET take lists of paths, and have no way to quote what parts them.
        let mut names = folder.components().filter(|it| matches!(it, Component::Normal(_)));
        !names.any(|name| name.as_os_str().to_string_lossy().contains([':', ';', ',']))
            && std::fs::create_dir_all(folder).is_ok()
            && has_room(folder)
    };
    // Programs are run from the cache, so a folder that someone else could have filled is no use.
    usual.filter(is_fit).or_else(|| private_folder("gridcoach-cache")).context(
        "there is nowhere to keep builds; set GRIDCOACH_HOME to a folder that you can write to",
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
