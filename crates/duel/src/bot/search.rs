//! A resumable alpha-beta search with iterative deepening.
//!
//! Moves are simultaneous, but the search lets the opponent reply to the bot's move, so each value
//! is a lower bound for the real game.

use quadrille_core::{Direction, Random};

use super::board::{Board, MAX_LOOKAHEAD};
use super::cell_set::CellSet;
use super::features::HORIZON;
use super::network::Network;
use crate::duel::Duel;
use crate::side::Side;

/// A search value is the log-odds of a win multiplied by this.
pub const VALUE_SCALE: f32 = 256.0;
/// A forced win has this value minus the number of turns that it takes.
const WIN_VALUE: i32 = 30_000;
const MIN_WIN_VALUE: i32 = WIN_VALUE - MAX_LOOKAHEAD as i32;
/// Slightly below an even position, so that the bot avoids draws.
const DRAW_VALUE: i32 = -100;
/// The depth that a node consumes, indexed by its number of moves. A forced move consumes none.
const DEPTH_COSTS: [i32; 5] = [0, 0, 2, 3, 3];
const MAX_DEPTH: i32 = 240;

/// A search, independent of the arena's bit layout.
pub trait Search {
    /// Searches up to `node_budget` more nodes. Returns whether the search is still incomplete.
    fn search_nodes(&mut self, node_budget: u32) -> bool;
    /// A node budget that takes about 0.5 ms, and is large enough to make progress.
    fn nodes_per_step(&self) -> u32;
    /// The best move so far, and its value.
    fn best_move(&self) -> (Direction, i32);
}

/// Creates a search for `side`, with a table sized for `node_budget` nodes. `random` breaks ties.
pub fn create_search<'a>(
    duel: &Duel,
    side: Side,
    network: &'a Network,
    node_budget: u32,
    random: &mut Random,
) -> Box<dyn Search + 'a> {
    let create = match duel.arena().size() {
        size if CellSet::<13, 2>::can_hold(size) => AlphaBeta::<13, 2>::new_boxed,
        size if CellSet::<23, 5>::can_hold(size) => AlphaBeta::<23, 5>::new_boxed,
        _ => AlphaBeta::<63, 32>::new_boxed,
    };
    create(duel, side, network, node_budget, random)
}

/// A position in which one player selects a move.
#[derive(Clone, Copy)]
struct Node {
    /// The number of completed turns.
    turn: usize,
    move_masks: [u8; 2],
    /// The bot's selected cell at an opponent's node; `None` at the bot's node.
    bot_target: Option<usize>,
    /// A hash of the moves from the root. Transpositions are too rare to justify a position hash.
    key: u64,
}

#[derive(Clone, Copy, Default)]
struct TableEntry {
    key: u32,
    lower_bound: i16,
    upper_bound: i16,
    depth: u8,
    best_move: u8,
}

struct AlphaBeta<'a, const STRIDE: usize, const WORDS: usize> {
    board: Board<STRIDE, WORDS>,
    network: &'a Network,
    root_turn: usize,
    /// The transposition table. It also lets an interrupted iteration skip completed subtrees.
    table: Vec<TableEntry>,
    /// The history heuristic, indexed by cell, player and direction.
    history: Vec<[[u32; 4]; 2]>,
    depth: i32,
    node_budget: u32,
    best: (u8, i32),
}

impl<const STRIDE: usize, const WORDS: usize> Search for AlphaBeta<'_, STRIDE, WORDS> {
    fn search_nodes(&mut self, node_budget: u32) -> bool {
        self.node_budget = node_budget;
        let move_masks = [0, 1].map(|player| self.board.move_mask(self.root_turn, player));
        let root = Node { turn: self.root_turn, move_masks, bot_target: None, key: 1 };
        while !move_masks.contains(&0) && self.depth <= MAX_DEPTH {
            match self.search_node(root, self.depth, -WIN_VALUE, WIN_VALUE) {
                None => return true,
                Some(value) if value.abs() >= MIN_WIN_VALUE => break,
                Some(_) => self.depth += 2,
            }
        }
        false
    }

    fn nodes_per_step(&self) -> u32 {
        (4000 / WORDS as u32).max(300)
    }

    fn best_move(&self) -> (Direction, i32) {
        (Direction::ALL[usize::from(self.best.0)], self.best.1)
    }
}

/// A search value, or `None` if the node budget is exhausted.
type Value = Option<i32>;

impl<'a, const STRIDE: usize, const WORDS: usize> AlphaBeta<'a, STRIDE, WORDS> {
    fn new_boxed(
        duel: &Duel,
        side: Side,
        network: &'a Network,
        budget: u32,
        random: &mut Random,
    ) -> Box<dyn Search + 'a> {
        let (board, root_turn) = (Board::new(duel, side), duel.turns() as usize);
        let masks = [0, 1].map(|player| board.move_mask(root_turn, player));
        let mut history = vec![[[0; 4]; 2]; 128 * WORDS];
        history[board.heads[root_turn][0]][0].fill_with(|| random.next_below(8));
        let best = (masks[0].trailing_zeros() as u8 % 4, evaluate_terminal(masks, 0).unwrap_or(0));
        let table_size = (budget as usize / 2).clamp(256, 1 << 20).next_power_of_two();
        let table = vec![TableEntry::default(); table_size];
        Box::new(Self { board, network, root_turn, table, history, depth: 2, node_budget: 0, best })
    }

    /// Returns the value for the bot of the position after `turn`.
    fn search_turn(&mut self, turn: usize, key: u64, depth: i32, alpha: i32, beta: i32) -> Value {
        self.node_budget = self.node_budget.checked_sub(1)?;
        let move_masks = [self.board.move_mask(turn, 0), self.board.move_mask(turn, 1)];
        if let Some(value) = evaluate_terminal(move_masks, turn - self.root_turn) {
            return Some(value);
        }
        if depth <= 0 || turn - self.root_turn + HORIZON + 2 >= MAX_LOOKAHEAD {
            let estimate = (self.network.evaluate_position(&self.board, turn) * VALUE_SCALE) as i32;
            return Some(estimate.clamp(-WIN_VALUE / 2, WIN_VALUE / 2));
        }
        self.search_node(Node { turn, move_masks, bot_target: None, key }, depth, alpha, beta)
    }

    /// Returns the value of `node` for the player who moves there.
    fn search_node(&mut self, node: Node, depth: i32, mut alpha: i32, beta: i32) -> Value {
        let player = usize::from(node.bot_target.is_some());
        let is_root = node.turn == self.root_turn && player == 0;
        let (slot, key) = ((node.key >> 40) as usize & (self.table.len() - 1), node.key as u32);
        let cached = Some(self.table[slot]).filter(|entry| entry.key == key);
        if let Some(entry) = cached.filter(|entry| i32::from(entry.depth) >= depth && !is_root) {
            let (lower, upper) = (i32::from(entry.lower_bound), i32::from(entry.upper_bound));
            if lower >= beta || lower == upper {
                return Some(lower);
            } else if upper <= alpha {
                return Some(upper);
            }
        }

        let head = self.board.heads[node.turn][player];
        let cached_move = cached.map(|entry| entry.best_move);
        let first_move = if is_root && depth > 2 { Some(self.best.0) } else { cached_move };
        let mut untried = node.move_masks[player];
        let child_depth = depth - DEPTH_COSTS[untried.count_ones() as usize];
        let (initial_alpha, mut best) = (alpha, (0, -WIN_VALUE));
        while untried != 0 && alpha < beta {
            let scores = &self.history[head][player];
            let priority = |&to: &u8| (first_move == Some(to), scores[usize::from(to)]);
            let to = (0..4).filter(|to| untried >> to & 1 == 1).max_by_key(priority)?;
            let mut value;
            if untried != node.move_masks[player] {
                // Principal variation search with late move reductions.
                let reduced_depth = if child_depth >= 4 { child_depth - 2 } else { child_depth };
                value = self.search_move(node, to, reduced_depth, alpha, alpha + 1)?;
                if value > alpha && (reduced_depth < child_depth || value < beta) {
                    value = self.search_move(node, to, child_depth, alpha, beta)?;
                }
            } else {
                value = self.search_move(node, to, child_depth, alpha, beta)?;
            }
            untried ^= 1 << to;
            if value > best.1 {
                best = (to, value);
                alpha = alpha.max(value);
                if is_root {
                    self.best = best;
                }
            }
        }

        let (to, value) = best;
        if value > initial_alpha {
            let score = &mut self.history[head][player][usize::from(to)];
            *score = score.saturating_add(depth.max(1) as u32);
        }
        self.table[slot] = TableEntry {
            key,
            lower_bound: if value > initial_alpha { value } else { -WIN_VALUE } as i16,
            upper_bound: if value < beta { value } else { WIN_VALUE } as i16,
            depth: depth.max(0) as u8,
            best_move: first_move.filter(|_| value <= initial_alpha).unwrap_or(to),
        };
        Some(value)
    }

    /// Returns the value of the move in direction `to` for the player who moves at `node`.
    #[inline(always)]
    fn search_move(&mut self, node: Node, to: u8, depth: i32, alpha: i32, beta: i32) -> Value {
        let key =
            (node.key.rotate_left(23) ^ u64::from(to + 1)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let cell = self.board.target_cell(node.turn, usize::from(node.bot_target.is_some()), to);
        let value = match node.bot_target {
            None => {
                let reply = Node { bot_target: Some(cell), key, ..node };
                self.search_node(reply, depth, -beta, -alpha)?
            }
            Some(bot_target) if bot_target == cell => DRAW_VALUE,
            Some(bot_target) => {
                self.board.set_heads(node.turn + 1, [bot_target, cell]);
                self.search_turn(node.turn + 1, key, depth, -beta, -alpha)?
            }
        };
        Some(-value)
    }
}

/// Returns the value for the bot if a snake has no move, `distance` turns after the root.
fn evaluate_terminal(move_masks: [u8; 2], distance: usize) -> Option<i32> {
    match move_masks {
        [0, 0] => Some(DRAW_VALUE),
        [0, _] => Some(distance as i32 - WIN_VALUE),
        [_, 0] => Some(WIN_VALUE - distance as i32),
        _ => None,
    }
}
