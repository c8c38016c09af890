//! The bounds of the board and its panels in the viewport.

use quadrille_core::game::Viewport;
use quadrille_core::scene::{Rect, Vec2};

use crate::board::WIDTH;
use crate::randomizer::PREVIEW_COUNT;
use crate::{Mode, Round, Well};

/// The minimum width of the area on each side of the board, in cells.
const SIDE_WIDTH: f32 = 2.9;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// In whole pixels.
    pub cell_size: f32,
    /// The cell size in the hold and preview panels, and the unit of the text beside the board.
    pub preview_size: f32,
    pub border_width: f32,
    pub well: Well,
    /// The playable rows, and above them the row in which modern pieces spawn.
    pub board: Rect,
    pub hold: Rect,
    pub next: Rect,
    /// The first statistic; the others follow below it.
    pub stat: Rect,
    /// The area for the opponent's board in a race.
    pub opponent: Rect,
    /// The first line of the bonus text.
    pub callout: Rect,
}

impl Layout {
    pub fn new(viewport: &Viewport, round: &Round, is_race: bool) -> Self {
        let (well, is_modern) = (round.well(), round.mode() != Mode::Classic);
        let columns = WIDTH as f32 - 2.0 * f32::from(well.margin);
        let rows = f32::from(well.row_count + i8::from(is_modern));
        let cell_counts = Vec2::new(columns + 2.0 * SIDE_WIDTH, rows + 0.8);
        let (bounds, cell_size) = viewport.bounds().fit_cells(cell_counts);
        let origin = (bounds.origin() + Vec2::new(SIDE_WIDTH, 0.3) * cell_size).round();
        let board = Rect::from_origin(origin, Vec2::new(columns, rows) * cell_size);

        let available_width = board.x.min(5.2 * cell_size);
        let gap = (available_width * 0.14).round();
        let width = (available_width - gap - 1.0).floor().max(1.0);
        let max_preview_size = board.height / if is_race { 27.0 } else { 20.0 };
        let unit = (width / 4.8).min(max_preview_size).floor().max(1.0);
        let panel = |x, slots: f32| Rect::new(x, board.y, width, unit * (2.2 + 3.0 * slots));
        let hold = panel(board.x - gap - width, 1.0);
        let next = panel(board.x + board.width + gap, PREVIEW_COUNT as f32);

        let bottom = board.y + board.height;
        let stat_y = if is_modern { (hold.y + hold.height + 0.5 * unit).round() } else { board.y };
        let stat_height = ((bottom - stat_y) / 5.0).min(0.8 * width).floor().max(1.0);
        let opponent_y = (next.y + next.height + 0.5 * unit).round();
        let callout_origin = origin + Vec2::new(0.5, 3.0) * cell_size;
        Self {
            cell_size,
            preview_size: unit,
            border_width: (cell_size * 0.16).round().max(2.0),
            well,
            board,
            hold,
            next,
            stat: Rect::new(hold.x, stat_y, width, stat_height),
            opponent: Rect::new(next.x, opponent_y, width, (bottom - opponent_y).max(1.0)),
            callout: Rect::from_origin(callout_origin, Vec2::new(columns - 1.0, 1.5) * cell_size),
        }
    }

    /// The top left corner of the cell in column `x` of row `y`.
    pub fn cell_origin(&self, x: i8, y: f32) -> Vec2 {
        let bottom_left = Vec2::new(self.board.x, self.board.y + self.board.height);
        (bottom_left + Vec2::new((x - self.well.margin).into(), -1.0 - y) * self.cell_size).round()
    }

    /// The top left corner of the piece in slot `index` of the hold or preview `panel`.
    pub fn slot_origin(&self, panel: Rect, index: usize) -> Vec2 {
        let y = panel.y + (2.4 + 3.0 * index as f32) * self.preview_size;
        Vec2::new(panel.centre().x - 2.0 * self.preview_size, y).round()
    }
}
