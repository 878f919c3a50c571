//! The whole numbers that are written in source code.

use std::sync::LazyLock;

use regex::{Captures, Regex};

/// Without their signs. `1e9`, `10**9` and `1 << 30` are each one number.
pub fn numbers_in(code: &str) -> Vec<i64> {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?-u)\b(\d[\d_]*)(?:(e| ?\*\* ?| ?<< ?)(\d+))?").expect("the pattern is valid")
    });
    let value = |found: Captures| {
        let first: i64 = found[1].replace('_', "").parse().ok()?;
        let Some((operator, power)) = found.get(2).zip(found.get(3)) else {
            return Some(first);
        };
        let power = power.as_str().parse().ok()?;
        match operator.as_str().trim() {
            "**" => first.checked_pow(power),
            "e" => first.checked_mul(10i64.checked_pow(power)?),
            _ => first.checked_mul(2i64.checked_pow(power)?),
        }
    };
    NUMBER.captures_iter(code).filter_map(value).collect()
}
