//! The user's own editor.

use std::path::Path;
use std::process::{Child, Stdio};

use anyhow::Context;

use crate::process::{self, CUSTOMS};

pub struct Editor {
    /// The program and its arguments; never empty.
    words: Vec<String>,
}

impl Editor {
    pub fn find() -> Option<Editor> {
        let chosen = ["VISUAL", "EDITOR"].into_iter().find_map(|name| {
            let value = std::env::var(name).ok()?;
            // A path with spaces in it is often left unquoted.
            let words = if Path::new(&value).is_file() {
                Some(vec![value])
            } else {
                CUSTOMS.shell.split(&value)
            };
            words.filter(|words| !words.is_empty())
        });
        let usual = || {
            let mut commands = CUSTOMS.editors.iter().flat_map(|it| CUSTOMS.shell.split(it));
            commands.find(|words| which::which(&words[0]).is_ok())
        };
        chosen.or_else(usual).map(|words| Editor { words })
    }

    pub fn name(&self) -> &str {
        process::program_name(&self.words[0])
    }

    pub fn has_window(&self) -> bool {
        CUSTOMS.windowed_editors.iter().any(|name| name.eq_ignore_ascii_case(self.name()))
    }

    pub fn open(&self, file: &Path) -> anyhow::Result<Child> {
        let mut command = process::command(&self.words[0]);
        if self.has_window() {
            command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        }
        command.args(&self.words[1..]).arg(file).spawn().with_context(|| {
            format!(
                "cannot start {}; set VISUAL or EDITOR, or open {} yourself",
                self.words[0],
                file.display()
            )
        })
    }
}
