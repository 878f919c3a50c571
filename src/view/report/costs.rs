//! The failing grid, with whatever cost tables there are to show.

use crate::grid::Cell;
use crate::judge::{Costs, Fault, Repetition, TableDoubt, Witness};
use crate::problems::Problem;
use crate::solver::TableSource;
use crate::view::answer::Mismatch;
use crate::view::diff::{self, Owner};
use crate::view::panels::{Panel, in_full};
use crate::view::tile::Tile;
use crate::view::{Page, Tone, only_if};

pub fn page(problem: &dyn Problem, witness: &Witness, costs: &Costs) -> Page {
    let (mut page, grid) = (Page::default(), &witness.grid);
    if let Some(repetition) = &costs.repetition {
        return repeated(problem, witness, repetition);
    }
    let alone = || in_full(&[Panel::solved(problem, grid)], grid.size(), Cell::TOP_LEFT);
    match (problem.paths().zip(costs.truth.as_ref()), &costs.compared) {
        (Some((problem, _)), Some((source, comparison))) => {
            let owner = if *source == TableSource::Model { Owner::Model } else { Owner::User };
            let provenance = match source {
                TableSource::Printed => {
                    Some("Your costs are the matrix that your program printed.")
                }
                TableSource::Captured if costs.are_from_frontier => {
                    Some("Your costs are those at which each cell first came off your frontier.")
                }
                TableSource::Captured => None,
                TableSource::Model => {
                    Some("These are the costs of the method named below, not your program's own.")
                }
            };
            page.append(diff::table(problem, grid, comparison, owner));
            provenance.into_iter().for_each(|it| _ = page.legend(it));
            page.gap().append(diff::first_wrong(problem, grid, comparison, owner));
            let at_goal = problem.goal(grid.size()).map(|goal| comparison.theirs[goal]);
            if let (Some(Some(held)), Some(answer)) = (at_goal, witness.reply.outcome.int())
                && problem.answer(grid, &comparison.theirs) != answer
                && (held != answer && owner == Owner::User && !comparison.backwards)
            {
                page.say(format!(
                    "Your table holds {held} at the goal, but you returned {answer}."
                ));
            }
        }
        (Some((problem, truth)), None) if witness.fault == Fault::WrongAnswer => {
            let shown = [Panel::solved(problem, grid), Panel::costs("true costs", truth)];
            page.append(in_full(&shown, grid.size(), grid.size().bottom_right()));
            if let Some(meaning) = problem.describe_answer() {
                page.legend(meaning);
            }
            page.gap();
        }
        _ => {
            match mismatch(problem, witness) {
                Some(mismatch) => page.append(mismatch.page(costs.own_working.as_ref())),
                None => page
                    .append(alone())
                    .item("  ", format!("The answer is {}.", witness.expected.brief())),
            };
            if witness.returns_a_new_grid() {
                let is_right = witness.reply.ignored.as_ref() == Some(&witness.expected);
                let which = if is_right { "the right answer as a new grid" } else { "a new grid" };
                page.say(format!("Your method returned {which}, but what it returns is ignored."));
            }
            page.gap();
        }
    }
    page
}

/// A small grid in the witness's place, with how often each cell was entered.
fn repeated(problem: &dyn Problem, witness: &Witness, repetition: &Repetition) -> Page {
    let Repetition { grid, times, cell, is_cut, searches, .. } = repetition;
    let counts = Panel::new("times entered", |at| match times[at] {
        0 => Tile::unreached(),
        count if at == *cell => Tile::new(count).bracketed(Tone::Bad),
        count => Tile::new(count),
    });
    let (large, small, at_least) =
        (witness.grid.size(), grid.size(), only_if(*is_cut, "at least ".into()));
    let spread =
        searches.map_or(String::new(), |all| format!(", in {all} searches that each start afresh"));
    let mut page = in_full(&[Panel::grid(problem, grid), counts], small, *cell);
    let stopped = only_if(*is_cut, " The count was stopped there.".into());
    page.gap().say(format!("It failed on a {large} grid. Even on this {small} one, it enters {cell} {at_least}{} times{spread}.{stopped}", times[*cell]));
    page
}

pub fn mismatch<'a>(problem: &'a dyn Problem, witness: &'a Witness) -> Option<Mismatch<'a>> {
    let actual = witness.reply.outcome.answer().filter(|_| witness.fault == Fault::WrongAnswer)?;
    Some(Mismatch { problem, grid: &witness.grid, expected: &witness.expected, actual })
}

pub fn doubt(doubt: &TableDoubt) -> String {
    match doubt {
        TableDoubt::Unreadable(cause) => cause.clone(),
        TableDoubt::Backwards => "Your table seems to hold the cost to the goal, not from the start, so it is not compared.".into(),
        TableDoubt::NoneFits => "None of the tables that you printed gives your answer, so none is shown as your costs.".into(),
        TableDoubt::NotHandedOver(line) => format!("To see your cost table, if any, put `{line}` before you return."),
    }
}
