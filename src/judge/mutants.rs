//! Measuring the suite by the slips that it catches in right code.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::record::{Control, Logs, Workbench};
use super::repair::{Edit, SMALL_CELLS, slips, weave_edits};
use super::suite::{RANDOM_CASES, Suite, probe_pool, random_grids};
use crate::bank::BankEntry;
use crate::grid::{Answer, Grid};
use crate::solver::Solver;

/// Probes for each cell. A mutant that needs more is taken to have hung.
const FUEL: usize = 5_000;
/// A survivor meets the probing grids of so many other seeds.
const LONGER: usize = 3;

/// Right code with one slip in it.
pub struct Mutant {
    pub line: usize,
    /// That line, with the slip.
    pub code: String,
    /// Whether some small grid was seen to fail it. If not, it may be as right as the original.
    pub is_wrong: bool,
    /// The seeds on which it is wrong, and passes every case.
    pub missed_on: Vec<u64>,
}

/// Up to `most` of them. With more than one seed it is a measurement: every case of the suite is run, and
/// each survivor of the first seed meets further grids. `None` where the code cannot be edited.
pub fn mutants(
    entry: &BankEntry,
    right: &dyn Solver,
    seeds: RangeInclusive<u64>,
    most: usize,
) -> anyhow::Result<Option<Vec<Mutant>>> {
    let (problem, Some(source)) = (entry.problem, right.source()) else { return Ok(None) };
    let (workbench, code) = (Workbench::new(source, problem.returns()), source.launch.code());
    let edits = slips(problem, &code, most);
    let Some((woven, kept)) = weave_edits(&workbench, &code, &edits, None) else { return Ok(None) };
    let passes = |edit: usize, (grid, answer): &(Grid, Answer)| {
        let fuel = (FUEL * (grid.size().area() + 4)).min(1 << 30);
        let control = Control { edit, fuel, logs: Logs::Nothing };
        workbench.run(&woven, grid, control).is_some_and(|it| it.answer() == Some(answer))
    };
    // Backtracking may rightly run out of fuel on a few grids, which then tell nothing of a mutant.
    let fails = |edit, cases: &[_]| cases.iter().any(|it| !passes(edit, it) && passes(0, it));
    let answered = |grid: Grid| problem.expected(&grid).map(|answer| (grid, answer));
    let (whole, is_measured) = (Suite::whole(), seeds.start() != seeds.end());
    let suite = |seed| {
        let chosen = whole.cases(entry, seed).map_ok(|it| (it.grid, it.expected));
        let random = if is_measured { RANDOM_CASES } else { RANDOM_CASES / 10 };
        let all: Vec<_> =
            chosen.chain(random_grids(problem, seed).take(random).map(answered)).try_collect()?;
        anyhow::Ok(all.into_iter().partition(|it| it.0.size().area() <= SMALL_CELLS))
    };
    let (small, large): (Vec<_>, Vec<_>) = suite(*seeds.start())?;
    if 2 * small.iter().take(100).filter(|it| passes(0, it)).count() <= small.len().min(100) {
        return Ok(None);
    }
    let others = seeds.clone().skip(1).take(LONGER).flat_map(|seed| probe_pool(problem, seed));
    let others: Vec<_> = others.map(answered).try_collect()?;
    let mutant = |(number, Edit { changes, .. }): (usize, &Edit)| {
        let is_caught = fails(number, &small);
        let is_wrong = is_caught || fails(number, &others);
        let missed_on =
            Some(*seeds.start()).filter(|_| is_wrong && !is_caught && !fails(number, &large));
        let line = code.line_of(&changes[0]);
        let code = code.changed(changes)?.lines().nth(line - 1)?.trim().into();
        Some((number, Mutant { line, code, is_wrong, missed_on: Vec::from_iter(missed_on) }))
    };
    let built = (1..).zip(&edits).filter(|(number, _)| kept[number - 1]);
    let mut all = built.filter_map(mutant).collect_vec();
    for seed in seeds.clone().skip(1) {
        let (small, large) = suite(seed)?;
        for (number, it) in all.iter_mut().filter(|it| it.1.is_wrong) {
            it.missed_on
                .extend((!fails(*number, &small) && !fails(*number, &large)).then_some(seed));
        }
    }
    Ok(Some(all.into_iter().map(|it| it.1).collect()))
}

#[test]
#[ignore = "it is a measurement, which takes many minutes and needs Python"]
fn mutants_of_the_model_solutions() {
    use crate::solver::{LoadOptions, Target, load};
    let (bank, folder) = (crate::bank::Bank::load(None).unwrap(), tempfile::tempdir().unwrap());
    let cache = || Ok(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("target/tmp/mutants"));
    let options =
        LoadOptions { role: Default::default(), input: Default::default(), method: None, cache };
    let mut all = Vec::new();
    for entry in bank.entries().iter().filter(|it| it.twist_of.is_none()) {
        let file = folder.path().join("model.py");
        std::fs::write(
            &file,
            &entry.solutions.iter().find(|it| it.language == "python").unwrap().code,
        )
        .unwrap();
        let solver = load(entry.problem, &Target::File(file), &options, &mut Default::default());
        for it in mutants(entry, solver.unwrap().unwrap().as_ref(), 1..=20, 20).unwrap().unwrap() {
            if !it.is_wrong || !it.missed_on.is_empty() {
                println!(
                    "{} line {}, missed on {:?}: {}",
                    entry.id, it.line, it.missed_on, it.code
                );
            }
            all.push(it);
        }
    }
    let wrong = all.iter().filter(|it| it.is_wrong).count();
    let misses = all.iter().flat_map(|it| &it.missed_on).counts();
    println!("{wrong} of {} are wrong; misses by seed: {misses:?}", all.len());
    assert!(misses.values().all(|missed| 200 * missed <= wrong));
}
