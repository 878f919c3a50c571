use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Expression, Undefined};

fn value(text: &str, a: i64, b: i64) -> Result<i64, Undefined> {
    Expression::parse(text, &["a", "b"]).unwrap().evaluate(&[a, b])
}

/// Holds an expression to what the Rust compiler makes of the same arithmetic.
macro_rules! agrees {
    ($a:ident, $b:ident, $($text:literal => $rust:expr,)*) => {
        $(prop_assert_eq!(value($text, $a, $b), Ok(i64::from($rust)), $text);)*
    };
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn operators_bind_and_round_as_in_c(a in -6..6_i64, b in -6..6_i64) {
        agrees!(a, b,
            "a - b - 1" => a - b - 1,
            "a + b * 3 % 4 / 2" => a + b * 3 % 4 / 2,
            "-a * -(b + 1_0)" => -a * -(b + 10),
            "a / 4 + a % 4" => a / 4 + a % 4,
            "a + 1 < b * 2" => a + 1 < b * 2,
            "a <= b == b >= 2" => (a <= b) == (b >= 2),
            "a > 0 || b != 1 && a == b" => a > 0 || b != 1 && a == b,
            "!a + 2 * !!b" => i64::from(a == 0) + 2 * i64::from(b != 0),
            "a && b" => a != 0 && b != 0,
            "b != 0 && a / b > 1" => b != 0 && a / b > 1,
            "b == 0 || a % b" => b == 0 || a % b != 0,
            "max(a, b, 2) - min(abs(a),b)" => a.max(b).max(2) - a.abs().min(b),
        );
    }

    #[test]
    fn any_text_is_read_or_refused_with_a_next_step(text in "[ab01 ()+*/%<>=!&|,.é-]{0,12}|(min|abs)\\([ab, )]{0,6}") {
        match Expression::parse(&text, &["a", "b"]) {
            Ok(expression) => prop_assert_ne!(expression.evaluate(&[1, 2]), Err(Undefined::Overflow)),
            Err(cause) => prop_assert!(cause.contains("; "), "{}", cause),
        }
    }
}

#[test]
fn arithmetic_that_has_no_value_says_why() {
    assert_eq!(value("a / b", 1, 0), Err(Undefined::DivisionByZero));
    assert_eq!(value("a % b", 1, 0), Err(Undefined::DivisionByZero));
    for text in ["a * a", "a - 1", "-a", "abs(a)", "a / b", "a + a"] {
        assert_eq!(value(text, i64::MIN, -1), Err(Undefined::Overflow), "{text}");
    }
}

#[test]
fn habits_from_other_languages_are_told_what_to_write() {
    let deep = "(".repeat(499) + "a" + &")".repeat(499);
    assert_eq!(value(&deep, 3, 0), Ok(3));
    for (text, advice) in [
        ("a and b", "&&"),
        ("not a", "write !"),
        ("a if b else 1", "0 or 1"),
        ("a > b ? 1 : 2", "0 or 1"),
        ("a ** 2", "x * x"),
        ("a // 2", "one /"),
        ("a = b", "=="),
        ("0 < a < 5", "chained"),
        ("1.5 * a", "whole number"),
        ("c + 1", "use a, b"),
        ("max(a)", "','"),
        ("(a + b", "')'"),
        ("", "it ends"),
        (&"-".repeat(100_000), "shorten"),
    ] {
        let cause = Expression::parse(text, &["a", "b"]).unwrap_err();
        assert!(cause.contains(advice), "{text}: {cause}");
    }
}
