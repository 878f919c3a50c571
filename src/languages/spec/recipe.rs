//! What a `[[toolchain]]` holds, in `language.toml` and in the files that are laid over it.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::pattern::{LazyRegex, WordList};

/// One way to build and run a language.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    /// Empty where the program that was found is name enough.
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub aliases: Vec<String>,
    /// For each value, the places of programs that can serve as it, best first. One that fails a
    /// probe is passed over. A place is `name`, anywhere on the PATH; `one|other`, whichever comes
    /// first on the PATH; `$VARIABLE/path`; or `name:path`, from the folder above that program's.
    pub programs: BTreeMap<String, Vec<String>>,
    /// A variable of the environment that, if set, gives the one program and its `{options...}`.
    pub chosen_by: Option<String>,
    /// Words of that variable to pass over: programs that only wrap the compiler, and options.
    #[serde(default)]
    pub passed_over: WordList,
    /// The variables, beside the PATH, by which a version manager changes what the programs are.
    #[serde(default)]
    pub switched_by: Vec<String>,
    pub probes: Vec<ToolQuery>,
    pub needs: ToolNeeds,
    #[serde(default)]
    pub values: BTreeMap<String, String>,
    #[serde(default)]
    pub env: BTreeMap<String, String>,
    /// Files of the folder whose placeholders are filled before `setup`.
    #[serde(default)]
    pub templates: Vec<String>,
    /// Run once, among the language's files, in what later steps know as `{shared}`.
    #[serde(default)]
    pub setup: Vec<String>,
    /// Files to put beside the solution.
    #[serde(default)]
    pub copy: Vec<String>,
    #[serde(default)]
    pub generate: BTreeMap<String, String>,
    /// Compiles the user's file alone, where `class.build` cannot do without its glue.
    pub check: Option<Vec<String>>,
    pub class: Steps,
    pub program: Steps,
    /// Values with which to build again if the compiler refuses, such as a later edition.
    pub second_try: Option<BTreeMap<String, String>>,
    /// Values for a slow build that finds a misuse of memory. They may name the toolchain's own.
    pub sanitised: Option<BTreeMap<String, String>>,
    /// Values for a build with probes, which should be quick to make and report every error.
    #[serde(default)]
    pub woven: BTreeMap<String, String>,
    #[serde(default)]
    pub too_new: Vec<TooNew>,
}

/// What one toolchain needs. Each program that its probes found may be read without being listed,
/// with the libraries that are installed beside it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ToolNeeds {
    /// More questions for the tools, whose values the other keys may use.
    pub probes: Vec<ToolQuery>,
    /// More programs, to be read in the same way.
    pub programs: Vec<String>,
    /// Files and folders. `start*` is all that start so, and `$NAME` the paths in that variable.
    pub reads: Vec<String>,
    /// The user's variables that it inherits.
    pub variables: Vec<String>,
    /// Set where the user's own files and variables are hidden.
    pub env: BTreeMap<String, String>,
    /// Set for a confined build, which is made in `{build}`.
    pub build_env: BTreeMap<String, String>,
    /// Whether the compiler may also write to `{kept}`, which lasts from one build to the next.
    pub keeps_work: bool,
}

/// The signs of an error that LeetCode, with its newer toolchain and its packages, would not give.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TooNew {
    /// The first version that does not give it, under the name of a value that a probe may capture.
    /// With several, it is enough that one is older.
    #[serde(default)]
    pub before: BTreeMap<String, String>,
    /// Applies only where the probes captured this value.
    pub if_value: Option<String>,
    /// Anywhere in the file as it was saved.
    pub source: Option<LazyRegex>,
    /// On the line of the first error.
    pub code: Option<LazyRegex>,
    pub message: Option<LazyRegex>,
    pub advice: String,
}

/// A question put to a tool. Each named group that `finds` captures becomes a value.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToolQuery {
    pub run: String,
    pub finds: LazyRegex,
    #[serde(default)]
    pub optional: bool,
    /// More values, if `finds` matches.
    #[serde(default)]
    pub values: BTreeMap<String, String>,
    /// Signs, in what it said and a last line `status N`, of why a program will not do, each with
    /// words to follow its path.
    #[serde(default)]
    pub unfit: Vec<(LazyRegex, String)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Steps {
    pub build: Vec<String>,
    pub run: String,
}
