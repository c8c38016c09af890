//! Turns a rendered emoji, in colour or as line art, into a solid figure.

use quadrille_core::scene::Image;
use quadrille_core::{Direction, Point, Size};

/// A pixel with every channel at least this is background.
const MIN_BACKGROUND: u8 = 235;
/// Gaps in the outline are closed up to twice the image's height divided by this.
const GAP_DIVISOR: u32 = 36;

/// Whether `text` consists of pictographs, with any joiners and modifiers.
pub(crate) fn is_emoji(text: &str) -> bool {
    let is_pictograph = |c| matches!(c, '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}');
    let is_modifier = |c| matches!(c, '\u{200d}' | '\u{fe0f}' | '\u{e0020}'..='\u{e007f}');
    text.trim().starts_with(is_pictograph)
        && text.trim().chars().all(|c| is_pictograph(c) || is_modifier(c))
}

/// Returns a black-on-white image of everything that the marks in `image` enclose.
pub(super) fn fill_outline(image: &Image) -> Image {
    let (radius, pixels) = (image.size.height / GAP_DIVISOR, image.pixels.as_chunks::<4>().0);
    let margin = radius + 1;
    let size = Size::new(image.size.width + 2 * margin, image.size.height + 2 * margin);
    let mut is_marked = vec![false; size.area() as usize];
    for (index, [red, green, blue, alpha]) in
        pixels.iter().enumerate().take(image.size.area() as usize)
    {
        let Point { x, y } = image.size.point_at(index);
        is_marked[size.index_of(Point::new(x + margin, y + margin))] =
            *alpha >= 128 && *red.min(green).min(blue) < MIN_BACKGROUND;
    }
    // The marks are thickened to close their gaps, and the outside grows back by the same amount.
    let is_barrier = dilate_pixels(is_marked, size, radius);
    let (mut is_outside, mut stack) = (vec![false; is_barrier.len()], vec![Point::new(0, 0)]);
    while let Some(point) = stack.pop() {
        let index = size.index_of(point);
        if !is_barrier[index] && !std::mem::replace(&mut is_outside[index], true) {
            stack.extend(
                Direction::ALL.into_iter().filter_map(|direction| size.neighbour(point, direction)),
            );
        }
    }
    let to_pixel = |is_outside| if is_outside { [255; 4] } else { [0, 0, 0, 255] };
    Image {
        size,
        pixels: dilate_pixels(is_outside, size, radius).into_iter().flat_map(to_pixel).collect(),
    }
}

/// Grows the set pixels by an octagon of `radius`.
fn dilate_pixels(mut pixels: Vec<bool>, size: Size, radius: u32) -> Vec<bool> {
    let (horizontal, vertical) =
        ([Direction::Left, Direction::Right], [Direction::Up, Direction::Down]);
    for pass in 0..radius {
        // A diamond, then a square as two lines.
        let steps: &[&[Direction]] =
            if pass % 2 == 0 { &[&Direction::ALL] } else { &[&horizontal, &vertical] };
        for directions in steps {
            let is_reached = |index: usize| {
                let mut neighbours = directions
                    .iter()
                    .filter_map(|&direction| size.neighbour(size.point_at(index), direction));
                pixels[index] || neighbours.any(|point| pixels[size.index_of(point)])
            };
            pixels = (0..pixels.len()).map(is_reached).collect();
        }
    }
    pixels
}
