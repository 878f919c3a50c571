//! Whether the suite of every seed catches every faulty sample.
//!
//! A program is caught if any case fails, in whatever order they run. So the likeliest go first,
//! and a case that every seed shares is run once.

use std::collections::HashMap;

use gridcoach::bench::Case;

use crate::corpus::{compiled, samples};

const SEEDS: u64 = 100;

pub fn measure() {
    for problem in crate::problems() {
        let other = problem.suite(SEEDS + 1);
        let shared: Vec<Case> =
            problem.suite(0).into_iter().filter(|case| other.contains(case)).collect();
        let faulty = samples(problem.id()).into_iter().filter(|sample| sample.kind != "right");
        // Each with its verdicts on shared cases, and the place at which it last failed.
        let mut programs: Vec<_> =
            faulty.map(|sample| (compiled(&sample.name), sample, HashMap::new(), 0usize)).collect();
        let mut misses = Vec::new();
        for seed in 1..=SEEDS {
            let suite = problem.suite(seed);
            let is_shared: Vec<Option<usize>> =
                suite.iter().map(|case| shared.iter().position(|known| known == case)).collect();
            for (program, sample, verdicts, last) in &mut programs {
                let mut order: Vec<usize> = (0..suite.len()).collect();
                order.sort_by_key(|&place| (is_shared[place].is_none(), place.abs_diff(*last)));
                let fails = |&place: &usize| match is_shared[place] {
                    Some(which) => *verdicts
                        .entry(which)
                        .or_insert_with(|| problem.fails(program, &suite[place])),
                    None => problem.fails(program, &suite[place]),
                };
                match order.into_iter().find(fails) {
                    Some(place) => *last = place,
                    None => misses.push(format!("{} on seed {seed}", sample.name)),
                }
            }
        }
        let unnamed = programs.iter().filter(|(_, sample, ..)| sample.kind == "unnamed").count();
        println!(
            "{}: {} faulty programs ({unnamed} with no model) on {SEEDS} seeds: {} misses {misses:?}",
            problem.id(),
            programs.len(),
            misses.len()
        );
    }
}
