//! Outlines made of lines and cubic curves.

use super::{Rect, Vec2};

/// The distance of a cubic's control points along the tangents, for a quarter of a unit circle.
const QUARTER_CIRCLE_CONTROL: f32 = 0.552_284_8;

/// One command of a [`Path`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    /// Starts a subpath at the point.
    Move(Vec2),
    /// A straight line to the point.
    Line(Vec2),
    /// A cubic Bézier curve: two control points and the end point.
    Curve(Vec2, Vec2, Vec2),
    /// A line to the start of the subpath.
    Close,
}

/// Any number of outlines, filled by the non-zero rule.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(pub Vec<Segment>);

impl Path {
    /// An open line through `points`.
    pub fn polyline(points: impl IntoIterator<Item = Vec2>) -> Self {
        let mut points = points.into_iter();
        Self(
            points.next().map(Segment::Move).into_iter().chain(points.map(Segment::Line)).collect(),
        )
    }

    /// A closed outline through `corners`.
    pub fn polygon(corners: impl IntoIterator<Item = Vec2>) -> Self {
        let mut path = Self::polyline(corners);
        path.0.push(Segment::Close);
        path
    }

    /// A circle.
    pub fn circle(centre: Vec2, radius: f32) -> Self {
        Self::ellipse(centre, Vec2::splat(radius))
    }

    /// An axis-aligned ellipse.
    pub fn ellipse(centre: Vec2, radii: Vec2) -> Self {
        Self::with_corners(Rect::from_origin(centre - radii, radii * 2.0), radii)
    }

    /// A rectangle with round corners.
    pub fn rounded_rect(rect: Rect, radius: f32) -> Self {
        Self::with_corners(rect, Vec2::splat(radius.min(rect.width / 2.0).min(rect.height / 2.0)))
    }

    fn with_corners(rect: Rect, radii: Vec2) -> Self {
        let (horizontal, vertical) = (Vec2::new(radii.x, 0.0), Vec2::new(0.0, radii.y));
        let (right, bottom) = (rect.x + rect.width, rect.y + rect.height);
        let mut segments = vec![Segment::Move(rect.origin() + horizontal)];
        for (corner, incoming, outgoing) in [
            (Vec2::new(right, rect.y), horizontal, vertical),
            (Vec2::new(right, bottom), vertical, horizontal * -1.0),
            (Vec2::new(rect.x, bottom), horizontal * -1.0, vertical * -1.0),
            (rect.origin(), vertical * -1.0, horizontal),
        ] {
            let (from, to) = (corner - incoming, corner + outgoing);
            segments.push(Segment::Line(from));
            let control_points = [from, to].map(|end| end.lerp(corner, QUARTER_CIRCLE_CONTROL));
            segments.push(Segment::Curve(control_points[0], control_points[1], to));
        }
        segments.push(Segment::Close);
        Self(segments)
    }

    /// Appends an arc that starts at the current point. Angles are clockwise turns from the x axis.
    pub fn add_arc(&mut self, centre: Vec2, radius: f32, from: f32, to: f32) {
        let segment_count = ((to - from).abs() * 4.0).ceil().clamp(1.0, 4.0);
        let sweep = (to - from) / segment_count;
        let quarter = Vec2::from_turns(sweep / 4.0);
        let control_distance = radius * 4.0 / 3.0 * quarter.y / quarter.x;
        let evaluate = |index: u8| {
            let radial = Vec2::from_turns(from + sweep * f32::from(index));
            (centre + radial * radius, Vec2::new(-radial.y, radial.x) * control_distance)
        };
        for index in 0..segment_count as u8 {
            let ((start, outgoing), (end, incoming)) = (evaluate(index), evaluate(index + 1));
            self.0.push(Segment::Curve(start + outgoing, end - incoming, end));
        }
    }
}
