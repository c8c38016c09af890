//! The search's representation of a duel. Player 0 is the bot, and player 1 is its opponent.

use super::cell_set::CellSet;
use crate::duel::Duel;
use crate::side::Side;

/// The maximum number of turns that the search and its evaluation look ahead together.
pub const MAX_LOOKAHEAD: usize = 200;

/// The variation that is being searched. Playing a turn overwrites that turn's entries, so moves
/// never have to be undone. Each pair of sets is indexed by parity.
pub struct Board<const STRIDE: usize, const WORDS: usize> {
    /// The cells that are not walls.
    floor: [CellSet<STRIDE, WORDS>; 2],
    /// The floor cells that have at least two cells between them and the border.
    pub centre: [CellSet<STRIDE, WORDS>; 2],
    /// For each cell, the sum of its horizontal and vertical border distances, each capped at 4.
    pub border_distances: Vec<u8>,
    /// Both head cells after each turn.
    pub heads: Vec<[usize; 2]>,
    /// Entry `n` is the XOR of the first `n` cells of both trails. The bodies are a range of the
    /// trails, and therefore the XOR of two entries.
    trail_xors: Vec<[CellSet<STRIDE, WORDS>; 2]>,
    /// The number of vacated trail cells after each turn.
    vacated_counts: Vec<usize>,
}

impl<const STRIDE: usize, const WORDS: usize> Board<STRIDE, WORDS> {
    pub fn new(duel: &Duel, side: Side) -> Self {
        let (turn_count, growth) = (duel.turns() + MAX_LOOKAHEAD as u32, duel.growth());
        let mut board = Self {
            floor: [CellSet::EMPTY; 2],
            centre: [CellSet::EMPTY; 2],
            border_distances: vec![0; 128 * WORDS],
            heads: vec![[0; 2]; turn_count as usize],
            trail_xors: vec![[CellSet::EMPTY; 2]; turn_count as usize + 1],
            vacated_counts: (0..turn_count).map(|turn| growth.count_vacated_cells(turn)).collect(),
        };
        let (arena, index_of) = (duel.arena(), CellSet::<STRIDE, WORDS>::index_of);
        let distance = |value: u32, length: u32| (value - 1).min(length - 2 - value).min(4) as u8;
        for point in arena.interior_cells().filter(|&point| !arena.is_wall(point)) {
            let (cell, size) = (index_of(point), arena.size());
            board.floor[cell % 2] = board.floor[cell % 2] | CellSet::from_cell(cell);
            let (dx, dy) = (distance(point.x, size.width), distance(point.y, size.height));
            board.border_distances[cell] = dx + dy;
            if dx.min(dy) >= 2 {
                board.centre[cell % 2] = board.centre[cell % 2] | CellSet::from_cell(cell);
            }
        }
        for (turn, heads) in duel.trail(side).iter().zip(duel.trail(side.opponent())).enumerate() {
            board.set_heads(turn, [index_of(*heads.0), index_of(*heads.1)]);
        }
        board
    }

    #[inline(always)]
    pub fn set_heads(&mut self, turn: usize, heads: [usize; 2]) {
        self.heads[turn] = heads;
        self.trail_xors[turn + 1] = self.trail_xors[turn];
        for head in heads {
            let cells = &mut self.trail_xors[turn + 1][head % 2];
            *cells = *cells ^ CellSet::from_cell(head);
        }
    }

    /// The floor cells of `parity` that the bodies after `turn` leave free `delay` turns later.
    #[inline(always)]
    pub fn free_cells(&self, turn: usize, delay: usize, parity: usize) -> CellSet<STRIDE, WORDS> {
        let tail = self.vacated_counts[turn + delay].min(turn + 1);
        self.floor[parity] ^ self.trail_xors[turn + 1][parity] ^ self.trail_xors[tail][parity]
    }

    /// A bit mask of the directions in which `player` can move after `turn`.
    #[inline(always)]
    pub fn move_mask(&self, turn: usize, player: usize) -> u8 {
        let free = self.free_cells(turn, 1, !self.heads[turn][player] & 1);
        (0..4).fold(0, |mask, direction| {
            mask | u8::from(free.contains(self.target_cell(turn, player, direction))) << direction
        })
    }

    #[inline(always)]
    pub fn target_cell(&self, turn: usize, player: usize, direction: u8) -> usize {
        let offset = CellSet::<STRIDE, WORDS>::OFFSETS[usize::from(direction % 4)];
        self.heads[turn][player].wrapping_add_signed(offset)
    }

    pub fn snake_length(&self, turn: usize) -> usize {
        turn + 1 - self.vacated_counts[turn]
    }
}
