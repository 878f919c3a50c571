//! Traces, held to the search's own replay, to the solvers and to the bank.

use super::*;
use crate::bank::Bank;
use crate::grid::{Sampler, Size};
use crate::problems::{Shape, models};
use crate::search::replay::Replayer;
use crate::search::search;

/// A few random grids for every problem.
fn samples(bank: &Bank, each: u64) -> impl Iterator<Item = (&crate::bank::BankEntry, Grid)> {
    bank.entries().iter().flat_map(move |entry| {
        (0..each).map(move |seed| {
            let mut sampler = Sampler::new(seed, 0);
            let size =
                entry.problem.bounds().fit(Size::new(sampler.count(1..=5), sampler.count(1..=5)));
            (entry, sampler.pick(&Shape::MIX).generate(entry.problem, size, &mut sampler))
        })
    })
}

fn assert_replays(run: &Run, recorder: &Replayer, size: Size) {
    assert_eq!(recorder.snapshots(size).count(), run.len() + 1);
    for (step, snapshot) in recorder.snapshots(size).enumerate() {
        assert_eq!(run.step(step).popped, snapshot.popped);
        assert_eq!(run.matrix(size, step), snapshot.matrix);
        assert_eq!(snapshot.frontier, run.frontier(step).collect::<Vec<_>>());
    }
}

#[test]
fn any_step_looked_up_is_the_step_replayed() {
    let bank = Bank::originals();
    for (entry, grid) in samples(&bank, 20) {
        let problem = entry.problem.paths().unwrap();
        for &algorithm in problem.algorithms() {
            let solve = |tracer: &mut dyn crate::search::Tracer| {
                search(&grid, problem, algorithm, problem.directions(), tracer)
            };
            let mut recorder = Replayer::default();
            solve(&mut recorder);
            assert_replays(&Run::record(solve).0, &recorder, grid.size());
        }
        for model in models::representatives(problem, 1) {
            let mut recorder = Replayer::default();
            model.trace(&grid, &mut recorder);
            assert_replays(
                &Run::record(|tracer| model.trace(&grid, tracer)).0,
                &recorder,
                grid.size(),
            );
        }
    }
}

#[test]
fn every_method_ends_on_the_naive_answer() {
    let bank = Bank::originals();
    for (entry, grid) in samples(&bank, 30) {
        let problem = entry.problem.paths().unwrap();
        let (answer, costs) = problem.naive(&grid.rows().map(<[i64]>::to_vec).collect::<Vec<_>>());
        assert_eq!(Method::all(problem).len(), problem.method_names().len());
        for method in Method::all(problem) {
            let trace = Trace::new(
                entry,
                &grid,
                TraceRequest { method: Some(method), ..TraceRequest::default() },
            )
            .unwrap();
            assert_eq!(trace.answer, answer);
            match &trace.right {
                RightSteps::Search(_) => {
                    assert_eq!(Some(trace.matrix(trace.len())), Table::from_rows(costs.clone()))
                }
                RightSteps::Guesses(guesses) => {
                    assert!(guesses.last().is_none_or(|last| last.narrowed() == (answer, answer)))
                }
                RightSteps::Unions(unions) => assert!(
                    unions.links.last().is_none_or(|last| last.joined && last.cost == answer)
                ),
            }
        }
    }
}

#[test]
fn every_mistake_is_shown_going_wrong_on_its_witness() {
    for entry in Bank::originals().entries() {
        for (mistake, witness) in entry.mistakes().filter_map(|it| Some((it, it.witness.as_ref()?)))
        {
            let trace = Trace::new(
                entry,
                witness.grid.get_ref(),
                TraceRequest { mistake: Some(mistake), ..TraceRequest::default() },
            )
            .unwrap();
            let faulty = trace.faulty.unwrap();
            assert!(
                faulty.is_wrong && faulty.answer() != Some(trace.answer),
                "{} {}",
                entry.id,
                mistake.name
            );
        }
    }
}

#[test]
fn a_search_that_leaves_a_wrong_cost_parts_from_the_right_one_and_agrees_until_then() {
    let bank = Bank::originals();
    let mut parted = 0;
    for (entry, grid) in samples(&bank, 8) {
        for mistake in entry.mistakes() {
            let trace = Trace::new(
                entry,
                &grid,
                TraceRequest { mistake: Some(mistake), ..TraceRequest::default() },
            )
            .unwrap();
            let (Some(faulty), RightSteps::Search(right)) = (trace.leading(), &trace.right) else {
                continue;
            };
            let is_off = faulty.comparison.as_ref().is_some_and(|end| !end.wrong.is_empty());
            assert!(
                faulty.divergence.is_some() || !(is_off && faulty.is_wrong),
                "{} {}",
                mistake.name,
                grid.literal()
            );
            for step in (0..trace.stop()).filter(|_| faulty.in_step && faulty.divergence.is_some())
            {
                assert_eq!(faulty.run.step(step).popped, right.step(step).popped);
                parted += 1;
            }
        }
    }
    assert!(parted > 50);
}

#[test]
fn a_very_long_search_is_counted_whole_and_kept_in_part() {
    let bank = Bank::originals();
    let grid = Grid::filled(Size::new(500, 500), 1);
    let trace = Trace::new(bank.find("1631").unwrap(), &grid, TraceRequest::default()).unwrap();
    let RightSteps::Search(run) = &trace.right else { panic!("the best method is a search") };
    assert_eq!((run.tally.pops, run.len(), run.is_cut()), (250_000, 200_000, true));
}
