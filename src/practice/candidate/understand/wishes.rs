//! Understanding a line as a plea for help, or as a wish for the round to do something.

use super::line::{Reading, TypedLine};
use super::{plans, questions};
use crate::practice::candidate::{About, Command, Given, Guess, Help, Intent, Prompt};
use crate::practice::listening::{Act, Phrase};
use crate::practice::round::{CodeHint, CodeSource, Phase};

/// A yes, a no or a goodbye with nothing else, which only the prompt gives a meaning.
pub fn bare(line: &TypedLine) -> Option<Reading> {
    let talk = &line.talk;
    if line.prompt == Prompt::Over && talk.has(Phrase::Farewell) {
        return Some(Ok(Command::Quit.into()));
    }
    let is_bare = talk.words() <= 2 && (talk.is_only(Phrase::Yes) || talk.is_only(Phrase::No));
    match (line.prompt, talk.verdict().filter(|_| is_bare)?) {
        (Prompt::Clarification | Prompt::WrapUp | Prompt::Points(_), false) => {
            meaning(line, Act::Ready)
        }
        (Prompt::Rethink | Prompt::Better, false) => Some(Given::KeepPlan.into()),
        (Prompt::FollowUp, _) => plans::holding(line).map(|holds| Given::Holds(holds).into()),
        _ => None,
    }
    .map(Ok)
}

/// Each step of help counts against the candidate, so in doubt they get the one before it.
pub fn no_more_than_asked(line: &TypedLine, help: Help) -> Help {
    let asked = line.chance_of(&[Act::Fix, Act::Line, Act::Hint, Act::Why]);
    match help {
        _ if asked < 0.5 => Help::Stuck,
        Help::Code(_) if line.acts()[0].1 < 0.7 => Help::Hint,
        help => help,
    }
}

/// What a wish comes to at this prompt, if anything.
pub fn meaning(line: &TypedLine, act: Act) -> Option<Intent> {
    use Prompt::*;
    let (round, prompt, is_coding) = (line.round, line.prompt, line.is_coding());
    let asking = |about| Intent::Question { text: line.text.into(), about };
    let (state, submit) = (&round.state, Command::Submit(CodeSource::Current).into());
    let is_early = state.clock.phase < Phase::Code;
    Some(match (act, prompt) {
        (Act::Ready | Act::Next, _) if round.prompt() == Paused => Command::Resume.into(),
        (Act::Solution, _) => Command::Solution.into(),
        (Act::Finish | Act::Check, Over) => Command::Debrief.into(),
        (Act::Ready | Act::Submit, Over) => Command::Quit.into(),
        (_, Over) => return None,
        (Act::Finish, _) => Command::Finish.into(),
        (Act::Pause, _) => Command::Pause.into(),
        (Act::Time, _) => Command::Time.into(),
        (Act::Edit, _) => Command::Edit.into(),
        (Act::Language, _) => Command::Language(line.language()?).into(),
        (Act::Repeat, _) => asking(About::Again),
        (Act::Check, _) => asking(About::Progress),
        (Act::Failure, _) if is_coding => asking(About::Failure),
        (Act::Claim, Points(_)) => Intent::Skip,
        (Act::Claim, _) => {
            Given::Points((0..round.entry.questions[round.disputable?].points.len()).collect())
                .into()
        }
        (Act::Keep, Better | Rethink | FollowUp) => return plans::meaning(line, act),

        (Act::Hint, _) => Intent::Help(Help::Hint),
        (Act::Fix, _) if is_coding => Intent::Help(Help::Code(CodeHint::Edit)),
        (Act::Line, _) if is_coding => Intent::Help(Help::Code(CodeHint::Line)),
        (Act::Why, _) if is_coding => Intent::Help(Help::Why),
        (Act::Why, Clarification | WrapUp) | (Act::Failure, _) => questions::read(line).ok()?,
        (Act::Fix | Act::Line | Act::Why | Act::Stuck, _)
        | (Act::Unsure, Clarification | Plan | Rethink | Better | Code | Grid | FollowUp) => {
            Intent::Help(Help::Stuck)
        }

        (Act::Skip | Act::Next | Act::GiveUp | Act::Unsure | Act::Ready | Act::Submit, WrapUp) => {
            Command::Finish.into()
        }
        (Act::Submit, _) if line.text.to_lowercase().contains("submit") && !state.is_unjudged => {
            submit
        }
        (Act::Ready | Act::Next | Act::Submit, Clarification) => Command::Next.into(),
        (Act::Ready | Act::Next | Act::Submit, Code) if state.is_unjudged => Command::Next.into(),
        (Act::Skip | Act::Next | Act::Ready, Grid) if !state.is_accepted() => submit,
        (Act::Next | Act::Ready, Grid) => Command::Next.into(),
        (Act::Next, Code) => Intent::Perhaps(Guess::Submit),
        (Act::GiveUp, Code | Grid) => Intent::Perhaps(Guess::Finish),
        (Act::Skip | Act::Next | Act::GiveUp | Act::Unsure, _)
        | (Act::Ready | Act::Submit, Points(_) | Mark(_)) => Intent::Skip,

        (Act::Code, Better | Rethink) => Given::KeepPlan.into(),
        (Act::Code, _) if is_early => Command::StartCoding.into(),
        (Act::Code, Grid) => Command::Enter(Phase::Code).into(),
        (Act::Run, _) if is_coding || !is_early => Command::Run(CodeSource::Current).into(),
        (Act::Submit, _) if is_coding => submit,
        (Act::Test, Code) if !state.code_only && !state.is_unjudged => {
            Command::Enter(Phase::Test).into()
        }
        (Act::Test, _) if is_coding => Given::Case.into(),
        _ => return None,
    })
}
