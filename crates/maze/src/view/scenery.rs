//! What surrounds or covers the board: a theme's backdrop, and the lantern's darkness.

use std::sync::Arc;

use quadrille_art::ArtTheme;
use quadrille_core::game::Viewport;
use quadrille_core::scene::{Color, Drawing, Path, Rect, Scene, Segment, Vec2};

use crate::draw::to_square;

const DARKNESS: Color = Color::from_hex(0x0d0b1e);
const NIGHT_SKY: Color = Color::from_hex(0x101a45);
/// The radius of the lantern's light, in pitches.
const LIGHT_RADIUS: f32 = 2.9;

/// Draws sky and hills, with the theme's scenery wherever there is room beside `board`.
pub(super) fn draw_backdrop(theme: &ArtTheme, viewport: &Viewport, board: Rect) -> Drawing {
    const BAND_COUNT: u8 = 24;
    let (mut drawing, size) = (Drawing::new(viewport.size), viewport.size);
    let sky = theme.backdrop_color.mix(NIGHT_SKY, if viewport.theme.dark { 0.85 } else { 0.0 });
    for band in 0..BAND_COUNT {
        let fraction = f32::from(band) / f32::from(BAND_COUNT);
        let bounds = Rect::new(
            0.0,
            (fraction * size.y).floor(),
            size.x,
            (size.y / f32::from(BAND_COUNT)).ceil() + 1.0,
        );
        drawing.fill_rect(
            bounds,
            0.0,
            sky.mix(Color::WHITE, if viewport.theme.dark { 0.07 } else { 0.2 } * fraction),
        );
    }
    for (height, phase, shade) in [(0.62, 0.1, 0.16), (0.8, 0.55, 0.3)] {
        let ridge = (0..=48u8).map(|index| f32::from(index) / 48.0).map(|x| {
            Vec2::new(x * size.x, (height + 0.035 * Vec2::from_turns(1.4 * x + phase).y) * size.y)
        });
        let outline = ridge.chain([size, Vec2::new(0.0, size.y)]);
        drawing.fill_path(Path::polygon(outline), sky.mix(theme.wall_color, shade));
    }
    // The scenery's order is large figures that stand, then small ones that can fly.
    let is_beside = board.x >= board.y;
    let (gap, length) = if is_beside { (board.x, size.y) } else { (board.y, size.x) };
    let radius = (0.4 * gap).min(0.13 * length);
    let layout = if is_beside {
        [
            [0.5, 0.78, 1.0],
            [-0.5, 0.8, 1.0],
            [0.4, 0.16, 0.6],
            [-0.55, 0.52, 0.65],
            [-0.45, 0.17, 0.75],
            [0.6, 0.43, 0.55],
        ]
    } else {
        [
            [-0.5, 0.18, 1.0],
            [-0.5, 0.82, 1.0],
            [0.5, 0.5, 0.6],
            [-0.45, 0.5, 0.65],
            [0.5, 0.83, 0.75],
            [0.55, 0.17, 0.55],
        ]
    };
    for (sprite, [across, along, scale]) in theme.scenery.into_iter().zip(layout) {
        // A negative fraction of the gap is measured from the far edge.
        let offset = across * gap + if across < 0.0 { size.x + size.y - length } else { 0.0 };
        let centre = if is_beside {
            Vec2::new(offset, along * length)
        } else {
            Vec2::new(along * length, offset)
        };
        if radius >= 16.0 * viewport.pixel_ratio {
            sprite.draw(&mut drawing, to_square(centre, scale * radius));
        }
    }
    drawing
}

/// Covers a scene except for a circle of light.
pub(super) struct Lantern {
    /// Transparent at its centre and opaque at its edges.
    light: Arc<Drawing>,
    darkness: Arc<Drawing>,
}

impl Lantern {
    pub fn new() -> Self {
        const RING_COUNT: u8 = 24;
        let (mut light, mut darkness) =
            (Drawing::new(Vec2::splat(256.0)), Drawing::new(Vec2::splat(16.0)));
        let (bounds, centre) = (light.bounds(), light.bounds().centre());
        for ring in 1..=RING_COUNT {
            let radius = centre.x * (0.56 + 0.42 * f32::from(ring) / f32::from(RING_COUNT));
            // The anticlockwise circle is a hole.
            let mut path = Path::rounded_rect(bounds, 0.0);
            path.0.push(Segment::Move(centre + Vec2::new(radius, 0.0)));
            path.add_arc(centre, radius, 0.0, -1.0);
            light.fill_path(path, DARKNESS.with_opacity(f32::from(RING_COUNT + 1 - ring).recip()));
        }
        darkness.fill_rect(darkness.bounds(), 0.0, DARKNESS);
        Self { light: Arc::new(light), darkness: Arc::new(darkness) }
    }

    pub fn draw(&self, scene: &mut Scene, centre: Vec2, pitch: f32) {
        let (light, size) = (to_square(centre.round(), (LIGHT_RADIUS * pitch).round()), scene.size);
        let Rect { x: left, y: top, width, height } = light.shrink(1.0);
        let (right, bottom) = (left + width, top + height);
        for (drawing, bounds) in [
            (&self.light, light),
            (&self.darkness, Rect::new(0.0, 0.0, size.x, top)),
            (&self.darkness, Rect::new(0.0, bottom, size.x, size.y - bottom)),
            (&self.darkness, Rect::new(0.0, 0.0, left, size.y)),
            (&self.darkness, Rect::new(right, 0.0, size.x - right, size.y)),
        ] {
            if bounds.width > 0.0 && bounds.height > 0.0 {
                scene.add_layer(drawing, bounds.origin()).scale =
                    bounds.size() * drawing.size.x.recip();
            }
        }
    }
}
