//! The implementations of [`GameUi`] and [`View`].

use quadrille_core::game::{Control, GameUi, Gesture, Icon, Input, Panel, ToolbarButton};
use quadrille_core::game::{TutorialStep, View};
use quadrille_core::scene::{Color, Drawing, Theme};
use quadrille_core::{Message, Millis, Scene, Settings};

use super::animation::{AlgorithmAnimation, MAX_ANIMATED_CELLS};
use super::camera::Camera;
use super::context::Context;
use super::directions::{describe_goal, describe_position};
use super::figures::FigureCache;
use super::marker::PlayerMarker;
use super::scenery::Lantern;
use super::state::{Drawings, MazeView};
use crate::draw::GridTransform;
use crate::{Item, MazeGame, RenderOptions, choose_theme};

/// The approximate duration of the marker's animation for one move, in milliseconds.
const STEP_DURATION: f32 = 90.0;
/// The time without camera input after which stretched chunks are redrawn.
const REDRAW_DELAY: Millis = 120;

/// In pitches: enough for a theme's walls.
const THEMED_MARGIN: f32 = 0.45;

const GENERATE: Icon = Icon("M4 20l1-4L16 5l3 3L8 19zM14 7l3 3");
const ZOOM_IN: Icon = Icon("M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12M15 15l5 5M8 10h4M10 8v4");
const ZOOM_OUT: Icon = Icon("M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12M15 15l5 5M8 10h4");
const ARROW_BUTTONS: [ToolbarButton; 4] = [
    ToolbarButton::new("left", Icon::LEFT),
    ToolbarButton::new("up", Icon::UP),
    ToolbarButton::new("down", Icon::DOWN),
    ToolbarButton::new("right", Icon::RIGHT),
];

impl GameUi for MazeGame {
    const ACCENT: Color = crate::ACCENT;
    const CONTROLS: &'static [Control] = &[
        Control::new("up", &["ArrowUp", "KeyW", "Numpad8"], &["up"]).repeating(),
        Control::new("right", &["ArrowRight", "KeyD", "Numpad6"], &["right"]).repeating(),
        Control::new("down", &["ArrowDown", "KeyS", "Numpad2"], &["down"]).repeating(),
        Control::new("left", &["ArrowLeft", "KeyA", "Numpad4"], &["left"]).repeating(),
        Control::new("up-left", &["KeyQ", "Numpad7"], &[]).repeating(),
        Control::new("up-right", &["KeyE", "Numpad9"], &[]).repeating(),
        Control::new("down-left", &["KeyZ", "Numpad1"], &[]).repeating(),
        Control::new("down-right", &["KeyC", "Numpad3"], &[]).repeating(),
        Control::new("hint", &["KeyH"], &["y"]),
        Control::new("solution", &["KeyL"], &["x"]),
        Control::new("watch-making", &["KeyM"], &[]),
        Control::new("watch-solving", &["KeyV"], &[]),
        Control::new("zoom-in", &["Equal", "NumpadAdd"], &["r"]).repeating(),
        Control::new("zoom-out", &["Minus", "NumpadSubtract"], &["l"]).repeating(),
        Control::new("where", &["KeyI"], &[]),
    ];
    const TUTORIAL_STEPS: &'static [TutorialStep] = &[
        TutorialStep::new("maze-lesson-move", &["up", "left", "down", "right"], Gesture::Drag),
        TutorialStep::new("maze-lesson-zoom", &["zoom-out", "zoom-in"], Gesture::Pinch)
            .applicable_when(|settings| {
                // A smaller maze can be at the maximum zoom already.
                let size = settings.get_size("size");
                size.height >= 20 || size.width >= 40
            }),
    ];
    const EXPORT_FORMATS: &'static [&'static str] =
        &["png", "svg", "pdf", "txt", "json", "csv", "tmx"];

    type View = MazeView;

    fn draw_illustration(name: &str, theme: &Theme) -> Drawing {
        super::illustrations::draw_illustration(name, theme)
    }

    fn allows_race(_: &Settings) -> bool {
        true
    }

    fn describe_outcome(_: &Self::Rules) -> Message {
        Message::new("maze-won")
    }
}

impl View<MazeGame> for MazeView {
    fn new(context: &mut Context) -> Self {
        let (settings, viewport, maze) =
            (context.settings(), context.viewport(), context.rules().maze());
        let theme = choose_theme(settings, viewport.theme.palette);
        let options = RenderOptions::from_settings(settings, &viewport.theme);
        let (options, margin) = theme.map_or((options, options.margin(maze)), |theme| {
            (options.with_theme(theme), THEMED_MARGIN)
        });
        Self {
            options,
            theme,

            lantern: settings.is_on("lantern").then(Lantern::new),
            figures: FigureCache::new(theme, options),
            particles: FigureCache::new(theme, options),
            effects: Default::default(),
            last_step_sound: 0,
            camera: Camera::new(*maze.grid, margin, viewport),
            is_following: false,
            last_camera_input: None,
            last_tick: None,
            drawings: Default::default(),
            marker: PlayerMarker::new(&context.rules().trail),
            ghost: context.ghost().map(|ghost| PlayerMarker::new(&ghost.trail)),
            pointers: Default::default(),
            directions: Default::default(),
            hint: Default::default(),
            solution: Vec::new(),
            animation: None,
        }
    }

    fn handle_input(&mut self, context: &mut Context, input: Input) {
        self.dispatch_input(context, input);
    }

    fn handle_event(&mut self, context: &mut Context, item: Option<Item>) {
        self.handle_move(context, item);
    }

    fn resync_state(&mut self, context: &mut Context) {
        (self.animation, self.hint, self.is_following) = (None, Default::default(), true);
        context.announce(describe_position(context.rules()));
    }

    fn invalidate_drawings(&mut self, context: &mut Context) {
        let old = std::mem::replace(self, Self::new(context));
        self.camera.copy_view(&old.camera);
        (self.pointers, self.hint, self.solution) = (old.pointers, old.hint, old.solution);
        self.effects = old.effects;
        if (self.options, self.camera) == (old.options, old.camera) {
            // The backdrop also depends on the pack and on dark mode.
            self.drawings = Drawings { backdrop: Default::default(), ..old.drawings };
            self.marker = old.marker;
        }
    }

    fn update_animations(&mut self, context: &mut Context) -> bool {
        let (maze, now) = (context.rules().maze().clone(), context.now());
        let elapsed = self.last_tick.map_or(16, |previous| now - previous).clamp(1, 50) as f32;
        let steps = if context.viewport().reduced_motion { 1.0 } else { elapsed / STEP_DURATION };
        let unit = GridTransform::unit(*maze.grid);
        let previous = self.marker.position(&unit);
        let mut is_moving = self.marker.advance(&context.rules().trail, steps);
        let position = self.marker.position(&unit);
        if position != previous {
            self.effects.face(position - previous);
        }
        is_moving |= self.effects.advance(now, steps, context.viewport().reduced_motion);
        if let (Some(marker), Some(ghost)) = (&mut self.ghost, context.ghost()) {
            is_moving |= marker.advance(&ghost.trail, steps);
        }
        if self.is_following && !self.pointers.is_down() {
            is_moving |= self.camera.follow(position, steps);
        }
        let transform = self.camera.transform();
        let finished =
            self.animation.take_if(|animation| animation.advance(&maze, &transform, now));
        if finished.is_some_and(|animation| !animation.is_generation()) {
            self.show_solution(context, true);
        }
        self.last_camera_input.take_if(|time| now - *time > REDRAW_DELAY);
        is_moving |= self.update_drawings(&maze);
        is_moving |= self.animation.is_some() || self.last_camera_input.is_some();
        self.last_tick = is_moving.then_some(now);
        is_moving
    }

    fn draw(&mut self, context: &Context, scene: &mut Scene) {
        self.draw_layers(context, scene);
    }

    fn build_panel(&self, context: &Context) -> Panel {
        let (state, button) = (context.rules(), ToolbarButton::new);
        let is_generation = self.animation.as_ref().map(AlgorithmAnimation::is_generation);
        let mut buttons = vec![
            button("hint", Icon::HINT).primary().with_enabled(!state.is_won()),
            button("solution", Icon::SOLVE).with_toggle_state(!self.solution.is_empty()),
        ];
        if state.maze().cell_count() <= MAX_ANIMATED_CELLS {
            buttons.extend([
                button("watch-making", GENERATE).with_toggle_state(is_generation == Some(true)),
                button("watch-solving", Icon::EYE).with_toggle_state(is_generation == Some(false)),
            ]);
        }
        if self.camera.needs_zoom() {
            buttons.push(button("zoom-in", ZOOM_IN));
            buttons.push(button("zoom-out", ZOOM_OUT).with_enabled(self.camera.is_zoomed()));
        }
        let arrows = if context.settings().is_on("arrows") { &ARROW_BUTTONS[..] } else { &[] };
        let status = self.hint.1.clone();
        let art_pack = self.theme.map(|theme| theme.name);
        Panel { buttons, touch_buttons: arrows.into(), status, art_pack, ..Panel::default() }
    }

    fn describe_state(&self, context: &Context) -> Option<Message> {
        Some(describe_goal(context.rules()))
    }
}
