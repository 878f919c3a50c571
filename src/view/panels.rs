//! Grids and matrices side by side, or a window on to them where they are too large.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::{Line, Page, Tone};
use crate::grid::{Cell, Cost, Grid, Matrix, Size, character};
use crate::problems::Problem;

/// Leaves room for a frame on an 80-column screen.
const WIDTH: usize = 76;
const GUTTER: usize = 3;
const WINDOW_ROWS: usize = 7;

/// How one cell is drawn. Each mark has a shape of its own, so colour is never the only signal.
#[derive(Clone, Debug)]
pub struct Tile {
    text: String,
    tone: Tone,
    marks: [char; 2],
}

impl Tile {
    pub fn new(text: impl ToString) -> Tile {
        Tile { text: text.to_string(), tone: Tone::Plain, marks: [' ', ' '] }
    }

    pub fn cost(cost: Option<Cost>) -> Tile {
        cost.map_or(Tile::new('?').toned(Tone::Faint), Tile::new)
    }

    pub fn unreached() -> Tile {
        Tile::new('-').toned(Tone::Faint)
    }

    /// A cell of a grid, as a number or a character.
    pub fn literal(grid: &Grid, cell: Cell) -> Tile {
        if grid.is_characters { Tile::new(character(grid[cell])) } else { Tile::new(grid[cell]) }
    }

    /// The same, or as an arrow where it is one.
    pub fn value(problem: &dyn Problem, grid: &Grid, cell: Cell) -> Tile {
        problem
            .arrow(grid[cell])
            .map_or(Tile::literal(grid, cell), |direction| Tile::new(direction.arrow()))
    }

    pub fn toned(self, tone: Tone) -> Tile {
        Tile { tone, ..self }
    }

    pub fn bracketed(self, tone: Tone) -> Tile {
        Tile { tone, marks: ['[', ']'], ..self }
    }

    pub fn flagged(self, flag: char, tone: Tone) -> Tile {
        Tile { tone, marks: [' ', flag], ..self }
    }
}

pub struct Panel<'a> {
    title: String,
    tile: Box<dyn Fn(Cell) -> Tile + 'a>,
}

impl<'a> Panel<'a> {
    pub fn new(title: &str, tile: impl Fn(Cell) -> Tile + 'a) -> Panel<'a> {
        Panel { title: title.into(), tile: Box::new(tile) }
    }

    pub fn grid(problem: &'a dyn Problem, grid: &'a Grid) -> Panel<'a> {
        Panel::of_grid(grid, move |cell| Tile::value(problem, grid, cell))
    }

    /// Under a title that gives the grid's parameters.
    pub fn of_grid(grid: &Grid, tile: impl Fn(Cell) -> Tile + 'a) -> Panel<'a> {
        let title =
            grid.named_parameters().map_or("grid".into(), |named| format!("grid, with {named}"));
        Panel::new(&title, tile)
    }

    /// Final costs, in which a cell without one cannot be reached.
    pub fn costs(title: &str, costs: &'a Matrix) -> Panel<'a> {
        Panel::new(title, |cell| costs[cell].map_or(Tile::unreached(), Tile::new))
    }

    /// The title, the column numbers, then the rows; all equally wide.
    fn draw(&self, window: &Window) -> Vec<Line> {
        let tiles: Vec<Vec<Tile>> = window
            .rows
            .clone()
            .map(|row| window.cols.clone().map(|col| (self.tile)(Cell { row, col })).collect())
            .collect();
        let digits = (window.cols.end - 1).to_string().len();
        let width =
            tiles.iter().flatten().map(|tile| tile.text.width()).max().unwrap_or(0).max(digits);
        let numbers: String = window
            .cols
            .clone()
            .map(|col| format!("{:>1$} ", format!("c{col}"), width + 1))
            .collect();
        let mut lines = vec![Line::of(Tone::Strong, &self.title), Line::of(Tone::Faint, numbers)];
        for row in tiles {
            let mut line = Line::default();
            for Tile { text, tone, marks: [before, after] } in row {
                line.push(Tone::Plain, " ".repeat(width - text.width()));
                line.push(tone, format!("{before}{text}{after}"));
            }
            lines.push(line);
        }
        let widest = lines.iter().map(Line::width).max().unwrap_or(0);
        lines.iter_mut().for_each(|line| line.pad_to(widest));
        lines
    }
}

struct Window {
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Window {
    fn round(focus: Cell, wanted: Size, size: Size) -> Window {
        let span = |centre: usize, wanted: usize, length: usize| {
            let start = centre.saturating_sub(wanted / 2).min(length.saturating_sub(wanted));
            start..(start + wanted).min(length)
        };
        Window {
            rows: span(focus.row, wanted.rows, size.rows),
            cols: span(focus.col, wanted.cols, size.cols),
        }
    }

    fn label_width(&self) -> usize {
        format!("  r{} ", self.rows.end - 1).len()
    }

    fn width_of(&self, drawn: &[Vec<Line>]) -> usize {
        self.label_width() + drawn.iter().map(|panel| panel[0].width() + GUTTER).sum::<usize>()
            - GUTTER
    }
}

/// The panels of a table of this size: whole up to 12 rows, or else a window round `focus`.
pub fn side_by_side(panels: &[Panel], size: Size, focus: Cell) -> Page {
    up_to_rows(if size.area() <= 150 { 12 } else { 0 }, panels, size, focus)
}

/// The same, for a view that can spare `most_rows` for each panel.
pub fn up_to_rows(most_rows: usize, panels: &[Panel], size: Size, focus: Cell) -> Page {
    let draw = |window: &Window| panels.iter().map(|panel| panel.draw(window)).collect::<Vec<_>>();
    let whole = Window::round(focus, size, size);
    if size.rows <= most_rows && size.cols <= WIDTH / 3 {
        let drawn = draw(&whole);
        if drawn.chunks(1).all(|panel| whole.width_of(panel) <= WIDTH) {
            return bands(&whole, &drawn);
        }
    }
    let windows =
        (3..=WIDTH / 3).rev().map(|cols| Window::round(focus, Size::new(WINDOW_ROWS, cols), size));
    let narrowest = || Window::round(focus, Size::new(WINDOW_ROWS, 3), size);
    let window = windows
        .into_iter()
        .find(|window| window.width_of(&draw(window)) <= WIDTH)
        .unwrap_or_else(narrowest);
    let mut page = bands(&window, &draw(&window));
    if window.rows.len() * window.cols.len() < size.area() {
        let span = |lanes: &Range<usize>| format!("{} to {}", lanes.start, lanes.end - 1);
        let (rows, cols) = (span(&window.rows), span(&window.cols));
        let shown = match size {
            Size { rows: 1, .. } => format!("Columns {cols} of {size}."),
            Size { cols: 1, .. } => format!("Rows {rows} of {size}."),
            _ => format!("Rows {rows} and columns {cols} of {size}."),
        };
        page.item("  ", Line::of(Tone::Faint, shown));
    }
    page
}

/// Panels that do not fit abreast go on the lines above: the last two are the ones to compare.
fn bands(window: &Window, drawn: &[Vec<Line>]) -> Page {
    let first = (0..drawn.len())
        .find(|&first| window.width_of(&drawn[first..]) <= WIDTH)
        .unwrap_or(drawn.len() - 1);
    let mut page = if first > 0 { bands(window, &drawn[..first]) } else { Page::default() };
    page.gap();
    let labels = [String::new(), String::new()]
        .into_iter()
        .chain(window.rows.clone().map(|row| format!("  r{row}")));
    for (index, label) in labels.enumerate() {
        let mut line = Line::of(Tone::Faint, label);
        line.pad_to(window.label_width());
        for panel in &drawn[first..] {
            line.append(&panel[index]);
            line.push(Tone::Plain, " ".repeat(GUTTER));
        }
        page.fixed(line);
    }
    page
}

/// A grid by itself.
pub fn grid(problem: &dyn Problem, grid: &Grid) -> Page {
    side_by_side(&[Panel::grid(problem, grid)], grid.size(), Cell::TOP_LEFT)
}
