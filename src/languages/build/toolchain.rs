//! Finding the compilers and runtimes on this machine, and running them.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs};

use itertools::Itertools;

use super::cache::{self, TOOLCHAINS};
use super::programs;
use crate::languages::Language;
use crate::languages::spec::pattern::lossy;
use crate::languages::spec::recipe::Recipe;
use crate::languages::spec::template::Values;
use crate::process::{
    Access, Exit, Invocation, Limits, Needs, StartError, Timing, installation, interpreter,
    program_name, run_once,
};
use crate::text::hash;
use crate::text::printed;

/// Names the toolchain to use where a language has several, such as `mono`.
const PREFERENCE: &str = "GRIDCOACH_TOOLCHAIN";
/// A version manager can switch versions without any file that is checked changing.
const TRUSTED_FOR: Duration = Duration::from_secs(3600);
pub const TOOL_LIMITS: Limits = Limits {
    time: Duration::from_secs(180),
    timing: Timing::Own,
    memory: 4 << 30,
    output: 4 << 20,
    // One error in a template can run to a hundred kilobytes.
    errors: 4 << 20,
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

    /// Whether the probes found a version under this name, and an older one than `version`.
    pub fn is_older_than(&self, name: &str, version: &str) -> bool {
        let numbers =
            |text: &str| Vec::from_iter(text.split('.').map_while(|part| part.parse::<u32>().ok()));
        self.values.get(name).is_some_and(|own| numbers(own) < numbers(version))
    }

    /// The path of the program by which it was found.
    pub fn program(&self) -> &str {
        let last = self.recipe.programs.keys().next_back();
        last.and_then(|name| self.values.get(name)).unwrap_or_default()
    }

    /// Changes when any of its programs is replaced.
    pub fn fingerprint(&self) -> String {
        fingerprint(&self.values)
    }

    /// What a solution may read and inherit, as it is built or run, beside its own files.
    pub fn needs(&self) -> Needs {
        let declared = &self.recipe.needs;
        let named = declared.programs.iter().map(|it| PathBuf::from(self.values.fill(it)));
        let found = self.values.iter().map(|(_, value)| PathBuf::from(value));
        let programs = found.filter(|it| it.is_file()).chain(named).filter(|it| it.is_absolute());
        let with_interpreter =
            |program: PathBuf| interpreter(&program).into_iter().chain([program]);
        let installed = programs.flat_map(with_interpreter).flat_map(|it| installation(&it));
        let others = declared.reads.iter().flat_map(|it| places(&self.values.fill(it)));
        let reads = installed.chain(others).unique().collect();
        Needs { reads, variables: declared.variables.clone(), ..Needs::default() }
    }

    /// One of its commands, which the values complete.
    pub fn invocation(
        &self,
        template: &str,
        values: &Values,
        access: &Arc<Access>,
        limits: Limits,
    ) -> Invocation {
        let confined = self.recipe.needs.env.iter().filter(|_| access.hides_files());
        Invocation::new(values.words(template), access, limits)
            .with(self.recipe.env.iter().chain(confined).map(|(name, it)| (name, values.fill(it))))
    }
}

/// The absolute paths that an entry of `needs.reads` stands for.
fn places(entry: &str) -> Vec<PathBuf> {
    let listed = |name| env::split_paths(&env::var_os(name).unwrap_or_default()).collect();
    let starting = |start: &str| {
        let beside = Path::new(start).parent().and_then(|folder| folder.read_dir().ok());
        let paths = beside.into_iter().flatten().flatten().map(|entry| entry.path());
        paths.filter(|path| path.to_string_lossy().starts_with(start)).collect()
    };
    let all = entry.strip_prefix('$').map(listed).or_else(|| entry.strip_suffix('*').map(starting));
    all.unwrap_or_else(|| vec![entry.into()]).into_iter().filter(|it| it.is_absolute()).collect()
}

fn fingerprint(values: &Values) -> String {
    let stamp = |value: &str| {
        let file = fs::metadata(value).ok().filter(|_| Path::new(value).is_absolute());
        file.map(|file| file.is_file().then(|| (file.len(), file.modified().ok())))
    };
    hash::key(values.iter().map(|(name, value)| format!("{name} {value} {:?}", stamp(value))))
}

/// Runs a tool to its end. Returns how it ended and all that it said.
pub fn run_tool(mut invocation: Invocation) -> Result<(Exit, String), StartError> {
    // Messages are matched against patterns, so they must be in English with plain quotes.
    invocation.variables.entry("LC_ALL".into()).or_insert("C".into());
    let (ending, said) = run_once(&invocation, &[])?;
    Ok((ending, printed(&said.stderr) + &printed(&said.stdout)))
}

/// Without a `cache`, the tools are asked afresh.
pub fn find(language: &'static Language, cache: Option<&Path>) -> Result<Toolchain, Missing> {
    let description = &language.description;
    let wish = env::var(PREFERENCE).unwrap_or_default();
    let is_wished = |recipe: &Recipe| {
        let mut names = recipe.aliases.iter().chain([&recipe.name]);
        !wish.is_empty() && names.any(|name| name.eq_ignore_ascii_case(&wish))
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

/// The first programs that answer the probes, or else why each would not do.
fn first_fit(recipe: &Recipe, cache: Option<&Path>) -> Result<Values, String> {
    let roles = Vec::from_iter(&recipe.programs);
    let wish = recipe.chosen_by.as_ref().and_then(|name| Some((name, env::var(name).ok()?)));
    let Some((variable, wish)) = wish.filter(|(_, wish)| !wish.trim().is_empty()) else {
        let plain = Values::default().with("options", "");
        let fit = fill(&roles, plain, &|programs| remembered(recipe, programs, cache));
        return fit.map_err(|causes| causes.iter().unique().join(", and "));
    };
    let found = programs::wished(&wish, &recipe.passed_over)
        .ok_or_else(|| "there is no such program".to_owned());
    let fit = found.and_then(|(path, options)| {
        let programs = Values::default().with(roles[0].0, path.to_string_lossy());
        remembered(recipe, programs.with("options", options), cache)
    });
    fit.map_err(|cause| format!("{variable} is {wish:?}, but {cause}; change or unset {variable}"))
}

/// Tries each program for the first role with each choice for the rest.
fn fill(
    roles: &[(&String, &Vec<String>)],
    chosen: Values,
    ask: &dyn Fn(Values) -> Result<Values, String>,
) -> Result<Values, Vec<String>> {
    let Some(((role, places), rest)) = roles.split_first() else {
        return ask(chosen).map_err(|cause| vec![cause]);
    };
    let mut causes = Vec::new();
    for path in programs::found_at(places) {
        match fill(rest, chosen.clone().with(role, path.to_string_lossy()), ask) {
            Ok(values) => return Ok(values),
            Err(more) => causes.extend(more),
        }
    }
    if causes.is_empty() {
        let name = places[0].split('|').next().unwrap_or_default();
        causes.push(format!("{name} is not on the PATH"));
    }
    Err(causes)
}

/// What the probes said lately, if nothing has changed since: asking costs more than a short grading.
fn remembered(recipe: &Recipe, programs: Values, cache: Option<&Path>) -> Result<Values, String> {
    let variables = ["PATH"].into_iter().chain(recipe.switched_by.iter().map(String::as_str));
    let switches = variables.map(|name| env::var(name).unwrap_or_default());
    let probes = recipe.probes.iter().chain(&recipe.needs.probes);
    let questions =
        probes.map(|probe| format!("{} {} {:?}", probe.run, probe.finds.source(), probe.values));
    let name = hash::key(switches.chain(questions).chain([fingerprint(&programs)]));
    let kind = cache.and_then(|cache| TOOLCHAINS.folder(cache).ok());
    let note = kind.as_ref().map(|kind| kind.join(name + ".json"));
    let is_recent = |note: &&PathBuf| cache::age(note).is_some_and(|age| age < TRUSTED_FOR);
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

fn probe(recipe: &Recipe, mut values: Values) -> Result<Values, String> {
    for probe in recipe.probes.iter().chain(&recipe.needs.probes) {
        // A version manager needs the user's files and variables to find the tool.
        let asking = Invocation::new(values.words(&probe.run), &Access::trusted(), TOOL_LIMITS)
            .with(recipe.env.iter().map(|(name, value)| (name, values.fill(value))));
        let program = asking.program().display().to_string();
        let (ending, said) = run_tool(asking).map_err(|error| error.to_string())?;
        if ending == Exit::Exited(0) && probe.finds.is_in(&said) {
            // Tools list their versions oldest first, so a later match wins.
            for groups in probe.finds.regex().captures_iter(said.as_bytes()) {
                for (name, span) in probe.finds.named(&groups) {
                    values = values.with(&name, lossy(&said.as_bytes()[span]).trim());
                }
            }
            values = values.and(&probe.values);
        } else if !probe.optional {
            let status = if let Exit::Exited(status) = ending { status } else { 0 };
            let signs = format!("{said}\nstatus {status}");
            let first = said.lines().map(str::trim).find(|it| !it.is_empty()).unwrap_or("nothing");
            return Err(match probe.unfit.iter().find(|(sign, _)| sign.is_in(&signs)) {
                Some((_, words)) => format!("{program} {words}"),
                None => format!("{program} is too old, incomplete or broken (it says: {first})"),
            });
        }
    }
    Ok(values)
}
