//! Exports a maze that was read from a file, with its shortest path.

use std::sync::Arc;

use quadrille_core::scene::{Color, Drawing, Path, Scene, Shape, Vec2};
use quadrille_core::{AnyError, Error};
use quadrille_maze::read::{Layout, Route, ensure_memory};
use quadrille_maze_reader::{ImageError, MazeSolution};
use quadrille_paint::{
    Fonts, encode_bitmap_png, encode_png, rasterize_drawing, render_pdf, render_svg,
};

/// The file extensions that [`draw_route`] accepts.
pub const ROUTE_FORMATS: [&str; 4] = ["png", "svg", "pdf", "txt"];
/// A small maze is enlarged to about this many pixels.
const TARGET_SIDE: u32 = 800;

/// A larger image of a lattice is redrawn from its tiles, as is one with narrower corridors.
const MAX_OVERLAY_PIXELS: u64 = 30_000_000;
const MIN_OVERLAY_CORRIDOR: f32 = 3.0;
const PATH_COLOR: Color = Color::from_hex(0xf2760f);
const END_COLORS: [Color; 2] = [Color::from_hex(0x009e73), Color::from_hex(0xd02f2f)];

/// Renders `solution` as a file in `format`: the path on the upright image, or else [`draw_route`].
///
/// # Errors
/// Fails as [`draw_route`] does, and for `txt` if the maze has no tiles.
pub fn draw_solution(solution: &MazeSolution, format: &str) -> Result<Vec<u8>, AnyError> {
    validate_format(format)?;
    let route = solution.grid.as_ref().and_then(|grid| Some((&grid.layout, grid.route.as_ref()?)));
    let image = solution.image.as_ref().filter(|image| {
        let suits_overlay = image.size().area() <= MAX_OVERLAY_PIXELS
            && image.corridor_width >= MIN_OVERLAY_CORRIDOR;
        format != "txt" && (suits_overlay || route.is_none())
    });
    let Some(image) = image else {
        let (layout, route) = route.ok_or(ImageError::NoTiles)?;
        return draw_route(layout, route, format);
    };
    let (mut drawing, pixels) = (Drawing::new(image.size().into()), image.to_image()?);
    // The rendered copy, and the encoder's buffers.
    ensure_memory(3 * pixels.pixels.len())?;
    drawing.shapes.push(Shape::Image { image: Arc::new(pixels), rect: drawing.bounds() });
    let to_centre = |&pixel| Vec2::from(pixel) + Vec2::splat(0.5);
    let path = Path::polyline(image.path.iter().flatten().map(to_centre));
    drawing.stroke_path(path, (0.25 * image.corridor_width).max(1.0), PATH_COLOR);
    for (end, color) in image.ends.iter().zip(END_COLORS) {
        drawing.fill_path(Path::circle(to_centre(end), 0.33 * image.corridor_width), color);
    }
    encode_drawing(drawing, format)
}

/// Renders `layout` and `route` as a file in `format`.
///
/// # Errors
/// Fails if `format` is not in [`ROUTE_FORMATS`], or if the maze is too large for it or for
/// the available memory.
pub fn draw_route(layout: &Layout, route: &Route, format: &str) -> Result<Vec<u8>, AnyError> {
    validate_format(format)?;
    if format == "txt" {
        return Ok(layout.render_text(route)?.into_bytes());
    }
    let bitmap = layout.render_bitmap(route)?;
    let scale = (TARGET_SIDE / bitmap.size.width.max(bitmap.size.height)).clamp(1, 32);
    // An encoded tile takes up to half a byte, in a growing buffer. SVG and PDF copy that buffer.
    ensure_memory(bitmap.pixels.len() * if format == "png" { 1 } else { 3 })?;
    if format == "png" {
        return Ok(encode_bitmap_png(&bitmap, scale).expect("a layout has at least one tile"));
    }
    let mut drawing = Drawing::new(Vec2::from(bitmap.size) * scale as f32);
    drawing.shapes.push(Shape::Bitmap { bitmap, rect: drawing.bounds() });
    encode_drawing(drawing, format)
}

fn validate_format(format: &str) -> Result<(), Error> {
    let (value, known) = (format.chars().take(40).collect(), ROUTE_FORMATS.join(", "));
    ROUTE_FORMATS.contains(&format).ok_or(Error::BadChoice { name: "format", value, known })
}

fn encode_drawing(drawing: Drawing, format: &str) -> Result<Vec<u8>, AnyError> {
    let fonts = Fonts::new();
    Ok(match format {
        "png" => encode_png(&rasterize_drawing(&drawing, 1.0, &fonts)?, None),
        "svg" => render_svg(&Scene::from(drawing), None, &fonts)?.into_bytes(),
        _ => render_pdf("Maze", &Scene::from(drawing), &fonts)?,
    })
}
