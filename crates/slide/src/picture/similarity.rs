//! Finds the tiles of a photo that are too similar to tell apart.

use quadrille_core::scene::{Image, Rect, Vec2};
use quadrille_core::{Point, Size};

use super::crop::Crop;

/// A tile is compared as `PATCHES` by `PATCHES` patches, each of `PATCHES` by `PATCHES` samples.
const PATCHES: usize = 4;
/// Two tiles are distinct if the mean red, green or blue of any patch differs by this much.
const MIN_DIFFERENCE: u32 = 28;

/// Returns the bit set of the tiles that resemble another tile. Bit 1 is tile 1.
pub fn find_similar_tiles(photo: &Image, crop: Crop, size: Size) -> u128 {
    let bounds = crop.cover_frame(photo.size.into(), Rect::from_origin(Vec2::ZERO, size.into()));
    let squares = (0..size.area() as usize - 1).map(|index| size.point_at(index));
    let signatures: Vec<_> =
        squares.map(|square| compute_signature(photo, bounds, square)).collect();
    let (threshold, mut similar) = (MIN_DIFFERENCE * (PATCHES * PATCHES) as u32, 0);
    for (i, first) in signatures.iter().enumerate() {
        for (j, second) in signatures[..i].iter().enumerate() {
            if first.iter().zip(second).all(|(a, b)| a.abs_diff(*b) < threshold) {
                similar |= 2 << i | 2 << j;
            }
        }
    }
    similar
}

/// Sums the red, green and blue of each patch of `square`, composited on white. `bounds` are those
/// of the photo, in squares.
fn compute_signature(photo: &Image, bounds: Rect, square: Point) -> [u32; 3 * PATCHES * PATCHES] {
    let (samples, mut sums) = (Size::square((PATCHES * PATCHES) as u32), [0; _]);
    for sample in (0..samples.area() as usize).map(|index| samples.point_at(index)) {
        let offset = (Vec2::from(sample) + Vec2::splat(0.5)) * (1.0 / samples.width as f32);
        let position = Vec2::from(square) + offset - bounds.origin();
        let Vec2 { x, y } = position * (photo.size.width as f32 / bounds.width);
        let pixel =
            photo.pixels.as_chunks().0.get(photo.size.index_of(Point::new(x as u32, y as u32)));
        let Some(&[red, green, blue, alpha]) = pixel else { continue };
        let patch = sample.y as usize / PATCHES * PATCHES + sample.x as usize / PATCHES;
        for (sum, channel) in sums[3 * patch..].iter_mut().zip([red, green, blue]) {
            *sum += 255 - u32::from(255 - channel) * u32::from(alpha) / 255;
        }
    }
    sums
}
