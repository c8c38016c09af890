//! Decides which of the two main colours is the wall, and where the margin ends.

use quadrille_core::Point;
use quadrille_maze::read::{Error, Layout, Markers, TileRect, TileSet};

use crate::hints::WallColor::{self, Dark, Light};

/// Returns the wall tiles, the bounds of the maze, and whether the walls form a border.
///
/// Without a `hint`, the wall is the colour that forms a border, or else the darker colour.
pub fn find_walls(
    dark: TileSet,
    light: TileSet,
    hint: Option<WallColor>,
    has_no_margin: bool,
) -> Result<(TileSet, TileRect, bool), Error> {
    let (dark_border, light_border) = (find_border(&dark), find_border(&light));
    let color = match (hint, dark_border, light_border) {
        (Some(color), ..) => color,
        (_, Some(inner), Some(outer)) if outer.size().area() > inner.size().area() => {
            if !has_no_margin && is_margin(Light, &light, outer, &dark)? {
                Dark
            } else {
                Light
            }
        }
        (_, Some(outer), Some(_)) if !has_no_margin && is_margin(Dark, &dark, outer, &light)? => {
            Light
        }
        (_, None, Some(outer)) if !is_open_field(&light, outer, &dark) => Light,
        _ => Dark,
    };
    let (walls, border) = if color == Dark { (dark, dark_border) } else { (light, light_border) };
    let bounds = match border {
        Some(padded) if padded.find_gaps(|tile| !walls.contains(tile)).len() < 2 => {
            let contents = find_frame_contents(&walls, padded)?.filter(|&(_, is_thin)| !is_thin);
            contents.and_then(|(inner, _)| strip_padding(&walls, inner)).unwrap_or(padded)
        }
        _ => border.unwrap_or(walls.rect()),
    };
    Ok((walls, bounds, border.is_some()))
}

/// Returns the bounding box of `tiles`, if the set contains most of each of its sides.
pub fn find_border(tiles: &TileSet) -> Option<TileRect> {
    tiles.find_bounds().filter(|rect| rect.sides().iter().all(|side| contains_most(tiles, side)))
}

fn contains_most(tiles: &TileSet, side: &[Point]) -> bool {
    2 * side.iter().filter(|&&tile| tiles.contains(tile)).count() > side.len()
}

/// Returns the bounding box of the tiles of `outer` that are not in `frame`, and whether the frame
/// around them is one tile thick.
fn find_frame_contents(
    frame: &TileSet,
    outer: TileRect,
) -> Result<Option<(TileRect, bool)>, Error> {
    let Some(inner) = frame.complement(outer)?.find_bounds() else { return Ok(None) };
    let (outside, inside) = (outer.size(), inner.size());
    let is_thin = (outside.width, outside.height) == (inside.width + 2, inside.height + 2);
    let translate = |tile: Point| Point::new(outer.first.x + tile.x, outer.first.y + tile.y);
    Ok(Some((TileRect { first: translate(inner.first), last: translate(inner.last) }, is_thin)))
}

/// A field with scattered obstacles also has a perimeter of one colour, but far more of it inside.
fn is_open_field(ground: &TileSet, outer: TileRect, obstacles: &TileSet) -> bool {
    let inner_area = obstacles.find_bounds().map_or(0, |bounds| bounds.size().area());
    3 * (outer.size().area() - ground.count()) < inner_area
}

/// A `frame` of `color` around an interrupted `ring` is either a margin around a wall with gaps, or
/// a closed wall around the outermost corridors, which many inner walls interrupt.
fn is_margin(
    color: WallColor,
    frame: &TileSet,
    outer: TileRect,
    ring: &TileSet,
) -> Result<bool, Error> {
    let Some((inner, is_thin)) = find_frame_contents(frame, outer)? else { return Ok(false) };
    let size = inner.size();
    let gap_count = inner.find_gaps(|tile| frame.contains(tile)).len() as u32;
    let is_closed = outer.find_gaps(|tile| !frame.contains(tile)).is_empty();
    if !is_closed || size.width.min(size.height) < 3 {
        return Ok(false);
    } else if !is_thin {
        let tolerance = if color == Light { (size.width + size.height) / 16 } else { 0 };
        return Ok(gap_count <= 2 + tolerance);
    }
    // A wall has all its corners and at most two gaps, coloured or not. A corridor ends anywhere.
    let sides = inner.sides();
    let missing_count = sides.iter().flatten().filter(|&&tile| !ring.contains(tile)).count();
    let is_wall = matches!(missing_count, 0 | 2) && sides.iter().all(|side| ring.contains(side[0]));
    Ok(is_wall && (color == Light && gap_count != 1 || has_path_between_gaps(ring, inner)?))
}

/// Real gaps are connected by a path, whereas two connected inner walls would bisect their maze.
fn has_path_between_gaps(walls: &TileSet, bounds: TileRect) -> Result<bool, Error> {
    let open = walls.complement(bounds)?;
    let [first, second] = open.find_border_gaps()[..] else { return Ok(false) };
    let layout = Layout::new(open, Markers::from_pair([first, second]));
    Ok(layout.try_shortest_path(&layout.ends(None, None)?)?.is_some())
}

/// Returns the bounds of a maze within padding of its wall colour, given the bounds `inner` of its
/// open tiles, from which its two gaps protrude.
fn strip_padding(walls: &TileSet, inner: TileRect) -> Option<TileRect> {
    let sides = inner.sides();
    let is_corridor = sides.each_ref().map(|side| !contains_most(walls, side));
    let borders = sides.iter().zip(is_corridor).filter(|(_, is_corridor)| !is_corridor);
    let gaps = borders.flat_map(|(side, _)| side).filter(|&&tile| !walls.contains(tile));
    let [top, right, bottom, left] = is_corridor.map(u32::from);
    let first = Point::new(inner.first.x.checked_sub(left)?, inner.first.y.checked_sub(top)?);
    let last = Point::new(inner.last.x + right, inner.last.y + bottom);
    (gaps.count() == 2 && walls.size().contains(last)).then_some(TileRect { first, last })
}
