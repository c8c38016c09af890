//! The format of a sprite pack, which the build script writes with `postcard`.

/// The side of a sprite's square, in packed coordinates.
pub const UNITS_PER_SIDE: f32 = 1024.0;

/// An emoji and its fills, from back to front.
pub type PackedSprite = (String, Vec<PackedFill>);

/// An RGBA colour, the verbs, and each point's offset from the previous one.
///
/// The verbs are 0 close, 1 line, 2 quadratic curve, 3 cubic curve and 4 move.
pub type PackedFill = ([u8; 4], Vec<u8>, Vec<[i16; 2]>);
