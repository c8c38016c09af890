//! The resource dictionary that all pages share. Each glyph, image and form is embedded once.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use pdf_writer::{Filter, Name, Ref};
use quadrille_core::scene::{Image, Rect, Vec2};

use super::image::CroppedImage;
use super::subset::SubsetFont;
use super::type3::{self, GLYPHS_PER_FONT};
use super::writer::{ObjectWriter, deflate};
use crate::fonts::{FontSource, Glyph};

/// The `add_` methods return resource names. These are `F` (subset font), `T` (Type 3 font), `I`
/// (image) or `X` (form) and an index, or `A` and an alpha.
#[derive(Default)]
pub struct Resources {
    subsets: Vec<SubsetFont>,
    /// The fonts whose glyphs go into Type 3 fonts instead.
    unsubsettable: Vec<FontSource>,
    type3_glyphs: Vec<Arc<Glyph>>,
    images: Vec<CroppedImage>,
    /// The size and the content stream of each form.
    forms: Vec<(Vec2, Vec<u8>)>,
    /// Maps the revision of each inset drawing so far to the name of its form, if it has one.
    pub form_names: BTreeMap<u32, Option<String>>,
    alphas: BTreeSet<u8>,
}

impl Resources {
    /// Returns the name of the font that has `glyph`, and its character code in that font.
    pub fn add_glyph(&mut self, glyph: &Arc<Glyph>) -> (String, Vec<u8>) {
        if let Some((source, glyph_id)) = &glyph.source
            && let Some(index) = self.find_subset(source)
        {
            let code = self.subsets[index].add_glyph(glyph, *glyph_id);
            return (format!("F{index}"), code.to_be_bytes().into());
        }
        let is_same = |other: &Arc<Glyph>| Arc::ptr_eq(other, glyph);
        let index = find_or_push(&mut self.type3_glyphs, is_same, || Arc::clone(glyph));
        (format!("T{}", index / GLYPHS_PER_FONT), vec![(index % GLYPHS_PER_FONT) as u8])
    }

    fn find_subset(&mut self, source: &FontSource) -> Option<usize> {
        let is_same = |font: &SubsetFont| font.source == *source;
        if self.subsets.iter().any(is_same)
            || !self.unsubsettable.contains(source) && source.can_subset()
        {
            return Some(find_or_push(&mut self.subsets, is_same, || {
                SubsetFont::new(source.clone())
            }));
        }
        find_or_push(&mut self.unsubsettable, |other| other == source, || source.clone());
        None
    }

    pub fn add_alpha(&mut self, alpha: u8) -> String {
        self.alphas.insert(alpha);
        format!("A{alpha}")
    }

    /// Records that `image` is drawn into `rect` and clipped to `clip`.
    pub fn add_image(&mut self, image: &Arc<Image>, rect: Rect, clip: Rect) -> String {
        let is_same = |other: &CroppedImage| Arc::ptr_eq(&other.image, image);
        let index = find_or_push(&mut self.images, is_same, || CroppedImage::new(image));
        self.images[index].extend_crop(rect, clip);
        format!("I{index}")
    }

    pub fn add_form(&mut self, size: Vec2, content: Vec<u8>) -> String {
        self.forms.push((size, content));
        format!("X{}", self.forms.len() - 1)
    }

    /// Writes every resource, and the dictionary of them as the object `id`.
    pub fn write_dictionary(&self, writer: &mut ObjectWriter, id: Ref) {
        let subsets = self.subsets.iter().map(|font| font.write_font(writer)).collect();
        let type3_fonts = self.type3_glyphs.chunks(GLYPHS_PER_FONT);
        let type3_fonts = type3_fonts.map(|glyphs| type3::write_font(writer, glyphs)).collect();
        let images = self.images.iter().map(|image| image.write_form(writer)).collect();
        let forms = self.forms.iter().map(|(size, content)| {
            let (form_id, content) = (writer.next_id(), deflate(content));
            let mut form = writer.file.form_xobject(form_id, &content);
            form.bbox(pdf_writer::Rect::new(0.0, 0.0, size.x, size.y));
            form.filter(Filter::FlateDecode).pair(Name(b"Resources"), id);
            form_id
        });
        let categories: [(_, [(_, Vec<Ref>); 2]); 2] = [
            ("Font", [('F', subsets), ('T', type3_fonts)]),
            ("XObject", [('I', images), ('X', forms.collect())]),
        ];
        let mut dictionary = writer.file.indirect(id).dict();
        for (key, lists) in categories {
            let mut entries = dictionary.insert(Name(key.as_bytes())).dict();
            for (prefix, ids) in lists {
                for (index, id) in ids.into_iter().enumerate() {
                    entries.pair(Name(format!("{prefix}{index}").as_bytes()), id);
                }
            }
        }
        let mut states = dictionary.insert(Name(b"ExtGState")).dict();
        for &alpha in &self.alphas {
            let opacity = f32::from(alpha) / 255.0;
            let mut state = states.insert(Name(format!("A{alpha}").as_bytes())).dict();
            state.pair(Name(b"CA"), opacity).pair(Name(b"ca"), opacity);
        }
    }
}

/// Returns the index of the first item that `matches`, appending `create()` if there is none.
fn find_or_push<T>(
    items: &mut Vec<T>,
    matches: impl Fn(&T) -> bool,
    create: impl FnOnce() -> T,
) -> usize {
    items.iter().position(matches).unwrap_or_else(|| {
        items.push(create());
        items.len() - 1
    })
}
