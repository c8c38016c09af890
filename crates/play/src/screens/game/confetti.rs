//! The animation that celebrates a win.

use std::sync::Arc;

use quadrille_core::game::Viewport;
use quadrille_core::scene::{Drawing, Vec2, ease_out};
use quadrille_core::{Millis, Random, Scene};

const PARTICLE_COUNT: usize = 70;
const DURATION: Millis = 2400;

pub struct Confetti {
    start_time: Millis,
    sprites: [Arc<Drawing>; 7],
}

impl Confetti {
    pub fn new(now: Millis, viewport: &Viewport) -> Self {
        let sprites = viewport.theme.category_colors.map(|color| {
            let mut sprite = Drawing::new((Vec2::new(14.0, 8.0) * viewport.pixel_ratio).round());
            sprite.fill_rect(sprite.bounds(), 2.0 * viewport.pixel_ratio, color);
            Arc::new(sprite)
        });
        Self { start_time: now, sprites }
    }

    pub fn is_over(&self, now: Millis) -> bool {
        now >= self.start_time + DURATION
    }

    pub fn draw(&self, now: Millis, scene: &mut Scene) {
        let progress = (now - self.start_time) as f32 / DURATION as f32;
        // Reseeding in every frame gives each particle a fixed trajectory with no stored state.
        let mut random = Random::new(self.start_time);
        let mut sample = || random.next_below(2001) as f32 / 1000.0 - 1.0;
        for sprite in self.sprites.iter().cycle().take(PARTICLE_COUNT) {
            let launch = Vec2::new(sample() * 0.5, sample() * 0.4 - 0.3) * ease_out(progress * 2.0);
            let fall = progress * progress * (0.9 + 0.3 * sample());
            let (x, y) = ((0.5 + launch.x) * scene.size.x, (0.6 + launch.y + fall) * scene.size.y);
            let layer = scene.add_layer(sprite, Vec2::new(x, y));
            layer.rotation = sample() * (0.5 + 4.0 * progress);
            layer.opacity = ((1.0 - progress) * 5.0).min(1.0);
        }
    }
}
