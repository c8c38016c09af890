//! The drawings that are cached for a viewport.

use std::sync::Arc;

use quadrille_core::Message;
use quadrille_core::game::Viewport;
use quadrille_core::scene::{Color, Drawing, Rect, Theme, Vec2};

use super::input::Context;
use super::layout::Layout;
use super::tiles::{draw_outline, draw_preview, draw_star, draw_tile, get_face, get_piece_color};
use crate::Piece;

pub struct Sprites {
    pub layout: Layout,
    /// The empty board, including its border.
    pub board: Arc<Drawing>,
    pub hold_panel: Arc<Drawing>,
    pub next_panel: Arc<Drawing>,
    pub hint: Arc<Drawing>,
    pub flash: Arc<Drawing>,
    pub goal_line: Arc<Drawing>,
    pieces: [PieceSprites; 7],
}

pub struct PieceSprites {
    pub tile: Arc<Drawing>,
    pub ghost: Arc<Drawing>,
    /// One cell of solid colour, which is stretched behind a hard drop.
    pub trail: Arc<Drawing>,
    pub preview: Arc<Drawing>,
}

impl Sprites {
    pub fn new(context: &Context) -> Self {
        let (viewport, rule_set) = (context.viewport(), context.rules().mode().rule_set());
        let Viewport { theme, pixel_ratio, .. } = viewport;
        let layout @ Layout { cell_size, preview_size, border_width, .. } =
            Layout::new(viewport, context.rules(), context.ghost().is_some());
        let cell = Rect::from_origin(Vec2::ZERO, Vec2::splat(cell_size));
        let (face, radius) = get_face(cell);
        let trail = Rect::new(face.x + radius, 0.0, face.width - 2.0 * radius, cell_size);
        let create_cell = |draw: &dyn Fn(&mut Drawing)| create_sprite(cell.size(), draw);
        let pieces = Piece::ALL.map(|piece| {
            let color = get_piece_color(piece, rule_set, theme);
            let ghost_color = color.mix(theme.foreground, 0.15);
            PieceSprites {
                tile: create_cell(&|drawing| draw_tile(drawing, cell, piece, rule_set, theme)),
                ghost: create_cell(&|drawing| draw_outline(drawing, cell, ghost_color)),
                trail: create_cell(&|drawing| drawing.fill_rect(trail, 0.0, color)),
                preview: Arc::new(draw_preview(piece, preview_size, theme)),
            }
        });
        let create_panel = |panel: Rect, title_key| {
            let title = context.translate(&Message::new(title_key));
            let bounds = Rect::new(2.0, preview_size * 0.3, panel.width - 4.0, preview_size * 1.6);
            let font_size = (preview_size * 0.7).max(11.0 * pixel_ratio);
            create_sprite(panel.size(), &|drawing| {
                draw_frame(drawing, preview_size * 0.6, *pixel_ratio, theme.border, theme);
                drawing.draw_label(&title, bounds, font_size, theme.muted);
            })
        };
        Self {
            layout,
            board: create_sprite(layout.board.shrink(-border_width).size(), &|drawing| {
                draw_board(drawing, &layout, viewport);
            }),
            hold_panel: create_panel(layout.hold, "blocks-hold"),
            next_panel: create_panel(layout.next, "blocks-next"),
            hint: create_cell(&|drawing| draw_star(drawing, cell, theme)),
            flash: create_cell(&|drawing| drawing.fill_rect(face, radius, Color::WHITE)),
            goal_line: create_sprite(Vec2::new(layout.board.width, border_width), &|drawing| {
                for index in 0..(2.0 * layout.board.width / cell_size) as u8 {
                    let x = (f32::from(index) + 0.2) * cell_size / 2.0;
                    let dash = Rect::new(x, 0.0, cell_size * 0.3, border_width);
                    drawing.fill_rect(dash, border_width / 2.0, theme.accent);
                }
            }),
            pieces,
        }
    }

    pub fn for_piece(&self, piece: Piece) -> &PieceSprites {
        &self.pieces[piece as usize]
    }

    /// Draws each of `lines` on a rounded background, the first one larger.
    pub fn draw_callout(
        &self,
        lines: &[String],
        Viewport { theme, .. }: &Viewport,
    ) -> Arc<Drawing> {
        let Rect { width, height, .. } = self.layout.callout;
        create_sprite(Vec2::new(width, height * lines.len() as f32), &|drawing| {
            for (text, index) in lines.iter().zip(0u8..) {
                let (margin, color) = match index {
                    0 => (0.0, theme.accent),
                    _ => (height * 0.14, theme.foreground),
                };
                let row = Rect::new(
                    4.0 * margin,
                    height * f32::from(index),
                    width - 8.0 * margin,
                    height,
                );
                let bounds = row.shrink(margin);
                drawing.fill_rect(bounds, bounds.height / 2.0, color);
                drawing.draw_label(
                    text,
                    bounds.shrink(margin / 2.0 + 2.0),
                    bounds.height * 0.6,
                    theme.surface,
                );
            }
        })
    }
}

pub fn create_sprite(size: Vec2, draw: &dyn Fn(&mut Drawing)) -> Arc<Drawing> {
    let mut drawing = Drawing::new(size);
    draw(&mut drawing);
    Arc::new(drawing)
}

/// Fills `drawing` with the surface colour, inside a rounded border of `width` and `color`.
pub fn draw_frame(drawing: &mut Drawing, radius: f32, width: f32, color: Color, theme: &Theme) {
    let width = width.round().max(1.0);
    drawing.fill_rect(drawing.bounds(), radius, color);
    drawing.fill_rect(drawing.bounds().shrink(width), (radius - width).max(0.0), theme.surface);
}

fn draw_board(drawing: &mut Drawing, layout: &Layout, viewport: &Viewport) {
    let Layout { cell_size, border_width, board, well, .. } = *layout;
    let (theme, line_width) = (&viewport.theme, viewport.pixel_ratio.floor().max(1.0));
    draw_frame(drawing, cell_size * 0.2 + border_width, border_width * 0.55, theme.accent, theme);
    // The tint marks the spawn row, in which a piece must not lock entirely.
    let spawn_height = board.height - f32::from(well.row_count) * cell_size;
    let spawn_row = Rect::new(border_width, border_width, board.width, spawn_height);
    drawing.fill_rect(spawn_row, spawn_height * 0.2, theme.accent.mix(theme.surface, 0.86));
    let color = theme.border.mix(theme.surface, 0.4);
    let list_offsets = |length: f32| {
        let indices = 1..(length / cell_size) as u8;
        indices
            .map(|index| border_width + f32::from(index) * cell_size - (line_width / 2.0).floor())
    };
    for x in list_offsets(board.width) {
        drawing.fill_rect(Rect::new(x, border_width, line_width, board.height), 0.0, color);
    }
    for y in list_offsets(board.height) {
        drawing.fill_rect(Rect::new(border_width, y, board.width, line_width), 0.0, color);
    }
}
