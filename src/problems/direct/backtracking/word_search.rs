//! 79, Word Search: whether some path spells the word.

use super::walker::{AtWord, Memo, Walker};
use super::{MODEL_STEPS, change_words, in_every_order, model, spelling, words};
use crate::grid::{
    Answer, AnswerKind, Argument, Cell, Grid, RouteShape, Sampler, Size, Table, character,
};
use crate::problems::MistakeId::*;
use crate::problems::direct::Direct;
use crate::problems::models::Model;
use crate::problems::{Bounds, Domain, Parameter, Shape, Task, Words};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const LONGEST: usize = 15;

pub fn problem() -> Direct {
    let domain = Domain::String(Words { length: 1..=LONGEST, characters: LETTERS });
    let bounds =
        Bounds::of_characters(1..=6, LETTERS).with_parameters([Parameter { name: "word", domain }]);
    let task = Task::new("79", "exist", "board", bounds).returning(AnswerKind::Bool);
    let answer = |grid: &Grid| spelling::find(grid, word(grid)).is_some().into();
    let working = |grid: &Grid| spelling::working(grid, word(grid));
    Direct { models, largest, vary, ..super::family(task, answer, working) }
}

fn word(grid: &Grid) -> &str {
    grid.argument(0).string()
}

fn vary(grid: &mut Grid, shape: Shape, sampler: &mut Sampler) {
    if shape != Shape::Constant
        && sampler.chance(20)
        && let Some(fork) = super::plant_square(grid, sampler)
    {
        change_words(grid, |word| word.clone_from(&fork));
    } else if sampler.chance(45) {
        // One letter too many, which is on the board, or would be in the other case.
        let letter = sampler.pick(grid.values());
        let letter = if sampler.chance(35) { other_case(letter) } else { letter };
        change_words(grid, |word| word.push(character(letter)));
    }
    if sampler.chance(15) {
        // Two letters become the two cases of one.
        let (old, new) = (grid.highest(), other_case(grid.lowest()));
        *grid = grid.with_values(|&letter| if letter == old { new } else { letter });
        change_words(grid, |word| {
            *word = word.replace(character(old), &character(new).to_string())
        });
    }
    super::make_light(grid);
}

fn other_case(letter: i64) -> i64 {
    letter ^ i64::from(b'a' - b'A')
}

/// The longest word, there and nearly there, a board on which nearly every path begins well, and words
/// that fill their board.
fn largest(sampler: &mut Sampler) -> Vec<Grid> {
    let size = Size::new(6, 6);
    let asking = |table: &Table<i64>, word: String| {
        let parameters = vec![("word".into(), Argument::String(word))];
        Grid { table: table.clone(), parameters, is_characters: true }
    };
    let mixed = Table::from_fn(size, |_| sampler.pick(b"ABab").into());
    let spiral = RouteShape::Spiral.route(size, 1, sampler);
    let long = String::from_iter(spiral.iter().take(LONGEST).map(|&cell| character(mixed[cell])));
    let nearly = format!("{}z", &long[..long.len() - 1]);
    let mut plain = Table::filled(size, b'A'.into());
    (plain[Cell::new(5, 0)], plain[Cell::new(5, 5)]) = (b'B'.into(), b'C'.into());
    let on_plain = ["AAAAAAAAAC", "AAAAAAAAABC"].map(|word| asking(&plain, word.into()));
    let coils = [false, true].map(super::coil).map(|(table, word)| asking(&table, word));
    let on_mixed = [long, nearly].map(|word| asking(&mixed, word));
    on_mixed.into_iter().chain(on_plain).chain(coils).collect()
}

fn predict(walker: &Walker, grid: &Grid) -> Option<Answer> {
    let walker = Walker { at_word: AtWord::Stops, ..walker.clone() };
    Some((walker.run(grid, words(grid), MODEL_STEPS)?[0] > 0).into())
}

fn models() -> Vec<Model> {
    let mut models = super::shared_models(predict);
    models.push(model(
        SingleSource,
        Walker { tries_one_start: true, ..Walker::default() },
        predict,
    ));
    let hasty = Walker { tries_one_branch: true, ..Walker::default() };
    models.extend(in_every_order(FirstBranch, hasty, predict));
    for memo in [Memo::EveryCall, Memo::DeadEnds] {
        models.extend(in_every_order(DfsMemo, Walker { memo, ..Walker::default() }, predict));
    }
    models
        .push(Model::answering(BreadthFirst, |grid| Some(super::spreads(grid, word(grid)).into())));
    models
}
