//! What each rating of a debrief rests on.

use itertools::Itertools;

use super::{mistake_names, planning};
use crate::bank::BankEntry;
use crate::practice::candidate::{
    Ceiling, Habit, HandResult, HintPage, PlanStep, Score, State, catchable,
};
use crate::practice::round::{CodeHint, Dimension, Phase};
use crate::view::report::verdict_name;
use crate::view::round::dashboard::minutes;
use crate::view::round::task;
use crate::view::{count, only_if, series};

/// Of the mistakes that their testing may miss.
const MOST_NAMED: usize = 3;

/// `no hints`, `1 hint`, `2 hints`.
pub fn some(number: usize, noun: &str) -> String {
    if number == 0 { format!("no {noun}s") } else { count(number, noun) }
}

pub fn of(entry: &BankEntry, state: &State, dimension: Dimension) -> String {
    let mut facts: Vec<String> = Vec::new();
    match dimension {
        Dimension::Communication if state.code_only => facts.push("This was a timed solve".into()),
        Dimension::Communication => facts.extend(habits(state)),
        Dimension::ProblemSolving => {
            facts.extend(state.score(entry).map(score));
            facts.extend(planning::facts(&state.planning));
            if state.outgrows_its_claim() {
                facts.push("The code's steps grew faster than the bound that you gave, so that earns nothing".into());
            }
            if state.planning.step == PlanStep::Settled && state.planning.latest().is_none() {
                facts.push("You gave no plan".into());
            }
            let choices = state.left_behind(entry) + state.passed_over();
            let hand = state.skipped().contains(&Phase::Approach).then(|| "the hand trace".into());
            let choices = (choices > 0).then(|| count(choices, "question"));
            let skipped = series(choices.into_iter().chain(hand), "and");
            if !skipped.is_empty() {
                let verb =
                    if state.ran_out_before(Phase::Code) { "did not get to" } else { "skipped" };
                facts.push(format!("You {verb} {skipped}, which earns no more than a wrong try"));
            }
            let named = state.hand.mistake.map(|id| {
                let name = mistake_names(entry, [id], "");
                format!(", on one try with the costs that \"{name}\" would give")
            });
            facts.extend(state.hand.result.map(|worked| match worked {
                _ if state.hand.is_right_on_retry => {
                    "The hand trace was right at the second try".into()
                }
                HandResult::RightMatrix => "The hand trace was right".into(),
                HandResult::WrongMatrix => {
                    format!("The hand trace was wrong{}", named.unwrap_or_default())
                }
                HandResult::RightAnswer => "Your answer by hand was right".into(),
                HandResult::WrongAnswer => "Your answer by hand was wrong".into(),
            }));
            let (right, all) =
                (state.choices().filter(|&right| right).count(), state.choices().count());
            facts.extend((all > 0).then(|| format!("{right} of {} right", count(all, "choice"))));
            facts.extend(explanations(entry, state));
            facts.extend(state.submissions.last().map(|last| match last.is_accepted() {
                true => "The code solved the problem".into(),
                false => "The code did not solve the problem".into(),
            }));
            facts.extend(follow_up(state));
            let more = task::code_hints(state.code_hints().count());
            facts.push(match entry.hints.len() {
                0 => format!("You took {}", some(state.all_hints(), "hint")),
                _ if state.hints == 0 && !more.is_empty() => {
                    format!("You took {} about the code", count(state.code_hints().count(), "hint"))
                }
                all => format!("You took {} of {}{more}", state.hints, count(all, "hint")),
            });
            let more_hints = state.hint_pages.iter().map(|page| match page {
                HintPage::Menu => "the list of questions".into(),
                HintPage::LanguageNotes => "the language notes".into(),
                HintPage::Complexity => "a hint on the complexity".into(),
                HintPage::Testing => "a hint on testing".into(),
                HintPage::Question(_) => "a hint on a question".into(),
            });
            let later = state.follow_up_hints();
            let later = (later > 0).then(|| format!("{} on the follow-up", count(later, "hint")));
            let more_hints = series(more_hints.chain(later), "and");
            facts.extend((!more_hints.is_empty()).then(|| format!("You also took {more_hints}")));
        }
        Dimension::TechnicalCompetency | Dimension::Testing if state.is_unjudged => {
            facts.push("This problem has no judge".into())
        }
        Dimension::TechnicalCompetency => {
            let best = "It was accepted at once, and nobody pointed out a fault";
            facts.extend(
                state
                    .submissions
                    .last()
                    .map(|_| state.technical_ceiling().map_or(best, reason).into()),
            );
            let solved = state.submissions.iter().zip(1..).find(|(past, _)| past.is_accepted());
            facts.push(match (state.submissions.last(), solved) {
                (None, _) => "No code was graded".into(),
                (Some(last), Some((first, number))) if last.is_accepted() => {
                    let late = if first.at > state.clock.limit { ", in overtime" } else { "" };
                    format!("Solved at {}{late}, on submission {number}", minutes(first.at))
                }
                (Some(last), _) => {
                    format!("The last verdict was {}", verdict_name(last.verdict).to_lowercase())
                }
            });
            let told =
                state.code_hints().filter(|&hint| hint > CodeHint::Question).sorted().dedup();
            let told = series(
                told.map(|hint| ["", "the line", "the cause", "the edit"][hint as usize]),
                "and",
            );
            facts.extend((!told.is_empty()).then(|| format!("You were shown {told}")));
            facts.extend(follow_up(state));
        }
        Dimension::Testing => {
            let best = "Your own grids came in time, and were enough";
            facts.extend(
                state
                    .rating(entry, dimension)
                    .map(|_| state.testing_ceiling(entry).map_or(best, reason).into()),
            );
            if state.skipped().contains(&Phase::Test) && !state.testing.was_invited {
                let is_late = state.ran_out_before(Phase::Test);
                let why = if is_late { "Time ran out before Test" } else { "Test was skipped" };
                facts.push(why.into());
            }
            let ran = match state.runs {
                0 => "never ran the examples".into(),
                1 => "ran the examples once".into(),
                runs => format!("ran the examples {runs} times"),
            };
            let own = some(state.own_grids.len(), "grid");
            facts.push(format!("You {ran}, and tried {own} of your own"));
            let expectations = &state.testing.expectations;
            facts.extend((!expectations.is_empty()).then(|| {
                let right = expectations.iter().filter(|&&right| right).count();
                format!(
                    "The answer that you expected was right for {right} of {}",
                    expectations.len()
                )
            }));
            let known = catchable(entry);
            let missed: Vec<_> =
                known.iter().copied().filter(|id| !state.caught.contains(id)).collect();
            if !state.own_grids.is_empty() && !known.is_empty() {
                let (caught, all) =
                    (known.len() - missed.len(), count(known.len(), "known mistake"));
                facts.push(format!("That catches {caught} of {all} in every form"));
                if !missed.is_empty() {
                    let some = only_if(missed.len() > MOST_NAMED, ", among others".into());
                    let names = mistake_names(entry, missed.into_iter().take(MOST_NAMED), "and");
                    facts.push(format!("Code could pass it with {names}{some}"));
                }
            }
        }
    }
    facts.join(". ") + "."
}

fn reason(ceiling: Ceiling) -> &'static str {
    match ceiling {
        Ceiling::NotAccepted => "A higher mark needs accepted code",
        Ceiling::Overtime => "Overtime allows at most 2",
        Ceiling::ManySubmissions => "More than three submissions allow at most 2",
        Ceiling::TookTheEdit => "Being shown the edit allows at most 2",
        Ceiling::SecondSubmission => "A 4 needs the first submission to pass",
        Ceiling::TookCodeHints => "A 4 needs you to find your own faults",
        Ceiling::FollowUpUnsolved => "An unsolved follow-up allows at most 3",
        Ceiling::NoOwnGrid => "A higher mark needs a grid of your own",
        Ceiling::TestedLate => "Testing only after you submit allows at most 2",
        Ceiling::WrongExpectations => "Expecting mostly wrong answers allows at most 2",
        Ceiling::CaughtUnderHalf => "A 3 needs grids that catch half the known mistakes",
        Ceiling::CaughtUnderThreeQuarters => {
            "A 4 needs grids that catch three quarters of the known mistakes"
        }
        Ceiling::FewGrids(_) => "A 3 needs two grids of your own, and a 4 three",
    }
}

fn habits(state: &State) -> Vec<String> {
    let lines = state.asked.iter().filter(|it| it.topic.is_some()).count();
    let questions = lines.max(state.clarified.len() + state.topics.len());
    let told = |&(habit, is_shown): &(Habit, bool)| match (habit, is_shown) {
        (Habit::Asked, true) => format!("asked {}", count(questions, "clarifying question")),
        (Habit::Asked, false) => "ask about the task".into(),
        (Habit::Planned, true) => "gave a plan".into(),
        (Habit::Planned, false) => "give a plan".into(),
        (Habit::GaveComplexity, true) => "gave a complexity".into(),
        (Habit::GaveComplexity, false) => "give a complexity".into(),
        (Habit::TestedUnasked, true) => "tested before you were told to".into(),
        (Habit::TestedUnasked, false) => "try a grid of your own before you were told to".into(),
    };
    let (shown, missed): (Vec<_>, Vec<_>) = state.habits().into_iter().partition(|it| it.1);
    let cost = if missed.len() > 1 { "each of which costs" } else { "which costs" };
    let shown =
        (!shown.is_empty()).then(|| format!("You {}", series(shown.iter().map(told), "and")));
    let missed = (!missed.is_empty())
        .then(|| format!("You did not {}, {cost} a mark", series(missed.iter().map(told), "or")));
    shown.into_iter().chain(missed).collect()
}

fn score(Score { earned, out_of, was_led }: Score) -> String {
    let next = Score::NEEDED.iter().zip(2..).find(|(share, _)| 100 * earned < *share * out_of);
    let next = next
        .filter(|_| !was_led)
        .map(|(share, mark)| format!(", and a {mark} needs {}", (share * out_of).div_ceil(100)));
    let led = if was_led {
        ". The hints then cost a mark, since you took at least half as many as the problem has"
    } else {
        ""
    };
    format!("You earned {earned} of {}{}{led}", count(out_of, "point"), next.unwrap_or_default())
}

fn explanations(entry: &BankEntry, state: &State) -> Option<String> {
    let all = state.explanations(entry);
    let (made, all) = all.into_iter().reduce(|sum, each| (sum.0 + each.0, sum.1 + each.1))?;
    let replies = state.replies.iter();
    let claimed = replies.filter_map(|reply| {
        Some(reply.points()?.iter().filter(|it| !reply.heard.contains(it)).count())
    });
    let claimed = match claimed.sum() {
        0usize => String::new(),
        claimed => format!(", {claimed} of them by your own word"),
    };
    Some(format!("Your explanations made {made} of {}{claimed}", count(all, "key point")))
}

fn follow_up(state: &State) -> Option<String> {
    let follow_up = state.follow_up.as_ref()?;
    let task = if follow_up.twist.is_some() { "the follow-up" } else { "the faster version" };
    Some(match follow_up.outcome() {
        Some(true) => {
            format!("You solved {task}, in {}", count(follow_up.submissions.len(), "submission"))
        }
        Some(false) => format!("You did not solve {task}"),
        None => format!("The round ended before you tried {task}"),
    })
}
