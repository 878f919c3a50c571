//! A value of the solution's, as a probe wrote it.

use std::fmt;

use itertools::Itertools;
use serde::Serialize;

/// A probe nests no deeper, except in Rust, where nothing bounds it.
const DEEPEST: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Datum {
    Number(i64),
    Truth(bool),
    Text(String),
    /// Any collection: its first items, and its length.
    #[serde(serialize_with = "items_alone")]
    List(Vec<Datum>, usize),
    /// A tuple or an object.
    Fields(Vec<Datum>),
    Map(Vec<(Datum, Datum)>),
    /// Null, or not a whole number.
    #[serde(serialize_with = "null")]
    Word(String),
    /// What the probe could not show.
    Unseen,
}

fn items_alone<S: serde::Serializer>(items: &[Datum], _: &usize, to: S) -> Result<S::Ok, S::Error> {
    items.serialize(to)
}

fn null<S: serde::Serializer>(_: &str, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_none()
}

impl Datum {
    pub fn read(mut text: &str) -> Datum {
        next(&mut text, 0).unwrap_or(Datum::Unseen)
    }

    pub fn number(&self) -> Option<i64> {
        if let Datum::Number(number) = *self { Some(number) } else { None }
    }

    pub fn is_collection(&self) -> bool {
        matches!(self, Datum::List(..) | Datum::Map(_))
    }

    /// All the items of a list that was shown whole.
    pub fn entries(&self) -> Option<&[Datum]> {
        match self {
            Datum::List(items, length) if items.len() == *length => Some(items),
            _ => None,
        }
    }

    /// Every whole number in it, in order. Those in a key such as `"1,2"` count.
    pub fn numbers(&self) -> Vec<i64> {
        match self {
            Datum::Number(number) => vec![*number],
            Datum::Text(text) => text
                .split(|it: char| !it.is_ascii_digit())
                .filter_map(|it| it.parse().ok())
                .collect(),
            Datum::List(items, _) | Datum::Fields(items) => {
                items.iter().flat_map(Datum::numbers).collect()
            }
            _ => Vec::new(),
        }
    }

    /// What these subscripts select.
    pub fn at(&self, path: &[i64]) -> Option<&Datum> {
        let Some((&first, rest)) = path.split_first() else { return Some(self) };
        match self {
            Datum::List(items, _) | Datum::Fields(items) => {
                items.get(usize::try_from(first).ok()?)?.at(rest)
            }
            Datum::Map(pairs) => pairs.iter().find_map(|(key, value)| {
                let key = key.numbers();
                value.at(path.strip_prefix(&key[..]).filter(|_| !key.is_empty())?)
            }),
            _ => None,
        }
    }

    /// With each number that is the code of a visible character as that character.
    pub fn in_characters(self) -> Datum {
        match self {
            Datum::Number(code @ 33..=126) => Datum::Text(char::from(code as u8).into()),
            Datum::List(items, length) => {
                Datum::List(items.into_iter().map(Datum::in_characters).collect(), length)
            }
            other => other,
        }
    }

    /// Its length, that of its first item, and so on.
    pub fn shape(&self) -> Vec<usize> {
        let Datum::List(items, length) = self else { return Vec::new() };
        [*length].into_iter().chain(items.first().map_or(Vec::new(), Datum::shape)).collect()
    }
}

/// `None` at a closing bracket, which it takes, or at the end.
fn next(text: &mut &str, depth: usize) -> Option<Datum> {
    *text = text.trim_start_matches([' ', ',']);
    let first = text.chars().next().filter(|_| depth < DEEPEST)?;
    let length = match first {
        '"' => text[1..].find('"').map_or(text.len(), |end| end + 2),
        '[' | '(' | '{' | ']' | ')' | '}' | ':' => 1,
        _ => text.find([' ', ',', ':', '[', '(', '{', ']', ')', '}']).unwrap_or(text.len()),
    };
    let (word, rest) = text.split_at(length);
    *text = rest;
    let mut inside = || std::iter::from_fn(|| next(text, depth + 1)).collect_vec();
    let is_colon = |item: &Datum| matches!(item, Datum::Word(word) if word == ":");
    Some(match first {
        ']' | ')' | '}' => return None,
        '"' => Datum::Text(word.trim_matches('"').into()),
        '\'' if word.len() == 3 => Datum::Text(word.trim_matches('\'').into()),
        '[' => list(inside()),
        '(' => fields(inside()),
        '{' => match inside() {
            items if items.is_empty() || items.iter().any(is_colon) => {
                Datum::Map(items.into_iter().tuples().map(|(key, _, value)| (key, value)).collect())
            }
            items => list(items),
        },
        // The name of a Rust type.
        'A'..='Z' if rest.starts_with('(') || rest.starts_with(" {") => {
            match next(text, depth + 1)? {
                Datum::Map(named) => fields(named.into_iter().map(|(_, value)| value).collect()),
                inner => inner,
            }
        }
        _ => atom(word),
    })
}

fn atom(word: &str) -> Datum {
    let real = word.parse::<f64>().ok().filter(|real| real.is_finite() && real.fract() == 0.0);
    match word.to_lowercase().as_str() {
        "true" => Datum::Truth(true),
        "false" => Datum::Truth(false),
        "?" => Datum::Unseen,
        _ => match word.parse().ok().or(real.map(|real| real as i64)) {
            Some(number) => Datum::Number(number),
            None => Datum::Word(word.into()),
        },
    }
}

fn list(mut items: Vec<Datum>) -> Datum {
    let stated = match items.last() {
        Some(Datum::Word(word)) => word.strip_prefix("..").and_then(|length| length.parse().ok()),
        _ => None,
    };
    items.truncate(items.len() - usize::from(stated.is_some()));
    let length = stated.unwrap_or(items.len());
    Datum::List(items, length)
}

/// A wrapper stands for what it wraps, as a heap of the user's own does for its list.
fn fields(mut items: Vec<Datum>) -> Datum {
    items.retain(|item| *item != Datum::Unseen);
    let holds_entries = |item: &&Datum| match item {
        Datum::List(inner, _) => {
            items.len() == 1 || inner.first().is_none_or(|it| it.number().is_none())
        }
        _ => items.len() == 1,
    };
    match items.iter().filter(holds_entries).exactly_one() {
        Ok(only) => only.clone(),
        Err(_) if items.is_empty() => Datum::Unseen,
        Err(_) => Datum::Fields(items.clone()),
    }
}

impl fmt::Display for Datum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Datum::Number(number) => write!(f, "{number}"),
            Datum::Truth(truth) => write!(f, "{truth}"),
            Datum::Text(text) => write!(f, "\"{text}\""),
            Datum::List(items, length) => {
                let more = if items.len() < *length { ", …" } else { "" };
                write!(f, "[{}{more}]", items.iter().join(", "))
            }
            Datum::Fields(items) => write!(f, "({})", items.iter().join(", ")),
            Datum::Map(pairs) => {
                write!(
                    f,
                    "{{{}}}",
                    pairs.iter().map(|(key, value)| format!("{key}: {value}")).join(", ")
                )
            }
            Datum::Word(word) => f.write_str(word),
            Datum::Unseen => f.write_str("?"),
        }
    }
}
