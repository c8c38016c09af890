use std::assert_matches;
use std::sync::Arc;

use quadrille_core::Size;
use quadrille_core::game::Icon;
use quadrille_core::scene::{Bitmap, Color, Drawing, Image, Rect, Scene, Shape, Vec2};
use quadrille_paint::{Error, Fonts, rasterize_drawing, rasterize_icon, rasterize_scene};

use crate::{BLUE, RED, get_pixel};

/// Returns a drawing that is red on the left and blue on the right.
fn draw_flag() -> Arc<Drawing> {
    let mut flag = Drawing::new(Vec2::splat(20.0));
    flag.fill_rect(Rect::new(0.0, 0.0, 10.0, 20.0), 0.0, RED);
    flag.fill_rect(Rect::new(10.0, 0.0, 50.0, 20.0), 0.0, BLUE);
    Arc::new(flag)
}

#[test]
fn output_has_straight_alpha() {
    let mut drawing = Drawing::new(Vec2::splat(4.0));
    drawing.fill_rect(drawing.bounds(), 0.0, RED.with_opacity(0.5));
    assert_eq!(
        get_pixel(&rasterize_drawing(&drawing, 1.0, &Fonts::new()).unwrap(), 1, 1),
        RED.with_opacity(0.5)
    );
}

#[test]
fn layers_are_clipped_and_rotated_clockwise() {
    let mut scene = Scene::new(Vec2::new(60.0, 20.0));
    scene.add_layer(&draw_flag(), Vec2::ZERO);
    scene.add_layer(&draw_flag(), Vec2::new(40.0, 0.0)).rotation = 0.25;
    let image = rasterize_scene(&scene, 1.0, &Fonts::new()).unwrap();
    let actual =
        [(9, 5), (10, 5), (20, 5), (50, 3), (50, 16)].map(|(x, y)| get_pixel(&image, x, y));
    assert_eq!(actual, [RED, BLUE, Color::TRANSPARENT, RED, BLUE]);
}

#[test]
fn inset_is_clipped_to_rounded_rect() {
    let mut drawing = Drawing::new(Vec2::splat(40.0));
    let source = Rect::new(10.0, 0.0, 10.0, 10.0);
    drawing.shapes.push(Shape::Inset {
        drawing: draw_flag(),
        source,
        rect: drawing.bounds(),
        radius: 9.0,
    });
    let image = rasterize_drawing(&drawing, 1.0, &Fonts::new()).unwrap();
    assert_eq!([get_pixel(&image, 0, 0), get_pixel(&image, 0, 20)], [Color::TRANSPARENT, BLUE]);
}

#[test]
fn bitmap_uses_nearest_neighbour_and_is_clipped() {
    let mut drawing = Drawing::new(Vec2::splat(4.0));
    drawing.fill_rect(drawing.bounds(), 0.0, BLUE);
    let palette = vec![RED, Color::TRANSPARENT];
    let bitmap = Bitmap { size: Size::new(2, 2), palette, pixels: vec![0, 1, 1, 0] };
    drawing.shapes.push(Shape::Bitmap { bitmap, rect: Rect::new(-3.0, -3.0, 10.0, 10.0) });
    let image = rasterize_drawing(&drawing, 1.0, &Fonts::new()).unwrap();
    assert_eq!([(1, 1), (2, 1), (2, 2)].map(|(x, y)| get_pixel(&image, x, y)), [RED, BLUE, RED]);
}

#[test]
fn downscaled_image_is_box_filtered() {
    let stripes =
        (0..64 * 64).flat_map(|index| if index % 8 == 0 { Color::WHITE } else { Color::BLACK }.0);
    let image = Arc::new(Image { size: Size::square(64), pixels: stripes.collect() });
    let mut drawing = Drawing::new(Vec2::splat(8.0));
    drawing.shapes.push(Shape::Image { image, rect: drawing.bounds() });
    assert_eq!(
        get_pixel(&rasterize_drawing(&drawing, 1.0, &Fonts::new()).unwrap(), 4, 4),
        Color::from_hex(0x202020)
    );
}

#[test]
fn rasterize_icon_returns_requested_size() {
    let image = rasterize_icon(Icon::UP, 48, RED).unwrap();
    assert_eq!(image.size, Size::square(48));
    assert_eq!([get_pixel(&image, 24, 30), get_pixel(&image, 8, 40)], [RED, Color::TRANSPARENT]);
}

#[test]
fn rasterize_drawing_rejects_too_many_pixels() {
    let result = rasterize_drawing(&Drawing::new(Vec2::splat(9000.0)), 1.0, &Fonts::new());
    assert_matches!(result, Err(Error::TooManyPixels { .. }));
}
