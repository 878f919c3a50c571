//! Understanding a line as the answer that is awaited: a choice, costs, a result or an explanation.

use itertools::Itertools;

use super::grids;
use super::line::{Reading, TypedLine};
use crate::grid::{Answer, Matrix};
use crate::practice::candidate::{
    About, Command, Given, Guess, Intent, IntentKind, Practice, Prompt, Puzzle,
};
use crate::practice::listening::{Act, Phrase, Pick, is_on_topic, numbers, picked};
use crate::practice::round::{NotUnderstood, Round, typed};
use crate::search::Entry;

/// One that has no words round it.
pub fn bare(round: &Practice, text: &str) -> Option<Reading> {
    let is_wordless = text
        .split(|it: char| !it.is_alphabetic())
        .all(|it| it.is_empty() || it.eq_ignore_ascii_case("inf"));
    let choice = |count| typed::choice(text, count).map(Given::Choice);
    let given = match round.awaited() {
        _ if round.prompt() == Prompt::Overtime && !text.contains(' ') => return None,
        Prompt::Choice(question) => choice(round.entry.questions[question].choices.len())?,
        Prompt::Puzzle => choice(round.puzzle.as_ref()?.choices())?,
        Prompt::Mark(_) => Given::Mark(typed::mark(text)?),
        Prompt::Points(_) => points(round, text)?,
        Prompt::Row(_) if is_wordless && typed::is_costs(text) => {
            return Some(costs(round, text).map(Intent::Answer));
        }
        Prompt::Clarification => {
            let place = typed::choice(text, round.current_problem().clarifications.len())?;
            return Some(Ok(Intent::Question { text: text.into(), about: About::Listed(place) }));
        }
        _ => return None,
    };
    Some(Ok(given.into()))
}

pub fn points(round: &Practice, text: &str) -> Option<Given> {
    let question = round.open_answer()?;
    typed::ticks(text, round.entry.questions[question].points.len()).map(Given::Points)
}

/// One inside a sentence, which leaves no doubt.
pub fn sure(line: &TypedLine) -> Option<Reading> {
    let (round, talk, text) = (line.round, &line.talk, line.text);
    // "Is it 3?" is an answer, and "can I move in 4 directions?" is not.
    let is_hedged =
        talk.words() <= 4 || talk.has(Phrase::Concluding) && line.subject().answerable().is_none();
    let is_wish = || {
        use Act::*;
        !matches!(line.wish(), None | Some(Unsure | Check | Ready | Keep))
    };
    let is_other = || talk.asks() && !is_hedged || is_wish();
    let is_unsure = || line.wish() == Some(Act::Unsure);
    let is_musing =
        || talk.has(Phrase::Pondering) && !talk.has(Phrase::Concluding) && talk.words() > 5;
    let given = match line.prompt {
        Prompt::Choice(_) | Prompt::Puzzle => match choice(line)? {
            Pick::Sure(index)
                if !(talk.has(Phrase::Switch)
                    || is_wish()
                    || text.ends_with('?') && is_other()) =>
            {
                Given::Choice(index)
            }
            _ => return None,
        },
        Prompt::Mark(_) => Given::Mark(typed::mark(&numbers(text).iter().join(" "))?),
        Prompt::Row(_) if !is_other() => return row(line),
        Prompt::HandAnswer if !is_other() && !is_musing() && !is_of_the_plan(line) => {
            Given::HandAnswer(
                grids::answer_in(round.entry, &round.state.agenda.grid, text)
                    .filter(|_| !is_unsure() || talk.words() > 3)?,
            )
        }
        Prompt::Expectation if !is_other() && !is_musing() && !is_unsure() => Given::Expectation(
            grids::answer_in(line.problem(), round.state.testing.waiting.as_ref()?, text)?,
        ),
        _ => return None,
    };
    Some(Ok(given.into()))
}

/// Whether a line is about the plan or its cost, so that its numbers are no answer.
fn is_of_the_plan(line: &TypedLine) -> bool {
    let changes = line.acts()[0].0 == Act::Change
        || line.talk.has(Phrase::Intention) && !line.talk.has(Phrase::Concluding);
    let is_words = line.text.split(|it: char| !it.is_alphabetic()).any(|word| word.len() > 2);
    line.cost().is_marked
        || is_words
            && line.plan().wording.is_named
            && (changes || matches!(line.prompt, Prompt::Row(_)))
}

/// What a statement comes to where an answer is awaited, and it is not plainly one.
pub fn meaning(line: &TypedLine, act: Act) -> Option<Reading> {
    let (round, text) = (line.round, line.text);
    let is_an_attempt = matches!(act, Act::Explanation | Act::Plan | Act::Cost | Act::Holding);
    let missed = is_an_attempt.then_some(Err(NotUnderstood::Unknown));
    match line.prompt {
        Prompt::FreeAnswer(place) | Prompt::Points(place) => Some(explanation(line, place)),
        Prompt::Choice(_) | Prompt::Puzzle => match choice(line) {
            Some(Pick::Sure(index) | Pick::Perhaps(index)) => {
                Some(Ok(Intent::Perhaps(Guess::Choice(index))))
            }
            None => missed,
        },
        Prompt::Row(_) if typed::is_costs(text) => Some(costs(round, text).map(Intent::Answer)),
        Prompt::HandAnswer | Prompt::Expectation if typed::is_costs(text) => {
            typed::answer(line.problem(), text).err().map(Err)
        }
        Prompt::Code | Prompt::Grid | Prompt::FollowUp if act == Act::Case => {
            Some(Ok(Given::Case.into()))
        }
        Prompt::Complexity => missed.filter(|_| act == Act::Cost),
        Prompt::Expectation | Prompt::Mark(_) => missed,
        _ => missed.filter(|_| line.wants_a_plan()),
    }
}

fn explanation(line: &TypedLine, place: usize) -> Reading {
    let (question, turns) = (&line.round.entry.questions[place], &line.round.state.turns);
    let is_relevant =
        question.points.is_empty() || is_on_topic(question, line.text) || line.talk.words() > 9;
    // Whatever is said a second time is their answer, however far from the question.
    let is_second = line.prompt == Prompt::Points(place)
        || turns.last().is_some_and(|it| it.heard == IntentKind::Unclear);
    match is_relevant || is_second {
        true => Ok(Given::Words(line.text.into()).into()),
        false => Err(NotUnderstood::Unknown),
    }
}

fn choice(line: &TypedLine) -> Option<Pick> {
    let choices = match (line.prompt, &line.round.puzzle) {
        (Prompt::Choice(place), _) => {
            let question = &line.round.entry.questions[place];
            return picked(&question.choices, &question.wordings, line.text);
        }
        (_, Some(Puzzle::NextCell { waiting, .. })) => {
            let text = line.text.replace(' ', "");
            let is_named =
                |Entry { cell, .. }: &Entry| text.contains(&format!("{},{}", cell.row, cell.col));
            if let Ok(index) = waiting.iter().positions(is_named).exactly_one() {
                return Some(Pick::Sure(index));
            }
            vec![String::new(); waiting.len()]
        }
        (_, puzzle) => vec![String::new(); puzzle.as_ref()?.choices()],
    };
    picked(&choices, &[], line.text)
}

/// Costs inside a sentence, or a wish to take some back.
fn row(line: &TypedLine) -> Option<Reading> {
    let (round, talk, text) = (line.round, &line.talk, line.text);
    let (size, said) = (round.state.agenda.grid.size(), numbers(text));
    let ending = text.rsplit(" so ").next().unwrap_or(text);
    let is_level =
        ["all ", "every"].iter().any(|it| ending.contains(it)) && ending.split(' ').count() < 9;
    let level = said
        .iter()
        .exactly_one()
        .ok()
        .copied()
        .or(text.contains("zero").then_some(0))
        .or(text.contains("0s").then_some(0));
    let is_cost = |it: &&str| *it == "-" || it.parse::<i64>().is_ok();
    let words = text.trim_end_matches(['.', '?']).split([' ', ',']).filter(|it| !it.is_empty());
    let last = words.rev().take_while(is_cost).collect_vec();
    if last.contains(&"-") && last.len() == size.cols {
        return Some(costs(round, &last.iter().rev().join(" ")).map(Intent::Answer));
    }
    let bracketed = text.find('[').zip(text.rfind(']')).and_then(|(from, to)| text.get(from..to));
    let is_costs = !text.contains('(')
        && bracketed.is_none_or(|it| numbers(it) == said)
        && (text.contains("row") || talk.has(Phrase::Concluding) || talk.words() <= said.len() + 4);
    let rows = match (said.len(), level.filter(|_| is_level)) {
        _ if is_of_the_plan(line) => return None,
        (count, _) if is_costs && (count == size.cols || count == size.area()) => {
            said.chunks(size.cols).map(|row| row.iter().join(" ")).join(" / ")
        }
        (0 | 1, Some(cost)) => vec![cost; size.cols].iter().join(" "),
        (1, _) if text.contains("answer") => {
            return Some(Ok(Given::HandAnswer(Answer::Int(said[0])).into()));
        }
        _ if talk.has(Phrase::Restart) => return Some(Ok(Command::Restart.into())),
        _ => return talk.has(Phrase::Undo).then(|| Ok(Command::Undo.into())),
    };
    Some(costs(round, &rows).map(Intent::Answer))
}

/// One row of the hand trace, all of it, or its answer alone.
fn costs(round: &Practice, line: &str) -> Result<Given, NotUnderstood> {
    let cols = round.state.agenda.grid.size().cols;
    if let Ok(answer) = line.parse()
        && cols > 1
        && round.state.hand.rows.is_empty()
    {
        return Ok(Given::HandAnswer(Answer::Int(answer)));
    }
    let matrix = matrix(round, line)?;
    let (first, later) = matrix.values().split_at(cols);
    let has_rows = line.contains(['/', '\n']) || line.replace(' ', "").contains("[[");
    let is_whole = has_rows || later.iter().any(Option::is_some);
    Ok(if is_whole { Given::Matrix(matrix) } else { Given::Row(first.to_vec()) })
}

pub fn matrix(round: &Practice, text: &str) -> Result<Matrix, NotUnderstood> {
    typed::costs(round.entry, text, "your costs", round.state.agenda.grid.size())
}
