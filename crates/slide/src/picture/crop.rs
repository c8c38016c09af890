//! The part of a photo that the board shows.

use std::sync::Arc;

use quadrille_core::scene::{Image, Rect, Vec2};
use quadrille_core::{Point, Settings, Size};

/// The position, scale and rotation of a photo relative to the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crop {
    /// The fractions of the excess width and height that are cut off at the left and the top.
    pub offset: Vec2,
    /// At least 1, at which the photo just covers the board.
    pub zoom: f32,
    /// Clockwise, from 0 to 3. The other fields apply to the rotated photo.
    pub quarter_turns: u32,
}

impl Crop {
    pub const CENTRED: Self = Self { offset: Vec2::splat(0.5), zoom: 1.0, quarter_turns: 0 };

    pub fn from_settings(settings: &Settings) -> Self {
        let Point { x, y } = settings.get_point("crop").unwrap_or_default();
        let offset = Vec2::from(Point::new(x.min(1000), y.min(1000))) * 0.001;
        let zoom = settings.get_number("zoom") as f32 / 100.0;
        Self { offset, zoom, quarter_turns: settings.get_number("rotation") / 90 }
    }

    /// Returns `photo` rotated by `quarter_turns`.
    pub fn rotate_photo(self, photo: &Arc<Image>) -> Arc<Image> {
        if self.quarter_turns == 0 {
            return Arc::clone(photo);
        }
        let Size { width, height } = photo.size;
        let size = if self.quarter_turns == 2 { photo.size } else { Size::new(height, width) };
        let (source, mut pixels) =
            (photo.pixels.as_chunks::<4>().0, Vec::with_capacity(photo.pixels.len()));
        for (x, y) in (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y))) {
            let point = match self.quarter_turns {
                1 => Point::new(y, height - 1 - x),
                2 => Point::new(width - 1 - x, height - 1 - y),
                _ => Point::new(width - 1 - y, x),
            };
            pixels.extend(source.get(photo.size.index_of(point)).unwrap_or(&[0; 4]));
        }
        Arc::new(Image { size, pixels })
    }

    /// Returns the bounds of a rotated photo of `photo_size` that is scaled uniformly to cover `frame`.
    pub fn cover_frame(self, photo_size: Vec2, frame: Rect) -> Rect {
        let scale = (frame.width / photo_size.x).max(frame.height / photo_size.y) * self.zoom;
        let excess = photo_size * scale - frame.size();
        let shift = Vec2::new(excess.x * self.offset.x, excess.y * self.offset.y);
        Rect::from_origin(frame.origin() - shift, photo_size * scale)
    }
}
