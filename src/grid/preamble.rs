//! Clearing away what surrounds a grid: titles, declarations, comments and look-alike characters.
//!
//! Every character is replaced by exactly one, so lines and columns stay those of the user's file.

use std::sync::LazyLock;

use regex::Regex;

use super::layout::is_separator;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

static COMMENT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)(^| |\t)(#( .*)?|//([^0-9\n].*)?)$|(?s)/\*.*?\*/|```[a-z]*"));
/// What follows an example copied from a problem page.
static EXPECTED_OUTPUT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?s)\]\s*(Output|输出)\s*:.*"));
/// Array types and constructors: `new int[2][]`, `[][]int`, `vec!`.
static TYPE_NAME: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(new +)?(int|long|short|byte|char|Integer)( *\[[0-9, ]*\])+|new *\[,?\]|(\[[0-9]*\])+(int[0-9]*|byte)|vec!",
    )
});
static NESTED_BRACKETS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"[\[{(]\s*([\[{(]|[A-Za-z._]{4,}\(|$)"));

/// The text with only the grid left in it, and the numbers of the title lines that were dropped.
/// Among characters, what would open a comment may be a cell.
pub fn strip(text: &str, is_value: &dyn Fn(&str) -> bool) -> (String, Vec<usize>) {
    let mut text = plain_text(text);
    if text.bytes().all(|byte| byte.is_ascii_digit() || b" \t\n,;[]".contains(&byte)) {
        return (text, Vec::new());
    }
    text = EXPECTED_OUTPUT.replace(&text, "]").into_owned();
    let comments = (!is_value("#") && !is_value("*")).then_some(&COMMENT);
    for noise in comments.into_iter().chain([&TYPE_NAME]) {
        text = noise.replace_all(&text, |found: &regex::Captures| blank(&found[0])).into_owned();
    }

    let (mut cleared, mut titles) = (String::new(), Vec::new());
    let mut rest = text.as_str();
    for (index, line) in text.split_inclusive('\n').enumerate() {
        let below = rest[line.len()..].trim_start().lines().next().unwrap_or("");
        let label = label_length(line, below.is_empty());
        let dropped =
            if label == 0 && is_title(line, below, is_value) { line.len() } else { label };
        if label == 0 && dropped > 0 {
            titles.push(index + 1);
        }
        cleared += &blank(&line[..dropped]);
        cleared += &line[dropped..];
        rest = &rest[line.len()..];
        if !line[dropped..].chars().all(is_separator) {
            break;
        }
    }
    (cleared + rest, titles)
}

pub fn plain_text(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { text.chars().map(plain).collect() }
}

/// The ASCII character that a word processor or an East Asian keyboard replaced.
fn plain(symbol: char) -> char {
    match symbol {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(symbol as u32 - 0xfee0).unwrap_or(symbol),
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '−' | '–' => '-',
        '“' | '”' | '‘' | '’' => '"',
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => ' ',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        _ if symbol.is_whitespace() && !symbol.is_ascii() => ' ',
        _ => symbol,
    }
}

fn blank(text: &str) -> String {
    text.chars().map(|symbol| if symbol == '\n' { '\n' } else { ' ' }).collect()
}

/// The length of a leading `grid =`, `Input:` or `vector<vector<int>> grid`.
fn label_length(line: &str, is_last: bool) -> usize {
    let is_words = |end: &usize| line[..*end].chars().any(char::is_alphabetic);
    let assigned = line.rfind(['=', ':']).map(|at| at + 1).filter(|&end| {
        // "Saved: 12" is a title, not a row; only a bracket or the lack of other lines says otherwise.
        let value = line[end..].trim();
        line[..end].ends_with('=')
            || is_last
            || value.is_empty()
            || value.starts_with(['[', '{', '('])
    });
    let declared = || NESTED_BRACKETS.find(line).map(|found| found.start());
    assigned.or_else(declared).filter(is_words).unwrap_or(0)
}

/// A title is mostly words. A row with a slip in it, such as `l 2 3` or `n/a,2`, is not one, and so
/// is reported.
fn is_title(line: &str, below: &str, is_value: &dyn Fn(&str) -> bool) -> bool {
    const FIELD_ENDS: [char; 3] = [',', ';', '\t'];
    let fields = |line: &str| line.split(FIELD_ENDS).count();
    let has_number = line.split(FIELD_ENDS).any(|field| field.trim().parse::<i64>().is_ok());
    if line.trim_start().starts_with(['[', '{', '('])
        || (has_number && fields(line) == fields(below))
    {
        return false;
    }
    let words =
        line.split(is_separator).filter(|word| !word.trim_matches('/').is_empty()).take(1000);
    let is_values = |word: &&str| word.split('/').filter(|piece| !piece.is_empty()).all(is_value);
    let (values, others): (Vec<&str>, Vec<&str>) = words.partition(is_values);
    let letters = |word: &&str| word.chars().filter(|symbol| symbol.is_alphabetic()).count();
    let is_prose = others.iter().map(letters).sum::<usize>() >= 2;
    is_prose && others.len() >= values.len()
}
