//! Understanding a line that opens with a command's word.

use super::line::{Reading, TypedLine};
use super::{answers, grids, questions};
use crate::languages;
use crate::practice::candidate::{About, Command, Given, Help, Intent, Practice, Prompt};
use crate::practice::listening::{StatedCost, Subject};
use crate::practice::round::typed::{self, Spelling, alone, with_more};
use crate::practice::round::{CodeHint, CodeSource, NotUnderstood, Round};

/// A command that is complete as it stands, or one that depends on what follows it.
#[derive(Clone)]
enum Word {
    Means(Intent),
    Constraints,
    Ask,
    Plan,
    Complexity,
    Tick,
    Answer,
    Matrix,
    Language,
    Run,
    Submit,
    Test,
}

const fn command(command: Command, words: &'static [&'static str]) -> Spelling<Word> {
    alone(Word::Means(Intent::Command(command)), words)
}

const fn help(help: Help, words: &'static [&'static str]) -> Spelling<Word> {
    alone(Word::Means(Intent::Help(help)), words)
}

static SPELLINGS: &[Spelling<Word>] = &[
    command(Command::ListCommands, &["help", "?", "h"]),
    command(Command::Time, &["time", "clock", "status"]),
    command(Command::Problem, &["problem", "statement", "examples", "show"]),
    alone(Word::Constraints, &["constraints"]),
    with_more(Word::Ask, &["ask", "questions"]),
    help(Help::Menu, &["menu"]),
    with_more(Word::Plan, &["plan", "plan:"]),
    with_more(Word::Complexity, &["complexity"]),
    with_more(Word::Tick, &["tick"]),
    help(Help::LanguageNotes, &["notes"]),
    command(Command::Twist, &["twist"]),
    command(Command::Quiz, &["quiz"]),
    help(Help::Hint, &["hint"]),
    help(Help::Code(CodeHint::Line), &["line"]),
    help(Help::Code(CodeHint::Edit), &["fix"]),
    alone(Word::Means(Intent::Skip), &["skip", "pass"]),
    command(Command::Next, &["next"]),
    with_more(Word::Answer, &["answer"]),
    with_more(Word::Matrix, &["matrix"]),
    command(Command::Undo, &["undo"]),
    command(Command::Edit, &["edit", "e"]),
    with_more(Word::Language, &["lang", "language"]),
    with_more(Word::Run, &["run"]),
    with_more(Word::Submit, &["submit", "grade"]),
    with_more(Word::Test, &["test"]),
    command(Command::Pause, &["pause"]),
    command(Command::Resume, &["resume", "more", "continue", "overtime"]),
    command(Command::Solution, &["solution"]),
    command(Command::Debrief, &["debrief"]),
    command(Command::Finish, &["finish", "end"]),
    command(Command::Quit, &["quit", "exit", "q"]),
];

/// The command of which a lone word is a slip.
pub fn near_miss(line: &str) -> Option<&'static str> {
    typed::near_miss(SPELLINGS, line)
}

/// `None` if the line is no command.
pub fn read(round: &Practice, line: &str) -> Option<Reading> {
    if let Some(phase) = typed::phase(line).filter(|_| !round.state.code_only) {
        return Some(Ok(Command::Enter(phase).into()));
    }
    let (word, more) = typed::command(SPELLINGS, line)?;
    if is_prose(round, &word, more) {
        return None;
    }
    // What does not read as the command's argument may be the rest of a sentence.
    let is_sentence =
        more.starts_with(char::is_alphabetic) && more.contains(' ') && !more.contains('/');
    Some(complete(round, word, more)).filter(|reading| reading.is_ok() || !is_sentence)
}

/// Whether a line that opens with a command's word is a sentence all the same.
fn is_prose(round: &Practice, word: &Word, more: &str) -> bool {
    use Word::*;
    let is_wordy = more.starts_with(char::is_alphabetic) && !more.contains(['[', '/']);
    let first = typed::first_word(more).0;
    let is_pronoun =
        "it this that them the my again now please pls plz anyway what a an on with and all"
            .split(' ')
            .any(|it| it == first.trim_end_matches([',', '.', '!', '?']));
    let has_words =
        more.contains(char::is_alphabetic) && more.contains(' ') && !more.starts_with('[');
    let is_path = more.trim_end_matches('.').contains(['.', '/', '\\']);
    match (round.awaited(), word) {
        (_, Complexity) => more.is_empty() || more.ends_with('?'),
        (_, Ask | Plan) | (Prompt::FreeAnswer(_) | Prompt::Points(_), Tick) => false,
        _ if more.is_empty() => false,
        (Prompt::FreeAnswer(_) | Prompt::Faster, _) => true,
        (_, Run | Submit) if is_pronoun || is_wordy && more.contains(' ') && !is_path => true,
        (_, Run | Submit) if ["examples", "samples", "tests", "code"].contains(&more) => true,
        (Prompt::Points(_), Answer | Matrix | Test) => is_wordy,
        (_, Test) if is_pronoun => true,
        (
            Prompt::Plan | Prompt::Rethink | Prompt::Better | Prompt::Complexity,
            Run | Test | Matrix | Answer,
        ) => is_wordy && !more.contains('.') || has_words,
        (_, Answer | Matrix | Language | Run | Test | Tick) if more.ends_with('?') => {
            more.starts_with(char::is_alphabetic)
        }
        (Prompt::Clarification, Answer) => is_wordy,
        (Prompt::Clarification, Matrix | Test) => is_wordy && !typed::is_costs(more),
        _ => false,
    }
}

fn complete(round: &Practice, word: Word, more: &str) -> Reading {
    let hand_answer =
        typed::answer(round.entry, more).map(|answer| Given::HandAnswer(answer).into());
    Ok(match word {
        Word::Means(intent) => intent,
        Word::Constraints => Intent::Question {
            text: "constraints".into(),
            about: About::Sure(vec![Subject::Constraints]),
        },
        Word::Ask if more.is_empty() => Intent::Help(Help::Menu),
        Word::Ask => questions::read(&TypedLine::new(round, more))?,
        Word::Plan if more.is_empty() => {
            return Err(NotUnderstood::Usage("plan, and then your own words"));
        }
        Word::Plan => Intent::Plan(TypedLine::new(round, more).plan().clone()),
        Word::Complexity => match StatedCost::read(more) {
            StatedCost { time: None, has_space: false, .. } => {
                return Err(NotUnderstood::Usage("complexity O(mn)"));
            }
            cost => Intent::Complexity(cost),
        },
        Word::Tick => answers::points(round, more).ok_or(NotUnderstood::Unknown)?.into(),
        Word::Answer => match round.awaited() {
            Prompt::Choice(_) | Prompt::Puzzle | Prompt::Expectation => {
                let spoken = || answers::sure(&TypedLine::new(round, more));
                answers::bare(round, more).or_else(spoken).unwrap_or(Err(NotUnderstood::Unknown))?
            }
            _ => hand_answer?,
        },
        Word::Matrix => Given::Matrix(answers::matrix(round, more)?).into(),
        Word::Language => {
            Command::Language(languages::find(more).map_err(NotUnderstood::because)?).into()
        }
        Word::Run => Command::Run(CodeSource::named(more)).into(),
        Word::Submit if more.parse::<i64>().is_ok() => hand_answer?,
        Word::Submit => Command::Submit(CodeSource::named(more)).into(),
        Word::Test => {
            let (grid, expected) = grids::read(round.current_problem(), more)?;
            Command::Test(grid, expected).into()
        }
    })
}
