//! Edits of operators, constants and words.

use std::ops::Range;

use itertools::Itertools;

use super::reuse::has_an_effect;
use super::{EditKind, Edits, types};
use crate::judge::explain::idioms;
use crate::languages::code::{Part, Revision, Role, spell};

/// Each operator, and what it may be a slip for, with the rarity of that slip.
const OPERATORS: &[(&str, &[(&str, i32)])] = &[
    ("<", &[("<=", 10), (">", 14), (">=", 22), ("!=", 30), ("==", 30)]),
    ("<=", &[("<", 10), (">=", 14), (">", 22), ("==", 28)]),
    (">", &[(">=", 10), ("<", 14), ("<=", 22), ("!=", 30), ("==", 30)]),
    (">=", &[(">", 10), ("<=", 14), ("<", 22), ("==", 28)]),
    ("==", &[("!=", 12), ("in", 24), ("<=", 25), (">=", 25), ("<", 26), (">", 26)]),
    ("!=", &[("==", 12), ("<", 26), (">", 26)]),
    ("===", &[("!==", 12), ("<=", 25), (">=", 25), ("<", 26), (">", 26)]),
    ("!==", &[("===", 12), ("<", 26), (">", 26)]),
    ("&&", &[("||", 12)]),
    ("||", &[("&&", 12)]),
    ("and", &[("or", 12), ("&", 24)]),
    ("&", &[("|", 14)]),
    ("|", &[("&", 14)]),
    ("or", &[("and", 12)]),
    ("in", &[("not in", 14)]),
    ("not in", &[("in", 14)]),
    ("+", &[("-", 16), ("*", 26)]),
    ("-", &[("+", 16)]),
    ("*", &[("+", 26)]),
    ("/", &[("%", 20), ("//", 12)]),
    ("//", &[("%", 20)]),
    ("%", &[("/", 20), ("//", 20)]),
    ("=", &[("+=", 20), ("|=", 20)]),
    ("+=", &[("=", 16), ("-=", 18)]),
    ("-=", &[("+=", 18)]),
];

/// Those that a language has only if its folder says so.
const UNUSUAL: [&str; 2] = ["//", "in"];

impl<'c> Edits<'c> {
    pub(super) fn operators(&mut self, part: Part<'c>) {
        match part.role() {
            Role::Binary => {
                self.other_operators(part);
                self.binary(part);
            }
            Role::Assign
                if part.assignments().len() == 1
                    && part.children().count() == 2
                    && !part.first().is_some_and(|it| it.is(Role::List)) =>
            {
                let is_tested = part.ancestors().any(|it| it.field() == "condition");
                for (span, _) in part.operators().into_iter().filter(|it| is_tested && it.1 == "=")
                {
                    self.add(EditKind::Slip, 6, vec![Revision::Replace(span, "==".into())]);
                }
                // The two sides the wrong way round, which leaves one of them never changed.
                let sides = Vec::from_iter(part.children());
                let is_place = |it: &Part| it.subscripts().0.is_place() && types::can_be_set(*it);
                if part.operator() == "=" && sides.iter().all(is_place) {
                    self.swap(18, EditKind::Slip, &sides);
                }
                if let [best, new] = sides[..] {
                    self.best_so_far(best, new);
                }
                // What one turn or one call found is lost if the next finds nothing.
                if let [flag, found] = sides[..]
                    && part.operator() == "="
                    && flag.is(Role::Name)
                    && !(flag.binds() && self.code.binding(flag.text(), part) == Some(flag))
                    && (found.is_test() || types::is_flag(flag) && found.is(Role::Call))
                {
                    let (phrases, text) = (self.code.phrases(), found.text());
                    self.replace(12, found, format!("{} {} {text}", flag.text(), phrases.or));
                    self.replace(16, found, format!("{} {} ({text})", flag.text(), phrases.and));
                } else {
                    self.other_operators(part);
                }
            }
            Role::Step => {
                let (from, to) =
                    if part.text().contains("++") { ("++", "--") } else { ("--", "++") };
                let rarity = if idioms::runs_away(part) { 6 } else { 20 };
                self.replace(rarity, part, part.text().replace(from, to));
                if let Some(counter) = idioms::idle_counter(part) {
                    self.replace_as(
                        EditKind::Remedy,
                        6,
                        part,
                        &format!("{}{from}", counter.text()),
                    );
                }
                let bare = part.text().replace(from, "");
                if !part.is_in(Role::Simple) && !["update", "increment"].contains(&part.field()) {
                    let is_first = part.text().starts_with(from);
                    let turned = if is_first { [&bare, from] } else { [from, &bare] }.concat();
                    self.replace(13, part, turned);
                }
                // A step hands on the old value, and spoils the variable for the next call.
                if part.is_in(Role::Call) || part.is_in(Role::List) {
                    self.replace(9, part, format!("{bare} {} 1", &from[1..]));
                } else if part.is_in(Role::Index) {
                    self.replace(16, part, bare);
                }
            }
            Role::Unary if ["!", "not", "-"].contains(&part.operator()) => {
                part.first().into_iter().for_each(|operand| self.replace(15, part, operand.text()));
            }
            Role::Choice => {
                let tested = usize::from(self.code.traits().tests_in_the_middle);
                let mut arms = Vec::from_iter(part.children());
                arms.retain(|arm| part.children().nth(tested) != Some(*arm));
                self.swap(11, EditKind::Slip, &arms);
                let mut first = std::iter::successors(part.first(), |it| it.first()).take(2);
                let sum = first.find(|it| it.operator() == "+");
                if let Some(last) = sum.and_then(|it| it.children().next_back()) {
                    self.bracket(last.span().start..part.span().end);
                }
            }
            Role::Number => self.number(part),
            Role::Truth => {
                let phrases = self.code.phrases();
                let other = if part.text() == phrases.yes { &phrases.no } else { &phrases.yes };
                self.replace(12, part, other);
            }
            Role::Call => self.call(part),
            Role::Jump | Role::Name | Role::Field | Role::Member => self.word(part),
            _ => {}
        }
    }

    fn other_operators(&mut self, part: Part) {
        let words = self.code.words();
        let is_numeric = |other: &str| other.starts_with(['<', '>', '+', '-']);
        let is_lacking = |other: &str| {
            UNUSUAL.contains(&other) && !words.own_operators.has(other)
                || other == "|=" && self.code.all(Role::Binary).all(|it| it.operator() != "&")
                || is_numeric(other)
                    && !self.code.is_quick_to_build()
                    && part.children().any(types::is_no_number)
        };
        let mut found = Vec::new();
        for (span, operator) in part.operators() {
            let others = OPERATORS.iter().filter(|(own, _)| *own == operator).flat_map(|it| it.1);
            for &(other, rarity) in others.filter(|it| !is_lacking(it.0)) {
                let rarity = rarity - 2 * i32::from(other == "<=" && ends_a_lookup(part));
                found.push((rarity, Revision::Replace(span.clone(), other.into())));
            }
        }
        found
            .into_iter()
            .for_each(|(rarity, change)| self.add(EditKind::Slip, rarity, vec![change]));
    }

    fn binary(&mut self, part: Part<'c>) {
        let (phrases, operator) = (self.code.phrases(), part.operator());
        let [left, right] = part.children().collect::<Vec<_>>()[..] else { return };
        let operands = [("a", left.text()), ("b", right.text())];
        let is_logic = idioms::is_logic(part);
        // A midpoint that is not halved only makes a binary search into a scan.
        if operator.starts_with('/') && right.number() == Some(2) {
            let (sum, half) = (left.bare().text(), right.text());
            self.replace(12, part, format!("({sum} + 1) {operator} {half}"));
        } else if is_logic || !part.is_test() {
            self.replace(if right.number().is_some() { 9 } else { 25 }, part, left.text());
            self.replace(if left.number().is_some() { 11 } else { 25 }, part, right.text());
        }
        match operator {
            "+" if right.number().is_none() => {
                self.replace(14, part, spell(&phrases.max, &operands))
            }
            "-" if right.number().is_none() => {
                self.swap(13, EditKind::Slip, &[left, right]);
                self.replace(12, part, spell(&phrases.abs, &[("a", part.text())]));
            }
            "/" if self.code.phrases().floor.is_some() => {
                let floor = phrases.floor.as_deref().unwrap_or_default();
                self.replace(8, part, spell(floor, &[("a", part.text())]));
            }
            "*" if !part.is_in(Role::Binary) => {
                self.replace_as(EditKind::Enlarge, 24, part, &format!("4 * {}", part.text()));
                self.enlarge(24, part);
            }
            _ if is_logic && part.parent().is_some_and(|it| it.operator() != operator) => {
                let other = if operator == phrases.and { &phrases.or } else { &phrases.and };
                let all = part.within(Role::Binary).flat_map(Part::operators);
                let same = all.filter(|it| it.1 == operator);
                let changes = same.map(|(span, _)| Revision::Replace(span, other.clone()));
                self.add(EditKind::Slip, 16, changes.collect());
            }
            _ => {}
        }
        // A clause that changes something, and should wait for the other.
        if is_logic && has_an_effect(left) {
            self.swap(13, EditKind::Slip, &[left, right]);
        }
        // Brackets that were left out.
        if let Some(inner) = right.first().filter(|_| {
            right.is(Role::Binary)
                && (right.is_test(), idioms::is_logic(right)) == (part.is_test(), is_logic)
                && right.operator() != operator
        }) {
            self.bracket(part.span().start..inner.span().end);
        }
        if let Some(inner) = left.children().next_back().filter(|_| {
            let is_amount = part.statement().is_some_and(|it| it.child("condition").is_none());
            left.is(Role::Binary)
                && idioms::is_logic(left) == is_logic
                && (left.is_test() == part.is_test() || is_amount && !is_logic)
                && left.operator() != operator
        }) {
            self.bracket(inner.span().start..part.span().end);
        }
        if let Some(denied) = left.first().filter(|_| is_logic && left.is(Role::Unary)) {
            self.bracket(denied.span().start..part.span().end);
        }
        if operator == "+" && self.sides.is_some_and(|sides| sides.contains(&left.text())) {
            self.enlarge(24, part);
        }
    }

    fn bracket(&mut self, span: Range<usize>) {
        let new = format!("({})", &self.code.text[span.clone()]);
        self.add(EditKind::Slip, 14, vec![Revision::Replace(span, new)]);
    }

    fn number(&mut self, part: Part) {
        let Some(value) = part.number().filter(|value| value.unsigned_abs() < 1 << 40) else {
            return;
        };
        if value.abs() <= 8 {
            let near = [
                (value + 1, 10),
                (value - 1, 10),
                (-value, 13),
                (0, 16),
                (1, 17),
                (-1, 18),
                (value + 2, 19),
                (value * 2, 18),
                (value * value, 21),
            ];
            // A negative number seldom belongs in arithmetic or in a subscript.
            let is_added = part.parent().is_some_and(|it| ["+=", "-="].contains(&it.operator()));
            let is_in_test = part.parent().is_some_and(Part::is_test);
            let is_operand = (part.is_in(Role::Binary) || is_added) && !is_in_test;
            let surcharge = 12 * i32::from(is_operand || part.is_in(Role::Index));
            // Tests are made against -1, and against no lower number.
            for (other, rarity) in
                near.into_iter().filter(|it| !is_in_test || it.0 >= value.min(-1))
            {
                let rarity = rarity - i32::from(is_in_test && other == 0);
                self.replace(rarity + surcharge * i32::from(other < 0), part, other.to_string());
            }
            if value <= 0 && !part.is_in(Role::Index) && !part.is_in(Role::Binary) {
                self.replace(20, part, &self.code.phrases().huge);
                if *self.problem.bounds().values.start() < -1 && part.field() != "arguments" {
                    self.replace(20, part, format!("-{}", self.code.phrases().huge));
                }
            }
        } else {
            self.replace(22, part, (value + 1).to_string());
            self.replace(24, part, "0");
        }
        let is_exponent = part.parent().is_some_and(|it| ["**", "<<"].contains(&it.operator()));
        if let Some(power) = part.parent().filter(|_| is_exponent) {
            self.enlarge(14, power);
        } else if value > 8 {
            for (factor, rarity) in
                [(10, 15), (1000, 18)].into_iter().filter(|it| value * it.0 < 2_000_000_000)
            {
                self.replace_as(EditKind::Enlarge, rarity, part, &(value * factor).to_string());
            }
            self.enlarge(14, part);
            self.replace_as(EditKind::Enlarge, 20, part, "2100000000");
        }
    }

    fn call(&mut self, part: Part) {
        let name = part.calls().to_lowercase();
        let mut operands = part.arguments();
        if operands.len() == 1 && name != "abs" {
            operands.splice(..0, part.receiver());
        }
        match operands[..] {
            [a, b] if idioms::chooses(part) => {
                let sum = format!("{} + {}", a.text(), b.text());
                let sum = if part.is_in(Role::Binary) { format!("({sum})") } else { sum };
                self.replace(15, part, sum);
                [a, b].into_iter().for_each(|only| self.replace(28, part, only.text()));
                // A step that is added to one of the two, and belongs to whichever is chosen.
                for sum in [a, b].into_iter().filter(|it| it.operator() == "+") {
                    let (amount, step) = sum.children().collect_tuple().unwrap_or((sum, sum));
                    let chosen = part.text().replacen(sum.text(), amount.text(), 1);
                    self.replace(17, part, format!("{chosen} + {}", step.text()));
                }
                // The other way round.
                if let Some(sum) = part.parent().filter(|it| it.operator() == "+") {
                    let step = sum.children().find(|it| it.number().is_some());
                    for (step, own) in step.into_iter().cartesian_product([a, b]) {
                        let more = format!("{} + {}", own.text(), step.text());
                        let new = part.revised(&[Revision::Replace(own.span(), more)]);
                        new.into_iter().for_each(|new| self.replace(15, sum, new));
                    }
                }
            }
            [a] if name == "abs" => self.replace(30, part, format!("({})", a.text())),
            _ => {}
        }
    }

    fn word(&mut self, part: Part) {
        let phrases = self.code.phrases();
        let word = part.text().trim_end_matches(';');
        let span = part.span().start..part.span().start + word.len();
        let lines = phrases.alike.iter().filter(|line| line.split(' ').any(|it| it == word));
        let call = part.ancestors().take(3).find(|it| it.callee() == Some(part));
        let push = call.filter(|it| self.code.words().pushes.has(&it.calls_plainly()));
        let has_one_end = push.and_then(Part::receiver).is_some_and(types::has_one_end);
        for other in
            lines.flat_map(|line| line.split(' ')).filter(|_| !part.binds() && !has_one_end)
        {
            // A search that goes on where it should stop may still come right in the end, and so may
            // a queue that is turned round.
            let (words, plain) = (self.code.words(), other.to_lowercase().replace('_', ""));
            let is_unusual = part.is(Role::Jump) || words.front_pushes.has(&plain);
            let rarity = if words.back_pops.has(&plain) { 16 } else { 10 + i32::from(is_unusual) };
            self.add(EditKind::Remedy, rarity, vec![Revision::Replace(span.clone(), other.into())]);
        }
        // A name that nothing declares may be a slip of the finger for one that something does.
        let is_known =
            || self.code.binding(word, part).is_some() || self.code.function_named(word).is_some();
        if part.is(Role::Name) && !part.binds() && !is_known() {
            let is_near = |it: &&str| {
                let distance = strsim::osa_distance(&it.to_lowercase(), &word.to_lowercase());
                match (word.len(), it.len()) {
                    (1 | 2, 1 | 2) => distance == 1 && !part.is_base() && word != "_",
                    (3.., 3..) => distance <= (word.len() / 2).min(2) || it.starts_with(word),
                    _ => false,
                }
            };
            let names = self.code.visible(part).into_iter().map(Part::text);
            names.filter(is_near).for_each(|name| self.replace(9, part, name));
        }
        // The largest value of a type overflows when anything is added to it, or may be too small.
        let is_limit = self.code.words().limits.has(word);
        if is_limit && !part.is_in(Role::Member) {
            self.add(EditKind::Enlarge, 18, vec![Revision::Replace(span, phrases.huge.clone())]);
        }
        // The best of no amounts at all is none, and not the least value of a type.
        if self.code.words().lower_limits.has(word) && !part.is_in(Role::Member) && !part.is_base()
        {
            self.replace(14, part, "0");
        }
    }
}

/// Whether it is the test of a binary search that returns on a match, and so must try its last place.
fn ends_a_lookup(test: Part) -> bool {
    let is_a_bound = |it: Part| idioms::search_bounds(test.code).contains(&it.text());
    let search = test.statement().filter(|it| it.is(Role::Loop) && test.operator() == "<");
    search.is_some_and(|it| it.within(Role::Return).next().is_some())
        && test.children().all(is_a_bound)
}
