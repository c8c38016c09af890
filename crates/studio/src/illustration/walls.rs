//! Textured walls that are small in a PDF: continuous strokes under repeated tiles of motifs.

use quadrille_art::{ArtTheme, TextureScale};
use quadrille_core::scene::{Color, Drawing, Path, Rect, Segment, Shape, Vec2};
use quadrille_paint::map_points;

use super::artwork::{Artwork, LINE_WIDTH};

/// A wall's width within a tile. No printed wall is wider, so tiles are only scaled down.
const TILE_WALL_WIDTH: f32 = 24.0;
/// In wall widths.
const MAX_TILE_LENGTH: f32 = 5.0;
/// The number of tile directions in half a turn.
const DIRECTION_COUNT: f32 = 24.0;
/// A thinner wall has no motifs, and is solid in line art. In points.
const MIN_TEXTURED_WIDTH: f32 = 4.5;

/// Draws the centre lines `walls`, in page coordinates, as walls that are `width` points wide.
pub fn draw_walls(
    page: &mut Drawing,
    artwork: &Artwork,
    theme: &ArtTheme,
    walls: &Path,
    width: f32,
) {
    let is_textured = width >= MIN_TEXTURED_WIDTH;
    if artwork.is_line_art && !is_textured {
        return page.stroke_path(walls.clone(), (0.55 * width).max(0.75), Color::BLACK);
    }
    let factor = width / TILE_WALL_WIDTH;
    // It is rounded up to a half, so that similar widths share tiles.
    let line_width =
        if artwork.is_line_art { (2.0 * LINE_WIDTH / factor).ceil() as i32 } else { 0 };
    let pieces = if is_textured { split_path(walls, width) } else { Vec::new() };
    let tiles = pieces.iter().enumerate().map(|(index, &[from, to])| {
        let turns = (to.y - from.y).atan2(to.x - from.x) / std::f32::consts::PI;
        let direction = (turns * DIRECTION_COUNT).round().rem_euclid(DIRECTION_COUNT) as i32;
        let length = (2.0 * (to - from).length() / width).round().max(1.0) as i32;
        let parameters = [direction, length, index as i32 % 3, line_width];
        (
            from.lerp(to, 0.5),
            artwork.get_layers((theme.name, parameters), || draw_tile(theme, parameters)),
        )
    });
    let tiles: Vec<_> = tiles.collect();

    // Every tile of a theme has the same layers: a stroke of the whole wall, or motifs.
    let parameters = [0, 8, 0, line_width];
    let template = artwork.get_layers((theme.name, parameters), || draw_tile(theme, parameters));
    for (index, layer) in template.iter().enumerate() {
        if let [Shape::Stroke(stroke)] = &layer.shapes[..]
            && let [Segment::Move(from), Segment::Line(to)] = stroke.path.0[..]
        {
            let offset = (from.lerp(to, 0.5) - layer.bounds().centre()) * factor;
            let path = Path(map_points(walls, |point| point + offset).collect());
            let stroke_width = (stroke.width * factor).max(0.75);
            if is_textured {
                page.stroke_path(path, stroke_width, stroke.color);
            } else if stroke.color.0[3] == u8::MAX {
                // A thin wall is only its darkest stroke, with no shadow or highlight.
                return page.stroke_path(path, stroke_width, stroke.color);
            }
            continue;
        }
        for (centre, tile) in
            tiles.iter().filter_map(|(centre, layers)| Some((centre, layers.get(index)?)))
        {
            let size = tile.size * factor;
            page.draw_inset(tile.clone(), Rect::from_origin(*centre - size * 0.5, size));
        }
    }
}

/// Draws one straight piece of wall, and splits it into layers. `length` is in half wall widths,
/// and `line_width` in half units, or 0 for colour.
fn draw_tile(theme: &ArtTheme, [direction, length, variant, line_width]: [i32; 4]) -> Vec<Drawing> {
    let length = length as f32 * TILE_WALL_WIDTH / 2.0;
    let half = Vec2::from_turns(direction as f32 / DIRECTION_COUNT / 2.0) * (length / 2.0);
    let size = (Vec2::new(half.x.abs(), half.y.abs()) + Vec2::splat(1.5 * TILE_WALL_WIDTH)) * 2.0;
    let path = Path::polyline([size * 0.5 - half, size * 0.5 + half]);
    let origin = Vec2::splat(37.0 * variant as f32);
    let scale = TextureScale { origin, edge_length: length, wall_width: TILE_WALL_WIDTH };
    let mut tile = Drawing::new(size);
    match line_width {
        0 => theme.draw_walls(&mut tile, &path, scale),
        _ => theme.draw_wall_outlines(&mut tile, &path, scale, line_width as f32 / 2.0),
    }
    let is_wall = |shape: &Shape| matches!(shape, Shape::Stroke(stroke) if is_full_length(&stroke.path, length));
    let runs = tile.shapes.chunk_by(|left, right| !is_wall(left) && !is_wall(right));
    let to_layer = |shapes: &[Shape]| {
        let mut layer = Drawing::new(size);
        layer.shapes = shapes.into();
        layer
    };
    runs.map(to_layer).collect()
}

fn is_full_length(path: &Path, length: f32) -> bool {
    matches!(path.0[..], [Segment::Move(from), Segment::Line(to)] if ((to - from).length() - length).abs() < 0.01)
}

/// Splits `path` into straight pieces that are a few times `width` long.
pub fn split_path(path: &Path, width: f32) -> Vec<[Vec2; 2]> {
    let (mut pieces, mut start, mut from) = (Vec::new(), Vec2::ZERO, Vec2::ZERO);
    for &segment in &path.0 {
        let (controls, to) = match segment {
            Segment::Move(to) => {
                (start, from) = (to, to);
                continue;
            }
            Segment::Line(to) => (None, to),
            Segment::Close => (None, start),
            Segment::Curve(a, b, to) => (Some([a, b]), to),
        };
        let evaluate = |t: f32| match controls {
            None => from.lerp(to, t),
            Some([a, b]) => {
                from.lerp(a, t).lerp(a.lerp(b, t), t).lerp(a.lerp(b, t).lerp(b.lerp(to, t), t), t)
            }
        };
        let max_length = width * if controls.is_some() { 2.0 } else { MAX_TILE_LENGTH };
        let count = ((to - from).length() / max_length).ceil();
        let to_piece = |index| [index, index + 1].map(|step| evaluate(step as f32 / count));
        pieces.extend((0..count as u32).map(to_piece));
        from = to;
    }
    pieces
}
