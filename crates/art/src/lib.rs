//! Sprites and illustrated themes, as [`Drawing`](quadrille_core::scene::Drawing)s.
//!
//! ```
//! use quadrille_core::scene::Vec2;
//!
//! let theme = quadrille_art::ArtTheme::from_name("hive").unwrap();
//! assert!(theme.draw_landscape(Vec2::splat(600.0)).shapes.len() > 50);
//! ```
//!
//! The figures are [Twemoji](https://github.com/jdecked/twemoji) graphics, converted at build time.
//! Their licence, CC BY 4.0, requires the message `art-credit` wherever they are shown.

mod landscape;
mod motif;
mod pack;
mod pack_format;
mod sprite;
mod texture;
mod theme;
mod themes;

pub use pack::{PACKS, install_pack, is_pack_loaded};
pub use sprite::Sprite;
pub use texture::TextureScale;
pub use theme::{ArtTheme, Sounds};

/// This crate's messages.
pub const MESSAGES: quadrille_core::Messages = quadrille_core::messages!();
