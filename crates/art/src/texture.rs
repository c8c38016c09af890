//! Procedural textures for walls and grounds, as lists of passes that are painted in order.

use quadrille_core::scene::{Color, Drawing, Path, Rect, Segment, Vec2};

use crate::motif::{Motif, Noise};

/// Below this wall width, motifs are too small to see, and only the strokes are drawn.
const MIN_DETAILED_WIDTH: f32 = 5.0;

/// The scale and the anchor of a texture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextureScale {
    /// A fixed point of the board, so that separately drawn tiles of it match.
    pub origin: Vec2,
    /// The length of one cell's wall. Motifs are spaced by an integer fraction of it.
    pub edge_length: f32,
    /// The nominal width of a wall. Its motifs extend by about that distance from its centre line.
    pub wall_width: f32,
}

/// One colour of a texture. Lengths are in wall widths for a wall, and edge lengths for a ground.
#[derive(Clone, Copy, Debug)]
pub struct Pass {
    /// `None` strokes the wall itself.
    pub motif: Option<Motif>,
    pub color: Color,
    /// The motif's radius, or the stroke's width.
    pub size: f32,
    pub spacing: f32,
    /// The displacement, which shades a pass against the previous one.
    pub offset: Vec2,
    /// The random displacement. The size varies by the same fraction.
    pub jitter: f32,
    /// The fraction of the positions that get a motif.
    pub density: f32,
    /// Passes with the same seed and spacing draw at the same positions.
    pub seed: u8,
    /// The position within the spacing, from 0 to 1.
    pub phase: f32,
    pub role: Role,
}

/// What a pass becomes in line art.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Omitted,
    /// Part of the outline.
    Silhouette,
    /// Outlined on top of the silhouette.
    Detail,
}

impl Pass {
    pub const fn stroke(width: f32, rgb: u32) -> Self {
        Self { motif: None, ..Self::stamp(Motif::Circle, width, 1.0, rgb) }
    }

    pub const fn stamp(motif: Motif, size: f32, spacing: f32, rgb: u32) -> Self {
        let (motif, color, offset) = (Some(motif), Color::from_hex(rgb), Vec2::ZERO);
        let (jitter, density, seed, phase, role) = (0.0, 1.0, 0, 0.0, Role::Omitted);
        Self { motif, color, size, spacing, offset, jitter, density, seed, phase, role }
    }

    pub const fn with_offset(self, x: f32, y: f32) -> Self {
        Self { offset: Vec2::new(x, y), ..self }
    }

    pub const fn scattered(self, seed: u8, jitter: f32, density: f32) -> Self {
        Self { seed, jitter, density, ..self }
    }

    /// Moves the motifs halfway between their default positions.
    pub const fn staggered(self) -> Self {
        Self { phase: 0.5, ..self }
    }

    pub const fn with_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    fn append_motif(
        &self,
        path: &mut Path,
        [position, tangent]: [Vec2; 2],
        origin: Vec2,
        unit: f32,
    ) {
        let mut noise = Noise::new((position - origin) * unit.recip(), self.seed);
        if let Some(motif) = self.motif.filter(|_| noise.next_fraction() <= self.density) {
            let jitter = Vec2::new(noise.next_signed(), noise.next_signed()) * self.jitter;
            let radius = self.size * unit * (1.0 + self.jitter.min(0.3) * noise.next_signed());
            motif.append(path, position + (self.offset + jitter) * unit, radius, tangent, noise);
        }
    }

    /// Returns this pass's motifs along `walls`.
    fn build_wall_motifs(&self, walls: &Path, scale: TextureScale) -> Path {
        let step = scale.edge_length
            / (scale.edge_length / (self.spacing * scale.wall_width)).round().max(1.0);
        let (mut path, mut start, mut current) = (Path::default(), Vec2::ZERO, Vec2::ZERO);
        // The length of the short segments, such as those of a flattened curve, since their last motif.
        let mut bare_length = 0.0;
        for &segment in &walls.0 {
            let straight =
                |to: Vec2| [current, current.lerp(to, 1.0 / 3.0), current.lerp(to, 2.0 / 3.0), to];
            let curve = match segment {
                Segment::Move(point) => {
                    (start, current, bare_length) = (point, point, step);
                    continue;
                }
                Segment::Line(to) => straight(to),
                Segment::Close => straight(start),
                Segment::Curve(first, second, to) => [current, first, second, to],
            };
            current = curve[3];
            let polygon_length: f32 = curve.array_windows().map(|&[a, b]| (b - a).length()).sum();
            let length = polygon_length.midpoint((curve[3] - curve[0]).length());
            let count = (length / step).round();
            if count == 0.0 {
                bare_length += length;
                if bare_length >= step {
                    bare_length -= step;
                    self.append_motif(
                        &mut path,
                        evaluate_curve(curve, 0.5),
                        scale.origin,
                        scale.wall_width,
                    );
                }
                continue;
            }
            for index in 0..count as u32 + u32::from(self.phase == 0.0) {
                let sample = evaluate_curve(curve, (index as f32 + self.phase) / count);
                self.append_motif(&mut path, sample, scale.origin, scale.wall_width);
            }
        }
        path
    }

    /// Returns this pass's motifs on a staggered grid that covers `area`, where `is_inside`.
    pub fn build_ground_motifs(
        &self,
        area: Rect,
        scale: TextureScale,
        is_inside: &dyn Fn(Vec2) -> bool,
    ) -> Path {
        let (mut path, step) = (Path::default(), self.spacing * scale.edge_length);
        let to_range = |start: f32, length: f32| {
            (start / step).floor() as i32 - 1..=((start + length) / step).ceil() as i32
        };
        for row in to_range(area.y - scale.origin.y, area.height) {
            for column in to_range(area.x - scale.origin.x, area.width) {
                let cell = Vec2::new(column as f32 + 0.5 * (row & 1) as f32, row as f32 + 0.5);
                let position = scale.origin + cell * step;
                if is_inside(position) {
                    let sample = [position, Vec2::new(1.0, 0.0)];
                    self.append_motif(&mut path, sample, scale.origin, scale.edge_length);
                }
            }
        }
        path
    }
}

/// Returns the point of a cubic curve at `t`, and its unit tangent, which ignores the direction.
fn evaluate_curve([a, b, c, d]: [Vec2; 4], t: f32) -> [Vec2; 2] {
    let middle = b.lerp(c, t);
    let (from, to) = (a.lerp(b, t).lerp(middle, t), middle.lerp(c.lerp(d, t), t));
    let tangent = to - from;
    let sign = (tangent.x + 0.01 * tangent.y).signum();
    [from.lerp(to, t), tangent * (sign / tangent.length().max(f32::EPSILON))]
}

fn translate_path(path: &Path, offset: Vec2) -> Path {
    let segments = path.0.iter().map(|&segment| match segment {
        Segment::Move(point) => Segment::Move(point + offset),
        Segment::Line(point) => Segment::Line(point + offset),
        Segment::Curve(a, b, c) => Segment::Curve(a + offset, b + offset, c + offset),
        Segment::Close => Segment::Close,
    });
    Path(segments.collect())
}

pub fn draw_walls(passes: &[Pass], drawing: &mut Drawing, walls: &Path, scale: TextureScale) {
    let width = scale.wall_width;
    let shadow = translate_path(walls, Vec2::new(0.12, 0.34) * width);
    drawing.stroke_path(shadow, 1.15 * width, Color::BLACK.with_opacity(0.16));
    for pass in passes {
        if pass.motif.is_none() {
            drawing.stroke_path(
                translate_path(walls, pass.offset * width),
                pass.size * width,
                pass.color,
            );
        } else if width >= MIN_DETAILED_WIDTH {
            drawing.fill_path(pass.build_wall_motifs(walls, scale), pass.color);
        }
    }
}

pub fn draw_wall_outlines(
    passes: &[Pass],
    drawing: &mut Drawing,
    walls: &Path,
    scale: TextureScale,
    line_width: f32,
) {
    let select = |role| passes.iter().filter(move |pass| pass.role == role);
    let motifs: Vec<_> =
        select(Role::Silhouette).map(|pass| pass.build_wall_motifs(walls, scale)).collect();
    let width =
        select(Role::Silhouette).find(|pass| pass.motif.is_none()).map_or(1.0, |pass| pass.size)
            * scale.wall_width;
    drawing.stroke_path(walls.clone(), width + line_width, Color::BLACK);
    motifs
        .iter()
        .for_each(|path| drawing.stroke_path(path.clone(), 2.0 * line_width, Color::BLACK));
    drawing.stroke_path(walls.clone(), width - line_width, Color::WHITE);
    motifs.into_iter().for_each(|path| drawing.fill_path(path, Color::WHITE));
    for pass in select(Role::Detail) {
        drawing.stroke_path(pass.build_wall_motifs(walls, scale), 0.6 * line_width, Color::BLACK);
    }
}
