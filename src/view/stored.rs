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
