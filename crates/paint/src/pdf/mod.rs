//! The vector PDF backend. One scene unit is one point.

mod image;
mod page;
mod resources;
mod subset;
mod type3;
mod writer;

use page::Page;
use pdf_writer::{Name, Ref, TextStr};
use quadrille_core::Scene;
use resources::Resources;
use writer::ObjectWriter;

use crate::surface::Surface;
use crate::{Error, Fonts};

/// The longest page side that Acrobat accepts. A larger page gets a larger user unit.
const MAX_SIDE: f32 = 14_400.0;

/// Renders `scene` as a one-page PDF.
///
/// # Errors
/// Returns the error of [`Pdf::add_page`].
pub fn render_pdf(title: &str, scene: &Scene, fonts: &Fonts) -> Result<Vec<u8>, Error> {
    let mut pdf = Pdf::new(title);
    pdf.add_page(scene, fonts)?;
    Ok(pdf.finish())
}

/// A PDF document builder. Its output is deterministic.
pub struct Pdf {
    writer: ObjectWriter,
    resources: Resources,
    page_tree_id: Ref,
    resources_id: Ref,
    page_ids: Vec<Ref>,
}

impl Pdf {
    /// Creates a document with `title` and no pages.
    pub fn new(title: &str) -> Self {
        let mut writer = ObjectWriter::new();
        let [catalog_id, page_tree_id, resources_id, info_id] = [(); 4].map(|()| writer.next_id());
        writer.file.catalog(catalog_id).pages(page_tree_id);
        writer.file.document_info(info_id).title(TextStr(title)).producer(TextStr("Quadrille"));
        let (resources, page_ids) = Default::default();
        Self { writer, resources, page_tree_id, resources_id, page_ids }
    }

    /// Appends `scene` as a page of the same size.
    ///
    /// # Errors
    /// Returns the error of [`Fonts::measure_text`] if `scene` has text that cannot be rendered.
    pub fn add_page(&mut self, scene: &Scene, fonts: &Fonts) -> Result<(), Error> {
        let user_unit = (scene.size.x.max(scene.size.y) / MAX_SIDE).ceil().max(1.0);
        let size = scene.size * user_unit.recip();
        let mut page = Page::new(&mut self.resources, size.y);
        page.draw_scene(scene, user_unit.recip(), fonts)?;
        let id = *self.page_ids.push_mut(self.writer.next_id());
        let contents_id = self.writer.write_stream(&page.content.finish());
        let mut page = self.writer.file.page(id);
        page.parent(self.page_tree_id).contents(contents_id);
        page.pair(Name(b"Resources"), self.resources_id);
        page.media_box(pdf_writer::Rect::new(0.0, 0.0, size.x, size.y));
        if user_unit > 1.0 {
            page.user_unit(user_unit);
        }
        Ok(())
    }

    /// The number of pages added so far.
    pub fn page_count(&self) -> usize {
        self.page_ids.len()
    }

    /// Returns the bytes of the file.
    pub fn finish(mut self) -> Vec<u8> {
        let page_count = self.page_count() as i32;
        self.writer.file.pages(self.page_tree_id).count(page_count).kids(self.page_ids);
        self.resources.write_dictionary(&mut self.writer, self.resources_id);
        self.writer.file.finish()
    }
}
