//! What can be said against a line of the user's code.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::Misprint;
use crate::grid::{Answer, Cell, Cost, Direction, Size};
use crate::judge::record::{Datum, Effect};
use crate::search::Entry;

/// A line of the user's file, and the evidence against it.
#[derive(Clone)]
pub struct Clue {
    pub line: usize,
    pub code: String,
    pub source: ClueSource,
    pub fact: Fact,
    /// The step of the recording that shows it.
    pub step: Option<usize>,
}

impl Clue {
    /// `saved` is the user's file.
    pub fn new(
        saved: &str,
        line: usize,
        source: ClueSource,
        fact: Fact,
        step: Option<usize>,
    ) -> Clue {
        let mut rest = saved.lines().skip(line - 1).map(str::trim);
        let mut code = rest.next().unwrap_or_default().to_owned();
        // A line that only opens a bracket says nothing by itself.
        if code.ends_with('(') {
            code += rest.next().unwrap_or_default();
            code += " …";
        }
        Clue { line, code, source, fact, step }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClueSource {
    Fix,
    /// An edit that fixes the failing grid and breaks none, but not every case.
    Progress,
    Run,
    Crash,
}

/// A fact about one step of a recording.
#[derive(Clone, Debug)]
pub struct Misstep {
    pub step: usize,
    pub fact: Fact,
}

/// The variables that a statement read.
pub type Inputs = Vec<(String, Datum)>;

#[derive(Clone, Debug)]
pub enum Fact {
    Miscounted {
        cell: Cell,
        cost: Cost,
        truth: Cost,
    },
    Overwrote {
        cell: Cell,
        right: Cost,
        with: Cost,
        is_stale: bool,
    },
    OutOfOrder {
        served: Entry,
        waiting: Entry,
    },
    NeverExpanded(Entry),
    /// The same, since this test kept it off the frontier.
    NotQueued(Entry, Inputs),
    TurnedAway {
        cell: Cell,
        cost: Cost,
        from: Cell,
        given: Inputs,
    },
    ReturnedEarly {
        waiting: Entry,
    },
    /// The goal had this cost, which is right.
    ReturnedOther {
        cost: Cost,
        answer: Cost,
    },
    /// With the cell that most often came off the frontier, and how often.
    Repeats {
        lines: RangeInclusive<usize>,
        returning: Option<(Cell, usize)>,
    },
    /// A recursion went round these cells without end, with the first line that wrote to a table on the way.
    Circles {
        cells: Vec<Cell>,
        writer: Option<usize>,
    },
    OutOfRange {
        access: String,
        index: i64,
        size: usize,
    },
    /// This test of bounds passed the subscript on which the run crashed.
    LetsOutOfRange {
        name: String,
        index: i64,
    },
    /// The argument was left as it was. This line gave its name, if there is one here, to another
    /// grid, or else returned one.
    NotInPlace(Option<String>),
    /// A write on this line changed several rows.
    SharedRows {
        table: String,
        line: usize,
    },
    Crashed,
    /// A step of the best path, or within a region, that this test turned away.
    Refused {
        from: Cell,
        cell: Cell,
        given: Inputs,
        is_in_a_region: bool,
    },
    /// This line marked such a cell, though the search never went there.
    ClosedUnseen(Cell),
    /// This test passed a step that no path may take.
    LetThrough {
        from: Cell,
        cell: Cell,
    },
    /// A step that was refused since a recursion had come to the cell from another, and left its mark.
    TakenEarlier {
        from: Cell,
        cell: Cell,
        by: Cell,
    },
    /// This line marked the cell from which an earlier search began, and that mark turned a step away.
    LeftMarked {
        from: Cell,
        cell: Cell,
    },
    /// With whether the code looks that way from no cell at all.
    NeverLooked {
        from: Cell,
        cell: Cell,
        way: Direction,
        is_always: bool,
    },
    /// The search went on to a cell of another region.
    Strayed {
        from: Cell,
        cell: Cell,
    },
    /// The path that a search took for its word has this cell twice.
    UsedTwice {
        path: Vec<Cell>,
        cell: Cell,
    },
    /// Where a single walk parts from the best path.
    OneWalk {
        from: Cell,
        took: Cell,
        best: Cell,
    },
    /// The result is a variable's first value, which no line changes.
    NeverChanged {
        place: String,
        value: i64,
    },
    /// The same, since this test kept the line that changes it from running.
    NeverTrue {
        place: String,
        line: usize,
    },
    /// The result is a constant, chosen by the test on this line.
    Chosen {
        line: usize,
        given: Inputs,
    },
    /// The same, before the code has been through any cells.
    AnswersEarly {
        line: usize,
        given: Inputs,
    },
    /// No search is needed on this grid. This line returns the value, or tests for the line that does.
    NothingSpreads {
        given: Inputs,
        value: i64,
        constant: Option<usize>,
    },
    /// The answer is a distance, and this line adds to its variable for each cell that is taken.
    CountsEachCell(String),
    /// Every return of this function gives a constant, and none gives this answer.
    OnlyConstants(Answer),
    /// This test always comes out so, on the witness and on some others, which keeps a line from running.
    NeverRuns {
        line: usize,
        holds: bool,
        others: usize,
    },
    /// What this line fills a table with makes that line's test stop every search.
    TakenForAResult {
        place: String,
        value: i64,
        line: usize,
    },
    /// This function gives that truth only if a call to itself does.
    NoBaseCase(bool),
    /// The function ends here, and has no return with a value.
    NoReturn,
    /// A helper's last loop ends here, and so does the helper, with no result.
    FallsOff,
    Misprint(Misprint),
    /// This line gives a binary search a middle that is not between its ends.
    MiddleOutside {
        given: Inputs,
        value: i64,
    },
    /// This line gives the wrong row, or column, to a place that is counted row by row.
    NotItsCell {
        place: i64,
        cell: Cell,
        value: i64,
        is_row: bool,
    },
    /// This line puts an end of a binary search past the cell that holds the target.
    LosesTarget {
        write: Effect,
        given: Inputs,
        cell: Cell,
    },
    /// This loop ends with one place left, which holds the target.
    LastPlace(Cell),
    /// This return ends the turn of one cell of a region before it has looked at this neighbour.
    LeftEarly {
        from: Cell,
        cell: Cell,
    },
    /// Only this loop adds to the list that is returned, and it has no turn.
    NoTurn {
        given: Inputs,
        place: String,
    },
    /// This loop has the most turns on a small grid. With whether the run was stopped before its end.
    Busiest {
        turns: usize,
        size: Size,
        is_cut: bool,
    },
    /// This line went on to give the first wrong cell its cost.
    Spreads(Entry),
    /// This is the one test for the goal, and the start is never put to it.
    GoalAmongNeighbours,
    /// What this returned is not of the answer's kind.
    Unfit,
    /// The first wrong cell should have been left as it was, and is copied from an item of this table
    /// that nothing wrote.
    KeptItsFirst {
        place: String,
        cell: Cell,
        value: i64,
    },
    /// To the first wrong cell of the answer.
    LastWrote(Effect, Inputs),
    /// This line worked out a number, and those lines handed it on.
    CameFrom {
        given: Inputs,
        did: Action,
        by: Vec<usize>,
        what: Traced,
    },
    /// An item of the answer, which is a list, that was in it already.
    AddedAgain(Effect, Inputs),
    /// One that does not belong in it or, where the order counts, that takes the place of the one that is due.
    Listed {
        push: Effect,
        given: Inputs,
        due: Option<Answer>,
    },
    /// This line gives a cell a result that is kept, though that of a neighbour was still being worked out.
    KeptTooSoon {
        cell: Cell,
        unfinished: Cell,
    },
    /// Of the lines that only print, this one is in the most loops.
    Prints,
    /// This test passed for a cell that had been through the same before.
    LetsBackIn {
        cell: Cell,
        given: Inputs,
    },
    MarkedWhenTaken(Cell),
    NeverMarked(Cell),
    /// A recursion takes its mark off again, and keeps no result.
    Unmarked(Cell),
    /// The same, on a problem where the mark could have stayed.
    NeedlessUnmark(Cell),
    KeepsNothing(Cell),
    /// This function keeps a result on that line, and no test looks for it.
    NeverAsked {
        line: usize,
        place: String,
        cell: Cell,
    },
    /// This line gave a cell one cost after another, each a little lower.
    Lowered {
        cell: Cell,
        first: Cost,
        last: Cost,
    },
    /// A search for words went on from this cell, by a path that is part of none.
    SpellsNothing {
        cell: Cell,
        letters: String,
    },
    /// This test looks for an item in a list that grows with the grid.
    SearchesAList(String),
    /// Each call gets a copy of the table, so its results are lost.
    Copied {
        place: String,
        cell: Cell,
    },
    /// This line writes a mark into the grid, or tests for one, that a cell holds from the start.
    MarkIsAValue(i64),
    /// An edit that gives a variable a first value passes.
    Unset,
    /// The first thing that the fixed code does differently.
    Departs {
        line: usize,
        /// How many times the line has run, this one included, or 1 where that is not known.
        turn: usize,
        given: Inputs,
        did: Action,
        should: Action,
    },
    /// An edit that makes this branch into a loop passes.
    TestedOnce,
    /// An edit that only indents this line further, or less far, passes.
    Misplaced {
        goes_in: bool,
    },
    /// An edit here passes, and no more is known.
    Editable,
    /// The same, for a statement added beside the line, with the first thing that it does.
    Missing {
        is_after: bool,
        does: Option<(Inputs, Action)>,
    },
}

impl Fact {
    /// Whether its line is at fault. Any other tells what the code did, on a line that may be right.
    pub fn blames_its_line(&self) -> bool {
        use Fact::*;
        !matches!(
            self,
            TakenEarlier { .. }
                | NeverLooked { .. }
                | Strayed { .. }
                | UsedTwice { .. }
                | Circles { .. }
                | OneWalk { .. }
                | LastWrote(..)
                | Listed { .. }
                | CameFrom { .. }
                | KeptTooSoon { .. }
                | Chosen { .. }
                | Unmarked(_)
                | KeepsNothing(_)
                | SpellsNothing { .. }
                | Lowered { .. }
                | Busiest { .. }
        )
    }

    /// Whether its line is as often right as not, and only acts on what another line got wrong. It is
    /// blamed only where an edit bears that out.
    pub fn may_be_a_symptom(&self) -> bool {
        matches!(self, Fact::Refused { .. } | Fact::Repeats { .. } | Fact::AddedAgain(..))
    }

    /// Whether one small grid could make it so by chance.
    pub fn needs_a_second_grid(&self) -> bool {
        use Fact::*;
        matches!(
            self,
            ReturnedOther { .. }
                | Refused { .. }
                | NeverTrue { .. }
                | OneWalk { .. }
                | UsedTwice { .. }
                | LeftEarly { .. }
        )
    }
}

/// A number that is followed back to where it was worked out.
#[derive(Clone, Copy, Debug)]
pub enum Traced {
    Answer,
    FirstWrongCell,
    /// That on which the run crashed.
    Index,
}

#[derive(Clone, Debug)]
pub enum Action {
    Does(Effect),
    /// A call gives a parameter this value.
    Passes(String, Datum),
    /// It changes several items of this collection at once.
    Changes(String),
    Tests(bool),
    Returns(Cost),
    /// With what the loop gives its variables for that turn.
    GoesRound(Vec<Effect>),
    Ends,
    Runs,
    Skips,
    Leaves,
    /// It returns something other than a number.
    Quits,
    Nothing,
}
