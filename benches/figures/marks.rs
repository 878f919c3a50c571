//! Reading the right programs in `tests/slips`, and the one-line slips that are marked in them.
//!
//! A file is named `PROBLEM-NAME.EXTENSION`. A slip is a `//` or `#` comment at the end of its line:
//!
//! ```text
//! if (r >= rows) continue; // slip: `>=` -> `>` // slip: `rows` -> `cols` rows-and-columns
//! seen[r][c] = true; // slip: delete every-path
//! ```
//!
//! The text to replace must occur once in the line. A deleted line is left blank, so that no line
//! moves. Last come the ids of the mistakes that would be true names for the slip, if there are any.
//! Every mark is taken out before a program is graded.

use std::path::Path;

pub struct Program {
    pub file: String,
    pub problem: String,
    pub extension: String,
    pub slips: Vec<Slip>,
    lines: Vec<String>,
}

pub struct Slip {
    /// Counted from 1.
    pub line: usize,
    pub true_names: Vec<String>,
    /// What the line says with the slip in it.
    text: String,
}

/// Every program, in the order of their names. Cargo starts a benchmark in the package's folder.
pub fn programs() -> Vec<Program> {
    let files = std::fs::read_dir("tests/slips").expect("run this in the repository's folder");
    let mut paths = Vec::from_iter(files.map(|file| file.unwrap().path()));
    paths.sort();
    paths.iter().map(|path| Program::read(path)).collect()
}

impl Program {
    fn read(path: &Path) -> Self {
        let file = path.file_name().unwrap().to_str().unwrap().to_owned();
        let problem = file.split('-').next().unwrap().to_owned();
        let extension = file.rsplit('.').next().unwrap().to_owned();
        let opener = if extension == "py" { "# slip: " } else { "// slip: " };
        let (mut lines, mut slips) = (Vec::new(), Vec::new());
        for (line, text) in (1..).zip(std::fs::read_to_string(path).unwrap().lines()) {
            let mut parts = text.split(opener).map(str::trim_end);
            let code = parts.next().unwrap();
            for mark in parts {
                let slip = Slip::parse(line, code, mark);
                slips.push(slip.unwrap_or_else(|cause| panic!("{file}:{line}: {cause}")));
            }
            lines.push(code.to_owned());
        }
        Self { file, problem, extension, slips, lines }
    }

    pub fn right_code(&self) -> String {
        self.lines.join("\n") + "\n"
    }

    pub fn code_with(&self, slip: &Slip) -> String {
        let mut lines = self.lines.clone();
        lines[slip.line - 1].clone_from(&slip.text);
        lines.join("\n") + "\n"
    }

    /// A missing statement has no line of its own, so the line of code on either side of the gap counts.
    pub fn is_at(&self, slip: &Slip, line: usize) -> bool {
        let is_no_code = |it: &str| it.is_empty() || it.starts_with("//") || it.starts_with("# ");
        let mut between = line.min(slip.line) + 1..line.max(slip.line);
        line == slip.line
            || slip.text.is_empty() && between.all(|at| is_no_code(self.lines[at - 1].trim()))
    }
}

impl Slip {
    fn parse(line: usize, code: &str, mark: &str) -> Result<Self, String> {
        let (text, names) = match Vec::from_iter(mark.split('`'))[..] {
            ["", old, " -> ", new, names] => match code.matches(old).count() {
                1 => (code.replace(old, new), names),
                count => return Err(format!("`{old}` occurs {count} times in the line, not once")),
            },
            _ => match mark.strip_prefix("delete") {
                Some(names) => (String::new(), names),
                None => return Err("a mark is either `old` -> `new` or delete".into()),
            },
        };
        Ok(Self { line, text, true_names: names.split_whitespace().map(String::from).collect() })
    }
}
