//! Understanding a line as a question about the task.

use itertools::Itertools;

use super::line::{Reading, TypedLine};
use crate::practice::candidate::{About, Guess, Intent, Prompt};
use crate::practice::listening::{Phrase, Subject, Talk, Understood, questions_in};
use crate::practice::round::{NotUnderstood, typed};

/// No more than this many questions on one line are answered.
const MOST_QUESTIONS: usize = 4;

pub fn asked(line: &TypedLine) -> Option<Reading> {
    let is_of_language = line.language().is_some() && line.subject().answerable().is_none();
    match line.prompt {
        Prompt::Over => None,
        // To ask whether a method would work is to put it forward.
        _ if (line.wants_a_plan() || line.prompt == Prompt::FollowUp)
            && (line.subject() == Understood::Sure(Subject::Method)
                || line.talk.has(Phrase::Proposing))
            && line.plan().wording.is_named =>
        {
            Some(Ok(Intent::Plan(line.plan().clone())))
        }
        _ if is_of_language => {
            Some(Ok(Intent::Question { text: line.text.into(), about: About::Language }))
        }
        _ if !line.text.contains(char::is_alphabetic) => Some(Err(NotUnderstood::Unknown)),
        _ => Some(read(line)),
    }
}

fn answered(line: &TypedLine) -> Vec<Subject> {
    let parts = questions_in(line.text).into_iter().take(MOST_QUESTIONS);
    let asks = |part: &str| part.starts_with("and ") || Talk::new(part).asks();
    let asked = parts.filter(|part| part.len() < line.text.len() && asks(part));
    asked
        .filter_map(|part| line.subject_of(part).answerable())
        .unique_by(|it| it.id(line.problem()))
        .collect()
}

/// For a line that is known to be a question.
pub fn read(line: &TypedLine) -> Reading {
    let (answered, listed) = (answered(line), line.problem().clarifications.len());
    let was_offered = |subject| line.round.offer == Some(Guess::Question(subject));
    let about = match (typed::choice(line.text, listed), line.subject()) {
        (Some(place), _) => About::Listed(place),
        _ if line.text.parse::<i64>().is_ok() => return Err(NotUnderstood::Unknown),
        (_, whole) if answered.len() > usize::from(whole.answerable().is_some()) => {
            About::Sure(answered)
        }
        (_, Understood::Sure(Subject::Example)) => About::Example {
            is_new: line.talk.has(Phrase::Another) || !line.talk.has(Phrase::Explaining),
        },
        // By now a question is seldom about the task.
        (_, Understood::Near(_)) if line.prompt == Prompt::WrapUp => {
            About::Sure(vec![Subject::Other])
        }
        (_, Understood::Near(subject)) if !was_offered(subject) => About::Perhaps(subject),
        (_, Understood::Sure(subject) | Understood::Near(subject)) => About::Sure(vec![subject]),
    };
    Ok(Intent::Question { text: line.text.into(), about })
}
