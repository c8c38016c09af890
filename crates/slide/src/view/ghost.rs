//! The opponent's board in a race.

use quadrille_core::Scene;
use quadrille_core::scene::{Rect, Vec2};

use super::Context;
use super::drawings::DrawingCache;

/// Returns the area of the player's board, and in a race that of the ghost's, below or beside it.
pub fn split_viewport(context: &Context) -> (Rect, Option<Rect>) {
    let bounds @ Rect { width, height, .. } = context.viewport().bounds();
    let Some(ghost) = context.ghost() else { return (bounds, None) };
    let shape = Vec2::from(ghost.board().size());
    let is_beside = width * shape.y > height * shape.x;
    let scale = if is_beside { Vec2::new(1.35, 1.0) } else { Vec2::new(1.0, 1.35) };
    let both = bounds.fit(Vec2::new(shape.x * scale.x, shape.y * scale.y));
    let own = Rect { width: both.width / scale.x, height: both.height / scale.y, ..both };
    let other = match is_beside {
        true => Rect { x: own.x + own.width, width: both.width - own.width, ..both },
        false => Rect { y: own.y + own.height, height: both.height - own.height, ..both },
    };
    (own, Some(other.shrink(other.width.min(other.height) * 0.08)))
}

/// Draws the ghost's board with the player's `drawings`, scaled down and translucent.
pub fn draw_ghost(context: &Context, drawings: &DrawingCache, scene: &mut Scene) {
    let (Some(ghost), (_, Some(area))) = (context.ghost(), split_viewport(context)) else { return };
    let (board, tray) = (ghost.board(), drawings.layout.tray_bounds());
    let bounds = area.fit(tray.size());
    let scale = bounds.width / tray.width;
    let mut add_layer = |drawing, position: Vec2, opacity| {
        let layer = scene.add_layer(drawing, bounds.origin() + (position - tray.origin()) * scale);
        (layer.scale, layer.opacity) = (Vec2::splat(scale), opacity);
    };
    add_layer(&drawings.tray, tray.origin(), 0.35);
    for (index, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile > 0) {
        let position = drawings.layout.to_pixels(board.size().point_at(index).into());
        add_layer(&drawings.tiles[usize::from(tile) - 1], position, 0.7);
    }
}
