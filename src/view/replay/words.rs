//! What a run came to, and what one step of it did.

use itertools::Itertools;

use crate::grid::Answer;
use crate::judge::{Replay, StepKind};
use crate::solver::Outcome;
use crate::view::report::{deed, fact};
use crate::view::{Line, Page, Tone, only_if};

pub fn title(replay: &Replay, file: &str) -> Line {
    let expected = &replay.expected;
    let ending = match &replay.recording.outcome {
        _ if replay.recording.is_cut => "was stopped, still running".into(),
        Outcome::Answer(answer @ Answer::List(_)) => {
            format!("gives {} answer", if answer == expected { "the right" } else { "a wrong" })
        }
        Outcome::Answer(answer) if answer == expected => {
            format!("returns {answer}, which is right")
        }
        Outcome::Answer(answer) => format!("returns {answer}, not {expected}"),
        Outcome::Crash(_) => "crashes".into(),
        _ => "gives no answer".into(),
    };
    Line::of(Tone::Strong, file)
        .with(Tone::Plain, format!(" on a {} grid {ending}", replay.recording.grid.size()))
}

/// What a step did, to follow "it".
pub fn doing(replay: &Replay, step: usize) -> String {
    let current = &replay.recording.steps[step];
    let text = replay.recording.part(step).text().trim_end_matches(';');
    let mut all = current.effects.iter().map(deed::effect).collect_vec();
    all.extend(current.holds.map(|holds| format!("finds the test {holds}")));
    if replay.returns(step) {
        all.push(replay.returned(step).map_or("returns".into(), |it| format!("returns {it}")));
    } else if all.is_empty() && current.kind == StepKind::Enters {
        all.push("begins the body".into());
    } else if ["continue", "break"].contains(&text) {
        all.push(format!("comes to {text}"));
    }
    all.join(", ")
}

pub fn verdict(replay: &Replay, step: usize) -> Page {
    let Some(found) = replay.clue.as_ref().filter(|it| it.step == Some(step)) else {
        return Page::default();
    };
    let is_elsewhere = found.line != replay.recording.steps[step].line;
    let place = only_if(is_elsewhere, format!(" Look at line {}.", found.line));
    let label = Line::of(Tone::Bad, "First wrong step:");
    Page::saying(label.with(Tone::Plain, format!("{place} {}", fact::why(found))))
}
