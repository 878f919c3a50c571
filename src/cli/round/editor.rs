//! The user's own editor.

use std::path::Path;
use std::process::{Child, Command};

use anyhow::Context;

/// The gentlest first, for someone who has chosen none.
const USUAL: [&str; 4] = ["nano", "micro", "vim", "vi"];

pub struct Editor {
    /// The program and its arguments; never empty.
    words: Vec<String>,
}

impl Editor {
    pub fn find() -> Option<Editor> {
        let chosen = ["VISUAL", "EDITOR"].into_iter().find_map(|name| {
            let value = std::env::var(name).ok()?;
            // A path with spaces in it is often left unquoted.
            let words =
                if Path::new(&value).is_file() { Some(vec![value]) } else { shlex::split(&value) };
            words.filter(|words| !words.is_empty())
        });
        let usual = || {
            USUAL.into_iter().find(|name| which::which(name).is_ok()).map(|name| vec![name.into()])
        };
        chosen.or_else(usual).map(|words| Editor { words })
    }

    pub fn name(&self) -> &str {
        self.words[0].rsplit('/').next().unwrap_or_default()
    }

    pub fn open(&self, file: &Path) -> anyhow::Result<Child> {
        Command::new(&self.words[0]).args(&self.words[1..]).arg(file).spawn().with_context(|| {
            format!(
                "cannot start {}; set VISUAL or EDITOR, or open {} yourself",
                self.words[0],
                file.display()
            )
        })
    }
}
