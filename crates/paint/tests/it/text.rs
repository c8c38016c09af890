use std::assert_matches;

use quadrille_core::scene::{Color, Drawing, Rect, Vec2};
use quadrille_paint::{Error, Fonts, TextBitmap, rasterize_drawing};

use crate::get_pixel;

#[test]
fn wide_text_is_scaled_to_fit_its_rect() {
    let mut drawing = Drawing::new(Vec2::new(100.0, 40.0));
    drawing.draw_label("Широкий wide text", Rect::new(20.0, 0.0, 60.0, 40.0), 30.0, Color::BLACK);
    let image = rasterize_drawing(&drawing, 1.0, &Fonts::new()).unwrap();
    let covered_columns: Vec<_> =
        (0..100).filter(|&x| (0..40).any(|y| get_pixel(&image, x, y).0[3] > 0)).collect();
    assert_eq!((covered_columns[0], covered_columns[covered_columns.len() - 1]), (20, 79));
}

#[test]
fn errors_name_the_unsupported_character_or_font() {
    let error = Fonts::new().measure_text("a\u{10fffd}", false).unwrap_err();
    assert!(error.to_string().contains("U+10FFFD"), "{error}");
    assert_eq!(
        Fonts::new().measure_text("Ali علي", false),
        Err(Error::ComplexScript { character: 'ع' })
    );
    assert_eq!(Fonts::new().with_font(b"hello".into()).err(), Some(Error::InvalidFont));
}

#[test]
fn text_rasterizer_receives_whole_runs() {
    let fonts = Fonts::new().with_text_rasterizer(|text, _| {
        if text != "迷 宫" {
            return Err(text.chars().next().unwrap());
        }
        let width = TextBitmap::EM + 2 * TextBitmap::ORIGIN[0];
        Ok(TextBitmap { width, coverage: vec![255; (width * TextBitmap::HEIGHT) as usize] })
    });
    let base_width = fonts.measure_text("a  b", true).unwrap();
    assert!((fonts.measure_text("a 迷 宫 b", true).unwrap() - base_width - 1.0).abs() < 1e-4);
    assert_eq!(fonts.outline_text("迷 宫", true).unwrap().0.len(), 5, "one rectangle");
    assert_matches!(
        fonts.measure_text("猫", true),
        Err(Error::MissingGlyph { character: '猫', .. })
    );
}

#[test]
fn emoji_use_the_built_in_font_and_ignore_skin_tones() {
    // This rasteriser disables the system's fonts.
    let fonts = Fonts::new().with_text_rasterizer(|text, _| Err(text.chars().next().unwrap()));
    assert!(fonts.outline_text("🌟", true).unwrap().0.len() > 10);
    assert_eq!(
        fonts.outline_text("👍🏽❤\u{fe0f}", false),
        Ok(fonts.outline_text("👍❤", false).unwrap())
    );
}
