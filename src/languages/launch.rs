//! A solution that is built, and the ways to start it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::build::artifact::{BuildSite, build};
use super::code::Code;
use super::harmless::{OutsideName, first_outside};
use super::parse::Parsed;
use super::source::adapt::{Sources, surround};
use super::source::text::Text;
use super::spec::description::Form;
use super::spec::recipe::Steps;
use super::spec::template::Values;
use super::{Messages, Toolchain};
use crate::process::{Access, Invocation, Limits, Needs, Role};

#[derive(Clone)]
pub struct Launch {
    pub toolchain: Toolchain,
    pub messages: Messages,
    pub(super) form: Form,
    pub(super) values: Values,
    /// What it was built from, and where.
    pub(super) sources: Sources,
    pub(super) cache: PathBuf,
    /// Which version of a supplied library it gets: a variable of the environment, and its value.
    pub(super) version: Option<(&'static str, &'static str)>,
    pub(super) original: Arc<Original>,
    pub access: Arc<Access>,
}

/// The user's text. Both have the same lines.
pub(super) struct Original {
    pub saved: String,
    /// Without what was left out or rewritten.
    pub kept: Parsed,
    pub role: Role,
    /// What it imports from beside it.
    pub modules: Vec<PathBuf>,
    pub outside: OnceLock<Option<OutsideName>>,
}

/// What a build, with the values that say where it is, needs in order to run.
pub(super) fn needs(toolchain: &Toolchain, values: &Values, original: &Original) -> Needs {
    let mut needs = toolchain.needs();
    let built = ["build", "shared"].into_iter().filter_map(|name| values.get(name));
    needs.reads.extend(built.map(PathBuf::from).chain(original.modules.iter().cloned()));
    needs
}

/// A build of other text in the solution's place.
pub struct Rebuild<'a> {
    pub text: String,
    pub kind: CopyKind,
    /// It is built in the one and run in the other, where it can spoil no build.
    pub builds: &'a Path,
    pub folder: &'a Path,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CopyKind {
    Plain,
    /// With probes, or with edits to switch between.
    Woven,
    Sanitised,
}

impl Launch {
    /// Whether it reads one grid from standard input, and does not speak the drivers' protocol.
    pub fn is_program(&self) -> bool {
        self.form == Form::Program
    }

    fn steps(&self) -> &Steps {
        let recipe = self.toolchain.recipe;
        if self.is_program() { &recipe.program } else { &recipe.class }
    }

    pub fn invocation(&self, limits: Limits) -> Invocation {
        let woven = self.values.get("is_woven").map(|it| ("GRIDCOACH_WOVEN", it));
        let invocation =
            self.toolchain.invocation(&self.steps().run, &self.values, &self.access, limits);
        invocation.with(self.version).with(woven)
    }

    /// The first name through which it may reach files, other processes or the network.
    pub fn outside(&self) -> Option<&OutsideName> {
        let find = || first_outside(&self.original.kept, &[]);
        self.original.outside.get_or_init(find).as_ref()
    }

    /// The user's file as it was saved.
    pub fn saved(&self) -> &str {
        &self.original.saved
    }

    /// The text that was first built. An edited copy still gives its original's.
    pub fn kept(&self) -> &str {
        &self.original.kept.text
    }

    pub fn is_entry(&self, name: &str) -> bool {
        self.values.get("method") == Some(name)
    }

    pub fn code(&self) -> Code {
        Code::of(self.original.kept.clone(), self.is_program())
    }

    /// The line of the method that the driver calls.
    pub fn entry_line(&self) -> Option<usize> {
        self.values.get("line")?.parse().ok()
    }

    /// The inner error is the lines that the compiler refused.
    pub fn rebuilt(&self, request: Rebuild) -> anyhow::Result<Result<Launch, Vec<usize>>> {
        if !Role::Copy.confinement().is_whole()
            && let Some(OutsideName { name, line }) = self.outside()
        {
            anyhow::bail!(
                "this machine cannot confine a changed copy of your code, and line {line} uses {name}, which is not known to be harmless. Take that out, and grade it again"
            );
        }
        let (language, own) = (self.toolchain.language, self.sources.values.clone());
        let is_woven = request.kind == CopyKind::Woven;
        let values = match request.kind {
            CopyKind::Plain => own,
            CopyKind::Woven => own.and(&self.toolchain.recipe.woven).with("is_woven", "1"),
            CopyKind::Sanitised => match self.sanitising() {
                Some(values) => values,
                None => return Ok(Err(Vec::new())),
            },
        };
        let text = Text::new(request.text, language);
        let mut sources = surround(&text, self.form, values);
        let probes = language.lexicon().weaving.copy.iter().filter(|_| is_woven);
        sources.beside.extend(probes.map(|name| (name.clone(), language.text_of(name).into())));
        let site = BuildSite { cache: &self.cache, home: request.builds, role: Role::Copy };
        Ok(match build(site, &self.toolchain, &sources, &self.steps().build)? {
            Ok(values) => {
                let needs = needs(&self.toolchain, &values, &self.original);
                let access = Access::within(Role::Copy, needs, request.folder)?;
                Ok(Launch { values, access, ..self.clone() })
            }
            Err(refusal) => Err(language.description.messages.error_lines(&refusal.said).collect()),
        })
    }

    /// The same with each older version of a library that it may use.
    pub fn with_older_versions(&self) -> Vec<Launch> {
        let versions = self.toolchain.language.description.versions.iter();
        let used = versions.filter(|versions| versions.when.is_in(&self.sources.solution));
        let older =
            used.flat_map(|it| it.values[1..].iter().map(|value| (&*it.variable, &**value)));
        older.map(|version| Launch { version: Some(version), ..self.clone() }).collect()
    }

    /// Its values for a build with the sanitisers, unless it is one. MinGW has none.
    fn sanitising(&self) -> Option<Values> {
        let changes = self.toolchain.recipe.sanitised.as_ref().filter(|_| !cfg!(windows))?;
        let own =
            Some(self.sources.values.clone()).filter(|it| it.get("is_sanitised").is_none())?;
        let set = |all: Values, (name, value): (&String, &String)| {
            all.with(name, self.values.fill(value))
        };
        Some(changes.iter().fold(own.with("is_sanitised", "1"), set))
    }

    /// The same built with the sanitisers, if the compiler has them. So are its copies.
    pub fn sanitised(&self) -> Option<Launch> {
        let sources = Sources { values: self.sanitising()?, ..self.sources.clone() };
        let (site, toolchain) =
            (BuildSite::cached(&self.cache, self.original.role), &self.toolchain);
        let values = build(site, toolchain, &sources, &self.steps().build).ok()?.ok()?;
        let access = Access::new(site.role, needs(toolchain, &values, &self.original)).ok()?;
        let messages = self.messages.clone().hiding(values.get("build")?);
        Some(Launch { values, messages, access, sources, ..self.clone() })
    }
}
