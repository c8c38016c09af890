//! Updates the app and the menus, and draws one frame.

use std::time::Instant;

use quadrille_core::scene::Rect;
use quadrille_play::command::BindingsCommand;
use quadrille_play::{Event, Redraw};

use super::state::Shell;
use super::trace::Trace;

/// A popup takes egui one pass to measure, one to focus and one to scroll.
const MAX_EXTRA_PASSES: usize = 3;

/// The most significant thing that happened since the previous frame.
#[derive(Clone, Copy, PartialEq)]
pub enum FrameCause {
    Timer,
    Event,
    MenuInput,
}

impl Shell {
    /// Draws a frame, and returns when the next one is due.
    pub fn draw_frame(&mut self, trace: &mut Trace, cause: FrameCause) -> Redraw {
        let start_time = Instant::now();
        let (mut redraw, has_new_text) = self.update_app();
        // While only the board animates, the menus' previous meshes are reused.
        let is_idle = self.menus.get_redraw(0) == Redraw::OnEvent && !self.prompts.has_notice();
        let needs_pass = cause != FrameCause::Timer || has_new_text || !is_idle;
        let mut has_changed = needs_pass && self.run_menus();
        // The result of a menu input appears in this frame, so that the next input finds it.
        for _ in 0..MAX_EXTRA_PASSES {
            if has_changed {
                self.update_app();
                redraw = Redraw::NextFrame;
            } else if cause != FrameCause::MenuInput
                || self.menus.get_redraw(0) != Redraw::NextFrame
            {
                break;
            }
            has_changed = self.run_menus();
        }
        let (bounds, pixel_ratio) = self.viewport;
        if let Some(screen) = &self.screen {
            let image = screen.background.as_ref().map(|image| &image.0);
            self.board.paint_background(&mut self.canvas, &screen.theme, image, pixel_ratio);
            if screen.board_label.is_some() {
                self.board.paint_scene(&mut self.canvas, &self.scene, bounds);
            }
        }
        self.menus.paint(&mut self.canvas);
        let present_time = Instant::now();
        self.canvas.present();
        trace.record_frame(self, start_time, present_time);
        self.board.evict_unused();
        if let Some(error) = self.board.error.take() {
            self.prompts.show_error(error);
            redraw = Redraw::NextFrame;
        }
        self.update_input_method();
        redraw.min(self.menus.get_redraw(self.now())).min(self.prompts.get_redraw())
    }

    /// Advances the app to the current time, and stores the parts of its frame that changed.
    /// Returns the next redraw, and whether the screen or the statistics changed.
    fn update_app(&mut self) -> (Redraw, bool) {
        let frame = self.app.build_frame(self.now());
        self.apply_effects();
        let has_new_text = frame.screen.is_some() || frame.stats.is_some();
        if let Some(screen) = frame.screen {
            if self.canvas.window().title() != screen.title {
                _ = self.canvas.window_mut().set_title(&screen.title);
            }
            self.screen = Some(screen);
        }
        frame.stats.into_iter().for_each(|stats| self.stats = stats);
        frame.scene.into_iter().for_each(|scene| self.scene = scene);
        (frame.redraw, has_new_text)
    }

    /// Runs one pass of the menus and handles its events. Returns whether the pass is outdated.
    fn run_menus(&mut self) -> bool {
        let Some(screen) = &self.screen else { return false };
        let screen = self.prompts.add_to_screen(screen, self.app.language(), self.now());
        let (events, bounds) = self.menus.run_pass(&self.canvas, &screen, &self.stats);
        let ((old_bounds, old_ratio), captures_input) = (self.viewport, screen.captures_input);
        self.viewport = (bounds.unwrap_or(Rect::default()), self.menus.pixel_ratio());
        let (size, pixel_ratio) = (self.viewport.0.size(), self.viewport.1);
        let is_resized = bounds.is_some() && (size, pixel_ratio) != (old_bounds.size(), old_ratio);
        if is_resized {
            self.send_event(Event::Resize { size, pixel_ratio });
        }
        // A focused field takes the keys, so it cancels a pending rebind.
        let cancels_rebind = captures_input && self.menus.find_focused_field().is_some();
        if cancels_rebind {
            self.send_event(Event::Command(BindingsCommand::CancelRebind.into()));
        }
        let has_events = is_resized || cancels_rebind || !events.is_empty();
        let is_outdated = self.menus.load_missing_font() || has_events;
        events.into_iter().for_each(|event| self.handle_menu_event(event));
        is_outdated
    }

    /// Enables the input method only in a text field, because it would consume a game's keys.
    fn update_input_method(&mut self) {
        let (bounds, text_input) = (self.menus.find_focused_field(), self.video.text_input());
        if std::mem::replace(&mut self.text_input_bounds, bounds) != bounds {
            let Some(bounds) = bounds else { return text_input.stop() };
            text_input.set_rect(bounds);
            if !text_input.is_active() {
                text_input.start();
            }
        }
    }
}
