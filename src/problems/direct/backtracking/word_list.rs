//! 212, Word Search II: which words of a list some path spells.

use itertools::Itertools;

use super::walker::{AtWord, Walker};
use super::{MODEL_STEPS, MODEL_WORDS, in_every_order, model, spelling, words};
use crate::grid::{Answer, AnswerKind, Argument, Grid, Sampler, Size};
use crate::problems::MistakeId::*;
use crate::problems::direct::{Direct, Working};
use crate::problems::models::{Claim, Model};
use crate::problems::{Bounds, Domain, Parameter, Shape, Task, Words};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
const MOST_WORDS: usize = 30_000;

pub fn problem() -> Direct {
    let bounds = Bounds::of_characters(1..=12, LETTERS).with_parameters([parameter()]);
    let task = Task::new("212", "findWords", "board", bounds).returning(AnswerKind::Strings);
    let answer = |grid: &Grid| found(grid).into_iter().cloned().collect();
    Direct { models, largest, vary, ..super::family(task.in_any_order(), answer, working) }
}

fn parameter() -> Parameter {
    let each = Words { length: 1..=10, characters: LETTERS };
    Parameter { name: "words", domain: Domain::Strings(each, 1..=MOST_WORDS) }
}

fn found(grid: &Grid) -> Vec<&String> {
    // The trie suits many words. It is slow on a large board of one letter, which suits `find`.
    let steps = 4_000_000 + 20 * grid.size().area();
    match Walker::default().run(grid, words(grid), steps) {
        Some(paths) => words(grid).iter().zip(paths).filter(|it| it.1 > 0).map(|it| it.0).collect(),
        None => words(grid).iter().filter(|word| spelling::find(grid, word).is_some()).collect(),
    }
}

fn working(grid: &Grid) -> Working {
    let (found, all) = (found(grid), words(grid));
    let shown = found.iter().copied().max_by_key(|word| word.len()).unwrap_or(&all[0]);
    let working = spelling::working(grid, shown);
    let tally = match (found.len(), all.len()) {
        (_, 1) => return working,
        (0, _) => "None of the words is on the board".into(),
        (1, all) => format!("Of the {all} words, 1 is on the board"),
        (some, all) => format!("Of the {all} words, {some} are on the board"),
    };
    Working { reason: format!("{tally}. {}", working.reason), ..working }
}

fn vary(grid: &mut Grid, shape: Shape, sampler: &mut Sampler) {
    if shape != Shape::Constant
        && sampler.chance(20)
        && let Some(fork) = super::plant_square(grid, sampler)
    {
        let all = words(grid).iter().cloned().chain([fork]);
        grid.parameters[0].1 = Argument::Strings(all.collect());
    }
    super::make_light(grid);
}

fn largest(sampler: &mut Sampler) -> Vec<Grid> {
    let size = Size::new(12, 12);
    let board = |letter: &mut dyn FnMut(usize) -> u8| Grid {
        is_characters: true,
        ..Grid::from_fn(size, |cell| letter(cell.row * size.cols + cell.col).into())
    };
    let asking = |board: Grid, words: Vec<String>| {
        let words = words.into_iter().unique().take(MOST_WORDS).collect();
        Grid { parameters: vec![("words".into(), Argument::Strings(words))], ..board }
    };
    let (table, word) = super::coil(false);
    let coiled = asking(Grid { is_characters: true, ..table.into() }, vec![word]);
    let (letters, mut grids) = (LETTERS.as_bytes(), vec![coiled]);
    for (kinds, draws) in [(26, 1_500), (4, 300)] {
        let (board, list) = (board(&mut |_| sampler.pick(&letters[..kinds])), parameter());
        let words =
            (0..draws).flat_map(|_| list.draw(&board, sampler).strings().to_vec()).collect();
        grids.push(asking(board, words));
    }
    // Every word begins with a run that tens of thousands of paths spell. A trie walks those paths
    // once, and a search for each word walks them all again. Every letter is on the board, so
    // counting letters rules few words out.
    let mostly_a = board(&mut |place| letters[(place + letters.len()).saturating_sub(size.area())]);
    let endings = std::iter::repeat_n(LETTERS.chars(), 4).multi_cartesian_product();
    let endings = endings.filter(|ending| ending[0] != 'a');
    let padded = |ending: Vec<char>| format!("{:a>10}", String::from_iter(ending));
    grids.push(asking(mostly_a, endings.take(MOST_WORDS).map(padded).collect()));
    grids
}

/// Each word that has a path, at most `most` times.
fn listed(grid: &Grid, paths: Vec<usize>, most: usize) -> Answer {
    let copies = |(word, paths): (&String, usize)| vec![word.clone(); paths.min(most)];
    words(grid).iter().zip(paths).flat_map(copies).collect()
}

fn predict(walker: &Walker, grid: &Grid) -> Option<Answer> {
    Some(listed(grid, walker.run(grid, words(grid), MODEL_STEPS)?, 1))
}

fn once_for_each_path(walker: &Walker, grid: &Grid) -> Option<Answer> {
    Some(listed(grid, walker.run(grid, words(grid), MODEL_STEPS)?, usize::MAX))
}

/// A search for each word in turn, among the marks that the earlier ones left.
fn on_one_board(walker: &Walker, grid: &Grid) -> Option<Answer> {
    let mut marked = grid.map(|_| false);
    let search = |word| Some(walker.run_with_marks(grid, word, MODEL_STEPS, &mut marked)?[0]);
    Some(listed(grid, words(grid).chunks(1).map(search).collect::<Option<_>>()?, 1))
}

fn models() -> Vec<Model> {
    let at_word = |at_word| Walker { at_word, ..Walker::default() };
    let mut models = vec![
        model(RepeatsWord, Walker::default(), once_for_each_path),
        model(StopsAtWord, at_word(AtWord::TurnsBack), predict),
    ];
    models.extend(in_every_order(StopsAtWord, at_word(AtWord::TurnsBackTheFirstTime), predict));
    for at in [AtWord::Stops, AtWord::StopsAfterMarking] {
        models.extend(in_every_order(LeftoverMarks, at_word(at), on_one_board));
    }
    models.extend(super::shared_models(predict));
    models.push(Model::new(BreadthFirst, |grid, _| {
        let spelt = words(grid).iter().filter(|word| super::spreads(grid, word));
        match words(grid).len() {
            ..=MODEL_WORDS => Claim::Answer(spelt.cloned().collect()).into(),
            _ => Claim::Unknown.into(),
        }
    }));
    models
}
