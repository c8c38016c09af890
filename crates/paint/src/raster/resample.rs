//! Scaled drawing of images and bitmaps, in time proportional to their visible part.

use quadrille_core::scene::{Bitmap, Color, Image, Rect, Vec2};
use tiny_skia::{Pixmap, PremultipliedColorU8, Transform};

use super::canvas::{Canvas, blend_over, premultiply};
use crate::surface::Group;

/// Box-filters `image` to nearly the size of `rect` first, since bilinear sampling alone aliases.
pub fn draw_image(canvas: &mut Canvas, image: &Image, rect: Rect) {
    let (width, height) = (image.size.width as usize, image.size.height as usize);
    let density = Vec2::new(width as f32 / rect.width, height as f32 / rect.height);
    let box_side = (density.x.min(density.y) as usize).clamp(1, width.min(height).min(256));
    let find_visible_range = |start: f32, length: f32, density: f32, limit: usize| {
        let first = ((start * density) as usize / box_side).saturating_sub(1);
        let end = (((start + length) * density) as usize / box_side).saturating_add(2);
        first..end.min(limit / box_side)
    };
    let (start, size) = (canvas.origin - rect.origin(), Vec2::from(canvas.size()));
    let columns = find_visible_range(start.x, size.x, density.x, width);
    let rows = find_visible_range(start.y, size.y, density.y, height);
    let Some(mut filtered) = Pixmap::new(columns.len() as u32, rows.len() as u32) else { return };

    let source = image.pixels.as_chunks::<4>().0;
    let mut sums = vec![[0_u32; 4]; columns.len()];
    let weight = 1.0 / (box_side * box_side) as f32;
    let targets = filtered.data_mut().as_chunks_mut::<4>().0.chunks_exact_mut(columns.len());
    for (row, target) in rows.clone().zip(targets) {
        for y in row * box_side..(row + 1) * box_side {
            let boxes = source[y * width + columns.start * box_side..].chunks_exact(box_side);
            for (sum, pixels) in sums.iter_mut().zip(boxes) {
                for &pixel in pixels {
                    let pixel = premultiply(Color(pixel));
                    let channels = [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()];
                    *sum = std::array::from_fn(|index| sum[index] + u32::from(channels[index]));
                }
            }
        }
        for (pixel, sum) in target.iter_mut().zip(&mut sums) {
            *pixel = std::mem::take(sum).map(|sum| (sum as f32 * weight + 0.5) as u8);
        }
    }
    let transform = Transform::from_translate(rect.x, rect.y)
        .pre_scale(box_side as f32 / density.x, box_side as f32 / density.y)
        .pre_translate(columns.start as f32, rows.start as f32);
    let group = Group { rect, radius: 0.0, rotation: 0.0, opacity: 1.0 };
    canvas.draw_pixmap(&filtered, transform, group);
}

/// Draws `bitmap` into `rect` with nearest-neighbour sampling.
pub fn draw_bitmap(canvas: &mut Canvas, bitmap: &Bitmap, rect: Rect) {
    let (origin, corner) = (rect.origin().round(), (rect.origin() + rect.size()).round());
    let snapped = Rect::from_origin(origin, corner - origin);
    let [left, top, right, _] = canvas.clip_rect(snapped);
    let start = canvas.origin - rect.origin() + Vec2::splat(0.5);
    let to_index = |offset: f32, length: f32, count: u32| {
        let index = f64::from(offset) * f64::from(count) / f64::from(length);
        (index as usize).min(count as usize - 1)
    };
    let (width, height) = (bitmap.size.width, bitmap.size.height);
    let columns: Vec<_> =
        (left..right).map(|x| to_index(start.x + x as f32, rect.width, width)).collect();
    let palette: [_; 256] = std::array::from_fn(|index| {
        premultiply(bitmap.palette.get(index).copied().unwrap_or(Color::TRANSPARENT))
    });
    let is_opaque = bitmap.palette.iter().all(|color| color.0[3] == u8::MAX);

    let mut previous: Option<(usize, &[PremultipliedColorU8])> = None;
    for (y, row) in (top..).zip(canvas.iter_rows_mut(snapped)) {
        let source_y = to_index(start.y + y as f32, rect.height, height);
        let source = &bitmap.pixels[source_y * width as usize..][..width as usize];
        match previous {
            Some((y, pixels)) if is_opaque && y == source_y => row.copy_from_slice(pixels),
            _ => {
                for (pixel, &column) in row.iter_mut().zip(&columns) {
                    let color = palette[usize::from(source[column])];
                    *pixel = if color.is_opaque() { color } else { blend_over(color, *pixel) };
                }
            }
        }
        previous = Some((source_y, row));
    }
}
