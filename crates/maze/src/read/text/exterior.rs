//! Closes the blank area around a shaped maze and in its holes, which looks like a path in text.

use quadrille_core::Point;

use crate::read::error::Error;
use crate::read::markers::Markers;
use crate::read::tile_set::TileSet;

/// What is known about the text of a grid.
pub struct GridText<'a> {
    /// Whether tiles are two characters wide, as in this crate's own output.
    pub is_double_width: bool,
    /// Returns whether a tile is written as spaces.
    pub is_blank: &'a dyn Fn(Point) -> bool,
}

/// A connected set of open tiles.
#[derive(Default)]
struct Region {
    tile_count: u64,
    touches_edge: bool,
    has_corner: bool,
    /// Whether it has a tile with two even coordinates. In a lattice of cells those are all walls.
    has_post: bool,
    has_symbols: bool,
}

impl GridText<'_> {
    /// Removes the exterior from `open`, if the grid is a shaped maze. Sets `markers` if there are
    /// none.
    pub fn close_exterior(&self, open: &mut TileSet, markers: &mut Markers) -> Result<(), Error> {
        let has_open_corner = open.rect().sides().iter().any(|side| open.contains(side[0]));
        match (markers.start, &markers.goals[..]) {
            _ if !has_open_corner && !self.is_double_width => {}
            (Some(start), &[goal]) => {
                let is_wall_slot = |tile: Point| (tile.x + tile.y) % 2 == 1;
                let is_lattice = self.is_double_width && is_wall_slot(start) && is_wall_slot(goal);
                if has_open_corner || is_lattice {
                    self.close_shortcut(open, [start, goal], is_lattice)?;
                }
            }
            (None, []) if !open.find_border_gaps().is_empty() => {
                if let Some(interior) = self.find_sealed_interior(open)? {
                    (*markers, *open) = (Markers::from_diagonal(&interior), interior);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// If both `ends` are openings between the same two regions, removes the region that is outside.
    fn close_shortcut(
        &self,
        open: &mut TileSet,
        ends: [Point; 2],
        is_lattice: bool,
    ) -> Result<(), Error> {
        let [Some(start_sides), Some(goal_sides)] = ends.map(|end| open.find_opening_sides(end))
        else {
            return Ok(());
        };
        let mut unvisited = open.try_clone()?;
        ends.iter().for_each(|&end| unvisited.set(end, false));
        let mut regions = Vec::new();
        for (seed, expected_count) in start_sides.into_iter().zip([1, 0]) {
            let region = self.take_region(&mut unvisited, vec![seed])?;
            let goal_side_count =
                goal_sides.iter().filter(|&&side| unvisited.contains(side)).count();
            if region.tile_count == 0 || goal_side_count != expected_count {
                return Ok(());
            }
            regions.push((seed, region));
        }
        // A hole that is one cell wide has no post either, but is smaller than the maze around it.
        regions
            .sort_by_key(|(_, region)| (!region.touches_edge, !region.has_post, region.tile_count));
        let ((seed, exterior), (_, interior)) = (&regions[0], &regions[1]);
        let is_shaped = exterior.has_corner || is_lattice && !interior.has_post;
        if is_shaped && !exterior.has_symbols && !interior.touches_edge {
            ends.iter().for_each(|&end| open.set(end, false));
            open.remove_connected(vec![*seed], |_| {})?;
            ends.iter().for_each(|&end| open.set(end, true));
        }
        Ok(())
    }

    /// Returns the tiles that the edge cannot reach, if they hold a maze and the others are blank.
    fn find_sealed_interior(&self, open: &TileSet) -> Result<Option<TileSet>, Error> {
        let mut interior = open.try_clone()?;
        let exterior = self.take_region(&mut interior, open.rect().sides().concat())?;
        let Some(start) = Markers::from_diagonal(&interior).start else { return Ok(None) };
        let maze = self.take_region(&mut interior.try_clone()?, vec![start])?;
        // A lattice has at most four wall tiles per open tile. A sealed pocket is far smaller.
        let wall_count = open.size().area() - open.count();
        let is_maze = !maze.has_post && 4 * maze.tile_count >= wall_count;
        let is_outside = exterior.has_post || exterior.tile_count < maze.tile_count;
        Ok((is_maze && is_outside && !exterior.has_symbols).then_some(interior))
    }

    /// Removes the tiles that are connected to `seeds` from `tiles`, and describes them.
    fn take_region(&self, tiles: &mut TileSet, seeds: Vec<Point>) -> Result<Region, Error> {
        let (mut region, last) = (Region::default(), tiles.rect().last);
        tiles.remove_connected(seeds, |tile @ Point { x, y }| {
            let (at_side, at_end) = (x == 0 || x == last.x, y == 0 || y == last.y);
            region.tile_count += 1;
            region.touches_edge |= at_side || at_end;
            region.has_corner |= at_side && at_end;
            region.has_post |= (x | y) % 2 == 0;
            region.has_symbols |= !(self.is_blank)(tile);
        })?;
        Ok(region)
    }
}
