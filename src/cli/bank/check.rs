//! The `bank check` command.

use std::path::Path;

use itertools::Itertools;
use serde_json::json;

use crate::bank::{Audit, Bank, BankEntry, Defect};
use crate::cli::{Context, Status, output, user_bank};
use crate::judge::{Mutant, mutants, try_judge};
use crate::languages;
use crate::problems::Oracle;
use crate::process::Role;
use crate::solver::{self, LoadOptions, Target};
use crate::store::paths;
use crate::view::{self, Line, Page, Tone, count};

pub fn run(context: &Context, folder: Option<&Path>) -> anyhow::Result<Status> {
    let (bank, Audit { files, mut defects, notes, made }) = Bank::audit(folder.map(user_bank))?;
    bank.warnings.iter().for_each(|warning| output::note(warning));
    warn_of_unknown_languages(&bank);
    let mut new = Vec::new();
    for (id, place) in made.into_iter().filter(|_| folder.is_some()) {
        let entry = bank.find(&id)?;
        if defects.iter().all(|defect| defect.file != place.file) {
            match try_judge(entry, 0) {
                Ok(()) => new.push((entry, mutants_of_the_reference(entry))),
                Err(error) => defects.push(Defect { cause: format!("{error:#}"), ..place }),
            }
        }
    }
    let sound = defects.is_empty();
    // A file that was read in part may earn a note that is untrue of the whole.
    let notes = if sound { notes } else { Vec::new() };
    let survivors = new.iter().flat_map(|(entry, mutants)| {
        let survivors = mutants.iter().filter(|it| !it.is_wrong);
        survivors.map(|it| json!({ "problem": entry.id, "line": it.line, "code": it.code }))
    });
    let survivors = survivors.collect_vec();
    let json = || json!({ "ok": sound, "files": files, "errors": defects, "notes": notes, "survivors": survivors });
    output::conclude(context, if sound { Status::Done } else { Status::Failed }, json, || {
        let mut page = Page::default();
        for (entry, mutants) in &new {
            page.append(view::bank::judging(entry)).append(view::bank::survivors(mutants));
        }
        notes.iter().for_each(|note| _ = page.gap().labelled("Note:", note));
        page.gap();
        for defect in &defects {
            page.verbatim("", &defect.to_string());
        }
        let files = count(files, "file");
        page.gap().say(match sound {
            true => Line::of(Tone::Good, "The bank is sound").with(
                Tone::Plain,
                format!(": {files}, every stated answer and matrix recomputed."),
            ),
            false => Line::of(Tone::Bad, count(defects.len(), "error"))
                .with(Tone::Plain, format!(" in {files}.")),
        });
        page
    })
}

/// None for a problem that has no reference, or one whose code cannot be edited.
fn mutants_of_the_reference(entry: &BankEntry) -> Vec<Mutant> {
    const MOST: usize = 30;
    let Oracle::Reference(reference) = entry.problem.oracle() else { return Vec::new() };
    let options = LoadOptions {
        role: Role::Others,
        input: Default::default(),
        method: None,
        cache: paths::cache,
    };
    let file = Target::File(reference.path.clone());
    let solver = solver::load(entry.problem, &file, &options, &mut Default::default())
        .ok()
        .and_then(Result::ok);
    solver.and_then(|it| mutants(entry, it.as_ref(), 0..=0, MOST).ok()?).unwrap_or_default()
}

/// It is no error to write about another language, but `--lang` will never select it.
fn warn_of_unknown_languages(bank: &Bank) {
    for entry in bank.entries() {
        let notes = entry.notes.iter().map(|note| &note.language);
        for name in notes.chain(entry.solutions.iter().map(|model| &model.language)).unique() {
            if let Err(error) = languages::find(name) {
                output::note(&format!("warning: problem {}: {error}", entry.id));
            }
        }
    }
}
