//! Embeds as Type 3 fonts the glyphs that have no font to subset: those of a variable font, and
//! those that the platform rasterised. The text can still be searched and copied.

use std::sync::Arc;

use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Name, Rect, Ref, Str};
use quadrille_core::scene::{Segment, Vec2};

use super::writer::{ObjectWriter, write_path};
use crate::fonts::Glyph;
use crate::geometry::ScaleOffset;

pub const GLYPHS_PER_FONT: usize = 256;
const EM: f32 = 1000.0;
const TO_GLYPH_SPACE: ScaleOffset = ScaleOffset { scale: Vec2::new(EM, -EM), offset: Vec2::ZERO };

pub fn write_font(writer: &mut ObjectWriter, glyphs: &[Arc<Glyph>]) -> Ref {
    let info = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
    let mut cmap = UnicodeCmap::<u8>::new(Name(b"Characters"), info);
    let widths: Vec<_> = glyphs.iter().map(|glyph| (glyph.advance * EM).round()).collect();
    let (mut procedures, mut font_bounds) = (Vec::new(), Rect::new(0.0, 0.0, 0.0, 0.0));
    for ((code, glyph), &width) in (0..=u8::MAX).zip(glyphs).zip(&widths) {
        let outline = || TO_GLYPH_SPACE.map_path(&glyph.outline);
        let Rect { x1, y1, x2, y2 } = outline().fold(Rect::new(0.0, 0.0, 0.0, 0.0), extend_bounds);
        font_bounds = outline().fold(font_bounds, extend_bounds);
        let mut content = Content::new();
        if write_path(content.start_shape_glyph(width, x1, y1, x2, y2), outline(), f32::round) {
            content.fill_nonzero();
        }
        procedures.push((format!("g{code}"), writer.write_stream(&content.finish())));
        cmap.pair_with_multiple(code, glyph.text.chars());
    }
    let (id, cmap_id) = (writer.next_id(), writer.write_stream(&cmap.finish()));
    let procedures = procedures.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
    let mut font = writer.file.type3_font(id);
    font.bbox(font_bounds).matrix([1.0 / EM, 0.0, 0.0, 1.0 / EM, 0.0, 0.0]).to_unicode(cmap_id);
    font.first_char(0).last_char((glyphs.len() - 1) as u8).widths(widths);
    font.char_procs().pairs(procedures.clone());
    font.encoding_custom().differences().consecutive(0, procedures.map(|(name, _)| name));
    id
}

fn extend_bounds(bounds: Rect, segment: Segment) -> Rect {
    let points = match segment {
        Segment::Move(to) | Segment::Line(to) => [to; 3],
        Segment::Curve(a, b, to) => [a, b, to],
        Segment::Close => return bounds,
    };
    points.iter().fold(bounds, |Rect { x1, y1, x2, y2 }, &Vec2 { x, y }| {
        Rect::new(x1.min(x.floor()), y1.min(y.floor()), x2.max(x.ceil()), y2.max(y.ceil()))
    })
}
