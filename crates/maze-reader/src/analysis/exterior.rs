//! Excludes the background around a shaped maze, which has the colour of its paths.

use quadrille_core::{Direction, Point};
use quadrille_maze::read::{Error, TileSet};

/// Returns the open tiles that `walls` enclose, if both `ends` are openings that separate the
/// background from a path between them.
pub fn find_interior(walls: &TileSet, ends: [Point; 2]) -> Result<Option<TileSet>, Error> {
    if !ends.iter().all(|&end| is_opening(walls, end)) {
        return Ok(None);
    }
    let mut interior = walls.complement(walls.rect())?;
    ends.iter().for_each(|&end| interior.set(end, false));
    interior.remove_connected(walls.rect().sides().concat(), |_| {})?;
    ends.iter().for_each(|&end| interior.set(end, true));
    let mut is_connected = false;
    interior
        .try_clone()?
        .remove_connected(vec![ends[0]], |tile| is_connected |= tile == ends[1])?;
    Ok(is_connected.then_some(interior))
}

/// Returns whether `tile` has walls on two opposite sides.
fn is_opening(walls: &TileSet, tile: Point) -> bool {
    let is_wall = |side| walls.size().neighbour(tile, side).is_some_and(|it| walls.contains(it));
    let [up, right, down, left] = Direction::ALL.map(is_wall);
    up && down || left && right
}
