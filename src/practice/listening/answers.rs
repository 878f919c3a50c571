//! Answers that are wrapped in a sentence: numbers, a choice, and the key points of an explanation.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::complexity::{Bound, StatedCost};
use super::talk::{Phrase, Talk};
use super::terms::{terms, weight};
use super::{plain, regex};
use crate::bank::Question;

const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve";
const ORDINALS: [&str; 6] =
    ["first 1st", "second 2nd", "third 3rd", "fourth 4th", "fifth 5th", "sixth 6th"];

struct Patterns {
    number: Regex,
    /// Where "one" is no number, or a number names a row.
    no_number: Regex,
    /// A number, or a letter that stands for one.
    symbol: Regex,
    /// What parts a choice from its reason, or from what it is not.
    reason: Regex,
    place: Regex,
}

static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| {
    let ordinals = ORDINALS.join(" ").replace(' ', "|") + "|last";
    let lead = r"(?:(?:ok|okay|so|um+|uh+|hm+|well|oh|yeah|i think|i guess|id|ill|i would|i will|i|say|go with|going with|im|pick|choose|take|its|it is|is it|thats|maybe|probably|definitely|must be|should be|has to be|my|the|answer|is|gotta be|lets),? )*";
    Patterns {
        number: regex(&format!(r"(-|minus |negative )?\b([0-9]+|{})\b", NUMBERS.replace(' ', "|"))),
        no_number: regex(
            r"\b(this|that|the|each|first|second|third|last|next|other|which|no|big|small|middle) one\b|\bone (where|with|that|which|of)\b|\b(one|two|[0-9]+) (secs?|seconds?|moment|mins?|more)\b|\brow (number )?([0-9]|zero|one|two|three) ?(:|=|is|would|will|becomes)",
        ),
        symbol: regex(r"-?\b[0-9]+\b|\b[b-hj-z]\b"),
        reason: regex(r",? (so|because|since|cause|otherwise|rather than|and not)\b|, not\b"),
        place: regex(&format!(
            r"\b(?:option|choice|number|answer|grid|#) ?([1-9a-f]|one|two|three|four)\b(?:[^ ]|$| (?:because|since|is|i)\b)|\b({ordinals}) (?:one|option|choice|answer|grid)\b|^{lead}\(?([1-9a-f]|one|two|three|four|{ordinals})\)?(?:[.?!]*$|[,.:)] [a-z]| -| (?:because|since|i think|i guess|probably|maybe|right|then)\b)"
        )),
    }
});

fn number(word: &str) -> Option<i64> {
    word.parse().ok().or_else(|| Some(NUMBERS.split(' ').position(|it| it == word)? as i64))
}

/// Those in a line, in digits or in words.
pub fn numbers(line: &str) -> Vec<i64> {
    let text = plain(line);
    let text = PATTERNS.no_number.replace_all(&text, " ");
    let read =
        |it: regex::Captures| Some(number(&it[2])? * if it.get(1).is_some() { -1 } else { 1 });
    PATTERNS.number.captures_iter(&text).filter_map(read).collect()
}

fn ordinal(word: &str, count: usize) -> Option<usize> {
    let place = ORDINALS.iter().position(|words| words.split(' ').any(|it| it == word));
    place.or(count.checked_sub(1).filter(|_| word == "last"))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Sure(usize),
    /// To be offered, and not marked.
    Perhaps(usize),
}

/// The choice that a line makes: by its place, by repeating it, or by saying much the same as
/// it or as one of its wordings.
pub fn picked(choices: &[String], wordings: &[Vec<String>], line: &str) -> Option<Pick> {
    if let Some(index) = by_symbols(choices, line) {
        return Some(Pick::Sure(index));
    }
    let by_meaning = || {
        let whole = by_meaning(choices, wordings, line);
        let head = PATTERNS.reason.split(line).next().filter(|head| head.len() < line.len());
        let of_head = head.and_then(|head| by_meaning(choices, wordings, head));
        let is_sure = |pick: &&Pick| matches!(pick, Pick::Sure(_));
        of_head.iter().chain(&whole).find(is_sure).copied().or(whole).or(of_head)
    };
    let squeezed = |text: &str| plain(text).replace([' ', '*', '.', ',', '?'], "");
    let repeated = choices.iter().position(|choice| squeezed(choice) == squeezed(line));
    // A choice may itself be a number, as in "4, because ...".
    let opening = |choice: &String| {
        choice
            .split(", ")
            .exactly_one()
            .ok()
            .or_else(|| {
                choice
                    .split_once(", ")
                    .filter(|it| it.1.starts_with(char::is_alphabetic))
                    .map(|it| it.0)
            })?
            .parse::<i64>()
            .ok()
    };
    // Working has numbers too: the answer comes after "so", or before "because".
    let parts =
        [line.rsplit(" so ").next(), PATTERNS.reason.split(line).find(|_| !line.contains(" so "))];
    let only =
        parts.into_iter().flatten().find_map(|it| numbers(it).into_iter().exactly_one().ok());
    let place = by_place(choices.len(), line);
    let only = only.or(place.map(|it| it.0 as i64 + 1));
    let by_value = only.and_then(|only| {
        choices.iter().positions(|it| opening(it) == Some(only)).exactly_one().ok()
    });
    match (place, by_value) {
        (Some((place, false)), Some(value)) if place != value => {
            let is_explained = by_meaning() == Some(Pick::Sure(value));
            Some(if is_explained { Pick::Sure(value) } else { Pick::Perhaps(value) })
        }
        (Some((place, _)), _) => Some(Pick::Sure(place)),
        (None, _) => {
            let exact = repeated.or(by_value).or_else(|| quoted(choices, line));
            exact.or_else(|| by_bound(choices, line)).map(Pick::Sure).or_else(by_meaning)
        }
    }
}

/// With whether it can be nothing but a place.
fn by_place(count: usize, line: &str) -> Option<(usize, bool)> {
    let text = plain(line);
    let found = PATTERNS.place.captures(text.trim())?;
    let (group, word) = (1..=3).find_map(|group| Some((group, found.get(group)?.as_str())))?;
    let letter = "abcdef".find(word).filter(|_| word.len() == 1);
    let counted = number(word).map(|number| number as usize - 1);
    let place = counted.or(letter).or(ordinal(word, count)).filter(|&place| place < count)?;
    Some((place, group < 3 && !found[0].starts_with("answer") || counted.is_none()))
}

/// The one choice that has the line's numbers and letters, in their order, whatever words come between.
fn by_symbols(choices: &[String], line: &str) -> Option<usize> {
    let symbols = |text: &str| {
        let text = plain(text).replace(" minus ", "-").replace(" - ", "-");
        PATTERNS.symbol.find_iter(&text).map(|it| it.as_str().to_owned()).collect_vec()
    };
    let said = Some(symbols(line)).filter(|said| said.len() > 1)?;
    let fits = |choice: &String| symbols(choice) == said;
    choices.iter().positions(fits).exactly_one().ok()
}

fn is_symbols(choice: &str) -> bool {
    let is_word = |word: &str| word.len() > 3 && word.chars().all(char::is_alphabetic);
    !choice.starts_with("O(") && !choice.split(' ').any(is_word)
}

/// A choice that is a formula or a cell, which the line has in it.
fn quoted(choices: &[String], line: &str) -> Option<usize> {
    let squeezed = |text: &str| plain(text).replace(' ', "").replace("//", "/");
    let is_quoted = |choice: &String| {
        is_symbols(choice)
            && choice.contains(['(', '/', ','])
            && squeezed(line).contains(&squeezed(choice))
    };
    choices.iter().positions(is_quoted).exactly_one().ok()
}

/// Where the choices are bounds: the one that has those of the line, in their order.
fn by_bound(choices: &[String], line: &str) -> Option<usize> {
    let (all, StatedCost { time, has_space, .. }) = (Bound::all_in(line), StatedCost::read(line));
    let fits = |choice: &String| match &Bound::all_in(choice)[..] {
        [] => false,
        // "mn zeros, and m + n for each" is working, of which either part may look like a choice.
        [_] if all.len() > 1 && !has_space => false,
        [only] => time
            .or(all.last().copied())
            .is_some_and(|said| said.is_like(*only) && said.is_as_wide_as(*only)),
        own => {
            own.len() == all.len()
                && own
                    .iter()
                    .zip(&all)
                    .all(|(own, said)| said.is_like(*own) && said.is_as_wide_as(*own))
        }
    };
    let fitting = choices.iter().positions(fits).exactly_one().ok();
    fitting.filter(|_| choices.iter().filter(|it| it.contains("O(")).count() > 1)
}

fn by_meaning(choices: &[String], wordings: &[Vec<String>], line: &str) -> Option<Pick> {
    let (said, talk) = (terms(line), Talk::new(line));
    let read = |index: usize| {
        let others = wordings.get(index).into_iter().flatten();
        [&choices[index]].into_iter().chain(others).map(|it| (it, terms(it))).collect_vec()
    };
    let all = (0..choices.len()).map(read).collect_vec();
    // A term tells more, the fewer choices have it.
    let worth = |term: &String| match all
        .iter()
        .filter(|own| own.iter().any(|it| it.1.contains(term)))
        .count()
    {
        count if count == all.len() => 0.0,
        count => 1.0 / count as f32,
    };
    let scored = all.iter().enumerate().flat_map(|(index, own)| {
        let (said, worth) = (&said, &worth);
        own.iter().map(move |(text, own)| {
            let shared: f32 = own.intersection(said).map(worth).sum();
            (index, *text, shared, shared / own.iter().map(worth).sum::<f32>().max(0.1))
        })
    });
    let ranked = scored.sorted_by(|a, b| (b.2 + b.3).total_cmp(&(a.2 + a.3))).unique_by(|it| it.0);
    let [(best, text, score, share), (.., next, next_share)] = ranked.take(2).collect_array()?;
    let is_denied = talk.has(Phrase::Negation)
        && ![text, &choices[best]].iter().any(|it| Talk::new(it).has(Phrase::Negation));
    let is_clear = score >= next + 0.9 && share >= 0.45
        || score > next && share > 0.99
        || score >= next && share >= 0.5 && share >= next_share + 0.3;
    match () {
        _ if !line.contains(char::is_alphabetic)
            || share < 0.25
            || score + share <= next + next_share =>
        {
            None
        }
        _ if is_clear && !is_denied => Some(Pick::Sure(best)),
        _ => Some(Pick::Perhaps(best)),
    }
}

/// The indices of the key points that an answer makes. The question's own words earn nothing.
pub fn points_made(question: &Question, answer: &str) -> Vec<usize> {
    let (said, given) = (terms(answer), terms(&question.ask));
    let own = |point: &String| {
        let all = terms(point);
        let new: BTreeSet<String> = all.difference(&given).cloned().collect();
        if new.is_empty() { all } else { new }
    };
    let points = question.points.iter().map(own).collect_vec();
    let worth = |term: &String| {
        let sharing = points.iter().filter(|point| point.contains(term)).count();
        weight(term) / (sharing as f32).sqrt()
    };
    let is_made = |point: &BTreeSet<String>| {
        let (shared, whole): (f32, f32) =
            (point.intersection(&said).map(worth).sum(), point.iter().map(worth).sum());
        let is_enough = point.intersection(&said).count() > 1 || shared >= 0.5 * whole;
        is_enough && shared >= (0.42 * whole).min(3.0)
    };
    // A wording is short, so nearly all of it must be there.
    let is_said = |wording: &String| {
        let all = terms(wording);
        let sum =
            |terms: &mut dyn Iterator<Item = &String>| terms.map(|it| weight(it)).sum::<f32>();
        let is_own = all.intersection(&said).any(|term| !given.contains(term) && term != "#no");
        is_own && sum(&mut all.intersection(&said)) >= 0.7 * sum(&mut all.iter())
    };
    let wordings = |index| question.wordings.get(index).into_iter().flatten();
    (0..points.len()).filter(|&at| is_made(&points[at]) || wordings(at).any(is_said)).collect()
}

/// Whether a line has anything in common with a question or its model answer.
pub fn is_on_topic(question: &Question, line: &str) -> bool {
    let points = question.points.iter().chain(question.wordings.iter().flatten());
    let model = [&question.ask, &question.answer].into_iter().chain(points).join(". ");
    let (said, model) = (terms(line), terms(&model));
    let is_bare = |term: &&String| ["#yes", "#no"].contains(&term.as_str());
    said.iter()
        .filter(|term| !is_bare(term))
        .any(|term| term.starts_with('#') || model.contains(term))
}

#[cfg(test)]
mod tests {
    use super::Pick::*;
    use super::*;

    #[test]
    fn numbers_are_found_in_digits_and_in_words() {
        assert_eq!(numbers("ok first row is 0, one and then 14."), [0, 1, 14]);
        assert_eq!(numbers("row 1 is minus one, -2; for this one I get three"), [-1, -2, 3]);
    }

    #[test]
    fn a_choice_is_made_by_its_place_its_value_its_bound_or_its_meaning() {
        let efforts = [
            "7, because the steps add up",
            "4, because only the biggest step counts",
            "3, because only the latest step counts",
            "1, because the effort is the difference",
        ];
        let bounds = ["O(n)", "O(n²)", "O(n² log n)", "O((mn)²)"];
        let frontiers =
            ["A stack", "A min-heap", "A plain queue", "None: two nested loops will do"];
        let cases = [
            (frontiers, "the second one", Some(Sure(1))),
            (frontiers, "hmm, I'd go with c", Some(Sure(2))),
            (frontiers, "3, since every step is the same", Some(Sure(2))),
            (frontiers, "the last", Some(Sure(3))),
            (frontiers, "a priority queue", Some(Sure(1))),
            (frontiers, "not a stack", Some(Perhaps(0))),
            (frontiers, "a banana", None),
            (frontiers, "option 7", None),
            (efforts, "still 4, since only the largest step matters", Some(Sure(1))),
            (efforts, "i think 4", Some(Perhaps(1))),
            (efforts, "option 4", Some(Sure(3))),
            (efforts, "0 1 1", None),
            (bounds, "n squared", Some(Sure(1))),
            (bounds, "o(n)", Some(Sure(0))),
            (frontiers, "a heap, not a stack", Some(Sure(1))),
            (["(2,1)", "(1,3)", "(3,1)", "(1,2)"], "row 3, column 1", Some(Sure(2))),
        ];
        for (choices, line, pick) in cases {
            assert_eq!(picked(&choices.map(String::from), &[], line), pick, "{line}");
        }
    }
}
