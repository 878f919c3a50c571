//! The column that a wide screen keeps beside a conversation.

use ratatui_core::layout::{Constraint, Layout, Rect};
use ratatui_core::terminal::Frame;

use super::paint::{draw_lines, fold};
use crate::view::{Line, Page, Tone};

const LEAST_SCREEN: u16 = 120;
/// All that is said is laid out for this many columns.
const TALK: u16 = 78;
const GUTTER: u16 = 3;
const WIDEST: u16 = 72;

/// Draws the pages if there is room, and returns what is left for the conversation.
pub fn draw(frame: &mut Frame, area: Rect, pages: &[Page]) -> Rect {
    if area.width < LEAST_SCREEN || pages.is_empty() {
        return area;
    }
    let width = WIDEST.min(area.width - TALK - GUTTER);
    let widths = [Constraint::Length(width), Constraint::Length(GUTTER), Constraint::Fill(1)];
    let [column, gutter, talk] = Layout::horizontal(widths).areas(area);
    draw_lines(frame, column, &fitted(pages, width.into(), area.height.into()));
    draw_lines(frame, gutter, &vec![Line::of(Tone::Faint, " │"); area.height.into()]);
    talk
}

/// Where they do not all fit, the earlier pages give way.
fn fitted(pages: &[Page], width: usize, height: usize) -> Vec<Line> {
    let mut shown: Vec<Line> = Vec::new();
    for page in pages.iter().rev() {
        let mut lines: Vec<Line> =
            page.lines(width).iter().flat_map(|it| fold(it, width)).collect();
        let room = height.saturating_sub(shown.len() + usize::from(!shown.is_empty()));
        if lines.len() > room {
            lines.truncate(if room > 2 { room - 1 } else { 0 });
            lines.extend((room > 2).then(|| Line::of(Tone::Faint, "…")));
        }
        lines.extend((!lines.is_empty() && !shown.is_empty()).then(Line::default));
        shown.splice(..0, lines);
    }
    shown
}
