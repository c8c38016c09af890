//! The one-line text form of a maze, which saves store.
//!
//! The fields are separated by spaces: shape, size, start, end, mask, crossings, and the passages
//! of each owned side. A set of cells is a base64 bit set, or `-` if absent. If there are items,
//! a last field lists them in order, such as `k41,d97,c12`: a key, door or collectable, and its cell.
//! An organic maze has its figure in place of the mask and crossings.

use std::fmt;
use std::iter::zip;
use std::str::FromStr;

use quadrille_core::Point;

use crate::bits::BitSet;
use crate::grid::{Cell, Lattice, Layout};
use crate::organic::parse_figure;
use crate::{Error, Item, Maze, Plan, Shape};

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let size = self.grid.to_plan_size();
        write!(f, "{} {size} {} {}", self.shape().name(), self.start(), self.end())?;
        if let Some(tessellation) = &self.tessellation {
            tessellation.write_fields(&self.passages, f)?;
        } else {
            let optional = [self.mask.as_ref(), self.crossings.as_ref()];
            for cells in optional.into_iter().chain(self.passages.0.iter().map(Some)) {
                write!(f, " {}", cells.map_or("-".into(), |cells| cells.encode(self.grid.len())))?;
            }
        }
        for (index, (cell, item)) in self.items.iter().enumerate() {
            write!(f, "{}{}{cell}", if index == 0 { ' ' } else { ',' }, &item.kind()[..1])?;
        }
        Ok(())
    }
}

impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let maze = parse_maze(text).ok_or(Error::DamagedMaze)?;
        is_valid(&maze)?.then_some(maze).ok_or(Error::DamagedMaze)
    }
}

fn parse_maze(text: &str) -> Option<Maze> {
    let mut fields = text.trim().split(' ');
    let (shape, size) = (Shape::from_name(fields.next()?)?, fields.next()?.parse().ok()?);
    let (start, end): (Point, Point) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    Plan { shape, size, from: Some(start), to: Some(end), ..Plan::new(0, 0, 0) }.validate().ok()?;
    // A short text must not allocate a large grid. Each cell takes at least two bits.
    (shape == Shape::Organic || Layout::new(shape, size).len() <= 6 * text.len()).then_some(())?;
    let is_organic = shape == Shape::Organic;
    let figure = if is_organic { parse_figure(fields.next()?)? } else { None };
    let mut maze = Maze::with_cells(shape, size, figure.as_ref()).ok()?;
    if let Some(tessellation) = &maze.tessellation {
        maze.passages = tessellation.parse_passages(&mut fields)?;
    } else {
        let len = maze.grid.len();
        let mut next = || match fields.next()? {
            "-" => Some(None),
            bits => BitSet::decode(bits, len).map(Some),
        };
        (maze.mask, maze.crossings) = (next()?, next()?);
        for plane in &mut maze.passages.0 {
            *plane = next()??;
        }
    }
    (maze.start, maze.end) = (maze.grid.cell_at(start), maze.grid.cell_at(end));
    maze.items = fields.next().map_or(Some(Vec::new()), parse_items)?;
    fields.next().is_none().then_some(maze)
}

/// Keys and doors must alternate, within the limits of [`Item`].
fn parse_items(text: &str) -> Option<Vec<(Cell, Item)>> {
    let (mut items, mut lock_count, mut collectable_count) = (Vec::new(), 0, 0);
    for field in text.split(',') {
        let (kind, cell) = field.split_at_checked(1)?;
        let item = match (kind, lock_count % 2) {
            ("k", 0) if lock_count < 2 * Item::MAX_KEYS => Item::Key(lock_count as u8 / 2),
            ("d", 1) => Item::Door(lock_count as u8 / 2),
            ("c", _) if collectable_count < Item::MAX_COLLECTABLES => Item::Collectable,
            _ => return None,
        };
        *if item == Item::Collectable { &mut collectable_count } else { &mut lock_count } += 1;
        items.push((cell.parse().ok()?, item));
    }
    (lock_count % 2 == 0).then_some(items)
}

/// Whether the solution exists, takes each key before its door, and reaches the end only last.
fn is_solvable(maze: &Maze) -> Result<bool, Error> {
    let route = maze.find_solution_route()?;
    let first_visit = |cell| route.iter().position(|&visited| visited == cell);
    let has_key = |&(cell, item): &(Cell, Item)| match item {
        Item::Door(number) => maze
            .items
            .iter()
            .any(|key| key.1 == Item::Key(number) && first_visit(key.0) < first_visit(cell)),
        _ => true,
    };
    Ok(!route.is_empty()
        && first_visit(maze.end) == Some(route.len() - 1)
        && maze.items.iter().all(has_key))
}

/// Whether all passages, crossings, items and endpoints are on cells, and the maze is solvable.
fn is_valid(maze: &Maze) -> Result<bool, Error> {
    let grid = &maze.grid;
    let is_end = |cell| maze.has_cell(cell) && !maze.has_crossing(cell);
    let is_item = |&(cell, _): &(Cell, Item)| {
        let count = maze.items.iter().filter(|other| other.0 == cell).count();
        (cell as usize) < grid.len()
            && is_end(cell)
            && count == 1
            && cell != maze.start
            && cell != maze.end
    };
    let is_crossing = |cell| {
        let is_passable =
            |side| maze.is_open(cell, side) && !maze.has_crossing(grid.step(cell, side));
        maze.has_cell(cell) && (0..4).all(is_passable)
    };
    let is_valid_mask = |mask: &BitSet| {
        grid.shape != Shape::Circle && mask.iter().all(|cell| grid.contains(grid.point_at(cell)))
    };
    let are_crossings =
        |cells: &BitSet| grid.shape == Shape::Square && cells.iter().all(is_crossing);
    Ok(maze.mask.as_ref().is_none_or(is_valid_mask)
        && zip(&maze.passages.0, &maze.find_inner_walls()?.0)
            .all(|(open, inner)| open.is_subset(inner))
        && maze.crossings.as_ref().is_none_or(are_crossings)
        && [maze.start, maze.end].into_iter().all(is_end)
        && maze.items.iter().all(is_item)
        && is_solvable(maze)?)
}
