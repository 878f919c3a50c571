//! The interviewer's answers to clarifying questions.

use crate::bank::{BankEntry, Topic, bounds_in_words};
use crate::grid::{Answer, AnswerKind, Grid, Size};
use crate::languages::Language;
use crate::practice::candidate::State;
use crate::practice::listening::Subject;
use crate::view::round::task;
use crate::view::{Page, bank, one_line, panels, series};

/// A subject as a question.
pub fn question(entry: &BankEntry, subject: Subject) -> String {
    match subject {
        Subject::Own(place) => {
            let known = entry.all_clarifications().nth(place);
            return known.map_or(String::new(), |it| one_line(&it.ask));
        }
        Subject::Shared(Topic::Size) => "How large can the grid be?",
        Subject::Shared(Topic::Values) => "What can a cell hold?",
        Subject::Shared(Topic::Empty) => "Can the grid be empty or malformed?",
        Subject::Shared(Topic::SingleCell) => "What if there is only one cell?",
        Subject::Shared(Topic::Moves) => "Which moves are allowed?",
        Subject::Shared(Topic::Revisit) => "May a cell be visited twice?",
        Subject::Shared(Topic::Reachable) => "Is there always a way, and what if there is none?",
        Subject::Shared(Topic::Output) => "What exactly do I return?",
        Subject::Shared(Topic::Mutate) => "May I change the input?",
        Subject::Shared(Topic::Overflow) => "Can the numbers overflow?",
        Subject::Shared(Topic::Library) => "May I use the standard library?",
        Subject::Shared(Topic::Complexity) => "How fast must it be?",
        Subject::Constraints | Subject::Example | Subject::Method | Subject::Other => "",
    }
    .into()
}

/// What can be said of any problem, going by its bounds and its rule.
fn general(entry: &BankEntry, topic: Topic) -> String {
    let (problem, bounds) = (entry.problem, bounds_in_words(entry.problem));
    let (has_bounds, returns) = (problem.is_judged(), problem.returns());
    let moves = problem.paths().map_or(&[][..], |it| it.directions());
    match topic {
        Topic::Mutate if returns.kind == AnswerKind::InPlace => "You must: the grid as you leave it is your answer.".into(),
        Topic::Mutate => "You may change the input, but tell me that you are doing so.".into(),
        Topic::Library => "Use anything in your language's standard library. If it lacks something that you need, write it or tell me what you would assume.".into(),
        Topic::Complexity => "It should handle the largest input in a second or two, with no more extra space than a few copies of it.".into(),
        Topic::Size | Topic::Values if !has_bounds && !entry.constraints.is_empty() => {
            entry.constraints.join(" ")
        }
        _ if !has_bounds => "The statement is all that I have on that. Say what you assume, and go on.".into(),
        Topic::Size => bounds[0].clone(),
        Topic::Values => bounds[1..].join(" "),
        Topic::Empty => "The grid is never empty or missing, and its rows are all the same length. You need not check.".into(),
        Topic::SingleCell if problem.bounds().allows(Size::new(1, 1)) => {
            "A grid of one cell can come up, and the same rule holds for it.".into()
        }
        Topic::SingleCell => "The grid always has more than one cell.".into(),
        Topic::Output => match returns.kind {
            AnswerKind::Int => "Return one whole number, the answer, and nothing else.".into(),
            AnswerKind::InPlace => "Return nothing. Change the grid that you are given.".into(),
            _ if returns.any_order => format!("Return {}, in any order.", returns.noun()),
            _ => format!("Return {}.", returns.noun()),
        },
        Topic::Overflow => format!("You can work that out from the limits. {}", bounds.join(" ")),
        Topic::Moves if !moves.is_empty() => {
            format!("A move goes one cell {}, where the statement allows it.", series(moves, "or"))
        }
        Topic::Revisit if problem.paths().is_some() => "Nothing forbids coming back to a cell.".into(),
        Topic::Reachable if problem.paths().is_some_and(|it| it.goal(Size::new(2, 2)).is_some()) => {
            "If no path reaches the goal, return -1.".into()
        }
        Topic::Moves | Topic::Revisit | Topic::Reachable => {
            "The statement has the whole rule on that.".into()
        }
    }
}

pub fn answer(entry: &BankEntry, subject: Subject) -> Page {
    let mut page = Page::default();
    match subject {
        Subject::Shared(topic) => {
            page.prose("", &entry.answer(topic).cloned().unwrap_or_else(|| general(entry, topic)))
        }
        Subject::Own(place) => match entry.all_clarifications().nth(place) {
            // Such an answer may be a bare yes or no.
            Some(known) if known.topics.is_empty() => page.append(task::clarification(known)),
            known => page.prose("", known.map_or("", |known| &known.answer)),
        },
        Subject::Constraints => page.append(bank::constraints(entry)),
        Subject::Example => page.append(example(entry, Some(0))),
        Subject::Method => page.say(
            "That is for you to choose. Tell me what you would try, and I will say whether it works.",
        ),
        Subject::Other => page.say(
            "I have no answer to that. Try other words, or say what you assume and go on.",
        ),
    };
    page
}

pub fn example(entry: &BankEntry, place: Option<usize>) -> Page {
    let Some((place, example)) = place.and_then(|place| Some((place, entry.examples.get(place)?)))
    else {
        return Page::saying(
            "I have no more examples. Make up a grid and ask me, and I will give you its answer.",
        );
    };
    let (grid, answer) = (example.grid.get_ref(), example.answer.get_ref());
    let mut page = Page::default();
    page.labelled(
        &format!("Example {}:", place + 1),
        &format!("{} gives {answer}", grid.literal()),
    );
    page.append(panels::grid(entry.problem, grid)).prose("  ", &example.explanation);
    page
}

pub fn solved(entry: &BankEntry, grid: &Grid, answer: Option<&Answer>) -> Page {
    let reply = answer.map_or("I am going to ask you that one.".into(), |it| {
        format!("That gives {}.", it.brief())
    });
    panels::grid(entry.problem, grid).say(reply).clone()
}

pub fn languages(current: Option<&Language>) -> Page {
    let now = current.map(|it| format!(" Your file is in {}.", it.title)).unwrap_or_default();
    Page::saying(format!(
        "Any language that I can run will do.{now} For a fresh file in another, say \"switch to\" and its name."
    ))
}

pub fn menu(entry: &BankEntry) -> Page {
    if entry.clarifications.is_empty() {
        return bank::constraints(entry);
    }
    let mut page = Page::default();
    page.say("These are worth asking, by number or in your own words. The list counts as a hint.");
    page.numbered(entry.clarifications.iter().map(|known| one_line(&known.ask)));
    page
}

/// All that has been answered, each with its question.
pub fn so_far(entry: &BankEntry, state: &State) -> Page {
    let mut page = Page::default();
    if state.saw_constraints {
        page.gap().append(bank::constraints(entry));
    }
    for &topic in &state.topics {
        page.heading(question(entry, Subject::Shared(topic)))
            .append(answer(entry, Subject::Shared(topic)));
    }
    for known in state.clarified.iter().filter_map(|&at| entry.all_clarifications().nth(at)) {
        page.heading(&known.ask).prose("", &known.answer);
    }
    page
}

/// For the debrief.
pub fn unasked(entry: &BankEntry, state: &State) -> Page {
    let (mut page, places) = (Page::default(), state.unasked(entry));
    if !places.is_empty() && !state.code_only {
        page.heading("Worth asking, and not asked");
        page.bullets(places.into_iter().map(|place| &entry.clarifications[place].ask));
    }
    page
}
