//! The small shapes that textures are made of.

use quadrille_core::scene::{Path, Segment, Vec2};

/// A shape about the origin with a radius near 1, whose x axis runs along the wall.
#[derive(Clone, Copy, Debug)]
pub enum Motif {
    Circle,
    Ring,
    /// Pointed at both ends, growing from the origin at a random angle.
    Leaf,
    /// Rounded at its end, growing from the origin to one side.
    Branch,
    /// With a corner at the top.
    Hexagon,
    /// An irregular polygon.
    Rock,
    /// A four-pointed star.
    Sparkle,
    /// Three blades of grass.
    Tuft,
    /// Five petals.
    Flower,
    /// A rectangle with these half extents along and across the wall.
    Bar(f32, f32),
}

/// A deterministic sequence of numbers for one position, so that adjacent tiles of a large board agree.
#[derive(Clone, Copy)]
pub struct Noise(u32);

impl Noise {
    pub fn new(position: Vec2, seed: u8) -> Self {
        // The offset keeps lattice points away from the rounding boundaries.
        let [x, y] = [position.x, position.y].map(|value| (value * 16.0 + 0.37).floor() as i32);
        Self(
            (x.wrapping_mul(73_856_093) ^ y.wrapping_mul(19_349_663)) as u32
                ^ u32::from(seed) << 24,
        )
    }

    /// Returns a number from 0 to 1.
    pub fn next_fraction(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9);
        let hash = (self.0 ^ self.0 >> 16).wrapping_mul(0x21f0_aaad);
        let hash = (hash ^ hash >> 15).wrapping_mul(0x735a_2d97);
        (hash >> 8) as f32 / (1 << 24) as f32
    }

    /// Returns a number from -1 to 1.
    pub fn next_signed(&mut self) -> f32 {
        self.next_fraction() * 2.0 - 1.0
    }
}

impl Motif {
    /// Appends the shape to `path`, clockwise, so that overlapping shapes fill as their union.
    pub fn append(
        self,
        path: &mut Path,
        centre: Vec2,
        radius: f32,
        tangent: Vec2,
        mut noise: Noise,
    ) {
        let rotate = |axis: Vec2, x: f32, y: f32| {
            centre + (axis * x + Vec2::new(-axis.y, axis.x) * y) * radius
        };
        let polar =
            |turns: f32, distance: f32| centre + Vec2::from_turns(turns) * (distance * radius);
        let mut add = |shape: Path| path.0.extend(shape.0);
        let create_leaf = |axis: Vec2, width: f32| {
            let point = |x, y| rotate(axis, x, y);
            Path(vec![
                Segment::Move(centre),
                Segment::Curve(point(0.2, -width), point(0.7, -width), point(1.0, 0.0)),
                Segment::Curve(point(0.7, width), point(0.2, width), centre),
            ])
        };
        match self {
            Self::Circle => add(create_circle(centre, radius, 1.0)),
            Self::Ring => {
                add(create_circle(centre, radius, 1.0));
                add(create_circle(centre, 0.72 * radius, -1.0));
            }
            Self::Leaf => add(create_leaf(Vec2::from_turns(noise.next_fraction()), 0.36)),
            Self::Branch => {
                let turn = Vec2::from_turns(
                    (0.25 + 0.09 * noise.next_signed()).copysign(noise.next_signed()),
                );
                let axis = tangent * turn.x + Vec2::new(-tangent.y, tangent.x) * turn.y;
                let corners = [(0.0, -0.3), (0.7, -0.26), (0.7, 0.26), (0.0, 0.3)];
                add(Path::polygon(corners.map(|(x, y)| rotate(axis, x, y))));
                add(create_circle(rotate(axis, 0.7, 0.0), 0.3 * radius, 1.0));
            }
            Self::Hexagon => {
                let corner = |index: u8| {
                    let Vec2 { x, y } = Vec2::from_turns((f32::from(index) + 0.5) / 6.0);
                    rotate(tangent, x, y)
                };
                add(Path::polygon((0..6).map(corner)));
            }
            Self::Rock => {
                let start = noise.next_fraction();
                let corner = |index: u8| {
                    polar(start + f32::from(index) / 8.0, 0.92 + 0.12 * noise.next_signed())
                };
                add(Path::polygon((0..8).map(corner)));
            }
            Self::Sparkle => {
                let corner =
                    |index: u8| polar(f32::from(index) / 8.0, [1.0, 0.3][usize::from(index % 2)]);
                add(Path::polygon((0..8).map(corner)));
            }
            Self::Tuft => {
                for turns in [0.65, 0.75, 0.85] {
                    add(create_leaf(Vec2::from_turns(turns), 0.16));
                }
            }
            Self::Flower => {
                for index in 0..5u8 {
                    add(create_circle(
                        polar(0.75 + f32::from(index) / 5.0, 0.6),
                        0.42 * radius,
                        1.0,
                    ));
                }
            }
            Self::Bar(x, y) => {
                add(Path::polygon(
                    [(-x, -y), (x, -y), (x, y), (-x, y)].map(|(x, y)| rotate(tangent, x, y)),
                ));
            }
        }
    }
}

/// `direction` is 1 for clockwise, and -1 for a hole.
fn create_circle(centre: Vec2, radius: f32, direction: f32) -> Path {
    let mut path = Path(vec![Segment::Move(centre + Vec2::new(radius, 0.0))]);
    path.add_arc(centre, radius, 0.0, direction);
    path
}
