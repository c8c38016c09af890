//! Short animations: the hero's turns and bumps, pickups, and the celebration.

use quadrille_art::ArtTheme;
use quadrille_core::scene::{Scene, Vec2, ease_out};
use quadrille_core::{Millis, Random};

use super::figures::{Figure, FigureCache};
use crate::Item;
use crate::draw::{GridTransform, to_turns};
use crate::grid::Cell;

const BUMP_DURATION: Millis = 200;
const PICKUP_DURATION: Millis = 450;
const CELEBRATION_DURATION: Millis = 1900;
const PARTICLE_COUNT: u8 = 44;

#[derive(Default)]
pub(super) struct Effects {
    /// The hero's direction, and the one that it is turning to, in clockwise turns from the right.
    heading: f32,
    target_heading: f32,
    /// Whether the hero last moved to the left.
    is_facing_left: bool,
    /// The start time and direction of a bump.
    bump: Option<(Millis, Vec2)>,
    pickups: Vec<(Millis, Cell, Item)>,
    celebration: Option<Millis>,
    now: Millis,
}

impl Effects {
    pub fn face(&mut self, direction: Vec2) {
        self.target_heading = to_turns(direction);
        if direction.x.abs() > 0.3 * direction.y.abs() {
            self.is_facing_left = direction.x < 0.0;
        }
    }

    pub fn start_bump(&mut self, now: Millis, direction: Vec2) {
        self.face(direction);
        self.bump = Some((now, direction));
    }

    pub fn cancel_bump(&mut self) {
        self.bump = None;
    }

    pub fn start_pickup(&mut self, now: Millis, cell: Cell, item: Item) {
        self.pickups.push((now, cell, item));
    }

    pub fn start_celebration(&mut self, now: Millis) {
        self.celebration = Some(now);
    }

    /// Ends the animations that are over, or all if `is_instant`. Returns whether any remain.
    pub fn advance(&mut self, now: Millis, steps: f32, is_instant: bool) -> bool {
        let is_over = |start: Millis, duration| is_instant || now - start >= duration;
        self.bump.take_if(|bump| is_over(bump.0, BUMP_DURATION));
        self.pickups.retain(|pickup| !is_over(pickup.0, PICKUP_DURATION));
        self.celebration.take_if(|&mut start| is_over(start, CELEBRATION_DURATION));
        let turn = self.target_heading - self.heading;
        let turn = turn - turn.round();
        let is_turning = turn.abs() > 0.01 && !is_instant;
        self.heading = if is_turning {
            self.heading + turn * (1.6 * steps).min(1.0)
        } else {
            self.target_heading
        };
        self.now = now;
        is_turning || self.bump.is_some() || !self.pickups.is_empty() || self.celebration.is_some()
    }

    fn compute_progress(&self, start: Millis, duration: Millis) -> f32 {
        self.now.saturating_sub(start) as f32 / duration as f32
    }

    /// Draws the hero at `position`. `stride` is its fraction of the way between two cells.
    pub fn draw_hero(
        &self,
        scene: &mut Scene,
        figures: &mut FigureCache,
        theme: Option<&ArtTheme>,
        position: Vec2,
        pitch: f32,
        stride: f32,
    ) {
        let arch = |fraction: f32| Vec2::from_turns(fraction / 2.0).y.abs();
        let rotates = theme.is_some_and(|theme| theme.hero_rotates);
        let (mut offset, mut scale) = (Vec2::ZERO, 1.0);
        if let Some((start, direction)) = self.bump {
            let extent = arch(self.compute_progress(start, BUMP_DURATION));
            (offset, scale) = (direction * (0.2 * extent), 1.0 - 0.12 * extent);
        }
        if let Some(start) = self.celebration {
            let progress = self.compute_progress(start, CELEBRATION_DURATION);
            offset.y -= 0.3 * arch(4.0 * progress);
            scale += 0.35 * arch(progress);
        } else if theme.is_some() && !rotates {
            offset.y -= 0.1 * arch(stride);
        }
        let figure = Figure::Hero(self.is_facing_left && !rotates);
        let layer = figures.add_layer(scene, figure, position + offset * pitch);
        layer.scale_about_centre(scale).rotation = if rotates { self.heading } else { 0.0 };
    }

    /// Draws each item that was just taken, rising and fading.
    pub fn draw_pickups(
        &self,
        scene: &mut Scene,
        figures: &mut FigureCache,
        transform: &GridTransform,
    ) {
        for &(start, cell, item) in &self.pickups {
            let progress = self.compute_progress(start, PICKUP_DURATION);
            let rise = Vec2::new(0.0, -0.8 * transform.pitch * ease_out(progress));
            let layer = figures.add_layer(
                scene,
                Figure::Item(cell, item),
                transform.cell_centre(cell) + rise,
            );
            layer.scale_about_centre(1.0 + 0.5 * ease_out(progress)).opacity =
                1.0 - progress * progress;
        }
    }

    /// Draws a fountain of goals and collectables that spreads from `origin` over the whole scene.
    pub fn draw_celebration(&self, scene: &mut Scene, particles: &mut FigureCache, origin: Vec2) {
        let Some(start) = self.celebration else { return };
        let (size, mut random) = (scene.size, Random::new(1));
        particles.set_radius(size.x.min(size.y) / 16.0);
        for index in 0..PARTICLE_COUNT {
            let [x, y, delay, spin] = [(); 4].map(|()| random.next_below(1000) as f32 / 1000.0);
            let time = (self.compute_progress(start, CELEBRATION_DURATION) - 0.2 * delay) / 0.8;
            if (0.0..1.0).contains(&time) {
                let apex = Vec2::new(x * size.x, (0.85 * y - 0.1) * size.y);
                let fall = Vec2::new(0.0, 0.6 * size.y * time * time * time);
                let position = origin.lerp(apex, ease_out((2.2 * time).min(1.0))) + fall;
                let figure = match index % 4 {
                    3 => Figure::Goal,
                    variant => Figure::Item(variant.into(), Item::Collectable),
                };
                let layer = particles.add_layer(scene, figure, position);
                layer.scale_about_centre((6.0 * time).min(0.7 + 0.3 * delay));
                (layer.rotation, layer.opacity) =
                    ((spin - 0.5) * 1.5 * time, (5.0 * (1.0 - time)).min(1.0));
            }
        }
    }
}
