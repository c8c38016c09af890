//! The default endpoints of a layout.

use quadrille_core::Point;

use super::error::Error;
use super::memory::reserve_items;
use super::tile_set::TileSet;
use super::unit::Unit;

/// The endpoints that a file marks or implies, in tiles.
#[derive(Clone, Debug, Default)]
pub struct Markers {
    /// The first tile of the path.
    pub start: Option<Point>,
    /// The tiles at which the path may end.
    pub goals: Vec<Point>,
}

impl Markers {
    /// Uses the first of `pair` in row-major order as the start, and the other as the goal.
    pub fn from_pair(mut pair: [Point; 2]) -> Self {
        if (pair[1].y, pair[1].x) < (pair[0].y, pair[0].x) {
            pair.reverse();
        }
        Self { start: Some(pair[0]), goals: vec![pair[1]] }
    }

    /// Infers missing endpoints from the gaps in the border of `open`, if they are unambiguous. With
    /// no markers and no gaps, the endpoints are the first and the last open tile.
    #[must_use]
    pub fn infer_missing(mut self, open: &TileSet) -> Self {
        let mut gaps = open.find_border_gaps();
        if gaps.len() > 2
            && let Some(remaining) = find_uncropped_gaps(open)
        {
            gaps = remaining;
        }
        let to_key = |tile: &Point| (tile.y, tile.x);
        self.goals.sort_unstable_by_key(to_key);
        let is_goal = |gap: &Point| self.goals.binary_search_by_key(&to_key(gap), to_key).is_ok();
        gaps.retain(|gap| self.start != Some(*gap) && !is_goal(gap));
        match (self.start, self.goals.is_empty(), &gaps[..]) {
            (None, true, &[first, second]) => Self::from_pair([first, second]),
            (None, true, []) => Self::from_corners(open).unwrap_or(self),
            (None, false, &[gap]) => Self { start: Some(gap), ..self },
            (Some(_), true, [_, ..]) => Self { goals: gaps, ..self },
            _ => self,
        }
    }

    fn from_corners(open: &TileSet) -> Option<Self> {
        let [top, _, bottom, _] = open.find_bounds()?.sides();
        let find_open = |side: Vec<Point>| side.into_iter().find(|&tile| open.contains(tile));
        Some(Self::from_pair([find_open(top)?, find_open(bottom)?]))
    }

    /// Uses the open tiles that are nearest to the top left and to the bottom right, as the generator
    /// does for a masked maze.
    pub(super) fn from_diagonal(open: &TileSet) -> Self {
        let row = |y| (0..open.size().width).map(move |x| Point::new(x, y));
        let (rows, is_open) =
            ((0..open.size().height).map(row), |&tile: &Point| open.contains(tile));
        let start =
            rows.clone().filter_map(|mut row| row.find(is_open)).min_by_key(|it| it.x + it.y);
        let goal = rows.filter_map(|mut row| row.rfind(is_open)).max_by_key(|it| it.x + it.y);
        Self { start, goals: Vec::from_iter(goal) }
    }

    pub(super) fn add_goal(&mut self, tile: Point) -> Result<(), Error> {
        reserve_items(&mut self.goals, 1).map(|()| self.goals.push(tile))
    }

    /// Sets the start to `tile`, unless a start at another position is already set.
    pub(super) fn set_start(&mut self, tile: Point, unit: Unit) -> Result<(), Error> {
        let [first, second] = [*self.start.get_or_insert(tile), tile].map(|t| unit.to_position(t));
        (first == second).ok_or(Error::TwoStarts { first, second })
    }
}

/// If one side has lost its wall and exactly two gaps are in the other sides, returns those two.
fn find_uncropped_gaps(open: &TileSet) -> Option<Vec<Point>> {
    let is_cropped = |side: &&Vec<Point>| {
        2 * side.iter().filter(|&&tile| open.contains(tile)).count() > side.len()
    };
    let sides = open.rect().sides();
    let [side] = sides.iter().filter(is_cropped).collect::<Vec<_>>()[..] else { return None };
    let (first, last) = (side[0], side[side.len() - 1]);
    let is_on_side =
        |tile: Point| if first.x == last.x { tile.x == first.x } else { tile.y == first.y };
    Some(open.rect().find_gaps(|tile| open.contains(tile) && !is_on_side(tile)))
        .filter(|gaps| gaps.len() == 2)
}
