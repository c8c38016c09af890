//! The tutorial: illustrations of keys, buttons and gestures, for players who cannot read yet.

use quadrille_core::Direction;
use quadrille_core::game::{Gesture, TutorialStep};
use quadrille_core::scene::{Drawing, Path, Rect, Theme, Vec2};

use crate::command::GameCommand;
use crate::screen::{Widget, WidgetKind, WidgetStyle, icons};
use crate::screens::board::Board;
use crate::services::Services;
use crate::services::bindings::{ARROWS, format_legend, is_button};
use crate::services::input::Device;
use crate::services::storage::Storage;
use crate::storage_key::{Collection, StorageKey};
use crate::words::Words;

const DRAWING_SIZE: Vec2 = Vec2::new(120.0, 80.0);
const KEY_SIZE: f32 = 34.0;
const KEY_PITCH: f32 = 38.0;

/// Returns the steps that apply to the game on `board`.
fn iter_steps(board: &Board) -> impl Iterator<Item = &'static TutorialStep> {
    board.game.tutorial_steps.iter().filter(|step| (step.when)(board.settings()))
}

/// Returns the key that marks the tutorial of `board` as seen. A mode with fewer steps has its own,
/// so that playing it first does not hide the other steps for ever.
pub fn get_tutorial_key(board: &Board) -> StorageKey {
    let count = iter_steps(board).count();
    let suffix =
        if count < board.game.tutorial_steps.len() { format!("-{count}") } else { String::new() };
    Collection::SeenTutorial.to_key(board.game.name(), &format!("controls{suffix}"))
}

pub fn is_tutorial_due(board: &Board, storage: &Storage) -> bool {
    let keys =
        [get_tutorial_key(board), Collection::SeenTutorial.to_key(board.game.name(), "controls")];
    iter_steps(board).next().is_some() && !keys.iter().any(|key| storage.contains(key))
}

pub fn build_tutorial_card(board: &Board, services: &Services) -> Vec<Widget> {
    let (theme, words) = (services.create_theme(Some(&board.game)), &services.words);
    let steps = iter_steps(board).filter_map(|step| {
        let name = format!("{} {:?} {}", step.caption, step.controls, services.input.device as u8);
        let illustration =
            services.images.get_or_draw(&name, &|| draw_step(step, &theme, services))?;
        let widget = Widget::new(WidgetKind::Illustration, words.translate_key(step.caption));
        Some(widget.with_illustration(Some(illustration)))
    });
    let close = Widget::new_button(words, GameCommand::GotIt, icons::DONE);
    vec![
        Widget::new_group(WidgetKind::Toolbar, steps.collect()),
        close.with_style(WidgetStyle::Primary),
    ]
}

/// Returns the illustration of `step`, or `None` if it has none for the player's device.
fn draw_step(step: &TutorialStep, theme: &Theme, services: &Services) -> Option<Drawing> {
    let (bindings, device) = (&services.bindings, services.input.device);
    let find_source = |name: &&str| {
        let mut sources = bindings.list_sources(bindings.find_by_name(name)?).into_iter();
        sources.find(|source| is_button(source) == (device == Device::Gamepad))
    };
    let sources: Vec<_> = step.controls.iter().filter_map(find_source).collect();
    match device {
        Device::Keyboard | Device::Gamepad if !sources.is_empty() => {
            Some(draw_keys(&sources, theme, &services.words))
        }
        Device::Gamepad => None,
        Device::Keyboard | Device::Touch => Some(draw_gesture(step.gesture?, theme)),
    }
}

fn draw_keys(sources: &[String], theme: &Theme, words: &Words) -> Drawing {
    let mut drawing = Drawing::new(DRAWING_SIZE);
    for (index, source) in sources.iter().enumerate() {
        let legend = format_legend(source, words);
        let offset = match (sources.len(), index) {
            (4, 0) => Vec2::new(0.0, -0.5),
            (4, _) => Vec2::new(index as f32 - 2.0, 0.5),
            (count, _) => Vec2::new(index as f32 - (count - 1) as f32 / 2.0, 0.0),
        };
        let is_wide = sources.len() == 1 && legend.chars().count() > 1;
        let size = Vec2::new(if is_wide { 2.6 * KEY_SIZE } else { KEY_SIZE }, KEY_SIZE);
        let key = Rect::from_origin((DRAWING_SIZE - size) * 0.5 + offset * KEY_PITCH, size);
        drawing.fill_rect(key, if is_button(source) { KEY_SIZE / 2.0 } else { 7.0 }, theme.accent);
        if let Some(index) = ARROWS.iter().position(|arrow| *arrow == legend) {
            let (x, y) = Direction::ALL[index].offset();
            let half_length = Vec2::new(x as f32, y as f32) * 8.0;
            let arrow = create_arrow(key.centre() - half_length, key.centre() + half_length);
            drawing.stroke_path(arrow, 3.0, theme.surface);
        } else {
            drawing.draw_label(legend, key.shrink(3.0), 18.0, theme.surface);
        }
    }
    drawing
}

fn draw_gesture(gesture: Gesture, theme: &Theme) -> Drawing {
    let mut drawing = Drawing::new(DRAWING_SIZE);
    let point = |x: i8, y: i8| Vec2::new(x.into(), y.into());
    let arrow = |[x0, y0, x1, y1]: [i8; 4]| create_arrow(point(x0, y0), point(x1, y1));
    let (fingertip, paths) = match gesture {
        Gesture::Tap => (point(56, 28), vec![Path::circle(point(56, 28), 16.0)]),
        Gesture::Drag => {
            let trail = Path::polyline([point(14, 56), point(40, 56), point(40, 26)]);
            (point(86, 26), vec![trail, arrow([40, 26, 72, 26])])
        }
        Gesture::Sideways => {
            (point(58, 26), vec![arrow([44, 26, 16, 26]), arrow([72, 26, 100, 26])])
        }
        Gesture::SwipeUp => (point(70, 22), vec![arrow([38, 66, 38, 14])]),
        Gesture::SwipeDown => (point(70, 22), vec![arrow([38, 14, 38, 66])]),
        Gesture::Pinch => {
            drawing.stroke_path(Path::polyline([point(43, 45), point(60, 62)]), 11.0, theme.muted);
            (point(60, 28), vec![arrow([70, 24, 92, 8]), arrow([34, 50, 14, 66])])
        }
    };
    paths.into_iter().for_each(|path| drawing.stroke_path(path, 3.5, theme.accent));
    // The hand: a palm, an extended finger, two curled fingers and a thumb.
    let palm = Rect::from_origin(fingertip + Vec2::new(-5.5, 21.0), point(33, 28));
    drawing.fill_rect(palm, 11.0, theme.muted);
    for [x0, y0, x1, y1] in [[0, 0, 0, 30], [11, 19, 11, 30], [22, 23, 22, 34], [-11, 29, 1, 41]] {
        let finger = Path::polyline([fingertip + point(x0, y0), fingertip + point(x1, y1)]);
        drawing.stroke_path(finger, 10.5, theme.muted);
    }
    drawing
}

fn create_arrow(from: Vec2, to: Vec2) -> Path {
    let back = (from - to) * (7.0 / (from - to).length());
    let side = Vec2::new(-back.y, back.x);
    Path::polyline([from, to, to + back + side, to, to + back - side])
}
