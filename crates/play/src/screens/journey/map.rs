//! The map screen: one world at a time, with the hero on the selected stage.

use quadrille_art::{ArtTheme, is_pack_loaded};
use quadrille_core::game::{Icon, Pointer, PointerPhase};
use quadrille_core::scene::{Cached, Drawing, Vec2, ease_out};
use quadrille_core::{Message, Millis, Scene};

use super::common::{ALBUM_ICON, format_world_name, load_progress};
use super::map_drawing::{MapLayout, draw_hero, draw_map, draw_play_button};
use crate::command::JourneyCommand::{Album, NextWorld, PreviousWorld};
use crate::host::{Effect, Redraw};
use crate::journey::{Journey, STAGES_PER_WORLD, get_world_theme};
use crate::screen::{Screen, ScreenKind, Widget};
use crate::screens::common::create_screen;
use crate::services::Services;
use crate::services::progress::{Progress, Star};

const HOP_DURATION: Millis = 350;

/// What a key or gamepad button does on the map.
#[derive(Clone, Copy)]
pub enum MapAction {
    /// Selects the stage that is this many columns and rows away.
    Move([f32; 2]),
    ChangeWorld(i32),
    Play,
    OpenAlbum,
    Leave,
}

/// Returns the action of the key or button `source`. The map's bindings cannot be changed.
pub fn find_map_action(source: &str) -> Option<MapAction> {
    Some(match source {
        "ArrowLeft" | "KeyA" | "Pad left" => MapAction::Move([-1.0, 0.0]),
        "ArrowRight" | "KeyD" | "Pad right" => MapAction::Move([1.0, 0.0]),
        "ArrowUp" | "KeyW" | "Pad up" => MapAction::Move([0.0, -1.0]),
        "ArrowDown" | "KeyS" | "Pad down" => MapAction::Move([0.0, 1.0]),
        "PageUp" | "Pad l" => MapAction::ChangeWorld(-1),
        "PageDown" | "Pad r" => MapAction::ChangeWorld(1),
        "Enter" | "NumpadEnter" | "Space" | "Pad a" | "Pad start" => MapAction::Play,
        "Pad y" => MapAction::OpenAlbum,
        "Pad b" => MapAction::Leave,
        _ => return None,
    })
}

pub struct MapScreen {
    journey: Journey,
    progress: Progress,
    /// The selected stage. It is locked only while a world that is not reached yet is shown.
    stage: u32,
    /// The stage that the hero hops from, and when it started.
    hop: (u32, Millis),
    /// The stage on which a pointer is down.
    pressed_stage: Option<u32>,
    map: Cached<(MapLayout, u32, Progress, bool)>,
    play_button: Cached<f32>,
    hero: Cached<(u32, f32, bool)>,
}

impl MapScreen {
    /// Selects the next stage. The hero hops there from the one before.
    pub fn new(journey: Journey, services: &Services) -> Self {
        let progress = load_progress(services);
        let stage = progress.next_stage;
        let hop = (stage - u32::from(!stage.is_multiple_of(STAGES_PER_WORLD)), services.now);
        let (pressed_stage, map, play_button, hero) = Default::default();
        Self { journey, progress, stage, hop, pressed_stage, map, play_button, hero }
    }

    pub fn get_world(&self) -> u32 {
        self.stage / STAGES_PER_WORLD
    }

    /// Every theme can be viewed, and beyond them the worlds that the player has reached.
    fn get_last_world(&self) -> u32 {
        self.progress.get_current_world().max(ArtTheme::ALL.len() as u32 - 1)
    }

    /// Returns the selected stage, unless it is locked.
    pub fn find_playable_stage(&self) -> Option<u32> {
        Some(self.stage).filter(|&stage| stage <= self.progress.next_stage)
    }

    pub fn change_world(&mut self, offset: i32, services: &mut Services) {
        let world = self.get_world().saturating_add_signed(offset).min(self.get_last_world());
        let is_current = world == self.progress.get_current_world();
        self.select_stage(
            if is_current { self.progress.next_stage } else { world * STAGES_PER_WORLD },
            services,
        );
    }

    /// Selects the neighbouring stage. Moving off either end of the road changes the world.
    pub fn move_selection(&mut self, offset: [f32; 2], services: &mut Services) {
        let index = self.stage % STAGES_PER_WORLD;
        let stage = match MapLayout::new(services.board_size).find_neighbour(index, offset) {
            Some(neighbour) => self.stage - index + neighbour,
            None if index == 0 => self.stage.saturating_sub(1),
            None if index == STAGES_PER_WORLD - 1 => self.stage + 1,
            None => self.stage,
        };
        self.select_stage(stage.min(self.progress.next_stage), services);
    }

    /// Returns the stage to play, if `pointer` completes a click on one that is not locked.
    pub fn handle_pointer(&mut self, pointer: Pointer, services: &mut Services) -> Option<u32> {
        let index = MapLayout::new(services.board_size).find_stage_at(pointer.position);
        let stage = index.map(|index| self.get_world() * STAGES_PER_WORLD + index);
        match pointer.phase {
            PointerPhase::Down => self.pressed_stage = stage,
            PointerPhase::Up if stage.is_some() && self.pressed_stage.take() == stage => {
                if stage <= Some(self.progress.next_stage) {
                    return stage;
                }
                // A click on a locked stage shows the player where to continue.
                self.select_stage(self.progress.next_stage, services);
                self.hop = (self.stage, services.now);
                services.play_sound(get_world_theme(self.get_world()).sounds.bump);
            }
            _ => {}
        }
        None
    }

    fn select_stage(&mut self, stage: u32, services: &mut Services) {
        if stage != self.stage {
            let is_same_world = stage / STAGES_PER_WORLD == self.get_world();
            (self.hop, self.stage) =
                ((if is_same_world { self.stage } else { stage }, services.now), stage);
            services.is_screen_stale = true;
            services.play_sound(get_world_theme(self.get_world()).sounds.step);
            services.effects.push(Effect::Announce(self.describe_selection(services)));
        }
    }

    fn describe_selection(&self, Services { words, .. }: &Services) -> String {
        let stars = Star::ALL.into_iter().filter(|&star| self.progress.has_star(self.stage, star));
        let key =
            if self.find_playable_stage().is_some() { "journey-stage" } else { "journey-locked" };
        let message = Message::new(key).with("world", format_world_name(self.get_world(), words));
        words.say(
            &message.with("number", self.stage % STAGES_PER_WORLD + 1).with("stars", stars.count()),
        )
    }

    /// Adds the map to `scene`, and returns when the next frame is needed.
    pub fn draw(&mut self, scene: &mut Scene, services: &mut Services) -> Redraw {
        if services.is_screen_stale {
            self.progress = load_progress(services);
        }
        let (layout, world) = (MapLayout::new(scene.size), self.get_world());
        let pack = get_world_theme(world).name;
        services.images.request_art_pack(pack);
        let key = (layout, world, self.progress.clone(), is_pack_loaded(pack));
        let map = self.map.get_or_draw(key, || {
            let (map, mut rounded) =
                (draw_map(&layout, world, &self.journey, &self.progress), Drawing::new(scene.size));
            let (source, radius) = (map.bounds(), 18.0 * services.pixel_ratio);
            rounded.shapes.push(quadrille_core::scene::Shape::Inset {
                drawing: map.into(),
                source,
                rect: source,
                radius,
            });
            rounded
        });
        scene.add_layer(map, Vec2::ZERO);
        let Some(stage) = self.find_playable_stage() else { return Redraw::OnEvent };

        let elapsed = if services.preferences.is_motion_reduced() {
            HOP_DURATION
        } else {
            services.now - self.hop.1
        };
        let fraction = (elapsed as f32 / HOP_DURATION as f32).min(1.0);
        let [from, to] =
            [self.hop.0, stage].map(|stage| layout.locate_slot(stage % STAGES_PER_WORLD));
        let unit = layout.unit().round();
        let button = self.play_button.get_or_draw(unit, || draw_play_button(unit));
        scene
            .add_layer(button, to - Vec2::splat(unit / 2.0))
            .scale_about_centre(ease_out(fraction));

        let next = layout.locate_slot(stage % STAGES_PER_WORLD + 1);
        let (side, faces_right) =
            ((0.8 * unit).round(), next.x > to.x || next.x == to.x && to.x < scene.size.x / 2.0);
        let hero = self
            .hero
            .get_or_draw((world, side, faces_right), || draw_hero(world, side, faces_right));
        let height = unit * (0.46 + 1.2 * fraction * (1.0 - fraction));
        scene.add_layer(
            hero,
            from.lerp(to, ease_out(fraction)) - Vec2::new(side / 2.0, side / 2.0 + height),
        );
        if fraction < 1.0 { Redraw::NextFrame } else { Redraw::OnEvent }
    }

    pub fn build_screen(&self, services: &Services) -> Screen {
        let (words, world) = (&services.words, self.get_world());
        let mut screen = create_screen(ScreenKind::Journey, Some("journey"), services);
        screen.header.truncate(1);
        screen.header.extend([
            Widget::new_heading(format_world_name(world, words)),
            Widget::new_icon_button(words, PreviousWorld, Icon("M15 5l-7 7 7 7"))
                .with_enabled(world > 0),
            Widget::new_icon_button(words, NextWorld, Icon("M9 5l7 7-7 7"))
                .with_enabled(world < self.get_last_world()),
            Widget::new_icon_button(words, Album, ALBUM_ICON),
        ]);
        (screen.board_label, screen.is_playing) = (Some(self.describe_selection(services)), true);
        screen
    }
}
