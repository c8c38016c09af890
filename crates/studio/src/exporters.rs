//! The exporters that turn an [`ExportRequest`] of the page or the window into a [`File`].

use std::sync::Arc;

use quadrille_core::{ExportRequest, File, Job, JobStatus, Language, Message, Millis, Settings};
use quadrille_paint::{Fonts, Pdf, encode_png, rasterize_scene, render_pdf};

use crate::booklet::{MazeSelector, PageWriter};
use crate::error::Result;
use crate::{
    BOOKLET_SCHEMA, Booklet, ClassList, Cutout, Export, Format, PaperSize, PrintOptions, SiteUrl,
};

const PREVIEW_HEIGHT: f32 = 900.0;
/// The percentage of a booklet job's time that goes into selecting mazes.
const SELECTION_PERCENT: usize = 60;

/// Exports the maze of `request`, or generates one from its settings if it has no puzzle.
///
/// # Errors
/// Returns an error if the format, settings or puzzle is invalid, or [`Export::to_bytes`] fails.
pub fn export_maze(request: ExportRequest) -> Result<File> {
    let format = Format::from_extension(&request.format, Format::ALL)?;
    let settings = Settings::from_snapshot(&quadrille_maze::SCHEMA, &request.settings)?;
    let mut export = match &*request.puzzle {
        "" => Export::new(settings, request.picture.as_ref())?,
        puzzle => Export::from_maze(puzzle.parse()?, settings),
    };
    export.print_options = to_print_options(&request);
    export.set_theme(request.is_dark, request.palette);
    let name = format!("{}.{}", export.to_file_stem(), format.extension());
    Ok(File::new(name, export.to_bytes(format)?))
}

/// Exports the sliding puzzle of `request` as a [`Cutout`].
///
/// # Errors
/// Returns an error if the format, settings or puzzle is invalid.
pub fn export_cutout(request: ExportRequest) -> Result<File> {
    let format = Format::from_extension(&request.format, Cutout::FORMATS)?;
    let settings = Settings::from_snapshot(&quadrille_slide::SCHEMA, &request.settings)?;
    let (options, board) = (to_print_options(&request), request.puzzle.parse()?);
    let cutout = Cutout { board, settings, photo: request.picture.map(Arc::new) };
    let name = format!("slide-{}.{}", cutout.board.size(), format.extension());
    Ok(File::new(name, cutout.to_bytes(format, &options)?))
}

/// A job that exports a booklet's PDF, or a PNG preview of its first page. The file's notes
/// give the names in the class list, and how they were found.
pub struct BookletJob {
    request: ExportRequest,
    fonts: Fonts,
    language: Language,
    stage: Stage,
}

#[derive(Default)]
enum Stage {
    #[default]
    Start,
    Selecting(Box<MazeSelector>),
    Printing(Box<(PageWriter, Pdf)>),
}

impl BookletJob {
    /// Creates the job for `request`, whose settings are of [`BOOKLET_SCHEMA`], in `language`.
    pub fn new(request: ExportRequest, fonts: Fonts, language: Language) -> Self {
        Self { request, fonts, language, stage: Stage::Start }
    }

    fn try_step(&mut self) -> Result<JobStatus<File>> {
        let Self { request, fonts, language, .. } = self;
        let is_preview = request.format == ExportRequest::PREVIEW;
        let percent;
        (self.stage, percent) = match std::mem::take(&mut self.stage) {
            Stage::Start => {
                if !is_preview {
                    Format::from_extension(&request.format, &[Format::Pdf])?;
                }
                let settings = Settings::from_snapshot(&BOOKLET_SCHEMA, &request.settings)?;
                (Stage::Selecting(MazeSelector::new(settings, fonts)?.into()), 0)
            }
            Stage::Selecting(mut selector) => match selector.select_batch()? {
                Some(percent) => (Stage::Selecting(selector), percent * SELECTION_PERCENT / 100),
                None => {
                    let booklet = Booklet::from_parts(
                        selector.settings,
                        selector.entries,
                        selector.class_list,
                    )?;
                    let writer = PageWriter::new(
                        booklet,
                        to_print_options(request),
                        fonts.clone(),
                        *language,
                    );
                    if let Some(file) = render_single_page(&writer, is_preview)? {
                        return Ok(JobStatus::Done(file));
                    }
                    let pdf = Pdf::new(&writer.get_title());
                    (Stage::Printing((writer, pdf).into()), SELECTION_PERCENT)
                }
            },
            Stage::Printing(mut output) => {
                let (index, page_count) = (output.1.page_count(), output.0.booklet.page_count());
                if index == page_count {
                    let (writer, pdf) = *output;
                    return Ok(JobStatus::Done(create_booklet_file(
                        &writer,
                        "mazes.pdf",
                        pdf.finish(),
                    )));
                }
                output.1.add_page(&output.0.draw_page(index)?.into(), fonts)?;
                (
                    Stage::Printing(output),
                    SELECTION_PERCENT + (100 - SELECTION_PERCENT) * index / page_count,
                )
            }
        };
        Ok(JobStatus::InProgress(Some(percent as u8)))
    }
}

/// Returns the preview or the cover, or `None` if the request is for the pages.
fn render_single_page(writer: &PageWriter, is_preview: bool) -> Result<Option<File>> {
    let scene = match writer.draw_selected_cover()? {
        Some(cover) => cover,
        None if is_preview => writer.draw_preview()?.into(),
        None => return Ok(None),
    };
    Ok(Some(if is_preview {
        let image = rasterize_scene(&scene, PREVIEW_HEIGHT / scene.size.y, &writer.fonts)?;
        create_booklet_file(writer, "mazes.png", encode_png(&image, None))
    } else {
        create_booklet_file(
            writer,
            "cover.pdf",
            render_pdf(&writer.get_title(), &scene, &writer.fonts)?,
        )
    }))
}

fn create_booklet_file(writer: &PageWriter, name: &str, bytes: Vec<u8>) -> File {
    File {
        notes: describe_class_list(writer.booklet.class_list()),
        ..File::new(name.into(), bytes)
    }
}

impl Job<Result<File>> for BookletJob {
    fn step(&mut self, _: Millis) -> JobStatus<Result<File>> {
        self.try_step().map_or_else(|error| JobStatus::Done(Err(error)), |status| status.map(Ok))
    }
}

fn describe_class_list(list: &ClassList) -> Vec<Message> {
    let names = (!list.names.is_empty()).then(|| {
        let message = Message::new("book-names-read").with("count", list.names.len());
        message.with("names", list.names.join(" · "))
    });
    names.into_iter().chain(list.describe_parsing()).collect()
}

fn to_print_options(request: &ExportRequest) -> PrintOptions {
    // A page opened from a `file:` URL has no address to print, which is not an error.
    let site = SiteUrl::parse(&request.site_url).ok().flatten();
    PrintOptions { paper: PaperSize::from_locale(&request.locale), site, print_size_mm: None }
}
