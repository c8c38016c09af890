//! Tests of the backends, by their pixels and against independent renderers.

mod formats;
mod line_art;
mod raster;
mod text;

use quadrille_core::Point;
use quadrille_core::scene::{Color, Image};

const RED: Color = Color::from_hex(0xff0000);
const BLUE: Color = Color::from_hex(0x0000ff);

fn get_pixel(image: &Image, x: u32, y: u32) -> Color {
    Color(image.pixels.as_chunks().0[image.size.index_of(Point::new(x, y))])
}
