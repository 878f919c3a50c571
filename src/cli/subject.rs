//! Which problem a command is about: the one that it names, or else the one that its file solves.

use std::ffi::OsStr;
use std::io::IsTerminal;
use std::path::{Path, is_separator};

use anyhow::{Result, bail, ensure};
use itertools::Itertools;

use super::{Context, advice, output};
use crate::bank::{BankEntry, Scope};
use crate::languages;
use crate::recognise::{Recognition, recognise};
use crate::solver::Target;
use crate::view::{recognition as words, series};

/// The problem that a command's first word names; `None` if it is a path. A word that could be
/// either is a problem.
pub fn named(context: &Context, word: &OsStr) -> Result<Option<BankEntry>> {
    let (name, path) = (word.to_string_lossy(), Path::new(word));
    let has_folder = name.contains(is_separator);
    let is_path = match path.symlink_metadata().is_ok() {
        true => has_folder || !is_problem(context, &name)?,
        false => (has_folder || languages::of_file(path).is_some()) && !is_problem(context, &name)?,
    };
    (!is_path).then(|| context.judged_entry(&name)).transpose()
}

pub fn is_problem(context: &Context, name: &str) -> Result<bool> {
    Ok(context.load_bank_quietly(Scope::Problem(name))?.find(name).is_ok())
}

/// The problem that a file solves, which a note tells. `command` is the one that was typed, and
/// `may_ask` whether its output is for a person.
pub fn recognised(
    context: &Context,
    command: &str,
    (file, target): (&Path, &Target),
    may_ask: bool,
) -> Result<BankEntry> {
    let name = advice::file_word(file);
    let naming = |id: &str| format!("`{}`", context.command(&[command, id, &name]));
    // Reading a named pipe would leave nothing to grade.
    let is_special = file.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir());
    let Some(source) = (!is_special).then(|| target.read()).flatten().transpose()? else {
        bail!(
            "only an ordinary source file can tell its problem, and {name} is none; name the problem, as in {}",
            naming("1368")
        );
    };
    let bank = context.load_bank_quietly(Scope::Catalogue)?;
    let entry = match recognise(bank.entries(), &source) {
        Recognition::Found(entry, sign) => {
            output::wrapped_note(&words::found(&name, entry, &sign));
            entry
        }
        Recognition::Several(entries) => {
            let question = format!("{name} {}. Which is it?", words::several(&entries));
            let commands = series(entries.iter().map(|it| naming(&it.id)), "or");
            let is_heard = std::io::stdin().is_terminal() && std::io::stderr().is_terminal();
            ensure!(may_ask && is_heard, "{question} Say so with {commands}");
            ask(&question, &entries)?
        }
        Recognition::Doubtful(entry) => {
            bail!(
                "{name} {}. If it is for this one, run {}",
                words::doubtful(entry),
                naming(&entry.id)
            )
        }
        Recognition::Unknown => bail!(
            "{name} {}. Name its problem, as in {}; `gridcoach list` shows them all",
            words::UNKNOWN,
            naming("1368")
        ),
    };
    context.judged_entry(&entry.id)
}

fn ask<'a>(question: &str, entries: &[&'a BankEntry]) -> Result<&'a BankEntry> {
    let choices = format!("Type {}.", entries.iter().map(|it| &it.id).join(" or "));
    output::note(&format!("{question}\n{choices}"));
    for line in std::io::stdin().lines() {
        let typed = line?.trim().to_lowercase();
        match entries.iter().find(|it| it.names().contains(&typed)) {
            Some(entry) => return Ok(entry),
            None => output::note(&choices),
        }
    }
    bail!("no problem was chosen, so nothing was run")
}
