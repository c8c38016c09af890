//! Connects egui to SDL's events and canvas.

use std::collections::HashSet;

use egui::{Order, Shape, pos2, vec2};
use egui_sdl2::EguiCanvas;
use egui_sdl2::state::into_egui_key;
use quadrille_core::scene::{Rect, Vec2};
use quadrille_core::{Direction, Millis};
use quadrille_play::Redraw;
use quadrille_play::screen::{Screen, ScreenKind, WidgetStyle};
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::render::WindowCanvas;

use super::focus::Focus;
use super::rounded::QuadConverter;
use super::state::{MenuEvent, MenuState};
use super::{fonts, layout, theme};
use crate::board::PIXEL_FORMAT;
use crate::devices::get_shortcut_letter;

/// The menus scale up in a window larger than this.
const REFERENCE_SIZE: egui::Vec2 = vec2(1200.0, 800.0);
/// egui-sdl2 reads only whole wheel steps, so each notch is sent as this many, for touchpads.
const WHEEL_STEPS_PER_NOTCH: f32 = 40.0;

pub struct Menus {
    egui: EguiCanvas,
    state: MenuState,
    /// The characters for which a font has been looked up.
    checked_characters: HashSet<char>,
    corner_textures: HashSet<egui::TextureId>,
    /// The last pass's meshes, which frames without a pass draw again.
    primitives: Vec<egui::ClippedPrimitive>,
}

impl Menus {
    /// Creates egui for `canvas`.
    pub fn new(canvas: &WindowCanvas) -> Self {
        let mut egui = EguiCanvas::with_format(canvas, PIXEL_FORMAT);
        let state = MenuState::new(egui.ctx.clone());
        fonts::install_fonts(&egui.ctx);
        egui.ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            options.input_options.line_scroll_speed /= WHEEL_STEPS_PER_NOTCH;
            options.input_options.surrender_focus_on = egui::SurrenderFocusOn::Presses;
            options.input_options.max_click_duration = f64::INFINITY;
        });
        if canvas.window().has_input_focus() {
            let win_event = WindowEvent::FocusGained;
            _ = egui.on_event(canvas, &Event::Window { timestamp: 0, window_id: 0, win_event });
        }
        let (checked_characters, corner_textures, primitives) = Default::default();
        Self { egui, state, checked_characters, corner_textures, primitives }
    }

    /// Recreates egui after the graphics device has lost its textures.
    pub fn reset(&mut self, canvas: &WindowCanvas) {
        std::mem::replace(self, Self::new(canvas)).egui.destroy();
    }

    pub fn handle_event(&mut self, canvas: &WindowCanvas, mut event: Event) {
        match &mut event {
            Event::KeyDown { keycode, scancode, .. } | Event::KeyUp { keycode, scancode, .. } => {
                let known_key = match *keycode {
                    Some(Keycode::KP_ENTER) => Some(Keycode::RETURN),
                    key => key.filter(|&key| into_egui_key(key).is_some()),
                };
                let letter = scancode.and_then(|scancode| get_shortcut_letter(scancode, *keycode));
                let ascii = letter.map(|letter| letter.to_ascii_lowercase() as i32);
                // egui-sdl2 updates the modifiers only for a key that it knows. No widget uses F12.
                *keycode = known_key.or(ascii.and_then(Keycode::from_i32)).or(Some(Keycode::F12));
            }
            Event::MouseWheel { x, y, precise_x, precise_y, .. } => {
                *x = (*precise_x * WHEEL_STEPS_PER_NOTCH).round() as i32;
                *y = (*precise_y * WHEEL_STEPS_PER_NOTCH).round() as i32;
            }
            _ => {}
        }
        _ = self.egui.on_event(canvas, &event);
    }

    /// Runs one egui pass. Returns the user's events, and the bounds of the board in pixels.
    pub fn run_pass(
        &mut self,
        canvas: &WindowCanvas,
        screen: &Screen,
        stats: &[(String, String)],
    ) -> (Vec<MenuEvent>, Option<Rect>) {
        let (egui, state) = (&mut self.egui, &mut self.state);
        if std::mem::replace(&mut state.theme, screen.theme) != screen.theme {
            egui.ctx.all_styles_mut(|style| theme::apply_theme(style, &screen.theme));
        }
        state.reduced_motion = screen.reduced_motion;
        state.keeps_focus = screen.kind != ScreenKind::Game || !screen.dialog.is_empty();
        // Moving to a display with another pixel ratio need not send a resize event.
        egui.state.sync_window_size(canvas.window());
        let (width, height) = canvas.window().size();
        let scale = (vec2(width as f32, height as f32) / REFERENCE_SIZE).min_elem();
        egui.ctx.set_zoom_factor(((scale * 4.0).floor() / 4.0).max(1.0));

        let mut board = None;
        egui.run_ui(|ui| {
            state.used_ids.clear();
            state.focus.controls.clear();
            state.is_confirming = false;
            board = layout::show_screen(ui, state, screen, stats).map(|board| {
                let corners = [board.min, board.max].map(|corner| Vec2::new(corner.x, corner.y));
                let [min, max] = corners.map(|corner| (corner * ui.pixels_per_point()).round());
                Rect::from_origin(min, max - min)
            });
        });
        state.textures.evict_unused();
        state.focus.finish_pass(state.keeps_focus);
        if state.draft.as_ref().map(|draft| draft.0) != state.focus.get_focused_id() {
            state.commit_draft();
        }
        if screen.dialog.get(1).is_some_and(|first| first.style == WidgetStyle::Primary) {
            state.focus.select_default();
        }
        (std::mem::take(&mut state.events), board)
    }

    /// Loads a system font if the last pass drew a character without a glyph. Returns whether it
    /// did, in which case the pass must be repeated.
    pub fn load_missing_font(&mut self) -> bool {
        let texts = self.egui.run_output.shapes.iter().map(|clipped| match &clipped.shape {
            Shape::Text(text) => text.galley.text(),
            _ => "",
        });
        texts.flat_map(str::chars).any(|character| {
            !character.is_ascii()
                && self.checked_characters.insert(character)
                && fonts::load_fallback_font(&self.egui.ctx, character)
        })
    }

    pub fn paint(&mut self, canvas: &mut WindowCanvas) {
        let (mut textures, mut shapes) = self.egui.run_output.take();
        let (pixel_ratio, painter) = (self.pixel_ratio(), &mut self.egui.painter);
        if !shapes.is_empty() {
            let uploaded = &mut self.corner_textures;
            let mut converter = QuadConverter { painter, uploaded, pixel_ratio };
            shapes.iter_mut().for_each(|clipped| converter.convert(&mut clipped.shape));
            self.primitives = self.egui.ctx.tessellate(shapes, pixel_ratio);
        }
        let primitives = self.primitives.clone();
        _ = painter.paint_and_update_textures(canvas, pixel_ratio, &mut textures, primitives);
    }

    pub fn get_redraw(&self, now: Millis) -> Redraw {
        match Millis::try_from(self.egui.repaint_delay().as_millis()) {
            delay if delay == Ok(0) || self.state.focus.needs_pass() => Redraw::NextFrame,
            delay => delay.map_or(Redraw::OnEvent, |delay| Redraw::At(now.saturating_add(delay))),
        }
    }

    pub fn pixel_ratio(&self) -> f32 {
        self.egui.run_output.pixels_per_point
    }

    pub fn focus(&self) -> &Focus {
        &self.state.focus
    }

    pub fn navigate(&mut self, direction: Direction) {
        self.state.focus.navigate(direction);
    }

    /// Returns whether a dialog, popup or notice takes the pointer at `pixel`.
    pub fn covers_pixel(&self, pixel: Vec2) -> bool {
        let layer = self.egui.ctx.layer_id_at(pos2(pixel.x, pixel.y) / self.pixel_ratio());
        let modal_layer = self.egui.ctx.memory(|memory| memory.top_modal_layer());
        modal_layer.or(layer).is_some_and(|layer| layer.order != Order::Background)
    }

    /// Returns the bounds of the focused text field, in window coordinates.
    pub fn find_focused_field(&self) -> Option<sdl2::rect::Rect> {
        let field = self.focus().find_focused().filter(|_| self.egui.ctx.text_edit_focused())?;
        let rect = field.response.rect * self.egui.ctx.zoom_factor();
        Some(
            (rect.min.x as i32, rect.min.y as i32, rect.width() as u32, rect.height() as u32)
                .into(),
        )
    }

    /// Activates the focused control as Enter does, but never inserts a line break.
    pub fn activate_focused(&mut self, canvas: &WindowCanvas) {
        let (keycode, scancode) = (Some(Keycode::RETURN), Some(Scancode::Return));
        let (timestamp, window_id, keymod, repeat) = (0, 0, Mod::NOMOD, false);
        let event = Event::KeyDown { timestamp, window_id, keycode, scancode, keymod, repeat };
        if self.focus().find_focused().is_some_and(|control| !control.is_multiline) {
            self.handle_event(canvas, event);
        }
    }

    /// Clears the focus, and discards the text that is being typed.
    pub fn cancel_edit(&mut self) {
        self.state.draft = None;
        self.state.focus.clear();
    }
}
