//! Embeds only the visible part of an image, so that a PDF does not leak what was cropped away.

use std::sync::Arc;

use pdf_writer::{Content, Filter, Name, Ref};
use quadrille_core::Size;
use quadrille_core::scene::{Image, Rect, Vec2};

use super::writer::{ObjectWriter, deflate};
use crate::encode_jpeg;
use crate::geometry::compute_extremes;

pub struct CroppedImage {
    pub image: Arc<Image>,
    /// The corners of every visible region, in pixels.
    corners: Vec<Vec2>,
}

impl CroppedImage {
    pub fn new(image: &Arc<Image>) -> Self {
        Self { image: Arc::clone(image), corners: Vec::new() }
    }

    /// Includes the part that is visible when the image is drawn into `rect` and clipped to `clip`.
    pub fn extend_crop(&mut self, rect: Rect, clip: Rect) {
        let size = Vec2::from(self.image.size);
        self.corners.extend([clip.origin(), clip.origin() + clip.size()].map(|Vec2 { x, y }| {
            Vec2::new((x - rect.x) / rect.width * size.x, (y - rect.y) / rect.height * size.y)
        }));
    }

    /// Writes a form XObject that draws the crop where the full image would be in the unit square.
    pub fn write_form(&self, writer: &mut ObjectWriter) -> Ref {
        let [min, max] = compute_extremes(self.corners.iter().copied()).unwrap_or_default();
        let clip_span = |from: f32, to: f32, side: u32| {
            let first = (from as u32).min(side - 1);
            (first, (to.ceil() as u32).clamp(first + 1, side) - first)
        };
        let size = self.image.size;
        let (left, width) = clip_span(min.x, max.x, size.width);
        let (top, height) = clip_span(min.y, max.y, size.height);
        let rows = self.image.pixels.chunks_exact(4 * size.width as usize).skip(top as usize);
        let rows =
            rows.take(height as usize).map(|row| &row[4 * left as usize..][..4 * width as usize]);
        let pixels = rows.collect::<Vec<_>>().concat();
        let image_id = write_image(writer, &Image { size: Size::new(width, height), pixels });

        let [x_scale, x] = [width, left].map(|pixels| pixels as f32 / size.width as f32);
        let bottom = size.height - top - height;
        let [y_scale, y] = [height, bottom].map(|pixels| pixels as f32 / size.height as f32);
        let mut content = Content::new();
        content.transform([x_scale, 0.0, 0.0, y_scale, x, y]).x_object(Name(b"Crop"));
        let (id, content) = (writer.next_id(), content.finish());
        let mut form = writer.file.form_xobject(id, &content);
        form.bbox(pdf_writer::Rect::new(0.0, 0.0, 1.0, 1.0));
        form.resources().x_objects().pair(Name(b"Crop"), image_id);
        id
    }
}

fn write_image(writer: &mut ObjectWriter, image: &Image) -> Ref {
    let (width, height) = (image.size.width as i32, image.size.height as i32);
    let alphas = image.pixels.as_chunks::<4>().0.iter().map(|pixel| pixel[3]);
    let mask_id = alphas.clone().any(|alpha| alpha < u8::MAX).then(|| {
        let (id, alphas) = (writer.next_id(), deflate(&alphas.collect::<Vec<_>>()));
        let mut mask = writer.file.image_xobject(id, &alphas);
        mask.width(width).height(height).bits_per_component(8).filter(Filter::FlateDecode);
        mask.color_space().device_gray();
        // `encode_jpeg` has already composited the colours on white.
        mask.matte([1.0; 3]);
        id
    });
    let (id, jpeg) = (writer.next_id(), encode_jpeg(image));
    let mut object = writer.file.image_xobject(id, &jpeg);
    object.width(width).height(height).bits_per_component(8).filter(Filter::DctDecode);
    object.color_space().device_rgb();
    if let Some(mask_id) = mask_id {
        object.s_mask(mask_id);
    }
    id
}
