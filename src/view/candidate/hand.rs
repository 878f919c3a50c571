//! The grid to work by hand, and the second try at it.

use super::{mistake_names, planning};
use crate::grid::Cell;
use crate::judge::Check;
use crate::practice::candidate::{PlanStep, Practice};
use crate::practice::round::Round;
use crate::view::panels::{Panel, Tile, side_by_side};
use crate::view::round::task;
use crate::view::{Line, Page, Tone};

pub fn trace(practice: &Practice) -> Page {
    let (entry, state) = (practice.entry, practice.state());
    let (mut page, grid, rows) = (Page::default(), &state.agenda.grid, &state.hand.rows);
    let Some(problem) = entry.problem.paths() else { return page };
    match state.planning.latest().filter(|_| state.planning.step == PlanStep::Trying) {
        Some(plan) if rows.is_empty() => page.heading(planning::trial(plan)),
        _ => page.heading("Work this grid by hand."),
    };
    if rows.is_empty() && state.agenda.aim.is_some() {
        page.say("It is aimed at a mistake that you have made before.");
    }
    if problem.goal(grid.size()).is_some() {
        page.say("A cell's cost is what the answer would be if that cell were the goal.");
    } else if let Some(example) = practice.example.as_ref().filter(|_| rows.is_empty()) {
        page.say(format!("{} For example:", problem.describe_answer().unwrap_or_default()));
        page.append(task::solved(entry, example)).gap();
    }
    if practice.has_unreachable {
        page.say("Write - for a cell that cannot be reached.");
    }
    let typed = |cell: Cell| match rows.get(cell.row) {
        Some(row) => row[cell.col].map_or(Tile::new('-'), Tile::new),
        None => Tile::cost(None),
    };
    let panels = [Panel::grid(problem, grid), Panel::new("your costs", typed)];
    page.gap().append(side_by_side(&panels, grid.size(), Cell::new(rows.len(), 0)));
    page
}

/// Where to look and the one likeliest cause, without any true cost.
pub fn try_again(practice: &Practice, check: &Check) -> Page {
    let (entry, grid, mut page) = (practice.entry, &practice.state().agenda.grid, Page::default());
    let verdict = Line::of(Tone::Notice, "Not quite.");
    let found = check.comparison.as_ref().and_then(|it| Some((it, it.first_wrong?.0)));
    let Some((comparison, first)) = found else {
        let advice = entry.problem.paths().map_or(
            "Go over it once more, and give me your answer.",
            |_| "Work out each cell's cost, a row at a time, and see what you get.",
        );
        page.say(verdict.with(Tone::Plain, format!(" {advice}")));
        return page;
    };
    page.say(verdict.with(Tone::Plain, format!(" Look again at {first}.")));
    let theirs = |cell: Cell| match comparison.theirs[cell].map_or(Tile::unreached(), Tile::new) {
        tile if cell == first => tile.bracketed(Tone::Bad),
        tile => tile,
    };
    let panels = [Panel::grid(entry.problem, grid), Panel::new("your first try", theirs)];
    page.gap().append(side_by_side(&panels, grid.size(), first)).gap();
    // One wrong cell may be a slip of the finger, unless it is just what their plan gives.
    let planned = |id: &&_| practice.current_plan().is_some_and(|it| it.makes(entry, **id));
    let likeliest = check.mistakes.first().filter(|_| comparison.wrong.len() > 1);
    let named = check.mistakes.iter().find(planned).or(likeliest).filter(|_| check.is_complete());
    let is_low = comparison.theirs[first]
        .is_some_and(|it| comparison.truth[first].is_none_or(|truth| it < truth));
    let cause = match (check.skipped_row, named.and_then(|&id| entry.mistake(id))) {
        (Some(row), _) => format!("you left out row r{row}."),
        (None, Some(mistake)) => {
            format!("{}. {}", mistake_names(entry, [mistake.id()], ""), mistake.question)
        }
        _ if is_low => "a step was priced too low. No path gets there for so little.".into(),
        _ => "a cheaper way in was missed. Try it from each of its neighbours.".into(),
    };
    page.labelled("Likeliest cause:", &cause).gap().say("Have another try, from the top row.");
    page
}
