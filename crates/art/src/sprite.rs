//! Colour figures.

use quadrille_core::scene::{Color, Drawing, Path, Rect, Segment, Vec2};

use crate::pack::find_fills;
use crate::pack_format::UNITS_PER_SIDE;

/// A square figure, named by an emoji that `sprites.txt` lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite(pub &'static str);

impl Sprite {
    /// Whether its pack is loaded. Otherwise it draws nothing.
    pub fn is_loaded(self) -> bool {
        find_fills(self.0).is_some()
    }

    /// Draws it as vector shapes, scaled to fill `bounds`.
    pub fn draw(self, drawing: &mut Drawing, bounds: Rect) {
        self.draw_transformed(drawing, |point| {
            bounds.origin() + Vec2::new(point.x * bounds.width, point.y * bounds.height)
        });
    }

    /// Draws it flipped horizontally.
    pub fn draw_mirrored(self, drawing: &mut Drawing, bounds: Rect) {
        self.draw(drawing, Rect { x: bounds.x + bounds.width, width: -bounds.width, ..bounds });
    }

    /// Returns it alone on a drawing whose sides are `side`.
    pub fn to_drawing(self, side: f32) -> Drawing {
        let mut drawing = Drawing::new(Vec2::splat(side));
        self.draw(&mut drawing, Rect::new(0.0, 0.0, side, side));
        drawing
    }

    /// Draws it with each point of the unit square mapped by the affine `transform`.
    pub fn draw_transformed(self, drawing: &mut Drawing, transform: impl Fn(Vec2) -> Vec2) {
        for (color, verbs, deltas) in find_fills(self.0).unwrap_or_default() {
            let (mut deltas, mut position, mut previous) = (deltas.iter(), Vec2::ZERO, Vec2::ZERO);
            let mut next_point = || {
                let [x, y] = deltas.next().copied().unwrap_or_default();
                position = position + Vec2::new(x.into(), y.into());
                transform(position * UNITS_PER_SIDE.recip())
            };
            let segments = verbs.iter().map(|verb| {
                let segment = match verb {
                    0 => return Segment::Close,
                    1 => Segment::Line(next_point()),
                    2 => {
                        let (control, end) = (next_point(), next_point());
                        let [first, second] = [previous, end].map(|it| it.lerp(control, 2.0 / 3.0));
                        Segment::Curve(first, second, end)
                    }
                    3 => Segment::Curve(next_point(), next_point(), next_point()),
                    _ => Segment::Move(next_point()),
                };
                if let Segment::Move(end) | Segment::Line(end) | Segment::Curve(.., end) = segment {
                    previous = end;
                }
                segment
            });
            drawing.fill_path(Path(segments.collect()), Color(*color));
        }
    }
}
