//! Embeds the used glyphs of a TrueType or OpenType font as a composite font.

use std::collections::BTreeMap;
use std::sync::Arc;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Rect, Ref, Str};
use skrifa::instance::{LocationRef, Size};
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider};
use subsetter::GlyphRemapper;

use super::writer::{ObjectWriter, deflate};
use crate::fonts::{FontSource, Glyph};

const EM: f32 = 1000.0;
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub struct SubsetFont {
    pub source: FontSource,
    remapper: GlyphRemapper,
    /// By character code, which is also the glyph's id in the subset.
    glyphs: BTreeMap<u16, Arc<Glyph>>,
}

impl SubsetFont {
    pub fn new(source: FontSource) -> Self {
        Self { source, remapper: GlyphRemapper::new(), glyphs: BTreeMap::new() }
    }

    /// Adds `glyph`, whose id in the source is `glyph_id`, and returns its character code.
    pub fn add_glyph(&mut self, glyph: &Arc<Glyph>, glyph_id: u16) -> u16 {
        let code = self.remapper.remap(glyph_id);
        self.glyphs.entry(code).or_insert_with(|| Arc::clone(glyph));
        code
    }

    pub fn write_font(&self, writer: &mut ObjectWriter) -> Ref {
        let [id, cid_id, descriptor_id, file_id] = [(); 4].map(|()| writer.next_id());
        let (subset, metrics, name) = (self.source)
            .with_data(|file, index| {
                let font = FontRef::from_index(file, index).ok()?;
                let name = font.localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
                let metrics = font.metrics(Size::new(EM), LocationRef::default());
                let subset = subsetter::subset(file, index, &self.remapper).ok()?;
                Some((subset, metrics, name.map_or("Font".into(), |name| name.to_string())))
            })
            .unwrap_or_default();
        let (name, is_cff) =
            (format!("{}+{name}", compute_tag(&subset)), subset.starts_with(b"OTTO"));
        let name = Name(name.as_bytes());

        let mut cmap = UnicodeCmap::new(Name(b"Characters"), IDENTITY);
        self.glyphs
            .iter()
            .for_each(|(&code, glyph)| cmap.pair_with_multiple(code, glyph.text.chars()));
        let cmap_id = writer.write_stream(&cmap.finish());
        let mut font = writer.file.type0_font(id);
        font.base_font(name).encoding_predefined(Name(b"Identity-H"));
        font.descendant_font(cid_id).to_unicode(cmap_id);
        font.finish();

        let mut cid_font = writer.file.cid_font(cid_id);
        cid_font.subtype(if is_cff { CidFontType::Type0 } else { CidFontType::Type2 });
        cid_font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor_id);
        if !is_cff {
            cid_font.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        cid_font.widths().consecutive(1, self.glyphs.values().map(|glyph| glyph.advance * EM));
        cid_font.finish();

        let bounds = metrics.bounds.unwrap_or_default();
        let mut descriptor = writer.file.font_descriptor(descriptor_id);
        descriptor.name(name).flags(FontFlags::SYMBOLIC).italic_angle(metrics.italic_angle);
        descriptor.bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max));
        descriptor.ascent(metrics.ascent).descent(metrics.descent).stem_v(80.0);
        descriptor.cap_height(metrics.cap_height.unwrap_or(metrics.ascent));
        if is_cff {
            descriptor.font_file3(file_id)
        } else {
            descriptor.font_file2(file_id)
        };
        descriptor.finish();

        let compressed = deflate(&subset);
        let mut stream = writer.file.stream(file_id, &compressed);
        match is_cff {
            true => stream.filter(Filter::FlateDecode).pair(Name(b"Subtype"), Name(b"OpenType")),
            false => stream.filter(Filter::FlateDecode).pair(Name(b"Length1"), subset.len() as i32),
        };
        id
    }
}

/// Returns the six capital letters that distinguish the name of `subset` from other subsets'.
fn compute_tag(subset: &[u8]) -> String {
    let checksum = miniz_oxide::mz_adler32_oxide(1, subset);
    (0..6).map(|digit| char::from(b'A' + (checksum / 26_u32.pow(digit) % 26) as u8)).collect()
}
