//! The controls, the tutorial and the illustrations.

use std::sync::Arc;

use quadrille_core::game::{Control, GameUi, Gesture, TutorialStep};
use quadrille_core::scene::{Color, Drawing, Rect, Theme, Vec2};
use quadrille_core::{Message, Settings, Size};

use super::drawings::{DrawingCache, Layout};
use super::slide_view::SlideView;
use crate::game::SlideGame;
use crate::picture::artwork::{ACCENT, Artwork};

impl GameUi for SlideGame {
    const ACCENT: Color = ACCENT;
    const CONTROLS: &'static [Control] = &[
        Control::new("up", &["ArrowUp", "KeyW"], &["up"]).repeating(),
        Control::new("left", &["ArrowLeft", "KeyA"], &["left"]).repeating(),
        Control::new("down", &["ArrowDown", "KeyS"], &["down"]).repeating(),
        Control::new("right", &["ArrowRight", "KeyD"], &["right"]).repeating(),
        Control::new("hint", &["KeyH"], &["y"]),
        Control::new("peek", &["KeyV"], &["x"]),
        Control::new("numbers", &["KeyT"], &["l"]),
        Control::new("solve", &["KeyG"], &["r"]),
        Control::new("crop", &["KeyC"], &[]),
        Control::new("rotate", &["KeyO"], &[]),
        Control::new("read", &["KeyB"], &[]),
    ];
    const TUTORIAL_STEPS: &'static [TutorialStep] = &[
        TutorialStep::new("slide-lesson-slide", &["up", "left", "down", "right"], Gesture::Tap),
        TutorialStep {
            caption: "slide-lesson-peek",
            controls: &["peek"],
            gesture: None,
            when: |_| true,
        },
    ];
    const EXPORT_FORMATS: &'static [&'static str] = &["png", "pdf"];

    type View = SlideView;

    fn draw_illustration(name: &str, theme: &Theme) -> Drawing {
        let mut drawing =
            Drawing::new(Vec2::new(if name == "card" { 400.0 } else { 300.0 }, 300.0));
        match name {
            "card" => draw_nearly_solved(&mut drawing, "fish", Size::new(4, 3), theme),
            "easy" => draw_nearly_solved(&mut drawing, "cat", Size::square(3), theme),
            _ => {
                let artwork = Artwork::from_name(name, Size::square(2), 150.0, theme);
                drawing.draw_inset(artwork.picture, drawing.bounds());
            }
        }
        drawing
    }

    fn allows_race(_: &Settings) -> bool {
        true
    }

    fn describe_outcome(_: &Self::Rules) -> Message {
        Message::new("slide-solved")
    }
}

/// Draws a board whose last tile is sliding into its goal square.
fn draw_nearly_solved(drawing: &mut Drawing, picture: &str, size: Size, theme: &Theme) {
    let layout = Layout::new(drawing.bounds().shrink(12.0), size);
    let artwork = Artwork::from_name(picture, size, layout.side, theme);
    let DrawingCache { tray, tiles, .. } = DrawingCache::new(layout, &artwork, theme);
    drawing.draw_inset(tray, layout.tray_bounds());
    for (index, tile) in tiles.iter().enumerate() {
        let offset = Vec2::new(if index + 1 == tiles.len() { 0.4 } else { 0.0 }, 0.0);
        let position = layout.to_pixels(Vec2::from(size.point_at(index)) + offset);
        drawing.draw_inset(Arc::clone(tile), Rect::from_origin(position, tile.size));
    }
}
