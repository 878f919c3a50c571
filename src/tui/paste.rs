//! Telling pasted lines from typed ones, on a terminal that sends both as keys.

use std::time::Duration;

use ratatui_crossterm::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// How long to wait for the next of a burst of keys. A long paste comes in pieces, and a key that is
/// held down repeats more slowly than this.
pub fn gap(keys_so_far: usize) -> Duration {
    Duration::from_millis(if keys_so_far < 4 { 1 } else { 20 })
}

/// The text of keys that came in one burst, if it has several lines. One line does as well typed.
pub fn text(burst: &[KeyEvent]) -> Option<String> {
    let symbol = |key: &KeyEvent| match key.code {
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        KeyCode::Char(symbol) if key.modifiers != KeyModifiers::CONTROL => Some(symbol),
        _ => None,
    };
    let text: String = burst.iter().map(symbol).collect::<Option<_>>()?;
    text.trim().contains('\n').then_some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(text: &str) -> Vec<KeyEvent> {
        let code = |symbol| if symbol == '\n' { KeyCode::Enter } else { KeyCode::Char(symbol) };
        text.chars().map(|symbol| code(symbol).into()).collect()
    }

    #[test]
    fn several_lines_at_once_are_a_paste_unless_a_key_among_them_is_no_text() {
        let code = "def f():\n    return 0\n";
        assert_eq!(text(&keys(code)).as_deref(), Some(code));
        assert_eq!(text(&keys("\nsubmit\n\n")), None);
        let interrupt = KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL);
        assert_eq!(text(&[keys(code), vec![interrupt]].concat()), None);
    }
}
