//! Keeping a page as data, so that its HTML can be drawn later.

use super::Page;
use super::page::Block;
use crate::store::report::StoredReport;

/// One that is too large gives up the far cells of its tables, and then its replay. `None` if that
/// is not enough, which leaves its text to stand for it.
pub fn keep(page: &Page) -> Option<StoredReport> {
    let mut page = page.for_html();
    StoredReport::new(&page).or_else(|| {
        [false, true].into_iter().find_map(|drops_steps| {
            lighten(&mut page, drops_steps);
            StoredReport::new(&page)
        })
    })
}

fn lighten(page: &mut Page, drops_steps: bool) {
    for block in &mut page.blocks {
        match block {
            Block::Panels(figure) => figure.crop(),
            Block::Inset(page) => lighten(page, drops_steps),
            Block::Steps(_) if drops_steps => {
                let line = "The replay was too large to keep.".into();
                *block = Block::Flowing { lead: String::new(), line };
            }
            _ => {}
        }
    }
}

/// `None` if it is damaged, or of a newer format.
pub fn redraw(report: &StoredReport) -> Option<Page> {
    report.blocks().filter(|page: &Page| page.blocks.iter().all(is_sound))
}

fn is_sound(block: &Block) -> bool {
    match block {
        Block::Panels(figure) => figure.is_sound(),
        Block::Steps(stepper) => stepper.is_sound() && stepper.pieces.iter().all(is_sound),
        Block::Inset(page) | Block::Fold { page, .. } => page.blocks.iter().all(is_sound),

        Block::Either { .. } => false,
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Cell, Size};
    use crate::view::SourceCode;
    use crate::view::panels::{Panel, Tile, in_full};

    #[test]
    fn a_large_table_is_kept_as_the_terminal_shows_it_and_huge_code_not_at_all() {
        let panel = Panel::new("costs", |cell| Tile::new(1_000_000 + cell.row * 100 + cell.col));
        let page = in_full(&[panel], Size::new(100, 100), Cell::new(50, 60));
        let kept = keep(&page).unwrap();
        assert!(serde_json::to_string(&kept).unwrap().len() < 2_000);
        assert!(page.plain(80).contains("1005060"));
        assert_eq!(redraw(&kept).unwrap().plain(80), page.plain(80));
        assert_eq!(keep(Page::default().code(SourceCode::new(&"x\n".repeat(40_000), None))), None);
    }
}
