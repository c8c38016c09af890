//! Draws single cells. Each piece has its own colour and its own symbol.

use quadrille_core::scene::{Color, Drawing, Palette, Path, Rect, Theme, Vec2};

use crate::{Piece, RuleSet};

const SHADOW: Color = Color::from_hex(0x1b1f3a);

/// Classic has its own colours, except with an accessible palette.
pub fn get_piece_color(piece: Piece, rule_set: RuleSet, theme: &Theme) -> Color {
    let classic = [0xff4545, 0xab63ed, 0x2dd82f, 0x4d95ef, 0x27dae1, 0xed9625, 0xffdc45];
    match (rule_set, theme.palette) {
        (RuleSet::Classic, Palette::Pencil) => Color::from_hex(classic[piece as usize]),
        (RuleSet::Classic, _) => theme.category_colors[[0, 6, 3, 5, 4, 1, 2][piece as usize]],
        (RuleSet::Modern, _) => theme.category_colors[[4, 2, 6, 3, 0, 5, 1][piece as usize]],
    }
}

/// Returns the bounds and the corner radius of the tile in `cell`.
pub fn get_face(cell: Rect) -> (Rect, f32) {
    (cell.shrink((cell.width * 0.035).round().max(0.5)), cell.width * 0.2)
}

pub fn draw_tile(drawing: &mut Drawing, cell: Rect, piece: Piece, rules: RuleSet, theme: &Theme) {
    let (fill, (face, radius)) = (get_piece_color(piece, rules, theme), get_face(cell));
    let is_high_contrast = theme.palette == Palette::Contrast;
    let border_color = if is_high_contrast { theme.foreground } else { fill.mix(SHADOW, 0.28) };
    let border_width = (cell.width * 0.045).round().max(1.0);
    drawing.fill_rect(face, radius, border_color);
    drawing.fill_rect(face.shrink(border_width), radius - border_width, fill);
    let symbol_color = match (fill.lightness() > 150, is_high_contrast) {
        (true, true) => Color::BLACK,
        (true, false) => fill.mix(SHADOW, 0.42),
        (false, true) => Color::WHITE,
        (false, false) => fill.mix(Color::WHITE, 0.72),
    };
    let symbol = create_symbol(piece, cell.centre(), cell.width * 0.19);
    drawing.stroke_path(symbol, cell.width * 0.085, symbol_color);
}

/// Draws one cell of a ghost piece.
pub fn draw_outline(drawing: &mut Drawing, cell: Rect, color: Color) {
    let (width, (face, radius)) = ((cell.width * 0.07).max(1.5), get_face(cell));
    let outline = Path::rounded_rect(face.shrink(width / 2.0), radius - width / 2.0);
    drawing.fill_rect(face, radius, color.with_opacity(0.14));
    drawing.stroke_path(outline, width, color);
}

/// Draws one cell of a hint.
pub fn draw_star(drawing: &mut Drawing, cell: Rect, theme: &Theme) {
    draw_outline(drawing, cell, theme.accent);
    let points = [(0, -10), (3, -3), (10, 0), (3, 3), (0, 10), (-3, 3), (-10, 0), (-3, -3)];
    let corners = points.map(|point| cell.centre() + to_vector(point) * (cell.width * 0.033));
    drawing.fill_path(Path::polygon(corners), theme.accent);
}

/// Draws `piece` in its spawn orientation, centred in an area of 4 by 2 cells.
pub fn draw_preview(piece: Piece, cell_size: f32, theme: &Theme) -> Drawing {
    let mut drawing = Drawing::new(Vec2::new(4.0, 2.0) * cell_size);
    let offset = match piece {
        Piece::I => Vec2::new(0.0, 2.5),
        Piece::O => Vec2::new(1.0, 1.0),
        _ => Vec2::new(0.5, 2.0),
    };
    for (x, y) in RuleSet::Modern.cells(piece, 0) {
        let origin = ((offset + to_vector((x, -y))) * cell_size).round();
        let cell = Rect::from_origin(origin, Vec2::splat(cell_size));
        draw_tile(&mut drawing, cell, piece, RuleSet::Modern, theme);
    }
    drawing
}

fn create_symbol(piece: Piece, centre: Vec2, radius: f32) -> Path {
    let lines: &[&[(i8, i8)]] = match piece {
        Piece::O => return Path::circle(centre, radius),
        Piece::I => &[&[(-4, -2), (4, -2)], &[(-4, 2), (4, 2)]],
        Piece::T => &[&[(0, -4), (4, 3), (-4, 3), (0, -4)]],
        Piece::S => &[&[(-4, 1), (1, -4)], &[(-1, 4), (4, -1)]],
        Piece::Z => &[&[(-3, -3), (3, 3)], &[(-3, 3), (3, -3)]],
        Piece::J => &[&[(-4, -2), (0, 3), (4, -2)]],
        Piece::L => &[&[(0, -4), (4, 0), (0, 4), (-4, 0), (0, -4)]],
    };
    let transform = |&point: &_| centre + to_vector(point) * (radius / 4.0);
    Path(lines.iter().flat_map(|line| Path::polyline(line.iter().map(transform)).0).collect())
}

fn to_vector((x, y): (i8, i8)) -> Vec2 {
    Vec2::new(x.into(), y.into())
}
