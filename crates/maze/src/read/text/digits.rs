//! Decides which digit is the wall in a grid of zeros and ones.

use super::symbol::Symbol::{self, One, Outside, Solution, Start, Zero};

/// Removes a margin around the outer wall of `rows`, and returns the number of rows removed from
/// the top. A margin is a ring of one digit around a ring of the other that has a few gaps.
pub fn strip_margin(rows: &mut Vec<&[Symbol]>) -> usize {
    let Some(&margin @ (Zero | One)) = rows.first().and_then(|row| row.first()) else { return 0 };
    let is_margin_ring =
        |depth| list_ring(rows, depth).is_some_and(|ring| ring.iter().all(|&it| it == margin));
    let depth = (0..).take_while(|&depth| is_margin_ring(depth)).count();
    let Some(wall) = list_ring(rows, depth).filter(|_| depth > 0) else { return 0 };
    // A corridor along a closed wall is interrupted by inner walls, and may hold the markers.
    let gap_count = wall.iter().filter(|&&it| it == margin || it >= Start).count();
    let count_cells = |parity: usize| {
        let rows = rows.iter().skip(depth + parity).step_by(2);
        rows.flat_map(|row| row.iter().skip(depth + parity).step_by(2))
            .filter(|&&it| it >= Start)
            .count()
    };
    let has_markers_in_cells = count_cells(1) > 0 && count_cells(0) == 0;
    if wall.len() < 24
        || !(has_markers_in_cells && gap_count <= 2
            || depth > 1 && gap_count <= 2
            || count_cells(0) == 0 && gap_count == 2 && wall.len() >= 60)
    {
        return 0;
    }
    *rows =
        rows[depth..rows.len() - depth].iter().map(|row| &row[depth..row.len() - depth]).collect();
    depth
}

/// Returns the symbols that are `depth` from the edge, if the grid is rectangular and large enough.
fn list_ring(rows: &[&[Symbol]], depth: usize) -> Option<Vec<Symbol>> {
    let (width, height) = (rows.first()?.len(), rows.len());
    (width.min(height) >= 2 * depth + 3 && rows.iter().all(|row| row.len() == width))
        .then_some(())?;
    let (rows, columns) = (&rows[depth..height - depth], depth..width - depth);
    let sides = rows[1..rows.len() - 1].iter().flat_map(|row| [row[depth], row[columns.end - 1]]);
    Some(
        [rows[0], rows[rows.len() - 1]]
            .iter()
            .flat_map(|row| &row[columns.clone()])
            .copied()
            .chain(sides)
            .collect(),
    )
}

/// The walls are ones, unless zeros form the border.
pub fn detect_wall_digit(rows: &[&[Symbol]]) -> Symbol {
    let count = |symbol| rows.iter().copied().flatten().filter(|&&other| other == symbol).count();
    let sides = rows.iter().flat_map(|row| row.first().into_iter().chain(row.last()));
    let perimeter = rows.first().into_iter().chain(rows.last()).copied().flatten().chain(sides);
    let gap_count = perimeter.clone().filter(|&&symbol| symbol == One).count();
    let has_zero_border = gap_count <= 2.max(perimeter.count() / 10) || is_lattice(rows, true);
    // An open field with a few obstacles also has such a border, but far more zeros than ones.
    if has_zero_border && count(Zero) < 3 * count(One) { Zero } else { One }
}

/// Returns whether `rows` are a lattice of connected cells with zeros for the posts between them.
/// Unless it `allows_gaps` in the border, they are the [`Tile`](crate::Tile) values of a maze.
pub fn is_lattice(rows: &[&[Symbol]], allows_gaps: bool) -> bool {
    let (mut has_passage, last_y) = (false, rows.len().saturating_sub(1));
    let is_lattice = rows.iter().enumerate().all(|(y, row)| {
        row.len() % 2 == 1
            && row.iter().enumerate().all(|(x, &symbol)| {
                let is_border = x == 0 || y == 0 || x == row.len() - 1 || y == last_y;
                has_passage |= (x + y) % 2 == 1 && matches!(symbol, One | Solution);
                match symbol {
                    Zero => x % 2 == 0 || y % 2 == 0,
                    One | Solution => (allows_gaps || !is_border) && (x | y) % 2 == 1,
                    _ => symbol == Outside || symbol >= Start && (x | y) % 2 == 1,
                }
            })
    });
    let is_single_cell = last_y == 2 && rows[0].len() == 3;
    is_lattice && (has_passage || is_single_cell) && last_y % 2 == 0
}
