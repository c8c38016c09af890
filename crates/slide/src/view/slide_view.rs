//! Routes input to the parts of the view, and composes the scene and the panel.

use std::mem;
use std::sync::Arc;

use quadrille_core::game::{Icon, Input, Panel, Pointer, PointerPhase, ToolbarButton, View};
use quadrille_core::scene::{Image, Vec2};
use quadrille_core::{Direction, Message, Millis, Point, Scene};

use super::Context;
use super::animation::TileAnimation;
use super::announcements::{describe_board, describe_event, select_note};
use super::crop_editor::CropEditor;
use super::drag::{DragState, to_unit_vector};
use super::drawings::{DrawingCache, Layout};
use super::ghost::{draw_ghost, split_viewport};
use super::hints::{HintController, HintMode};
use crate::game::SlideGame;
use crate::picture::artwork::{Artwork, is_always_numbered};
use crate::solver::Solution;
use crate::state::{Action, Event};

const NUMBERS_ICON: Icon = Icon("M4 8l3-2v12M13 9a3.5 3.5 0 0 1 7 0c0 4-7 5-7 9h7");
const CROP_ICON: Icon = Icon("M7 2v15h15M2 7h15v15");
/// A press of `peek` that lasts this long ends on release. A shorter press toggles.
const LONG_PRESS_DURATION: Millis = 400;

/// The sliding puzzle's view.
pub struct SlideView {
    drawings: DrawingCache,
    animation: TileAnimation,
    hints: HintController,
    drag: Option<DragState>,
    hovered_square: Option<Point>,
    /// Set while the complete picture is shown.
    peek_start_time: Option<Millis>,
    crop_editor: Option<CropEditor>,
}

fn create_drawings(context: &Context) -> DrawingCache {
    let (viewport, size) = (context.viewport(), context.rules().board().size());
    let (layout, theme) = (Layout::new(split_viewport(context).0, size), &viewport.theme);
    let artwork = Artwork::new(size, context.settings(), context.photo(), layout.side, theme);
    DrawingCache::new(layout, &artwork, theme)
}

/// Returns the photo, if the tiles show it.
fn get_visible_photo<'a>(context: &'a Context) -> Option<&'a Arc<Image>> {
    context.photo().filter(|_| context.settings().get_text("picture") == "photo")
}

impl SlideView {
    fn handle_press(&mut self, context: &mut Context, control: &str) {
        match control {
            _ if let Some(direction) = Direction::from_name(control) => {
                self.handle_direction(context, direction);
            }
            "hint" => self.set_hint_mode(context, HintMode::Hint),
            "solve" if self.is_autoplaying() => self.set_hint_mode(context, HintMode::Off),
            "solve" => self.set_hint_mode(context, HintMode::Autoplay),
            "peek" => self.peek_start_time = self.peek_start_time.xor(Some(context.now())),
            "numbers" if context.settings().is_on("numbers") => {
                context.set_setting("numbers", "off")
            }
            "numbers" => context.set_setting("numbers", "on"),
            "crop"
                if self.crop_editor.is_none()
                    && let Some(photo) = get_visible_photo(context) =>
            {
                self.crop_editor = Some(CropEditor::new(context, photo, self.drawings.layout));
                context.announce(Message::new("slide-cropping"));
            }
            "crop" => self.crop_editor = None,
            "rotate" if let Some(editor) = &mut self.crop_editor => {
                editor.rotate_clockwise();
                editor.save_crop(context);
            }
            "read" => context.announce(describe_board(context)),
            _ => {}
        }
    }

    fn handle_direction(&mut self, context: &mut Context, direction: Direction) {
        if let Some(editor) = &mut self.crop_editor {
            editor.pan_by(to_unit_vector(direction) * (context.viewport().size.x / 40.0));
            return editor.save_crop(context);
        }
        let moves_gap = context.settings().get_text("arrows") == "gap";
        let direction = if moves_gap { direction.opposite() } else { direction };
        self.cancel_drag(context);
        if !self.submit_player_action(context, direction.into()) && context.is_live() {
            let direction = Message::new(direction.name());
            context.announce(Message::new("slide-blocked").with("direction", direction));
        }
    }

    fn handle_pointer(&mut self, context: &mut Context, pointer: Pointer) {
        let position @ Vec2 { x, y } = self.drawings.layout.to_squares(pointer.position);
        let square = (x >= 0.0 && y >= 0.0).then(|| Point::new(x as u32, y as u32));
        let find_action = |context: &Context| Action::from_square(context.rules().board(), square?);
        match (pointer.phase, self.drag.as_mut().filter(|drag| drag.pointer_id == pointer.id)) {
            (PointerPhase::Hover, _) if !pointer.is_touch && context.settings().is_on("hover") => {
                // Only entering a square moves, so that undo and keys work under a stationary mouse.
                if mem::replace(&mut self.hovered_square, square) != square
                    && self.peek_start_time.is_none()
                    && let Some(action) = find_action(context)
                {
                    self.submit_player_action(context, action);
                }
            }
            (PointerPhase::Down, _) if self.hints.mode == HintMode::Autoplay => {
                self.set_hint_mode(context, HintMode::Off);
            }
            (PointerPhase::Down, _) if self.peek_start_time.is_some() => {
                self.peek_start_time = None
            }
            (PointerPhase::Down, _) => {
                // A second finger may touch before the first is lifted.
                self.finish_drag(context);
                let action = find_action(context).filter(|_| context.is_live());
                let board = context.rules().board();
                self.drag = action.and_then(|it| DragState::new(pointer.id, position, it, board));
            }
            (PointerPhase::Drag | PointerPhase::Up, Some(drag)) => {
                drag.move_to(position);
                if pointer.phase == PointerPhase::Up || drag.progress >= 1.0 {
                    self.finish_drag(context);
                }
            }
            (PointerPhase::Cancel, Some(_)) => _ = self.cancel_drag(context),
            _ => {}
        }
    }

    /// Ends and returns any drag, and animates its tiles back to their squares.
    fn cancel_drag(&mut self, context: &Context) -> Option<DragState> {
        let drag = self.drag.take()?;
        for &tile in drag.tiles.iter().filter(|_| !context.viewport().reduced_motion) {
            self.animation.restart_tween(tile, drag.offset(), context.now());
        }
        Some(drag)
    }

    fn finish_drag(&mut self, context: &mut Context) {
        if let Some(drag) = self.cancel_drag(context).filter(DragState::should_slide) {
            self.submit_player_action(context, drag.action);
        }
    }

    /// Stops automatic play, and submits `action`. Returns whether it was accepted.
    fn submit_player_action(&mut self, context: &mut Context, action: Action) -> bool {
        self.peek_start_time = None;
        if self.is_autoplaying() {
            self.hints.mode = HintMode::Off;
        }
        context.submit_action(action)
    }

    fn is_autoplaying(&self) -> bool {
        self.hints.mode == HintMode::Autoplay
    }

    fn set_hint_mode(&mut self, context: &mut Context, mode: HintMode) {
        (self.peek_start_time, self.crop_editor) = (None, None);
        self.hints.set_mode(context, mode);
    }

    fn animate_to_board(&mut self, context: &Context) {
        if context.viewport().reduced_motion {
            self.animation = TileAnimation::new(context.rules().board());
        } else {
            self.animation.animate_to(context.rules().board(), context.now());
        }
    }

    fn draw_tiles(&self, context: &Context, scene: &mut Scene) {
        let DrawingCache { layout, tiles, hint_marker, .. } = &self.drawings;
        let get_position = |tile: u8| {
            let drag = self.drag.as_ref().filter(|drag| drag.tiles.contains(&tile));
            let offset = drag.map_or(Vec2::ZERO, DragState::offset);
            layout.to_pixels(self.animation.get_position(tile, context.now()) + offset)
        };
        for (drawing, tile) in tiles.iter().zip(1..) {
            scene.add_layer(drawing, get_position(tile));
        }
        if let Some((tile, direction)) = self.hints.get_hint() {
            let position = get_position(tile) - Vec2::splat(layout.side / 2.0);
            scene.add_layer(hint_marker, position).rotation = f32::from(direction as u8) / 4.0;
        }
    }
}

impl View<SlideGame> for SlideView {
    fn new(context: &mut Context) -> Self {
        let mut hints = HintController::default();
        hints.sync_with_board(context);
        Self {
            drawings: create_drawings(context),
            animation: TileAnimation::new(context.rules().board()),
            hints,
            drag: None,
            hovered_square: None,
            peek_start_time: None,
            crop_editor: None,
        }
    }

    fn handle_input(&mut self, context: &mut Context, input: Input) {
        match (input, &mut self.crop_editor) {
            (Input::Press(control), _) => self.handle_press(context, control),
            (Input::Release("peek"), _) => {
                self.peek_start_time.take_if(|start| context.now() >= *start + LONG_PRESS_DURATION);
            }
            (Input::Pointer(pointer), Some(editor)) => editor.handle_pointer(context, pointer),
            (Input::Pointer(pointer), None) => self.handle_pointer(context, pointer),
            (Input::Wheel { position, notches }, Some(editor)) => {
                editor.zoom_at(position, 1.0 + notches / 10.0);
                editor.save_crop(context);
            }
            (Input::Release(_) | Input::Wheel { .. }, _) => {}
        }
    }

    fn handle_event(&mut self, context: &mut Context, event: Event) {
        // Outside automatic play, any drag began after this move, and so is still valid.
        if self.is_autoplaying() {
            self.cancel_drag(context);
        } else {
            context.announce(describe_event(context.rules().board(), &event));
        }
        self.animate_to_board(context);
        context.play_sound(&[select_note(context.rules().board(), &event)]);
        self.hints.sync_with_board(context);
        self.hints.announce_status(context);
    }

    fn handle_search_result(&mut self, context: &mut Context, solution: Solution) {
        self.hints.handle_solution(context, solution);
    }

    fn resync_state(&mut self, context: &mut Context) {
        self.cancel_drag(context);
        self.animate_to_board(context);
        self.hints.resync_state(context);
    }

    fn invalidate_drawings(&mut self, context: &mut Context) {
        self.drawings = create_drawings(context);
        self.crop_editor = self.crop_editor.take().and_then(|previous| {
            let mut editor =
                CropEditor::new(context, get_visible_photo(context)?, self.drawings.layout);
            editor.gesture = previous.gesture;
            Some(editor)
        });
    }

    fn update_animations(&mut self, context: &mut Context) -> bool {
        self.hints.update_autoplay(context)
            | self.animation.is_running(context.rules().board().is_solved(), context.now())
    }

    fn draw(&mut self, context: &Context, scene: &mut Scene) {
        if let Some(editor) = &self.crop_editor {
            return editor.draw(scene);
        }
        let picture_opacity = match self.peek_start_time {
            Some(_) => 1.0,
            None if context.rules().board().is_solved() => {
                self.animation.get_fade_opacity(context.now())
            }
            None => 0.0,
        };
        let DrawingCache { layout, tray, picture, .. } = &self.drawings;
        draw_ghost(context, &self.drawings, scene);
        scene.add_layer(tray, layout.tray_bounds().origin());
        if picture_opacity < 1.0 {
            self.draw_tiles(context, scene);
        }
        if picture_opacity > 0.0 {
            scene.add_layer(picture, layout.board.origin()).opacity = picture_opacity;
        }
    }

    fn build_panel(&self, context: &Context) -> Panel {
        let is_cropping = self.crop_editor.is_some();
        let crop = ToolbarButton::new("crop", CROP_ICON).with_toggle_state(is_cropping);
        if is_cropping {
            let status = Some(Message::new("slide-cropping"));
            return Panel {
                buttons: vec![
                    ToolbarButton::new("rotate", Icon::CLOCKWISE).primary(),
                    crop.primary(),
                ],
                status,
                ..Panel::default()
            };
        }
        let (settings, board) = (context.settings(), context.rules().board());
        let is_numbered = is_always_numbered(settings.get_text("picture"), board.size());
        let is_peeking = self.peek_start_time.is_some();
        let mut buttons = vec![
            ToolbarButton::new("hint", Icon::HINT).with_enabled(!board.is_solved()).primary(),
            ToolbarButton::new("peek", Icon::EYE).with_toggle_state(is_peeking).primary(),
            ToolbarButton::new("numbers", NUMBERS_ICON)
                .with_toggle_state(is_numbered || settings.is_on("numbers"))
                .with_enabled(!is_numbered),
            ToolbarButton::new("solve", Icon::SOLVE)
                .with_toggle_state(self.is_autoplaying())
                .with_enabled(!board.is_solved()),
        ];
        let mut status = self.hints.get_status(context);
        if get_visible_photo(context).is_some() {
            buttons.push(crop);
        } else if settings.get_text("picture") == "photo" {
            status.get_or_insert(Message::new("slide-no-photo"));
        }
        let art_theme = quadrille_art::ArtTheme::from_name(settings.get_text("picture"));
        Panel { buttons, status, art_pack: art_theme.map(|it| it.name), ..Panel::default() }
    }

    fn describe_state(&self, context: &Context) -> Option<Message> {
        Some(describe_board(context))
    }
}
