//! Braiding: replaces dead ends with loops.

use quadrille_core::Random;

use super::tree::SidePicker;
use crate::grid::{Grid, Lattice};
use crate::{Error, Maze};

/// Opens a second side of each dead end with probability `percent`. If there are `zones`, a
/// passage may only connect two cells of the same nonzero zone.
pub(super) fn add_loops(
    maze: &mut Maze,
    percent: u32,
    zones: Option<&[u8]>,
    random: &mut Random,
) -> Result<(), Error> {
    let grid = maze.grid.clone();
    let mut exits = maze.passages.unpack(&grid)?;
    for cell in 0..grid.len() as u32 {
        let open = exits[cell as usize];
        if !open.is_power_of_two() || random.next_below(100) >= percent {
            continue;
        }
        // In a spanning tree, exactly the indices that are cells have an exit.
        let is_allowed = |next: usize| {
            exits[next] != 0
                && zones.is_none_or(|zones| zones[next] != 0 && zones[next] == zones[cell as usize])
        };
        let inner_sides =
            (0..grid.side_count()).filter(|&side| is_allowed(grid.step(cell, side) as usize));
        let walls = inner_sides.fold(0, |sides, side| sides | 1 << side) & !u32::from(open);
        if walls != 0 {
            let side = SidePicker::new(random.next_u64() as u32).pick::<Grid>(walls);
            exits[grid.step(cell, side) as usize] |= 1 << grid.opposite_side(cell, side);
            maze.passages.open(&grid, cell, side);
        }
    }
    Ok(())
}
