//! How the code names a cell, and the sides of the grid.

use itertools::Itertools;

use crate::languages::code::{Part, Role};

/// The expressions that stand for a cell, as `r` and `c` do in `dist[r][c]`, `(r, c)` or `r * n + c`.
pub fn coordinates<'c>(part: Part<'c>) -> Option<[Part<'c>; 2]> {
    let pair = match part.role() {
        Role::Index if !part.is_base() => part.subscripts().1,
        Role::List if part.children().all(|it| !it.binds()) => part.children().collect(),
        Role::Binary if part.operator() == "+" => {
            let product = part.first().filter(|it| it.bare().operator() == "*")?.bare();
            vec![product.first()?, part.children().nth(1)?]
        }
        _ => return None,
    };
    let is_plain = |it: &Part| {
        let is_item =
            it.is(Role::Index) && it.children().nth(1).is_some_and(|it| it.is(Role::Number));
        matches!(it.role(), Role::Name | Role::Member) || is_item
    };
    let [row, col] = <[Part; 2]>::try_from(pair).ok()?.map(Part::bare);
    (is_plain(&row) && is_plain(&col) && row.text() != col.text()).then_some([row, col])
}

/// Every such pair in a stretch of code, once, the commonest first.
pub fn pairs(within: Part<'_>) -> Vec<[&str; 2]> {
    let all =
        within.descendants().filter_map(coordinates).map(|pair| pair.map(Part::text)).collect_vec();
    let count = |pair: &[&str; 2]| all.iter().filter(|other| *other == pair).count();
    all.iter().copied().unique().sorted_by_key(|pair| usize::MAX - count(pair)).collect()
}

/// Those that are a table's two subscripts.
pub fn subscript_pairs(within: Part<'_>) -> Vec<[&str; 2]> {
    let all = within.within(Role::Index).filter_map(coordinates);
    all.map(|pair| pair.map(Part::text)).unique().collect()
}

/// Whether it is a table's first item, or a call or an entry that is given row 0 and column 0.
pub fn names_the_start(part: Part) -> bool {
    let is_zero = |it: &Part| it.number() == Some(0);
    match part.role() {
        Role::Index => !part.is_base() && part.subscripts().1.iter().all(is_zero),
        Role::Call | Role::List | Role::Tokens | Role::Other => {
            part.children().tuple_windows().any(|(row, col)| is_zero(&row) && is_zero(&col))
        }
        _ => false,
    }
}

/// Whether it is a table's last item, as `ways[m - 1][n - 1]` and `ways[-1]` are.
pub fn names_the_goal(item: Part) -> bool {
    let is_last = |it: &Part| {
        it.operator() == "-" && it.children().next_back().and_then(Part::number) == Some(1)
            || it.number() == Some(-1)
    };
    item.is(Role::Index) && item.subscripts().1.iter().all(is_last)
}

/// For an expression that is a length, whether it is that of a first row.
pub fn measures(value: Part) -> Option<bool> {
    let value = value
        .children()
        .exactly_one()
        .ok()
        .filter(|_| value.is(Role::List) && value.text().starts_with('{'))
        .unwrap_or(value);
    let text = value.text().to_lowercase().replace("usize", "");
    // A variable by itself is one only where the judge passes it in.
    let binding = value.code.binding(value.text(), value).and_then(Part::statement);
    let is_length =
        value.code.words().lengths.has(&text) && binding.is_none_or(|it| it.is(Role::Function));
    let is_plain =
        value.within(Role::Binary).next().is_none() && value.within(Role::Name).count() <= 2;
    (is_length && is_plain && !value.is(Role::List)).then(|| value.code.words().widths.has(&text))
}
