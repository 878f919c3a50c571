//! A wrong grid beside the true one.

use super::Mismatch;
use crate::grid::{Answer, AnswerKind, Cell, Grid};
use crate::problems::direct::{Style, Working};
use crate::view::panels::{Panel, Tile, in_full};
use crate::view::{Page, Tone, capitalised, count, series, working};

/// The two answers, if they are grids of one size, and the cells at which they differ.
fn compared(mismatch: &Mismatch) -> Option<(Grid, Grid, Vec<Cell>)> {
    let (theirs, truth) = (mismatch.actual.grid()?, mismatch.expected.grid()?);
    let wrong = (theirs.size() == truth.size())
        .then(|| Vec::from_iter(truth.cells().filter(|&cell| theirs[cell] != truth[cell])))?;
    Some((theirs, truth, wrong))
}

fn shape(answer: &Answer) -> String {
    let lengths = answer.items().iter().map(|row| row.items().len());
    match answer.grid() {
        Some(grid) => format!("a {} grid", grid.size()),
        None if answer.items().is_empty() => "no rows".into(),
        None if answer.items().len() > 4 => "rows of unequal length".into(),
        None => format!("rows of length {}", series(lengths, "and")),
    }
}

fn is_unchanged(Mismatch { problem, grid, actual, .. }: &Mismatch) -> bool {
    problem.returns().kind == AnswerKind::InPlace && **actual == Answer::from(*grid)
}

pub fn summary(mismatch: &Mismatch) -> String {
    match compared(mismatch) {
        _ if is_unchanged(mismatch) => "the grid was left as it was".into(),
        Some((.., wrong)) => count(wrong.len(), "wrong cell"),
        None => format!("expected {}, got {}", shape(mismatch.expected), shape(mismatch.actual)),
    }
}

/// Whether a working has anything in it that the answer does not.
pub fn adds_to(working: &Working, answer: &Grid) -> bool {
    let repeats = |cell| working.table[cell].is_none_or(|held| held == answer[cell]);
    working.table.size() != answer.size()
        || !(matches!(working.style, Style::Values | Style::Cells) && answer.cells().all(repeats))
}

pub fn page(mismatch: &Mismatch, whose: &str) -> Page {
    let &Mismatch { problem, grid, expected, actual } = mismatch;
    let found = compared(mismatch);
    let Some((theirs, truth, wrong)) = found.as_ref().filter(|(.., wrong)| !wrong.is_empty())
    else {
        let mut page = in_full(&[Panel::grid(problem, grid)], grid.size(), Cell::TOP_LEFT);
        page.gap()
            .labelled(&format!("{} answer:", capitalised(whose)), &actual.brief())
            .labelled("True answer:", &expected.brief());
        return page;
    };
    let (first, working) = (wrong[0], problem.working(grid));
    let marked = |cell: Cell| match Tile::value(problem, theirs, cell) {
        tile if cell == first => tile.bracketed(Tone::Bad),
        tile if wrong.binary_search(&cell).is_ok() => tile.flagged('*', Tone::Bad),
        tile => tile,
    };
    let unmarked = working.iter().map(|it| Working { deciding: Vec::new(), ..it.clone() });
    let table = unmarked.into_iter().find(|it| adds_to(it, truth));
    let mut given = vec![Panel::grid(problem, grid)];
    given.extend(table.iter().map(|table| working::panel(grid, table)));
    let answers = [
        Panel::new(&format!("{whose} answer"), marked),
        Panel::new("true answer", |cell| Tile::value(problem, truth, cell)),
    ];
    let mut page = Page::default();
    if truth.size() == grid.size() {
        given.extend(answers);
        page.append(in_full(&given, grid.size(), first));
    } else {
        page.append(in_full(&given, grid.size(), Cell::TOP_LEFT)).gap();
        page.append(in_full(&answers, truth.size(), first));
    }
    let others = format!("   * {}", count(wrong.len() - 1, "more wrong cell"));
    page.legend(format!("[ ] first wrong cell{}", if wrong.len() > 1 { &others } else { "" }));
    let [held, right] = [theirs, truth].map(|it| Tile::value(problem, it, first).text);
    let mut text = format!("{whose} answer has {held}, but it should be {right}.");
    working.iter().for_each(|working| text += &format!(" {}", working.reason));
    page.gap().labelled(&format!("First wrong cell {first}:"), &text);
    if is_unchanged(mismatch) {
        page.say("The answer is read from the grid that you are given, and no cell of it changed.");
    }
    page
}
