//! Vectorises text that the platform rasterised.

use quadrille_core::scene::{Path, Rect, Vec2};

use super::glyph::Glyph;
use crate::geometry::outline_rect;

/// Text rasterised at [`TextBitmap::EM`] pixels per em, [`TextBitmap::HEIGHT`] pixels tall. It
/// starts at [`TextBitmap::ORIGIN`], and has equal left and right margins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextBitmap {
    /// The width in pixels.
    pub width: u32,
    /// The alpha of each pixel, in row-major order.
    pub coverage: Vec<u8>,
}

impl TextBitmap {
    /// The font size in pixels: enough for a 30-point title at 600 dpi.
    pub const EM: u32 = 256;
    /// The height in pixels, including accents and descenders.
    pub const HEIGHT: u32 = 400;
    /// The x and y of the start of the baseline.
    pub const ORIGIN: [u32; 2] = [32, 288];

    /// Emits one rectangle for each span of covered pixels, merged over the rows that repeat it.
    pub(super) fn to_glyph(&self, text: &str) -> Glyph {
        let [left, baseline] = Self::ORIGIN.map(|pixels| pixels as f32);
        let to_ems = |x: usize, y: usize| {
            Vec2::new(x as f32 - left, y as f32 - baseline) * (1.0 / Self::EM as f32)
        };
        let mut outline = Path::default();
        let mut open_spans: Vec<((usize, usize), usize)> = Vec::new();
        let rows = self.coverage.chunks_exact(self.width.max(1) as usize);
        for (y, row) in rows.chain([&[][..]]).enumerate() {
            let mut spans = find_covered_spans(row);
            open_spans.retain(|&(span, top)| {
                let continues = spans.extract_if(.., |other| *other == span).next().is_some();
                if !continues {
                    let (from, to) = (to_ems(span.0, top), to_ems(span.1, y));
                    outline.0.extend(outline_rect(Rect::from_origin(from, to - from), 0.0));
                }
                continues
            });
            open_spans.extend(spans.into_iter().map(|span| (span, y)));
        }
        let advance = (self.width as f32 - 2.0 * left) / Self::EM as f32;
        Glyph { text: text.into(), outline, advance, source: None }
    }
}

fn find_covered_spans(row: &[u8]) -> Vec<(usize, usize)> {
    let is_covered = |coverage: &u8| *coverage >= 128;
    let mut end = 0;
    let spans = row.chunk_by(|a, b| is_covered(a) == is_covered(b)).filter_map(|run| {
        end += run.len();
        is_covered(&run[0]).then_some((end - run.len(), end))
    });
    spans.collect()
}
