//! The statistics beside the board, and the opponent's board in a race.

use quadrille_core::game::{Rules, Stat};
use quadrille_core::scene::{Cached, Drawing, Rect, Theme, Vec2};
use quadrille_core::{Message, Scene};

use super::input::Context;
use super::layout::Layout;
use super::sprites::draw_frame;
use super::tiles::get_piece_color;
use crate::{Mode, Round};

#[derive(Default)]
pub struct SidePanels {
    /// Keyed by the displayed value.
    stats: [Cached<String>; 5],
    /// Keyed by the opponent's piece count.
    opponent: Cached<u32>,
}

impl SidePanels {
    pub fn draw_panels(&mut self, context: &Context, layout: &Layout, scene: &mut Scene) {
        let (round, theme) = (context.rules(), &context.viewport().theme);
        let mut stats = round.compute_stats(context.game_time());
        // Relaxed has one level and no clock to beat, so it shows only the score and the lines.
        stats.truncate(if round.mode() == Mode::Relaxed { 2 } else { stats.len() });
        let mut origin = layout.stat.origin();
        for (Stat { label, value }, cache) in stats.into_iter().zip(&mut self.stats) {
            let text = match round.line_goal().filter(|_| label == "blocks-stat-lines") {
                Some(goal) => format!("{value}/{goal}"),
                None => value.to_string(),
            };
            let title = || context.translate(&Message::new(label));
            let draw = || draw_stat(title(), &text, layout.stat.size(), theme);
            scene.add_layer(cache.get_or_draw(text.clone(), draw), origin);
            origin.y += layout.stat.height;
        }
        if let Some(ghost) = context.ghost() {
            let draw = || draw_opponent(ghost, layout.opponent.size(), theme);
            let drawing = self.opponent.get_or_draw(ghost.piece_count(), draw);
            scene.add_layer(drawing, layout.opponent.origin());
        }
    }
}

fn draw_stat(title: String, value: &str, size: Vec2, theme: &Theme) -> Drawing {
    let mut drawing = Drawing::new(size);
    let get_row = |top: f32, height: f32| Rect::new(0.0, size.y * top, size.x, size.y * height);
    drawing.draw_label(title, get_row(0.08, 0.32), size.y * 0.25, theme.muted);
    drawing.draw_label(value, get_row(0.38, 0.56), size.y * 0.44, theme.foreground);
    drawing
}

/// Draws the stack of `round` in miniature, behind its line count.
fn draw_opponent(round: &Round, size: Vec2, theme: &Theme) -> Drawing {
    let mut drawing = Drawing::new(size);
    draw_frame(&mut drawing, size.x * 0.1, size.x * 0.01, theme.border, theme);
    let (board, cell_size) =
        drawing.bounds().shrink(size.x * 0.06).fit_cells(Vec2::new(10.0, 20.0));
    for (row, y) in round.rows().iter().zip(1u8..=20) {
        for (piece, x) in row.iter().zip(0u8..).filter_map(|(&piece, x)| Some((piece?, x))) {
            let origin = board.origin() + Vec2::new(x.into(), (20 - y).into()) * cell_size;
            let color = get_piece_color(piece, round.mode().rule_set(), theme).with_opacity(0.6);
            drawing.fill_rect(Rect::from_origin(origin, Vec2::splat(cell_size)), 0.0, color);
        }
    }
    let text = format!("{}/{}", round.line_count(), round.line_goal().unwrap_or(0));
    let bounds = Rect::new(0.0, size.x * 0.05, size.x, size.x * 0.35);
    drawing.draw_label(text, bounds, size.x * 0.26, theme.muted);
    drawing
}
