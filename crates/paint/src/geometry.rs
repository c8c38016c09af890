//! Path operations that the backends share.

use quadrille_core::scene::{Path, Rect, Segment, Vec2};

/// A scale followed by a translation.
#[derive(Clone, Copy)]
pub struct ScaleOffset {
    pub scale: Vec2,
    pub offset: Vec2,
}

impl ScaleOffset {
    pub fn from_scale(factor: f32) -> Self {
        Self { scale: Vec2::splat(factor), offset: Vec2::ZERO }
    }

    /// Returns the transform that maps `source` onto `target`.
    pub fn from_rects(source: Rect, target: Rect) -> Self {
        let scale = Vec2::new(target.width / source.width, target.height / source.height);
        let scaled_origin = Vec2::new(source.x * scale.x, source.y * scale.y);
        Self { scale, offset: target.origin() - scaled_origin }
    }

    pub fn map_point(self, point: Vec2) -> Vec2 {
        Vec2::new(point.x * self.scale.x, point.y * self.scale.y) + self.offset
    }

    pub fn map_length(self, length: f32) -> f32 {
        length * (self.scale.x * self.scale.y).abs().sqrt()
    }

    pub fn map_rect(self, rect: Rect) -> Rect {
        let size = Vec2::new(rect.width * self.scale.x, rect.height * self.scale.y);
        Rect::from_origin(self.map_point(rect.origin()), size)
    }

    pub fn map_path(self, path: &Path) -> impl Iterator<Item = Segment> {
        map_points(path, move |point| self.map_point(point))
    }
}

/// The position reached while iterating over a path.
#[derive(Clone, Copy, Default)]
pub struct PathCursor {
    pub position: Vec2,
    subpath_start: Vec2,
}

impl PathCursor {
    /// Moves to the end of `segment`, and returns it as a cubic curve unless it is a move.
    pub fn advance(&mut self, segment: Segment) -> Option<[Vec2; 4]> {
        let Self { position, subpath_start } = *self;
        let points = match segment {
            Segment::Move(to) => {
                *self = Self { position: to, subpath_start: to };
                return None;
            }
            Segment::Line(to) => [position, position, to, to],
            Segment::Close => [position, position, subpath_start, subpath_start],
            Segment::Curve(a, b, to) => [position, a, b, to],
        };
        self.position = points[3];
        Some(points)
    }
}

/// Returns the segments of `path` with `map` applied to every end point and control point.
pub fn map_points(path: &Path, map: impl Fn(Vec2) -> Vec2) -> impl Iterator<Item = Segment> {
    path.0.iter().map(move |segment| match *segment {
        Segment::Move(to) => Segment::Move(map(to)),
        Segment::Line(to) => Segment::Line(map(to)),
        Segment::Curve(a, b, to) => Segment::Curve(map(a), map(b), map(to)),
        Segment::Close => Segment::Close,
    })
}

pub fn get_end_point(segment: &Segment) -> Option<Vec2> {
    match *segment {
        Segment::Move(to) | Segment::Line(to) | Segment::Curve(_, _, to) => Some(to),
        Segment::Close => None,
    }
}

/// Returns the bounding box of the end points of `path`, or `None` if it is empty.
pub fn compute_bounds(path: &Path) -> Option<Rect> {
    let [min, max] = compute_extremes(path.0.iter().filter_map(get_end_point))?;
    Some(Rect::from_origin(min, max - min))
}

/// Returns the componentwise minimum and maximum of `points`.
pub fn compute_extremes(points: impl IntoIterator<Item = Vec2>) -> Option<[Vec2; 2]> {
    points.into_iter().map(|point| [point; 2]).reduce(|[min, max], [Vec2 { x, y }, _]| {
        [Vec2::new(min.x.min(x), min.y.min(y)), Vec2::new(max.x.max(x), max.y.max(y))]
    })
}

/// Returns the cubic equivalent of a quadratic curve that starts at the end of `path`.
pub fn quadratic_to_cubic(path: &Path, control: Vec2, to: Vec2) -> Segment {
    let from = path.0.last().and_then(get_end_point).unwrap_or_default();
    Segment::Curve(from.lerp(control, 2.0 / 3.0), to.lerp(control, 2.0 / 3.0), to)
}

/// Returns the outline of `rect`, with no curves if `radius` is zero.
pub fn outline_rect(rect: Rect, radius: f32) -> impl Iterator<Item = Segment> {
    let corner = |x, y| rect.origin() + Vec2::new(x * rect.width, y * rect.height);
    let path = if radius > 0.0 {
        Path::rounded_rect(rect, radius)
    } else {
        Path::polygon([corner(0.0, 0.0), corner(1.0, 0.0), corner(1.0, 1.0), corner(0.0, 1.0)])
    };
    path.0.into_iter()
}

/// Rounds to two decimal places, which exceeds any printer's resolution and is short as text.
pub fn round_length(length: f32) -> f32 {
    if length.is_finite() { (length * 100.0).round() / 100.0 } else { 0.0 }
}
