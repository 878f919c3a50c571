//! The sentence that says what a line of the user's code did.

use itertools::Itertools;

use super::deed::{VALUE_WIDTH, act, effect, turn_of, with};
use super::misprint::misprinted;
use crate::judge::{Action, Clue, ClueSource, Fact, Traced};
use crate::search::Entry;
use crate::view::{count, cut, only_if, series};

pub fn why(clue: &Clue) -> String {
    match &clue.fact {
        Fact::Miscounted { cell, cost, truth } if cost < truth => {
            format!("It gave {cell} the cost {cost}, but no path gets there for less than {truth}.")
        }
        Fact::Miscounted { cell, cost, truth } => {
            format!("It gave {cell} the cost {cost}, where the rule gives {truth}.")
        }
        Fact::Overwrote { cell, right, with, is_stale } => {
            let when = format!(" when an older entry for {cell} came off the frontier");
            let when = only_if(*is_stale, when);
            format!(
                "{cell} had the cost {right}, which is right, and this line overwrote it with {with}{when}."
            )
        }
        Fact::OutOfOrder { served, waiting } => format!(
            "It took {} at a cost of {} while {} still waited at {}, and never came back to it.",
            served.cell, served.cost, waiting.cell, waiting.cost
        ),
        Fact::NeverExpanded(Entry { cell, cost }) => format!(
            "It lowered {cell} to {cost}, which is right, but that cost never went on to its neighbours."
        ),
        Fact::NotQueued(Entry { cell, cost }, given) => format!(
            "{}his test kept {cell} off the frontier just after its cost fell to {cost}, so that cost never went on to its neighbours.",
            with("T", "t", given)
        ),
        Fact::AddedAgain(push, given) => {
            format!("{}ine {} {} a second time.", with("L", "l", given), clue.line, effect(push))
        }
        Fact::Listed { push, given, due } => {
            let why = due.as_ref().map_or("which does not belong there".into(), |it| format!("where {it} comes next"));
            format!("{}ine {} {}, {why}.", with("L", "l", given), clue.line, effect(push))
        }
        Fact::KeptTooSoon { cell, unfinished } => format!(
            "Line {} gives {cell} a result while its neighbour {unfinished} is still being worked out, and {cell} is never worked out again.",
            clue.line
        ),
        Fact::Prints => {
            "On a large grid this line prints more than a judge allows. Take the printing out."
                .into()
        }
        Fact::TurnedAway { cell, cost, from, given } => {
            format!(
                "{}his test turned away the step from {from} to {cell}, which would have cost {cost}.",
                with("T", "t", given)
            )
        }
        Fact::ReturnedEarly { waiting: Entry { cell, cost } } => {
            format!("It returned while {cell} still waited at a cost of {cost}.")
        }
        Fact::ReturnedOther { cost, answer } => {
            format!("The goal had the cost {cost}, which is right, but this returned {answer}.")
        }
        Fact::Repeats { lines, returning } => {
            let entry = returning.map_or(String::new(), |(cell, times)| {
                format!(", and {cell} came off the frontier {times} times")
            });
            match (lines.start(), lines.end()) {
                (first, last) if first == last => format!("Line {first} kept repeating{entry}."),
                (first, last) => format!("Lines {first} to {last} kept repeating{entry}."),
            }
        }
        Fact::Circles { cells, writer } => {
            let stops = writer.map_or("No line on the way marks a cell".into(), |line| {
                format!("What line {line} writes on the way does not stop them")
            });
            format!("Your calls keep going round from {}. {stops}.", cells.iter().join(" to "))
        }
        Fact::OutOfRange { access, index, size } => {
            let access = cut(access, VALUE_WIDTH);
            format!("In {access}, the index was {index}, but the size was {size}.")
        }
        Fact::LetsOutOfRange { name, index } => {
            format!("This test of the bounds lets {name} = {index} through.")
        }
        Fact::CameFrom { given, did, by, what } => {
            let what = match what {
                Traced::Answer => "Your answer",
                Traced::FirstWrongCell => "The value in the first wrong cell",
                Traced::Index => "That index",
            };
            let lines = if by.len() == 1 { "line" } else { "lines" };
            let way = only_if(!by.is_empty(), format!(" by way of {lines} {}", series(by, "and")));
            format!(
                "{what} comes from line {}{way}, though the fault may come before that. {}ine {} {}.",
                clue.line,
                with("L", "l", given),
                clue.line,
                act(did, &Action::Nothing)
            )
        }
        Fact::NotInPlace(Some(name)) => format!(
            "It gives the name {name} to a new grid, and the caller's grid stays as it was."
        ),
        Fact::NotInPlace(None) => {
            "It returns a new grid, and the caller's grid stays as it was.".into()
        }
        Fact::SharedRows { table, line } => {
            format!(
                "The rows of {table} are one and the same list: one write on line {line} changed them all."
            )
        }
        Fact::Crashed => "It crashed here.".into(),
        Fact::Refused { from, cell, given, is_in_a_region } => {
            let why = if *is_in_a_region { "is joined to it" } else { "the right answer needs" };
            format!(
                "{}he test on line {} turned away the step from {from} to {cell}, which {why}.",
                with("T", "t", given),
                clue.line
            )
        }
        Fact::ClosedUnseen(cell) => format!(
            "It marked {cell} though the search had not gone there, and that mark later turned the search away."
        ),
        Fact::LetThrough { from, cell } => {
            format!("This test let the search go from {from} to {cell}, where no path may go.")
        }
        Fact::Chosen { line, given } => format!(
            "Your answer is the constant on line {line}. {}he test on line {} sent it there.",
            with("T", "t", given),
            clue.line
        ),
        Fact::AnswersEarly { line, given } => format!(
            "{}his test takes the grid for a special case, and the constant on line {line} is not its answer.",
            with("T", "t", given)
        ),
        Fact::NothingSpreads { given, value, constant } => {
            let does = constant.map_or(format!("line returns {value}"), |line| {
                format!("test chooses the {value} on line {line}")
            });
            format!(
                "This grid leaves a search nothing to find, and that case goes wrong. {}his {does}.",
                with("T", "t", given)
            )
        }
        Fact::OnlyConstants(answer) => {
            format!("Every return in this function gives a constant, and none gives {answer}.")
        }
        Fact::NeverRuns { line, holds, others } => format!(
            "On this grid and {}, this test is always {holds}, so line {line} never runs.",
            count(*others, "other")
        ),
        Fact::KeptItsFirst { place, cell, value } => format!(
            "The items of {place} start at {value}, and nothing writes the one for {cell}. That {value} ends up in your answer."
        ),
        Fact::TakenForAResult { place, value, line } => format!(
            "The items of {place} start at {value}. The test on line {line} takes that for a cell that is done, so the search never takes a step."
        ),
        Fact::NoBaseCase(truth) => format!(
            "This function returns {truth} only if a call to itself does, so it never can. It lacks the case in which the search is over."
        ),
        Fact::NoReturn => "The function ends after this line, and never returns an answer.".into(),
        Fact::FallsOff => {
            "The loop that ends with this line finds nothing on this grid. No return follows it, so the caller gets no value.".into()
        }
        Fact::Misprint(misprint) => misprinted(misprint),
        Fact::MiddleOutside { given, value } => format!(
            "{}t makes the middle {value}, which is not between the two ends.",
            with("I", "i", given)
        ),
        Fact::NotItsCell { place, cell, value, is_row } => format!(
            "Counted row by row, place {place} is {cell}, but this makes its {} {value}.",
            if *is_row { "row" } else { "column" }
        ),
        Fact::LosesTarget { write, given, cell } => format!(
            "{}t {}, which leaves the target at {cell} outside the range that is searched.",
            with("I", "i", given),
            effect(write)
        ),
        Fact::LastPlace(cell) => format!(
            "This loop ends with one place left, which is never compared. The target is at {cell}."
        ),
        Fact::LeftEarly { from, cell } => format!(
            "It returns from {from} in the middle of its moves, before it has looked at {cell}, which is joined to it."
        ),
        Fact::NoTurn { given, place } => format!(
            "{}his loop has no turn at all, and nothing outside it adds to {place}.",
            with("T", "t", given)
        ),
        Fact::Busiest { turns, size, is_cut } => format!(
            "Even on a {size} grid, the loop on line {} has {}{turns} turns, or {} for each cell.",
            clue.line,
            only_if(*is_cut, "at least ".into()),
            turns / size.area()
        ),
        Fact::Spreads(Entry { cell, cost }) => {
            format!("After that, line {} gives the first wrong cell, {cell}, its {cost}.", clue.line)
        }
        Fact::GoalAmongNeighbours => {
            "It looks for the goal only among a cell's neighbours. Here the start is the goal, and nothing tests the start."
                .into()
        }
        Fact::Unfit => {
            "What it returns here is not an answer of the kind that the problem asks for.".into()
        }
        Fact::TakenEarlier { from, cell, by } => format!(
            "The best path goes from {from} to {cell}. Your search had come to {cell} from {by} before, and the mark that line {} left there turned that step away.",
            clue.line
        ),
        Fact::LeftMarked { from, cell } => format!(
            "It marked {cell} in an earlier search, which began there. The mark was never taken off, and it turned away the step from {from} to {cell}, which the right answer needs."
        ),
        Fact::NeverLooked { from, cell, way, .. } => {
            format!("Your search reached {from}, and never looked {way} to {cell}.")
        }
        Fact::UsedTwice { path, cell } => {
            format!("Your search spelt the word by {}, which uses {cell} twice.", series(path, "and"))
        }
        Fact::Strayed { from, cell } => {
            format!("Your search went on from {from} to {cell}, which is not joined to it.")
        }
        Fact::OneWalk { from, took, best } => format!(
            "Your code makes one walk. From {from} it went to {took}, and never came back for {best}, where the best path goes."
        ),
        Fact::NeverChanged { place, value } => format!(
            "It returns {place}, which still holds its first value, {value}. No line ever changes it."
        ),
        Fact::NeverTrue { place, line } if *line == clue.line => {
            format!("This test never let {place} change, so its first value was returned.")
        }
        Fact::NeverTrue { place, line } => format!(
            "This test never let line {line} run, so {place} kept its first value, and that was returned."
        ),
        Fact::LastWrote(write, given) => format!(
            "The first wrong cell gets its value on line {}, though the fault may come before that. {}t {}.",
            clue.line,
            with("I", "i", given),
            effect(write)
        ),
        Fact::LetsBackIn { cell, given } => format!(
            "{}his test lets {cell} in again with the same value as before, so all the work from there is done again.",
            with("T", "t", given)
        ),
        Fact::MarkedWhenTaken(cell) => format!(
            "It marks {cell} only after taking it. Until then each way there queues another copy, and every copy is expanded."
        ),
        Fact::NeverMarked(cell) => format!(
            "It queues {cell} again and again, since no test stops a cell that has been queued before."
        ),
        Fact::Unmarked(cell) => format!(
            "Line {} takes the mark off {cell} on the way back, so every other path there enters it afresh.",
            clue.line
        ),
        Fact::NeedlessUnmark(cell) => format!(
            "It takes the mark off {cell} on the way back. Here only reaching a cell matters, and not by which path, so each path enters it again for nothing."
        ),
        Fact::KeepsNothing(cell) => format!(
            "The function on line {} keeps nothing about {cell}, so every path there works it out afresh.",
            clue.line
        ),
        Fact::NeverAsked { place, cell, line } => format!(
            "Line {line} keeps a result for {cell} in {place}, but no test looks there before working {cell} out again."
        ),
        Fact::Lowered { cell, first, last } => format!(
            "Line {} first gives {cell} the cost {first}, and lowers it bit by bit to {last}. Each time, the search from there is done again.",
            clue.line
        ),
        Fact::SpellsNothing { cell, letters } => format!(
            "Your search came to {cell} by a path that spells {letters}, which is in no word that it was given, and still went on from there."
        ),
        Fact::SearchesAList(place) => format!(
            "It goes through all of {place} each time, and {place} grows with the grid. A set or a table of marks answers in one step."
        ),
        Fact::Copied { place, cell } => format!(
            "Each call gets its own copy of {place}, so what one call writes for {cell} is lost when it returns."
        ),
        Fact::MarkIsAValue(mark) => format!(
            "Your code marks cells with {mark}, but this grid holds {mark} from the start, and nothing tells that from a mark."
        ),
        Fact::Unset => {
            "What this declares has no first value, and is read before anything is written to it."
                .into()
        }
        Fact::Departs { line, did: Action::Ends, should: Action::GoesRound(turn), .. } => {
            let opening = match *line == clue.line {
                true => "This loop".into(),
                false => format!("Because of it, the loop on line {line}"),
            };
            format!("{opening} misses a turn{} that this grid needs.", turn_of(turn))
        }
        Fact::Departs { line, did: Action::GoesRound(turn), .. } => {
            format!(
                "The loop on line {line} should have stopped, but it has another turn{}.",
                turn_of(turn)
            )
        }
        Fact::Departs { line, turn, given, did, should } => {
            let opening = match *line == clue.line {
                true => format!("{}t", with("I", "i", given)),
                false => format!(
                    "Because of it, {}ine {line}",
                    with("l", "l", given).replace("With", "with")
                ),
            };
            match did {
                Action::Tests(holds) => {
                    let when = only_if(*turn > 1, format!(" That is run {turn} of this test."));
                    format!("{opening} finds the test {holds}, where it must be {}.{when}", !holds)
                }
                _ => {
                    let fixed = match clue.source {
                        ClueSource::Progress => "in a copy that gets this grid right",
                        _ => "once fixed",
                    };
                    format!("{opening} {}; {fixed}, it {}.", act(did, should), act(should, did))
                }
            }
        }
        Fact::CountsEachCell(place) => format!(
            "It adds to {place} for each cell that is taken, so cells at the same distance are counted as steps one after another."
        ),
        Fact::TestedOnce => {
            "This test is made only once, and this grid needs it to be made again until it fails.".into()
        }
        Fact::Misplaced { goes_in: true } => {
            "By its indentation, this comes after the block above it. It belongs inside.".into()
        }
        Fact::Misplaced { goes_in: false } => {
            "By its indentation, this is inside a block that it should come after.".into()
        }
        Fact::Editable => "An edit to this line fixes this grid.".into(),
        Fact::Missing { is_after, does } => {
            let side = if *is_after { "after" } else { "before" };
            let does = does.as_ref().map_or(String::new(), |(given, should)| {
                let (opening, should) = (with("T", "t", given), act(should, &Action::Nothing));
                format!(" {opening}he fixed code {should} there.")
            });
            format!("A statement is missing just {side} this line.{does}")
        }
    }
}
