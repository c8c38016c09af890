//! Quadrille on paper and in files: booklets, exports, photos and masks.
//!
//! A graded booklet with its answer key:
//!
//! ```
//! use quadrille_core::{Language, Settings};
//! use quadrille_studio::{BOOKLET_SCHEMA, Booklet, Fonts, PrintOptions};
//!
//! let settings = Settings::from_query(&BOOKLET_SCHEMA, "count=12&easiest=1&hardest=4&seed=42")?;
//! let booklet = Booklet::new(&settings)?;
//! assert!(booklet.entries().is_sorted_by_key(|entry| entry.grade.difficulty));
//! let pdf = booklet.to_pdf(&PrintOptions::default(), &Fonts::new(), Language::Russian)?;
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! One maze in any [`Format`]:
//!
//! ```
//! use quadrille_core::Settings;
//! use quadrille_studio::{Export, Format};
//!
//! let settings = Settings::from_query(&quadrille_maze::SCHEMA, "size=2x1&seed=42")?;
//! let csv = Export::new(settings, None)?.to_bytes(Format::Csv)?;
//! assert_eq!(csv, b"0,0,0,0,0\n2,1,1,1,3\n0,0,0,0,0\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`export_maze`], [`export_cutout`] and [`BookletJob`] serve the page and the window.

mod booklet;
mod class_list;
mod cutout;
mod error;
mod export;
mod exporters;
mod format;
mod illustration;
mod layout;
mod paper;
mod photo;
mod route;
mod site_url;
mod text_mask;

pub use booklet::{BOOKLET_SCHEMA, Booklet, BookletEntry, create_translator};
pub use class_list::{ClassList, parse_class_list};
pub use cutout::Cutout;
pub use error::{Error, ExportError};
pub use export::Export;
pub use exporters::{BookletJob, export_cutout, export_maze};
pub use format::Format;
pub use paper::{PaperSize, PrintOptions};
pub use photo::open_photo;
pub use quadrille_maze_reader::{
    Endpoint, ImageHints, MazeSolution, ReadError, SolveOptions, read_maze, solve_maze,
};
pub use quadrille_paint::{DecodeError, Fonts, encode_jpeg};
pub use route::{ROUTE_FORMATS, draw_route, draw_solution};
pub use site_url::SiteUrl;
pub use text_mask::rasterize_text;

/// This crate's messages. An [`ExportError`] may also need those of `paint` and of the games.
pub const MESSAGES: quadrille_core::Messages = quadrille_core::messages!();
