//! Understanding a candidate's line as an [`Intent`]. It looks at the round, and changes nothing.
//!
//! Any kind of line may come at any prompt. What has a form of its own, such as a command, a grid or a
//! row of costs, is known by that form. For the rest, a classifier gives each act a chance, and the
//! prompt says what each act would mean. A meaning is acted on only if it is likely enough.

mod answers;
mod commands;
mod grids;
mod line;
mod plans;
mod questions;
mod wishes;

use itertools::Itertools;

use super::{About, Command, Given, Guess, Help, Intent, Practice, Prompt, Remark};
use crate::practice::listening::{Act, Phrase, Subject};
use crate::practice::round::NotUnderstood;
use line::{Reading, TypedLine};

const BY_FORM: [fn(&TypedLine) -> Option<Reading>; 5] =
    [reply_to_an_offer, grids::test, wishes::bare, plans::correction, answers::sure];

/// The chance that a meaning needs to be acted on,
const LIKELY: f32 = 0.62;
/// and that which it needs if it cannot be taken back.
const SURE: f32 = 0.75;
/// An act with less is not looked into.
const NEGLIGIBLE: f32 = 0.01;

impl Practice<'_> {
    pub(super) fn read(&self, text: &str) -> Reading {
        if text.is_empty() {
            return Ok(Intent::Remark(Remark::Blank));
        }
        if let Some(reading) = commands::read(self, text).or_else(|| answers::bare(self, text)) {
            return reading;
        }
        let line = &TypedLine::new(self, text);
        match BY_FORM.iter().find_map(|read| read(line)).unwrap_or_else(|| by_chance(line)) {
            // To be stuck still is to want the hint that was offered.
            Ok(Intent::Help(Help::Stuck)) if self.offer == Some(Guess::Hint) => {
                Ok(Intent::Help(Help::Hint))
            }
            reading => reading,
        }
    }
}

/// Yes or no, to overtime or to what has just been offered.
fn reply_to_an_offer(line: &TypedLine) -> Option<Reading> {
    let (talk, round) = (&line.talk, line.round);
    let verdict = talk.verdict().filter(|_| !talk.asks() || talk.words() < 3);
    if round.prompt() == Prompt::Overtime {
        let stops = matches!(line.wish(), Some(Act::Finish | Act::GiveUp));
        let goes_on = matches!(line.wish(), Some(Act::Ready | Act::Next | Act::Keep))
            || talk.has(Phrase::Another) && talk.words() < 12;
        return match verdict {
            Some(false) => Some(Ok(Command::Finish.into())),
            None if stops && !goes_on => Some(Ok(Command::Finish.into())),
            _ if verdict.is_some() || goes_on => Some(Ok(Command::Resume.into())),
            // Anything else is taken as work, and so begins the overtime.
            _ => (talk.words() < 2).then(|| Err(line.not_understood())),
        };
    }
    let (offer, is_meant) = round.offer.zip(verdict)?;
    let words = talk.words();
    if words > 7 || !is_meant && words > 3 && line.wish().is_some() {
        return None;
    }
    let doubted = round.state.turns.iter().rfind(|turn| !turn.text.is_empty());
    Some(match (offer, doubted) {
        (Guess::Meant(act, _), Some(turn)) if is_meant => {
            meaning(&TypedLine::new(round, &turn.text), act)
        }
        _ => Ok(Given::Confirmation(is_meant).into()),
    })
}

/// What a line would mean if it were this act.
fn meaning(line: &TypedLine, act: Act) -> Reading {
    let reading = match act {
        Act::Question => questions::asked(line),
        Act::Chat => None,
        Act::Diagnosis if line.is_coding() && line.round.failure().is_some() => {
            Some(Ok(Intent::Remark(Remark::Diagnosis)))
        }
        _ if act < Act::Question => wishes::meaning(line, act).map(Ok),
        _ => plans::meaning(line, act).map(Ok).or_else(|| answers::meaning(line, act)),
    };
    reading.unwrap_or_else(|| Ok(Intent::Remark(remark(line))))
}

fn remark(line: &TypedLine) -> Remark {
    let realises = line.talk.has(Phrase::Realising) && line.talk.words() > 3 && !line.is_coding();
    match realises.then(|| line.subject().answerable()).flatten() {
        Some(subject @ (Subject::Shared(_) | Subject::Own(_))) => Remark::Insight(subject),
        _ if line.talk.is_only(Phrase::Thanks) => Remark::Thanks,
        _ => Remark::ThinkingAloud,
    }
}

/// The acts that come to much the same at this prompt: the likeliest, and their chance in all.
struct Sense {
    act: Act,
    reading: Reading,
    chance: f32,
}

fn are_alike(one: &Reading, other: &Reading) -> bool {
    match (one, other) {
        (Ok(Intent::Command(one)), Ok(Intent::Command(other))) => {
            std::mem::discriminant(one) == std::mem::discriminant(other)
        }
        (Ok(one), Ok(other)) => one.kind() == other.kind(),
        _ => one.is_err() && other.is_err(),
    }
}

/// The likeliest first.
fn senses(line: &TypedLine) -> Vec<Sense> {
    let mut senses: Vec<Sense> = Vec::new();
    for &(act, chance) in line.acts().iter().take_while(|it| it.1 > NEGLIGIBLE) {
        let reading = meaning(line, act);
        match senses.iter_mut().find(|sense| are_alike(&sense.reading, &reading)) {
            Some(sense) => sense.chance += chance,
            None => senses.push(Sense { act, reading, chance }),
        }
    }
    senses.into_iter().sorted_by(|a, b| b.chance.total_cmp(&a.chance)).collect()
}

fn by_chance(line: &TypedLine) -> Reading {
    let senses = senses(line);
    let Some(Sense { reading: Ok(intent), chance, .. }) = senses.first() else {
        return senses.into_iter().next().map_or(Err(NotUnderstood::Unknown), |it| it.reading);
    };
    if !line.talk.is_familiar() && !has_substance(intent) {
        return Err(line.not_understood());
    }
    let is_final = line.prompt != Prompt::WrapUp
        && matches!(
            intent,
            Intent::Skip | Intent::Command(Command::Finish | Command::Submit(_) | Command::Next)
        );
    if *chance < if is_final { SURE } else { LIKELY } {
        let guess = senses.iter().take(2).find_map(guess);
        return guess.map(Intent::Perhaps).ok_or_else(|| line.not_understood());
    }
    Ok(match intent {
        Intent::Help(help) => Intent::Help(wishes::no_more_than_asked(line, *help)),
        intent => intent.clone(),
    })
}

/// Whether a line's own words were read for it, and not only its likeness to others.
fn has_substance(intent: &Intent) -> bool {
    match intent {
        Intent::Question { about: About::Sure(subjects), .. } => subjects[0] != Subject::Other,
        Intent::Plan(plan) => plan.method.is_some(),
        Intent::Complexity(_) | Intent::Answer(Given::Words(_)) | Intent::Perhaps(_) => true,
        _ => false,
    }
}

/// What to ask, where a line may have this sense. A remark needs no asking.
fn guess(sense: &Sense) -> Option<Guess> {
    Some(match sense.reading.as_ref().ok()? {
        Intent::Remark(_) | Intent::Unclear(_) => return None,
        Intent::Perhaps(guess) => *guess,
        Intent::Help(_) => Guess::Hint,
        Intent::Skip => Guess::Skip,
        Intent::Command(Command::Next) => Guess::Next,
        Intent::Command(Command::Submit(_)) => Guess::Submit,
        Intent::Command(Command::Finish) => Guess::Finish,

        intent => Guess::Meant(sense.act, intent.kind()),
    })
}

impl TypedLine<'_> {
    fn not_understood(&self) -> NotUnderstood {
        commands::near_miss(self.text).map_or(NotUnderstood::Unknown, NotUnderstood::Typo)
    }
}
