//! Renders a layout and a route as a bitmap or as text. Both can be read back.

use quadrille_core::scene::{Bitmap, Color};
use quadrille_core::{Point, Size};

use super::error::Error;
use super::layout::Layout;
use super::memory::ensure_memory;
use super::search::Route;
use crate::Tile;

const MAX_RENDERED_TILES: u64 = 300_000_000;

/// Indexed by [`Tile`].
const COLORS: [u32; 5] = [0x262b44, 0xfffdf8, 0x009e73, 0xd02f2f, 0xf29441];
const SYMBOLS: [&str; 5] = ["##", "  ", "S ", "E ", ".."];

impl Layout {
    /// Renders the maze and `route` at one pixel per tile.
    ///
    /// # Errors
    /// Returns [`Error::TooLargeToDraw`] for more than 300,000,000 tiles, or [`Error::OutOfMemory`].
    pub fn render_bitmap(&self, route: &Route) -> Result<Bitmap, Error> {
        let size @ Size { width, height } = self.open.size();
        if size.area() > MAX_RENDERED_TILES {
            return Err(Error::TooLargeToDraw { size, max_tiles: MAX_RENDERED_TILES });
        }
        ensure_memory(size.area() as usize)?;
        let mut pixels = Vec::with_capacity(size.area() as usize);
        for y in 0..height {
            let row = (0..width).map(|x| self.open.contains(Point::new(x, y)));
            pixels.extend(row.map(|is_open| if is_open { Tile::Path } else { Tile::Wall } as u8));
        }
        let ends = [(route.tiles().next(), Tile::Start), (route.tiles().last(), Tile::End)];
        for (tile, kind) in route.tiles().map(|tile| (Some(tile), Tile::Solution)).chain(ends) {
            if let Some(tile) = tile.filter(|&tile| size.contains(tile)) {
                pixels[size.index_of(tile)] = kind as u8;
            }
        }
        Ok(Bitmap { size, palette: COLORS.map(Color::from_hex).into(), pixels })
    }

    /// Renders the maze and `route` at two characters per tile.
    ///
    /// # Errors
    /// Returns the errors of [`Layout::render_bitmap`].
    pub fn render_text(&self, route: &Route) -> Result<String, Error> {
        let Bitmap { size, pixels, .. } = self.render_bitmap(route)?;
        let to_symbol = |&pixel: &u8| SYMBOLS[usize::from(pixel)];
        let rows = pixels.chunks(size.width as usize);
        let len = 2 * pixels.len() + rows.len();
        ensure_memory(len)?;
        let mut text = String::with_capacity(len);
        text.extend(rows.flat_map(|row| row.iter().map(to_symbol).chain(["\n"])));
        Ok(text)
    }
}
