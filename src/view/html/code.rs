//! Source code in HTML: numbered, coloured, and with its faulty line marked.

use maud::{Markup, html};

use crate::languages::highlight::{Lexeme, lexemes};
use crate::view::{SourceCode, harmless};

/// A longer file is left plain, since colour makes it several times larger.
const MOST_COLOURED: usize = 100_000;

/// `current` is the line that a replay has come to.
pub fn draw(listing: &SourceCode, current: Option<usize>) -> Markup {
    let text = harmless(listing.text.trim_end());
    let language = listing.language.as_deref().and_then(|name| crate::languages::find(name).ok());
    let language = language.filter(|_| text.len() <= MOST_COLOURED);
    let found = language.map(|language| lexemes(language, &text)).unwrap_or_default();
    let (mut parts, mut done) = (Vec::new(), 0);
    for (range, lexeme) in found {
        if let (Some(before), Some(own)) = (text.get(done..range.start), text.get(range.clone())) {
            parts.extend([(None, before), (Some(class(lexeme)), own)]);
            done = range.end;
        }
    }
    parts.push((None, &text[done..]));
    let mut lines = vec![Vec::new()];
    for (class, part) in parts {
        for (place, piece) in part.split('\n').enumerate() {
            lines.extend((place > 0).then(Vec::new));
            lines.last_mut().into_iter().for_each(|line| line.push((class, piece)));
        }
    }
    html! {
        div.code tabindex="0" role="group" aria-label="Code" {
            ol {
                @for (line, number) in lines.iter().zip(1..) {
                    @let is_faulty = listing.faulty_line == Some(number);
                    li class=[is_faulty.then_some("faulty")]
                        title=[is_faulty.then_some("The faulty line")]
                        aria-current=[(current == Some(number)).then_some("step")] {
                        @for (class, piece) in line {
                            @if let Some(class) = class { span class=(class) { (piece) } } @else { (piece) }
                        }
                    }
                }
            }
        }
    }
}

fn class(lexeme: Lexeme) -> &'static str {
    match lexeme {
        Lexeme::Comment => "comment",
        Lexeme::Text => "text",
        Lexeme::Constant => "constant",
        Lexeme::Keyword => "keyword",
        Lexeme::Type => "type",
    }
}
