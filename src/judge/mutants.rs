//! Measuring the suite by the slips that it catches in right code.

use itertools::Itertools;

use super::record::{Control, Logs, Workbench};
use super::repair::{Edit, SMALL_CELLS, slips, weave_edits};
use super::suite::{RANDOM_CASES, Suite, probe_pool, random_grids};
use crate::bank::BankEntry;
use crate::grid::{Answer, Grid};
use crate::solver::Solver;

/// Probes for each cell. A mutant that needs more is taken to have hung.
const FUEL: usize = 5_000;

/// Right code with one slip in it.
pub struct Mutant {
    pub line: usize,
    /// That line, with the slip.
    pub code: String,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Caught,
    /// It passes every small case, and may be as right as the original.
    Survived,
    /// It passes every case, and a longer run shows that it is wrong.
    Missed,
}

/// Up to `most` of them. Each survivor meets the grids of `longer` other seeds as well. `None` where
/// the code cannot be edited.
pub fn mutants(
    entry: &BankEntry,
    right: &dyn Solver,
    seed: u64,
    most: usize,
    longer: u64,
) -> anyhow::Result<Option<Vec<Mutant>>> {
    let (problem, Some(source)) = (entry.problem, right.source()) else { return Ok(None) };
    let (workbench, code) = (Workbench::new(source, problem.returns()), source.launch.code());
    let edits = slips(problem, &code, most);
    let Some((woven, kept)) = weave_edits(&workbench, &code, &edits) else { return Ok(None) };
    let answered = |grid: Grid| problem.expected(&grid).map(|answer| (grid, answer));
    let chosen: Vec<_> =
        Suite::whole().cases(entry, seed).map_ok(|it| (it.grid, it.expected)).try_collect()?;
    let (mut small, large): (Vec<_>, Vec<_>) =
        chosen.into_iter().partition(|it| it.0.size().area() <= SMALL_CELLS);
    let random = if longer == 0 { RANDOM_CASES / 10 } else { RANDOM_CASES };
    small.extend(
        random_grids(problem, seed).take(random).map(answered).collect::<Result<Vec<_>, _>>()?,
    );
    let others = (1..=longer).flat_map(|later| probe_pool(problem, seed + later));
    let mut others: Vec<_> = others.map(answered).try_collect()?;
    let passes = |edit: usize, cases: &[(Grid, Answer)]| {
        cases.iter().all(|(grid, answer)| {
            let fuel = (FUEL * (grid.size().area() + 4)).min(1 << 30);
            let outcome =
                workbench.run(woven.as_ref(), grid, Control { edit, fuel, logs: Logs::Nothing });
            outcome.is_some_and(|it| it.answer() == Some(answer))
        })
    };
    // Backtracking may rightly run out of fuel on a few grids, which then tell nothing of a mutant.
    let all = small.len();
    for cases in [&mut small, &mut others] {
        cases.retain(|it| passes(0, std::slice::from_ref(it)));
    }
    let mutant = |(number, Edit { changes, .. }): (usize, &Edit)| {
        let fate = match passes(number, &small) {
            true if passes(number, &others) => Fate::Survived,
            true if passes(number, &large) => Fate::Missed,
            _ => Fate::Caught,
        };
        let line = code.line_of(&changes[0]);
        Some(Mutant {
            line,
            code: code.changed(changes)?.lines().nth(line - 1)?.trim().into(),
            fate,
        })
    };
    let built = (1..).zip(&edits).filter(|(number, _)| kept[number - 1]);
    Ok((2 * small.len() > all).then(|| built.filter_map(mutant).collect()))
}

#[test]
#[ignore = "it is a measurement, which takes a few minutes and needs Python"]
fn mutants_of_the_model_solutions() {
    use crate::solver::{LoadOptions, Target, load};
    let (bank, folder) = (crate::bank::Bank::load(None).unwrap(), tempfile::tempdir().unwrap());
    let cache = || Ok(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("target/tmp/mutants"));
    let options =
        LoadOptions { role: Default::default(), input: Default::default(), method: None, cache };
    let mut fates = Vec::new();
    for entry in bank.entries().iter().filter(|it| it.twist_of.is_none()) {
        let file = folder.path().join("model.py");
        std::fs::write(
            &file,
            &entry.solutions.iter().find(|it| it.language == "python").unwrap().code,
        )
        .unwrap();
        let solver = load(entry.problem, &Target::File(file), &options, &mut Default::default());
        for it in mutants(entry, solver.unwrap().unwrap().as_ref(), 1, 20, 3).unwrap().unwrap() {
            println!("{} {:?} line {}: {}", entry.id, it.fate, it.line, it.code);
            fates.push(it.fate);
        }
    }
    let [caught, missed] =
        [Fate::Caught, Fate::Missed].map(|fate| fates.iter().filter(|it| **it == fate).count());
    println!("{caught} caught and {missed} missed, of {}", fates.len());
    assert!(200 * missed <= caught);
}
