//! The seven tetrominoes, with their orientations and kicks in each rule set.

use serde::{Deserialize, Serialize};

/// A tetromino.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Piece {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

impl Piece {
    /// All seven pieces. Seeded piece sequences depend on this order.
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    /// The piece's uppercase letter.
    pub const fn letter(self) -> char {
        b"IOTSZJL"[self as usize] as char
    }

    /// The number of orientations with distinct shapes. Later orientations repeat them in order.
    pub(crate) const fn shape_count(self) -> usize {
        [2, 1, 4, 2, 2, 4, 4][self as usize]
    }
}

/// Defines the spawn positions, the rotation system and the board height.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum RuleSet {
    /// 16 rows, clockwise rotation only, and horizontal kicks only.
    Classic,
    /// 20 visible rows, with the Super Rotation System and a half turn.
    Modern,
}

impl RuleSet {
    /// The number of visible rows.
    pub const fn visible_row_count(self) -> i8 {
        [16, 20][self as usize]
    }

    /// The cells of `piece` in `orientation`, relative to the bottom left of its bounding box.
    pub(crate) const fn cells(self, piece: Piece, orientation: u8) -> Cells {
        CELLS[self as usize][piece as usize][orientation as usize % 4]
    }

    /// The offsets that `rotation` from orientation `from` tries; none if it is unsupported.
    pub(crate) fn kicks(
        self,
        piece: Piece,
        from: u8,
        rotation: Rotation,
    ) -> impl Iterator<Item = Offset> {
        // An anticlockwise rotation uses the negated kicks of the clockwise one that it inverts.
        let table = if piece == Piece::I { &I_KICKS } else { &JLSTZ_KICKS };
        let (kicks, sign): (&[Offset], i8) = match (self, rotation) {
            _ if piece == Piece::O => (&[], 1),
            (Self::Classic, Rotation::Clockwise) => (&CLASSIC_KICKS, 1),
            (Self::Classic, _) => (&[], 1),
            (Self::Modern, Rotation::Clockwise) => (&table[usize::from(from) % 4], 1),
            (Self::Modern, Rotation::Anticlockwise) => (&table[(usize::from(from) + 3) % 4], -1),
            (Self::Modern, Rotation::Half) => (&HALF_TURN_KICKS, 1),
        };
        kicks.iter().map(move |&(dx, dy)| (dx * sign, dy * sign))
    }
}

/// A rotation. The discriminant is the number of clockwise quarter turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Rotation {
    Clockwise = 1,
    Half = 2,
    Anticlockwise = 3,
}

/// `(dx, dy)` in columns to the right and rows up.
pub(crate) type Offset = (i8, i8);
type Cells = [Offset; 4];

/// A piece with its location and orientation on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    /// The piece.
    pub piece: Piece,
    /// The rule set that defines its shapes.
    pub rule_set: RuleSet,
    /// The number of clockwise rotations from the spawn orientation, from 0 to 3.
    pub orientation: u8,
    /// The left column of the bounding box.
    pub x: i8,
    /// The bottom row of the bounding box.
    pub y: i8,
}

impl Position {
    /// Returns the spawn position of `piece` in `rule_set`.
    pub fn spawn(piece: Piece, rule_set: RuleSet) -> Self {
        let (x, y) = match (rule_set, piece) {
            (RuleSet::Classic, Piece::O) => (5, 12),
            (RuleSet::Classic, _) => (4, 12),
            (RuleSet::Modern, Piece::I) => (3, 18),
            (RuleSet::Modern, Piece::O) => (4, 20),
            (RuleSet::Modern, _) => (3, 19),
        };
        Self { piece, rule_set, orientation: 0, x, y }
    }

    /// The occupied cells as `(column, row)`, in row-major order from the bottom left.
    pub fn cells(self) -> [(i8, i8); 4] {
        let cells = self.rule_set.cells(self.piece, self.orientation);
        cells.map(|(x, y)| (self.x.saturating_add(x), self.y.saturating_add(y)))
    }

    /// Returns this position moved `dx` columns right and `dy` rows up.
    #[must_use]
    pub fn shifted(self, dx: i8, dy: i8) -> Self {
        Self { x: self.x.saturating_add(dx), y: self.y.saturating_add(dy), ..self }
    }

    /// The row of the lowest occupied cell.
    pub fn bottom(self) -> i8 {
        self.cells()[0].1
    }
}

const CLASSIC_KICKS: [Offset; 6] = [(0, 0), (-1, 0), (1, 0), (-2, 0), (2, 0), (-3, 0)];
const HALF_TURN_KICKS: [Offset; 5] = [(0, 0), (0, 1), (-1, 0), (1, 0), (0, -1)];

/// The clockwise kicks from each orientation.
const JLSTZ_KICKS: [[Offset; 5]; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const I_KICKS: [[Offset; 5]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

/// Each orientation of each piece, in the top rows of a 4x4 box.
const CLASSIC_PATTERNS: [&[&str]; 7] = [
    &["####", ".#../.#../.#../.#.."],
    &["##../##.."],
    &["###./.#..", ".#../##../.#..", ".#../###.", ".#../.##./.#.."],
    &[".##./##..", ".#../.##./..#."],
    &["##../.##.", "..#./.##./.#.."],
    &["###./..#.", ".#../.#../##..", "#.../###.", "##../#.../#..."],
    &["###./#...", "##../.#../.#..", "..#./###.", "#.../#.../##.."],
];

/// The spawn orientation of each piece, in the top two rows of a square box.
const MODERN_PATTERNS: [&str; 7] =
    ["..../####", "##/##", ".#./###", ".##/##.", "##./.##", "#../###", "..#/###"];

/// Indexed by rule set, piece and orientation.
static CELLS: [[[Cells; 4]; 7]; 2] = {
    let mut cells = [[[[(0, 0); 4]; 4]; 7]; 2];
    let mut index = 0;
    while index < 28 {
        let (piece, orientation) = (index / 4, index % 4);
        let (classic, modern) = (CLASSIC_PATTERNS[piece], MODERN_PATTERNS[piece]);
        cells[0][piece][orientation] = parse_pattern(classic[orientation % classic.len()], 4, 0);
        cells[1][piece][orientation] = parse_pattern(modern, modern.len() / 2, orientation);
        index += 1;
    }
    cells
};

/// Returns the cells of `pattern` after `rotations` quarter turns in a box `size` cells wide.
const fn parse_pattern(pattern: &str, size: usize, rotations: usize) -> Cells {
    let (mut cells, mut count, mut cell) = ([(0, 0); 4], 0, 0);
    while count < 4 {
        let (x, y, last) = (cell % size, cell / size, size - 1);
        let (column, row) = [(x, last - y), (last - y, last - x), (last - x, y), (y, x)][rotations];
        let index = row * (size + 1) + column;
        if index < pattern.len() && pattern.as_bytes()[index] == b'#' {
            cells[count] = (x as i8, y as i8);
            count += 1;
        }
        cell += 1;
    }
    cells
}
