//! The mode in which the player positions, scales and rotates the photo under the board.

use std::f32::consts::TAU;
use std::sync::Arc;

use quadrille_core::game::{Pointer, PointerPhase};
use quadrille_core::scene::{Color, Drawing, Image, Path, Rect, Vec2};
use quadrille_core::{Point, Scene};

use super::Context;
use super::drawings::Layout;
use crate::picture::artwork::{draw_photo, square_bounds};
use crate::picture::crop::Crop;
use crate::settings::MAX_ZOOM;

pub struct CropEditor {
    crop: Crop,
    /// The bounds of the board, reduced so that the rest of the photo shows around it.
    frame: Rect,
    /// Not rotated.
    photo: Arc<Drawing>,
    overlay: Arc<Drawing>,
    pub gesture: Gesture,
}

/// A drag by one pointer, or a pinch and twist by two.
#[derive(Default)]
pub struct Gesture {
    /// The id and the last position of each pointer.
    pointers: Vec<(u32, Vec2)>,
    /// The clockwise turns beyond the crop's rotation. They are shown, but not stored.
    twist: f32,
}

impl CropEditor {
    pub fn new(context: &Context, photo: &Arc<Image>, layout: Layout) -> Self {
        let size = (layout.board.size() * 0.74).round();
        let frame = Rect::from_origin((layout.board.centre() - size * 0.5).round(), size);
        Self {
            crop: Crop::from_settings(context.settings()),
            frame,
            photo: Arc::new(draw_photo(photo, Crop::CENTRED, photo.size.into())),
            overlay: Arc::new(draw_overlay(context, frame, layout.border / 3.0)),
            gesture: Gesture::default(),
        }
    }

    pub fn handle_pointer(&mut self, context: &mut Context, pointer: Pointer) {
        let Pointer { id, phase, position, .. } = pointer;
        let pointers = &mut self.gesture.pointers;
        let Some(index) = pointers.iter().position(|pointer| pointer.0 == id) else {
            if phase == PointerPhase::Down && pointers.len() < 2 {
                pointers.push((id, position));
            }
            return;
        };
        let previous = std::mem::replace(&mut pointers[index].1, position);
        match (phase, pointers.get(index ^ 1)) {
            (PointerPhase::Drag | PointerPhase::Up, Some(&(_, anchor))) => {
                self.apply_pinch(anchor, previous, position);
            }
            (PointerPhase::Drag | PointerPhase::Up, None) => self.pan_by(position - previous),
            _ => {}
        }
        if matches!(phase, PointerPhase::Up | PointerPhase::Cancel) {
            self.gesture.pointers.remove(index);
            self.gesture.twist = 0.0;
            self.save_crop(context);
        }
    }

    /// Follows a pointer that moved from `from` to `to`, while the other one is at `anchor`.
    fn apply_pinch(&mut self, anchor: Vec2, from: Vec2, to: Vec2) {
        let (a, b) = (from - anchor, to - anchor);
        if a.length().min(b.length()) < 1.0 {
            return;
        }
        self.zoom_at(anchor.lerp(from, 0.5), b.length() / a.length());
        self.pan_by((to - from) * 0.5);
        self.gesture.twist += (a.x * b.y - a.y * b.x).atan2(a.x * b.x + a.y * b.y) / TAU;
        let quarter_turns = (self.gesture.twist * 4.0).round();
        self.gesture.twist -= quarter_turns / 4.0;
        (0..(quarter_turns as i32).rem_euclid(4)).for_each(|_| self.rotate_clockwise());
    }

    /// Rotates the photo by a quarter turn, and keeps the same part of it in the frame.
    pub fn rotate_clockwise(&mut self) {
        self.crop.quarter_turns = (self.crop.quarter_turns + 1) % 4;
        self.crop.offset = Vec2::new(1.0 - self.crop.offset.y, self.crop.offset.x);
    }

    /// Multiplies the zoom by `factor`, and keeps the point of the photo at `anchor` in position.
    pub fn zoom_at(&mut self, anchor: Vec2, factor: f32) {
        let before = self.get_photo_bounds();
        self.crop.zoom = (self.crop.zoom * factor).clamp(1.0, MAX_ZOOM as f32 / 100.0);
        let after = self.get_photo_bounds();
        self.pan_by(
            anchor - after.origin() - (anchor - before.origin()) * (after.width / before.width),
        );
    }

    fn get_photo_bounds(&self) -> Rect {
        let size @ Vec2 { x, y } = self.photo.size;
        let size = if self.crop.quarter_turns % 2 == 1 { Vec2::new(y, x) } else { size };
        self.crop.cover_frame(size, self.frame)
    }

    pub fn pan_by(&mut self, delta: Vec2) {
        let excess = self.get_photo_bounds().size() - self.frame.size();
        let pan = |offset: f32, delta: f32, excess: f32| {
            if excess < 1.0 { offset } else { (offset - delta / excess).clamp(0.0, 1.0) }
        };
        let Vec2 { x, y } = self.crop.offset;
        self.crop.offset = Vec2::new(pan(x, delta.x, excess.x), pan(y, delta.y, excess.y));
    }

    pub fn save_crop(&self, context: &mut Context) {
        let Vec2 { x, y } = (self.crop.offset * 1000.0).round();
        context.set_setting("crop", &Point::new(x as u32, y as u32).to_string());
        context.set_setting("zoom", &((self.crop.zoom * 100.0).round() as u32).to_string());
        context.set_setting("rotation", &(self.crop.quarter_turns * 90).to_string());
    }

    pub fn draw(&self, scene: &mut Scene) {
        let (bounds, twist) = (self.get_photo_bounds(), Vec2::from_turns(self.gesture.twist));
        // A layer rotates about its own centre, but a twist is about the centre of the frame.
        let Vec2 { x, y } = bounds.centre() - self.frame.centre();
        let centre = self.frame.centre() + twist * x + Vec2::new(-twist.y, twist.x) * y;
        let scale = bounds.size().length() / self.photo.size.length();
        let layer = scene.add_layer(&self.photo, centre - self.photo.size * (scale / 2.0));
        layer.scale = Vec2::splat(scale);
        layer.rotation = self.crop.quarter_turns as f32 / 4.0 + self.gesture.twist;
        scene.add_layer(&self.overlay, Vec2::ZERO);
    }
}

/// Dims the viewport outside `frame`, and draws the grid of the board inside it.
fn draw_overlay(context: &Context, frame: Rect, line_width: f32) -> Drawing {
    let (viewport, size) = (context.viewport(), context.rules().board().size());
    let (mut drawing, end) = (Drawing::new(viewport.size), frame.origin() + frame.size());
    for margin in [
        Rect::new(0.0, 0.0, viewport.size.x, frame.y),
        Rect::new(0.0, end.y, viewport.size.x, viewport.size.y - end.y),
        Rect::new(0.0, frame.y, frame.x, frame.height),
        Rect::new(end.x, frame.y, viewport.size.x - end.x, frame.height),
    ] {
        drawing.fill_rect(margin, 0.0, viewport.theme.background.with_opacity(0.7));
    }
    let grid = (0..size.area() as usize).flat_map(|index| {
        let square = square_bounds(size.point_at(index), frame.width / size.width as f32);
        Path::rounded_rect(Rect::from_origin(frame.origin() + square.origin(), square.size()), 0.0)
            .0
    });
    drawing.stroke_path(Path(grid.collect()), line_width / 3.0, Color::WHITE.with_opacity(0.8));
    drawing.stroke_path(Path::rounded_rect(frame, 0.0), line_width, viewport.theme.accent);
    drawing
}
