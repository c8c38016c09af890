//! Distance-based stroke rasterisation. For the many short segments of a maze, it is much faster
//! than computing the stroke's outline and filling it.

use quadrille_core::scene::{Cap, Stroke, Vec2};
use tiny_skia::Mask;

use crate::geometry::PathCursor;

/// The number of pixels per iteration of the auto-vectorised inner loop.
pub const LANE_COUNT: usize = 8;
/// The number of segments that are culled together.
const CHUNK_LENGTH: usize = 16;
/// The maximum error of a flattened curve, in pixels.
const TOLERANCE: f32 = 0.05;

/// A stroke with the vertical extent of each chunk of its segments.
pub struct IndexedStroke<'a> {
    stroke: &'a Stroke,
    chunks: Vec<Chunk>,
}

struct Chunk {
    start: PathCursor,
    top: f32,
    bottom: f32,
}

impl<'a> IndexedStroke<'a> {
    /// Returns `None` for a diagonal stroke with square caps, which needs mitred joins.
    pub fn new(stroke: &'a Stroke) -> Option<Self> {
        let (mut cursor, mut chunks) = (PathCursor::default(), Vec::new());
        for segments in stroke.path.0.chunks(CHUNK_LENGTH) {
            let mut chunk = Chunk { start: cursor, top: f32::MAX, bottom: f32::MIN };
            for points in segments.iter().filter_map(|&segment| cursor.advance(segment)) {
                if stroke.cap == Cap::Square
                    && points.iter().any(|point| point.x != points[0].x)
                    && points.iter().any(|point| point.y != points[0].y)
                {
                    return None;
                }
                for Vec2 { y, .. } in points {
                    (chunk.top, chunk.bottom) = (min(y, chunk.top), max(y, chunk.bottom));
                }
            }
            chunks.push(chunk);
        }
        Some(Self { stroke, chunks })
    }

    /// Writes the stroke's coverage to `mask`, whose first row is at `top`. The last
    /// [`LANE_COUNT`] columns of `mask` are padding.
    pub fn rasterize(&self, mask: &mut Mask, top: f32) {
        let (width, is_round) = (self.stroke.width, self.stroke.cap == Cap::Round);
        let (radius, bottom) = (width / 2.0 + 0.5, top + mask.height() as f32);
        let (min_y, max_y) = (top - radius, bottom + radius);
        let mut rasterizer =
            StrokeRasterizer { mask, radius, max_coverage: min(width, 1.0), is_round };
        for (chunk, segments) in self.chunks.iter().zip(self.stroke.path.0.chunks(CHUNK_LENGTH)) {
            if chunk.bottom < min_y || chunk.top > max_y {
                continue;
            }
            let mut cursor = chunk.start;
            for points in segments.iter().filter_map(|&segment| cursor.advance(segment)) {
                if points.iter().any(|p| p.y > min_y) && points.iter().any(|p| p.y < max_y) {
                    // The offset puts pixel centres at integer coordinates.
                    rasterizer.draw_curve(points.map(|point| point - Vec2::new(0.5, top + 0.5)));
                }
            }
        }
    }
}

struct StrokeRasterizer<'a> {
    mask: &'a mut Mask,
    /// The distance from the path at which a pixel's coverage reaches zero.
    radius: f32,
    /// Less than 1 for a stroke thinner than a pixel.
    max_coverage: f32,
    is_round: bool,
}

impl StrokeRasterizer<'_> {
    fn draw_curve(&mut self, [from, a, b, to]: [Vec2; 4]) {
        // A line's cost is the area of its bounding box, so a long diagonal is subdivided too.
        if (from, to) == (a, b) && min((to.x - from.x).abs(), (to.y - from.y).abs()) < 32.0 {
            return self.draw_line(from, to);
        }
        // Wang's formula gives the number of lines that stay within `TOLERANCE`.
        let curvature = (from - a * 2.0 + b).length().max((a - b * 2.0 + to).length());
        let line_count = 1 + (0.75 * curvature / TOLERANCE).sqrt() as u16 as u32;
        let mut previous = from;
        for index in 1..=line_count {
            let t = index as f32 / line_count as f32;
            let [p, q, r] = [(from, a), (a, b), (b, to)].map(|(p, q)| p.lerp(q, t));
            let next = p.lerp(q, t).lerp(q.lerp(r, t), t);
            self.draw_line(std::mem::replace(&mut previous, next), next);
        }
    }

    fn draw_line(&mut self, from: Vec2, to: Vec2) {
        let Self { radius, max_coverage, is_round, .. } = *self;
        let (stride, height) = (self.mask.width() as usize, self.mask.height() as usize);
        let clip_range = |from: f32, to: f32, count: usize| {
            let [first, end] = [min(from, to) - radius, max(from, to) + radius];
            (first + 1.0) as u32 as usize..((end + 1.0) as u32 as usize).min(count)
        };
        let columns = clip_range(from.x, to.x, stride - LANE_COUNT);
        let (centre, half_length) = (from.lerp(to, 0.5), (to - from).length() / 2.0);
        let direction =
            if half_length > 0.0 { (to - from) * (0.5 / half_length) } else { Vec2::new(1.0, 0.0) };
        let line = Line { direction, half_length, radius, max_coverage };
        let pixels = self.mask.data_mut();
        for y in clip_range(from.y, to.y, height) {
            let row = &mut pixels[y * stride..][..stride];
            for x in columns.clone().step_by(LANE_COUNT) {
                let Some(lanes) = row[x..].first_chunk_mut() else { break };
                let position = Vec2::new(x as u32 as f32, y as u32 as f32) - centre;
                match is_round {
                    true => line.add_coverage::<true>(lanes, position),
                    false => line.add_coverage::<false>(lanes, position),
                }
            }
        }
    }
}

/// A straight stroke centred on the origin.
struct Line {
    direction: Vec2,
    half_length: f32,
    radius: f32,
    max_coverage: f32,
}

impl Line {
    /// Updates `lanes`, the coverage of the pixels that start at `x`, `y`.
    #[inline(always)]
    fn add_coverage<const IS_ROUND: bool>(
        &self,
        lanes: &mut [u8; LANE_COUNT],
        Vec2 { x, y }: Vec2,
    ) {
        let Self { direction: Vec2 { x: dx, y: dy }, half_length, radius, max_coverage } = *self;
        let (tangent, normal) = (x * dx + y * dy, x * dy - y * dx);
        for (lane, coverage) in (0_u8..).zip(lanes) {
            let u = max((tangent + f32::from(lane) * dx).abs() - half_length, 0.0);
            let v = (normal + f32::from(lane) * dy).abs();
            let distance = if IS_ROUND { (u * u + v * v).sqrt() } else { max(u, v) };
            *coverage = to_byte(min(max(radius - distance, 0.0), max_coverage)).max(*coverage);
        }
    }
}

// These compile to one or two vector instructions, unlike `f32::min`, `f32::max` and `as u8`.

fn min(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

fn max(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// Adding 2²³ moves the integer part of a small number into the low bits of the mantissa.
fn to_byte(fraction: f32) -> u8 {
    (fraction * 255.0 + 8_388_608.0).to_bits() as u8
}
