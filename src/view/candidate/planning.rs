//! The interviewer's replies to a plan.

use super::costing::{bound, rated, time_of};
use crate::bank::{BankEntry, Method};
use crate::grid::Cell;
use crate::practice::candidate::{Plan, Planning, Refutation, Soundness, best_method};
use crate::practice::listening::Growth;
use crate::problems::models::Claim;
use crate::view::answer::{Mismatch, explained};
use crate::view::panels::{Panel, Tile, side_by_side};
use crate::view::{Line, Page, Tone, capitalised, one_line, only_if};

pub fn method_name(method: Method) -> &'static str {
    match method {
        Method::TwoLoops => "two loops over a table",
        Method::Queue => "a breadth-first search",
        Method::Deque => "a search with a deque",
        Method::Heap => "a search with a heap",
        Method::BinarySearch => "a binary search",
        Method::UnionFind => "union-find",
        Method::Dfs => "a depth-first search",
        Method::Greedy => "one greedy walk",
        Method::FloodFill => "a flood fill",
        Method::ManySources => "one search from all the sources at once",
        Method::FromTheEdge => "a search inwards from the edge",
        Method::EachCell => "a fresh search from each cell",
        Method::EachSource => "a separate search from each source",
        Method::States => "a search whose state is more than the cell",
        Method::Labels => "numbering the regions",
        Method::Memo => "recursion with a memo",
        Method::Topological => "taking the cells in order of need",
        Method::Backtracking => "backtracking",
        Method::EachWord => "a separate search for each word",
        Method::Trie => "a search that follows a trie",
        Method::Staircase => "a staircase walk from a corner",
        Method::EachRow => "a binary search in each row",
        Method::OneList => "one binary search of the whole matrix",
        Method::Scan => "trying everything",
        Method::Copy => "working on a copy",
        Method::Overwrite => "changing cells as you meet them",
        Method::Rings => "going ring by ring",
        Method::Turning => "walking on and turning when blocked",
        Method::Transpose => "two reflections",
        Method::Markers => "keeping marks in the grid itself",
        Method::Sets => "keeping track of each row and column",
    }
}

pub fn considered(entry: &BankEntry, plan: &Plan) -> Page {
    let name = capitalised(plan.method.map_or("", method_name));
    let remark = rated(entry, plan).map(|rated| one_line(&rated.remark));
    let reply = match (plan.soundness, plan.method) {
        (Soundness::Slower, Some(Method::Dfs)) if plan.growth == Some(Growth::Exponential) && remark.is_none() => {
            "Trying every path gives the right answer, so that is a fair start. It will not finish on a large grid.".into()
        }
        (Soundness::Slower, _) if plan.is_start => format!("{name}. That gives the right answer, so it is a fair start."),
        _ if plan.is_start => "Brute force is a fair place to start.".into(),
        (Soundness::Best, _) if remark.is_some() => format!("{name}. Yes, that works."),
        (Soundness::Slower, _) if remark.is_some() => {
            format!("{name}. That gives the right answer, though there is a better way.")
        }
        (_, None) => "All right, I will see what you mean in the code.".into(),
        (Soundness::Best, Some(Method::Dfs)) if entry.plans.is_empty() => {
            format!("{name}. That works here, if you work out each cell only once.")
        }
        (Soundness::Best, Some(Method::Deque)) if !plan.text.contains("front") => {
            format!("{name}. That works, if each cell joins it at the right end.")
        }
        (Soundness::Best, _) => format!("{name}. Yes, that works."),
        (Soundness::Slower, _) => {
            format!("{name}. That works, so go with it. We may come back to its speed.")
        }
        (Soundness::Open, _) => format!("{name}. All right."),
        (Soundness::Flawed | Soundness::Unproven, _) => {
            format!("{name}. I do not know that to work here, so do not count on it.")
        }
    };
    Page::saying(one_line(&format!("{reply} {}", remark.unwrap_or_default())))
}

pub fn vague(rejected: Option<Method>) -> Page {
    Page::saying(match rejected {
        Some(method) => format!("So you would leave {} aside. What would you use?", method_name(method)),
        None => "Tell me more: in what order do you work through the cells, and what do you keep as you go? \
                 If the method has a name, say it."
            .into(),
    })
}

/// The reply to their yes or no on whether the round's method will do for the follow-up.
pub fn held(entry: &BankEntry, is_said_to_hold: bool, plan: Option<&Plan>) -> Page {
    let Some((plan, name)) = plan.and_then(|plan| Some((plan, method_name(plan.method?)))) else {
        return Page::saying(
            "I did not hear your method before. Name the one that you would use here, and I will say.",
        );
    };
    let (tone, opening, rest) = match (plan.soundness, is_said_to_hold) {
        (Soundness::Best, true) => {
            (Tone::Good, "Agreed.", format!("You can still use {name}. Go ahead."))
        }
        (Soundness::Slower, true) => (
            Tone::Good,
            "Agreed.",
            format!("You can still use {name}, though there is a better way."),
        ),
        (Soundness::Best | Soundness::Slower, false) => (
            Tone::Notice,
            "It does hold.",
            format!("With the right change, {name} still gives the right answer."),
        ),
        (Soundness::Flawed, false) => (
            Tone::Good,
            "Agreed.",
            format!("In its usual form, {name} fails now. What would you use?"),
        ),
        (Soundness::Flawed, true) => (
            Tone::Notice,
            "I am afraid not.",
            "Look at this grid, and then tell me what you would use.".into(),
        ),
        (Soundness::Unproven | Soundness::Open, _) => {
            (Tone::Plain, "", format!("I would not count on {name} here. What would you use?"))
        }
    };
    let remark = rated(entry, plan).filter(|_| plan.is_sound()).map_or("", |rated| &rated.remark);
    let rest = one_line(&format!("{rest} {remark}"));
    Page::saying(
        Line::of(tone, opening).with(Tone::Plain, only_if(!opening.is_empty(), " ".into()) + &rest),
    )
}

/// It opens the grid that breaks the plan, and does not say that it does.
pub fn trial(plan: &Plan) -> String {
    let name = capitalised(plan.method.map_or("", method_name));
    format!("{name}, if I follow you. Before you code it, work this grid by hand for me.")
}

pub fn refuted(entry: &BankEntry, refutation: &Refutation) -> Page {
    let Refutation { method, grid, truth, answer, claim, costs } = refutation;
    let mut page = Page::default();
    let Some(truth) = truth else { return refuted_by_its_answer(entry, refutation) };
    let mut panels = vec![Panel::grid(entry.problem, grid), Panel::costs("true costs", truth)];
    // Any other method's costs depend on the order of the neighbours.
    let title = if *method == Method::TwoLoops { "your plan's" } else { "one run of it" };
    let differs = |cell: Cell| costs.as_ref().is_some_and(|costs| costs[cell] != truth[cell]);
    panels.extend(costs.as_ref().map(|costs| {
        Panel::new(title, move |cell| match costs[cell] {
            None => Tile::unreached(),
            Some(cost) if differs(cell) => Tile::new(cost).flagged('*', Tone::Bad),
            Some(cost) => Tile::new(cost),
        })
    }));
    let marked =
        |cell: &Cell| differs(*cell) && costs.as_ref().is_some_and(|it| it[*cell].is_some());
    let first_wrong = grid.cells().find(marked);
    page.heading("Here is your plan, beside the true costs.").gap();
    page.append(side_by_side(&panels, grid.size(), Cell::TOP_LEFT));
    if first_wrong.is_some() {
        page.legend("* not the true cost");
    }
    page.gap();
    let subject = match method {
        Method::TwoLoops => "one pass of two loops",
        Method::Queue => "a plain queue that takes each cell once",
        Method::Deque => "a deque that trusts the first time it takes a cell",
        Method::Dfs => "a depth-first search that keeps each cell's first result",
        _ => method_name(*method),
    };
    let outcome = match (claim, method) {
        (Claim::Answer(theirs), Method::TwoLoops) => format!("gives {theirs}"),
        (Claim::Answer(theirs), _) => format!("can give {theirs}"),
        (Claim::Unreached, _) => "can miss the goal".into(),
        _ => "can fail to finish".into(),
    };
    let mut text = format!("The answer is {answer}, and {subject} {outcome}.");
    if *method == Method::Dfs {
        text += " One that tries every path is right, but would not finish on a large grid.";
    }
    if let Some(cell) = first_wrong {
        text += &format!(" Look at {cell}: how does the best path get there?");
    }
    page.say(text);
    page
}

fn refuted_by_its_answer(entry: &BankEntry, refutation: &Refutation) -> Page {
    let Refutation { method, grid, answer, claim, .. } = refutation;
    let (mut page, problem, name) = (Page::default(), entry.problem, method_name(*method));
    page.heading("Here is your plan on a small grid.").gap();
    if let Claim::Answer(actual) = claim {
        let mismatch = Mismatch { problem, grid, expected: answer, actual };
        page.append(mismatch.page_for("that plan's", None)).gap();
        page.say(format!("In its usual form, {name} goes wrong here: {}.", mismatch.summary()));
    } else {
        page.append(explained(problem, grid, None)).gap();
        page.say(format!(
            "The answer is {}, and in its usual form {name} never finishes.",
            answer.brief()
        ));
    }
    page.prose("", entry.plan(*method).map_or("", |rated| &rated.remark));
    page
}

pub fn faster_question(entry: &BankEntry, plan: &Plan) -> String {
    let better =
        if entry.plans.is_empty() { "a faster way" } else { "a way that takes less time or space" };
    let name = plan.method.map_or("", method_name);
    format!("You planned {name}, and that is right. Is there {better} here? What would you use?")
}

pub fn faster_named(entry: &BankEntry, named: Option<Method>) -> Page {
    let Some((best, growth)) = entry.problem.paths().map(best_method) else {
        let best = entry.plans.iter().find(|plan| plan.standing == Soundness::Best);
        let Some(rated) = named.and_then(|it| entry.plan(it)).or(best) else {
            return Page::default();
        };
        let verdict =
            named.map_or(Line::of(Tone::Notice, "Here is one."), |_| Line::of(Tone::Good, "Yes."));
        let (name, time) = (capitalised(method_name(rated.method)), time_of(rated));
        let time = only_if(!time.is_empty(), format!(" Its time is {time}."));
        return Page::saying(verdict.with(Tone::Plain, format!(" {name}.{time}")));
    };
    let why = match best {
        Method::TwoLoops => "Moves go only right and down, so two loops meet the cells in order.",
        Method::Queue => "Every step adds the same, so a plain queue keeps the cells in order.",
        Method::Deque => {
            "A step is free or has one price, so a deque keeps the cells in order: free steps go to the front."
        }
        _ => "A heap serves the cheapest cell first, so none is expanded twice.",
    };
    let (method, verdict) = match named {
        Some(method) => (method, Line::of(Tone::Good, "Yes.")),
        None => (best, Line::of(Tone::Notice, "Here is one.")),
    };
    let why = if method == best { format!(" {why}") } else { String::new() };
    Page::saying(verdict.with(Tone::Plain, format!("{why} Its time is {}.", bound(method, growth))))
}

/// For the debrief, without the last full stop.
pub fn facts(planning: &Planning) -> Vec<String> {
    let mut named: Vec<_> = planning.plans.iter().filter(|it| it.method.is_some()).collect();
    named.dedup_by_key(|plan| (plan.method, plan.soundness));
    let told = |plan: &Plan| {
        let soundness = match plan.soundness {
            Soundness::Best => ", which is right",
            Soundness::Slower if plan.is_start => " as a slow start",
            Soundness::Slower if plan.growth == Some(Growth::Polynomial) => {
                " that goes back to cells, which is right but not the fastest"
            }
            Soundness::Slower => ", which is right but not the best",
            Soundness::Flawed => ", whose usual form a small grid breaks",
            Soundness::Unproven | Soundness::Open => "",
        };
        format!("{}{soundness}", plan.method.map_or("", method_name))
    };
    let plans = match named[..] {
        [] => None,
        [only] => Some(format!("You planned {}", told(only))),
        [first, .., last] => {
            Some(format!("You planned {}, and changed to {}", told(first), told(last)))
        }
    };
    let costed = planning
        .is_complexity_right
        .map(|is_right| format!("Its complexity was {}", if is_right { "right" } else { "wrong" }));
    let faster = planning
        .found_faster
        .map(|has_found| format!("You found {} better method", if has_found { "a" } else { "no" }));
    [plans, costed, faster].into_iter().flatten().collect()
}
