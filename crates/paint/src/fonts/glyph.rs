//! Glyph outlines, and how they are read from a font file.

use std::sync::Arc;

use quadrille_core::scene::{Path, Segment, Vec2};
use skrifa::instance::Size;
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, MetadataProvider};

use super::source::FontSource;
use crate::geometry::{ScaleOffset, quadratic_to_cubic};

/// skrifa rounds coordinates to 1/64, so outlines are read at this font size and scaled down.
const EM: f32 = 1000.0;

/// The outline of one character, or of a string that the platform rasterised as a whole. Lengths
/// are in ems from the start of the baseline.
pub struct Glyph {
    pub text: String,
    pub outline: Path,
    pub advance: f32,
    /// The font and the glyph id, unless the platform rasterised it.
    pub source: Option<(FontSource, u16)>,
}

impl Glyph {
    /// Reads `character` from `source`, if that has an outline for it.
    pub fn from_source(source: FontSource, character: char, bold: bool) -> Option<Self> {
        let (outline, advance, id) =
            source.with_data(|file, index| read_outline(file, index, character, bold))?;
        Some(Self { text: character.into(), outline, advance, source: Some((source, id)) })
    }
}

/// Returns the outline, the advance and the glyph id of `character`.
fn read_outline(file: &[u8], index: u32, character: char, bold: bool) -> Option<(Path, f32, u16)> {
    let font = FontRef::from_index(file, index).ok()?;
    let id = font.charmap().map(character).filter(|id| id.to_u32() != 0)?;
    let weight = font.axes().location([("wght", if bold { 700.0 } else { 400.0 })]);
    let mut builder = OutlineBuilder(Path::default());
    let settings = DrawSettings::unhinted(Size::new(EM), &weight);
    font.outline_glyphs().get(id)?.draw(settings, &mut builder).ok()?;
    // A colour emoji font has bitmaps, and empty outlines for them.
    if builder.0.0.is_empty() && character != ' ' {
        return None;
    }
    let advance = font.glyph_metrics(Size::new(EM), &weight).advance_width(id)? / EM;
    Some((builder.0, advance, id.to_u32().try_into().ok()?))
}

/// Consecutive glyphs on a baseline that starts at `origin`.
pub struct GlyphRun {
    pub origin: Vec2,
    pub font_size: f32,
    pub glyphs: Vec<Arc<Glyph>>,
}

impl GlyphRun {
    pub fn to_segments(&self) -> impl Iterator<Item = Segment> {
        let mut offset = self.origin;
        self.glyphs.iter().flat_map(move |glyph| {
            let transform = ScaleOffset { scale: Vec2::splat(self.font_size), offset };
            offset.x += glyph.advance * self.font_size;
            transform.map_path(&glyph.outline)
        })
    }
}

struct OutlineBuilder(Path);

fn to_ems(x: f32, y: f32) -> Vec2 {
    Vec2::new(x / EM, -y / EM)
}

impl OutlinePen for OutlineBuilder {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.0.push(Segment::Move(to_ems(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.0.push(Segment::Line(to_ems(x, y)));
    }

    fn quad_to(&mut self, x0: f32, y0: f32, x: f32, y: f32) {
        self.0.0.push(quadratic_to_cubic(&self.0, to_ems(x0, y0), to_ems(x, y)));
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.0.push(Segment::Curve(to_ems(x0, y0), to_ems(x1, y1), to_ems(x, y)));
    }

    fn close(&mut self) {
        self.0.0.push(Segment::Close);
    }
}
