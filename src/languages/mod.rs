//! The languages in which a solution can be written, and turning a saved file into something to run.
//!
//! Each is a folder under `languages/`; beyond its grammar, nothing here knows one from another.

mod build;
pub mod code;
mod compile;
mod debug;
mod declared;
mod harmless;
pub mod highlight;
mod launch;
mod modules;
mod parse;
mod prepare;
pub mod protocol;
mod signature;
pub mod snippet;
mod source;
mod spec;

#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;

use anyhow::{Result, anyhow};
use include_dir::{Dir, File, include_dir};

pub use build::messages::Messages;
pub use build::toolchain::{Missing, Toolchain};
pub use compile::Notes;
pub use debug::{Case, DebugFolder, DebugRequest};
pub use declared::Declared;
pub use launch::{CopyKind, Launch, Rebuild};
pub use prepare::{SourceFile, prepare};
pub use source::plan::Selection;

use parse::marks::Queries;
use spec::description::Description;
use spec::lexicon::Lexicon;

use crate::process::CUSTOMS;

static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/languages");

pub struct Language {
    /// The name of its folder, which is what `--lang` takes.
    pub name: &'static str,
    pub title: String,
    description: Description,
    queries: OnceLock<Queries>,
    lexicon: OnceLock<Lexicon>,
}

/// Every language, in the order in which to offer them.
pub fn all() -> &'static [Language] {
    static ALL: LazyLock<Vec<Language>> = LazyLock::new(|| {
        let names = FOLDERS.dirs().filter_map(|folder| folder.path().to_str());
        let mut all: Vec<Language> = names.map(Language::load).collect();
        all.sort_by_key(|language| language.description.order);
        all
    });
    &ALL
}

/// Every language with its toolchain. They are all asked at once, since some are slow to start.
pub fn survey() -> Vec<(&'static Language, Result<Toolchain, Missing>)> {
    crate::process::parallel::map(all(), all().len(), |language| (language, language.toolchain()))
}

/// The language with this name or alias, in any letter case.
pub fn find(name: &str) -> Result<&'static Language> {
    let wanted = name.trim().to_lowercase();
    let spellings = |language: &'static Language| {
        language.description.aliases.iter().map(String::as_str).chain([language.name])
    };
    let found = all().iter().find(|language| spellings(language).any(|it| it == wanted));
    found.ok_or_else(|| {
        let names: Vec<&str> = all().iter().map(|language| language.name).collect();
        let is_near = |it: &&&str| it.len() > 3 && strsim::damerau_levenshtein(it, &wanted) <= 2;
        let hint = names.iter().find(is_near).map(|near| format!("did you mean {near}? "));
        let hint = hint.unwrap_or_default();
        anyhow!("there is no language {name:?}; {hint}choose from {}", names.join(", "))
    })
}

/// The language that a file's name implies.
pub fn of_file(path: &Path) -> Option<&'static Language> {
    let name = path.file_name()?.to_string_lossy();
    // Some editors add `.txt` to whatever name they are given.
    let extension = name.strip_suffix(".txt").unwrap_or(&name).rsplit_once('.')?.1;
    let owner =
        |it: String| all().iter().find(|language| language.description.extensions.contains(&it));
    // Letter case may have a meaning, as that of `.C` has.
    owner(extension.into()).or_else(|| owner(extension.to_lowercase()))
}

impl Language {
    fn load(name: &'static str) -> Language {
        let description = Description::read(name, CUSTOMS.name);
        let (queries, lexicon) = Default::default();
        Language { name, title: description.title.clone(), description, queries, lexicon }
    }

    fn lexicon(&self) -> &Lexicon {
        let folders =
            [""].into_iter().chain(self.description.extends.as_deref()).chain([self.name]);
        self.lexicon.get_or_init(|| Lexicon::read(&Vec::from_iter(folders)))
    }

    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter::Language::new(match self.name {
            "c" => tree_sitter_c::LANGUAGE,
            "cpp" => tree_sitter_cpp::LANGUAGE,
            "csharp" => tree_sitter_c_sharp::LANGUAGE,
            "go" => tree_sitter_go::LANGUAGE,
            "java" => tree_sitter_java::LANGUAGE,
            "javascript" => tree_sitter_javascript::LANGUAGE,
            "python" => tree_sitter_python::LANGUAGE,
            "rust" => tree_sitter_rust::LANGUAGE,
            "typescript" => tree_sitter_typescript::LANGUAGE_TYPESCRIPT,
            name => panic!("{name} has no grammar"),
        })
    }

    /// Whether a word has a meaning of its own, if only in some places.
    fn is_keyword(&self, word: &str) -> bool {
        self.grammar().id_for_node_kind(word, false) != 0
    }

    /// Those of the language that it extends, and then its own.
    fn queries(&self) -> &Queries {
        self.queries.get_or_init(|| {
            let files = self.files().into_iter().filter(|(path, _)| path.ends_with("outline.scm"));
            let queries = String::from_iter(files.filter_map(|it| it.1.contents_utf8()));
            Queries::new(&self.grammar(), &queries)
        })
    }

    /// The usual name of a solution's file.
    pub fn file_name(&self) -> &str {
        &self.description.file
    }

    pub fn table_line(&self) -> &str {
        &self.description.table_line
    }

    pub fn extension(&self) -> &str {
        &self.description.extensions[0]
    }

    /// The tools that build and run this language on this machine.
    pub fn toolchain(&'static self) -> Result<Toolchain, Missing> {
        build::toolchain::find(self, None)
    }

    /// The time limit for a case when the user sets none.
    pub fn time_limit(&self) -> Duration {
        Duration::from_secs(self.description.seconds)
    }

    /// The files of its folder, after those of the language that it extends, by their paths within.
    fn files(&self) -> Vec<(&'static Path, &'static File<'static>)> {
        let mut files = Vec::new();
        for name in self.description.extends.as_deref().into_iter().chain([self.name]) {
            let mut folders = Vec::from_iter(FOLDERS.get_dir(name));
            while let Some(folder) = folders.pop() {
                folders.extend(folder.dirs());
                for file in folder.files() {
                    files.extend(file.path().strip_prefix(name).ok().map(|within| (within, file)));
                }
            }
        }
        files
    }

    fn text_of(&self, path: &str) -> &'static str {
        let file = self.files().into_iter().rfind(|(within, _)| *within == Path::new(path));
        file.and_then(|(_, file)| file.contents_utf8())
            .expect("a description names only files in its folder")
    }
}
