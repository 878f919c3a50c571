//! Words as the user's shell reads them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "each system has one of them")]
pub enum Shell {
    Posix,
    PowerShell,
}

/// PowerShell takes the typographic quotes for the plain ones.
const SINGLE_QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];
const DOUBLE_QUOTES: [char; 4] = ['"', '“', '”', '„'];

impl Shell {
    /// One word of a command to paste. `None` for one that no command can hold.
    pub fn quote(self, word: &str) -> Option<String> {
        let is_made_of = |others: &str| {
            let is_plain = |symbol: char| symbol.is_ascii_alphanumeric() || others.contains(symbol);
            !word.is_empty() && word.chars().all(is_plain)
        };
        match self {
            // Commas need no quotes, and lists such as right,left,down,up read better without.
            Shell::Posix if is_made_of("-_./,") => Some(word.into()),
            Shell::Posix => shlex::try_quote(word).ok().map(Into::into),
            // It would cut a word that starts like a flag at its full stop.
            Shell::PowerShell if is_made_of(if word.starts_with('-') { "-_" } else { "-_./" }) => {
                Some(word.into())
            }
            Shell::PowerShell => (!word.contains('\0')).then(|| for_powershell(word)),
        }
    }

    /// The words of a command as someone typed it. `None` if a quote is left open.
    pub fn split(self, command: &str) -> Option<Vec<String>> {
        if self == Shell::Posix {
            return shlex::split(command);
        }
        // A backslash is part of a path, and escapes nothing.
        let words = shlex::split(&command.replace('\\', "\0"))?;
        Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
    }
}

fn for_powershell(word: &str) -> String {
    // Windows PowerShell would let a folder's last backslash escape the quote that it adds.
    let word = if word.ends_with('\\') { format!("{word}.") } else { word.into() };
    if !word.contains(['$', '`']) && !word.contains(DOUBLE_QUOTES) {
        // These are the quotes that cmd knows too.
        return format!("\"{word}\"");
    }
    let times = |symbol| if SINGLE_QUOTES.contains(&symbol) { 2 } else { 1 };
    let doubled = word.chars().flat_map(|symbol| std::iter::repeat_n(symbol, times(symbol)));
    format!("'{}'", String::from_iter(doubled))
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;

    const WORDS: [&str; 16] = [
        "1631",
        "--seed",
        "[[1,2],[-3,4]]",
        "right,left",
        "--bank=a.b",
        "-x.py",
        r"C:\Users\Zoë O'Neil\решение (1).cs",
        r"\\server\share\a.py",
        "$HOME $(date).py",
        "it’s `a` $1",
        "“quoted”",
        "a;b&c|d",
        "@list",
        "#1",
        "1e3",
        "{a}",
    ];

    #[test]
    fn powershell_reads_back_each_quoted_word() {
        let Some(powershell) = std::env::var_os("GRIDCOACH_TEST_POWERSHELL") else {
            return eprintln!("SKIPPED: PowerShell");
        };
        let folder = tempfile::tempdir().unwrap();
        let quoted = WORDS.map(|word| Shell::PowerShell.quote(word).unwrap()).join(" ");
        // Only a program, and not a script, gets its arguments as gridcoach would.
        let script = format!("git rev-parse --sq-quote {quoted} > heard\n");
        std::fs::write(folder.path().join("pasted.ps1"), script).unwrap();
        let mut command = Command::new(powershell);
        command.args(["-NoProfile", "-File", "pasted.ps1"]).current_dir(folder.path());
        command.env("POWERSHELL_TELEMETRY_OPTOUT", "1").env("POWERSHELL_UPDATECHECK", "Off");
        assert!(command.status().unwrap().success());
        let heard = std::fs::read_to_string(folder.path().join("heard")).unwrap();
        assert_eq!(shlex::split(heard.trim()).unwrap(), WORDS);
    }

    #[test]
    fn a_typed_windows_command_keeps_its_backslashes() {
        let typed = r#""C:\Program Files\O'Neil\edit.exe" --wait \\server\notes"#;
        let words = [r"C:\Program Files\O'Neil\edit.exe", "--wait", r"\\server\notes"];
        assert_eq!(Shell::PowerShell.split(typed).unwrap(), words);
    }
}
