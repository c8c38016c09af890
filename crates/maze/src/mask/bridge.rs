//! Connects the components of a mask with short bridges.

use std::collections::VecDeque;

use crate::Error;
use crate::bits::BitSet;
use crate::disjoint_sets::DisjointSets;
use crate::grid::{Cell, Grid, Lattice};
use crate::memory::{allocate, reserve};

/// A component smaller than the largest by more than this factor is discarded as noise.
const MIN_COMPONENT_DIVISOR: usize = 100;
/// The label of a cell outside the mask. An index that is not a cell has the label 0.
const UNLABELLED: u32 = 1;
/// The label of a cell inside the mask whose component is not yet known.
const COVERED: u32 = 2;
const FIRST_LABEL: u32 = 3;

/// Returns the cells that are 1 in `covered`, minus noise, plus the bridges that connect them.
pub(super) fn connect_components(grid: &Grid, covered: &[u8]) -> Result<BitSet, Error> {
    let mut labels = allocate(0, grid.len())?;
    for cell in grid.rows().flatten() {
        labels[cell as usize] = UNLABELLED + u32::from(covered[cell as usize]);
    }
    // The covered cells grouped by component, and the end offset of each group.
    let (mut members, mut ends) = (Vec::new(), vec![0]);
    reserve(&mut members, covered.iter().filter(|&&byte| byte == 1).count())?;
    for cell in 0..grid.len() as Cell {
        if labels[cell as usize] == COVERED {
            let label = FIRST_LABEL + ends.len() as u32 - 1;
            label_component(grid, &mut labels, cell, label, &mut members);
            ends.push(members.len());
        }
    }
    let components = || ends.windows(2).map(|ends| &members[ends[0]..ends[1]]);
    let largest = components().map(<[Cell]>::len).max().unwrap_or(0);
    let (mut cells, mut kept) = (BitSet::new(grid.len())?, 0);
    for component in components() {
        if component.len() * MIN_COMPONENT_DIVISOR < largest {
            component.iter().for_each(|&cell| labels[cell as usize] = UNLABELLED);
        } else {
            component.iter().for_each(|&cell| cells.insert(cell));
            kept += 1;
        }
    }
    if kept > 1 {
        add_bridges(grid, &mut labels, &mut cells, kept - 1)?;
    }
    Ok(cells)
}

/// Labels every covered cell connected to `first` with `label`, and appends it to `cells`.
fn label_component(grid: &Grid, labels: &mut [u32], first: Cell, label: u32, cells: &mut Vec<u32>) {
    let mut next = cells.len();
    labels[first as usize] = label;
    cells.push(first);
    while let Some(&cell) = cells.get(next) {
        next += 1;
        for neighbour in grid.neighbours(cell) {
            if labels[neighbour as usize] == COVERED {
                labels[neighbour as usize] = label;
                cells.push(neighbour);
            }
        }
    }
}

/// Runs a breadth-first search from all components at once, and adds a bridge wherever two
/// unconnected ones meet.  `missing` is the number of bridges to add.
fn add_bridges(
    grid: &Grid,
    labels: &mut [u32],
    cells: &mut BitSet,
    mut missing: u32,
) -> Result<(), Error> {
    let mut sets = DisjointSets::new(labels.iter().max().map_or(0, |&label| label as usize + 1))?;
    let (mut queue, mut parent_sides) = (Vec::new(), grid.allocate_bytes()?);
    // No cell is queued twice.
    reserve(&mut queue, grid.len())?;
    let mut queue = VecDeque::from(queue);
    queue.extend(cells.iter());
    while let Some(cell) = queue.pop_front().filter(|_| missing > 0) {
        let component = labels[cell as usize];
        for side in 0..grid.side_count() {
            let neighbour = grid.step(cell, side);
            let other = labels[neighbour as usize];
            if other == UNLABELLED {
                labels[neighbour as usize] = component;
                parent_sides[neighbour as usize] = grid.opposite_side(cell, side) as u8;
                queue.push_back(neighbour);
            } else if other != 0 && other != component && sets.union(component, other) {
                missing -= 1;
                for mut cell in [cell, neighbour] {
                    while !cells.contains(cell) {
                        cells.insert(cell);
                        cell = grid.step(cell, parent_sides[cell as usize].into());
                    }
                }
            }
        }
    }
    Ok(())
}
