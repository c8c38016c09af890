//! Composes the picture of a solved board, and cuts it into tiles.

use std::sync::Arc;

#[cfg(feature = "art")]
use quadrille_art::ArtTheme;
use quadrille_core::scene::{Color, Drawing, Image, Palette, Path, Rect, Shape, Theme, Vec2};
use quadrille_core::{Point, Settings, Size};

use super::built_in::draw_picture;
use super::crop::Crop;
use super::similarity::find_similar_tiles;
use crate::board::Board;

pub const ACCENT: Color = Color::from_hex(0xb8480f);
const BADGE_COLOR: Color = Color::from_hex(0x1c2036);
/// Up to this many tiles per side, the tiles of a built-in picture are easy to distinguish.
const MAX_UNNUMBERED_SIDE: u32 = 6;

/// Draws `board` for print, with tiles `side` units wide, cutting lines and a white gap.
///
/// `settings`, of [`SCHEMA`](crate::SCHEMA), give the picture, its crop and whether tiles are
/// numbered. `photo` is drawn if their `picture` is `photo`.
pub fn draw_board(
    board: &Board,
    settings: &Settings,
    photo: Option<&Arc<Image>>,
    side: f32,
) -> Drawing {
    let artwork = Artwork::new(board.size(), settings, photo, side, &Theme::light(ACCENT));
    let mut drawing = Drawing::new(artwork.picture.size);
    drawing.fill_rect(drawing.bounds(), 0.0, Color::WHITE);
    for (tile, square) in board.tile_positions() {
        artwork.draw_tile(&mut drawing, tile, square_bounds(square, side), 0.0);
    }
    for (_, square) in board.tile_positions() {
        let outline = Path::rounded_rect(square_bounds(square, side), 0.0);
        drawing.stroke_path(outline, side / 150.0, Color::from_hex(0x262b44));
    }
    drawing
}

pub fn square_bounds(square: Point, side: f32) -> Rect {
    Rect::from_origin(Vec2::from(square) * side, Vec2::splat(side))
}

/// Returns whether every tile is numbered regardless of the `numbers` setting.
pub fn is_always_numbered(picture: &str, size: Size) -> bool {
    picture == "numbers" || picture != "photo" && size.width.max(size.height) > MAX_UNNUMBERED_SIDE
}

/// The appearance of a solved board.
pub struct Artwork {
    pub size: Size,
    side: f32,
    /// The complete picture, without number badges.
    pub picture: Arc<Drawing>,
    /// The bit set of the tiles that have a number badge.
    numbered_tiles: u128,
}

impl Artwork {
    pub fn new(
        size: Size,
        settings: &Settings,
        photo: Option<&Arc<Image>>,
        side: f32,
        theme: &Theme,
    ) -> Self {
        let name = settings.get_text("picture");
        let mut artwork = match (name, photo) {
            ("photo", Some(photo)) => {
                Self::from_photo(photo, Crop::from_settings(settings), size, side)
            }
            ("photo", None) => Self::from_name("balloon", size, side, theme),
            _ => Self::from_name(name, size, side, theme),
        };
        if settings.is_on("numbers") && name != "numbers" {
            artwork.numbered_tiles = u128::MAX;
        }
        artwork
    }

    pub fn from_name(name: &str, size: Size, side: f32, theme: &Theme) -> Self {
        let mut picture = Drawing::new(Vec2::from(size) * side);
        let bounds = Crop::CENTRED.cover_frame(Vec2::splat(1.0), picture.bounds());
        match name {
            "numbers" => draw_numbers(&mut picture, size, side, theme),
            #[cfg(feature = "art")]
            _ if let Some(art) = ArtTheme::from_name(name) => {
                picture = art.draw_landscape(picture.size)
            }
            _ => draw_picture(&mut picture, name, bounds),
        }
        let has_badges = name != "numbers" && is_always_numbered(name, size);
        let numbered_tiles = if has_badges { u128::MAX } else { 0 };
        Self { size, side, picture: Arc::new(picture), numbered_tiles }
    }

    fn from_photo(photo: &Arc<Image>, crop: Crop, size: Size, side: f32) -> Self {
        let photo = &crop.rotate_photo(photo);
        let picture = Arc::new(draw_photo(photo, crop, Vec2::from(size) * side));
        Self { size, side, picture, numbered_tiles: find_similar_tiles(photo, crop, size) }
    }

    /// Draws `tile` in `rect`, which is a square of the board minus a uniform margin.
    pub fn draw_tile(&self, drawing: &mut Drawing, tile: u8, rect: Rect, radius: f32) {
        let source = square_bounds(self.size.point_at(usize::from(tile) - 1), self.side);
        let source = source.shrink((self.side - rect.width) / 2.0);
        drawing.shapes.push(Shape::Inset {
            drawing: Arc::clone(&self.picture),
            source,
            rect,
            radius,
        });
        if self.numbered_tiles >> tile & 1 == 1 {
            // The badge covers more of a small tile, so that it stays legible.
            let fraction = 0.16 + 0.03 * self.size.width.max(self.size.height) as f32;
            let corner = rect.origin() + Vec2::splat(self.side * 0.04);
            let badge = Rect::from_origin(corner, Vec2::splat(self.side * fraction));
            drawing.fill_rect(badge, badge.width * 0.36, BADGE_COLOR.with_opacity(0.82));
            drawing.draw_label(tile.to_string(), badge, badge.height * 0.66, Color::WHITE);
        }
    }
}

/// Draws the already rotated `photo`, cropped, on a white background of `size`.
pub fn draw_photo(photo: &Arc<Image>, crop: Crop, size: Vec2) -> Drawing {
    let mut drawing = Drawing::new(size);
    drawing.fill_rect(drawing.bounds(), 0.0, Color::WHITE);
    let rect = crop.cover_frame(photo.size.into(), drawing.bounds());
    drawing.shapes.push(Shape::Image { image: Arc::clone(photo), rect });
    drawing
}

/// Draws numbered squares. A row and a column that are solved together share a colour.
fn draw_numbers(drawing: &mut Drawing, size: Size, side: f32, theme: &Theme) {
    let tint = if theme.palette == Palette::Contrast { 0.55 } else { 0.3 };
    for index in 0..size.area() as usize {
        let square @ Point { x, y } = size.point_at(index);
        let color = theme.category_colors[[0, 2, 3, 5, 6, 1, 4][x.min(y) as usize % 7]];
        let bounds = square_bounds(square, side);
        drawing.fill_rect(bounds, 0.0, color.mix(Color::WHITE, tint));
        drawing.draw_label((index + 1).to_string(), bounds, side * 0.46, Color::from_hex(0x14172b));
    }
}
