//! Finding the compilers and runtimes on this machine, and running them.

use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use itertools::Itertools;

use super::cache::{self, TOOLCHAINS};
use crate::languages::Language;
use crate::languages::spec::description::Recipe;
use crate::languages::spec::pattern::lossy;
use crate::languages::spec::template::Values;
use crate::process::{Exit, Limits, StartError, Timing, program_name, run_once};
use crate::text::printed;

/// Names the toolchain to use where a language has several, such as `mono`.
const PREFERENCE: &str = "GRIDCOACH_TOOLCHAIN";
/// A version manager can switch versions without any file that is checked changing.
const TRUSTED_FOR: Duration = Duration::from_secs(3600);
const SWITCHES: [&str; 6] =
    ["PATH", "PYENV_VERSION", "VIRTUAL_ENV", "RUSTUP_TOOLCHAIN", "JAVA_HOME", "DOTNET_ROOT"];
const TOOL_LIMITS: Limits = Limits {
    time: Duration::from_secs(180),
    timing: Timing::WallClock,
    memory: 4 << 30,
    output: 4 << 20,
};

/// A way to build and run a language, whose tools are all here.
#[derive(Clone)]
pub struct Toolchain {
    pub language: &'static Language,
    pub recipe: &'static Recipe,
    /// Where its programs are, and what they said of themselves.
    pub values: Values,
}

#[derive(Debug, thiserror::Error)]
#[error("{title} cannot be run here: {cause}. {install}")]
pub struct Missing {
    title: String,
    pub cause: String,
    /// One or two sentences on how to get it.
    pub install: String,
}

impl Toolchain {
    pub fn name(&self) -> &str {
        let compiler = program_name(self.program());
        if self.recipe.name.is_empty() { compiler } else { &self.recipe.name }
    }

    pub fn version(&self) -> &str {
        self.values.get("version").unwrap_or_default()
    }

    pub fn is_older_than(&self, version: &str) -> bool {
        let numbers =
            |text: &str| Vec::from_iter(text.split('.').map_while(|part| part.parse::<u32>().ok()));
        numbers(self.version()) < numbers(version)
    }

    /// The path of the program by which it was found.
    pub fn program(&self) -> &str {
        self.recipe
            .programs
            .keys()
            .next_back()
            .and_then(|name| self.values.get(name))
            .unwrap_or_default()
    }

    /// Changes when any of its programs is replaced.
    pub fn fingerprint(&self) -> String {
        fingerprint(&self.values)
    }

    pub fn command(&self, template: &str, values: &Values) -> Command {
        command(self.recipe, template, values)
    }
}

fn fingerprint(values: &Values) -> String {
    let stamp = |value: &str| {
        let file = fs::metadata(value).ok().filter(|_| Path::new(value).is_absolute());
        file.map(|file| file.is_file().then(|| (file.len(), file.modified().ok())))
    };
    cache::key(values.iter().map(|(name, value)| format!("{name} {value} {:?}", stamp(value))))
}

fn command(recipe: &Recipe, template: &str, values: &Values) -> Command {
    let words = values.words(template);
    let mut command = Command::new(&words[0]);
    command
        .args(&words[1..])
        .envs(recipe.env.iter().map(|(name, value)| (name, values.fill(value))));
    command
}

/// Runs a tool to its end. Returns how it ended and all that it said.
pub fn run_tool(
    command: &mut Command,
    cancelled: &(dyn Fn() -> bool + Sync),
) -> Result<(Exit, String), StartError> {
    // Messages are matched against patterns, so they must be in English with plain quotes.
    if !command.get_envs().any(|(name, _)| name == "LC_ALL") {
        command.env("LC_ALL", "C");
    }
    let (ending, said) = run_once(command, &[], &TOOL_LIMITS, cancelled)?;
    Ok((ending, printed(&said.stderr) + &printed(&said.stdout)))
}

/// Without a `cache`, the tools are asked afresh.
pub fn find(language: &'static Language, cache: Option<&Path>) -> Result<Toolchain, Missing> {
    let description = &language.description;
    let wish = env::var(PREFERENCE).unwrap_or_default();
    let is_wished = |recipe: &Recipe| {
        recipe
            .aliases
            .iter()
            .chain([&recipe.name])
            .any(|name| !wish.is_empty() && name.eq_ignore_ascii_case(&wish))
    };
    let has_wish = description.toolchain.iter().any(is_wished);
    let mut causes = Vec::new();
    for recipe in description.toolchain.iter().filter(|recipe| !has_wish || is_wished(recipe)) {
        match first_fit(recipe, cache) {
            Ok(values) => return Ok(Toolchain { language, recipe, values }),
            Err(cause) => causes.push(cause),
        }
    }
    Err(Missing {
        title: language.title.clone(),
        cause: causes.join(", and "),
        install: description.install.clone(),
    })
}

/// Why some programs will not do, in words.
enum Unusable {
    Broken(String),
    /// It only has the tool's name, so another of that name may serve.
    Unfit(String),
}

fn first_fit(recipe: &Recipe, cache: Option<&Path>) -> Result<Values, String> {
    let mut passed_over = Vec::new();
    for skipped in 0.. {
        match locate(recipe, skipped).map(|programs| remembered(recipe, programs, cache)) {
            Ok(Ok(values)) => return Ok(values),
            Ok(Err(Unusable::Broken(cause))) => return Err(cause),
            Ok(Err(Unusable::Unfit(cause))) => passed_over.push(cause),
            Err(cause) if passed_over.is_empty() => return Err(cause),
            Err(_) => break,
        }
    }
    Err(passed_over.join(", and "))
}

fn locate(recipe: &Recipe, skipped: usize) -> Result<Values, String> {
    let search = |name: &String| {
        let sought = match name.strip_prefix('$').and_then(|name| name.split_once('/')) {
            Some((variable, rest)) => Path::new(&env::var_os(variable)?).join(rest),
            None => name.into(),
        };
        which::which_all(sought).ok()
    };
    recipe.programs.iter().try_fold(Values::default(), |values, (role, names)| {
        let found = names.iter().filter_map(search).flatten().unique().nth(skipped);
        let path = found.and_then(|path| std::path::absolute(path).ok());
        let path = path.ok_or_else(|| format!("{} is not on the PATH", names[0]))?;
        Ok(values.with(role, path.to_string_lossy()))
    })
}

/// What the probes said lately, if nothing has changed since: asking costs more than a short grading.
fn remembered(recipe: &Recipe, programs: Values, cache: Option<&Path>) -> Result<Values, Unusable> {
    let switches = SWITCHES.map(|name| env::var(name).unwrap_or_default());
    let questions =
        recipe.probes.iter().map(|probe| format!("{} {}", probe.run, probe.finds.source()));
    let name = cache::key(switches.into_iter().chain(questions).chain([fingerprint(&programs)]));
    let kind = cache.and_then(|cache| TOOLCHAINS.folder(cache).ok());
    let note = kind.as_ref().map(|kind| kind.join(name + ".json"));
    let is_recent =
        |note: &&std::path::PathBuf| cache::age(note).is_some_and(|age| age < TRUSTED_FOR);
    let stored = note
        .as_ref()
        .filter(is_recent)
        .and_then(|note| serde_json::from_slice::<(String, Values)>(&fs::read(note).ok()?).ok());
    let found = match stored.filter(|(then, values)| *then == fingerprint(values)) {
        Some((_, values)) => values,
        None => {
            let values = probe(recipe, programs)?;
            // A note that is lost, or half written, only means asking again.
            if let (Some(kind), Some(note), Ok(json)) =
                (kind, note, serde_json::to_vec(&(fingerprint(&values), &values)))
            {
                let _ = fs::write(note, json);
                TOOLCHAINS.tidy(&kind);
            }
            values
        }
    };
    Ok(Values::default().and(&recipe.values).and(found.iter()))
}

fn probe(recipe: &Recipe, mut values: Values) -> Result<Values, Unusable> {
    for probe in &recipe.probes {
        let mut command = command(recipe, &probe.run, &values);
        let (ending, said) = run_tool(&mut command, &|| false)
            .map_err(|error| Unusable::Broken(error.to_string()))?;
        // Tools list their versions oldest first.
        match probe
            .finds
            .regex()
            .captures_iter(said.as_bytes())
            .last()
            .filter(|_| ending == Exit::Exited(0))
        {
            Some(groups) => {
                for (name, span) in probe.finds.named(&groups) {
                    values = values.with(&name, lossy(&said.as_bytes()[span]).trim());
                }
                values = values.and(&probe.values);
            }
            None if probe.optional => {}
            None => {
                let program = Path::new(command.get_program()).display();
                let status = if let Exit::Exited(status) = ending { status } else { 0 };
                let signs = format!("{said}\nstatus {status}");
                if let Some((_, words)) = probe.unfit.iter().find(|it| it.0.is_in(&signs)) {
                    return Err(Unusable::Unfit(format!("{program} {words}")));
                }
                let first = said.lines().find(|line| !line.trim().is_empty()).unwrap_or("nothing");
                return Err(Unusable::Broken(format!(
                    "{program} is too old, incomplete or broken (it says: {})",
                    first.trim()
                )));
            }
        }
    }
    Ok(values)
}
