//! Reading the built-in files and then a user's, each laid over those before it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::defect::SourceFile;
use super::definition::Setting;
use super::file::BankFile;
use super::{Bank, BankEntry, BankError, Defect, check};
use crate::problems::Oracle;
use crate::problems::defined::{Answerer, Stated};
use crate::text::{Decoded, MEBIBYTE, NOT_UTF8, files_ending, read_saved};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/problems");

/// Gives what will run a reference, and the name of its language; or else why nothing can.
pub type References = fn(&Path) -> Result<(Box<dyn Answerer>, &'static str), String>;

#[derive(Clone, Copy)]
pub struct UserBank<'a> {
    /// A folder, or one file.
    pub path: &'a Path,
    pub references: References,
}

/// The result of checking a bank.
#[derive(Default)]
pub struct Audit {
    pub files: usize,
    pub defects: Vec<Defect>,
    /// What its author should know, though it is no error.
    pub notes: Vec<String>,
    /// The id of each problem that the files make, with the place that says who judges it.
    pub made: Vec<(String, Defect)>,
}

impl Bank {
    /// The built-in bank, with a user's laid over it. That is checked first, but none of it is run.
    pub fn load(own: Option<UserBank>) -> Result<Bank, BankError> {
        let (bank, audit) = Loader::assemble(own, false)?;
        match audit.defects.into_iter().next() {
            Some(first) => Err(BankError::Defective { first }),
            None => Ok(bank),
        }
    }

    /// Recomputes every claim in a user's bank, or in the built-in one when there is none.
    pub fn audit(own: Option<UserBank>) -> Result<(Bank, Audit), BankError> {
        Loader::assemble(own, true)
    }
}

struct Loader {
    entries: Vec<BankEntry>,
    audit: Audit,
    is_audit: bool,
    /// The ids of the built-in twists. Each gives way to a user's problem of the same name, which
    /// may be the older of the two.
    twists: Vec<String>,
}

impl Loader {
    fn assemble(own: Option<UserBank>, is_audit: bool) -> Result<(Bank, Audit), BankError> {
        let (entries, audit, twists) = Default::default();
        let (mut loader, mut warnings) = (Loader { entries, audit, is_audit, twists }, Vec::new());
        for file in
            BUILT_IN.files().chain(BUILT_IN.get_dir("twists").into_iter().flat_map(Dir::files))
        {
            let text = file.contents_utf8().unwrap_or("");
            let origin = SourceFile::new(file.path().display().to_string(), text);
            loader.add(&origin, None, is_audit && own.is_none());
        }
        let twists = loader.entries.iter().filter(|entry| entry.twist_of.is_some());
        loader.twists = twists.map(|entry| entry.id.clone()).collect();
        for path in own.map(|own| files_in(own.path)).transpose()?.unwrap_or_default() {
            let name = path.display().to_string();
            match read_saved(&path, MEBIBYTE) {
                Ok(Decoded { text, is_lossy }) => {
                    let shows = |table: toml::Table| table.to_string().contains('\u{fffd}');
                    if is_lossy && text.parse().ok().is_none_or(shows) {
                        warnings.push(format!("warning: {name} {NOT_UTF8}"));
                    }
                    let references = path.parent().zip(own.map(|own| own.references));
                    loader.add(&SourceFile::new(name, &text), references, true);
                }
                Err(error) => {
                    loader.audit.files += 1;
                    loader.audit.defects.push(Defect::unreadable(name, &error));
                }
            }
        }
        let Loader { mut entries, audit, .. } = loader;
        let rungs: HashMap<_, _> = entries.iter().map(|it| (it.id.clone(), it.rung)).collect();
        entries.sort_by_key(|it| (it.rung, it.twist_of.as_ref().and_then(|id| rungs.get(id))));
        Ok((Bank { entries, warnings }, audit))
    }

    fn add(
        &mut self,
        origin: &SourceFile,
        references: Option<(&Path, References)>,
        is_checked: bool,
    ) {
        let mut defects = Vec::new();
        self.audit.files += usize::from(is_checked);
        if let Some(file) = BankFile::parse(origin, &mut defects) {
            self.entries.retain(|it| !(self.twists.contains(&it.id) && file.takes_a_name_from(it)));
            self.twists.retain(|id| self.entries.iter().any(|entry| entry.id == *id));
            let setting = &mut Setting { references, is_checked, notes: &mut self.audit.notes };
            match file.base(&self.entries, setting) {
                Ok(entry) => self.lay(file, entry, origin, is_checked, &mut defects),
                // A table that was dropped for an error of its own would be missed here too.
                Err(_)
                    if !defects.is_empty()
                        && (file.shaping_key().is_some() || !file.judges().is_empty()) => {}
                Err((span, cause)) => defects.push(origin.defect(span, cause)),
            }
        }
        defects.sort_by_key(|defect| (defect.line, defect.column));
        self.audit.defects.extend(defects);
    }

    fn lay(
        &mut self,
        mut file: BankFile,
        mut entry: BankEntry,
        origin: &SourceFile,
        is_checked: bool,
        defects: &mut Vec<Defect>,
    ) {
        let mut report = |span, cause| defects.push(origin.defect(span, cause));
        file.examples.iter_mut().for_each(|example| example.join_parameters(entry.problem));
        if is_checked {
            check::claims(&file, &entry, &self.entries, self.is_audit, &mut report);
        }
        // An audit has just asked about each, and reported it by its line.
        if let (Oracle::Reference(reference), false) = (entry.problem.oracle(), self.is_audit) {
            for example in &file.examples {
                let Defect { file, line, .. } = origin.defect(example.answer.span(), String::new());
                let (grid, answer) = (example.grid.get_ref().clone(), *example.answer.get_ref());
                reference.hold_to(Stated { grid, answer, place: format!("{file}:{line}") });
            }
        }
        let is_known = self.entries.iter().any(|other| other.id == entry.id);
        let is_reworded = (is_known || file.rules.is_some())
            && (file.statement.is_some() || file.constraints.is_some());
        match file.judges().pop().filter(|_| is_checked) {
            Some(judge) => self.audit.made.push((entry.id.clone(), origin.defect(judge, String::new()))),
            None if is_checked && is_reworded && entry.problem.is_judged() => self.audit.notes.push(format!(
                "Problem {} is only reworded: it will be judged exactly as the original {}, whatever its words say. To change what is right, write a twist with a [rule].",
                entry.id,
                entry.problem.id()
            )),
            None => {}
        }
        file.lay_over(&mut entry);
        if is_checked {
            check::coverage(&entry, &mut report);
        }
        self.entries.retain(|other| other.id != entry.id);
        self.entries.push(entry);
    }
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>, BankError> {
    if folder.is_file() {
        return Ok(vec![folder.into()]);
    }
    let paths = files_ending(folder, "toml")
        .map_err(|cause| BankError::Folder { folder: folder.into(), cause })?;
    if paths.is_empty() { Err(BankError::Empty { folder: folder.into() }) } else { Ok(paths) }
}
