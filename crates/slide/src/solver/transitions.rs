//! The moves of a board size. A transition is `4 * gap_square + direction`, where `direction` is
//! that of the tile.

use quadrille_core::{Direction, Size};

/// Returns, for each transition, the square of the tile that moves, or `None` at an edge.
pub fn list_source_squares(size: Size) -> Vec<Option<u8>> {
    let find_source = |transition: usize| {
        let (gap, direction) = (size.point_at(transition / 4), Direction::ALL[transition % 4]);
        Some(size.index_of(size.neighbour(gap, direction.opposite())?) as u8)
    };
    (0..size.area() as usize * 4).map(find_source).collect()
}
