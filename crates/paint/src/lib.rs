//! Renders a [`Scene`](quadrille_core::Scene) as pixels, PNG, SVG or PDF, and decodes image files.
//!
//! ```
//! use quadrille_core::scene::{Color, Drawing, Scene, Vec2};
//! use quadrille_paint::{Fonts, encode_png, rasterize_scene, render_pdf, render_svg};
//!
//! let mut sign = Drawing::new(Vec2::new(120.0, 40.0));
//! sign.fill_rect(sign.bounds(), 8.0, Color::from_hex(0xf2c744));
//! sign.draw_label("Выход", sign.bounds(), 20.0, Color::BLACK);
//! let (scene, fonts) = (Scene::from(sign), Fonts::new());
//!
//! let image = rasterize_scene(&scene, 2.0, &fonts)?;
//! assert_eq!(image.size.to_string(), "240x80");
//! assert!(encode_png(&image, Some(144.0)).starts_with(b"\x89PNG"));
//! assert!(render_svg(&scene, None, &fonts)?.starts_with("<svg"));
//! assert!(render_pdf("A sign", &scene, &fonts)?.starts_with(b"%PDF"));
//! # Ok::<(), quadrille_paint::Error>(())
//! ```

mod codec;
mod error;
mod fonts;
mod geometry;
mod icon;
mod line_art;
mod parallel;
mod pdf;
mod raster;
mod surface;
mod svg;

pub use codec::decode::{decode_image, detect_image_format};
pub use codec::encode::{encode_jpeg, encode_png};
pub use codec::indexed_png::{IndexedPngWriter, encode_bitmap_png};
pub use error::{DecodeError, Error};
pub use fonts::{Fonts, TextBitmap};
pub use geometry::{compute_bounds, map_points};
pub use icon::{parse_icon_path, rasterize_icon};
pub use line_art::LineArt;
pub use parallel::map_in_parallel;
pub use pdf::{Pdf, render_pdf};
pub use raster::{compute_pixel_size, rasterize_drawing, rasterize_scene};
pub use svg::render_svg;

/// The translations of [`Error`] and [`DecodeError`].
pub const MESSAGES: quadrille_core::Messages = quadrille_core::messages!();
