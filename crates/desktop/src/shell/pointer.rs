//! Routes mouse and touch input to the board or the menus.

use quadrille_core::Millis;
use quadrille_core::game::PointerPhase::{Cancel, Down, Drag, Hover, Up};
use quadrille_core::game::{Input, Pointer};
use quadrille_core::scene::Vec2;
use quadrille_play::Event;
use sdl2::event::Event as SdlEvent;
use sdl2::mouse::MouseButton;

use super::state::Shell;

/// `SDL_TOUCH_MOUSEID`: the mouse that SDL synthesises from the first finger.
const TOUCH_MOUSE_ID: u32 = u32::MAX;
const MOUSE_POINTER_ID: u32 = 0;

impl Shell {
    /// Handles a mouse or finger `event`. Returns whether it was a press or release in the menus.
    pub fn handle_pointer(&mut self, time: Millis, mut event: SdlEvent) -> bool {
        let (width, height) = self.canvas.output_size().unwrap_or_default();
        // SDL reports window coordinates, but the board and egui-sdl2 expect pixels.
        let scale = width as f32 / self.canvas.window().size().0.max(1) as f32;
        let (id, pixel) = match &mut event {
            SdlEvent::MouseMotion { which, x, y, .. }
            | SdlEvent::MouseButtonDown { which, x, y, .. }
            | SdlEvent::MouseButtonUp { which, x, y, .. }
            | SdlEvent::MouseWheel { which, mouse_x: x, mouse_y: y, .. }
                if *which != TOUCH_MOUSE_ID =>
            {
                let pixel = Vec2::new(*x as f32, *y as f32) * scale;
                (*x, *y) = (pixel.x as i32, pixel.y as i32);
                (MOUSE_POINTER_ID, pixel)
            }
            SdlEvent::FingerDown { finger_id, x, y, .. }
            | SdlEvent::FingerMotion { finger_id, x, y, .. }
            | SdlEvent::FingerUp { finger_id, x, y, .. } => {
                let pixel = Vec2::new(*x * width as f32, *y * height as f32);
                (*x, *y) = (*x * scale, *y * scale);
                (*finger_id as u32 | 1 << 31, pixel)
            }
            _ => return false,
        };
        self.menus.handle_event(&self.canvas, event.clone());
        let is_over_board = self.viewport.0.contains(pixel) && !self.menus.covers_pixel(pixel);
        let position = pixel - self.viewport.0.origin();
        let phase = match event {
            SdlEvent::MouseWheel { precise_y: notches, .. } if is_over_board && notches != 0.0 => {
                self.send_event_at(time, Event::BoardInput(Input::Wheel { position, notches }));
                return false;
            }
            SdlEvent::MouseButtonDown { mouse_btn: MouseButton::Left, .. }
            | SdlEvent::FingerDown { .. } => Down,
            SdlEvent::MouseButtonUp { mouse_btn: MouseButton::Left, .. }
            | SdlEvent::FingerUp { .. } => Up,
            SdlEvent::MouseMotion { mousestate, .. } if !mousestate.left() => Hover,
            SdlEvent::MouseMotion { .. } | SdlEvent::FingerMotion { .. } => Drag,
            _ => return false,
        };
        // A drag belongs to the region where it started.
        let is_for_board = match phase {
            Down | Hover => is_over_board,
            _ => self.drags.iter().any(|pointer| pointer.id == id),
        };
        if is_for_board {
            let pointer = Pointer { id, phase, position, is_touch: id != MOUSE_POINTER_ID };
            self.drags.retain(|other| other.id != id);
            self.drags.extend(matches!(phase, Down | Drag).then_some(pointer));
            self.send_event_at(time, Event::BoardInput(Input::Pointer(pointer)));
        }
        !is_for_board && matches!(phase, Down | Up)
    }

    /// Cancels the drags on the board. After losing the focus, SDL may never report their release.
    pub fn cancel_drags(&mut self) {
        for pointer in std::mem::take(&mut self.drags) {
            let pointer = Pointer { phase: Cancel, ..pointer };
            self.send_event(Event::BoardInput(Input::Pointer(pointer)));
        }
    }
}
