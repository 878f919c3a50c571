//! Building edited copies with the real toolchain, and holding them to the screen and the suite.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, OnceLock};

use super::edits::Edit;
use super::reach::{Reach, SMALL_CELLS, Trials, Verification, Wave};
use super::screen::{Screened, Screening};
use crate::judge::explain::Patch;
use crate::judge::record::{Recorder, Recording, Replica, Workbench};
use crate::judge::run::{Fault, Runner, Terms, Witness, misuses_memory, run_whole};
use crate::judge::suite::holding;
use crate::languages::code::{Addition, Code, Part, Revision, Role, Tag, Weave};
use crate::process::{lock, parallel};
use crate::solver::Outcome;
use crate::text::hash::fingerprint;
use crate::text::numbers_in;

const UNBUILT: &str = "the copy of your code that holds the edits did not compile";
const UNLIKE: &str = "a confined copy of your code does not answer as your code does. Look for uninitialised memory, randomness, or a use of files";

/// The screen has held an edit to many grids of this size, so it is no hang that stops it on a larger one.
const SLOW_CELLS: usize = 60;
/// A compiler may take some hundreds of megabytes.
const MOST_JOBS: usize = 4;

pub struct RealTrials<'a> {
    pub terms: Terms<'a>,
    pub workbench: &'a Workbench<'a>,
    pub code: &'a Code,
    pub witness: &'a Witness,
    /// Whether an edit's run on the witness would tell anything new.
    pub wants_recording: &'a (dyn Fn(&Patch) -> bool + Sync),
    pub screen: Screening,
    /// What the first woven copy needed. `None` inside if it did not answer as the original does.
    pub fuel: OnceLock<Option<usize>>,
    /// The edits that the compiler refused in the user's own code. It would in an edited copy too.
    pub unfit: Mutex<HashSet<u64>>,
}

/// With whether each edit is in the copy.
impl Wave for (Screened<'_>, Vec<bool>) {
    fn holds(&self, number: usize) -> bool {
        self.1[number - 1]
    }

    fn reach(&self, number: usize, is_hopeful: bool) -> Reach {
        self.0.try_edit(number, is_hopeful)
    }

    fn coverage(&self, number: usize, grids: usize) -> HashSet<usize> {
        self.0.coverage(number, grids)
    }
}

impl RealTrials<'_> {
    fn hold(&self, replica: Replica) -> Screened<'_> {
        self.screen.hold(self.workbench, replica, self.fuel.get().copied().flatten())
    }
}

impl Trials for RealTrials<'_> {
    fn witness_cells(&self) -> usize {
        self.screen.witness().size().area()
    }

    fn jobs(&self) -> usize {
        self.terms.options.jobs.min(MOST_JOBS)
    }

    fn together(&self, code: &Code, edits: &[Edit]) -> Option<Box<dyn Wave + '_>> {
        let is_original = code.text == self.code.text;
        let unfit = (!is_original).then(|| lock(&self.unfit).clone());
        let Some((woven, kept)) = weave_edits(self.workbench, code, edits, unfit.as_ref()) else {
            self.workbench.report_trouble(UNBUILT);
            return None;
        };
        let mut screened = self.hold(woven);
        if !is_original {
            screened.build_on();
        } else if self.fuel.get_or_init(|| screened.calibrate()).is_some() {
            let refused = edits.iter().zip(&kept).filter(|it| !it.1);
            lock(&self.unfit).extend(refused.map(|it| in_context(code, it.0)));
        } else {
            self.workbench.report_trouble(UNLIKE);
            return None;
        }
        Some(Box::new((screened, kept)))
    }

    fn reach_alone(&self, text: &str) -> Reach {
        // Probes end a hang at once, where the clock takes half a second, but may cost a second build.
        let built = match self.code.is_quick_to_build() {
            true => {
                weave_edits(self.workbench, &self.code.with_text(text.into()), &[], None).unzip().0
            }
            false => self.workbench.build(text.into()),
        };
        built.map_or(Reach::Nowhere, |it| self.hold(it).try_edit(0, false))
    }

    fn verify(&mut self, text: &str, patch: &Patch) -> Verification {
        let RealTrials { terms, workbench, witness, .. } = *self;
        let verify = || pass_everything(terms, workbench, witness, text);
        // It is recorded meanwhile, and that is thrown away if it fails.
        let is_slow = |it: &Witness| {
            matches!(it.fault, Fault::TimeLimit | Fault::MemoryLimit)
                && it.grid.size().area() > SLOW_CELLS
                && it.grid != witness.grid
        };
        let is_large = |it: &Witness| {
            it.grid.size().area() > SMALL_CELLS
                && it.grid != witness.grid
                && self.screen.is_telling()
        };
        match parallel::beside(verify, || self.record(patch)) {
            (Ok(()), _) if passes_by_luck(terms, workbench, text) => Verification::MisusesMemory,
            (Ok(()), recording) => Verification::Passed(recording),
            (Err(Some(failed)), _) if is_slow(&failed) => Verification::TooSlow,
            (Err(Some(failed)), _) if is_large(&failed) => Verification::FailsWhenLarge,
            (Err(Some(failed)), _) if failed.grid != witness.grid => {
                self.screen.learn(failed.grid, failed.expected);
                Verification::Failed { is_new_grid: true }
            }
            (Err(_), _) => Verification::Failed { is_new_grid: false },
        }
    }

    fn record(&self, patch: &Patch) -> Option<Box<Recording>> {
        (self.wants_recording)(patch).then_some(())?;
        let (code, witness) = (Arc::new(self.code.with_text(patch.text.clone())), self.witness);
        let right = Outcome::Answer(witness.expected.clone());
        Recorder::build(self.workbench, code)?
            .repeat(self.workbench, &witness.grid, &right)
            .map(Box::new)
    }

    fn is_stopped(&self) -> bool {
        self.workbench.job.is_cancelled()
    }
}

/// The same for an edit wherever other edits have moved its statement to.
fn in_context(code: &Code, edit: &Edit) -> u64 {
    let describe = |change: &Revision| {
        let (statement, (span, _)) = (code.site(change).statement(), code.splice(change));
        let (text, start) = statement.map_or(("", 0), |it| (it.text(), it.span().start));
        (
            text.lines().next(),
            span.start.wrapping_sub(start),
            span.len(),
            change.written().to_owned(),
        )
    };
    fingerprint(Vec::from_iter(edit.changes.iter().map(describe)))
}

/// One copy that can switch between edits, numbered from 1, with whether each is in it.
pub fn weave_edits(
    workbench: &Workbench,
    code: &Code,
    edits: &[Edit],
    unfit: Option<&HashSet<u64>>,
) -> Option<(Replica, Vec<bool>)> {
    let hosts = |edit: &Edit| {
        let is_fit = unfit.is_none_or(|all| !all.contains(&in_context(code, edit)));
        Weave::default().add_edit(code, 1, &edit.changes).filter(|_| is_fit)
    };
    let hosts: HashMap<usize, Option<Vec<usize>>> = (1..).zip(edits.iter().map(hosts)).collect();
    let is_kept = |refused: &HashSet<Tag>, number: usize| {
        let is_number =
            |it: &Revision| matches!(it, Revision::Replace(_, new) if new.parse::<u32>().is_ok());
        let keeps_types = !code.infers_types() || edits[number - 1].changes.iter().all(is_number);
        // A bare number gives its variable the type of whatever an edit puts there.
        let is_refused = |&host: &usize| {
            refused.contains(&Tag::Host(host)) || !keeps_types && code.part(host).is(Role::Number)
        };
        // A compiler may complain of an unknown name only where it first meets it.
        let repeats = |tag: &Tag| match *tag {
            Tag::Edit(other) => {
                edits[other - 1].changes.iter().all(|it| edits[number - 1].changes.contains(it))
            }
            _ => false,
        };
        !refused.iter().any(repeats)
            && hosts[&number].as_ref().is_some_and(|all| !all.iter().any(is_refused))
    };
    let weave = |refused: &HashSet<Tag>| {
        let mut weave = Weave::default();
        let bodies = code.part(0).descendants().filter(|it| {
            it.runs() && matches!(it.role(), Role::Function | Role::Loop | Role::Branch)
        });
        for body in bodies.filter(|it| !refused.contains(&Tag::Probe(it.id))) {
            weave.entering.insert(body.id, vec![Addition::At(body.id)]);
        }
        let others = code.all(Role::Branch).filter_map(|it| it.child("alternative"));
        for other in others.filter(|it| it.runs() && !it.is(Role::Branch)) {
            let first = other.contents().into_iter().find(|it| it.is_statement());
            if let Some(first) = first.filter(|_| !refused.contains(&Tag::Probe(other.id))) {
                weave.before.insert(first.id, vec![Addition::At(other.id)]);
            }
        }
        let is_loose = |it: &Part| it.is(Role::Declaration) && code.infers_types();
        for loose in code.statements().filter(is_loose) {
            if !refused.contains(&Tag::Probe(loose.id)) {
                weave.after.insert(loose.id, vec![Addition::Settle(loose.id)]);
            }
        }
        for (number, edit) in (1..).zip(edits).filter(|(number, _)| is_kept(refused, *number)) {
            weave.add_edit(code, number, &edit.changes);
        }
        weave
    };
    let (woven, refused) = workbench.build_woven(code, weave)?;
    Some((woven, (1..=edits.len()).map(|number| is_kept(&refused, number)).collect()))
}

/// Holds some code, built afresh, to the whole suite and to any of the user's own. The error has the
/// grid that it failed, unless it did not get to run them all.
fn pass_everything(
    terms @ Terms { entry, suite, options }: Terms,
    workbench: &Workbench,
    witness: &Witness,
    text: &str,
) -> Result<(), Option<Box<Witness>>> {
    let replica = workbench.build(text.into()).ok_or(None)?;
    // One mark that a cell may hold is no better than another.
    let marked = holding(entry.problem, numbers_in(text), options.seed);
    let usual = suite.usual().preceded_by(entry, [vec![witness.grid.clone()], marked].concat());
    let runner =
        Runner::new(entry.problem, replica.solver.as_ref(), options).in_job(&workbench.job);
    let mut suites = [&usual].into_iter().chain(Some(suite).filter(|it| !it.is_usual()));
    suites.try_for_each(|suite| {
        match run_whole(&runner, Terms { suite, ..terms }, false, &|_| {}) {
            _ if workbench.job.is_cancelled() => Err(None),
            Ok((run, _, None)) if run.cases == suite.len() => Ok(()),
            Ok((_, _, failed)) => Err(failed.map(|(_, witness)| Box::new(witness))),
            Err(error) => {
                workbench.report_trouble(&format!("{error:#}"));
                Err(None)
            }
        }
    })
}

fn passes_by_luck(terms: Terms, workbench: &Workbench, text: &str) -> bool {
    let is_a_class = !workbench.source.launch.is_program();
    is_a_class.then(|| workbench.build_sanitised(text.into())).flatten().is_some_and(|replica| {
        let runner = Runner::new(terms.entry.problem, replica.solver.as_ref(), terms.options);
        misuses_memory(&runner.in_job(&workbench.job), terms)
    })
}
