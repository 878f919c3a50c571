//! What the shape of the code says of it: which variables are a cell or a table, and which
//! statements push or mark. A library's function is known by its name, and the user's by what it does.

use itertools::Itertools;

use crate::languages::code::{Code, Part, Role};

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

/// The assignments to an item of a place: each statement, its target, and any value.
pub fn writes<'c>(code: &'c Code, place: &str) -> Vec<(Part<'c>, Option<Part<'c>>)> {
    let all = code.part(0).descendants().flat_map(Part::assignments);
    all.filter(|(target, _)| target.is(Role::Index) && target.subscripts().0.text() == place)
        .collect()
}

/// Whether anything uses what a place holds.
pub fn is_read(code: &Code, place: &str) -> bool {
    let assignments = code.part(0).descendants().flat_map(Part::assignments);
    let written = assignments.map(|(target, _)| target.subscripts().0).collect_vec();
    let mut mentions = code.part(0).descendants().filter(|it| it.text() == place);
    mentions.any(|it| !it.binds() && !written.contains(&it))
}

/// Whether a place only ever has plain values written to it, as a table of visited cells has.
pub fn holds_marks(code: &Code, place: &str) -> bool {
    let is_literal = |value: Part| {
        matches!(value.bare().role(), Role::Number | Role::Truth)
            || value.text().starts_with(['\'', '"'])
    };
    let is_plain = |target: Part| target.parent().is_some_and(|it| it.operator() == "=");
    !is_ranked(code, place)
        && writes(code, place)
            .iter()
            .all(|&(target, value)| is_plain(target) && value.is_some_and(is_literal))
}

/// Whether the items of a place are compared by size.
pub fn is_ranked(code: &Code, place: &str) -> bool {
    let ranks = |user: Part| {
        chooses(user) || (user.is(Role::Binary) && user.operator().starts_with(['<', '>']))
    };
    // The length of a row may be compared too.
    let is_item = |it: &Part| {
        let (own, subscripts) = it.subscripts();
        !it.is_base() && own.text() == place && subscripts.len() == code.depth(place)
    };
    code.all(Role::Index).filter(is_item).any(|read| read.ancestors().skip(1).take(2).any(ranks))
}

/// Whether a statement gives every cell one starting value.
pub fn is_fill(statement: Part) -> bool {
    let code = statement.code;
    let varies = |part: Part| {
        let binding = code.binding(part.text(), part).filter(|_| part.is(Role::Name));
        let is_changed = || {
            let mut all = statement
                .unit()
                .descendants()
                .filter(|it| it.loops().next().is_some())
                .flat_map(Part::assignments);
            all.any(|(target, _)| target.text() == part.text())
        };
        (part.is(Role::Index) && !part.is_base())
            || binding.is_some_and(|it| it.loops().next().is_some() || is_changed())
    };
    let mut values =
        statement.head().into_iter().flat_map(Part::assignments).map(|(_, value)| value);
    let around = statement
        .ancestors()
        .skip(1)
        .find(|it| matches!(it.role(), Role::Loop | Role::Branch | Role::Function));
    around.is_some_and(|it| it.is(Role::Loop))
        && values.all(|value| value.is_some_and(|value| !value.descendants().any(varies)))
}

/// Whether some function calls itself.
pub fn recursive(code: &Code) -> Vec<Part<'_>> {
    let calls_itself = |function: &Part| {
        !function.name().is_empty()
            && function.within(Role::Call).any(|call| call.calls() == function.name())
    };
    code.all(Role::Function).filter(calls_itself).collect()
}

/// The names of the two ends of a binary search, and of its middle.
pub fn search_bounds(code: &Code) -> Vec<&str> {
    let halves = |part: Part| {
        let by = part.children().nth(1).and_then(Part::number);
        matches!((part.operator(), by), ("/" | "//", Some(2)) | (">>" | ">>>", Some(1)))
    };
    let in_loops = code.part(0).descendants().filter(|part| part.loops().next().is_some());
    let halvings = in_loops.flat_map(Part::assignments).filter_map(|(middle, value)| {
        let value = value.filter(|value| value.within(Role::Binary).any(halves))?;
        let ends = value
            .within(Role::Name)
            .filter(|it| it.is_place())
            .map(Part::text)
            .unique()
            .collect_vec();
        (ends.len() == 2).then(|| [ends, vec![middle.text()]].concat())
    });
    halvings.flatten().collect()
}

/// Whether a function calls itself for several neighbours, and does not just follow one chain.
pub fn searches_by_recursion(code: &Code) -> bool {
    !recursive_searches(code).is_empty()
}

pub fn recursive_searches(code: &Code) -> Vec<Part<'_>> {
    let searches = |&function: &Part| {
        let calls = function.within(Role::Call).filter(|it| it.calls() == function.name());
        let is_repeated = |call: Part| {
            let mut around = call.ancestors().take_while(|it| *it != function);
            around.any(|it| matches!(it.role(), Role::Loop | Role::Comprehension | Role::Function))
        };
        calls.clone().count() > 1 || calls.clone().any(is_repeated)
    };
    recursive(code).into_iter().filter(searches).collect()
}

/// Whether it follows links to a root, as union-find does.
pub fn joins_sets(code: &Code) -> bool {
    code.all(Role::Index).any(follows_a_link)
}

/// Whether `link[x]` is compared with `x`, takes its place, or goes to a recursive call.
pub fn follows_a_link(item: Part) -> bool {
    let follows = || {
        let ([index], user) = (item.subscripts().1.try_into().ok()?, item.parent()?);
        let index: Part = Part::bare(index);
        let is_beside = user.children().any(|it| it.bare().text() == index.text());
        let recurs = user.is(Role::Call) && user.calls() == item.function()?.name();
        let is_step = user.is(Role::Assign) && item.field() == "right";
        Some(index.is(Role::Name) && (recurs || is_beside && (is_step || is_equality(user))))
    };
    !item.is_base() && follows() == Some(true)
}

/// Whether only loops that are over by `here` have set a variable, which has outlived them.
pub fn is_leftover(name: &str, here: Part) -> bool {
    let can_see = |it: &Part| it.function().is_none_or(|own| own.holds(here));
    let named = here.unit().within(Role::Name).filter(|it| it.binds() && it.text() == name);
    let mut bindings = named.filter(can_see).peekable();
    let is_over = |binding: Part| {
        binding.id > here.id || binding.loops().last().is_some_and(|it| !it.holds(here))
    };
    here.code.traits().assignment_binds
        && bindings.peek().is_some_and(|it| it.id < here.id)
        && bindings.all(is_over)
}

/// For an assignment in a search within two loops: the variable of the outer one, if it sets that, and
/// the search.
pub fn overwritten_counter(part: Part<'_>) -> Option<(Part<'_>, Part<'_>)> {
    let [search, _, outer] = part.loops().collect_vec()[..] else { return None };
    let counter = outer.child("left").filter(|it| it.is(Role::Name) && is_open_ended(search))?;
    let sets = part.assignments().iter().any(|it| it.0.text() == counter.text());
    (sets && part.code.traits().assignment_binds).then_some((counter, search))
}

/// The last statement of a function that returns nothing anywhere.
pub fn open_end(function: Part<'_>) -> Option<Part<'_>> {
    let mut own = function.descendants().filter(|it| it.function() == Some(function));
    let is_silent = !own.any(|it| it.is(Role::Tail) || it.is(Role::Return) && it.first().is_some());
    function.body()?.contents().pop().filter(|_| is_silent && !function.code.is_program)
}

/// A branch, and each `else if` that follows it. A recording has one step for them all.
pub fn chain(branch: Part<'_>) -> impl Iterator<Item = Part<'_>> {
    let is_next = |it: &Part| it.is(Role::Branch) && it.field() == "alternative";
    branch
        .within(Role::Branch)
        .filter(move |it| it.ancestors().take_while(|it| *it != branch).all(|it| is_next(&it)))
}

/// Where a semicolon ends an `if` before its body.
pub fn stray_semicolon(branch: Part) -> Option<usize> {
    let (test, end) = (branch.child("condition")?, branch.span().end);
    let rest = branch.code.text[test.span().end..end].trim_start_matches([')', ' ']);
    (branch.is(Role::Branch) && rest == ";").then(|| end - 1)
}

/// Whether it is an exclusive or such as `10 ^ 9` or `2 ^ 31 - 1`.
pub fn is_meant_as_power(part: Part) -> bool {
    let operands = part.children().collect_tuple().filter(|_| part.operator() == "^");
    operands.is_some_and(|(base, rest)| {
        let exponent = rest.number().or_else(|| rest.first()?.number());
        matches!(base.number(), Some(2 | 10)) && exponent.is_some_and(|it| it > 3)
    })
}

/// Whether it is the step of a loop that nothing else ends, and takes the counter away from its bound.
pub fn runs_away(step: Part) -> bool {
    let repeating = step.parent().filter(|it| it.is(Role::Loop) && step.is(Role::Step));
    let test = repeating.and_then(|it| it.child("condition")).zip(step.first());
    let leaves = |it: Part| it.is(Role::Jump) || it.is(Role::Return);
    test.is_some_and(|(test, counter)| {
        test.first().is_some_and(|it| it.text() == counter.text())
            && test.operator().starts_with(if step.text().contains("++") { '>' } else { '<' })
    }) && repeating.is_some_and(|it| !it.descendants().any(leaves))
}

/// Whether it is a clause that its test has had already.
pub fn is_said_twice(clause: Part) -> bool {
    let joint = clause.parent().filter(|it| is_logic(*it) && it.first() != Some(clause));
    let is_same_joint =
        |it: &Part| is_logic(*it) && Some(it.operator()) == joint.map(Part::operator);
    let joints = std::iter::successors(joint, |it| it.first().filter(is_same_joint));
    joints.flat_map(Part::children).any(|it| it.id < clause.id && are_spelt_alike(it, clause))
        && !clause.descendants().any(|it| it.is(Role::Step) || it.is(Role::Assign))
}

pub fn are_spelt_alike(a: Part, b: Part) -> bool {
    let [a, b] = [a, b].map(|it| it.text().chars().filter(|it| !it.is_whitespace()));
    a.eq(b)
}

fn is_equality(part: Part) -> bool {
    part.is(Role::Binary) && part.operator().starts_with(['=', '!'])
}

/// Whether it joins two tests.
pub fn is_logic(part: Part) -> bool {
    let phrases = part.code.phrases();
    part.is(Role::Binary) && [&*phrases.and, &phrases.or].contains(&part.operator())
}

/// Whether a loop runs until something happens, and does not count through a range.
pub fn is_open_ended(repeating: Part) -> bool {
    let counts = repeating.child("update").or(repeating.child("increment")).is_some();
    let opening = String::from_iter(repeating.text().chars().take(12).filter(|it| *it != ' '));
    repeating.child("condition").is_some() && !counts
        || repeating.code.words().untested_loops.has(&opening)
}

pub fn is_memoised(code: &Code) -> bool {
    code.words().memoisers.iter().any(|word| code.text.contains(word))
}

/// Whether a call gives the lesser or the greater of its operands.
pub fn chooses(call: Part) -> bool {
    let Some(function) = call.code.function_named(call.calls()) else {
        return call.code.words().choosers.has(&call.calls().to_lowercase());
    };
    let parameters = function.outputs().into_iter().map(Part::text).collect_vec();
    let is_parameter = |it: Part| parameters.contains(&it.bare().text());
    let compares =
        |it: Part| it.operator().starts_with(['<', '>']) && it.children().all(is_parameter);
    let only_chooses = |it: Part| match it.role() {
        Role::Binary => compares(it),
        role => !matches!(role, Role::Index | Role::Call | Role::Number | Role::Loop),
    };
    let body = || function.body().into_iter().flat_map(Part::descendants);
    body().any(|it| it.is(Role::Choice) || it.is(Role::Branch)) && body().all(only_chooses)
}

/// The collection in which a test looks for something.
pub fn searched(test: Part<'_>) -> Option<Part<'_>> {
    let asks = |word: &str| test.code.words().membership.has(word);
    match test.role() {
        Role::Binary if asks(test.operator()) => test.children().next_back(),
        Role::Call if asks(test.calls()) => test.receiver(),
        _ => None,
    }
}

/// Whether a statement adds an entry to a collection, by itself or through a function of the user's.
pub fn pushes(statement: Part) -> bool {
    let code = statement.code;
    let adds = |part: Part| {
        code.words().pushes.has(&part.calls_plainly())
            || adds_to_set(part)
            || part.is(Role::Index) && part.text().contains("++")
    };
    let is_pusher = |function: Part| {
        let mut once = function.descendants().filter(|it| it.loops().next().is_none());
        let grows =
            |it: Part| it.operator() == "+=" || it.is(Role::Step) && it.text().contains('+');
        let stores = function
            .descendants()
            .flat_map(Part::assignments)
            .any(|it| it.0.within(Role::Index).next().is_some());
        let is_a_search = function.descendants().any(|it| it.loops().next().is_some() && adds(it))
            || function.descendants().any(|it| it.is(Role::Index) && coordinates(it).is_some());
        !is_a_search && once.any(|it| adds(it) || stores && grows(it))
    };
    let is_push = |part: Part| code.function_named(part.calls()).map_or(adds(part), is_pusher);
    statement.is(Role::Simple) && statement.head().into_iter().any(is_push)
}

/// Whether a call puts something into a set.
pub fn adds_to_set(call: Part) -> bool {
    call.code.words().set_adds.has(call.calls())
}

/// Whether a statement marks a cell as seen.
pub fn marks(statement: Part) -> bool {
    let head = statement.head();
    let mut written = head.iter().flat_map(|it| it.assignments()).map(|(target, _)| target);
    let is_mark =
        |it: Part| it.is(Role::Index) && holds_marks(statement.code, it.subscripts().0.text());
    statement.is(Role::Simple) && (written.any(is_mark) || head.iter().any(|it| adds_to_set(*it)))
}

/// Whether a cell of a table is compared with a number, or is a test by itself.
pub fn takes_cells_for_numbers(code: &Code) -> bool {
    let is_number_test = |test: Part| match test.role() {
        Role::Binary if is_logic(test) => true,
        Role::Binary => test.is_test() && test.children().any(|it| it.number().is_some()),
        Role::Branch | Role::Unary => true,
        _ => false,
    };
    let cells = code.all(Role::Index).filter(|it| it.subscripts().1.len() == 2);
    let of_the_input = cells.filter(|cell| {
        let made = code.binding(cell.subscripts().0.text(), *cell).and_then(Part::statement);
        made.is_none_or(|it| it.is(Role::Function))
    });
    of_the_input.filter_map(Part::parent).any(is_number_test)
}

/// Whether a recursion keeps a result for later, and not only marks.
pub fn keeps_results(code: &Code) -> bool {
    is_memoised(code) || writes_results(code)
}

/// The same, by statements of its own.
pub fn writes_results(code: &Code) -> bool {
    let keeps = |part: Part| {
        let is_result =
            |it: &(Part, _)| it.0.is(Role::Index) && !holds_marks(code, it.0.subscripts().0.text());
        part.assignments().iter().any(is_result)
            || part.receiver().is_some()
                && part.arguments().len() == 2
                && !chooses(part)
                && code.function_named(part.calls()).is_none()
    };
    recursive(code).into_iter().flat_map(Part::descendants).any(keeps)
}

/// Whether some loop does nothing but go on in one direction.
pub fn rolls(code: &Code) -> bool {
    code.all(Role::Loop).any(|it| {
        is_open_ended(it)
            && it.within(Role::Loop).count() == 1
            && !it.within(Role::Simple).any(pushes)
    })
}

/// A test, in a search, of whether an item is in a list that the search adds to. With that list.
pub fn search_of_a_list(code: &Code) -> Option<(Part<'_>, &str)> {
    let recursive = recursive(code);
    let is_repeated = |it: &Part| {
        it.loops().next().is_some() || it.function().is_some_and(|it| recursive.contains(&it))
    };
    let is_list = |name: &str| {
        let mut made = code
            .part(0)
            .descendants()
            .filter(|it| it.assignments().iter().any(|own| own.0.text() == name));
        let adds = |it: Part| it.receiver().is_some_and(|it| it.text() == name);
        let grows = |it: Part| is_repeated(&it) && pushes(it) && it.head().into_iter().any(adds);
        made.any(|it| code.words().lists.has(it.statement().unwrap_or(it).text()))
            && code.statements().any(grows)
    };
    let mut tests = code.part(0).descendants().filter(is_repeated);
    tests.find_map(|test| Some((test, searched(test).map(Part::text).filter(|it| is_list(it))?)))
}

/// Whether a function returns an item of a table that holds more than marks.
pub fn is_result(function: Part, place: &str) -> bool {
    let mut items = function.within(Role::Return).flat_map(|it| it.within(Role::Index));
    !holds_marks(function.code, place) && items.any(|it| it.subscripts().0.text() == place)
}
