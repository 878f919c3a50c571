//! The sentence for code that cannot be what its author meant.

use super::deed::VALUE_WIDTH;
use crate::judge::Misprint;
use crate::view::cut;

pub fn misprinted(misprint: &Misprint) -> String {
    let short = |text| cut(text, VALUE_WIDTH);
    match misprint {
        Misprint::AssignsInATest(name) => {
            format!("With one =, this test gives {} a value, and compares nothing.", short(name))
        }
        Misprint::EmptyBody => {
            "The semicolon ends this if, so what follows runs whatever the test finds.".into()
        }
        Misprint::ComparesInVain => "With ==, this only compares, and stores nothing.".into(),
        Misprint::ComputesInVain => "This works out a value, and stores it nowhere.".into(),
        Misprint::NeverRead(name) => {
            format!("All that this branch does is to set {name}, which nothing ever reads.")
        }
        Misprint::LeftoverSubscript(name) => format!(
            "Here {name} is what an earlier loop left in it, so every turn reads the same cell."
        ),
        Misprint::EndsFirstTurn(line) => {
            format!(
                "This return is inside the loop on line {line}, so that loop never has a second turn."
            )
        }
        Misprint::CutsOff(line) => {
            format!("It returns whether this test holds or not, so line {line} can never run.")
        }
        Misprint::OverwritesCounter { name, line } => format!(
            "It overwrites {name}, which belongs to the loop on line {line}. The rest of that turn goes on with the wrong {name}."
        ),
        Misprint::ReadsLeftover { own, leftover } => format!(
            "This loop never reads {own}. It reads {leftover}, which still holds what an earlier loop left in it."
        ),
        Misprint::Drifts(name) => format!(
            "It overwrites {name}, so each move starts from the last neighbour, and not from the cell that was taken."
        ),
        Misprint::RunsAway(step) => {
            format!(
                "{} moves the counter away from the bound that should end this loop.",
                short(step)
            )
        }
        Misprint::Hides(name) => format!(
            "This loop's {name} takes the place of the cell's {name}, so the moves start from the wrong cell."
        ),
        Misprint::NeverSeeded(queue) => {
            format!("Nothing is put in {} before this loop, so it never has a turn.", short(queue))
        }
        Misprint::OutlivesItsEntry(line) => {
            format!(
                "With the &, this is no copy, but the entry itself, which line {line} then pops."
            )
        }
        Misprint::NumberedByHeight(side) => format!(
            "It multiplies the row by {}, which is the height and not the width, so two cells get one number.",
            short(side)
        ),
        Misprint::Turned(table) => format!(
            "It gives {} a row for each column of the grid, but the code takes the same subscripts for both.",
            short(table)
        ),
        Misprint::Square(table) => {
            format!("It makes {} square, which is too small for this grid.", short(table))
        }
        Misprint::NoPower(sum) => {
            format!("In {}, the ^ is an exclusive or, and no power.", short(sum))
        }
        Misprint::HalfSwap(place) => {
            format!("Both sides get the value of {}, so nothing is swapped.", short(place))
        }
        Misprint::ClauseTwice(clause) => {
            format!(
                "It tests {} twice. One of the two was meant for something else.",
                short(clause)
            )
        }
        Misprint::MoveTwice(step) => {
            format!("It lists the move {} twice, in place of another.", short(step))
        }
        Misprint::ResultUnused(name) => {
            format!("{name} changes nothing that it is given, and its result is dropped here.")
        }
        Misprint::NeverFilled(name) => {
            format!("It looks in {}, but no line ever puts anything there.", short(name))
        }
        Misprint::ReturnedEmpty(name) => {
            format!("It returns {}, but no line ever puts anything there.", short(name))
        }
        Misprint::CountsInACopy(name) => format!(
            "Each call has its own copy of {}, so what this adds never reaches the caller.",
            short(name)
        ),
        Misprint::SameCall(name) => {
            format!(
                "It calls {} with just what this call was given, so it moves nowhere.",
                short(name)
            )
        }
        Misprint::NeverBoth(name) => {
            format!(
                "It asks for {} to be below 0 and also past the end, which cannot both be so.",
                short(name)
            )
        }
        Misprint::OneSide(side) => format!(
            "It takes {} for both the height and the width, but this grid is not square.",
            short(side)
        ),
        Misprint::Unalike { sides: [own, other], kinds: [kind, rival], is_search } => {
            let (own, other) = (short(own), short(other));
            match is_search {
                true => format!(
                    "{own} is a {kind}, and {other} holds {rival}s, so it is never found there."
                ),
                false => {
                    format!("{own} is a {kind} and {other} is a {rival}, so they are never equal.")
                }
            }
        }
        Misprint::FindingDropped(name) => format!(
            "What {name} returns is dropped here, so what a deeper call finds never reaches the answer."
        ),
    }
}
