//! Places keys, doors and collectables in a spanning tree.
//!
//! The keys lie at the ends of deep branches that are spread along the solution. Each door is on
//! the solution between its key's branch and the next, so the keys can only be taken in order.

use quadrille_core::Random;

use crate::grid::{Cell, Lattice};
use crate::memory::reserve;
use crate::solver::BreadthFirstSearch;
use crate::{Error, Item, Maze, Plan};

/// Among branches at least this deep, distance from the other keys matters more than depth.
const GOOD_DEPTH: u64 = 4;

/// A cell that can hold an item: the end of a branch off the solution, or a cell on it.
#[derive(Clone, Copy)]
struct Site {
    /// The index of the solution's cell from which it is reached.
    junction: usize,
    /// The distance from that cell.
    depth: u64,
    cell: Cell,
}

pub(super) fn place_items(maze: &mut Maze, plan: &Plan, random: &mut Random) -> Result<(), Error> {
    let mut route = maze.find_solution_route()?;
    let (mut branches, mut search) = (Vec::new(), BreadthFirstSearch::new(maze)?);
    let side_count = maze.grid.side_count() as usize;
    reserve(&mut branches, (side_count - 2) * route.len() + 1)?;
    search.visit_branches(&route, |index, _, cell, depth| {
        branches.push((route[index], cell, depth))
    })?;
    drop(search);
    route.retain(|&cell| !maze.has_crossing(cell));
    let (length, key_count) = (route.len() - 1, plan.keys as usize);
    let too_small = Error::TooSmallForItems { size: plan.size };
    (length >= 3 * key_count).ok_or(too_small.clone())?;

    let mut sites = Vec::new();
    reserve(&mut sites, length + branches.len())?;
    let mut branches = branches.into_iter().peekable();
    for (junction, &origin) in route[..length].iter().enumerate() {
        sites.extend((junction > 0).then_some(Site { junction, depth: 0, cell: origin }));
        while let Some((_, cell, depth)) = branches.next_if(|branch| branch.0 == origin) {
            sites.push(Site { junction, depth, cell });
        }
    }
    let mut keys: Vec<Site> = Vec::new();
    for _ in 0..key_count {
        let gap = |site: &Site| keys.iter().map(|key| key.junction.abs_diff(site.junction)).min();
        // A door needs a cell between two junctions, and before the end.
        let has_room =
            |site: &&Site| site.junction + 1 < length && gap(site).is_none_or(|gap| gap > 1);
        let rank = |site: &&Site| (site.depth.min(GOOD_DEPTH), gap(site), site.depth);
        keys.push(*sites.iter().filter(has_room).max_by_key(rank).ok_or(too_small.clone())?);
    }
    keys.sort_by_key(|key| key.junction);
    let mut items = Vec::new();
    for (number, &key) in keys.iter().enumerate() {
        let next = keys.get(number + 1).map_or(length, |next| next.junction);
        let junction = (key.junction + 1).midpoint(next - 1);
        items.push((key, Item::Key(number as u8)));
        items.push((Site { junction, depth: 0, cell: route[junction] }, Item::Door(number as u8)));
    }
    sites.retain(|site| items.iter().all(|item| item.0.cell != site.cell));
    random.shuffle(&mut sites);
    let select =
        |is_dead_end| sites.iter().copied().filter(move |site| (site.depth > 0) == is_dead_end);
    (sites.len() >= plan.collectables as usize).ok_or(too_small)?;
    let collectables = select(true).chain(select(false)).take(plan.collectables as usize);
    items.extend(collectables.map(|site| (site, Item::Collectable)));
    items.sort_by_key(|(site, _)| (site.junction, site.depth));
    maze.items = items.into_iter().map(|(site, item)| (site.cell, item)).collect();
    Ok(())
}

/// Numbers the parts of a tree between its doors and its end, from 1. Those cells get 0. A loop
/// within one part bypasses no door, and does not lead through the end.
pub(super) fn label_zones(maze: &Maze) -> Result<Vec<u8>, Error> {
    let mut zones = maze.grid.allocate_bytes()?;
    let mut stack = vec![(maze.start, maze.start, 1)];
    while let Some((cell, parent, zone)) = stack.pop() {
        let is_boundary = cell == maze.end || matches!(maze.get_item(cell), Some(Item::Door(_)));
        zones[cell as usize] = if is_boundary { 0 } else { zone };
        let neighbours = maze.exits(cell).map(|side| maze.follow_passage(cell, side));
        let children = neighbours.filter(|&next| next != parent);
        reserve(&mut stack, 8)?;
        stack.extend(children.map(|next| (next, cell, zone + u8::from(is_boundary))));
    }
    Ok(zones)
}
