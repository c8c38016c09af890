//! The effects of the controls and of pointer gestures.

use quadrille_core::game::{Input, Note};
use quadrille_core::scene::Vec2;
use quadrille_core::{Message, Millis};

use super::animation::{AlgorithmAnimation, MAX_ANIMATED_CELLS};
use super::chunks::ChunkCache;
use super::context::Context;
use super::directions::{
    describe_direction, describe_goal, describe_position, describe_target, get_direction,
};
use super::pointer::PointerEffect;
use super::state::MazeView;
use crate::draw::GridTransform;
use crate::{Action, Item, Plan};

const ZOOM_STEP: f32 = 1.5;
const HINT_CELL_COUNT: usize = 8;
/// A drag can make many moves in one frame.
const MIN_STEP_SOUND_INTERVAL: Millis = 70;
const BLOCKED_SOUND: &[Note] = &[Note(45, 45)];
const HINT_SOUND: &[Note] = &[Note(79, 60), Note(84, 90)];
/// The pitch of a move through each side. The scale is pentatonic, so any sequence is consonant.
const MOVE_PITCHES: [u8; 6] = [74, 67, 69, 76, 79, 72];

impl MazeView {
    pub(super) fn dispatch_input(&mut self, context: &mut Context, input: Input) {
        let effect = match input {
            Input::Press(control) => return self.handle_control(context, control),
            Input::Release(_) => None,
            Input::Pointer(event) => self.pointers.handle_pointer(context, &mut self.camera, event),
            Input::Wheel { position, notches } => {
                let factor = 1.0 + 0.25 * notches.abs().min(4.0);
                self.camera.zoom_at(position, if notches > 0.0 { factor } else { factor.recip() });
                Some(PointerEffect::CameraMoved)
            }
        };
        match effect {
            Some(PointerEffect::Tap(_)) if self.animation.is_some() => self.animation = None,
            Some(PointerEffect::Tap(target)) if self.camera.is_too_far() => {
                self.camera.focus_on(target)
            }
            Some(PointerEffect::Tap(target)) => {
                let cell = context.rules().cell();
                self.pointers.move_player(context, target);
                if context.rules().cell() == cell
                    && let Some(direction) = self.pointers.detect_block(context, target)
                {
                    self.bump(context, direction);
                }
            }
            Some(PointerEffect::Blocked(direction)) => self.bump(context, direction),
            Some(PointerEffect::CameraMoved) => {
                (self.is_following, self.last_camera_input) = (false, Some(context.now()));
            }
            None => {}
        }
    }

    fn handle_control(&mut self, context: &mut Context, control: &str) {
        match (control, get_direction(control)) {
            (_, Some(direction)) if context.is_live() => self.move_player(context, direction),
            ("hint", _) if context.is_live() => self.show_hint(context),
            ("solution", _) => self.show_solution(context, self.solution.is_empty()),
            ("watch-making", _) => self.toggle_animation(context, true),
            ("watch-solving", _) => self.toggle_animation(context, false),
            ("zoom-in", _) => self.zoom_at_player(context, ZOOM_STEP),
            ("zoom-out", _) => self.zoom_at_player(context, ZOOM_STEP.recip()),
            ("where", _) => context.announce(describe_goal(context.rules())),
            _ => {}
        }
    }

    fn move_player(&mut self, context: &mut Context, direction: Vec2) {
        self.follow_player(context);
        let side = self.directions.choose_side(context.rules(), direction);
        let door = side.and_then(|side| context.rules().find_locked_door(side));
        let Some(side) = side.filter(|_| door.is_none()) else {
            let message = match door {
                Some(number) => Message::new("maze-locked")
                    .with("door", describe_target(Some(Item::Door(number)))),
                None => Message::new("maze-blocked"),
            };
            self.bump(context, direction);
            return context.announce(message.with("here", describe_position(context.rules())));
        };
        if self.theme.is_none() {
            context.play_sound(&[Note(MOVE_PITCHES[side as usize % 6], 22)]);
        }
        context.submit_action(Action { side, continues: false });
        if !context.rules().is_won() {
            context.announce(describe_position(context.rules()));
        }
    }

    fn bump(&mut self, context: &mut Context, direction: Vec2) {
        self.effects.start_bump(context.now(), direction);
        context.play_sound(self.theme.map_or(BLOCKED_SOUND, |theme| theme.sounds.bump));
    }

    /// Reacts to a move, which took or opened `item`.
    pub(super) fn handle_move(&mut self, context: &mut Context, item: Option<Item>) {
        let (cell, now) = (context.rules().cell(), context.now());
        (self.animation, self.is_following) = (None, true);
        self.effects.cancel_bump();
        // Drop the hinted cells that the player has passed, or all if the player left them.
        self.hint =
            (self.hint.0.iter().copied().skip_while(|&hinted| hinted != cell).collect(), None);
        if let Some(item) = item {
            let key = if matches!(item, Item::Door(_)) { "maze-opened" } else { "maze-taken" };
            self.effects.start_pickup(now, cell, item);
            context.play_sound(self.theme.map_or(HINT_SOUND, |theme| theme.sounds.collect));
            context.announce(Message::new(key).with("item", describe_target(Some(item))));
        } else if let Some(theme) = self.theme {
            if context.rules().is_won() {
                self.effects.start_celebration(now);
                context.play_sound(theme.sounds.goal);
            } else if now - self.last_step_sound >= MIN_STEP_SOUND_INTERVAL {
                self.last_step_sound = now;
                context.play_sound(theme.sounds.step);
            }
        }
    }

    fn follow_player(&mut self, context: &Context) {
        (self.animation, self.is_following) = (None, true);
        if self.camera.is_too_far() {
            let state = context.rules();
            self.camera.focus_on(GridTransform::unit(*state.maze().grid).cell_centre(state.cell()));
        }
    }

    fn zoom_at_player(&mut self, context: &Context, factor: f32) {
        self.camera.zoom_at(self.camera.transform().cell_centre(context.rules().cell()), factor);
        self.is_following = true;
    }

    fn show_hint(&mut self, context: &mut Context) {
        let state = context.rules();
        let (target, item) = state.find_target();
        let route = state.maze().find_route(state.cell(), target).unwrap_or_default();
        let Some(rest @ &[next, ..]) = route.get(1..) else { return };
        let message = Message::new("maze-hint").with("way", describe_direction(state, next));
        let cells = rest[..rest.len().min(HINT_CELL_COUNT)].into();
        let mut message = message.with("steps", rest.len());
        if item.is_some() {
            message = Message::new("maze-hint-item")
                .with("hint", message)
                .with("item", describe_target(item));
        }
        self.hint = (cells, Some(message));
        self.follow_player(context);
        context.mark_assisted();
        context.play_sound(HINT_SOUND);
    }

    pub(super) fn show_solution(&mut self, context: &mut Context, is_visible: bool) {
        (self.solution, self.drawings.solution) = (Vec::new(), ChunkCache::default());
        if is_visible {
            self.solution = context.rules().maze().find_solution_route().unwrap_or_default();
            context.mark_assisted();
        }
    }

    /// Starts the animation of generation or of the search, or stops it if it is running.
    fn toggle_animation(&mut self, context: &mut Context, is_generation: bool) {
        let (maze, now) = (context.rules().maze(), context.now());
        let previous = self.animation.take().map(|animation| animation.is_generation());
        if previous == Some(is_generation) || maze.cell_count() > MAX_ANIMATED_CELLS {
            return;
        }
        self.camera.show_all();
        if is_generation {
            let plan = Plan::from_settings(context.settings()).ok();
            self.animation =
                plan.and_then(|plan| AlgorithmAnimation::for_generation(&plan, maze, now));
        } else {
            self.animation = AlgorithmAnimation::for_search(maze, now);
            context.mark_assisted();
        }
    }
}
