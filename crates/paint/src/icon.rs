//! Icons, which are defined as SVG path data.

use quadrille_core::game::Icon;
use quadrille_core::scene::{Color, Drawing, Image, Path, Segment, Vec2};
use svgtypes::{SimplePathSegment as Svg, SimplifyingPathParser};

use crate::geometry::quadratic_to_cubic;
use crate::{Error, Fonts, rasterize_drawing};

const VIEW_BOX_SIDE: f32 = 24.0;
const STROKE_WIDTH: f32 = 2.0;

/// Returns the path of `icon` in its 24x24 view box.
pub fn parse_icon_path(icon: Icon) -> Path {
    let point = |x: f64, y: f64| Vec2::new(x as f32, y as f32);
    let mut path = Path::default();
    for segment in SimplifyingPathParser::from(icon.0).map_while(Result::ok) {
        path.0.push(match segment {
            Svg::MoveTo { x, y } => Segment::Move(point(x, y)),
            Svg::LineTo { x, y } => Segment::Line(point(x, y)),
            Svg::Quadratic { x1, y1, x, y } => {
                quadratic_to_cubic(&path, point(x1, y1), point(x, y))
            }
            Svg::CurveTo { x1, y1, x2, y2, x, y } => {
                Segment::Curve(point(x1, y1), point(x2, y2), point(x, y))
            }
            Svg::ClosePath => Segment::Close,
        });
    }
    path
}

/// Strokes `icon` in `color` on a transparent square of `side` pixels.
///
/// # Errors
/// Returns [`Error::TooManyPixels`] if `side` exceeds 8000.
pub fn rasterize_icon(icon: Icon, side: u32, color: Color) -> Result<Image, Error> {
    let mut drawing = Drawing::new(Vec2::splat(VIEW_BOX_SIDE));
    drawing.stroke_path(parse_icon_path(icon), STROKE_WIDTH, color);
    rasterize_drawing(&drawing, side as f32 / VIEW_BOX_SIDE, &Fonts::new())
}
