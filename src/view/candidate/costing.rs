//! The interviewer's replies to a complexity.

use crate::bank::{BankEntry, Growth, Method, RatedPlan};
use crate::practice::candidate::{CostVerdict, Plan};
use crate::practice::round::MeasuredGrowth;
use crate::view::{Line, Page, Tone, one_line};

/// What the problem's own bank says of a plan, if it agrees on how sound that is.
pub fn rated<'a>(entry: &'a BankEntry, plan: &Plan) -> Option<&'a RatedPlan> {
    entry.plan(plan.method?).filter(|rated| rated.standing == plan.soundness)
}

pub fn time_of(rated: &RatedPlan) -> String {
    one_line(&rated.time).trim_end_matches('.').into()
}

pub fn bound(method: Method, growth: Growth) -> &'static str {
    match (method, growth) {
        (Method::BinarySearch, _) => {
            "O(mn log H): one pass over the grid for each halving of a range of H values"
        }
        (Method::UnionFind, _) => "O(mn log(mn)): the sorting costs more than the unions",
        (Method::Heap, _) => "O(mn log(mn)): a few pushes for each cell, at a logarithm each",
        (_, Growth::Polynomial) => {
            "more than O(mn), and at worst O((mn)²): a cell can improve many times"
        }
        (_, Growth::Exponential) => "exponential: the paths multiply at every cell",
        (Method::Dfs, _) => "O(mn), as long as each cell is worked out only once",
        _ => "O(mn): each cell is handled a fixed number of times",
    }
}

pub fn checked(entry: &BankEntry, plan: Option<&Plan>, verdict: CostVerdict) -> Page {
    let stated = plan.and_then(|plan| rated(entry, plan)).map(time_of).filter(|it| !it.is_empty());
    let known = plan.and_then(|plan| Some(bound(plan.method?, plan.growth?).into()));
    let Some(time) = stated.or(known) else {
        return match verdict {
            CostVerdict::Skipped => Page::default(),
            _ => Page::saying("All right. We will see how it does on a large grid."),
        };
    };
    let (tone, opening) = match verdict {
        CostVerdict::Right => (Tone::Good, "Agreed."),
        CostVerdict::RightInCells => (Tone::Good, "Agreed, counting all the cells as the size."),
        CostVerdict::Wrong => (Tone::Bad, "Not quite."),
        CostVerdict::Unmarked => (Tone::Notice, "Compare yours with mine."),
        CostVerdict::Skipped => (Tone::Notice, "Then I will tell you."),
    };
    Page::saying(Line::of(tone, opening).with(Tone::Plain, format!(" Its time is {time}.")))
}

pub fn measured(claim: &str, &MeasuredGrowth { cells, steps, is_linear }: &MeasuredGrowth) -> Page {
    let claim = one_line(claim.trim_end_matches('.'));
    if is_linear {
        return Page::saying(format!("That fits what you said of its time: \"{claim}\"."));
    }
    let [cells, steps] =
        [cells, steps].map(|[few, many]| (many as f64 / few.max(1) as f64).round());
    let facts = format!(
        " You said \"{claim}\", but on {cells} times the cells it takes {steps} times the steps."
    );
    Page::saying(
        Line::of(Tone::Notice, "Your code does not keep to your bound.").with(Tone::Plain, facts),
    )
}
