//! The words for mistakes that problems share, for wherever a problem has none of its own.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Family, Mistake};
use crate::grid::{AnswerKind, ArgumentKind, Size};
use crate::problems::{MistakeId, Parameter, Problem, models};
use crate::search::Algorithm;

fn read(text: &str) -> Vec<Mistake> {
    #[derive(Deserialize)]
    struct GeneralFile {
        mistakes: Vec<Mistake>,
    }
    toml::from_str::<GeneralFile>(text).expect("the file is sound").mistakes
}

static IN_ANSWERS: LazyLock<Vec<Mistake>> =
    LazyLock::new(|| read(include_str!("../../problems/general/answers.toml")));
static IN_CODE: LazyLock<Vec<Mistake>> =
    LazyLock::new(|| read(include_str!("../../problems/general/code.toml")));
static IN_SEARCHES: LazyLock<Vec<Mistake>> =
    LazyLock::new(|| read(include_str!("../../problems/general/searches.toml")));

/// Those that a solution's answers can show on a problem.
pub fn in_answers<'a>(problem: &'static dyn Problem) -> impl Iterator<Item = &'a Mistake> {
    IN_ANSWERS.iter().filter(move |mistake| match mistake.id() {
        MistakeId::StateBetweenCalls => problem.is_judged(),
        id => {
            problem.paths().is_some() && models::of(problem).iter().any(|model| model.mistake == id)
        }
    })
}

/// Those that only its code can show.
pub fn in_code<'a>(
    problem: &'static dyn Problem,
    family: Family,
) -> impl Iterator<Item = &'a Mistake> {
    let (paths, size) = (problem.paths(), Size::new(2, 2));
    let has_choices = paths.is_some_and(|it| it.goal(size).is_some());
    let is_distance =
        family == Family::BreadthFirstDistance && problem.returns().kind != AnswerKind::Bool;
    IN_CODE.iter().chain(&*IN_SEARCHES).filter(move |mistake| match mistake.id() {
        _ if !problem.is_judged() => false,
        MistakeId::DepthFirst | MistakeId::KeepsCorrecting => paths.is_some() || is_distance,
        MistakeId::SearchPerCell => family == Family::FloodFill,
        MistakeId::NoPruning => family == Family::Backtracking,
        MistakeId::WordByWord => {
            let is_words = |it: &Parameter| it.kind() == ArgumentKind::Strings;
            family == Family::Backtracking && problem.bounds().parameters.iter().any(is_words)
        }
        MistakeId::SearchBounds | MistakeId::EveryLimit => {
            paths.is_some_and(|it| it.method_names().contains(&"binary-search"))
        }
        MistakeId::GreedyWalk => has_choices,
        MistakeId::MissingDirection => paths.is_some(),
        MistakeId::MarkedLate => {
            matches!(family, Family::FloodFill | Family::BreadthFirstDistance)
                || problem.paths().is_some_and(|it| it.algorithms()[0] == Algorithm::Queue)
        }
        MistakeId::NotInPlace => problem.returns().kind == AnswerKind::InPlace,
        // These are worded for a search, so a problem that is answered directly has them only in its own words.
        MistakeId::EveryPath | MistakeId::SingleCell if problem.direct().is_some() => false,
        MistakeId::StaleEntry => problem.paths().is_some(),
        MistakeId::SingleCell => problem.bounds().allows(Size::new(1, 1)),
        _ => true,
    })
}

/// Whether no grid can be made to show a mistake, and no trace can follow it.
pub fn has_no_model(id: MistakeId) -> bool {
    id == MistakeId::StateBetweenCalls || IN_CODE.iter().any(|mistake| mistake.id() == id)
}
