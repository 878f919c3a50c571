//! Reading the integer arguments that follow a grid: `k = 1`, or just `1` on a line of its own.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::layout::{LayoutError, fault, is_separator};
use super::value;

static LAST_NAMED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"([A-Za-z_][A-Za-z0-9_]*) *[=:] *([^\s,;\[\]{}()]+)$")
        .expect("the pattern is valid")
});

/// The text before the arguments, and their values in the order of `names`.
pub fn split_off<'a>(text: &'a str, names: &[&str]) -> Result<(&'a str, Vec<i64>), LayoutError> {
    let trimmed = |text: &'a str| text.trim_end_matches(|it| is_separator(it) || it == '/');
    // An example copied from a problem page goes on to its answer.
    let whole = trimmed(text.split_once("Output").map_or(text, |(input, _)| input));
    let (mut rest, mut given) = (whole, vec![None; names.len()]);
    while let Some(found) = LAST_NAMED.captures(rest) {
        let (at, name) = (found.get_match().start(), &found[1]);
        let Some(place) = names.iter().position(|known| known.eq_ignore_ascii_case(name)) else {
            return fault(at, format!("this problem has no '{name}'; {}", advice(names)));
        };
        let Some(number) = value::integer(&found[2]) else {
            return fault(at, format!("{name} is not a whole number; write digits only"));
        };
        if given[place].replace(number).is_some() {
            return fault(at, format!("{name} is given twice; remove one"));
        }
        rest = trimmed(&rest[..at]);
    }
    if rest.len() == whole.len() {
        let end = whole.rfind([']', '}', ')']).or(whole.rfind(['\n', '/'])).map(|at| at + 1);
        let words = end.iter().flat_map(|&end| whole[end..].split(is_separator));
        let words = words.filter(|word| !["", "/"].contains(word)).take(names.len() + 1);
        let numbers = words.map(value::integer).collect_vec();
        if let Some(end) = end.filter(|_| numbers.len() == names.len()) {
            (rest, given) = (trimmed(&whole[..end]), numbers);
        }
    }
    match given.iter().position(Option::is_none) {
        Some(place) => {
            fault(whole.len(), format!("{} is missing; {}", names[place], advice(names)))
        }
        None => Ok((rest, given.into_iter().flatten().collect())),
    }
}

fn advice(names: &[&str]) -> String {
    let named = names.iter().map(|name| format!("{name} = 1")).join(", ");
    format!("after the grid, write {named} or the like")
}
