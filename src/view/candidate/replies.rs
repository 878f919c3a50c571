//! What the interviewer says to a line that moves nothing on: a remark, a doubt, or one that was not
//! understood.

use super::{clarify, dashboard_of, planning};
use crate::practice::candidate::{Guess, IntentKind, Practice, Prompt};
use crate::practice::listening::Act;
use crate::practice::round::{NotUnderstood, Round};
use crate::view::round::dashboard::{self, remark};
use crate::view::{Line, Page, Tone, one_line};

pub fn go_on(practice: &Practice) -> Page {
    // The same words every time would sound like a machine.
    let one_of = |all: &[&'static str]| all[practice.state().turns.len() % all.len()];
    Page::saying(match practice.prompt() {
        Prompt::Clarification => one_of(&[
            "Anything else, or are you ready?",
            "All right. Ask me more, or say when you are ready.",
        ]),
        Prompt::Code | Prompt::Grid | Prompt::FollowUp => {
            one_of(&["Go on.", "All right. Tell me when you want it graded.", "I am following."])
        }
        Prompt::Plan | Prompt::Rethink | Prompt::Better | Prompt::Faster => one_of(&[
            "Take your time. What would you try?",
            "Go on. Tell me the method when you have one.",
        ]),
        Prompt::Row(_) => "I am listening. When you have the row, give me its costs in order.",
        Prompt::HandAnswer => "I am listening. When you have it, tell me what this grid gives.",
        Prompt::WrapUp => "Thank you. Shall we finish?",
        Prompt::Over => "Thank you. That is the end of the round.",
        _ => one_of(&["Take your time.", "All right. Answer when you are ready."]),
    })
}

pub fn offer(practice: &Practice, guess: Guess) -> Page {
    let question = match guess {
        Guess::Question(subject) => {
            let question = clarify::question(practice.current_problem(), subject);
            format!("Did you mean: {question} Say yes, or ask in other words.")
        }
        Guess::Choice(index) => {
            let words = match practice.prompt() {
                Prompt::Choice(question) => practice.entry.questions[question].choices.get(index),
                _ => None,
            };
            let words = words.map(|it| format!(", \"{}\"", one_line(it))).unwrap_or_default();
            format!("Do you mean choice {}{words}?", index + 1)
        }
        Guess::Hint => "Would you like a hint? The debrief counts them.".into(),
        Guess::Skip => "Shall we leave this one?".into(),
        Guess::Next => "Shall we move on?".into(),
        Guess::Submit => "Shall I grade it now?".into(),
        Guess::Finish => "Shall we end the round here?".into(),
        Guess::Meant(act, kind) => meant(act, kind).into(),
    };
    remark(Tone::Notice, question)
}

fn meant(act: Act, kind: IntentKind) -> &'static str {
    match (act, kind) {
        (_, IntentKind::Plan) => "Is that your plan?",
        (_, IntentKind::Complexity) => "Is that how long it takes?",
        (Act::Repeat, _) => "Shall I say it again?",
        (Act::Failure, _) => "Shall I show you the grid on which it failed?",
        (_, IntentKind::Question) => "Is that a question for me?",
        (Act::Keep | Act::Code, IntentKind::Answer) => "Will you keep your plan?",
        (Act::Claim, _) => "Do you mean that your last answer said the same as mine?",
        (Act::Test | Act::Case, _) => "Would you like to try a grid of your own?",
        (_, IntentKind::Answer) => "Is that your answer?",
        (Act::Run, _) => "Shall I run the examples?",
        (Act::Code, _) => "Would you like to start on the code?",
        (Act::Edit, _) => "Shall I open your editor?",
        (Act::Language, _) => "Would you like a fresh file in that language?",
        (Act::Pause, _) => "Shall I stop the clock?",
        (Act::Time, _) => "Would you like to know how much time is left?",
        (Act::Solution, _) => "Are you asking for the model solution?",
        (Act::Finish | Act::Check, _) => "Would you like to see the debrief?",
        _ => "Are you ready to go on?",
    }
}

pub fn declined(guess: Guess) -> Page {
    Page::saying(match guess {
        Guess::Question(_) => "Then try other words, or say what you assume and go on.",
        Guess::Choice(_) => "Then tell me the number of the one that you mean.",
        Guess::Meant(..) => "All right. If you wanted something of me, try other words.",
        _ => "All right. Take your time.",
    })
}

pub fn one_thing_first(practice: &Practice) -> Page {
    let first = match practice.prompt() {
        Prompt::Plan => "tell me your plan",
        Prompt::Complexity => "tell me how long it will take",
        Prompt::Row(_) | Prompt::HandAnswer => "work the grid above by hand",
        _ => "answer the question above",
    };
    Page::saying(format!(
        "In a moment. First, {first}. If you would rather go straight to the code, say so again."
    ))
}

/// For "am I on the right track?". It tells only what has been told already.
pub fn progress(practice: &Practice) -> Page {
    let plan = practice.current_plan().and_then(|plan| Some((plan, plan.method?)));
    Page::saying(match (practice.prompt(), plan) {
        (Prompt::WrapUp, _) => "The debrief has my marks, and the reasons. Shall we finish?".into(),
        (Prompt::Code | Prompt::Grid | Prompt::FollowUp, Some((plan, method)))
            if plan.is_sound() =>
        {
            format!(
                "Your plan, {}, is sound. Running the code will tell us the rest.",
                planning::method_name(method)
            )
        }
        (Prompt::Code | Prompt::Grid | Prompt::FollowUp, _) => {
            "Run it, and we will see.".to_owned()
        }
        (Prompt::Clarification | Prompt::Plan, _) => {
            "Tell me how you would solve it, and I will say.".into()
        }
        _ => "Give me your answer first, and I will say.".into(),
    })
}

/// Nothing is marked, so it says what would be understood.
pub fn not_understood(practice: &Practice, why: &NotUnderstood) -> Page {
    let opening = match (why, practice.prompt()) {
        (NotUnderstood::Typo(name), _) => {
            return remark(Tone::Notice, format!("Did you mean {name}?"));
        }
        (NotUnderstood::Usage(_) | NotUnderstood::Unreadable(_), _) => {
            return dashboard::not_understood(why);
        }
        (_, Prompt::Choice(_) | Prompt::Puzzle) => "I did not hear one of the choices in that.",
        (_, Prompt::Complexity) => "I did not hear a bound in that.",
        (_, Prompt::FreeAnswer(_)) => "I did not hear an answer in that.",
        _ => "I did not follow that.",
    };
    let wanted = dashboard_of(practice).prompt.text();
    Page::saying(Line::of(Tone::Notice, format!("{opening} {wanted}")))
}
