//! The [`View`] implementation.

use quadrille_core::game::{Icon, Input, Panel, PointerPhase, ToolbarButton, View};
use quadrille_core::{Message, Scene};

use super::feedback::{compose_sound, describe_lock};
use super::hint_controller::{Assistance, HintController};
use super::input::{ButtonInput, Context, list_touch_buttons};
use super::renderer::{LockAnimation, Renderer};
use super::side_panels::SidePanels;
use super::sprites::Sprites;
use super::touch::TouchInput;
use crate::bot::BotMove;
use crate::{BlocksGame, Event, Mode};

/// Draws a [`Round`](crate::Round), and maps keys, gamepad buttons and gestures to its actions.
pub struct BlocksView {
    renderer: Renderer,
    panels: SidePanels,
    buttons: ButtonInput,
    touch: TouchInput,
    hints: HintController,
}

impl BlocksView {
    /// Discards the gesture and the bot's move, which must not apply to the next piece.
    fn reset_piece_state(&mut self) {
        self.touch = TouchInput::default();
        self.hints.discard_move();
    }
}

impl View<BlocksGame> for BlocksView {
    fn new(context: &mut Context) -> Self {
        let (panels, buttons, touch, hints) = Default::default();
        let renderer = Renderer { sprites: Sprites::new(context), lock: None, callout: None };
        Self { renderer, panels, buttons, touch, hints }
    }

    fn handle_input(&mut self, context: &mut Context, input: Input) {
        match input {
            Input::Press("hint") if context.rules().mode() == Mode::Relaxed => {
                self.hints.toggle_assistance(Assistance::Hint);
            }
            Input::Press("watch") => self.hints.toggle_assistance(Assistance::Autoplay),
            Input::Press(control) => {
                self.hints.stop_autoplay();
                self.buttons.press_control(context, control);
            }
            Input::Release(control) => self.buttons.release_control(context, control),
            Input::Pointer(pointer) => {
                if pointer.phase == PointerPhase::Down {
                    self.hints.stop_autoplay();
                }
                self.touch.handle_pointer(context, &self.renderer.sprites.layout, pointer);
            }
            Input::Wheel { .. } => {}
        }
    }

    fn handle_event(&mut self, context: &mut Context, event: Event) {
        context.play_sound(&compose_sound(&event));
        match event {
            Event::Held(piece) => {
                self.reset_piece_state();
                context.announce(Message::new("blocks-held").with("piece", piece.letter()));
            }
            Event::Locked { position, drop_distance, cleared_rows, result, new_level } => {
                self.reset_piece_state();
                let start_time = context.now();
                let animation = LockAnimation { start_time, position, drop_distance, cleared_rows };
                self.renderer.lock = (!context.viewport().reduced_motion).then_some(animation);

                let [shown, spoken] = ["blocks-clear-name", "blocks-cleared"].map(|clear_key| {
                    let messages = describe_lock(result, new_level, clear_key);
                    messages.iter().map(|message| context.translate(message)).collect::<Vec<_>>()
                });
                if !shown.is_empty() {
                    let callout = self.renderer.sprites.draw_callout(&shown, context.viewport());
                    self.renderer.callout = Some((start_time, callout));
                }
                if !spoken.is_empty() {
                    let message = Message::new("blocks-scored").with("bonuses", spoken.join(", "));
                    context.announce(message.with("score", context.rules().score()));
                }
            }
            Event::Rotated | Event::Ended(_) => {}
        }
    }

    fn handle_search_result(&mut self, _: &mut Context, bot_move: Option<BotMove>) {
        self.hints.receive_move(bot_move);
    }

    fn resync_state(&mut self, _: &mut Context) {
        (self.renderer.lock, self.renderer.callout) = (None, None);
        self.reset_piece_state();
    }

    fn invalidate_drawings(&mut self, context: &mut Context) {
        (self.renderer.sprites, self.renderer.callout) = (Sprites::new(context), None);
        self.panels = SidePanels::default();
    }

    fn update_animations(&mut self, context: &mut Context) -> bool {
        self.buttons.release_stale_keys(context);
        self.hints.update(context);
        self.renderer.update_animations(context.now())
    }

    fn draw(&mut self, context: &Context, scene: &mut Scene) {
        self.panels.draw_panels(context, &self.renderer.sprites.layout, scene);
        self.renderer.draw_frame(context, self.hints.hint_position(), scene);
    }

    fn build_panel(&self, context: &Context) -> Panel {
        let round = context.rules();
        let create_toggle = |control, icon, assistance| {
            let button = ToolbarButton::new(control, icon).with_enabled(round.ending().is_none());
            button.with_toggle_state(self.hints.assistance == Some(assistance))
        };
        let mut buttons = vec![create_toggle("watch", Icon::EYE, Assistance::Autoplay)];
        if round.mode() == Mode::Relaxed {
            buttons.insert(0, create_toggle("hint", Icon::HINT, Assistance::Hint).primary());
        }
        let touch_buttons = list_touch_buttons(round.mode());
        Panel { buttons, touch_buttons, are_stats_drawn: true, ..Panel::default() }
    }

    fn describe_state(&self, context: &Context) -> Option<Message> {
        let (round, piece) = (context.rules(), context.rules().active_piece()?.piece);
        let message = Message::new("blocks-state").with("piece", piece.letter());
        Some(message.with("height", round.rows().len()).with("lines", round.line_count()))
    }
}
